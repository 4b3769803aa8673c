//! What the winning tile adds: the wait, and whether it spoils a concealed pung.

use super::Fan::*;
use super::count::{Finish, Sets};
use super::{By, Context, FanSet};
use crate::decompose::split::Split;
use crate::hand::holding::{Holding, key_of};
use crate::shanten::tables::Profile;
use crate::shanten::{Analysis, tables};
use crate::{Bag, Form, Group, Hand, Kind, KindSet};

/// The places that a winning tile can take in a split.
pub(super) struct Places {
    /// The first wait fan that one of them would earn.
    pub wait_fan: FanSet,
    /// Whether one of them would earn none.
    pub has_plain: bool,
    pub finish: Finish,
}

#[inline(always)]
pub(super) fn places(split: &Split, own: Sets, winning: KindSet, context: &Context) -> Places {
    let Sets { pungs, chows, .. } = own;
    let ending = |low: KindSet| KindSet::from_bits(low.bits() << 2);
    let (ones, sevens) = (const { KindSet::of_ranks("1") }, const { KindSet::of_ranks("7") });
    let edge = winning.meets(ending(chows & ones) | chows & sevens);
    let closed = winning.meets(KindSet::from_bits(chows.bits() << 1));
    let single = split.pair.is_some_and(|pair| winning.contains(pair)) & (split.form != Form::ThirteenOrphans);
    let open = winning.meets(ending(chows - ones) | (chows - sevens) | split.knitting);
    let is_taken = context.by.is_some_and(|by| by != By::SelfDraw);
    Places {
        wait_fan: EdgeWait.when(edge) | ClosedWait.when(closed & !edge) | SingleWait.when(single & !closed & !edge),
        has_plain: open | winning.meets(pungs),
        // Any other place keeps the pung concealed, which never scores less.
        finish: Finish {
            claimed_pung: (winning & pungs).when(is_taken & !(edge | closed | single | open)),
            fans: FanSet::EMPTY,
        },
    }
}

/// The fans that the hand and its winning tile earn in every split.
#[inline(always)]
pub(super) fn winning_tile_fans(hand: &Hand, winning: KindSet) -> FanSet {
    let tiles = hand.concealed().without(winning);
    let is_nine_gates = |suit: KindSet| {
        let ends = suit & const { KindSet::of_ranks("19") };
        tiles.kinds() == suit && ends.is_within(tiles.at_least(3))
    };
    let gates = (tiles.kinds().len() == 9) & (tiles.at_least(3).len() >= 2)
        && Group::SUITS.iter().any(|suit| is_nine_gates(suit.kinds()));
    NineGates.when(gates) | LastTile.when(winning.meets(hand.melded().at_least(3)))
}

/// Whether the 13 tiles waited on the winning kind alone. A wait counts even if it would need a fifth copy.
#[inline(always)]
pub(super) fn is_only_wait(hand: &Hand, winning: Kind, context: &Context) -> bool {
    if let Some(waits) = context.waits {
        return waits == KindSet::of(winning);
    }
    let (tiles, group) = (hand.concealed().without(KindSet::of(winning)), Group::of(winning));
    let could_be_pairs = hand.melds().is_empty() & (tiles.odd().len() == 1);
    let could_be_knitted =
        KindSet::KNITTINGS.iter().fold(false, |could, knitting| could | ((*knitting - tiles.kinds()).len() <= 1));
    if could_be_pairs | could_be_knitted | !tiles.at_least(4).is_empty() {
        return is_only_wait_in_any_form(hand, winning);
    }
    // Every other group is complete. So another wait is in this group, or else this group is sets and a pair as it
    // stands, and the pair of another group could become a pung.
    let size = tiles.count_of(group.kinds());
    let profile = Profile::of(group, hand.holding().keys[group] - key_of(KindSet::of(winning), group));
    let (sets, holds_the_pair) = ((size + 1) / 3, size % 3 == 1);
    (KindSet::from_ranks(group, profile.helpful_for(sets, holds_the_pair)) == KindSet::of(winning))
        & (holds_the_pair | (profile.class.distance(size / 3, true) > 0))
}

#[inline(never)]
pub(super) fn is_only_wait_in_any_form(hand: &Hand, winning: Kind) -> bool {
    let Ok(before) = hand.without(winning) else { return false };
    let (tiles, sets) = (before.concealed(), 4 - hand.melds().len());
    Analysis::of(&before).is_ok_and(|ready| ready.accepted() == KindSet::of(winning))
        && !tiles.at_least(4).into_iter().any(|kind| fifth_completes(tiles, KindSet::of(kind), sets))
}

/// Five copies must include a pung or the pair; what is left without it fits the tables.
#[cold]
fn fifth_completes(tiles: Bag, kind: KindSet, sets: usize) -> bool {
    let class = |tiles| tables::class_of(Holding::new(tiles).keys);
    class(tiles.without_pairs(kind)).distance(sets - 1, true) == 0
        || class(tiles.without(kind)).distance(sets, false) == 0
}
