//! The private classes through which the command gets its answers. Their text is bytes.

use crate::boundary::{Call, Death, MjValue, Outcome, Package, function};
use command::{Batch, Format, Passage, Question, Replays, Settings};
use mahjong::score::RuleSet;
use play::botzone::Splitter;
use play::contest::Contest;
use serde::Serialize;

pub const BATCH: Package = Package {
    name: "Game::Mahjong::Command::Batch",
    functions: &[
        function("new", "$class, %options", new_batch),
        function("feed", "$self, $bytes", |call| {
            passages(call, call.arg(0).object_mut::<Batch>()?.feed(&call.arg(1).bytes("the input")?))
        }),
        function("answer_one", "$self, $bytes", |call| {
            passages(call, call.this::<Batch>()?.answer_one(&call.arg(1).bytes("the input")?))
        }),
        function("fans", "$self, $word", |call| {
            call.bytes(
                &call.this::<Batch>()?.question().fans(&String::from_utf8_lossy(&call.arg(1).bytes("the word")?)),
            )
        }),
        function("answered", "$self", |call| call.one(call.this::<Batch>()?.answered())),
    ],
};

pub const REPLAYS: Package = Package {
    name: "Game::Mahjong::Command::Replays",
    functions: &[
        function("new", "$class, %options", |call| {
            let [name, format, review, jobs] = call.options(1, ["name", "format", "review", "jobs"])?;
            let (splitter, review) = (Splitter::new(&name.text("the name")?), review.optional(seat_or_wind)?);
            call.construct(Replays { splitter, format: format.format(), review, jobs: jobs.jobs()? })
        }),
        function("feed", "$self, $bytes", |call| {
            passages(call, call.arg(0).object_mut::<Replays>()?.feed(&call.arg(1).bytes("the input")?))
        }),
        function("answered", "$self", |call| call.one(call.this::<Replays>()?.splitter.found())),
    ],
};

pub const CONTEST: Package = Package {
    name: "Game::Mahjong::Command::Contest",
    functions: &[
        function("new", "$class, %options", new_contest),
        function("advance", "$self", |call| call.one(call.arg(0).object_mut::<Box<Contest>>()?.advance())),
        function("played", "$self", |call| call.one(call.this::<Box<Contest>>()?.played())),
        function("standings", "$self, $format", |call| {
            call.bytes(&call.arg(1).format().standings(&call.this::<Box<Contest>>()?.standings()))
        }),
    ],
};

impl MjValue {
    fn format(&self) -> Format {
        let [json, colour, glyphs] = ["json", "colour", "glyphs"].map(|key| self.field(key).is_true());
        Format { json, colour, glyphs }
    }

    /// A number of threads, where 0 is one for each core.
    fn jobs(&self) -> Result<usize, Death> {
        self.or(0, |jobs| jobs.whole("--jobs", 1..=1024))
    }
}

/// In a match, seat 0 is east.
fn seat_or_wind(value: &MjValue) -> Result<mahjong::Seat, Death> {
    value.wind().map(Into::into).map_err(|_| value.wrong("--review", "a seat from 0 to 3, or its wind"))
}

fn new_batch(call: &Call) -> Outcome {
    let [verb, settings, to, format, jobs] = call.options(1, ["verb", "settings", "to", "format", "jobs"])?;
    let words = settings.list("settings")?.iter().map(|word| word.text("a setting")).collect::<Result<Vec<_>, _>>()?;
    let pairs: Vec<_> = words.chunks_exact(2).map(|pair| (&*pair[0], Some(&*pair[1]))).collect();
    let mut defaults = Settings::default();
    defaults.apply(&pairs).map_err(|(_, error)| error)?;
    let question = Question { verb: verb.named()?, defaults, to: to.dialect()?, format: format.format() };
    call.construct(Batch::new(question, jobs.jobs()?))
}

fn new_contest(call: &Call) -> Outcome {
    let [levels, games, seed, rules, jobs] = call.options(1, ["levels", "games", "seed", "rules", "jobs"])?;
    let levels = levels.list("--levels")?.iter().map(MjValue::level).collect::<Result<Vec<_>, _>>()?;
    let levels = levels.try_into().map_err(|_| Death("--levels needs four levels, as in 3,2,2,2".into()))?;
    let (games, rules) = (games.whole("--games", 1..=100_000_000)?, rules.or(RuleSet::Wmo, MjValue::named)?);
    call.construct(Box::new(Contest::new(levels, seed.seed()?.bytes(), rules, games, jobs.jobs()?)?))
}

/// Returns each passage as `{text, is_complaint, is_failure}`, with the text in bytes.
fn passages(call: &Call, passages: Vec<Passage>) -> Outcome {
    #[derive(Serialize)]
    struct Marks {
        is_complaint: bool,
        is_failure: bool,
    }
    call.each(passages, |Passage { text, is_complaint, is_failure }| {
        call.hash(Marks { is_complaint, is_failure }, &[("text", &|| call.bytes(&text))])
    })
}
