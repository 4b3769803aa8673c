//! Gradient descent on one network.

use fastrand::Rng;
use mahjong::cpu;
use play::advice::model::net::{Activations, BLOCK, Net};

const BATCH: usize = 256;
const DECAY: f32 = 0.02;

/// Something to learn from, for a network of this many outputs.
pub trait Example<const OUTPUTS: usize> {
    fn inputs(&self) -> [&[f32]; 2];

    /// The loss at these outputs.
    fn loss(&self, outputs: [f32; OUTPUTS]) -> f32;

    /// Its gradient there.
    fn slopes(&self, outputs: [f32; OUTPUTS]) -> [f32; OUTPUTS];
}

/// A number for each weight, by layer.
pub type ByWeight = Vec<Vec<[f32; BLOCK]>>;

pub fn filled(net: &Net, value: f32) -> ByWeight {
    net.layers.iter().map(|layer| vec![[value; BLOCK]; layer.weights.len()]).collect()
}

/// Adds one example's gradient, given the slopes at the outputs. Gives the slopes at so many of the first inputs.
pub fn backpropagate(
    net: &Net,
    values: &Activations,
    slopes: &[f32],
    gradient: &mut ByWeight,
    wanted: usize,
) -> Vec<f32> {
    cpu::fastest(
        #[inline(always)]
        || through_layers(net, values, slopes.to_vec(), gradient, wanted),
    )
}

#[inline(always)]
fn through_layers(
    net: &Net,
    Activations(values): &Activations,
    mut slopes: Vec<f32>,
    gradient: &mut ByWeight,
    wanted: usize,
) -> Vec<f32> {
    for (depth, layer) in net.layers.iter().enumerate().rev() {
        slopes.resize(layer.units.next_multiple_of(BLOCK), 0.0);
        let mut earlier = vec![0.0; if depth > 0 { layer.inputs } else { wanted }];
        let blocks = layer.blocks().zip(gradient[depth].chunks_exact_mut(layer.inputs + 1));
        for ((weights, sums), slopes) in blocks.zip(slopes.chunks_exact(BLOCK)) {
            let slopes: [f32; BLOCK] = std::array::from_fn(|lane| slopes[lane]);
            let inputs = [1.0].iter().chain(&values[depth]);
            for (row, input) in inputs.enumerate().filter(|(_, input)| **input != 0.0) {
                sums[row].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
                if (1..=earlier.len()).contains(&row) {
                    earlier[row - 1] +=
                        weights[row].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum::<f32>();
                }
            }
        }
        slopes = earlier;
    }
    slopes
}

/// The mean loss over some examples.
pub fn mean_loss<const OUTPUTS: usize>(net: &Net, examples: &[impl Example<OUTPUTS>]) -> f64 {
    let values = &mut Activations::default();
    let sum: f64 = examples.iter().map(|example| f64::from(example.loss(net.run(&example.inputs(), values)))).sum();
    sum / examples.len().max(1) as f64
}

/// The cross-entropy of a chance against what happened.
pub fn cross_entropy(chance: f32, happened: f32) -> f32 {
    -happened * libm::logf(chance) - (1.0 - happened) * libm::logf(1.0 - chance)
}

/// Adam's running means of the gradient and of its square.
pub struct Adam {
    means: ByWeight,
    squares: ByWeight,
    /// The rate at the start. It falls evenly to near nothing over all the passes.
    rate: f32,
    passes: usize,
    done: usize,
    /// How hard every weight is pulled toward 0.
    pub decay: f32,
}

impl Adam {
    pub fn new(net: &Net, rate: f32, passes: usize) -> Adam {
        Adam { means: filled(net, 0.0), squares: filled(net, 1e-3), rate, passes, done: 0, decay: DECAY }
    }

