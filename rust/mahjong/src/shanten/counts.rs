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

    let ninths = [counts[8], counts[17], counts[26], 0].map(u32::from);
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

        // Each group's first eight ranks are digits in base 5. Neighbours join into twos, then fours, then eights.
        let eight_from = |first: usize| counts[first..first + 8].as_ptr().cast::<u64>().read_unaligned();
        let digits =
            transmute::<[u64; 4], __m256i>([eight_from(0), eight_from(9), eight_from(18), eight_from(26) >> 8]);
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(5 << 8 | 1));
        let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(25 << 16 | 1));
        let eights = _mm256_add_epi32(fours, _mm256_mul_epu32(_mm256_srli_epi64::<32>(fours), _mm256_set1_epi32(625)));
        let eights = transmute::<__m256i, [u64; 4]>(eights);
        let bag = Bag::from_layers([over(0), over(1), over(2), over(3)]);
        let keys = crate::cpu::four(|group| eights[group] as u32 + ninths[group] * 5_u32.pow(8));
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
