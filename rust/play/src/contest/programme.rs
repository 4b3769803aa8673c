//! Who plays a contest, and on what terms.

use crate::botzone::Form;
use crate::players::Level;
use plumbing::parallel::Cores;
use table::game::{Seed, Terms};

/// Who an entry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// One of our bots.
    Level(Level),
    /// A player for whom the caller gives moves.
    Caller,
    /// A program to which the caller speaks Botzone's protocol.
    Program(Form),
}

impl Entrant {
    /// The level, if it is one.
    pub const fn level(self) -> Option<Level> {
        if let Entrant::Level(level) = self { Some(level) } else { None }
    }
}

/// What is played. Each four games in a row have the same walls, with the entries moved on a seat each time.
#[derive(Clone, Debug)]
pub struct Programme {
    /// Who plays.
    pub entries: [Entrant; 4],
    /// The source of every wall.
    pub seed: Seed,
    /// How many games. At the duplicate table a game is one hand.
    pub games: u64,
    /// What game they play.
    pub terms: Terms,
    /// Whether to write each game down.
    pub keeps_logs: bool,
    /// The threads for a contest of levels alone. The result does not depend on them.
    pub cores: Cores,
}

impl Programme {
    /// Games on the usual terms.
    pub fn new(entries: [Entrant; 4], seed: Seed, games: u64) -> Programme {
        Programme { entries, seed, games, terms: Terms::USUAL, keeps_logs: false, cores: Cores::ALL }
    }

    pub(super) fn has_programs(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry, Entrant::Program(_)))
    }
}
