//! The ready hands that are one tile away, and what it is worth to wait for the best of them.
//!
//! In each go-round somebody else wins with a fixed chance, the *hazard*, or a tile comes that is worth taking. So a
//! hand is worth the mean of what those tiles lead to, each by its flow, with the hazard in the divisor.

use super::ready::Wait;
use super::weigh::Rate;
use crate::lanes::log2;
use crate::net::Put;
use crate::{Flows, USUAL_GAIN};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Kind, KindSet};
use std::cmp::Reverse;
use tinyvec::ArrayVec;

/// The race is run at these hazards, among the ready hands that are best at the usual one.
const HAZARDS: [f32; 2] = [0.1, 0.35];
const USUAL_HAZARD: f32 = 0.2;
/// What dealing in costs, beyond what the seat would have paid in any case.
const USUAL_COST: f32 = 12.0;
/// A tile may lead back to the same waits, and rounding must not decide whether that is a step.
const CLEARLY_MORE: f32 = 1.001;

/// One tile that is taken, and one that then wins.
#[derive(Clone, Copy)]
pub(super) struct Path {
    /// The kinds that are thrown on the way.
    pub spare: KindSet,
    pub first: Kind,
    pub last: Kind,
    /// How much likelier the first tile is to be claimed than drawn.
    pub claimed: f32,
    /// The wins of one go-round after it is drawn, and after it is claimed.
    pub rates: [Rate; 2],
}

/// A tile that would make 13 others ready, or ready for something else.
#[derive(Clone, Copy)]
pub struct Step {
    /// Its kind.
    pub tile: Kind,
    /// The best wins of one go-round after it is drawn, and after it is claimed.
    pub rates: [Rate; 2],
    /// How likely each of those is beside a draw.
    odds: [f32; 2],
    /// What is thrown after each.
    spare: [KindSet; 2],
}

/// The paths that go through each ready hand, as one. They are in order of their first tiles.
#[derive(Default)]
pub(super) struct Race(Vec<Path>);

fn worth(rate: Rate, hazard: f32) -> f32 {
    rate.pay / (rate.chance + hazard)
}

impl Race {
    pub fn of(mut paths: Vec<Path>) -> Race {
        // A hand that splits in two ways counts once, for the more that it pays.
        paths.sort_by_key(|path| (path.first, path.spare, path.last, Reverse(path.rates[0].pay.to_bits())));
        paths.dedup_by_key(|path| (path.first, path.spare, path.last));
        paths.dedup_by(|path, kept| {
            let is_same = (path.first, path.spare) == (kept.first, kept.spare);
            if is_same {
                kept.claimed = kept.claimed.max(path.claimed);
                kept.rates = [0, 1].map(|way| kept.rates[way].plus(1.0, path.rates[way]));
            }
            is_same
        });
        Race(paths)
    }

    /// Of the 13 tiles that this discard leaves, which have these waits. A tile that wins is no step.
    #[inline(always)]
    pub fn steps(&self, thrown: Option<Kind>, waits: &[Wait]) -> impl Iterator<Item = Step> {
        let wins: KindSet = waits.iter().filter(|wait| wait.if_drawn > 0.0).map(|wait| wait.tile).collect();
        let of_tiles = self.0.chunk_by(|a, b| a.first == b.first).filter(move |paths| !wins.contains(paths[0].first));
        of_tiles.map(move |paths| {
            let mut step =
                Step { tile: paths[0].first, rates: Default::default(), odds: [0.0; 2], spare: [KindSet::EMPTY; 2] };
            for path in paths.iter().filter(|path| thrown.is_none_or(|tile| path.spare.contains(tile))) {
                for (way, (rate, odds)) in path.rates.into_iter().zip([1.0, path.claimed]).enumerate() {
                    if worth(rate, USUAL_HAZARD) > worth(step.rates[way], USUAL_HAZARD) && odds > 0.0 {
                        (step.rates[way], step.odds[way]) = (rate, odds);
                        let rest = path.spare - KindSet::from_iter(thrown);
                        step.spare[way] = if rest.is_empty() { path.spare } else { rest };
                    }
                }
            }
            step
        })
    }

    /// For the same 13 tiles, whose waits have this rate.
    #[inline(always)]
    pub fn describe(steps: impl Iterator<Item = Step>, now: Rate, unseen: Bag, flows: &Flows, put: &mut impl Put) {
        let mut ways = ArrayVec::<[(f32, Rate, f32); 2 * KINDS]>::new();
        for Step { tile, rates, odds, spare } in steps {
            let drawn = flows[tile.index()].drawn * unseen.count(tile) as f32;
            for way in (0..2).filter(|way| drawn * odds[*way] > 0.0) {
                let danger = spare[way].first().map_or(0.0, |tile| flows[tile.index()].later);
                ways.push((drawn * odds[way], rates[way], danger));
            }
        }

        for hazard in HAZARDS {
            let (mut all, mut taken, mut gain) = (now, 0.0, worth(now, hazard));
            // A tile is worth taking if it leads to more than waiting on does. Twice round settles which those are.
            for _ in 0..2 {
                (all, taken) = (now, 0.0);
                for (flow, rate, _) in ways.iter().filter(|(_, rate, _)| worth(*rate, hazard) > CLEARLY_MORE * gain) {
                    (all, taken) = (all.plus(flow / (rate.chance + hazard), *rate), taken + flow);
                }
                gain = all.pay / (hazard + now.chance + taken);
            }
            put("race", 0.45 * log2(1.0 + 2.0 * gain));
            put("race_plain", 2.5 * (gain / USUAL_GAIN).min(1.3));
            put("race_chance", 0.45 * log2(1.0 + 90.0 * all.chance / (hazard + now.chance + taken)));
            put("race_steps", 2.0 * taken.sqrt());
            // A step that must throw a dangerous tile is worth less, and at worst it is not taken.
            let lost = |(flow, rate, danger): &(f32, Rate, f32)| {
                let after = worth(*rate, hazard);
                flow * (danger * (after + USUAL_COST)).min(after - gain).max(0.0)
            };
            put("race_burden", (ways.iter().map(lost).sum::<f32>() / (hazard + now.chance + taken)).min(3.0));
        }
    }
}
