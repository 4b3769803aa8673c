//! What a win's score depends on beyond its tiles.

use super::RuleSet;
use crate::hand::HandError;
use crate::{Bag, Hand, Kind, KindSet, MeldKind, Wind};
use serde::{Deserialize, Serialize};

named_enum! {
    /// Where the winning tile came from.
    pub enum By as "way to win" {
        SelfDraw = "self",
        Discard = "discard",
        Rob = "rob",
    }
}

named_enum! {
    /// What a tile from the back of the wall replaced.
    pub enum Replacement as "replacement" {
        Kong = "kong",
        Flower = "flower",
    }
}

/// The circumstances of a win. What is not given earns no fan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Context {
    /// Where the winning tile came from.
    pub by: Option<By>,
    /// The round's wind.
    pub prevailing: Option<Wind>,
    /// The winner's wind.
    pub seat: Option<Wind>,
    /// Whether the wall had run out.
    pub last_of_wall: bool,
    /// Whether the other three copies of the winning tile were in plain sight.
    pub last_tile: bool,
    /// What the winning tile replaced.
    pub replacement: Option<Replacement>,
    /// How many bonus tiles to count, in place of the hand's own.
    pub flowers: Option<u8>,
    /// The kinds that the hand waited on, in place of those that its tiles show.
    pub waits: Option<KindSet>,
    /// Whose rules apply.
    pub rules: RuleSet,
}

/// Why a hand cannot be scored. That it is incomplete is no error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ScoreError {
    #[error(transparent)]
    Hand(#[from] HandError),
    #[error("a kong replacement is impossible: the hand has no kong")]
    NoKong,
    #[error("a kong replacement is impossible unless the win is self-drawn")]
    ReplacementNotDrawn,
    #[error("robbing a kong of {0} is impossible: the hand holds another {0}")]
    RobbedCopy(Kind),
    #[error("last_tile is impossible: the hand has another {0} concealed")]
    LastTileCopy(Kind),
}

impl Context {
    /// The same context for a hand of 14, with Last Tile if it follows from the tiles seen outside the hand.
    #[inline]
    pub fn with_seen(self, hand: &Hand, winning: Option<Kind>, seen: Bag) -> Result<Context, ScoreError> {
        if seen.is_empty() {
            return Ok(self);
        }
        hand.unseen(seen)?;
        let in_sight = seen.plus(hand.melded()).at_least(3);
        Ok(Context { last_tile: self.last_tile || winning.is_some_and(|tile| in_sight.contains(tile)), ..self })
    }

    /// The points for flowers.
    #[inline]
    pub(super) fn flowers_of(&self, hand: &Hand) -> u16 {
        self.flowers.map_or_else(|| hand.flowers().len() as u16, u16::from)
    }

    /// Refuses what the tiles of a hand of 14 make impossible.
    #[inline(always)]
    pub(super) fn check(&self, hand: &Hand, winning: Option<Kind>) -> Result<(), ScoreError> {
        if self.replacement == Some(Replacement::Kong) {
            if !hand.melds().iter().any(|meld| meld.kind() == MeldKind::Kong) {
                return Err(ScoreError::NoKong);
            }
            if self.by != Some(By::SelfDraw) {
                return Err(ScoreError::ReplacementNotDrawn);
            }
        }
        match winning {
            Some(tile) if self.by == Some(By::Rob) && hand.held().at_least(2).contains(tile) => {
                Err(ScoreError::RobbedCopy(tile))
            }
            Some(tile) if self.last_tile && hand.concealed().at_least(2).contains(tile) => {
                Err(ScoreError::LastTileCopy(tile))
            }
            _ => Ok(()),
        }
    }

    /// The same context for a hand of 13 that wins on this tile, drawn or not, less what could not then be true.
    pub(super) fn for_wait(self, hand: &Hand, tile: Kind, is_drawn: bool) -> Context {
        let robs = self.by == Some(By::Rob) && !hand.held().kinds().contains(tile);
        let taken = if robs { By::Rob } else { By::Discard };
        Context {
            by: Some(if is_drawn { By::SelfDraw } else { taken }),
            last_tile: self.last_tile && !hand.concealed().kinds().contains(tile),
            replacement: self.replacement.filter(|_| is_drawn),
            ..self
        }
    }
}
