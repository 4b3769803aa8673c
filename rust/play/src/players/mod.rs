//! Players that see only a [`View`], and so cannot cheat. The same view always gets the same move.

mod eager;
mod planner;
#[cfg(test)]
mod tests;

use crate::game::{Move, View};
use mahjong::{Hand, Kind};
use serde::{Deserialize, Serialize};

/// How well a bot plays. Every level wins when it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Level {
    /// Discards its most isolated tile, and passes.
    Naive = 1,
    /// Plays for the lowest shanten.
    Eager,
    /// Plays for the nearest hand that reaches the minimum.
    Planner,
}

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Level; 3] = [Level::Naive, Level::Eager, Level::Planner];

    /// A legal move, or `None` if the seat has none.
    pub fn choose(self, view: &View) -> Option<Move> {
        let legal = &view.legal;
        if legal.win {
            return Some(Move::Win);
        }
        let thought_out = match (self, view.offered) {
            (Level::Naive, _) => None,
            (Level::Eager, None) => eager::on_turn(view),
            (Level::Eager, Some(tile)) => eager::claim(view, tile),
            (Level::Planner, None) => planner::on_turn(view).or_else(|| eager::on_turn(view)),
            (Level::Planner, Some(tile)) => planner::claim(view, tile),
        };
        thought_out.or(legal.pass.then_some(Move::Pass)).or_else(|| {
            legal.discards.into_iter().min_by_key(|tile| company(&view.hand, *tile)).map(|tile| Move::Discard { tile })
        })
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level as u8
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, Self::Error> {
        Level::ALL.into_iter().find(|level| *level as u8 == number).ok_or("a level is 1, 2 or 3")
    }
}

/// How far a tile is from isolated: by the tiles near it, then by the neighbours that it could ever have.
fn company(hand: &Hand, tile: Kind) -> (usize, usize) {
    let neighbours = || {
        [(-2, 1), (-1, 2), (1, 2), (2, 1)].into_iter().filter_map(|(away, weight)| Some((tile.shifted(away)?, weight)))
    };
    let held = |kind| hand.concealed().count(kind);
    (
        3 * (held(tile).max(1) - 1) + neighbours().map(|(kind, weight)| weight * held(kind)).sum::<usize>(),
        neighbours().count(),
    )
}

/// Each meld that the view allows on this tile or on its own turn, and the hand that it leaves.
fn melded_hands(view: &View) -> impl Iterator<Item = (Move, Hand)> {
    let melds = crate::game::Legal { discards: Default::default(), ..view.legal };
    melds.moves().filter_map(|choice| {
        let mut hand = view.hand;
        let meld = match (choice, view.offered) {
            (Move::Kong { tile: Some(tile) }, None) => hand.declare_kong(tile),
            (Move::Kong { tile: None }, Some(tile)) => hand.claim_kong(tile, None),
            (Move::Pung, Some(tile)) => hand.claim_pung(tile, None),
            (Move::Chow { tiles }, Some(tile)) => hand.claim_chow(tile, tiles, None),
            _ => return None,
        };
        meld.ok().map(|_| (choice, hand))
    })
}
