//! Teaches one network, by AdamW.

use crate::examples::Example;
use evaluator::net::{BLOCK, Layer, Net};
use ndarray::{Array1, Array2, Axis, Zip, concatenate, s};
use plumbing::parallel::Cores;

/// A batch is cut into so many parts on any machine, so that a seed gives the same weights on any number of cores.
const PARTS: usize = 2;
const DECAY: f32 = 0.02;
/// The steps over which the rate rises, while the sizes of the slopes are not yet known.
const WARM_UP: f32 = 100.0;
/// An input that varies less is scaled as if it varied this much.
const LEAST_SPREAD: f32 = 0.25;

/// Each layer has a row for each input, and then one of biases.
type Layers = [Array2<f32>; 3];

pub struct Learner {
    /// It learns on inputs that are centred and scaled, which is much quicker. A [`Net`] has that in its first layer.
    centre: Array1<f32>,
    scale: Array1<f32>,
    layers: Layers,
    /// The running means of the slopes and of their squares.
    moments: [Layers; 2],
    /// The running mean of the weights, which is steadier than they are.
    average: Layers,
    steps: i32,
}

fn stacked(examples: &[&dyn Example], width: usize) -> Array2<f32> {
    let flat = Vec::from_iter(examples.iter().map(|example| example.inputs())).concat();
    Array2::from_shape_vec((flat.len() / width, width), flat).expect("each case is as wide")
}

fn through(layer: &Array2<f32>, inputs: &Array2<f32>) -> Array2<f32> {
    inputs.dot(&layer.slice(s![..-1, ..])) + layer.slice(s![-1, ..])
}

impl Learner {
    /// Goes on from a network, for inputs like those of these examples.
    pub fn new(Net(layers): &Net, examples: &[&dyn Example]) -> Learner {
        let inputs = stacked(examples, layers[0].inputs);
        let centre = inputs.mean_axis(Axis(0)).expect("there are examples");
        let scale = inputs.std_axis(Axis(0), 0.0).mapv(|spread| 1.0 / spread.max(LEAST_SPREAD));
        let mut layers = layers.each_ref().map(|layer| {
            Array2::from_shape_fn((layer.inputs + 1, layer.outputs()), |(input, output)| layer.weight(input, output))
        });
        let (mut weights, mut biases) = layers[0].multi_slice_mut((s![..-1, ..], s![-1, ..]));
        biases += &centre.dot(&weights);
        weights /= &scale.view().insert_axis(Axis(1));
        let zeros = layers.each_ref().map(|layer| Array2::zeros(layer.dim()));
        Learner { centre, scale, average: layers.clone(), layers, moments: [zeros.clone(), zeros], steps: 0 }
    }

    /// What it has learnt.
    pub fn net(&self) -> Net {
        let mut layers = self.average.clone();
        let (mut weights, mut biases) = layers[0].multi_slice_mut((s![..-1, ..], s![-1, ..]));
        weights *= &self.scale.view().insert_axis(Axis(1));
        biases -= &self.centre.dot(&weights);
        Net(layers.map(|layer| Layer::new(layer.nrows() - 1, layer.ncols(), |input, output| layer[(input, output)])))
    }

    /// The inputs of each layer, the slopes of the outputs, and the loss.
    fn forward(&self, layers: &Layers, examples: &[&dyn Example]) -> (Layers, Array2<f32>, f32) {
        let inputs = (stacked(examples, self.centre.len()) - &self.centre) * &self.scale;
        let first = through(&layers[0], &inputs).mapv_into(|sum| sum.max(0.0));
        let second = through(&layers[1], &first).mapv_into(|sum| sum.max(0.0));
        let outputs = through(&layers[2], &second);
        let outputs = Vec::from_iter(outputs.rows().into_iter().map(|row| std::array::from_fn(|at| row[at])));
        let (mut slopes, mut start, mut loss) = (vec![[0.0; BLOCK]; outputs.len()], 0, 0.0);
        for example in examples {
            let cases = start..start + example.inputs().len() / self.centre.len();
            start = cases.end;
            loss += example.slopes(&outputs[cases.clone()], &mut slopes[cases]);
        }
        ([inputs, first, second], slopes.into(), loss)
    }

    fn slopes(&self, examples: &[&dyn Example]) -> Layers {
        let (inputs, mut errors, _) = self.forward(&self.layers, examples);
        let mut slopes = Layers::default();
        for at in (0..3).rev() {
            let biases = errors.sum_axis(Axis(0)).insert_axis(Axis(0));
            slopes[at] = concatenate![Axis(0), inputs[at].t().dot(&errors), biases];
            if at > 0 {
                errors = errors.dot(&self.layers[at].slice(s![..-1, ..]).t());
                Zip::from(&mut errors).and(&inputs[at]).for_each(|error, input| *error *= f32::from(*input > 0.0));
            }
        }
        slopes
    }

    /// The mean loss of what it has learnt.
    pub fn loss(&self, examples: &[&dyn Example]) -> f32 {
        let losses = Cores::ALL.map(&Vec::from_iter(examples.chunks(200)), |part| self.forward(&self.average, part).2);
        losses.iter().sum::<f32>() / examples.len().max(1) as f32
    }

    /// Learns from one batch. The average of the weights remembers about so many steps.
    pub fn step(&mut self, batch: &[&dyn Example], rate: f32, memory: f32) {
        let part = |part: usize| Vec::from_iter(batch.iter().skip(part).step_by(PARTS).copied());
        let parts = Cores::ALL.map(&Vec::from_iter((0..PARTS).map(part)), |part| self.slopes(part));
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP).min(1.0);
        let unbiased = rate * (1.0 - 0.995_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let [means, squares] = &mut self.moments;
        for at in 0..3 {
            let slopes = parts[1..].iter().fold(parts[0][at].clone(), |sum, part| sum + &part[at]);
            let weights = Zip::from(&mut self.layers[at]).and(&mut self.average[at]);
            let each = weights.and(&mut means[at]).and(&mut squares[at]).and(&slopes);
            each.for_each(|weight, average, mean, square, slope| {
                // The tiny terms keep what a dead unit forgets out of the range where arithmetic is slow.
                (*mean, *square) = (0.9 * *mean + 0.1 * slope + 1e-20, 0.995 * *square + 0.005 * slope * slope + 1e-20);
                *weight -= unbiased * *mean / (square.sqrt() + 1e-3) + rate * DECAY * *weight;
                *average += (*weight - *average) / memory;
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::Outputs;
    use evaluator::lanes::Lanes;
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
        let mut learner = Learner::new(&net, &examples);
        let answer = |net: &Net| net.run(&[[10.7, -0.6].map(Lanes::all)]).next().unwrap()[0].0[0];
        assert!((answer(&learner.net()) - answer(&net)).abs() < 1e-4, "it begins as it was");
        (0..1000).for_each(|_| learner.step(&examples, 0.02, 10.0));
        let (loss, product) = (learner.loss(&examples), answer(&learner.net()));
        assert!(loss < 0.005 && (product + 0.42).abs() < 0.1, "{loss} {product}");
    }
}
