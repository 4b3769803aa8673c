//! Inputs for the hands that are any distance away: the weight of each family, with one discard in each lane.

use super::families::{self, Family};
use super::sums::Copies;
use super::weigh::Rate;
use crate::lanes::{Lanes, WIDTH, exp, log2};
use crate::{Flow, Scene};
use mahjong::cpu::widest;
use mahjong::score::MINIMUM;
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, Kind, KindSet};

/// The lane in which no tile is thrown. Those before it are the kinds that are held, in order.
pub(super) const WHOLE: usize = WIDTH - 1;
/// How many go-rounds each missing tile is given. Fewer would see only the nearest hands, and more only their number.
const SPAN: f32 = 1.6;
/// A family with less weight is as good as none.
const HOPELESS: f32 = 2e-5;
/// Every tile's weight is this many times too great, and no chance is less than the other. So no product is so small
/// that a processor would slow down over it.
const SCALE: f32 = 8.0;
const LEAST_CHANCE: f32 = 1.0 / 512.0;
/// The winning tile may come from anybody. That is the only claim that helps a pair, and it adds little to a pung's. So
/// these are the shares of the rivals' discards that count for each.
const FOR_PAIR: f32 = 0.1;
const FOR_PUNG: f32 = 0.8;
/// One more copy of a kind that is held may finish a chow that seems whole, and so be claimed too.
const FOR_COPY: f32 = 1.2;

/// The sums of the families that reach the minimum, the same by points and by their squares, and of those that are ever
/// further short of it.
const TOTALS: [&str; 6] = ["enough", "enough_by_points", "enough_by_squares", "two_short", "four_short", "eight_short"];
/// How many inputs there are: the weight of each family, those sums, and each family's share of the promise.
pub(super) const COUNT: usize = 2 * Family::ALL.len() + TOTALS.len();
/// What each of those sums counts for in a hand's promise.
const FOR_PROMISE: [f32; TOTALS.len()] = [1.0, 0.0, 0.0, 0.4, 0.1, 0.01];

/// The place of the plain sum to which a family of so many points belongs.
#[inline(always)]
fn total_of(minimum: u16, points: u16) -> Option<usize> {
    match minimum.saturating_sub(points) {
        0 => Some(0),
        1..=2 => Some(3),
        3..=4 => Some(4),
        5..=8 => Some(5),
        _ => None,
    }
}

/// The share of a family's hands that still count, if the minimum is above the usual one and its fans fall short of it.
#[inline(always)]
fn share_at(minimum: u16, points: u16) -> f32 {
    match minimum.saturating_sub(points.max(MINIMUM)) {
        0 => 1.0,
        short => exp(-0.8 * f32::from(short.min(24))),
    }
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    Family::ALL.iter().map(|family| family.name()).chain(TOTALS).chain(Family::ALL.iter().map(|_| "share"))
}

/// The numbers of one kind's [`Copies`], in their order.
#[inline(always)]
fn weights_of(&Flow { drawn, from_left, from_others, .. }: &Flow, held: usize, unseen: usize) -> [f32; 9] {
    // The chance of the last of the copies that so many need, if each that is unseen comes with this flow.
    let chance = |count: usize, flow: f32| {
        let ease = SPAN * flow * (unseen + held + 1).saturating_sub(count) as f32 / (count - held) as f32;
        (ease + LEAST_CHANCE) / (1.0 + ease)
    };
    let by_draws = |count: usize| chance(count, if held > 0 && count == held + 1 { FOR_COPY * drawn } else { drawn });
    let (mut weights, mut weight) = ([0.0; 9], 1.0);
    for (count, slot) in weights.iter_mut().enumerate().take((held + unseen).min(4) + 1) {
        weight *= if count > held { by_draws(count) } else { 1.0 };
        (*slot, weight) = (weight, weight * SCALE);
    }
    let thrown = from_left + from_others;
    for (count, claimed) in [(1, from_left), (2, FOR_PAIR * thrown), (3, FOR_PUNG * thrown)] {
        weights[5 + count] = if count > held { chance(count, drawn + claimed) / by_draws(count) } else { 1.0 };
    }
    weights
}

/// The far hands of each discard.
pub(super) struct Far {
    pub inputs: [Lanes; COUNT],
    /// One rough weight for all the ways to win.
    pub promise: Lanes,
    /// The weight of those that reach the minimum, and what they gain.
    pub rates: [Rate; WIDTH],
}

pub(super) fn weigh(scene: &Scene, hand: &Hand, unseen: Bag) -> Far {
    widest(
        #[inline(always)]
        || {
            let (mut copies, held) = ([Copies::default(); KINDS], hand.concealed());
            let of = |kind: Kind, thrown: usize| {
                weights_of(&scene.reading.flows[kind.index()], held.count(kind) - thrown, unseen.count(kind))
            };
            for kind in KindSet::PLAYING {
                for (lanes, weight) in copies[kind.index()].each().into_iter().zip(of(kind, 0)) {
                    *lanes = Lanes::all(weight);
                }
            }
            for (lane, kind) in held.kinds().into_iter().enumerate() {
                for (lanes, weight) in copies[kind.index()].each().into_iter().zip(of(kind, 1)) {
                    lanes.0[lane] = weight;
                }
            }
            let weights = families::weigh(&copies, hand, scene.own_winds);

            let (mut inputs, minimum) = ([Lanes::ZERO; COUNT], scene.goal.minimum);
            let (logs, shares) = inputs.split_at_mut(Family::ALL.len() + TOTALS.len());
            let (each, totals) = logs.split_at_mut(Family::ALL.len());
            for (input, family) in each.iter_mut().zip(Family::ALL) {
                let (weight, points) = (weights[*family], family.points());
                *input = weight * Lanes::all(share_at(minimum, points));
                if let Some(total) = total_of(minimum, points) {
                    totals[total] += weight;
                }
                if points >= minimum {
                    totals[1] += weight * Lanes::all(f32::from(points + 24) / 32.0);
                    totals[2] += weight * Lanes::all(f32::from((points + 16) * (points + 16)) / 576.0);
                }
            }
            let counted = totals.iter().zip(FOR_PROMISE);
            let promise = counted.fold(Lanes::ZERO, |sum, (total, share)| sum + *total * Lanes::all(share));
            let unit = (0..=hand.expects()).fold(1.0 / HOPELESS, |unit, _| unit / SCALE);
            let rates = std::array::from_fn(|lane| {
                let [chance, by_points] = [0, 1].map(|total| totals[total].0[lane] * unit * HOPELESS);
                // A point gains 1.6 on average, and small fans add three to those of a family.
                Rate { chance, pay: 1.6 * 32.0 * by_points - 9.6 * chance }
            });
            let per_promise = promise.map(|promise| 1.0 / (promise + 1.0 / unit));
            for ((share, weight), family) in shares.iter_mut().zip(each).zip(Family::ALL) {
                let counts = total_of(minimum, family.points()).map_or(0.0, |total| FOR_PROMISE[total]);
                *share = (*weight * per_promise * Lanes::all(counts)).map(|share| (2.0 * share.sqrt() - 0.15).max(0.0));
            }
            for input in logs {
                *input = input.map(|weight| 0.12 * log2(1.0 + weight * unit));
            }
            Far { inputs, promise, rates }
        },
    )
}