    /// One pass over the examples, in random order.
    pub fn pass<const OUTPUTS: usize>(&mut self, net: &mut Net, examples: &[impl Example<OUTPUTS>], rng: &mut Rng) {
        let mut order: Vec<_> = examples.iter().collect();
        rng.shuffle(&mut order);
        let values = &mut Activations::default();
        for (number, batch) in order.chunks_exact(BATCH).enumerate() {
            let mut gradient = filled(net, 0.0);
            for example in batch {
                let slopes = example.slopes(net.run(&example.inputs(), values));
                backpropagate(net, values, &slopes, &mut gradient, 0);
            }
            self.step(net, &gradient, self.done as f32 + (number * BATCH) as f32 / order.len() as f32);
        }
        self.done += 1;
    }

    /// Follows the gradient of one batch, when so many passes are done.
    pub fn step(&mut self, net: &mut Net, gradient: &ByWeight, passes_done: f32) {
        let rate = self.rate * (1.01 - passes_done / self.passes as f32);
        let weights = net.layers.iter_mut().flat_map(|layer| layer.weights.as_flattened_mut());
        let moments = self.means.iter_mut().flatten().flatten().zip(self.squares.iter_mut().flatten().flatten());
        for ((weight, sum), (mean, square)) in weights.zip(gradient.iter().flatten().flatten()).zip(moments) {
            let slope = sum / BATCH as f32;
            // The tiny terms keep the means of unused weights from sinking to where arithmetic is slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + self.decay * *weight);
        }
    }
}

/// Trains for some passes over examples that do not change.
pub fn train<const OUTPUTS: usize>(
    net: &mut Net,
    examples: &[impl Example<OUTPUTS>],
    rate: f32,
    passes: usize,
    rng: &mut Rng,
) {
    let mut adam = Adam::new(net, rate, passes);
    (0..passes).for_each(|_| adam.pass(net, examples, rng));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::fresh_net;

    struct Product([f32; 2]);

    impl Example<1> for Product {
        fn inputs(&self) -> [&[f32]; 2] {
            [&self.0, &[]]
        }

        fn loss(&self, outputs: [f32; 1]) -> f32 {
            self.slopes(outputs)[0].powi(2) / 2.0
        }

        fn slopes(&self, [output]: [f32; 1]) -> [f32; 1] {
            [output - self.0[0] * self.0[1]]
        }
    }

    #[test]
    fn a_deep_network_learns_a_product_and_gives_it_for_numbers_it_has_not_seen() {
        let rng = &mut Rng::with_seed(3);
        let mut net = fresh_net(&["x", "y"], &[20, 20, 8], 1, rng);
        let examples = Vec::from_iter((0..6000).map(|_| Product([2.0 * rng.f32() - 1.0, 2.0 * rng.f32() - 1.0])));
        let (held_out, seen) = examples.split_at(500);
        let before = mean_loss(&net, held_out);
        train(&mut net, seen, 0.01, 90, rng);
        let after = mean_loss(&net, held_out);
        assert!(after < before / 50.0, "the loss went from {before} to {after}");
    }

    #[test]
    fn the_gradient_is_how_the_loss_changes_with_each_weight() {
        const NUDGE: f32 = 1e-3;
        let net = fresh_net(&["x", "y"], &[20, 8], 1, &mut Rng::with_seed(3));
        let (example, values, mut gradient) = (Product([0.7, -0.9]), &mut Activations::default(), filled(&net, 0.0));
        let slopes = example.slopes(net.run(&example.inputs(), values));
        backpropagate(&net, values, &slopes, &mut gradient, 0);
        for (depth, slopes) in gradient.iter().enumerate() {
            assert!(slopes.as_flattened().iter().any(|slope| slope.abs() > 0.01), "layer {depth} has no gradient");
            for (place, slope) in slopes.as_flattened().iter().enumerate() {
                let loss_at = |change| {
                    let mut nudged = net.clone();
                    nudged.layers[depth].weights.as_flattened_mut()[place] += change;
                    mean_loss(&nudged, std::slice::from_ref(&example)) as f32
                };
                let measured = (loss_at(NUDGE) - loss_at(-NUDGE)) / (2.0 * NUDGE);
                assert!((measured - slope).abs() < 2e-3, "layer {depth}, weight {place}: {slope} against {measured}");
            }
        }
    }
}
