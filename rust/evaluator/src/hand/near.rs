//! Inputs for the hands that lack two or three tiles, which are listed and scored exactly.

use super::MOST_ROWS;
use super::ahead::{Ahead, row_of};
use super::race::{Path, Race};
use super::weigh::{Ending, Rate, Scales};
use crate::lanes::{Lanes, log2};
use crate::net::Put;
use crate::{Flows, USUAL_GAIN};
use mahjong::plan::Goal;
use mahjong::plan::walk::{Complete, Onlooker, walk};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, KindSet};

/// Each tile more gives about eight times the hands.
const MOST_LACK: usize = 3;

/// The hands that lack one number of tiles.
#[derive(Clone, Copy)]
pub(super) struct Level {
    total: f32,
    squares: f32,
    pay: f32,
    /// The sum of each weight times the square of its gain. A player steers toward the hands that pay.
    pay_squares: f32,
    unclaimed: f32,
    /// The sum of each weight times the danger of the tiles that must be thrown on the way.
    burden: f32,
    /// By kind, the weight that needs it.
    needing: [f32; KINDS],
    needed: KindSet,
}

impl Level {
    pub const EMPTY: Level = Level {
        total: 0.0,
        squares: 0.0,
        pay: 0.0,
        pay_squares: 0.0,
        unclaimed: 0.0,
        burden: 0.0,
        needing: [0.0; KINDS],
        needed: KindSet::EMPTY,
    };

    /// Their weight, and what they gain.
    #[inline(always)]
    pub fn rate(&self) -> Rate {
        Rate { chance: self.total, pay: self.pay }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.needed.is_empty()
    }

    #[inline(always)]
    pub fn describe(&self, lack: u32, put: &mut impl Put) {
        let (mut most, mut spread) = (0.0_f32, 0.0);
        for kind in self.needed {
            (most, spread) = (most.max(self.needing[kind.index()]), spread + self.needing[kind.index()].sqrt());
        }
        let is_any = !self.is_empty();
        let (scaled, share) = (self.total * 8_u32.pow(lack) as f32, if is_any { 1.0 / self.total } else { 0.0 });
        put("near", f32::from(is_any));
        put("near_log", 0.35 * log2(1.0 + 20.0 * scaled));
        put("near_root", scaled.sqrt().min(4.0));
        put("near_focus", self.squares * share * share);
        // The biggest hands are few, and must not lie far from all that the network knows.
        let pay = if is_any { 1.4 * log2(self.pay * share / USUAL_GAIN) } else { 0.0 };
        put("near_pay", pay.min(0.5 + 0.4 * pay));
        put("near_big", if is_any { 0.7 * log2(self.pay_squares * share / (USUAL_GAIN * USUAL_GAIN)) } else { 0.0 });
        put("near_unclaimed", self.unclaimed * share);
        put("near_burden", (10.0 * self.burden * share).min(2.0));
        put("near_spread", spread * share.sqrt() / 3.0);
        put("near_bottleneck", most * share);
    }
}

/// For each discard, the hands that lack two tiles, and three.
pub(super) type Levels = [[Level; 2]; MOST_ROWS];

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
        let Some(weight) = scales.weigh_by_endings(target, needs, true, note) else { return };
        let danger_of = |tiles: KindSet| tiles.into_iter().map(|tile| self.flows[tile.index()].later).sum::<f32>();
        let (held, mut pay) = (self.hand.concealed(), Lanes::ZERO);
        let mut add = |row: usize, danger: f32| {
            pay.0[row] = weight.pay;
            let level = &mut self.levels[row][level];
            level.total += weight.total;
            level.squares += weight.total * weight.total;
            level.pay += weight.pay;
            level.pay_squares += weight.pay * weight.pay / weight.total;
            level.unclaimed += weight.unclaimed;
            level.burden += weight.total * danger;
            level.needed |= needs.kinds();
            needs.kinds().into_iter().for_each(|kind| level.needing[kind.index()] += weight.total);
        };
        let danger = danger_of(target.spare);
        if discards.is_empty() {
            add(0, danger);
        }
        for thrown in discards.into_iter().map(KindSet::of) {
            add(row_of(held, thrown), danger - danger_of(thrown & target.spare));
        }
        self.ahead.add(needs, held.minus(target.tiles), pay, !discards.is_empty());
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
