//! Inputs for the hands that lack two or three tiles, which are listed and scored exactly.

use super::ahead::Ahead;
use super::race::{Path, Race};
use super::rows::{Rows, row_of};
use super::weigh::{Ending, Rate, Scales};
use crate::lanes::{Lanes, log2};
use crate::net::flag;
use crate::{Flows, USUAL_GAIN};
use mahjong::plan::Goal;
use mahjong::plan::walk::{Complete, Onlooker, walk};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, KindSet};

/// Each tile more gives about eight times the hands.
const MOST_LACK: usize = 3;

/// The inputs for each number of tiles that is lacking.
pub(super) const NAMES: [&str; 13] = [
    "near",
    "near_log",
    "near_root",
    "near_focus",
    "near_pay",
    "near_big",
    "near_unclaimed",
    "near_burden",
    "near_spread",
    "near_bottleneck",
    "near_kinds",
    "near_flow",
    "near_copies",
];

/// The hands that lack one number of tiles, with one discard in each lane.
pub(super) struct Level {
    total: Lanes,
    squares: Lanes,
    pub pay: Lanes,
    /// The sum of each weight times the square of its gain. A player steers toward the hands that pay.
    pay_squares: Lanes,
    unclaimed: Lanes,
    /// The sum of each weight times the danger of the tiles that must be thrown on the way.
    burden: Lanes,
    /// By kind, the weight that needs it. These are the kinds that have any.
    pub needing: [Lanes; KINDS],
    needed: KindSet,
}

impl Level {
    pub const EMPTY: Level = Level {
        total: Lanes::ZERO,
        squares: Lanes::ZERO,
        pay: Lanes::ZERO,
        pay_squares: Lanes::ZERO,
        unclaimed: Lanes::ZERO,
        burden: Lanes::ZERO,
        needing: [Lanes::ZERO; KINDS],
        needed: KindSet::EMPTY,
    };

    /// Their weight in one row, and what they gain.
    #[inline(always)]
    pub fn rate(&self, row: usize) -> Rate {
        Rate { chance: self.total.0[row], pay: self.pay.0[row] }
    }

    #[inline(always)]
    pub fn inputs(&self, lack: u32, rows: &Rows, unseen: Bag, flows: &Flows) -> [Lanes; NAMES.len()] {
        let [mut most, mut spread, mut kinds, mut flow, mut copies] = [Lanes::ZERO; 5];
        for kind in self.needed {
            let (needing, drawn) = (self.needing[kind.index()], unseen.count(kind) as f32 * flows[kind.index()].drawn);
            let root = needing.map(f32::sqrt);
            (most, spread, flow) = (most.max(needing), spread + root, flow + root * Lanes::all(drawn));
            kinds += needing.map(|needing| flag(needing > 0.0));
            copies += needing * Lanes::of_bits(rows.keeping[kind.index()], 1.0);
        }
        let is_any = self.total.map(|total| flag(total > 0.0));
        let (scaled, share) = (
            self.total * Lanes::all(8_u32.pow(lack) as f32),
            is_any.zip(self.total, |any, total| any / (total + (1.0 - any))),
        );
        let log_of_mean =
            |sum: Lanes, usual: f32| (sum * share).zip(is_any, |mean, any| log2(mean / usual + (1.0 - any)));
        let root_share = share.map(f32::sqrt);
        [
            is_any,
            scaled.map(|scaled| 0.35 * log2(1.0 + 20.0 * scaled)),
            scaled.map(f32::sqrt).min(Lanes::all(4.0)),
            self.squares * share * share,
            // The biggest hands are few, and must not lie far from all that the network knows.
            log_of_mean(self.pay, USUAL_GAIN).map(|log| (1.4 * log).min(0.5 + 0.56 * log)),
            log_of_mean(self.pay_squares, USUAL_GAIN * USUAL_GAIN) * Lanes::all(0.7),
            self.unclaimed * share,
            (self.burden * share * Lanes::all(10.0)).min(Lanes::all(2.0)),
            spread * root_share * Lanes::all(1.0 / 3.0),
            most * share,
            kinds * Lanes::all(0.1),
            (flow * root_share * Lanes::all(10.0)).min(Lanes::all(3.0)),
            copies * share,
        ]
    }
}

