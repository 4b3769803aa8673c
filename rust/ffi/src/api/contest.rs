//! The private half of Game::Mahjong::Contest. Perl asks the players, since Rust never calls Perl.

use crate::boundary::{Call, Death, MjValue, Outcome, Package, View, constant, function, lengthy};
use play::botzone::{Form, KEEP_RUNNING, LINE_LIMIT};
use play::contest::{Contest, Entrant, Offence, Programme, Step};
use play::game::Terms;
use plumbing::Excerpt;
use std::cell::{Ref, RefMut};

const GAMES: u64 = 100;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Contest::Engine",
    functions: &[
        constant("KEEP_RUNNING", |call| call.one(KEEP_RUNNING)),
        constant("MOST_BYTES", |call| call.one(LINE_LIMIT)),
        function("new", "$class, %options", new),
        lengthy("advance", "$self", advance),
        function("decide", "$self, $move", |call| {
            this_mut(call)?.decide(call.arg(1).as_move());
            call.nothing()
        }),
        function("is_new_hand", "$self", |call| call.one(this(call)?.relay().map(|relay| relay.is_new()))),
        function("request", "$self, $is_running, $seconds", |call| {
            let seconds = call.arg(2).text("the time limit")?.trim().parse()?;
            let input = this(call)?.relay().map(|relay| relay.input(call.arg(1).is_true(), seconds));
            call.bytes(input.unwrap_or_default().as_bytes())
        }),
        function("respond", "$self, $output, $foul, $detail", respond),
        function("take_logs", "$self", |call| call.list(this_mut(call)?.take_logs())),
        function("played", "$self", |call| call.one(this(call)?.played())),
        function("standings", "$self", |call| call.one(this(call)?.standings())),
        function("report", "$self, $format, $names", |call| {
            let names = call.arg(2).list("the names")?.iter().map(MjValue::shown).collect::<Result<Vec<_>, _>>()?;
            call.bytes(&command::contest_result(&this(call)?.standings(), &names, call.arg(1).format()?))
        }),
    ],
};

fn this<'a>(call: &Call<'a>) -> Result<Ref<'a, Box<Contest>>, Death> {
    call.this()
}

fn this_mut<'a>(call: &Call<'a>) -> Result<RefMut<'a, Box<Contest>>, Death> {
    call.arg(0).object_mut()
}

fn entry(player: &MjValue, form: Form) -> Result<Entrant, Death> {
    match player.view() {
        View::Reference(b"CODE") => Ok(Entrant::Caller),
        View::List(_) => Ok(Entrant::Program(form)),
        _ if player.as_whole().is_some() => Ok(Entrant::Level(player.level()?)),
        _ => Err(player.wrong("a player", "a level, a code reference, or an array reference that holds a command")),
    }
}

fn new(call: &Call) -> Outcome {
    let keys = ["players", "games", "seed", "rules", "table", "protocol", "jobs", "keeps_logs"];
    let [players, games, seed, rules, table, protocol, jobs, keeps_logs] = call.options(1, keys)?;
    let (players, form) = (players.list("players")?, protocol.or(Form::Simple, MjValue::named)?);
    if !(1..=4).contains(&players.len()) {
        return Err(Death(format!("there must be one to four players, not {}", players.len()).into()));
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|place: usize| entry(&players[place.min(players.len() - 1)], form));

    let seed = seed.or(play::game::Seed::new(b"match")?, MjValue::seed)?;
    let usual = Programme::new([a?, b?, c?, d?], seed, games.or(GAMES, |games| games.whole("games", 1..=100_000_000))?);
    let programme = Programme {
        terms: Terms {
            rules: rules.or(usual.terms.rules, MjValue::named)?,
            table: table.or(usual.terms.table, MjValue::named)?,
            ..usual.terms
        },
        keeps_logs: keeps_logs.is_true(),
        cores: jobs.cores()?,
        ..usual
    };
    call.construct(Box::new(Contest::new(programme)?))
}

/// Returns what is needed, the entry that it is needed of, and for a decision the view; nothing at the end.
fn advance(call: &Call) -> Outcome {
    let mut contest = this_mut(call)?;
    let (need, entry) = match contest.advance() {
        Step::Done => return call.nothing(),
        Step::Played => ("played", None),
        Step::Decision(entry) => ("decision", Some(entry)),
        Step::Request(entry) => ("request", Some(entry)),
    };
    call.one(need)?;
    call.one(entry)?;
    call.each(contest.knowledge().filter(|_| need == "decision"), |known| call.view(&known))
}

fn respond(call: &Call) -> Outcome {
    let text = |index| call.arg(index).or(String::new(), MjValue::shown);
    let (output, detail) = (text(1)?, text(3)?);
    let answer = match call.arg(2).stored() {
        None => Ok(&*output),
        Some(b"silence") => Err(Offence::Silence),
        Some(b"flood") => Err(Offence::Flood),
        Some(_) => Err(Offence::Crash(Excerpt::of(&detail).as_str().into())),
    };
    this_mut(call)?.respond(answer);
    call.nothing()
}
