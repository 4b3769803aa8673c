//! Routes: the ways to 8 points, a seat's own and its rivals'. A route is a main fan with the tiles that make it.

pub mod odds;
pub mod own;
mod reach;
pub mod rival;
#[cfg(test)]
mod tests;

pub use own::{Claim, Route};
pub use rival::RivalRoute;

use mahjong::KindSet;
use mahjong::score::Fan;
use std::sync::LazyLock;

/// A fan of fewer points needs others beside it, and is no plan by itself.
const LEAST_MAIN_FAN: u16 = 6;
/// Nobody can play for these.
const FANS_OF_LUCK: [Fan; 4] =
    [Fan::LastTileDraw, Fan::LastTileClaim, Fan::OutWithReplacementTile, Fan::RobbingTheKong];

/// Every fan of three chows, with the tiles of each of them.
pub(crate) static PATTERNS: LazyLock<Vec<(Fan, [KindSet; 3])>> = LazyLock::new(|| {
    let kinds = Vec::from_iter(KindSet::PLAYING);
    let chow = |low: usize| kinds[low..low + 3].iter().copied().collect();
    evaluator::rivals::CHOW_FANS.iter().map(|(fan, lows)| (*fan, lows.map(chow))).collect()
});

/// The main fan among those of a win, which stand highest first; `None` if it has small fans alone.
pub fn main_fan(fans: impl IntoIterator<Item = Fan>) -> Option<Fan> {
    fans.into_iter().find(|fan| fan.points() >= LEAST_MAIN_FAN && !FANS_OF_LUCK.contains(fan))
}
