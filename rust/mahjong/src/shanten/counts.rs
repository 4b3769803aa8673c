//! From 34 counts to a holding, with vector instructions where the processor has them.

use crate::Bag;
use crate::hand::holding::Holding;
use crate::tiles::KINDS;

/// Runs the work on the holding, which then need never leave the registers. `None` if a count is over four.
#[inline(always)]
pub(super) fn with_holding<T>(counts: &[u8; KINDS], work: impl FnOnce(Holding) -> Option<T>) -> Option<T> {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "a vector kernel")]
    if std::arch::is_x86_feature_detected!("avx2") && std::arch::is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has just reported both features.
        return unsafe { by_vectors(counts, work) };
    }
    portably(counts, work)
}

#[inline(never)]
fn portably<T>(counts: &[u8; KINDS], work: impl FnOnce(Holding) -> Option<T>) -> Option<T> {
    work(Holding::new(Bag::from_counts(counts)?))
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "a vector kernel")]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn by_vectors<T>(counts: &[u8; KINDS], work: impl FnOnce(Holding) -> Option<T>) -> Option<T> {
    use crate::KindSet;
    use std::arch::x86_64::*;
    use std::mem::transmute;

    // A place value, which is a power of 5, is the product of a count's factor and that of each two counts.
    const SUIT_BY_COUNT: [i8; 16] = [1, 5, 25, 125, 1, 5, 25, 125, 125, 0, 0, 0, 0, 0, 0, 0];
    const SUIT_BY_TWO: [i16; 8] = [1, 1, 625, 625, 3125, 0, 0, 0];
    const HONOURS_BY_COUNT: [i8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 5, 25, 1, 5, 25, 125];
    const HONOURS_BY_TWO: [i16; 8] = [0, 0, 0, 0, 1, 1, 125, 125];

    // SAFETY: each unaligned read is of a slice of its own length, the transmuted vectors and arrays have the same size
    // and no invalid values, and the caller has checked AVX2.
    unsafe {
        // Two overlapping vectors cover the counts, and one comparison marks the kinds with more than so many copies.
        let low = _mm256_loadu_si256(counts[..32].as_ptr().cast());
        let high = _mm256_loadu_si256(counts[KINDS - 32..].as_ptr().cast());
        let marks = |counts, copies| {
            u64::from(_mm256_movemask_epi8(_mm256_cmpgt_epi8(counts, _mm256_set1_epi8(copies))) as u32)
        };
        let over = |copies| KindSet::from_bits(marks(low, copies) << 1 | marks(high, copies) << (1 + KINDS - 32));
        let excess = _mm256_subs_epu8(_mm256_max_epu8(low, high), _mm256_set1_epi8(4));
        if _mm256_testz_si256(excess, excess) == 0 {
            return None;
        }

        // Each half of a vector holds one group. Its counts are multiplied by their place values, in two steps.
        let sixteen_from = |first: usize| counts[first..first + 16].as_ptr().cast();
        let terms = |groups, by_count: [[i8; 16]; 2], by_two: [[i16; 8]; 2]| {
            let twos = _mm256_maddubs_epi16(groups, transmute::<[[i8; 16]; 2], __m256i>(by_count));
            _mm256_madd_epi16(twos, transmute::<[[i16; 8]; 2], __m256i>(by_two))
        };
        let first_two = _mm256_loadu2_m128i(sixteen_from(9), sixteen_from(0));
        let last_two = _mm256_loadu2_m128i(sixteen_from(18), sixteen_from(18));
        let sums = _mm256_hadd_epi32(
            terms(first_two, [SUIT_BY_COUNT; 2], [SUIT_BY_TWO; 2]),
            terms(last_two, [SUIT_BY_COUNT, HONOURS_BY_COUNT], [SUIT_BY_TWO, HONOURS_BY_TWO]),
        );
        let [characters, bamboo, _, _, dots, honours, _, _] =
            transmute::<__m256i, [u32; 8]>(_mm256_hadd_epi32(sums, sums));
        let (bag, keys) = (Bag::from_layers([over(0), over(1), over(2), over(3)]), [characters, dots, bamboo, honours]);
        work(Holding { bag, keys, size: bag.len() as u8 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_vector_path_agrees_with_the_portable_one(mut counts in prop::array::uniform(0..=4_u8), place in 0..KINDS, any: u8) {
            assert_eq!(with_holding(&counts, Some), portably(&counts, Some));
            counts[place] = any;
            assert_eq!(with_holding(&counts, Some), portably(&counts, Some));
        }
    }
}
