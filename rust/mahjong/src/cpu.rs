//! Run-time dispatch: the same code, compiled again for processors that count bits in one instruction.

/// Runs the work, with `popcnt`, BMI and AVX2 if the processor has them. The work must be `#[inline(always)]`.
#[inline(always)]
pub fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "Rust calls code for a newer processor only on the caller's word")]
    {
        #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
        unsafe fn modern<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        use std::arch::is_x86_feature_detected as has;
        if has!("popcnt") && has!("bmi1") && has!("bmi2") && has!("avx2") {
            // SAFETY: the processor has just reported every feature that `modern` is compiled for.
            return unsafe { modern(work) };
        }
    }
    work()
}

/// `array::from_fn` for four, which unlike it is sure to be inlined into code compiled for a newer processor.
#[inline(always)]
pub(crate) fn four<T>(item: impl Fn(usize) -> T) -> [T; 4] {
    [item(0), item(1), item(2), item(3)]
}
