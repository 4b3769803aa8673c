//! One tile ahead: how much each tile would add to the hands that lack two, after the best discard.
//!
//! A plain sum over the hands that lack three would count them all, though one discard must give some of them up.

use super::MOST_ROWS;
use super::near::{Level, Levels};
use super::rows::{Rows, row_of};
use crate::lanes::{Lanes, log2};
use crate::net::flag;
use crate::{Flow, Flows};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Kind, KindSet};
use tinyvec::ArrayVec;

/// At these weights the near hands have half the worth that they could have.
const HALF_WORTHS: [f32; 2] = [0.3, 0.05];
/// How much a hand that lacks three counts beside one that lacks two.
const FOR_FURTHER: f32 = 2.5;
/// What a tile's danger costs: in points, and in the root of what the hands that lack two gain.
const FOR_DANGER: [f32; 2] = [20.0, 1.5];
/// The inputs for the next tile to come, and then those for the next to go.
pub(super) const NAMES: [&str; OF_TILE + OF_DISCARD] = [
    "ahead_root",
    "ahead",
    "ahead_steps",
    "ahead_great",
    "ahead_small",
    "ahead_burden",
    "ahead_by_copies",
    "ahead_by_draws",
    "given_up",
    "further_given_up",
    "cheapest_discard",
];
const OF_TILE: usize = 8;
const OF_DISCARD: usize = 3;

/// What some hands would gain, by the row of the next discard. Each lane is one of the present discards.
type ByDiscard = [Lanes; MOST_ROWS];

/// The hands that need one kind, and the tiles that any of them can spare.
#[derive(Default)]
struct Coming {
    gains: ByDiscard,
    spare: KindSet,
}

/// The near hands, by the tile that comes next and the one that then goes.
pub(super) struct Ahead {
    held: Bag,
    /// Of each of those kinds, in the next few turns.
    pub dangers: Lanes,
    /// The hands that lack two tiles, and those that lack three, by the next discard.
    staying: [ByDiscard; 2],
    /// The hands that lack three, by each of their needs. Few kinds are needed, so each is given its place as it comes.
    coming: Vec<Coming>,
    places: [u8; KINDS],
    needed: KindSet,
}

/// What the hands that lack two would gain: as they stand, and after each tile that adds to them.
pub(super) struct Rises {
    now: Lanes,
    after: [Lanes; KINDS],
}

impl Rises {
    pub const NONE: Rises = Rises { now: Lanes::ZERO, after: [Lanes::ZERO; KINDS] };

    /// Each such tile, with those two.
    pub fn of_row(&self, row: usize) -> impl Iterator<Item = (Kind, [f32; 2])> {
        let each =
            KindSet::PLAYING.into_iter().map(move |kind| (kind, [self.now.0[row], self.after[kind.index()].0[row]]));
        each.filter(|(_, [now, after])| after > now)
    }
}

impl Ahead {
    pub fn new(held: Bag, flows: &Flows) -> Ahead {
        let (mut dangers, staying, coming): (Lanes, _, _) = Default::default();
        dangers.0.iter_mut().zip(held.kinds()).for_each(|(danger, kind)| *danger = flows[kind.index()].later);
        Ahead { held, dangers, staying, coming, places: [0; KINDS], needed: KindSet::EMPTY }
    }

    /// Counts a hand that has these needs, and no use for these tiles. It gains so much in these rows.
    #[inline(always)]
    pub fn add(&mut self, needs: Bag, spare: Bag, (gain, rows): (f32, u16), has_thrown: bool) {
        let is_near = needs.len() == 2;
        for kind in (needs.kinds() - self.needed).when(!is_near) {
            self.coming.reserve_exact(KINDS - self.coming.len());
            (self.places[kind.index()], self.needed) = (self.coming.len() as u8, self.needed | KindSet::of(kind));
            self.coming.push(Coming::default());
        }
        let places =
            ArrayVec::<[u8; 3]>::from_iter(needs.tiles().filter(|_| !is_near).map(|tile| self.places[tile.index()]));
        places.iter().for_each(|place| self.coming[usize::from(*place)].spare |= spare.kinds());
        for thrown in spare.kinds().into_iter().map(KindSet::of) {
            let row = row_of(self.held, thrown);
            let is_gone = has_thrown && !spare.at_least(2).meets(thrown);
            let pay = Lanes::of_bits(rows & !(u16::from(is_gone) << row), gain);
            self.staying[usize::from(!is_near)][row] += pay;
            places.iter().for_each(|place| self.coming[usize::from(*place)].gains[row] += pay);
        }
    }

    /// The inputs of all the rows. It sets their rises too.
    #[inline(always)]
    pub fn inputs(
        &self,
        levels: &Levels,
        rows: &Rows,
        unseen: Bag,
        flows: &Flows,
        rises: &mut Rises,
    ) -> [Lanes; NAMES.len()] {
        let mut inputs = [Lanes::ZERO; NAMES.len()];
        inputs[..OF_TILE].copy_from_slice(&self.of_next_tile(&levels[0], rows, unseen, flows, rises));
        inputs[OF_TILE..].copy_from_slice(&self.of_next_discard([levels[0].pay, levels[1].pay]));
        inputs
    }

