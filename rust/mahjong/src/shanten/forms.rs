//! What each of the five forms lacks, and which draws help it.

use super::census::{Bars, Census, Knittings};
use super::tables::{self, Class, Profiles};
use crate::hand::holding::{GROUPS, Holding, key_of};
use crate::{Group, KindSet};

/// The lack of a form that melds rule out. One less, it is the 99 that callers see.
pub(super) const RULED_OUT: u8 = 100;

/// By the sets to make and the class: a hand whose census reaches none of these bars is no nearer to the orphans or a
/// knitted form than to the standard one.
static RARE_FORM_BARS: [[Bars; 256]; 5] = {
    let (mut bars, mut index) = ([[Bars::new(Bars::NEVER, Bars::NEVER, Bars::NEVER); 256]; 5], 3 * 256);
    while index < 5 * 256 {
        let (sets, class) = (index / 256, Class::numbered(index as u8));
        let lack = class.distance(sets, true);
        let knitted = (10 + class.distance(sets - 3, true)).saturating_sub(lack);
        // With fewer knitted tiles than that, a hand of singles needs the rest in honours.
        let honours = 16_u8.saturating_sub(lack + knitted);
        bars[sets][class.number()] = match sets {
            4 => Bars::new(knitted, honours, 14 - lack),
            _ => Bars::new(knitted, Bars::NEVER, Bars::NEVER),
        };
        index += 1;
    }
    bars
};

/// The least lack found so far, and the draws that lower it.
#[derive(Clone, Copy, Default)]
pub(super) struct Nearest {
    pub lack: u8,
    pub helpful: KindSet,
}

impl Nearest {
    /// The standard form of the tiles with these profiles.
    #[inline(always)]
    pub fn standard(profiles: Profiles, sets: usize) -> Nearest {
        Nearest { lack: profiles.lack(sets), helpful: profiles.helpful(sets) }
    }

    #[inline(always)]
    pub fn consider(&mut self, lack: u8, helpful: KindSet) {
        self.helpful = self.helpful.when(self.lack <= lack) | helpful.when(lack <= self.lack);
        self.lack = self.lack.min(lack);
    }
}

/// Up to 14 concealed tiles, and the sets that they must make.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    pub holding: &'a Holding,
    pub sets: usize,
}

impl Shape<'_> {
    #[inline(always)]
    pub fn census(&self) -> Census {
        Census::of(self.holding.bag.kinds())
    }

    #[inline(always)]
    pub fn class(&self) -> Class {
        tables::class_of(self.holding.keys)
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

    /// The knittings on which a straight might lack no more than this.
    ///
    /// What a knitting leaves is no nearer to a set and a pair than all the tiles are, and that rules out most hands.
    #[inline(always)]
    fn knittings_within(&self, lack: u8, census: Census) -> Knittings {
        let beside = self.class().distance(self.sets.saturating_sub(3), true);
        census.knittings_with(if self.sets >= 3 { (9 + beside).saturating_sub(lack) } else { 10 })
    }

    /// The least of `best` and the lack of a knitted straight.
    #[inline(always)]
    pub fn or_knitted_straight(&self, best: u8, census: Census) -> u8 {
        let knittings = self.knittings_within(best.saturating_sub(1), census);
        knittings.fold(best, |best, knitting| best.min(self.knitted_on(knitting, census)))
    }

    /// The irregular forms that may lack no more than this. It leaves out none that does.
    #[inline(always)]
    pub fn rivals_within(&self, lack: u8) -> Rivals {
        let (census, meldless) = (self.census(), self.sets == 4);
        let knitted_needed = 14_u8.saturating_sub(lack + census.honours());
        Rivals {
            seven_pairs: meldless & (self.seven_pairs() <= lack),
            thirteen_orphans: meldless & (self.thirteen_orphans(census) <= lack),
            honours_knitted: meldless & !census.knittings_with(knitted_needed).is_empty(),
            knittings: self.knittings_within(lack, census).only(|knitting| self.knitted_on(knitting, census) <= lack),
        }
    }

    /// The least lack over all five forms.
    #[inline(always)]
    pub fn lack(&self) -> u8 {
        let class = self.class();
        let common = class.distance(self.sets, true).min(if self.sets == 4 { self.seven_pairs() } else { RULED_OUT });
        let census = self.census();
        if census.reaches(RARE_FORM_BARS[self.sets.min(4)][class.number()]) {
            self.or_rare_form(common, census)
        } else {
            common
        }
    }

    /// The least of `best` and the lack of the orphans and the two knitted forms. Few hands come here.
    #[cold]
    fn or_rare_form(self, best: u8, census: Census) -> u8 {
        let singles = self.thirteen_orphans(census).min(self.honours_knitted(census));
        self.or_knitted_straight(if self.sets == 4 { best.min(singles) } else { best }, census)
    }

    /// The nearest of the standard form, which is given, and its rivals.
    #[inline(always)]
    pub fn nearest(&self, mut nearest: Nearest, rivals: Rivals) -> Nearest {
        if rivals.seven_pairs {
            let lack = self.seven_pairs();
            nearest.consider(lack, self.seven_pairs_helpful(lack));
        }
        if !rivals.has_rare_form() {
            return nearest;
        }
        let census = self.census();
        if rivals.thirteen_orphans {
            nearest.consider(self.thirteen_orphans(census), self.thirteen_orphans_helpful());
        }
        if rivals.honours_knitted {
            nearest.consider(self.honours_knitted(census), self.honours_knitted_helpful(census));
        }
        for knitting in rivals.knittings {
            let lack = self.knitted_on(knitting, census);
            if lack <= nearest.lack {
                nearest.consider(lack, self.knitted_helpful(knitting));
            }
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
    knittings: Knittings,
}

impl Rivals {
    #[inline(always)]
    pub fn is_any(self) -> bool {
        self.seven_pairs | self.has_rare_form()
    }

    #[inline(always)]
    fn has_rare_form(self) -> bool {
        self.thirteen_orphans | self.honours_knitted | !self.knittings.is_empty()
    }
}
