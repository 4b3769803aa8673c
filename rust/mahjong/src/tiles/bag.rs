//! Tiles counted by kind.

use super::{Flag, KINDS, Kind, KindSet};
use crate::cpu::four;
use serde::ser::SerializeSeq;
use std::{array, fmt, iter};

/// Some tiles of one set, with no order: for each of 1 to 4 copies, the kinds held at least that often.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bag([KindSet; 4]);

/// More copies of a kind than a set has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("more than {} {}", if .0.is(Flag::Bonus) { "one" } else { "four of" }, .0)]
pub struct TooMany(pub Kind);

impl Bag {
    /// No tiles.
    pub const EMPTY: Bag = Bag([KindSet::EMPTY; 4]);
    /// All 144 tiles.
    pub const FULL: Bag = Bag([KindSet::ALL, KindSet::PLAYING, KindSet::PLAYING, KindSet::PLAYING]);

    /// The tiles listed.
    #[inline]
    pub fn from_tiles(tiles: impl IntoIterator<Item = Kind>) -> Result<Bag, TooMany> {
        tiles.into_iter().try_fold(Bag::EMPTY, Bag::checked_with)
    }

    /// The tiles counted, from the one of characters to the white dragon. `None` if a count is over four.
    #[inline]
    pub fn from_counts(counts: &[u8; KINDS]) -> Option<Bag> {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        // Multiplying by this moves the low bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (mut planes, mut all_bits) = ([0; 3], 0);
        for start in [0, 8, 16, 24, KINDS - 8] {
            let eight = u64::from_le_bytes(array::from_fn(|index| counts[start + index]));
            all_bits |= eight;
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane |= (eight >> bit & LOW_BITS).wrapping_mul(GATHER) >> 56 << (start + 1);
            }
        }
        let [ones, twos, fours] = planes.map(KindSet::from_bits);
        let valid = all_bits & !(7 * LOW_BITS) == 0 && !fours.meets(ones | twos);
        valid.then_some(Bag([ones | twos | fours, twos | fours, ones & twos | fours, fours]))
    }

    /// The kinds held at least once, twice, three and four times.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub(crate) const fn from_layers(layers: [KindSet; 4]) -> Bag {
        Bag(layers)
    }

    /// The same number of copies, up to four, of each of the kinds.
    #[inline]
    pub fn copies(kinds: KindSet, copies: usize) -> Bag {
        Bag(four(|layer| kinds.when(layer < copies)))
    }

    /// The kinds held at least this often, from 1 to 4.
    #[inline]
    pub const fn at_least(&self, copies: usize) -> KindSet {
        self.0[copies - 1]
    }

    /// The kinds held.
    #[inline]
    pub const fn kinds(&self) -> KindSet {
        self.0[0]
    }

    /// The kinds that these tiles could claim: for a pung, or for a chow too if the left seat throws them.
    #[inline(always)]
    pub fn claimable(&self, is_from_left: bool) -> KindSet {
        self.at_least(2) | self.kinds().chow_fillers().when(is_from_left)
    }

    /// The kinds held once or three times.
    #[inline]
    pub fn odd(&self) -> KindSet {
        self.0[0] ^ self.0[1] ^ self.0[2] ^ self.0[3]
    }

    /// How many copies of the kind there are.
    #[inline]
    pub fn count(&self, kind: Kind) -> usize {
        self.0.iter().map(|layer| usize::from(layer.contains(kind))).sum()
    }

    /// How many tiles there are of these kinds.
    #[inline]
    pub fn count_of(&self, kinds: KindSet) -> usize {
        (self.odd() & kinds).len() + 2 * ((self.0[1] & kinds).len() + (self.0[3] & kinds).len())
    }

    /// How many tiles there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.count_of(KindSet::ALL)
    }

    /// Whether there is no tile.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0[0].is_empty()
    }

    /// The tiles in table order, with repeats.
    #[inline]
    pub fn tiles(mut self) -> impl Iterator<Item = Kind> {
        iter::from_fn(move || {
            let kind = self.kinds().first()?;
            self = self.without(KindSet::of(kind));
            Some(kind)
        })
    }

    /// With one more tile, if the set has it.
    #[inline]
    pub fn checked_with(self, kind: Kind) -> Result<Bag, TooMany> {
        let last_copy = self.0[if kind.is(Flag::Bonus) { 0 } else { 3 }];
        if last_copy.contains(kind) { Err(TooMany(kind)) } else { Ok(self.with(KindSet::of(kind))) }
    }

    /// With one more of each of the kinds, stopping at four.
    #[inline]
    pub fn with(self, kinds: KindSet) -> Bag {
        let [one, two, three, four] = self.0;
        Bag([one | kinds, two | one & kinds, three | two & kinds, four | three & kinds])
    }

    /// With one fewer of each of the kinds, stopping at none.
    #[inline]
    pub fn without(self, kinds: KindSet) -> Bag {
        let [one, two, three, four] = self.0;
        Bag([(one - kinds) | two, (two - kinds) | three, (three - kinds) | four, four - kinds])
    }

    /// With two fewer of each of the kinds, stopping at none.
    #[inline]
    pub fn without_pairs(self, kinds: KindSet) -> Bag {
        let [one, two, three, four] = self.0;
        Bag([(one - kinds) | three, (two - kinds) | four, three - kinds, four - kinds])
    }

    /// The tiles of both, stopping at four of a kind.
    #[inline]
    pub fn plus(self, other: Bag) -> Bag {
        other.0.into_iter().fold(self, Bag::with)
    }

    /// The tiles of both, if one set has them.
    #[inline]
    pub fn checked_plus(self, other: Bag) -> Result<Bag, TooMany> {
        other.minus(self.rest()).kinds().first().map_or(Ok(self.plus(other)), |kind| Err(TooMany(kind)))
    }

    /// The tiles of both, where they have no kind in common.
    #[inline]
    pub(crate) fn beside(self, other: Bag) -> Bag {
        Bag(four(|layer| self.0[layer] | other.0[layer]))
    }

    /// In how many ways these tiles, told apart, can be chosen to match the others.
    #[inline]
    pub(crate) fn ways_to_supply(&self, needs: Bag) -> u64 {
        const CHOOSE: [[u64; 5]; 5] =
            [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];
        needs.kinds().into_iter().map(|kind| CHOOSE[self.count(kind)][needs.count(kind)]).product()
    }

    /// The count of each playing kind, at that kind's number.
    #[inline]
    pub fn counts(&self) -> Vec<usize> {
        iter::once(0).chain(KindSet::PLAYING.into_iter().map(|kind| self.count(kind))).collect()
    }

    /// The tiles that the other bag does not match.
    #[inline]
    pub fn minus(self, other: Bag) -> Bag {
        other.0.into_iter().fold(self, Bag::without)
    }

    /// The tiles of a set that are not in the bag.
    #[inline]
    pub fn rest(self) -> Bag {
        let [one, two, three, four] = self.0;
        let playing = KindSet::PLAYING;
        Bag([(playing - four) | (Flag::Bonus.kinds() - one), playing - three, playing - two, playing - one])
    }

    /// The tiles of these kinds alone.
    #[inline]
    pub fn only(self, kinds: KindSet) -> Bag {
        Bag(four(|layer| self.0[layer] & kinds))
    }
}

