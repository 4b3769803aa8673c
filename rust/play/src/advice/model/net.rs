//! A small dense network. It adds in a fixed order, so that every machine gets the same bits.

use mahjong::cpu;

/// How many numbers each network gives.
pub const OUTPUTS: usize = 3;
/// The widest that a layer may be.
const WIDEST: usize = 64;

/// Layers with rectified units between them.
#[derive(Clone, Debug)]
pub struct Net {
    /// The inputs, then the units of each layer.
    pub sizes: [usize; 4],
    /// For each layer, its biases, then a row of weights for each of its inputs.
    pub weights: Vec<f32>,
}

/// The values of each layer, the inputs first.
pub type Activations = [[f32; WIDEST]; 4];

impl Net {
    /// How many weights a network of these sizes has.
    pub fn weight_count(sizes: [usize; 4]) -> usize {
        sizes.windows(2).map(|layer| (layer[0] + 1) * layer[1]).sum()
    }

    /// Every layer's values for these inputs.
    #[inline(always)]
    pub fn activations(&self, inputs: &[f32]) -> Activations {
        let (mut values, mut rest) = ([[0.0; WIDEST]; 4], &self.weights[..]);
        values[0][..inputs.len()].copy_from_slice(inputs);
        for layer in 1..self.sizes.len() {
            let (width, weights);
            width = self.sizes[layer];
            (weights, rest) = rest.split_at((self.sizes[layer - 1] + 1) * width);
            let (biases, rows) = weights.split_at(width);
            let (before, after) = values.split_at_mut(layer);
            let sums = &mut after[0][..width];

            sums.copy_from_slice(biases);
            for (input, row) in
                before[layer - 1].iter().zip(rows.chunks_exact(width)).filter(|(input, _)| **input != 0.0)
            {
                sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
            }
            if !rest.is_empty() {
                sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
            }
        }
        values
    }

    /// The outputs for these inputs.
    pub fn run(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        cpu::fastest(
            #[inline(always)]
            || {
                let [.., outputs] = self.activations(inputs);
                std::array::from_fn(|output| outputs[output])
            },
        )
    }
}

/// The chance that these log-odds stand for. It is never quite 0 or 1.
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds.clamp(-15.0, 15.0)))
}
