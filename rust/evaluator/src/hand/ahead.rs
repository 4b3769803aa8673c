//! One tile ahead: how much each tile would add to the hands that lack two, after the best discard.
//!
//! A plain sum over the hands that lack three would count them all, though one discard must give some of them up.

use super::MOST_ROWS;
use crate::Flows;
use crate::lanes::{Lanes, log2};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Kind, KindSet};

/// At these weights the near hands have half the worth that they could have.
const HALF_WORTHS: [f32; 2] = [0.3, 0.05];
/// How many inputs there are.
pub(super) const COUNT: usize = 3 + HALF_WORTHS.len();

/// What some hands would gain, by the row of the next discard. Each lane is one of the present discards.
type ByDiscard = [Lanes; MOST_ROWS];

/// The row of a discard from these tiles.
#[inline(always)]
pub(super) fn row_of(held: Bag, thrown: KindSet) -> usize {
    (held.kinds().bits() & (thrown.bits() - 1)).count_ones() as usize
}

/// The near hands, by the tile that comes next and the one that then goes.
pub(super) struct Ahead {
    held: Bag,
    /// The hands that lack two tiles. They are given in all, by their needs, and by the next discard.
    now: Lanes,
    readying: [Lanes; KINDS],
    staying: ByDiscard,
    /// Those that lack three, by each of their needs.
    coming: [ByDiscard; KINDS],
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
    pub fn new(held: Bag) -> Ahead {
        let (now, staying) = (Lanes::ZERO, [Lanes::ZERO; MOST_ROWS]);
        Ahead { held, now, readying: [now; KINDS], staying, coming: [staying; KINDS], needed: KindSet::EMPTY }
    }

    /// Counts a hand that has these needs, and no use for these tiles. It gains so much in each row that could reach it.
    #[inline(always)]
    pub fn add(&mut self, needs: Bag, spare: Bag, pay: Lanes, has_thrown: bool) {
        let is_near = needs.len() == 2;
        if is_near {
            self.now += pay;
            needs.kinds().into_iter().for_each(|kind| self.readying[kind.index()] += pay);
        }
        self.needed |= needs.kinds().when(!is_near);
        for thrown in spare.kinds().into_iter().map(KindSet::of) {
            let row = row_of(self.held, thrown);
            let pay = if has_thrown && !spare.at_least(2).meets(thrown) { pay.without(row) } else { pay };
            match is_near {
                true => self.staying[row] += pay,
                false => needs.tiles().for_each(|tile| self.coming[tile.index()][row] += pay),
            }
        }
    }

    /// The inputs of all the rows, which keep these tiles. It sets their rises too.
    #[inline(always)]
    pub fn inputs(
        &self,
        kept: impl Iterator<Item = Bag>,
        unseen: Bag,
        flows: &Flows,
        rises: &mut Rises,
    ) -> [Lanes; COUNT] {
        let mut claimed = [Lanes::ZERO; KINDS];
        for (row, kept) in kept.enumerate() {
            for kind in kept.claimable(true) & self.needed {
                let (flow, is_pung) = (&flows[kind.index()], kept.at_least(2).contains(kind));
                claimed[kind.index()].0[row] = flow.from_left + if is_pung { flow.from_others } else { 0.0 };
            }
        }

        let (now, mut sums) = (self.now, [Lanes::ZERO; COUNT]);
        rises.now = now;
        for kind in self.needed & unseen.kinds() {
            let (at, copies) = (kind.index(), unseen.count(kind) as f32);
            let flow = claimed[at].map(|claimed| copies * (flows[at].drawn + claimed));
            let (per_flow, mut best) = (flow.map(|flow| 1.0 / flow), now);
            for (coming, staying) in self.coming[at].iter().zip(&self.staying).take(self.held.kinds().len()) {
                best = best.max(*coming * per_flow + *staying);
            }
            rises.after[at] = best;
            // The race has counted a tile that makes the hand ready.
            let flow = flow * self.readying[at].map(|pay| f32::from(pay == 0.0));
            let [root, plain, is_step, worths @ ..] = &mut sums;
            *root += flow * best.zip(now, |best, now| best.sqrt() - now.sqrt());
            *plain += flow * best.zip(now, |best, now| best - now);
            *is_step += flow * best.zip(now, |best, now| (2.0 * (best - now) / (best + 1e-9)).min(1.0));
            for (worth, half) in worths.iter_mut().zip(HALF_WORTHS) {
                *worth += flow * best.zip(now, |best, now| half / (now + half) - half / (best + half));
            }
        }
        let [root, plain, is_step, great, small] = sums;
        [
            root.map(|sum| 0.4 * log2(1.0 + 100.0 * sum)),
            plain.map(|sum| 0.3 * log2(1.0 + 200.0 * sum)),
            is_step.map(|sum| 2.5 * sum.sqrt()),
            great.map(|sum| 0.4 * log2(1.0 + 100.0 * sum)),
            small.map(|sum| 3.0 * sum.sqrt()),
        ]
    }
}
