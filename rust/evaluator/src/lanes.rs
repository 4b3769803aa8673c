//! Sixteen numbers that go through the same arithmetic at once.
//!
//! They are plain arrays, which the compiler turns into each processor's vectors. No operation mixes two lanes or is
//! fused with another, so every processor gives the same bits.

use std::ops::{Add, AddAssign, Mul};

/// How many numbers go at once.
pub const WIDTH: usize = 16;

/// One number for each of several hands or outputs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Lanes(pub [f32; WIDTH]);

impl Lanes {
    pub(crate) const ZERO: Lanes = Lanes::all(0.0);
    pub(crate) const ONE: Lanes = Lanes::all(1.0);

    /// The same number in every lane.
    #[inline(always)]
    pub const fn all(value: f32) -> Lanes {
        Lanes([value; WIDTH])
    }

    #[inline(always)]
    pub(crate) fn zip(self, other: Lanes, join: impl Fn(f32, f32) -> f32) -> Lanes {
        let mut joined = self;
        for at in 0..WIDTH {
            joined.0[at] = join(self.0[at], other.0[at]);
        }
        joined
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Lanes) -> Lanes {
        self.zip(other, |own, other| if own > other { own } else { other })
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Lanes) -> Lanes {
        self.zip(other, |own, other| if own < other { own } else { other })
    }

    /// This number in the lanes of these bits, and 0 in the others.
    #[inline(always)]
    pub(crate) fn of_bits(bits: u16, value: f32) -> Lanes {
        let mut lanes = Lanes::ZERO;
        for at in 0..WIDTH {
            lanes.0[at] = if u32::from(bits) & 1 << at != 0 { value } else { 0.0 };
        }
        lanes
    }

    #[inline(always)]
    pub(crate) fn map(self, change: impl Fn(f32) -> f32) -> Lanes {
        self.zip(self, |value, _| change(value))
    }
}

/// The logarithm to base 2 of a positive number, within 0.01. It is read from the bits.
#[inline(always)]
pub(crate) fn log2(value: f32) -> f32 {
    const ONE: u32 = 0x3f80_0000;
    const FRACTION: u32 = 0x007f_ffff;
    let fraction = f32::from_bits(value.to_bits() & FRACTION | ONE) - 1.0;
    (value.to_bits() as i32 - ONE as i32) as f32 / (FRACTION + 1) as f32 + 0.346 * fraction * (1.0 - fraction)
}

/// e to a power between -80 and 80, within a part in 100,000. The whole power of 2 is written into the bits.
#[inline(always)]
pub(crate) fn exp(power: f32) -> f32 {
    use std::f32::consts::{LN_2, LOG2_E};
    /// A sum of this size has no room for a fraction, so adding it rounds.
    const ROUNDING: f32 = 12_582_912.0;
    let whole = power * LOG2_E + ROUNDING;
    let rest = power - (whole - ROUNDING) * LN_2;
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest * (1.0 / 24.0 + rest * (1.0 / 120.0)))));
    series * f32::from_bits(whole.to_bits().wrapping_add(127) << 23)
}

impl Add for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn add(self, other: Lanes) -> Lanes {
        self.zip(other, f32::add)
    }
}

impl Mul for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn mul(self, other: Lanes) -> Lanes {
        self.zip(other, f32::mul)
    }
}

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Lanes) {
        *self = *self + other;
    }
}

#[test]
fn the_logarithm_and_the_exponential_are_near_the_true_ones() {
    for value in (-2000..2000).map(|step| 1.02_f32.powi(step)) {
        assert!((log2(value) - value.log2()).abs() < 0.01, "{value}");
        assert!((exp(value.ln()) / value - 1.0).abs() < 1e-5, "{value}");
    }
}
