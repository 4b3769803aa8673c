//! Gradient descent on one network.

use fastrand::Rng;
use mahjong::cpu;
use play::advice::model::net::{Net, OUTPUTS};

const BATCH: usize = 256;
const DECAY: f32 = 0.02;

/// A network with random weights, scaled to each layer's inputs.
pub fn fresh(sizes: [usize; 4], rng: &mut Rng) -> Net {
    let mut weights = Vec::new();
    for layer in sizes.windows(2) {
        let range = (if layer[1] == OUTPUTS { 0.1 } else { 3.0 } / layer[0] as f32).sqrt();
        weights.extend(std::iter::repeat_n(0.0, layer[1]));
        weights.extend((0..layer[0] * layer[1]).map(|_| range * (2.0 * rng.f32() - 1.0)));
    }
    Net { sizes, weights }
}

/// Adds one example's gradient. `slope` gives the loss's gradient at the outputs.
#[inline(always)]
fn add_gradient(net: &Net, inputs: &[f32], slope: impl Fn([f32; OUTPUTS]) -> [f32; OUTPUTS], gradient: &mut [f32]) {
    let values = net.activations(inputs);
    let mut slopes = values[3];
    slopes[..OUTPUTS].copy_from_slice(&slope(std::array::from_fn(|output| values[3][output])));

    let mut end = net.weights.len();
    for layer in (1..net.sizes.len()).rev() {
        let (width, after) = (net.sizes[layer], slopes);
        let start = end - (net.sizes[layer - 1] + 1) * width;
        let inputs = [1.0].into_iter().chain(values[layer - 1]);
        let rows = gradient[start..end].chunks_exact_mut(width).zip(net.weights[start..end].chunks_exact(width));
        slopes.fill(0.0);
        for (row, (input, (sums, weights))) in inputs.zip(rows).enumerate().filter(|(_, (input, _))| *input != 0.0) {
            sums.iter_mut().zip(after).for_each(|(sum, slope)| *sum += input * slope);
            if layer > 1 && row > 0 {
                slopes[row - 1] = weights.iter().zip(after).map(|(weight, slope)| weight * slope).sum();
            }
        }
        end = start;
    }
}

/// Adam's running means of the gradient and of its square.
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    pub fn new(net: &Net) -> Adam {
        Adam { means: vec![0.0; net.weights.len()], squares: vec![1e-3; net.weights.len()] }
    }

    /// One pass over the examples in random order, with a rate that falls evenly between these two.
    pub fn pass<T>(
        &mut self,
        net: &mut Net,
        examples: &[T],
        rates: [f32; 2],
        rng: &mut Rng,
        inputs: impl Fn(&T) -> &[f32],
        slope: impl Fn(&T, [f32; OUTPUTS]) -> [f32; OUTPUTS],
    ) {
        let mut order: Vec<_> = examples.iter().collect();
        rng.shuffle(&mut order);
        let mut gradient = vec![0.0; net.weights.len()];
        for (number, batch) in order.chunks_exact(BATCH).enumerate() {
            gradient.fill(0.0);
            for example in batch {
                cpu::fastest(
                    #[inline(always)]
                    || add_gradient(net, inputs(example), |outputs| slope(example, outputs), &mut gradient),
                );
            }
            self.step(net, &gradient, rates[0] + (rates[1] - rates[0]) * (number * BATCH) as f32 / order.len() as f32);
        }
    }

    fn step(&mut self, net: &mut Net, gradient: &[f32], rate: f32) {
        for (((weight, sum), mean), square) in
            net.weights.iter_mut().zip(gradient).zip(&mut self.means).zip(&mut self.squares)
        {
            let slope = sum / BATCH as f32;
            // The tiny terms keep the means of unused weights from sinking to where arithmetic is slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
        }
    }
}

/// The rates at the start and the end of one of several passes, which together fall from `first` to near nothing.
pub fn rates(first: f32, pass: usize, passes: usize) -> [f32; 2] {
    [pass, pass + 1].map(|done| first * (1.01 - done as f32 / passes as f32))
}
