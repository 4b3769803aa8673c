//! The fans that link sets. `build/links.rs` holds their rules, and chooses the best for every four sets.

use super::Fan::{self, *};
use super::FanSet;
use crate::decompose::split::Set;

/// The best choice of links among some sets.
pub(super) struct Linking {
    /// Each fan, with a bit for each of its sets in the order of [`number_of`].
    pub links: &'static [(Fan, u8)],
    pub chosen: FanSet,
    /// The linking fans that the sets make, chosen or not.
    pub present: FanSet,
    /// Of three links at most, only one fan can be there again; this is it, and how many more times.
    pub repeated: (Fan, u8),
}

impl Linking {
    const fn new(links: &'static [(Fan, u8)], present: &[Fan]) -> Linking {
        let mut linking =
            Linking { links, chosen: FanSet::EMPTY, present: FanSet::of(present), repeated: (DoublePung, 0) };
        let mut left = links;
        while let [(fan, _), rest @ ..] = left {
            if linking.chosen.contains(*fan) {
                linking.repeated = (*fan, linking.repeated.1 + 1);
            }
            (linking.chosen, left) = (linking.chosen.union(FanSet::only(*fan)), rest);
        }
        linking
    }
}

static LINKINGS: &[Linking] = include!(concat!(env!("OUT_DIR"), "/linkings.rs"));
static LINKING_OF_SETS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/linking_of_sets.bin"));

/// For each of four places, the binomial coefficient that a set's number adds there.
static PLACE_VALUES: [[u32; 64]; 4] = {
    let (mut values, mut n) = ([[0; 64]; 4], 0);
    while n < 64 {
        let two = n * (n + 1) / 2;
        let three = two * (n + 2) / 3;
        [values[0][n as usize], values[1][n as usize], values[2][n as usize]] = [n, two, three];
        values[3][n as usize] = three * (n + 3) / 4;
        n += 1;
    }
    values
};

/// The number of each chow, then of each pung, by its lowest tile.
static NUMBERS: [[u8; 64]; 2] = {
    let (mut numbers, mut index) = ([[0; 64]; 2], 0);
    while index < 27 {
        numbers[0][index + 1] = (1 + index / 9 * 16 + index % 9) as u8;
        numbers[1][index + 1] = numbers[0][index + 1] + 7;
        index += 1;
    }
    numbers
};

/// A set's number in the table; 0 for honours, which link to nothing.
#[inline(always)]
pub(super) fn number_of(set: Set) -> u8 {
    NUMBERS[usize::from(set.is_pung)][usize::from(set.tile.id() & 63)]
}

/// The linking of four set numbers, a byte each, in any order.
#[inline(always)]
pub(super) fn linking_of(numbers: u32) -> &'static Linking {
    let mut sorted = numbers.to_le_bytes().map(u32::from);
    for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (sorted[low], sorted[high]) = (sorted[low].min(sorted[high]), sorted[low].max(sorted[high]));
    }
    let place = 2 * (0..4).map(|index| PLACE_VALUES[index][sorted[index] as usize & 63] as usize).sum::<usize>();
    &LINKINGS[usize::from(u16::from_le_bytes([LINKING_OF_SETS[place], LINKING_OF_SETS[place + 1]]))]
}
