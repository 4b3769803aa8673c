//! Random choices that come out the same on every machine.

use fastrand::Rng;
use sha2::{Digest, Sha256};

/// A number that a seed stands for.
pub fn number_of(seed: &str) -> u64 {
    u64::from_le_bytes(*Sha256::digest(seed).first_chunk().expect("a digest is longer"))
}

/// The library's own shuffle, like its `usize`, depends on the width of a pointer, which differs in a browser.
pub fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    (1..items.len()).for_each(|last| items.swap(last, random.u32(..=last as u32) as usize));
}
