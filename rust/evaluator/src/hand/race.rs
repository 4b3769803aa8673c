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

    /// For the 13 tiles that this discard leaves, which have these waits.
    #[inline(always)]
    pub fn describe(&self, thrown: Option<Kind>, waits: &[Wait], unseen: Bag, flows: &Flows, put: &mut impl Put) {
        let (mut now, mut steps) = (Rate::default(), ArrayVec::<[(f32, Rate); 2 * KINDS]>::new());
        for wait in waits {
            let (flow, copies) = (flows[wait.tile.index()], unseen.count(wait.tile) as f32);
            now = now.plus(copies * flow.drawn, Rate::won(wait.if_drawn));
            now = now.plus(copies * (flow.from_left + flow.from_others), Rate::won(wait.if_thrown));
        }
        let wins: KindSet = waits.iter().filter(|wait| wait.if_drawn > 0.0).map(|wait| wait.tile).collect();
        for of_tile in self.0.chunk_by(|a, b| a.first == b.first).filter(|paths| !wins.contains(paths[0].first)) {
            let drawn = flows[of_tile[0].first.index()].drawn * unseen.count(of_tile[0].first) as f32;
            let mut best = [(0.0, 0.0, Rate::default()); 2];
            for path in of_tile.iter().filter(|path| thrown.is_none_or(|tile| path.spare.contains(tile))) {
                for ((best, rate), flow) in best.iter_mut().zip(path.rates).zip([drawn, drawn * path.claimed]) {
                    if worth(rate, USUAL_HAZARD) > best.0 && flow > 0.0 {
                        *best = (worth(rate, USUAL_HAZARD), flow, rate);
                    }
                }
            }
            steps.extend(best.into_iter().filter(|best| best.0 > 0.0).map(|(_, flow, rate)| (flow, rate)));
        }

        for hazard in HAZARDS {
            let (mut all, mut taken, mut gain) = (now, 0.0, worth(now, hazard));
            // A tile is worth taking if it leads to more than waiting on does. Twice round settles which those are.
            for _ in 0..2 {
                (all, taken) = (now, 0.0);
                for (flow, rate) in steps.iter().filter(|(_, rate)| worth(*rate, hazard) > CLEARLY_MORE * gain) {
                    (all, taken) = (all.plus(flow / (rate.chance + hazard), *rate), taken + flow);
                }
                gain = all.pay / (hazard + now.chance + taken);
            }
            put("race", 0.45 * log2(1.0 + 2.0 * gain));
            put("race_plain", 2.5 * (gain / USUAL_GAIN).min(1.3));
            put("race_chance", 0.45 * log2(1.0 + 90.0 * all.chance / (hazard + now.chance + taken)));
            put("race_steps", 2.0 * taken.sqrt());
        }
    }
}
