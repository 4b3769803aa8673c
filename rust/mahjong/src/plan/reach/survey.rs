//! One pass over the nearest complete hands, which adds up their weights for each discard.

use super::race::{Aim, MOST_AIMS};
use super::weigh::{Scales, Weight};
use super::{Flows, Outlook, SPANS};
use crate::plan::enumerate::{Enumerator, Visitor};
use crate::plan::piece::{Piece, Stock};
use crate::plan::{ByDiscard, Goal};
use crate::tiles::KINDS;
use crate::{Bag, Form, Hand, Kind, KindSet};

/// A further level has about eight times the hands. It is taken if the last had fewer than this.
const CHEAP_LEVEL: usize = 1000;
/// The most levels that are taken beyond the nearest.
const MOST_EXTRA: u8 = 2;
/// The hands to race among, by how many tiles the nearest lacks. The search grows quickly with that.
const AIMS_BY_NEAREST: [usize; 2] = [MOST_AIMS, 40];

/// The sums of one discard.
#[derive(Clone)]
struct Sums {
    outlook: Outlook,
    /// The weight that needs each kind.
    needing: [f32; KINDS],
}

impl Default for Sums {
    fn default() -> Sums {
        Sums { outlook: Outlook::default(), needing: [0.0; KINDS] }
    }
}

pub(super) struct Survey<'a> {
    hand: &'a Hand,
    unseen: Bag,
    flows: &'a Flows,
    scales: Scales<'a>,
    pub nearest: Option<u8>,
    /// What the hands now being tried lack.
    pub level: u8,
    /// Each span to the power of that.
    spans: [f32; 3],
    visited: usize,
    /// Hands that must be self-drawn are many and slight, so they are left out of the largest level.
    counts_self_draws: bool,
    sums: ByDiscard<Sums>,
    likeliest: Vec<Aim>,
    /// The weight under which a hand can no longer be among the likeliest.
    cutoff: f32,
}

impl<'a> Survey<'a> {
    pub fn run(hand: &'a Hand, goal: &Goal, unseen: Bag, flows: &'a Flows) -> Survey<'a> {
        let mut survey = Survey {
            hand,
            unseen,
            flows,
            scales: Scales::new(hand, goal, unseen, flows),
            nearest: None,
            level: 0,
            spans: [1.0; 3],
            visited: 0,
            counts_self_draws: true,
            sums: ByDiscard::default(),
            likeliest: Vec::with_capacity(4 * MOST_AIMS),
            cutoff: 0.0,
        };
        let (stock, melds, mut enumerator) =
            (Stock::of(hand, unseen), survey.scales.scorer.melds, Enumerator::default());
        while survey.wants_next_level() {
            survey.level += 1;
            survey.spans = std::array::from_fn(|span| survey.spans[span] * SPANS[span]);
            survey.counts_self_draws = survey.nearest.is_none() || survey.visited < CHEAP_LEVEL / 8;
            survey.visited = 0;
            enumerator.each_hand(stock, melds, 4 - hand.melds().len(), survey.level.into(), &mut survey);
        }
        survey
    }

    fn wants_next_level(&self) -> bool {
        let is_wanted = match self.nearest.map(|nearest| self.level - nearest) {
            None | Some(0) => true,
            Some(extra) => extra < MOST_EXTRA && self.visited < CHEAP_LEVEL / 4,
        };
        is_wanted && usize::from(self.level) <= self.hand.expects()
    }

    /// Whether the hands of this level are near enough to be aims.
    #[inline(always)]
    fn is_raced(&self) -> bool {
        self.nearest.is_some_and(|nearest| usize::from(nearest) <= AIMS_BY_NEAREST.len() && self.level <= nearest + 1)
    }

    fn keep_likeliest(&mut self, count: usize) {
        self.likeliest.sort_unstable_by(|a, b| b.weight.total_cmp(&a.weight).then_with(|| a.key().cmp(&b.key())));
        self.likeliest.truncate(count);
    }

    /// The hands to race among, likeliest first.
    pub fn take_likeliest(&mut self) -> Vec<Aim> {
        let nearest = usize::from(self.nearest.unwrap_or(1));
        self.keep_likeliest(AIMS_BY_NEAREST.get(nearest - 1).copied().unwrap_or(0));
        std::mem::take(&mut self.likeliest)
    }

    #[inline(always)]
    fn add(&mut self, spare: KindSet, needs: KindSet, weight: Weight) {
        let span = self.spans[1];
        let middle = weight.total * span;
        let must_discard = self.hand.total() > Hand::FULL;
        let add_to = |sums: &mut Sums| {
            let Sums { outlook, needing } = sums;
            outlook.weights = std::array::from_fn(|span| outlook.weights[span] + weight.total * self.spans[span]);
            outlook.squares += middle * middle;
            outlook.pay += weight.pay * span;
            outlook.unclaimed += weight.unclaimed * span;
            needs.into_iter().for_each(|kind| needing[kind.index()] += middle);
        };
        if must_discard {
            spare.into_iter().for_each(|tile| add_to(&mut self.sums[Some(tile)]));
        } else {
            add_to(&mut self.sums[None]);
        }
    }

    pub fn outlook(&self, discard: Option<Kind>) -> Outlook {
        let Sums { outlook, needing } = &self.sums[discard];
        let (mut spread, mut bottleneck) = (0.0, 0.0_f32);
        for kind in KindSet::PLAYING {
            let (flow, weight) = (self.flows[kind.index()], needing[kind.index()]);
            spread += (weight * self.unseen.count(kind) as f32 * (flow.drawn + flow.from_left)).sqrt();
            bottleneck = bottleneck.max(weight);
        }
        Outlook { spread, bottleneck, ..*outlook }
    }
}

impl Visitor for Survey<'_> {
    fn bar(&self) -> Option<crate::plan::big_hands::Bar> {
        Some(self.scales.bar())
    }

    fn wants_pairs_with(&self, start: &Bag) -> bool {
        self.scales.could_pairs_win(start)
    }

    #[inline(always)]
    fn visit(&mut self, form: Form, target: &Piece, knitting: KindSet) {
        self.visited += 1;
        let tiles = target.tiles.with(knitting);
        let needs = tiles.minus(self.hand.concealed());
        let Some(weight) = self.scales.weigh(form, target, tiles, needs, self.counts_self_draws) else { return };
        self.nearest.get_or_insert(self.level);
        self.add(target.spare, needs.kinds(), weight);

        let middle = weight.total * self.spans[1];
        if middle > self.cutoff && self.is_raced() {
            let may_claim = weight.total > weight.unclaimed * 1.001;
            let (pungs, chows) = (target.sets.pungs.when(may_claim), target.sets.chows.when(may_claim));
            self.likeliest.push(Aim { tiles, lack: self.level, weight: middle, pungs, chows });
            if self.likeliest.len() == 4 * MOST_AIMS {
                self.keep_likeliest(MOST_AIMS);
                self.cutoff = self.likeliest[MOST_AIMS - 1].weight;
            }
        }
    }
}
