//! What Perl can call, a file to a package. Each function reads its arguments, asks a domain crate, and returns.

mod arguments;
mod bot;
mod command;
mod cube;
mod decompose;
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
mod shanten;
mod tiles;
mod wall;

pub use bot::Bot;
pub use refusal::{Accepted, Refused};
pub use replay::Playback;

use crate::boundary::Package;

pub static PACKAGES: &[Package] = &[
    tiles::PACKAGE,
    notation::PACKAGE,
    meld::PACKAGE,
    hand::PACKAGE,
    shanten::PACKAGE,
    decompose::PACKAGE,
    score::SCORE,
    score::TALLY,
    fans::FANS,
    fans::FAN,
    result::PACKAGE,
    plan::PACKAGE,
    wall::PACKAGE,
    rules::PACKAGE,
    refusal::ACCEPTED,
    refusal::ERROR,
    bot::BOT,
    bot::SEARCH,
    replay::REPLAY,
    replay::SPLITTER,
    replay::MATCH,
    command::BATCH,
    command::REPLAYS,
    command::CONTEST,
    object::PACKAGE,
    pin::PACKAGE,
    cube::TURN,
    cube::ALGORITHM,
    cube::ERROR,
    cube::STATE,
];
