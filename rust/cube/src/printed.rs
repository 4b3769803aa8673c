//! Recognises a turn that is spelt as we print it, by one look into a table and with no branch on its spelling.

use crate::{Direction, Length, Turn, Turnable};
use plumbing::Named;

/// How many bytes are looked at together.
const AHEAD: usize = 8;
const SLOT_BITS: u32 = 9;
/// Any number will do that gives each of the 108 spellings a slot of its own. The build fails with one that does not.
const SCATTER: u64 = 0xdcd9_61d4_6b1e_3445;

const fn slot_of(spelling: u64) -> usize {
    (spelling.wrapping_mul(SCATTER) >> (u64::BITS - SLOT_BITS)) as usize
}

/// The bytes of a turn and of the blank after it, the first lowest.
const fn spelling_of(Turn { turnable, length, direction }: Turn) -> u64 {
    let name = turnable.as_str().as_bytes();
    let wide = if name.len() > 1 { name[1] } else { 0 };
    let parts = [name[0], wide, [0, b'2', b'3'][length as usize], [0, b'\''][direction as usize], b' '];
    let (mut spelling, mut place) = (0, parts.len());
    while place > 0 {
        place -= 1;
        if parts[place] != 0 {
            spelling = spelling << 8 | parts[place] as u64;
        }
    }
    spelling
}

static SLOTS: [Option<(u64, Turn)>; 1 << SLOT_BITS] = {
    let (mut slots, mut number) = ([None; 1 << SLOT_BITS], 0);
    while number < 6 * Turnable::ALL.len() {
        let (length, direction) = (Length::ALL[number / 2 % 3], Direction::ALL[number % 2]);
        let turn = Turn { turnable: Turnable::ALL[number / 6], length, direction };
        assert!(slots[slot_of(spelling_of(turn))].is_none(), "two turns share a slot");
        slots[slot_of(spelling_of(turn))] = Some((spelling_of(turn), turn));
        number += 1;
    }
    slots
};

/// The turn that these bytes begin with, if a blank follows it, and how many bytes the two take.
#[inline]
pub(crate) fn turn_at(ahead: [u8; AHEAD]) -> Option<(Turn, usize)> {
    let (bytes, each) = (u64::from_le_bytes(ahead), |byte| u64::from_le_bytes([byte; AHEAD]));
    // Only a byte of zero borrows, so the lowest bit of this is the top bit of the first blank.
    let zero_at_blanks = bytes ^ each(b' ');
    let blanks = zero_at_blanks.wrapping_sub(each(1)) & !zero_at_blanks & each(0x80);
    let spelt = bytes & (blanks ^ blanks.wrapping_sub(1));
    let (_, turn) = SLOTS[slot_of(spelt)].filter(|(spelling, _)| *spelling == spelt)?;
    Some((turn, blanks.trailing_zeros() as usize / 8 + 1))
}

#[test]
fn every_printed_turn_is_recognised_before_a_blank_and_before_nothing_else() {
    let ahead = |text: String| *text.as_bytes().first_chunk().unwrap();
    for turn in Turn::all() {
        assert_eq!(turn_at(ahead(format!("{turn} R U F B "))), Some((turn, turn.to_string().len() + 1)));
        assert_eq!(turn_at(ahead(format!("{turn}R U F B "))), None);
        assert_eq!(turn_at(ahead(format!("{turn}\0 U F B "))), None);
    }
    assert_eq!((turn_at([0; AHEAD]), turn_at([b' '; AHEAD])), (None, None));
}
