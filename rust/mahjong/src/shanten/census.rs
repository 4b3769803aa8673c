//! The counts that the rarer forms rest on, taken all at once.

use crate::hand::holding::GROUPS;
use crate::{Group, KindSet};

const KNITTINGS: usize = KindSet::KNITTINGS.len();
const HONOURS: usize = 6;
const ORPHANS: usize = 7;
/// One in the byte of each knitting.
const EACH_KNITTING: u64 = 0x0101_0101_0101;
/// The top bit of a byte, which no count reaches by itself.
const MARK: u8 = 0x80;

/// The census of each choice of ranks in each group.
static OF_RANKS: [[u64; 512]; GROUPS] = {
    let [a, b, c, d, e, f] = KindSet::KNITTINGS;
    let counted = [a, b, c, d, e, f, KindSet::HONOURS, KindSet::ORPHANS];
    let (mut table, mut index) = ([[0; 512]; GROUPS], 0);
    while index < GROUPS * 512 * counted.len() {
        let (group, ranks, byte) = (Group::ALL[index / 512 % GROUPS], index % 512, index / 512 / GROUPS);
        table[group as usize][ranks] |= ((counted[byte].ranks_in(group) & ranks).count_ones() as u64) << (8 * byte);
        index += 1;
    }
    table
};

/// How many different kinds are held of each knitting, of the honours and of the orphans: a byte for each.
#[derive(Clone, Copy)]
pub(super) struct Census(u64);

/// A choice among the six knittings. It iterates over their numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Knittings(u64);

/// A bar for each count of a census.
#[derive(Clone, Copy)]
pub(super) struct Bars(u64);

impl Bars {
    /// A bar that no count reaches.
    pub const NEVER: u8 = 15;

    pub const fn new(knitted: u8, honours: u8, orphans: u8) -> Bars {
        let mut bytes = [MARK - knitted; 8];
        (bytes[HONOURS], bytes[ORPHANS]) = (MARK - honours, MARK - orphans);
        Bars(u64::from_le_bytes(bytes))
    }
}

impl Census {
    #[inline(always)]
    pub fn of(kinds: KindSet) -> Census {
        let [a, b, c, d] = Group::each(
            #[inline(always)]
            |group| OF_RANKS[group][kinds.ranks_in(group)],
        );
        Census(a + b + c + d)
    }

    #[inline(always)]
    fn count(self, byte: usize) -> u8 {
        (self.0 >> (8 * byte)) as u8
    }

    #[inline(always)]
    pub fn knitted(self, knitting: usize) -> u8 {
        self.count(knitting)
    }

    #[inline(always)]
    pub fn most_knitted(self) -> u8 {
        (0..KNITTINGS).fold(0, |most, knitting| most.max(self.knitted(knitting)))
    }

    /// Whether any count reaches its bar. One addition compares all eight.
    #[inline(always)]
    pub fn reaches(self, bars: Bars) -> bool {
        (self.0 + bars.0) & u64::from_le_bytes([MARK; 8]) != 0
    }

    /// The knittings of which at least this many kinds are held.
    #[inline(always)]
    pub fn knittings_with(self, least: u8) -> Knittings {
        Knittings((self.0 + EACH_KNITTING * u64::from(MARK - least)) & (EACH_KNITTING * u64::from(MARK)))
    }

    #[inline(always)]
    pub fn honours(self) -> u8 {
        self.count(HONOURS)
    }

    #[inline(always)]
    pub fn orphans(self) -> u8 {
        self.count(ORPHANS)
    }
}

impl Knittings {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those that pass a test.
    #[inline(always)]
    pub fn only(self, passes: impl Fn(usize) -> bool) -> Knittings {
        Knittings(self.fold(0, |kept, knitting| kept | u64::from(MARK * u8::from(passes(knitting))) << (8 * knitting)))
    }
}

impl Iterator for Knittings {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let knitting = (self.0 != 0).then(|| self.0.trailing_zeros() as usize / 8)?;
        self.0 &= self.0 - 1;
        Some(knitting)
    }
}
