//! A dense network of any depth and width. It adds in a fixed order, so that every machine gets the same bits.

use mahjong::cpu;
use serde::{Deserialize, Serialize};

/// How many units are summed side by side.
pub const BLOCK: usize = 16;

/// One layer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Layer {
    /// How many values it takes.
    pub inputs: usize,
    /// How many it gives.
    pub units: usize,
    /// For each block of units, a row of biases and then a row for each input. The last block is padded.
    pub weights: Vec<[f32; BLOCK]>,
}

impl Layer {
    /// The rows of each block of units.
    pub fn blocks(&self) -> impl Iterator<Item = &[[f32; BLOCK]]> {
        self.weights.chunks_exact(self.inputs + 1)
    }

    #[inline(always)]
    fn run(&self, inputs: &[f32], outputs: &mut Vec<f32>) {
        outputs.clear();
        for rows in self.blocks() {
            let mut sums = rows[0];
            for (input, row) in inputs.iter().zip(&rows[1..]) {
                sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
            }
            outputs.extend_from_slice(&sums);
        }
        outputs.truncate(self.units);
    }
}

/// Layers with a ReLU between them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Net {
    /// The name of each input.
    pub features: Vec<String>,
    /// From the inputs to the outputs.
    pub layers: Vec<Layer>,
}

/// The values of each layer, the inputs first. It is kept between runs so that they do not allocate.
#[derive(Clone, Debug, Default)]
pub struct Activations(pub Vec<Vec<f32>>);

impl Net {
    /// Whether the layers fit each other, these features, and this many outputs.
    pub fn fits(&self, features: &[&str], outputs: usize) -> bool {
        let mut width = features.len();
        let mut is_next = |layer: &Layer| {
            std::mem::replace(&mut width, layer.units) == layer.inputs
                && layer.weights.len() == layer.units.div_ceil(BLOCK) * (layer.inputs + 1)
        };
        self.features == features && self.layers.iter().all(&mut is_next) && width == outputs
    }

    /// The outputs for these groups of inputs.
    pub fn run<const OUTPUTS: usize>(
        &self,
        inputs: &[&[f32]],
        Activations(values): &mut Activations,
    ) -> [f32; OUTPUTS] {
        values.resize(self.layers.len() + 1, Vec::new());
        values[0].clear();
        inputs.iter().for_each(|group| values[0].extend_from_slice(group));
        cpu::fastest(
            #[inline(always)]
            || {
                for (depth, layer) in self.layers.iter().enumerate() {
                    let (before, after) = values.split_at_mut(depth + 1);
                    layer.run(&before[depth], &mut after[0]);
                    if depth + 1 < self.layers.len() {
                        after[0].iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
                    }
                }
            },
        );
        std::array::from_fn(|output| values[self.layers.len()][output])
    }
}

/// The chance that these log-odds stand for. It is never quite 0 or 1.
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds.clamp(-15.0, 15.0)))
}
