//! What a contest keeps of each game.

use mahjong::Seat;
use serde::Serialize;

/// A game, written down: a Botzone log for the duplicate table, and otherwise a saved game.
#[derive(Clone, Debug, Serialize)]
pub struct Log {
    /// A name for its file.
    pub name: String,
    /// The file's content.
    pub text: String,
}

/// How one hand ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub changes: [i32; 4],
    pub winner: Option<Seat>,
    pub giver: Option<Seat>,
}

/// A hand that an entry lost by a foul.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Forfeit {
    /// The game, from 1.
    pub game: u64,
    /// The hand of that game.
    pub hand: u8,
    /// The entry, from 0.
    pub entry: usize,
    /// What it did.
    pub cause: String,
}

/// One game, as far as it has been played.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    /// The seat of the first entry. The others follow it.
    pub first: Seat,
    pub endings: Vec<Ending>,
    pub forfeits: Vec<Forfeit>,
    pub logs: Vec<Log>,
}
