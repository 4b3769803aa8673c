//! Inputs that are plain counts of the tiles kept. They are the same if suits are swapped or ranks mirrored.

use crate::Scene;
use crate::net::Put;
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Bag, Group, Kind, KindSet};

const RANKS: [KindSet; 5] = [
    KindSet::of_ranks("19"),
    KindSet::of_ranks("28"),
    KindSet::of_ranks("37"),
    KindSet::of_ranks("46"),
    KindSet::of_ranks("5"),
];
/// The kinds that have another of their suit one rank above them, and two.
const BELOW: [KindSet; 2] = [KindSet::of_ranks("12345678"), KindSet::of_ranks("1234567")];

/// The bits of the kinds that are so many ranks from one of these.
#[inline(always)]
fn beside(kinds: KindSet, ranks: usize) -> u64 {
    (kinds & BELOW[ranks - 1]).bits() << ranks | kinds.bits() >> ranks & BELOW[ranks - 1].bits()
}

#[inline(always)]
pub(super) fn describe(kept: Bag, unseen: Bag, scene: &Scene, put: &mut impl Put) {
    let (kinds, pairs) = (kept.kinds(), kept.at_least(2));
    let touching = kinds.bits() & beside(kinds, 1);
    let alone = (kinds - pairs).bits() & !touching & !beside(kinds, 2);
    let halved = |bits: u64, among: KindSet| (bits & among.bits()).count_ones() as f32 / 2.0;
    for ranks in RANKS {
        put("kinds", halved(kinds.bits(), ranks));
        put("pairs", halved(pairs.bits(), ranks));
        put("touching", halved(touching, ranks));
        put("alone", halved(alone, ranks));
    }
    put("triplets", halved(kept.at_least(3).bits(), Flag::Suit.kinds()));
    put("fours", 2.0 * halved(kept.at_least(4).bits(), KindSet::PLAYING));
    put("live_triplets", halved((kept.at_least(3) & unseen.kinds()).bits(), KindSet::PLAYING));

    let valued = Flag::Dragon.kinds() | scene.own_winds;
    for honours in [valued, KindSet::HONOURS - valued] {
        put("honours_alone", halved(alone, honours));
        put("honour_pairs", halved(pairs.bits(), honours));
        put("honour_triplets", halved(kept.at_least(3).bits(), honours));
        put("honours_to_come", unseen.count_of((kinds - pairs) & honours) as f32 / 4.0);
    }
    let count = |suit: usize| kept.count_of(Group::SUITS[suit].kinds());
    put("longest_suit", count(0).max(count(1)).max(count(2)) as f32 / 5.0);
    put("shortest_suit", count(0).min(count(1)).min(count(2)) as f32 / 3.0);

    let (usual, [mut least, mut sum, mut safe]) = (scene.reading.later_threat() + 1e-3, [2.0, 0.0, 0.0]);
    for kind in kinds {
        let (danger, copies) = (scene.reading.flows[kind.index()].later / usual, kept.count(kind) as f32);
        (least, sum, safe) = (danger.min(least), sum + copies * danger, safe + copies * (1.0 - 2.0 * danger).max(0.0));
    }
    let stakes = (3.0 * scene.reading.stakes()).sqrt().min(3.0);
    put("least_danger", least * stakes);
    put("mean_danger", (sum / 13.0).min(2.0) * stakes);
    put("safe_tiles", safe.sqrt() / 2.0 * stakes);
}

/// Describes the tiles that are likely to be thrown next. `spare` is by kind: the share of the hand's promise that does
/// not need one copy.
#[inline(always)]
pub(super) fn describe_spare(kept: Bag, spare: &[f32; KINDS], scene: &Scene, put: &mut impl Put) {
    let (reading, [mut first, mut second, mut sum, mut burden, mut next, mut safe]) = (&scene.reading, [0.0_f32; 6]);
    let usual = reading.later_threat() + 1e-3;
    for at in kept.kinds().into_iter().map(Kind::index) {
        let (spare, flow) = (spare[at], &reading.flows[at]);
        let free = spare * spare * spare * spare;
        (first, second, sum) = (first.max(spare), second.max(first.min(spare)), sum + spare);
        (burden, next) = (burden + spare * flow.later, next + free * flow.later);
        safe += free * (1.0 - 1.5 * flow.later / usual).max(0.0);
    }
    put("most_spare", first * first);
    put("next_most_spare", second * second);
    put("spare", sum / 4.0);
    put("spare_burden", (6.0 * burden).min(3.0));
    put("next_burden", (12.0 * next).min(3.0));
    put("spare_and_safe", safe.min(2.0) * 5.0 * usual.sqrt());
}