/// The hands that lack two tiles, and three.
pub(super) type Levels = [Level; 2];

struct Near<'a> {
    hand: &'a Hand,
    flows: &'a Flows,
    /// Most hands have none near, and need no scales.
    scales: Option<Scales<'a>>,
    goal: &'a Goal,
    unseen: Bag,
    lack: usize,
    levels: &'a mut Levels,
    ahead: &'a mut Ahead,
    paths: Vec<Path>,
}

impl Onlooker for Near<'_> {
    fn wants(&mut self, lack: u8) -> bool {
        self.lack = lack.into();
        self.lack <= MOST_LACK
    }

    #[inline(always)]
    fn see(&mut self, target: &Complete) {
        let (held, needs) = (self.hand.concealed(), target.tiles.minus(self.hand.concealed()));
        if self.hand.total() == Hand::FULL {
            return self.add(target, needs, KindSet::EMPTY);
        }
        self.add(target, needs, target.spare);
        // A discard that this hand uses leaves it in reach, with one more tile to get.
        if self.lack < MOST_LACK {
            for tile in (held.kinds() - target.spare) & self.unseen.minus(needs).kinds() {
                self.add(target, needs.plus(KindSet::of(tile).into()), KindSet::of(tile));
            }
        }
    }
}

impl Near<'_> {
    /// Counts a hand for each of these discards, or for 13 tiles as they stand.
    #[inline(always)]
    fn add(&mut self, target: &Complete, needs: Bag, discards: KindSet) {
        let Some(level) = needs.len().checked_sub(2) else { return };
        let scales = self.scales.get_or_insert_with(|| Scales::new(self.hand, self.goal, self.unseen, self.flows));
        let note = |Ending { tile: last, claimed, rates }| {
            let rest = needs.without(KindSet::of(last));
            if let Some(first) = rest.kinds().first().filter(|_| level == 0) {
                let drawn = self.flows[last.index()].drawn * self.unseen.minus(rest).count(last) as f32;
                let rates = rates.map(|rate| Rate::default().plus(drawn, rate));
                self.paths.push(Path { spare: target.spare | discards, first, last, claimed, rates });
            }
        };
        let Some(weight) = scales.weigh_by_endings(target, needs, note) else { return };
        let held = self.hand.concealed();
        let rows = discards
            .into_iter()
            .fold(u16::from(discards.is_empty()), |rows, tile| rows | 1 << row_of(held, KindSet::of(tile)));
        let (level, each) = (&mut self.levels[level], |value: f32| Lanes::of_bits(rows, value));
        let danger: f32 = target.spare.into_iter().map(|tile| self.flows[tile.index()].later).sum();
        let (total, is_spared) = (each(weight.total), flag(discards.meets(target.spare)));
        level.total += total;
        level.squares += total * total;
        level.pay += each(weight.pay);
        level.pay_squares += each(weight.pay * weight.pay / weight.total);
        level.unclaimed += each(weight.unclaimed);
        level.burden += total * self.ahead.dangers.map(|thrown| danger - is_spared * thrown);
        level.needed |= needs.kinds();
        needs.kinds().into_iter().for_each(|kind| level.needing[kind.index()] += total);
        self.ahead.add(needs, held.minus(target.tiles), (weight.pay, rows), !discards.is_empty());
    }
}

/// Sets the levels, and what lies ahead. Gives the race among the hands that lack two tiles.
pub(super) fn list(
    hand: &Hand,
    goal: &Goal,
    unseen: Bag,
    flows: &Flows,
    levels: &mut Levels,
    ahead: &mut Ahead,
) -> Race {
    let mut near = Near { hand, flows, scales: None, goal, unseen, lack: 0, levels, ahead, paths: Vec::new() };
    // A hand that cannot be walked has nothing near it.
    let _ = walk(hand, goal, &mut Default::default(), &mut near);
    Race::of(near.paths)
}
