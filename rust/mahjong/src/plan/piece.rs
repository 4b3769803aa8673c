//! What complete hands are built from.

use crate::score::count::Sets;
use crate::{Bag, Hand, Kind, KindSet};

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
#[derive(Clone, Copy, PartialEq, Eq)]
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

    /// The same, for two or three copies of one kind.
    #[inline(always)]
    pub fn take_copies(self, kind: Kind, copies: usize) -> Option<(Stock, usize)> {
        let kinds = KindSet::of(kind);
        let less = |tiles: Bag| tiles.without_pairs(kinds).without(kinds.when(copies == 3));
        let left = Stock { held: less(self.held), supply: less(self.supply) };
        self.supply.at_least(copies).contains(kind).then_some((left, copies.saturating_sub(self.held.count(kind))))
    }
}

/// What a piece may still be given.
#[derive(Clone, Copy)]
pub(super) struct Units {
    /// The lowest tile of each chow.
    pub chows: KindSet,
    /// The tile of each pung, or of each of seven pairs.
    pub alike: KindSet,
    /// How many tiles one of those has.
    pub copies: usize,
}

impl Units {
    /// Those that lack no more than so many tiles, all found at once.
    #[inline(always)]
    pub fn affordable(self, stock: &Stock, allowance: usize) -> Units {
        let [first, middle, last] = stock.held.kinds().chows_by_place();
        let chows = match allowance {
            0 => first & middle & last,
            1 => first & middle | first & last | middle & last,
            2 => first | middle | last,
            _ => self.chows,
        };
        let alike = if allowance < self.copies { stock.held.at_least(self.copies - allowance) } else { self.alike };
        Units { chows: self.chows & chows, alike: self.alike & alike, ..self }
    }
}
