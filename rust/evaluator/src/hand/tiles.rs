//! Inputs that are plain counts of the tiles kept. They are the same if suits are swapped or ranks mirrored.

use crate::Scene;
use crate::net::{Put, flag};
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Bag, Group, KindSet};

const RANKS: [KindSet; 5] = [
    KindSet::of_ranks("19"),
    KindSet::of_ranks("28"),
    KindSet::of_ranks("37"),
    KindSet::of_ranks("46"),
    KindSet::of_ranks("5"),
];

#[inline(always)]
pub(super) fn describe(kept: Bag, unseen: Bag, scene: &Scene, put: &mut impl Put) {
    let (kinds, pairs) = (kept.kinds(), kept.at_least(2));
    let touching = kinds & kinds.beside(1);
    let alone = kinds - pairs - touching - kinds.beside(2);
    let halved = |own: KindSet, among: KindSet| (own & among).len() as f32 / 2.0;
    for ranks in RANKS {
        put("kinds", halved(kinds, ranks));
        put("pairs", halved(pairs, ranks));
        put("touching", halved(touching, ranks));
        put("alone", halved(alone, ranks));
    }
    put("triplets", halved(kept.at_least(3), Flag::Suit.kinds()));
    put("fours", 2.0 * halved(kept.at_least(4), KindSet::PLAYING));
    put("live_triplets", halved(kept.at_least(3) & unseen.kinds(), KindSet::PLAYING));

    let valued = Flag::Dragon.kinds() | scene.own_winds;
    for honours in [valued, KindSet::HONOURS - valued] {
        put("honours_alone", halved(alone, honours));
        put("honour_pairs", halved(pairs, honours));
        put("honour_triplets", halved(kept.at_least(3), honours));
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
    let (reading, [mut first, mut second, mut all, mut safe]) = (&scene.reading, [0.0_f32; 4]);
    let usual = reading.later_threat() + 1e-3;
    // Each is summed over the kinds by how spare they are, and by how free, which only the sparest are.
    let [mut burden, mut danger, mut pairs] = [[0.0_f32; 2]; 3];
    let [mut pairs_burden, mut pairs_danger] = [0.0; 2];
    for kind in kept.kinds() {
        let (spare, flow) = (spare[kind.index()], &reading.flows[kind.index()]);
        let (free, is_pair) = (spare * spare * spare * spare, flag(kept.at_least(2).contains(kind)));
        let add = |sums: [f32; 2], own: f32| [sums[0] + spare * own, sums[1] + free * own];
        (all, pairs) = (all + spare, add(pairs, is_pair));
        (burden, danger) = (add(burden, flow.later), add(danger, flow.danger));
        (first, second) = (first.max(spare), second.max(first.min(spare)));
        safe += free * (1.0 - 1.5 * flow.later / usual).max(0.0);
        pairs_burden += is_pair * spare * flow.later;
        pairs_danger += is_pair * free * flow.danger;
    }
    put("most_spare", first * first);
    put("next_most_spare", second * second);
    put("spare", all / 4.0);
    put("spare_burden", (6.0 * burden[0]).min(3.0));
    put("next_burden", (12.0 * burden[1]).min(3.0));
    put("spare_and_safe", safe.min(2.0) * 5.0 * usual.sqrt());
    put("spare_danger", (6.0 * danger[0]).min(3.0));
    put("next_danger", (12.0 * danger[1]).min(3.0));
    put("spare_pairs", pairs[0]);
    put("free_pairs", 2.0 * pairs[1]);
    put("spare_pairs_burden", (20.0 * pairs_burden).min(3.0));
    put("free_pairs_danger", (40.0 * pairs_danger).min(3.0));
}
