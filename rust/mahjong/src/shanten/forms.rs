//! What each of the five forms lacks, and which draws help it.

use super::census::Census;
use super::tables::{self, Profiles};
use crate::hand::holding::{GROUPS, Holding, key_of};
use crate::{Group, KindSet};

/// The lack of a form that melds rule out. One less, it is the 99 that callers see.
pub(super) const RULED_OUT: u8 = 100;

/// The least lack found so far, and the draws that lower it.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    pub lack: u8,
    pub helpful: KindSet,
}

impl Nearest {
    #[inline(always)]
    pub fn consider(&mut self, lack: u8, helpful: KindSet) {
        self.helpful = self.helpful.when(self.lack <= lack) | helpful.when(lack <= self.lack);
        self.lack = self.lack.min(lack);
    }
}

/// Up to 14 concealed tiles, and the sets that they must make.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub holding: Holding,
    pub sets: usize,
}

impl Shape {
    #[inline(always)]
    pub fn census(&self) -> Census {
        Census::of(self.holding.bag.kinds())
    }

    #[inline(always)]
    pub fn standard(&self) -> u8 {
        tables::lack(self.holding.keys, self.sets)
    }

    #[inline(always)]
    pub fn seven_pairs(&self) -> u8 {
        let pairs = (self.holding.size - self.holding.bag.odd().len() as u8) / 2;
        14 - self.holding.size.min(7 + pairs)
    }

    #[inline(always)]
    pub fn seven_pairs_helpful(&self, lack: u8) -> KindSet {
        let every_tile_counts = lack == 14 - self.holding.size;
        let room_for_a_new_pair = self.holding.bag.odd().len() < usize::from(lack);
        self.holding.bag.odd() | KindSet::PLAYING.when(every_tile_counts && room_for_a_new_pair)
    }

    #[inline(always)]
    fn has_orphan_pair(&self) -> bool {
        self.holding.bag.at_least(2).meets(KindSet::ORPHANS)
    }

    #[inline(always)]
    pub fn thirteen_orphans(&self, census: Census) -> u8 {
        14 - census.orphans() - u8::from(self.has_orphan_pair())
    }

    #[inline(always)]
    pub fn thirteen_orphans_helpful(&self) -> KindSet {
        KindSet::ORPHANS - self.holding.bag.kinds().when(self.has_orphan_pair())
    }

    #[inline(always)]
    pub fn honours_knitted(&self, census: Census) -> u8 {
        14 - census.most_knitted() - census.honours()
    }

    #[inline(always)]
    pub fn honours_knitted_helpful(&self, census: Census) -> KindSet {
        let most = census.most_knitted();
        let best = (0..6).map(|knitting| KindSet::KNITTINGS[knitting].when(census.knitted(knitting) == most));
        best.fold(KindSet::HONOURS, KindSet::union) - self.holding.bag.kinds()
    }

    /// The least lack of the three forms that allow no meld.
    #[inline(always)]
    pub fn meldless(&self, census: Census) -> u8 {
        let lack = self.seven_pairs().min(self.thirteen_orphans(census)).min(self.honours_knitted(census));
        if self.sets == 4 { lack } else { RULED_OUT }
    }

    /// The keys of the tiles left for the set and the pair when a knitting has taken its own.
    #[inline(always)]
    fn beside(&self, knitting: usize) -> [u32; GROUPS] {
        let taken = self.holding.bag.kinds() & KindSet::KNITTINGS[knitting];
        Group::each(
            #[inline(always)]
            |group| self.holding.keys[group] - key_of(taken, group),
        )
    }

    /// The lack of a knitted straight on one knitting. At least three sets must be unmelded.
    #[inline(always)]
    pub fn knitted_on(&self, knitting: usize, census: Census) -> u8 {
        9 - census.knitted(knitting) + tables::lack(self.beside(knitting), self.sets - 3)
    }

    #[inline(always)]
    pub fn knitted_helpful(&self, knitting: usize) -> KindSet {
        (KindSet::KNITTINGS[knitting] - self.holding.bag.kinds())
            | Profiles::of(self.beside(knitting)).helpful(self.sets - 3)
    }

    /// The knittings whose own nine tiles do not already put them past this lack.
    #[inline(always)]
    pub fn knittings_within(&self, lack: u8, census: Census) -> impl Iterator<Item = usize> + use<> {
        census.knittings_with(if self.sets >= 3 { 9_u8.saturating_sub(lack) } else { 10 })
    }

    /// The least of `best` and the lack of a knitted straight.
    #[inline(always)]
    pub fn or_knitted_straight(&self, best: u8, census: Census) -> u8 {
        let knittings = self.knittings_within(best.saturating_sub(1), census);
        knittings.fold(best, |best, knitting| best.min(self.knitted_on(knitting, census)))
    }

    /// The least lack over all five forms.
    #[inline(always)]
    pub fn lack(&self) -> u8 {
        let census = self.census();
        self.or_knitted_straight(self.standard().min(self.meldless(census)), census)
    }

    /// The irregular forms whose lack is at most this.
    #[inline(always)]
    pub fn rivals_within(&self, lack: u8) -> Rivals {
        let (census, meldless) = (self.census(), self.sets == 4);
        let near = self.knittings_within(lack, census).filter(|&knitting| self.knitted_on(knitting, census) <= lack);
        Rivals {
            seven_pairs: meldless && self.seven_pairs() <= lack,
            thirteen_orphans: meldless && self.thirteen_orphans(census) <= lack,
            honours_knitted: meldless && self.honours_knitted(census) <= lack,
            knittings: near.map(|knitting| 1 << knitting).sum(),
        }
    }

    /// The nearest of the standard form, whose profiles are given, and its rivals.
    #[inline(always)]
    pub fn nearest(&self, profiles: Profiles, rivals: Rivals) -> Nearest {
        let mut nearest = Nearest { lack: profiles.lack(self.sets), helpful: profiles.helpful(self.sets) };
        if rivals.seven_pairs {
            let lack = self.seven_pairs();
            nearest.consider(lack, self.seven_pairs_helpful(lack));
        }
        if rivals.thirteen_orphans {
            nearest.consider(self.thirteen_orphans(self.census()), self.thirteen_orphans_helpful());
        }
        if rivals.honours_knitted {
            let census = self.census();
            nearest.consider(self.honours_knitted(census), self.honours_knitted_helpful(census));
        }
        let mut knittings = rivals.knittings;
        while knittings != 0 {
            let knitting = knittings.trailing_zeros() as usize;
            let lack = self.knitted_on(knitting, self.census());
            if lack <= nearest.lack {
                nearest.consider(lack, self.knitted_helpful(knitting));
            }
            knittings &= knittings - 1;
        }
        nearest
    }
}

/// The irregular forms that are near enough to matter.
#[derive(Clone, Copy)]
pub(super) struct Rivals {
    seven_pairs: bool,
    thirteen_orphans: bool,
    honours_knitted: bool,
    /// A bit for each knitting.
    knittings: u8,
}
