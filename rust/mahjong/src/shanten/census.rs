//! The counts that the four irregular forms rest on, taken all at once.

use crate::hand::holding::GROUPS;
use crate::{Group, KindSet};

const HONOURS: usize = 6;
const ORPHANS: usize = 7;

/// The census of each choice of ranks in each group.
static OF_RANKS: [[u32; 512]; GROUPS] = {
    let [a, b, c, d, e, f] = KindSet::KNITTINGS;
    let counted = [a, b, c, d, e, f, KindSet::HONOURS, KindSet::ORPHANS];
    let (mut table, mut index) = ([[0; 512]; GROUPS], 0);
    while index < GROUPS * 512 * counted.len() {
        let (group, ranks, digit) = (Group::ALL[index / 512 % GROUPS], index % 512, index / 512 / GROUPS);
        table[group as usize][ranks] |= (counted[digit].ranks_in(group) & ranks).count_ones() << (4 * digit);
        index += 1;
    }
    table
};

/// The greatest of three hexadecimal digits.
static GREATEST: [u8; 4096] = {
    let (mut table, mut digits) = ([0; 4096], 1);
    while digits < 4096 {
        let (last, others) = (digits as u8 & 15, table[digits >> 4]);
        table[digits] = if last > others { last } else { others };
        digits += 1;
    }
    table
};

/// How many different kinds are held of each knitting, of the honours and of the orphans: a hexadecimal digit each.
#[derive(Clone, Copy)]
pub(super) struct Census(u32);

impl Census {
    #[inline(always)]
    pub fn of(kinds: KindSet) -> Census {
        Census(Group::ALL.into_iter().map(|group| OF_RANKS[group][kinds.ranks_in(group)]).sum())
    }

    #[inline(always)]
    pub fn knitted(self, knitting: usize) -> u8 {
        (self.0 >> (4 * knitting)) as u8 & 15
    }

    #[inline(always)]
    pub fn most_knitted(self) -> u8 {
        GREATEST[self.0 as usize & 0xfff].max(GREATEST[self.0 as usize >> 12 & 0xfff])
    }

    /// The knittings of which at least this many kinds, up to 9, are held.
    #[inline(always)]
    pub fn knittings_with(self, least: u8) -> impl Iterator<Item = usize> {
        // A digit of 0 to 9 reaches its top bit when 8 - least is added, and overflows only for a least under 2.
        let raised = (self.0 & 0xff_ffff) + 0x11_1111 * (8 - u32::from(least.clamp(2, 8)));
        let mut marks = if least < 2 { 0x88_8888 } else { raised & 0x88_8888 };
        let marked = std::iter::from_fn(move || {
            let knitting = (marks != 0).then(|| marks.trailing_zeros() as usize / 4)?;
            marks &= marks - 1;
            Some(knitting)
        });
        marked.filter(move |&knitting| self.knitted(knitting) >= least)
    }

    #[inline(always)]
    pub fn honours(self) -> u8 {
        self.knitted(HONOURS)
    }

    #[inline(always)]
    pub fn orphans(self) -> u8 {
        self.knitted(ORPHANS)
    }
}
