//! Seeded inputs for the tests.

use crate::{Bag, Group, Hand, Kind, KindSet, Meld, MeldKind};
use proptest::prelude::{ProptestConfig, RngCore};
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(144), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

pub fn kind(text: &str) -> Kind {
    hand(text).concealed().kinds().first().unwrap()
}

pub struct Dealer(TestRng);

impl Dealer {
    pub fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(
            RngAlgorithm::XorShift,
            &std::array::from_fn::<_, 16, _>(|i| seed ^ (37 * i + 5) as u8),
        ))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u32() >> 4) as usize % bound
    }

    pub fn pick(&mut self, kinds: KindSet) -> Kind {
        kinds.into_iter().nth(self.below(kinds.len())).unwrap()
    }

    /// Kinds to deal from, often few, so that four of a kind and the rare forms turn up.
    fn palette(&mut self) -> KindSet {
        let knitting = KindSet::KNITTINGS[self.below(6)];
        let mut some = |count| (0..count).map(|_| self.pick(KindSet::PLAYING)).collect::<KindSet>();
        let choices = [
            KindSet::PLAYING,
            KindSet::PLAYING,
            KindSet::ORPHANS,
            Group::Dots.kinds(),
            knitting | some(3),
            knitting | KindSet::HONOURS,
            KindSet::from_ranks(Group::Characters, 0b11111) | some(2),
        ];
        choices[self.below(choices.len())]
    }

    pub fn meld(&mut self, palette: KindSet) -> Option<Meld> {
        let tile = self.pick(palette);
        match self.below(8) {
            0 => Meld::new(MeldKind::Kong, &[tile; 4]).ok(),
            1 => Meld::new(MeldKind::Kong, &[tile; 4]).ok().map(Meld::concealing),
            2 | 3 => Meld::new(MeldKind::Pung, &[tile; 3]).ok(),
            _ => Meld::new(MeldKind::Chow, &[tile, tile.shifted(1)?, tile.shifted(2)?]).ok(),
        }
    }

    /// A hand with this total, half the time with melds.
    pub fn hand(&mut self, total: usize) -> Hand {
        let (mut hand, palette) = (Hand::from_bag(Bag::EMPTY), self.palette());
        for _ in 0..[0, 0, 0, 0, 1, 1, 2, 3, 4][self.below(9)].min(total / 3) {
            let _ = self.meld(palette).map(|meld| hand.add_meld(meld));
        }
        while hand.total() < total {
            let _ = hand.add(self.pick(palette));
        }
        hand
    }

    /// A complete hand of any form.
    pub fn complete_hand(&mut self) -> Hand {
        loop {
            let (mut hand, palette, knitting) = (Hand::default(), self.palette(), KindSet::KNITTINGS[self.below(6)]);
            let pair = |dealer: &mut Self| Bag::copies(KindSet::of(dealer.pick(palette)), 2);
            let (mut tiles, sets) = match self.below(20) {
                0 => ((0..7).fold(Bag::EMPTY, |tiles, _| tiles.plus(pair(self))), 0),
                1 => (Bag::from(KindSet::ORPHANS).with(KindSet::of(self.pick(KindSet::ORPHANS))), 0),
                2 => (
                    Bag::from((0..2).fold(knitting | KindSet::HONOURS, |left, _| left - KindSet::of(self.pick(left)))),
                    0,
                ),
                3 => (pair(self).with(knitting), 1),
                _ => (pair(self), 4),
            };
            for meld in (0..sets).filter_map(|_| self.meld(palette)).collect::<Vec<_>>() {
                if meld.kind() == MeldKind::Kong || self.below(3) == 0 {
                    let _ = hand.add_meld(meld);
                } else {
                    tiles = tiles.plus(meld.tiles());
                }
            }
            if tiles.tiles().all(|tile| hand.add(tile).is_ok()) && hand.total() == 14 {
                return hand;
            }
        }
    }
}
