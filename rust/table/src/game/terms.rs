//! What game is being played.

use mahjong::score::result::HANDS;
use mahjong::score::{MINIMUM, RuleSet};

named_enum! {
    /// How the tiles are dealt and drawn: 16 hands from one wall of 144, or as on Botzone one hand of 136 tiles
    /// with a wall for each seat.
    #[derive(Default)]
    pub enum TableRules as "table" {
        #[default]
        Standard = "standard",
        Duplicate = "duplicate",
    }
}

/// The rules that a table has agreed on. A game, a record and a position each hold them, and all else asks there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    /// Whose scoring applies.
    pub rules: RuleSet,
    /// The points that a win needs.
    pub minimum: u16,
    /// How the tiles are dealt and drawn.
    pub table: TableRules,
    /// The number of the game's last hand.
    pub last_hand: u8,
}

impl Terms {
    /// A whole game under the Competition Rules.
    pub const USUAL: Terms =
        Terms { rules: RuleSet::Wmo, minimum: MINIMUM, table: TableRules::Standard, last_hand: HANDS };
    /// A match on Botzone.
    pub const BOTZONE: Terms = Terms { rules: RuleSet::Botzone, table: TableRules::Duplicate, ..Terms::USUAL };
}

impl Default for Terms {
    fn default() -> Terms {
        Terms::USUAL
    }
}

/// A value unless it is the usual one, for the stored forms, which leave that out.
pub(crate) fn unless_usual<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}
