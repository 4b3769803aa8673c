//! The private classes through which the command gets its answers. Their text is bytes.

use crate::boundary::{Call, Death, MjValue, Outcome, Package, constant, function, lengthy};
use command::sheet::{SHEET_LIMIT, Sheets};
use command::{Batch, BotStream, Logs, Outlet, Passage, Question, Stream, Task};
use mahjong::score::RuleSet;
use mahjong::{Named, Seat};
use play::asked::Asked;
use play::line::{Key, apply_typed};
use play::players::Level;
use serde::Serialize;
use sheet::Rank;
use std::collections::BTreeMap;
use study::review::{Scrutiny, Whose};

/// A class's own functions, and those that Game::Mahjong::Command::Stream needs.
macro_rules! stream_functions {
    ($type:ty; $($own:expr,)*) => {
        &[
            $($own,)*
            lengthy("feed", "$self, $bytes", |call| {
                call.arg(0).object_mut::<Box<$type>>()?.feed(&call.arg(1).bytes("the input")?);
                call.nothing()
            }),
            lengthy("answers", "$self", |call| passages(call, call.arg(0).object_mut::<Box<$type>>()?.answers())),
            function("answered", "$self", |call| call.one(call.this::<Box<$type>>()?.answered())),
            function("is_done", "$self", |call| call.one(call.this::<Box<$type>>()?.is_done())),
        ]
    };
}

pub const BATCH: Package = Package {
    name: "Game::Mahjong::Command::Batch",
    functions: stream_functions![Batch;
        function("is_switch", "", |call| {
            let keys = Key::ALL.iter().map(|key| (key.name(), *key)).chain(Key::ALIASES);
            call.one(keys.map(|(name, key)| (name, key.is_switch())).collect::<BTreeMap<_, _>>())
        }),
        function("new", "$class, %options", new_batch),
        lengthy("answer_one", "$self, $bytes", |call| {
            passages(call, call.this::<Box<Batch>>()?.answer_one(&call.arg(1).bytes("the input")?))
        }),
        function("opens_with_hand", "$self", |call| call.one(call.this::<Box<Batch>>()?.opens_with_hand())),
        function("nearest_fans", "$word", |call| call.one(command::nearest_fans(&call.arg(0).shown()?))),
        function("fans", "$word, $rules, $format, $common", |call| {
            let (word, rules) = (call.arg(0).shown()?, call.arg(1).or(RuleSet::Wmo, MjValue::named)?);
            call.bytes(&command::list_fans(&word, rules, call.arg(3).is_true(), call.arg(2).format()?))
        }),
    ],
};

pub const LOGS: Package = Package {
    name: "Game::Mahjong::Command::Logs",
    functions: stream_functions![Logs;
        function("new", "$class, %options", new_logs),
        function("open", "$self, $name", |call| {
            call.arg(0).object_mut::<Box<Logs>>()?.open(&call.arg(1).text("the name")?);
            call.nothing()
        }),
        function("is_record_name", "$name", |call| call.one(play::records::is_record_name(&call.arg(0).shown()?))),
        function("has_found", "$self", |call| call.one(call.this::<Box<Logs>>()?.has_found)),
        function("waiting", "$self", |call| call.one(call.this::<Box<Logs>>()?.waiting())),
        function("has_reviewed", "$self", |call| call.one(call.this::<Box<Logs>>()?.has_reviewed)),
        lengthy("finish", "$self", |call| passages(call, call.arg(0).object_mut::<Box<Logs>>()?.finish())),
        function("mistakes", "$self", |call| match &call.this::<Box<Logs>>()?.outlet {
            Outlet::Mistakes(lines) => call.list(lines),
            _ => call.nothing(),
        }),
        lengthy("page", "$self", |call| match &call.this::<Box<Logs>>()?.outlet {
            Outlet::Page(page) if !page.is_empty() => {
                call.bytes(command::web::review_page(page).as_bytes()).and(call.list([page.left_out]))
            }
            _ => call.nothing(),
        }),
    ],
};

