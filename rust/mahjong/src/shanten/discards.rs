//! The table of what each discard leaves.

use super::forms::{Nearest, Rivals, Shape};
use super::tables::{Profile, Profiles, Rest};
use crate::hand::holding::key_of;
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

/// The rows in table order. A row is exact if the rivals have every form that is as near as it says.
#[inline(always)]
fn rows(shape: &Shape, rivals: Rivals, all_four_held: KindSet, unseen: Bag) -> Discards {
    let (holding, tiles) = (shape.holding, shape.holding.bag.kinds());
    // These lookups miss the cache. In a loop of their own, the processor waits for all of them at once.
    let mut changed = [Profile::default(); 14];
    for (profile, tile) in changed.iter_mut().zip(tiles) {
        let group = Group::of(tile);
        *profile = Profile::of(group, holding.keys[group] - key_of(KindSet::of(tile), group));
    }

    let (rests, mut rows) = (Profiles::of(holding.keys).rests(), Discards::default());
    for (profile, tile) in changed.iter().zip(tiles) {
        let rest: &Rest = &rests[Group::of(tile)];
        let mut nearest = Nearest { lack: rest.lack(profile, shape.sets), helpful: rest.helpful(profile, shape.sets) };
        if rivals.is_any() {
            let mut after = *holding;
            after.remove(tile);
            nearest = Shape { holding: &after, ..*shape }.nearest(nearest, rivals);
        }
        let ukeire = nearest.helpful - (all_four_held - KindSet::of(tile));
        rows.push(Discard { tile, shanten: nearest.lack as i8 - 1, ukeire, left: unseen.count_of(ukeire) as u8 });
    }
    rows
}

/// The first row of the [`table`].
#[inline(always)]
pub(super) fn best(shape: &Shape, all_four_held: KindSet, unseen: Bag) -> Discard {
    // Unless the hand is complete, some discard costs it nothing.
    let rows = rows(shape, shape.rivals_within(shape.lack().max(1)), all_four_held, unseen);
    rows.iter().copied().min_by_key(Discard::demerit).unwrap_or_default()
}

#[inline(always)]
pub(super) fn table(shape: &Shape, all_four_held: KindSet, unseen: Bag) -> Discards {
    // A discard never brings a form nearer, and costs the best form one tile at most.
    let rows = rows(shape, shape.rivals_within(shape.lack() + 1), all_four_held, unseen);
    let mut demerits = [i16::MAX; 16];
    for (index, (demerit, row)) in demerits.iter_mut().zip(&rows).enumerate() {
        *demerit = row.demerit() << 4 | index as i16;
    }
    // Counting the better rows sorts with no branch to mispredict.
    let mut sorted = rows;
    for (row, demerit) in rows.iter().zip(demerits) {
        sorted[demerits.iter().map(|other| u16::from(*other < demerit)).sum::<u16>() as usize] = *row;
    }
    sorted
}

impl Discard {
    /// A number of 11 bits that is lower for a lower shanten, and then for more tiles left.
    #[inline(always)]
    fn demerit(&self) -> i16 {
        i16::from(self.shanten & 15) << 7 | i16::from(127 - self.left.min(127))
    }
}
