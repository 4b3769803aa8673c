//! One pass over the nearest complete hands, which adds up their weights for each discard.
//!
//! A discard counts the same hands as the 13 tiles that it leaves would count by themselves: those that lack the
//! fewest tiles, and one or two *levels* more. The pass stops when the best discards have theirs, and the outlooks of
//! the others are marked as rough.

use super::race::{Aim, MOST_AIMS};
use super::weigh::{Scales, Weight};
use super::{Flows, Met, Outlook, SPANS};
use mahjong::plan::walk::{Complete, Onlooker};
use mahjong::plan::{ByDiscard, Goal, rows_of};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, Kind, KindSet};

/// The hands to race among, by how many tiles the nearest lacks. The search grows quickly with that.
const AIMS_BY_NEAREST: [usize; 2] = [MOST_AIMS, 40];
/// Hands that must be self-drawn are many and slight. Past this level only the nearest of them are counted.
const SELF_DRAWN_LEVELS: u8 = 3;

/// Whether 13 tiles whose nearest hand lacks this many are near enough to race.
pub(super) fn is_raced(nearest: u8) -> bool {
    usize::from(nearest) <= AIMS_BY_NEAREST.len()
}

/// Sums over some of the hands of one level, for a span of one go-round.
#[derive(Clone, Copy)]
struct Sums {
    weight: Weight,
    squares: f32,
    burden: f32,
    /// The weight that needs each kind.
    needing: [f32; KINDS],
}

impl Default for Sums {
    fn default() -> Sums {
        Sums { weight: Weight::default(), squares: 0.0, burden: 0.0, needing: [0.0; KINDS] }
    }
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, weight: Weight, needs: KindSet, danger: f32) {
        self.weight.total += weight.total;
        self.weight.pay += weight.pay;
        self.weight.unclaimed += weight.unclaimed;
        self.squares += weight.total * weight.total;
        self.burden += weight.total * danger;
        needs.into_iter().for_each(|kind| self.needing[kind.index()] += weight.total);
    }

    /// The hands of these sums that are not among some of them, if each had to get one tile back with this chance.
    fn rest_needing(&self, some: &Sums, tile: Kind, chance: f32) -> Sums {
        let rest = |all: f32, some: f32| (all - some).max(0.0) * chance;
        let mut sums = Sums {
            weight: Weight {
                total: rest(self.weight.total, some.weight.total),
                pay: rest(self.weight.pay, some.weight.pay),
                unclaimed: rest(self.weight.unclaimed, some.weight.unclaimed),
            },
            squares: rest(self.squares, some.squares) * chance,
            burden: rest(self.burden, some.burden),
            needing: std::array::from_fn(|kind| rest(self.needing[kind], some.needing[kind])),
        };
        sums.needing[tile.index()] = sums.weight.total;
        sums
    }
}

/// What one discard has so far.
#[derive(Clone, Default)]
struct Row {
    outlook: Outlook,
    /// The levels that are done, of which only `needing` is kept here.
    done: Sums,
    level: Sums,
}

pub(super) struct Survey<'a> {
    hand: &'a Hand,
    unseen: Bag,
    flows: &'a Flows,
    scales: Scales<'a>,
    nearest: Option<u8>,
    /// What the hands now being tried lack.
    level: u8,
    /// Each span to the power of that.
    spans: [f32; 3],
    counts_self_draws: bool,
    rows: ByDiscard<Row>,
    /// All the hands of this level.
    all: Sums,
    likeliest: Vec<Aim>,
    /// The weight under which a hand can no longer be among the likeliest.
    cutoff: f32,
    pub weighed: usize,
    pub met: Option<Vec<Met>>,
}

