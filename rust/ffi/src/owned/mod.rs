//! The values that exist only for Perl objects to own, and how each value is stored.

mod frozen;
mod playback;
mod prepared;
mod referee;

pub use frozen::Freeze;
pub use playback::Playback;
pub use prepared::Prepared;
pub use referee::Referee;

use play::game::{Move, Refusal, Seed, Terms};
use play::players::Level;
use serde::{Deserialize, Serialize};

/// What `apply` returns for a legal move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Accepted;

/// What it returns for any other.
#[derive(Clone, Serialize, Deserialize)]
pub struct Refused {
    pub code: Refusal,
    pub message: String,
    pub legal: Vec<Move>,
}

impl Refused {
    pub fn new(code: Refusal, terms: Terms, legal: Vec<Move>) -> Refused {
        Refused { code, message: code.message(terms), legal }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bot {
    pub level: Level,
    pub seed: Option<Seed>,
}

/// A score sheet, and the rules under which a hand on it is scored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scorekeeper {
    pub sheet: sheet::Sheet,
    pub rules: mahjong::score::RuleSet,
}
