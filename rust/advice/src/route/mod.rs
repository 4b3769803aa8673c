//! Routes: the ways to 8 points, a seat's own and its rivals'. A route is a main fan with the tiles that make it.

pub mod odds;
pub mod own;
mod reach;
pub mod rival;
#[cfg(test)]
mod tests;

pub use evaluator::branch::main_fan;
pub use own::{Claim, Route};
pub use rival::RivalRoute;

use mahjong::KindSet;
use mahjong::score::Fan;
use std::sync::LazyLock;

/// Every fan of three chows, with the tiles of each of them.
pub(crate) static PATTERNS: LazyLock<Vec<(Fan, [KindSet; 3])>> = LazyLock::new(|| {
    let kinds = Vec::from_iter(KindSet::PLAYING);
    let chow = |low: usize| kinds[low..low + 3].iter().copied().collect();
    evaluator::rivals::CHOW_FANS.iter().map(|(fan, lows)| (*fan, lows.map(chow))).collect()
});
