//! Inputs for the hands that are any distance away: the weight of each family, for a short span and a long one.

use super::cores;
use super::families::{self, Family};
use super::sums::Copies;
use crate::lanes::{Lanes, WIDTH, exp, log2};
use crate::{Flow, Scene};
use mahjong::cpu::fastest;
use mahjong::score::MINIMUM;
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, Kind, KindSet};

/// How many discards are weighed at once. Each takes a lane for either span.
pub(super) const AT_ONCE: usize = WIDTH / 2;
/// How many go-rounds each missing tile is given. The short span sees the nearest hands, and the long their breadth.
const SPANS: Lanes = by_span(0.7, 3.0);
/// A family with less weight is as good as none.
const HOPELESS: Lanes = by_span(1e-6, 1e-3);
/// The same, for the nine tiles of a fan alone.
const HOPELESS_CORE: Lanes = by_span(1e-5, 1e-3);
/// Every tile's weight is this many times too great, and no chance is less than the other. So no product is so small
/// that a processor would slow down over it.
const SCALE: f32 = 8.0;
const LEAST_CHANCE: f32 = 1.0 / 512.0;

/// The sums of the families that reach the minimum, the same by points, and of those that are ever further short of it.
const TOTALS: [&str; 5] = ["enough", "enough_by_points", "two_short", "four_short", "eight_short"];
/// How many inputs each span has.
pub(super) const COUNT: usize = Family::ALL.len() + TOTALS.len() + cores::SUMS.len();
/// What each of those sums counts for in a hand's promise.
const FOR_PROMISE: [f32; TOTALS.len()] = [1.0, 0.0, 0.4, 0.1, 0.01];

const fn by_span(short: f32, long: f32) -> Lanes {
    let (mut lanes, mut at) = (Lanes::all(long), 0);
    while at < AT_ONCE {
        (lanes.0[at], at) = (short, at + 1);
    }
    lanes
}

/// The share of a family's hands that still count, if the minimum is above the usual one and its fans fall short of it.
#[inline(always)]
fn share_at(minimum: u16, points: u16) -> Lanes {
    Lanes::all(exp(-0.8 * f32::from(minimum.saturating_sub(points.max(MINIMUM)).min(24))))
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    Family::ALL.iter().map(|family| family.name()).chain(TOTALS).chain(cores::SUMS.map(|(name, _)| name))
}

#[inline(always)]
fn copies_of(flow: &Flow, held: usize, unseen: usize) -> Copies {
    let (mut copies, mut weight) = ([Lanes::ZERO; 6], Lanes::ONE);
    for (count, slot) in copies.iter_mut().enumerate().take((held + unseen).min(4) + 1) {
        if count > held {
            let (missing, Flow { drawn, from_left, from_others, .. }) = (count - held, *flow);
            let claimed = if count == 3 { from_left + from_others } else { 0.5 * from_left + 0.2 * from_others };
            let ease = (drawn + claimed) * (unseen + 1 - missing) as f32 / missing as f32;
            weight = weight * SPANS.map(|span| (span * ease + LEAST_CHANCE) / (1.0 + span * ease));
        }
        (*slot, weight) = (weight, weight * Lanes::all(SCALE));
    }
    copies
}

/// Weighs the families for the discards of one hand.
pub(super) struct Far<'a> {
    scene: &'a Scene,
    hand: &'a Hand,
    unseen: Bag,
    copies: [Copies; KINDS],
}

impl<'a> Far<'a> {
    #[inline(always)]
    pub fn new(scene: &'a Scene, hand: &'a Hand, unseen: Bag) -> Far<'a> {
        let mut far = Far { scene, hand, unseen, copies: [[Lanes::ZERO; 6]; KINDS] };
        fastest(
            #[inline(always)]
            || {
                for kind in KindSet::PLAYING {
                    far.copies[kind.index()] = far.after_throwing(kind, 0);
                }
            },
        );
        far
    }

    #[inline(always)]
    fn after_throwing(&self, kind: Kind, thrown: usize) -> Copies {
        let flow = &self.scene.reading.flows[kind.index()];
        copies_of(flow, self.hand.concealed().count(kind) - thrown, self.unseen.count(kind))
    }

    /// The inputs for these discards, with the short span in the first half of the lanes. With them comes the
    /// *promise*, which is one rough weight for all the ways to win. No discard may follow a `None`.
    pub fn inputs(&mut self, discards: &[Option<Kind>]) -> ([Lanes; COUNT], Lanes) {
        fastest(
            #[inline(always)]
            || {
                let mut before = [[Lanes::ZERO; 6]; AT_ONCE];
                for (lane, tile) in discards.iter().flatten().enumerate() {
                    let after = self.after_throwing(*tile, 1);
                    before[lane] = self.copies[tile.index()];
                    for (lanes, after) in self.copies[tile.index()].iter_mut().zip(after) {
                        (lanes.0[lane], lanes.0[lane + AT_ONCE]) = (after.0[0], after.0[AT_ONCE]);
                    }
                }
                let weights = families::weigh(&self.copies, self.hand, self.scene.own_winds);
                let of_cores = cores::weigh(&self.copies, self.hand, SCALE);
                discards.iter().flatten().zip(before).for_each(|(tile, copies)| self.copies[tile.index()] = copies);

                let (mut inputs, minimum) = ([Lanes::ZERO; COUNT], self.scene.goal.minimum);
                let (of_families, cores) = inputs.split_at_mut(COUNT - of_cores.len());
                let (each, totals) = of_families.split_at_mut(Family::ALL.len());
                for (input, family) in each.iter_mut().zip(Family::ALL) {
                    let (weight, points) = (weights[*family], family.points());
                    *input = weight * share_at(minimum, points);
                    match minimum.saturating_sub(points) {
                        0 => {
                            totals[0] += weight;
                            totals[1] += weight * Lanes::all(f32::from(points + 24) / 32.0);
                        }
                        1..=2 => totals[2] += weight,
                        3..=4 => totals[3] += weight,
                        5..=8 => totals[4] += weight,
                        _ => {}
                    }
                }
                let counted = totals.iter().zip(FOR_PROMISE);
                let promise = counted.fold(Lanes::ZERO, |sum, (total, share)| sum + *total * Lanes::all(share));
                let unit = |hopeless: Lanes, tiles| {
                    let excess = (0..tiles).fold(1.0, |excess, _| excess * SCALE);
                    hopeless.map(|hopeless| 1.0 / (hopeless * excess))
                };
                let (for_hands, for_cores) = (unit(HOPELESS, self.hand.expects() + 1), unit(HOPELESS_CORE, 9));
                for input in of_families {
                    *input = (*input * for_hands).map(|weight| 0.11 * log2(1.0 + weight));
                }
                for ((input, weight), (_, fan)) in cores.iter_mut().zip(of_cores).zip(cores::SUMS) {
                    *input =
                        (weight * for_cores * share_at(minimum, fan.points())).map(|weight| 0.13 * log2(1.0 + weight));
                }
                (inputs, promise)
            },
        )
    }
}
