//! Teaches one network.

use crate::examples::Example;
use crate::optimiser::Optimiser;
use evaluator::lanes::WIDTH;
use evaluator::net::{Layer, Net, bend, counts, slope_of_bend};
use ndarray::{Array2, Zip, linalg::general_mat_mul, s};

/// So many examples go through the layers together, which keeps them in the cache.
const PART: usize = 256;

/// Each layer has a row for each input, and then one of biases.
type Layers = [Array2<f32>; 3];

pub struct Learner {
    layers: Layers,
    optimisers: [Optimiser; 3],
    /// The running mean of the weights, which is steadier than they are.
    average: Layers,
}

/// Each layer's inputs, with a last column of 1 for the biases.
fn forward(layers: &Layers, examples: &[&dyn Example]) -> Layers {
    let width = layers[0].nrows() - 1;
    let cases = examples.iter().flat_map(|example| example.inputs().chunks_exact(width));
    let flat = Vec::from_iter(cases.flat_map(|case| [case, &[1.0]])).concat();
    let counted = |input: f32| if counts(input) { input } else { 0.0 };
    let first = Array2::from_shape_vec((flat.len() / (width + 1), width + 1), flat).expect("each case is as wide");
    let first = first.mapv_into(counted);
    let through = |inputs: &Array2<f32>, layer: &Array2<f32>| {
        let mut outputs = Array2::ones((inputs.nrows(), layer.ncols() + 1));
        general_mat_mul(1.0, inputs, layer, 0.0, &mut outputs.slice_mut(s![.., ..-1]));
        outputs.slice_mut(s![.., ..-1]).mapv_inplace(|sum| counted(bend(sum)));
        outputs
    };
    let second = through(&first, &layers[0]);
    let third = through(&second, &layers[1]);
    [first, second, third]
}

/// The slopes of the outputs, and the summed loss.
fn judge(layers: &Layers, inputs: &Layers, examples: &[&dyn Example]) -> (Array2<f32>, f32) {
    let (mut outputs, count) = (Array2::zeros((inputs[2].nrows(), WIDTH)), layers[2].ncols());
    general_mat_mul(1.0, &inputs[2], &layers[2], 0.0, &mut outputs.slice_mut(s![.., ..count]));
    let outputs = Vec::from_iter(outputs.rows().into_iter().filter_map(|row| row.to_slice()?.try_into().ok()));
    let (mut slopes, mut start, mut loss) = (vec![[0.0; WIDTH]; outputs.len()], 0, 0.0);
    for example in examples {
        let cases = start..start + example.inputs().len() / (layers[0].nrows() - 1);
        start = cases.end;
        loss += example.slopes(&outputs[cases.clone()], &mut slopes[cases]);
    }
    (Array2::from(slopes).slice(s![.., ..count]).to_owned(), loss)
}

impl Learner {
    /// Goes on from a network.
    pub fn new(Net(layers): &Net) -> Learner {
        let layers = layers.each_ref().map(|layer| {
            Array2::from_shape_fn((layer.inputs + 1, layer.outputs), |(input, output)| layer.weight(input, output))
        });
        Learner {
            optimisers: layers.each_ref().map(|layer| Optimiser::new(layer.dim())),
            average: layers.clone(),
            layers,
        }
    }

    /// What it has learnt.
    pub fn net(&self) -> Net {
        let layer = |own: &Array2<f32>| Layer::new(own.nrows() - 1, own.ncols(), |input, output| own[(input, output)]);
        Net(self.average.each_ref().map(layer))
    }

    /// The mean loss of what it has learnt, on some thousands of these.
    pub fn error(&self, examples: &[impl Example]) -> f32 {
        let examples =
            Vec::from_iter(examples.iter().step_by(1 + examples.len() / 20_000).map(|own| own as &dyn Example));
        let losses = examples.chunks(PART).map(|part| judge(&self.average, &forward(&self.average, part), part).1);
        losses.sum::<f32>() / examples.len().max(1) as f32
    }

    /// Learns from one batch. The average of the weights remembers about so many steps.
    pub fn step(&mut self, batch: &[&dyn Example], rate: f32, memory: f32) {
        let mut slopes = self.layers.each_ref().map(|layer| Array2::zeros(layer.dim()));
        for part in batch.chunks(PART) {
            let inputs = forward(&self.layers, part);
            let (mut errors, _) = judge(&self.layers, &inputs, part);
            for at in (0..3).rev() {
                general_mat_mul(1.0, &inputs[at].t(), &errors, 1.0, &mut slopes[at]);
                if at > 0 {
                    errors = errors.dot(&self.layers[at].slice(s![..-1, ..]).t());
                    let each = Zip::from(&mut errors).and(inputs[at].slice(s![.., ..-1]));
                    each.for_each(|error, input| *error *= slope_of_bend(*input));
                }
            }
        }
        for (at, slopes) in slopes.iter().enumerate() {
            self.optimisers[at].step(&mut self.layers[at], slopes, rate);
            self.average[at]
                .zip_mut_with(&self.layers[at], |average, weight| *average += (*weight - *average) / memory);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use evaluator::net::Outputs;
    use fastrand::Rng;

    /// The product of two numbers that are far from 0.
    struct Product([f32; 2]);

    impl Example for Product {
        fn inputs(&self) -> &[f32] {
            &self.0
        }

        fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
            slopes[0][0] = outputs[0][0] - (self.0[0] - 10.0) * self.0[1];
            slopes[0][0].powi(2)
        }
    }

    #[test]
    fn it_learns_a_product_and_gives_a_network_that_knows_it() {
        let random = &mut Rng::with_seed(1);
        let products = Vec::from_iter((0..64).map(|_| Product([9.0 + 2.0 * random.f32(), 2.0 * random.f32() - 1.0])));
        let examples = Vec::from_iter(products.iter().map(|product| product as &dyn Example));
        // Each first unit bends near the middle of the inputs, as those of a trained network do.
        let first: [[f32; 2]; 16] = std::array::from_fn(|_| [2.0 * random.f32() - 1.0, 2.0 * random.f32() - 1.0]);
        let bent = Layer::new(2, 16, |input, unit| first[unit].get(input).copied().unwrap_or(-10.0 * first[unit][0]));
        let [middle, last] = [(16, 8), (8, 8)].map(|(from, to)| Layer::new(from, to, |_, _| 0.6 * random.f32() - 0.25));
        let net = Net([bent, middle, last]);
        let mut learner = Learner::new(&net);
        let answer = |net: &Net| net.run(&[[10.7, -0.6]], &[])[0][0];
        assert!((answer(&learner.net()) - answer(&net)).abs() < 1e-4, "it begins as it was");
        (0..1000).for_each(|_| learner.step(&examples, 0.02, 10.0));
        let (loss, product) = (learner.error(&products), answer(&learner.net()));
        assert!(loss < 0.005 && (product + 0.42).abs() < 0.1, "{loss} {product}");
    }
}
