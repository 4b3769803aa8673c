//! Turns stickers, with byte shuffles where the processor has them.

use crate::Turn;
use crate::geometry::{SOURCES, Stickers};

/// The stickers after the turns. What the spare places then hold is unspecified.
pub(crate) fn turn_stickers(stickers: Stickers, turns: &[Turn]) -> Stickers {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "a vector kernel")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just reported AVX2.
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
#[target_feature(enable = "avx2")]
unsafe fn by_shuffles(stickers: Stickers, turns: &[Turn]) -> Stickers {
    use std::arch::x86_64::*;
    use std::mem::transmute;
    // SAFETY: 64 bytes and two vectors have the same size and no invalid values, and the caller has checked AVX2.
    unsafe {
        let halves = |stickers: &Stickers| transmute::<Stickers, [__m256i; 2]>(*stickers);
        let shuffled = |[low, high]: [__m256i; 2], [low_sources, high_sources]: [__m256i; 2]| {
            // A shuffle reaches only 16 bytes, so each quarter of the cube is offered to both halves of a vector.
            let (first, second) =
                (_mm256_permute2x128_si256::<0x00>(low, low), _mm256_permute2x128_si256::<0x11>(low, low));
            let (third, fourth) =
                (_mm256_permute2x128_si256::<0x00>(high, high), _mm256_permute2x128_si256::<0x11>(high, high));
            let half = |sources| {
                // Bits 4 and 5 of a source say which quarter it is in, and a blend looks at bit 7.
                let (by_bit_4, by_bit_5) = (_mm256_slli_epi16::<3>(sources), _mm256_slli_epi16::<2>(sources));
                let pick = |a, b| {
                    _mm256_blendv_epi8(_mm256_shuffle_epi8(a, sources), _mm256_shuffle_epi8(b, sources), by_bit_4)
                };
                _mm256_blendv_epi8(pick(first, second), pick(third, fourth), by_bit_5)
            };
            [half(low_sources), half(high_sources)]
        };
        // Two turns are joined while the stickers still wait for the last two.
        let mut cube = halves(&stickers);
        for pair in turns.chunks(2) {
            let first = halves(sources(&pair[0]));
            cube = shuffled(cube, pair.get(1).map_or(first, |second| shuffled(first, halves(sources(second)))));
        }
        transmute::<[__m256i; 2], Stickers>(cube)
    }
}
