//! The table of what each discard leaves.

use super::forms::Shape;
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

#[inline(always)]
pub(super) fn table(shape: &Shape, all_four_held: KindSet, unseen: Bag) -> Discards {
    let profiles = Profiles::of(shape.holding.keys);
    // A discard never brings a form nearer, and costs the best form one tile at most.
    let rivals = shape.rivals_within(shape.lack() + 1);
    let mut rows = Discards::default();
    let mut merits = [i16::MAX; 16];
    for (index, tile) in shape.holding.bag.kinds().into_iter().enumerate() {
        let (mut after, mut profiles, group) = (*shape, profiles, Group::of(tile));
        after.holding.remove(tile);
        profiles.0[group] = Profile::of(group, after.holding.keys[group]);
        let nearest = after.nearest(profiles, rivals);
        let ukeire = nearest.helpful - (all_four_held - KindSet::of(tile));
        let left = unseen.count_of(ukeire) as u8;
        merits[index & 15] = i16::from(nearest.lack & 15) << 11 | i16::from(127 - left.min(127)) << 4 | index as i16;
        rows.push(Discard { tile, shanten: nearest.lack as i8 - 1, ukeire, left });
    }
    // Counting the better rows sorts with no branch to mispredict.
    let mut sorted = rows;
    for (row, merit) in rows.iter().zip(merits) {
        sorted[merits.iter().map(|other| u16::from(*other < merit)).sum::<u16>() as usize] = *row;
    }
    sorted
}