impl<'a> Survey<'a> {
    pub fn new(hand: &'a Hand, goal: &Goal, unseen: Bag, flows: &'a Flows) -> Survey<'a> {
        Survey {
            hand,
            unseen,
            flows,
            scales: Scales::new(hand, goal, unseen, flows),
            nearest: None,
            level: 0,
            spans: [1.0; 3],
            counts_self_draws: true,
            rows: ByDiscard::default(),
            all: Sums::default(),
            likeliest: Vec::with_capacity(4 * MOST_AIMS),
            cutoff: 0.0,
            weighed: 0,
            met: None,
        }
    }

    /// The last level that counts. Each has about eight times the hands, so a second is taken only where they are few.
    fn furthest(&self, nearest: u8) -> u8 {
        let extra = if nearest == 1 || self.hand.melds().len() >= 2 { 2 } else { 1 };
        (nearest + extra).min(self.hand.expects() as u8 + 1)
    }

    /// Adds this level's sums to each outlook that counts them, and starts the next level's.
    fn close_level(&mut self) {
        let (all, span) = (std::mem::take(&mut self.all), self.spans[1]);
        for discard in rows_of(self.hand) {
            let sums = std::mem::take(&mut self.rows[discard].level);
            let nearest = self.rows[discard].outlook.nearest.or((sums.weight.total > 0.0).then_some(self.level));
            let is_counted = nearest.is_some_and(|nearest| self.level <= self.furthest(nearest));
            let Row { outlook, done, level } = &mut self.rows[discard];
            if is_counted {
                let own_danger = discard.map_or(0.0, |tile| self.flows[tile.index()].danger);
                (outlook.nearest, outlook.furthest) = (nearest, self.level);
                outlook.weights = std::array::from_fn(|at| outlook.weights[at] + sums.weight.total * self.spans[at]);
                outlook.squares += sums.squares * span * span;
                outlook.pay += sums.weight.pay * span;
                outlook.unclaimed += sums.weight.unclaimed * span;
                outlook.burden += (sums.burden - own_danger * sums.weight.total).max(0.0) * span;
                done.needing.iter_mut().zip(sums.needing).for_each(|(sum, weight)| *sum += weight * span);
            }
            // A hand that cannot spare the discard is one level further, since it must get that kind again.
            if let Some(tile) = discard {
                let flow = self.flows[tile.index()];
                *level = all.rest_needing(&sums, tile, (flow.drawn + flow.from_left) * self.unseen.count(tile) as f32);
            }
        }
    }

    fn keep_likeliest(&mut self, count: usize) {
        self.likeliest.sort_unstable_by(|a, b| b.weight.total_cmp(&a.weight).then_with(|| a.key().cmp(&b.key())));
        self.likeliest.truncate(count);
    }

    /// Gives the hands to race among, likeliest first.
    pub fn finish(&mut self) -> Vec<Aim> {
        let nearest = usize::from(self.nearest.unwrap_or(1));
        self.keep_likeliest(AIMS_BY_NEAREST.get(nearest - 1).copied().unwrap_or(0));
        std::mem::take(&mut self.likeliest)
    }

    pub fn outlook(&self, discard: Option<Kind>) -> Outlook {
        let Row { outlook, done, .. } = &self.rows[discard];
        let (mut spread, mut bottleneck) = (0.0, 0.0_f32);
        for kind in KindSet::PLAYING {
            let (flow, weight) = (self.flows[kind.index()], done.needing[kind.index()]);
            spread += (weight * self.unseen.count(kind) as f32 * (flow.drawn + flow.from_left)).sqrt();
            bottleneck = bottleneck.max(weight);
        }
        Outlook { spread, bottleneck, is_rough: outlook.nearest != self.nearest, ..*outlook }
    }
}

impl Onlooker for Survey<'_> {
    fn wants(&mut self, lack: u8) -> bool {
        if self.nearest.is_some() {
            self.close_level();
        }
        self.level = lack;
        self.spans = std::array::from_fn(|span| self.spans[span] * SPANS[span]);
        self.counts_self_draws = self.nearest.is_none() || lack <= SELF_DRAWN_LEVELS || !self.hand.is_concealed();
        usize::from(lack) <= self.hand.expects() + 1
            && self.nearest.is_none_or(|nearest| lack <= self.furthest(nearest))
    }

    #[inline(always)]
    fn see(&mut self, target: &Complete) {
        self.weighed += 1;
        let needs = target.tiles.minus(self.hand.concealed());
        let Some(weight) = self.scales.weigh(target, needs, self.counts_self_draws) else { return };
        let nearest = *self.nearest.get_or_insert(self.level);
        let danger = target.spare.into_iter().map(|tile| self.flows[tile.index()].danger).sum();
        if self.hand.total() > Hand::FULL {
            self.all.add(weight, needs.kinds(), danger);
            for tile in target.spare {
                self.rows[Some(tile)].level.add(weight, needs.kinds(), danger);
            }
        } else {
            self.rows[None].level.add(weight, needs.kinds(), danger);
        }

        let middle = weight.total * self.spans[1];
        if let Some(met) = &mut self.met {
            let Complete { tiles, pungs, chows, spare, .. } = *target;
            met.push(Met { tiles, pungs, chows, spare, lack: self.level, weight: middle, stands_for: middle });
        }
        if middle > self.cutoff && is_raced(nearest) && self.level <= nearest + 1 {
            let may_claim = weight.total > weight.unclaimed * 1.001;
            let (pungs, chows) = (target.pungs.when(may_claim), target.chows.when(may_claim));
            self.likeliest.push(Aim { tiles: target.tiles, lack: self.level, weight: middle, pungs, chows });
            if self.likeliest.len() == 4 * MOST_AIMS {
                self.keep_likeliest(MOST_AIMS);
                self.cutoff = self.likeliest[MOST_AIMS - 1].weight;
            }
        }
    }
}
