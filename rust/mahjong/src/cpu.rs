//! Run-time dispatch: the same code, compiled again for newer processors.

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

/// The same, with AVX-512 too if the processor has it. That pays only for work on sixteen numbers at once.
#[rustversion::since(1.89)]
#[inline(always)]
pub fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "Rust calls code for a newer processor only on the caller's word")]
    {
        #[target_feature(enable = "popcnt,bmi1,bmi2,avx512f,avx512bw,avx512dq,avx512vl")]
        unsafe fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        use std::arch::is_x86_feature_detected as has;
        let counts_bits = has!("popcnt") && has!("bmi1") && has!("bmi2");
        if counts_bits && has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl") {
            // SAFETY: the processor has just reported every feature that `wide` is compiled for.
            return unsafe { wide(work) };
        }
    }
    fastest(work)
}

/// An older compiler cannot be asked for AVX-512.
#[rustversion::before(1.89)]
pub use fastest as widest;

/// `array::from_fn` for four, which unlike it is sure to be inlined into code compiled for a newer processor.
#[inline(always)]
pub(crate) fn four<T>(item: impl Fn(usize) -> T) -> [T; 4] {
    [item(0), item(1), item(2), item(3)]
}
