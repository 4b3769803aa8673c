//! The fitted part of the advice: one network reads the rivals, and one values a hand. `tools/fit` rebuilds both.

pub mod net;
pub mod patterns;
pub mod rival;
pub mod worth;

use net::{Net, OUTPUTS};
use std::sync::LazyLock;

/// The sizes of the network that reads one rival's interest in one tile.
pub const RIVAL_SIZES: [usize; 4] = [rival::FEATURES, 32, 16, OUTPUTS];
/// The sizes of the network that values 13 tiles.
pub const WORTH_SIZES: [usize; 4] = [worth::FEATURES, 48, 24, OUTPUTS];

/// Both networks.
#[derive(Clone, Debug)]
pub struct Model {
    /// See [`rival`].
    pub rival: Net,
    /// See [`worth`].
    pub worth: Net,
}

impl Model {
    /// The committed weights.
    pub fn fitted() -> &'static Model {
        static FITTED: LazyLock<Model> =
            LazyLock::new(|| Model::from_bytes(include_bytes!("weights.bin")).expect("the weights fit the sizes"));
        &FITTED
    }

    /// Reads the weights of the rival's network and then the other's, as little-endian 32-bit floats.
    pub fn from_bytes(bytes: &[u8]) -> Option<Model> {
        let mut rival: Vec<_> =
            bytes.chunks_exact(4).map(|word| f32::from_le_bytes(std::array::from_fn(|byte| word[byte]))).collect();
        let [first, second] = [RIVAL_SIZES, WORTH_SIZES].map(Net::weight_count);
        let worth = (rival.len() == first + second).then(|| rival.split_off(first))?;
        Some(Model {
            rival: Net { sizes: RIVAL_SIZES, weights: rival },
            worth: Net { sizes: WORTH_SIZES, weights: worth },
        })
    }
}

/// A condition as a feature.
fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}
