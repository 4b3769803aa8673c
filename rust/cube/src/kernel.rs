//! Turns stickers, with byte shuffles where the processor has them.

use crate::Turn;
use crate::geometry::{SOURCES, Stickers};

/// The stickers after the turns. What the spare places then hold is unspecified.
pub(crate) fn turn_stickers(stickers: Stickers, turns: &[Turn]) -> Stickers {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "a vector kernel")]
    if std::arch::is_x86_feature_detected!("ssse3") {
        // SAFETY: the processor has just reported SSSE3.
        return unsafe { by_shuffles(stickers, turns) };
    }
    one_by_one(stickers, turns)
}

fn sources(turn: &Turn) -> &'static Stickers {
    &SOURCES[turn.turnable as usize][turn.quarters() % 4]
}

pub(crate) fn one_by_one(stickers: Stickers, turns: &[Turn]) -> Stickers {
    turns.iter().fold(stickers, |before, turn| sources(turn).map(|source| before[usize::from(source & 63)]))
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "a vector kernel")]
#[target_feature(enable = "ssse3")]
unsafe fn by_shuffles(stickers: Stickers, turns: &[Turn]) -> Stickers {
    use std::arch::x86_64::*;
    use std::mem::transmute;
    // SAFETY: 64 bytes and four vectors have the same size and no invalid values, and the caller has checked SSSE3.
    unsafe {
        let mut before = transmute::<Stickers, [__m128i; 4]>(stickers);
        for turn in turns {
            let mut after = [_mm_setzero_si128(); 4];
            for (quarter, sources) in after.iter_mut().zip(transmute::<Stickers, [__m128i; 4]>(*sources(turn))) {
                for (first, from) in [0, 16, 32, 48].into_iter().zip(before) {
                    // A source outside this vector gets its top bit set, which shuffles in a zero.
                    let within = _mm_adds_epu8(_mm_xor_si128(sources, _mm_set1_epi8(first)), _mm_set1_epi8(0x70));
                    *quarter = _mm_or_si128(*quarter, _mm_shuffle_epi8(from, within));
                }
            }
            before = after;
        }
        transmute::<[__m128i; 4], Stickers>(before)
    }
}
