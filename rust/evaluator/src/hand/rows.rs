//! Which discards leave a hand each kind. A discard is a *row*, and some rows are the bits of a number.

use mahjong::tiles::KINDS;
use mahjong::{Bag, Kind, KindSet};

/// The row of a discard from these tiles.
#[inline(always)]
pub(super) fn row_of(held: Bag, thrown: KindSet) -> usize {
    (held.kinds().bits() & (thrown.bits() - 1)).count_ones() as usize
}

/// By kind.
pub(super) struct Rows {
    /// Those that keep one, and two.
    pub keeping: [u16; KINDS],
    pub punging: [u16; KINDS],
}

impl Rows {
    /// Tiles that have no discard to make are the same in every row.
    #[inline(always)]
    pub fn new(held: Bag, must_throw: bool) -> Rows {
        let mut rows = Rows { keeping: [0; KINDS], punging: [0; KINDS] };
        for (row, kind) in held.kinds().into_iter().enumerate() {
            let (count, others) = (held.count(kind), !(u16::from(must_throw) << row));
            let with = |least: usize| if count > least { u16::MAX } else { others * u16::from(count == least) };
            (rows.keeping[kind.index()], rows.punging[kind.index()]) = (with(1), with(2));
        }
        rows
    }

    /// Those that could claim it from the left seat.
    #[inline(always)]
    pub fn claiming(&self, kind: Kind) -> u16 {
        let [a, b, c, d] = [-2, -1, 1, 2].map(|ranks| kind.shifted(ranks).map_or(0, |kind| self.keeping[kind.index()]));
        self.punging[kind.index()] | a & b | b & c | c & d
    }
}

#[test]
fn each_row_keeps_and_could_claim_what_its_tiles_do() {
    for line in ["1112345678999m 5m", "1289m 1135p 2446s EE", "79m 1p 89s E pung(RRR) chow(123s) N"] {
        let hand: mahjong::Hand = line.parse().unwrap();
        for (row, thrown) in mahjong::plan::rows_of(&hand).enumerate() {
            let rows = Rows::new(hand.concealed(), thrown.is_some());
            let kept = hand.concealed().without(thrown.into_iter().collect());
            let kinds = |of: &dyn Fn(Kind) -> u16| -> KindSet {
                KindSet::PLAYING.into_iter().filter(|kind| of(*kind) >> row & 1 == 1).collect()
            };
            assert_eq!(kinds(&|kind| rows.keeping[kind.index()]), kept.kinds());
            assert_eq!(kinds(&|kind| rows.punging[kind.index()]), kept.at_least(2));
            assert_eq!(kinds(&|kind| rows.claiming(kind)), kept.claimable(true), "{line} less {thrown:?}");
        }
    }
}