    /// How much the tiles that come would add, and how much of that the danger of the discards after them would take.
    #[inline(always)]
    fn of_next_tile(
        &self,
        near: &Level,
        rows: &Rows,
        unseen: Bag,
        flows: &Flows,
        rises: &mut Rises,
    ) -> [Lanes; OF_TILE] {
        let (now, mut sums) = (near.pay, [Lanes::ZERO; OF_TILE]);
        let root_now = now.map(f32::sqrt);
        rises.now = now;
        for kind in self.needed & unseen.kinds() {
            let (at, copies) = (kind.index(), unseen.count(kind) as f32);
            let Flow { drawn, from_left, from_others, .. } = flows[at];
            let claimed =
                Lanes::of_bits(rows.claiming(kind), from_left) + Lanes::of_bits(rows.punging[at], from_others);
            let flow = claimed.map(|claimed| copies * (drawn + claimed));
            let (per_flow, mut best, mut safest) = (flow.map(|flow| 1.0 / flow), now, root_now);
            let coming = &self.coming[usize::from(self.places[at])];
            for row in coming.spare.into_iter().map(|tile| row_of(self.held, KindSet::of(tile))) {
                let (after, danger) = (coming.gains[row] * per_flow + self.staying[0][row], self.dangers.0[row]);
                (best, safest) =
                    (best.max(after), safest.max(after.map(|after| after.sqrt() - FOR_DANGER[1] * danger)));
            }
            rises.after[at] = best;
            // The race has counted a tile that makes the hand ready.
            let (flow, root_best) = (flow * near.needing[at].map(|needing| flag(needing == 0.0)), best.map(f32::sqrt));
            let [root, plain, is_step, worths @ .., burden, by_copies, by_draws] = &mut sums;
            *root += flow * root_best.zip(root_now, |best, now| best - now);
            *plain += flow * best.zip(now, |best, now| best - now);
            *is_step += flow * best.zip(now, |best, now| (2.0 * (best - now) / (best + 1e-9)).min(1.0));
            for (worth, half) in worths.iter_mut().zip(HALF_WORTHS) {
                *worth += flow * best.zip(now, |best, now| half / (now + half) - half / (best + half));
            }
            *burden += flow * root_best.zip(safest, |best, safest| best - safest);
            let rise = best.zip(now, |best, now| (best - now) / (best + now + 0.06));
            *by_copies += rise * Lanes::of_bits(rows.keeping[at], 1.0);
            *by_draws += rise * Lanes::all(copies * drawn);
        }
        let [root, plain, is_step, great, small, burden, by_copies, by_draws] = sums;
        [
            root.map(|sum| 0.4 * log2(1.0 + 100.0 * sum)),
            plain.map(|sum| 0.3 * log2(1.0 + 200.0 * sum)),
            is_step.map(|sum| 2.5 * sum.sqrt()),
            great.map(|sum| 0.4 * log2(1.0 + 100.0 * sum)),
            small.map(|sum| 3.0 * sum.sqrt()),
            burden.map(|sum| 8.0 * sum.sqrt()),
            by_copies.map(f32::sqrt),
            by_draws.map(|sum| 4.0 * sum.sqrt()),
        ]
    }

    /// The least share of each sort of near hand that one more discard must give up, and roughly what the cheapest
    /// discard costs, with its danger.
    #[inline(always)]
    fn of_next_discard(&self, [all_near, all_further]: [Lanes; 2]) -> [Lanes; OF_DISCARD] {
        let both = |near: Lanes, further: Lanes| near + further * Lanes::all(FOR_FURTHER);
        let all = both(all_near, all_further);
        let stake = all.map(|all| 10.0 * all.sqrt() / (all.sqrt() + 0.6));
        let (per_all, mut cheapest, mut most) = (all.map(|all| 1.0 / (all + 1e-9)), stake, [Lanes::ZERO; 2]);
        for row in 0..self.held.kinds().len() {
            let (near, further, danger) = (self.staying[0][row], self.staying[1][row], self.dangers.0[row]);
            let share = both(near, further) * per_all;
            let cost = share.zip(stake, |share, stake| (1.0 - share) * stake + FOR_DANGER[0] * danger);
            (cheapest, most) = (cheapest.min(cost), [most[0].max(near), most[1].max(further)]);
        }
        let given_up = |all: Lanes, most: Lanes| all.zip(most, |all, most| 2.0 * ((all - most) / (all + 1e-9)).sqrt());
        let cheapest = cheapest.max(Lanes::ZERO).map(f32::sqrt);
        [given_up(all_near, most[0]), given_up(all_further, most[1]), cheapest]
    }
}
