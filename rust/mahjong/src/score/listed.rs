//! Which fans cannot stand in one list, for a list that comes with no hand to score.

use super::Fan::{self, *};
use super::{FanSet, RuleSet};

/// No hand has two of one row.
const RIVALS: [FanSet; 4] = [
    FanSet::of(&[
        AllChows,
        AllPungs,
        SevenPairs,
        SevenShiftedPairs,
        ThirteenOrphans,
        LesserHonoursAndKnittedTiles,
        GreaterHonoursAndKnittedTiles,
    ]),
    FanSet::of(&[FullFlush, HalfFlush, AllTypes, AllHonours]),
    FanSet::of(&[ConcealedHand, FullyConcealedHand, MeldedHand]),
    FanSet::of(&[AllSimples, OutsideHand, AllTerminals, AllTerminalsAndHonours]),
];

impl RuleSet {
    /// Whether the first fan excludes the second, or plainly describes another hand.
    pub fn rules_out(self, fan: Fan, other: Fan) -> bool {
        let are_rivals = RIVALS.iter().any(|rivals| rivals.contains(fan) && rivals.contains(other));
        fan != other && (self.drops(fan).contains(other) || are_rivals || fan == ChickenHand && other != FlowerTiles)
    }
}

impl Fan {
    /// Whether a hand with it is self-drawn, if it says.
    pub const fn is_self_drawn(self) -> Option<bool> {
        match self {
            SelfDrawn | FullyConcealedHand | LastTileDraw | OutWithReplacementTile => Some(true),
            ConcealedHand | MeldedHand | LastTileClaim | RobbingTheKong | ChickenHand => Some(false),
            _ => None,
        }
    }
}
