//! The table of what each discard leaves.

use super::forms::{Rivals, Shape};
use super::tables::{Profile, Profiles};
use crate::{Bag, Group, Kind, KindSet};
use serde::Serialize;
use tinyvec::ArrayVec;

/// What a hand of 14 is left with after one discard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Discard {
    /// The kind thrown.
    pub tile: Kind,
    /// The shanten of the 13 tiles left.
    pub shanten: i8,
    /// The kinds whose draw lowers that.
    pub ukeire: KindSet,
    /// How many such tiles are unseen.
    pub left: u8,
}

/// One row for each kind held, best first.
pub type Discards = ArrayVec<[Discard; 14]>;

/// The row of one discard. It is exact if the rivals have every form that is as near as the row says.
#[inline(always)]
fn row(shape: &Shape, profiles: Profiles, rivals: Rivals, tile: Kind, all_four_held: KindSet, unseen: Bag) -> Discard {
    let (mut after, mut profiles, group) = (*shape, profiles, Group::of(tile));
    after.holding.remove(tile);
    profiles.0[group] = Profile::of(group, after.holding.keys[group]);
    let nearest = after.nearest(profiles, rivals);
    let ukeire = nearest.helpful - (all_four_held - KindSet::of(tile));
    Discard { tile, shanten: nearest.lack as i8 - 1, ukeire, left: unseen.count_of(ukeire) as u8 }
}

/// The first row of the [`table`].
#[inline(always)]
pub(super) fn best(shape: &Shape, all_four_held: KindSet, unseen: Bag) -> Discard {
    let profiles = Profiles::of(shape.holding.keys);
    // Unless the hand is complete, some discard costs it nothing.
    let rivals = shape.rivals_within(shape.lack().max(1));
    let mut best = Discard { shanten: i8::MAX, ..Discard::default() };
    for tile in shape.holding.bag.kinds() {
        let row = row(shape, profiles, rivals, tile, all_four_held, unseen);
        if (row.shanten, best.left) < (best.shanten, row.left) {
            best = row;
        }
    }
    best
}

#[inline(always)]
pub(super) fn table(shape: &Shape, all_four_held: KindSet, unseen: Bag) -> Discards {
    let profiles = Profiles::of(shape.holding.keys);
    // A discard never brings a form nearer, and costs the best form one tile at most.
    let rivals = shape.rivals_within(shape.lack() + 1);
    let mut rows = Discards::default();
    let mut merits = [i16::MAX; 16];
    for (index, tile) in shape.holding.bag.kinds().into_iter().enumerate() {
        let row = row(shape, profiles, rivals, tile, all_four_held, unseen);
        merits[index & 15] = i16::from(row.shanten & 15) << 11 | i16::from(127 - row.left.min(127)) << 4 | index as i16;
        rows.push(row);
    }
    // Counting the better rows sorts with no branch to mispredict.
    let mut sorted = rows;
    for (row, merit) in rows.iter().zip(merits) {
        sorted[merits.iter().map(|other| u16::from(*other < merit)).sum::<u16>() as usize] = *row;
    }
    sorted
}
