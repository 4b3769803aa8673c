//! Finds every way to read a complete hand, with no heap.

use crate::{Bag, Form, Group, Hand, Kind, KindSet, Meld};
use tinyvec::ArrayVec;

/// Three tiles in a row, or three alike. A kong is a pung here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Set {
    /// The lowest tile.
    pub tile: Kind,
    pub is_pung: bool,
}

impl Set {
    #[inline(always)]
    pub const fn kinds(self) -> KindSet {
        KindSet::from_bits(if self.is_pung { 1 } else { 0b111 } << self.tile.id())
    }

    #[inline(always)]
    pub fn tiles(self) -> Bag {
        Bag::copies(self.kinds(), if self.is_pung { 3 } else { 1 })
    }
}

impl From<Meld> for Set {
    #[inline(always)]
    fn from(meld: Meld) -> Set {
        Set { tile: meld.tile(), is_pung: meld.is_pung() }
    }
}

/// One reading of the concealed tiles of a complete hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Split {
    pub form: Form,
    pub pair: Option<Kind>,
    /// The chows and pungs among the concealed tiles.
    pub sets: ArrayVec<[Set; 4]>,
    /// The nine tiles of a knitted straight, if it is that form.
    pub knitting: KindSet,
}

/// No hand has more than four splits into sets, and one as seven pairs.
pub(crate) type Splits = ArrayVec<[Split; 5]>;

/// The sets that use up the tiles, taking a pung wherever the lowest tile allows one.
#[inline(always)]
fn sets_of(mut tiles: Bag) -> Option<ArrayVec<[Set; 4]>> {
    let mut sets = ArrayVec::new();
    while let Some(tile) = tiles.kinds().first() {
        let set = Set { tile, is_pung: tiles.at_least(3).contains(tile) };
        if !(set.kinds().is_within(tiles.kinds()) & (set.is_pung | KindSet::CHOW_STARTS.contains(tile))) {
            return None;
        }
        tiles = tiles.without(set.kinds()).without_pairs(set.kinds().when(set.is_pung));
        sets.push(set);
    }
    Some(sets)
}

/// The kinds that could be the pair. Each set has three tiles of one group, whose numbers sum to a multiple
/// of three, so the remainders show the pair's group, and its number modulo three.
#[inline(always)]
fn pair_candidates(tiles: Bag) -> KindSet {
    const THIRDS: [KindSet; 3] = {
        let multiples: u64 = 0x9249_2492_4924_9249;
        [KindSet::from_bits(multiples), KindSet::from_bits(multiples << 1), KindSet::from_bits(multiples << 2)]
    };
    let remainder = (tiles.count_of(THIRDS[1]) + 2 * tiles.count_of(THIRDS[2])) % 3;
    let mut group = KindSet::HONOURS;
    for suit in Group::SUITS.map(Group::kinds) {
        group = if tiles.count_of(suit) % 3 == 2 { suit } else { group };
    }
    tiles.at_least(2) & THIRDS[2 * remainder % 3] & group
}

#[inline(always)]
fn add_with_sets(form: Form, tiles: Bag, knitting: KindSet, splits: &mut Splits) {
    for pair in pair_candidates(tiles) {
        let rest = tiles.without_pairs(KindSet::of(pair));
        let Some(sets) = sets_of(rest) else { continue };
        let split = Split { form, pair: Some(pair), sets, knitting };
        splits.push(split);
        // The only other reading: three pungs in a row are also three identical chows.
        let pungs = rest.at_least(3).bits();
        for tile in KindSet::from_bits(pungs & pungs >> 1 & pungs >> 2) & KindSet::CHOW_STARTS {
            let chow = Set { tile, is_pung: false };
            let in_run = |set: &Set| set.is_pung && chow.kinds().contains(set.tile);
            if sets.iter().copied().filter(in_run).count() == 3 {
                splits.push(Split {
                    sets: sets.into_iter().map(|set| if in_run(&set) { chow } else { set }).collect(),
                    ..split
                });
            }
        }
    }
}

/// Each split of a hand, once. A hand that is not complete has none.
#[inline(always)]
pub(crate) fn splits_of(hand: &Hand) -> Splits {
    let mut splits = Splits::default();
    if hand.total() != Hand::FULL + 1 {
        return splits;
    }
    let (tiles, kinds) = (hand.concealed(), hand.concealed().kinds());
    add_with_sets(Form::Standard, tiles, KindSet::EMPTY, &mut splits);
    let meldless = hand.melds().is_empty();
    if meldless & tiles.odd().is_empty() {
        splits.push(Split { form: Form::SevenPairs, ..Split::default() });
    }
    if meldless & (kinds == KindSet::ORPHANS) {
        splits.push(Split { form: Form::ThirteenOrphans, pair: tiles.at_least(2).first(), ..Split::default() });
    }
    if meldless & tiles.at_least(2).is_empty()
        && KindSet::KNITTINGS.iter().any(|knit| kinds.is_within(*knit | KindSet::HONOURS))
    {
        splits.push(Split { form: Form::HonoursKnitted, ..Split::default() });
    }
    if let Some(knitting) = knitting_in(kinds) {
        add_with_sets(Form::KnittedStraight, tiles.without(knitting), knitting, &mut splits);
    }
    splits
}

/// The knitting of which all nine kinds are here. Fourteen tiles cannot hold two.
#[inline(always)]
pub(crate) fn knitting_in(kinds: KindSet) -> Option<KindSet> {
    let starts =
        KindSet::from_bits(kinds.bits() & kinds.bits() >> 3 & kinds.bits() >> 6) & const { KindSet::of_ranks("123") };
    (starts.len() >= 3).then(|| KindSet::KNITTINGS.into_iter().find(|knitting| knitting.is_within(kinds)))?
}
