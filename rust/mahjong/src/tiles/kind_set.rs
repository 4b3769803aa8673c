//! A set of kinds in one machine word.

use super::{Flag, Group, Kind, Suit};
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub};

/// A set of kinds: bit `n` stands for kind `n`. It iterates in table order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindSet(u64);

impl KindSet {
    /// No kind.
    pub const EMPTY: KindSet = KindSet(0);
    /// The 34 kinds that a hand is built from.
    pub const PLAYING: KindSet = Flag::Suit.kinds().union(Self::HONOURS);
    /// All 42 kinds.
    pub const ALL: KindSet = Self::PLAYING.union(Flag::Bonus.kinds());
    /// The winds and dragons.
    pub const HONOURS: KindSet = Flag::Honour.kinds();
    /// The terminals and honours.
    pub const ORPHANS: KindSet = Flag::Terminal.kinds().union(Self::HONOURS);
    /// The kinds that can be the lowest of a chow.
    pub const CHOW_STARTS: KindSet = Self::of_ranks("1234567");
    /// The six ways to give 147, 258 and 369 to the three suits.
    pub const KNITTINGS: [KindSet; 6] = {
        const fn knit(characters: &str, dots: &str, bamboo: &str) -> KindSet {
            let two = KindSet::in_suit(Suit::Characters, characters).union(KindSet::in_suit(Suit::Dots, dots));
            two.union(KindSet::in_suit(Suit::Bamboo, bamboo))
        }
        let (a, b, c) = ("147", "258", "369");
        [knit(a, b, c), knit(a, c, b), knit(b, a, c), knit(b, c, a), knit(c, a, b), knit(c, b, a)]
    };

    #[inline]
    pub(crate) const fn from_bits(bits: u64) -> KindSet {
        KindSet(bits)
    }

    /// A bit for each kind, at its [`Kind::id`].
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Just this kind.
    #[inline]
    pub const fn of(kind: Kind) -> KindSet {
        KindSet(1 << kind.id())
    }

    /// The ranks written as digits, in one suit.
    pub(crate) const fn in_suit(suit: Suit, digits: &str) -> KindSet {
        let (mut ranks, mut index) = (0, 0);
        while index < digits.len() {
            ranks |= 1 << (digits.as_bytes()[index] - b'1');
            index += 1;
        }
        KindSet(ranks << suit.kinds().lowest().id())
    }

    /// The first, middle and last tiles of the chows that start with these kinds.
    #[inline]
    pub const fn chow_places(self) -> [KindSet; 3] {
        let starts = self.0 & KindSet::CHOW_STARTS.0;
        [KindSet(starts), KindSet(starts << 1), KindSet(starts << 2)]
    }

    /// The tiles of those chows that could earn a wait fan by coming last: the middle, and the 3 or 7 of an edge.
    #[inline]
    pub fn narrow_places(self) -> KindSet {
        let (low, high) = (self & const { KindSet::of_ranks("1") }, self & const { KindSet::of_ranks("7") });
        self.chow_places()[1] | low.chow_places()[2] | high
    }

    /// The chows, by their lowest tile, whose first, middle and last tiles are among these kinds.
    #[inline]
    pub(crate) const fn chows_by_place(self) -> [KindSet; 3] {
        let starts = KindSet::CHOW_STARTS.0;
        [KindSet(self.0 & starts), KindSet(self.0 >> 1 & starts), KindSet(self.0 >> 2 & starts)]
    }

    /// The ranks written as digits, in all three suits.
    pub const fn of_ranks(digits: &str) -> KindSet {
        let characters = Self::in_suit(Suit::Characters, digits).0;
        KindSet(characters | characters << 9 | characters << 18)
    }

    /// The ranks held of one group, lowest rank in the lowest bit: an index into a table by ranks.
    #[inline(always)]
    pub(crate) const fn ranks_in(self, group: Group) -> usize {
        ((self.0 & Self::PLAYING.0) >> (1 + 9 * group as u32)) as usize % 512
    }

    /// The reverse of [`Self::ranks_in`].
    #[inline(always)]
    pub(crate) const fn from_ranks(group: Group, ranks: u64) -> KindSet {
        KindSet(ranks << (1 + 9 * group as u32))
    }

    /// The kinds in either set.
    #[inline]
    pub const fn union(self, other: KindSet) -> KindSet {
        KindSet(self.0 | other.0)
    }

    /// Whether the kind is in the set.
    #[inline]
    pub const fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.id() & 1 != 0
    }

    /// Whether every kind of this set is in the other.
    #[inline]
    pub const fn is_within(self, other: KindSet) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether the sets share a kind.
    #[inline]
    pub const fn meets(self, other: KindSet) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the set has no kind.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many kinds there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first kind in table order.
    #[inline]
    pub const fn first(self) -> Option<Kind> {
        if self.is_empty() { None } else { Some(self.lowest()) }
    }

    /// The first kind of a set that has one.
    pub(crate) const fn lowest(self) -> Kind {
        debug_assert!(!self.is_empty());
        Kind::at_bit(self.0.trailing_zeros())
    }

    /// The kinds that make a chow with two of these.
    pub const fn chow_fillers(self) -> KindSet {
        let (held, starts) = (self.0, Self::CHOW_STARTS.0);
        KindSet(held >> 1 & held >> 2 & starts | (held & held >> 2 & starts) << 1 | (held & held >> 1 & starts) << 2)
    }

    /// The kinds that are so many ranks from one of these, in its suit. That is one rank or two.
    #[inline(always)]
    pub const fn beside(self, ranks: usize) -> KindSet {
        let below = Self::CHOW_STARTS.0 | Self::CHOW_STARTS.0 << (2 - ranks);
        KindSet((self.0 & below) << ranks | self.0 >> ranks & below)
    }

    /// The set if the condition holds, and otherwise nothing, without a branch.
    #[inline]
    pub const fn when(self, condition: bool) -> KindSet {
        KindSet(self.0 & (condition as u64).wrapping_neg())
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl $trait for KindSet {
            type Output = KindSet;

            #[inline]
            fn $method(self, other: KindSet) -> KindSet {
                KindSet($combine(self.0, other.0))
            }
        }
    };
}

set_operator!(BitOr, bitor, u64::bitor);
set_operator!(BitAnd, bitand, u64::bitand);
set_operator!(BitXor, bitxor, u64::bitxor);
set_operator!(Sub, sub, |kept: u64, removed: u64| kept & !removed);

impl BitOrAssign for KindSet {
    #[inline]
    fn bitor_assign(&mut self, other: KindSet) {
        self.0 |= other.0;
    }
}

impl BitAndAssign for KindSet {
    #[inline]
    fn bitand_assign(&mut self, other: KindSet) {
        self.0 &= other.0;
    }
}

/// The kinds of a [`KindSet`], in table order.
#[derive(Clone, Debug)]
pub struct Kinds(KindSet);

impl Iterator for Kinds {
    type Item = Kind;

    #[inline]
    fn next(&mut self) -> Option<Kind> {
        let kind = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(kind)
    }

    /// Exact, since a binary format writes a list's length first.
    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for KindSet {
    type Item = Kind;
    type IntoIter = Kinds;

    #[inline]
    fn into_iter(self) -> Kinds {
        Kinds(self)
    }
}

impl FromIterator<Kind> for KindSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(KindSet::EMPTY, |set, kind| set | KindSet::of(kind))
    }
}

impl fmt::Debug for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

typescript!(KindSet, "Array<Tile>");

impl serde::Serialize for KindSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> serde::Deserialize<'de> for KindSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Kind>::deserialize(deserializer).map(KindSet::from_iter)
    }
}