impl From<KindSet> for Bag {
    #[inline]
    fn from(kinds: KindSet) -> Bag {
        Bag::copies(kinds, 1)
    }
}

impl fmt::Debug for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.tiles()).finish()
    }
}

typescript!(Bag, "Array<Tile>");

impl serde::Serialize for Bag {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tiles = serializer.serialize_seq(Some(self.len()))?;
        self.tiles().try_for_each(|tile| tiles.serialize_element(&tile))?;
        tiles.end()
    }
}

impl<'de> serde::Deserialize<'de> for Bag {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Bag, D::Error> {
        Bag::from_tiles(Vec::<Kind>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_bag_does_arithmetic_on_counts(a in prop::array::uniform(0..=4_u8), b in prop::array::uniform(0..=4_u8)) {
            let (ours, theirs) = (Bag::from_counts(&a).unwrap(), Bag::from_counts(&b).unwrap());
            for (kind, (a, b)) in KindSet::PLAYING.into_iter().zip(a.map(usize::from).into_iter().zip(b.map(usize::from))) {
                assert_eq!(ours.count(kind), a);
                assert_eq!(ours.plus(theirs).count(kind), (a + b).min(4));
                assert_eq!(ours.minus(theirs).count(kind), a.saturating_sub(b));
                assert_eq!(ours.rest().count(kind), 4 - a);
                assert_eq!(ours.checked_plus(theirs.only(KindSet::of(kind))).is_ok(), a + b <= 4);
            }
            assert_eq!(ours.len(), ours.tiles().count());
        }
    }

    #[test]
    fn tiles_round_trip_through_a_binary_format() {
        let value = (Bag::FULL, KindSet::ORPHANS, Kind::new(42).unwrap(), crate::Wind::North, crate::Seat::ALL[2]);
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&value).unwrap()), Ok(value));
    }

    #[test]
    fn no_count_is_over_four() {
        for (place, count) in (0..KINDS).flat_map(|place| (5..=255).map(move |count| (place, count))) {
            assert_eq!(Bag::from_counts(&array::from_fn(|index| if index == place { count } else { 0 })), None);
        }
    }
}