pub const BOT: Package = Package {
    name: "Game::Mahjong::Command::Bot",
    functions: stream_functions![BotStream;
        function("new", "$class, $level, $once", |call| {
            let level = call.arg(1).or(Level::Advised, MjValue::level)?;
            call.construct(Box::new(BotStream::new(level, !call.arg(2).is_true())))
        }),
    ],
};

pub const SHEETS: Package = Package {
    name: "Game::Mahjong::Command::Sheets",
    functions: &[
        constant("MOST_BYTES", |call| call.one(SHEET_LIMIT)),
        function("new", "$class, $format, $rank, %options", |call| {
            call.construct(Box::new(Sheets::new(
                call.arg(1).format()?,
                call.read_options(3)?,
                call.arg(2).optional(|rank| Ok(rank.text("the ranking")?.parse::<Rank>()?))?,
            )))
        }),
        lengthy("add", "$self, $name, $bytes", |call| {
            let (name, bytes) = (call.arg(1).shown()?, call.arg(2).bytes("the sheet")?);
            passages(call, call.arg(0).object_mut::<Box<Sheets>>()?.add(&name, &bytes))
        }),
        function("standings", "$self", |call| passages(call, call.arg(0).object_mut::<Box<Sheets>>()?.standings())),
    ],
};

/// In a match, seat 0 is east.
fn seat_or_wind(value: &MjValue) -> Result<Seat, Death> {
    value.read::<mahjong::Wind>("").map(Into::into).map_err(|_| value.wrong("the seat", "from 0 to 3, or its wind"))
}

fn new_batch(call: &Call) -> Outcome {
    let [verb, settings, to, format, jobs] = call.options(1, ["verb", "settings", "to", "format", "jobs"])?;
    let words = settings.list("settings")?.iter().map(|word| word.text("a setting")).collect::<Result<Vec<_>, _>>()?;
    let pairs = words.chunks_exact(2).map(|pair| (&*pair[0], Some(&*pair[1])));
    let mut question = Question { to: to.dialect()?, ..Question::new(verb.named()?, format.format()?) };
    apply_typed(&mut question.defaults, pairs).map_err(|(_, error)| error)?;
    Asked::check_early(&mut question.defaults)?;
    call.construct(Box::new(Batch::new(question, jobs.cores()?)))
}

fn new_logs(call: &Call) -> Outcome {
    let [task, seat, player, only, rules, has_page, is_quick, format, jobs] =
        call.options(1, ["task", "seat", "player", "only", "rules", "has_page", "is_quick", "format", "jobs"])?;
    let scrutiny = if is_quick.is_true() { Scrutiny::Quick } else { Scrutiny::Deep };
    let (seat, format) = (seat.optional(seat_or_wind)?, format.format()?);
    let named = player.optional(|name| Ok(Whose::Player(name.text("the player")?.into())))?;
    let review = Task::Review(named.or(seat.map(Whose::Seat)).unwrap_or_default(), scrutiny);
    let (task, outlet) = match task.stored() {
        Some(b"review") if has_page.is_true() => (review, Outlet::Page(views::review::Reviews::new(format.lang))),
        Some(b"review") => (review, Outlet::Text),
        Some(b"stats") => (review, Outlet::Stats(Default::default())),
        Some(b"mistakes") => (review, Outlet::Mistakes(Vec::new())),
        Some(b"steps") => (Task::Steps, Outlet::Text),
        _ => (Task::Replay(seat), Outlet::Text),
    };
    let mut logs = Logs::new(task, format, jobs.cores()?);
    (logs.outlet, logs.rules) = (outlet, rules.optional(MjValue::named)?);
    logs.only = only.optional(|name| Ok(name.text("the match")?.into()))?;
    call.construct(Box::new(logs))
}

/// Returns each passage as `{text, is_complaint, is_failure}`, with the text in bytes.
fn passages(call: &Call, passages: impl IntoIterator<Item = Passage>) -> Outcome {
    #[derive(Serialize)]
    struct Marks {
        is_complaint: bool,
        is_failure: bool,
    }
    call.each(passages, |Passage { text, is_complaint, is_failure }| {
        call.hash(Marks { is_complaint, is_failure }, &[("text", &|| call.bytes(&text))])
    })
}
