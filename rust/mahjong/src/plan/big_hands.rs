//! A shortcut for a high minimum, which few hands reach and only far away.
//!
//! There are some fifteen million hands of four sets and a pair, but under half a million ways to choose the sets.
//! A pair can add only so much to those, so nearly all are ruled out before any pair is tried.

use super::piece::{Piece, Stock};
use crate::decompose::split::Set;
use crate::score::count::{Scorer, Sets};
use crate::{Bag, KindSet};

/// What a hand must score to be worth listing.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    pub scorer: Scorer,
    pub melded: Bag,
    pub points: u16,
}

impl Bar {
    /// Under these points, or this near, the plain enumeration is as quick.
    const LEAST_POINTS: u16 = 32;
    const LEAST_LACK: usize = 7;

    pub fn is_worth_a_shortcut(&self, lack: usize) -> bool {
        self.points >= Bar::LEAST_POINTS && lack >= Bar::LEAST_LACK
    }
}

/// The choices of sets with which some pair might reach the bar.
pub(super) struct BigHands(Vec<(Bag, Sets)>);

impl BigHands {
    /// For a hand that needs this many more sets.
    pub fn list(stock: Stock, bar: &Bar, sets: usize) -> BigHands {
        let chows = KindSet::CHOW_STARTS.into_iter().map(|tile| Set { tile, is_pung: false });
        let units: Vec<_> = chows.chain(KindSet::PLAYING.into_iter().map(|tile| Set { tile, is_pung: true })).collect();
        let mut found = BigHands(Vec::new());
        found.choose(&units, sets, (Bag::EMPTY, bar.scorer.melds), stock.supply, bar);
        found
    }

    fn choose(&mut self, units: &[Set], wanted: usize, (tiles, sets): (Bag, Sets), supply: Bag, bar: &Bar) {
        if wanted == 0 {
            let could_reach = bar.scorer.sets_could_reach(bar.points, &tiles.plus(bar.melded), sets);
            return self.0.extend(could_reach.then_some((tiles, sets)));
        }
        for (index, &set) in units.iter().enumerate() {
            let own = Bag::copies(set.kinds(), if set.is_pung { 3 } else { 1 });
            if own.minus(supply).is_empty() {
                self.choose(&units[index..], wanted - 1, (tiles.plus(own), sets.with(set)), supply.minus(own), bar);
            }
        }
    }

    /// Visits each of those with each pair, if it lacks exactly `cost` tiles.
    pub fn each_hand(&self, stock: Stock, cost: usize, mut visit: impl FnMut(&Piece)) {
        let is_near =
            |(tiles, _): &&(Bag, Sets)| (cost.saturating_sub(2)..=cost).contains(&tiles.minus(stock.held).len());
        for &(of_sets, sets) in self.0.iter().filter(is_near) {
            for pair in stock.supply.minus(of_sets).at_least(2).into_iter().map(KindSet::of) {
                let tiles = of_sets.plus(Bag::copies(pair, 2));
                if tiles.minus(stock.held).len() == cost {
                    visit(&Piece { tiles, sets, pair, spare: stock.held.minus(tiles).kinds() });
                }
            }
        }
    }
}
