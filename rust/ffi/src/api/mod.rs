//! What Perl can call, a file to a subject. Each function reads its arguments, asks a domain crate, and returns.

mod advice;
mod app;
mod arguments;
mod ask;
mod bot;
mod command;
mod contest;
mod cube;
mod decompose;
mod drill;
pub mod facts;
mod fans;
mod hand;
mod meld;
mod notation;
mod object;
mod overloads;
mod pin;
mod plan;
mod refusal;
mod replay;
mod result;
mod rules;
mod score;
mod settings;
mod shanten;
mod sheet;
mod terminal;
mod tiles;
mod wall;

use crate::boundary::Package;

pub static PACKAGES: &[Package] = &[
    facts::PACKAGE,
    tiles::PACKAGE,
    notation::PACKAGE,
    meld::PACKAGE,
    hand::PACKAGE,
    shanten::PACKAGE,
    decompose::PACKAGE,
    score::CONTEXT,
    score::SCORE,
    score::TALLY,
    fans::FANS,
    fans::FAN,
    result::PACKAGE,
    plan::PACKAGE,
    advice::ADVICE,
    advice::REVIEW,
    advice::STATS,
    drill::PACKAGE,
    drill::COMMAND,
    ask::PACKAGE,
    app::PACKAGE,
    wall::PACKAGE,
    rules::PACKAGE,
    refusal::ACCEPTED,
    refusal::ERROR,
    bot::BOT,
    bot::SEARCH,
    contest::PACKAGE,
    replay::REPLAY,
    replay::SPLITTER,
    replay::MATCH,
    sheet::PACKAGE,
    terminal::SESSION,
    terminal::SAVE,
    command::BATCH,
    command::LOGS,
    command::BOT,
    command::SHEETS,
    object::PACKAGE,
    pin::PACKAGE,
    cube::TURN,
    cube::ALGORITHM,
    cube::ERROR,
    cube::STATE,
];
