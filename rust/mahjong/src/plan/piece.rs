//! What complete hands are built from.

use crate::score::count::Sets;
use crate::{Bag, Hand, KindSet};

/// Part of a complete hand, or all of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub tiles: Bag,
    pub sets: Sets,
    pub pair: KindSet,
    /// The kinds of which the hand holds more than this uses.
    pub spare: KindSet,
}

impl Piece {
    #[inline(always)]
    pub fn join(&self, other: &Piece, other_sets: usize) -> Piece {
        let (tiles, sets) = (self.tiles.beside(other.tiles), self.sets.join(other.sets, other_sets));
        Piece { tiles, sets, pair: self.pair | other.pair, spare: self.spare | other.spare }
    }
}

/// Tiles to build from.
#[derive(Clone, Copy)]
pub(super) struct Stock {
    /// The tiles that cost nothing.
    pub held: Bag,
    /// Those, and the ones still to be had.
    pub supply: Bag,
}

impl Stock {
    pub fn of(hand: &Hand, unseen: Bag) -> Stock {
        Stock { held: hand.concealed(), supply: hand.concealed().plus(unseen).only(KindSet::PLAYING) }
    }

    /// What is left after one of each of the kinds is used, and what that costs.
    #[inline(always)]
    pub fn take(self, kinds: KindSet) -> Option<(Stock, usize)> {
        let left = Stock { held: self.held.without(kinds), supply: self.supply.without(kinds) };
        kinds.is_within(self.supply.kinds()).then_some((left, (kinds - self.held.kinds()).len()))
    }

    #[inline(always)]
    pub fn take_copies(self, kinds: KindSet, copies: usize) -> Option<(Stock, usize)> {
        let (mut stock, mut cost) = (self, 0);
        for _ in 0..copies {
            let (left, more) = stock.take(kinds)?;
            (stock, cost) = (left, cost + more);
        }
        Some((stock, cost))
    }
}
