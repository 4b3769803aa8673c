//! A plain network, run on one case in each lane.

use crate::lanes::Lanes;
use mahjong::cpu::fastest;

/// So many outputs are summed together, each in a register of its own.
pub const BLOCK: usize = 8;
/// The most inputs or outputs that a layer may have.
pub const WIDEST: usize = 256;

/// A matrix of weights, with the biases as one more input.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// How many numbers come in.
    pub inputs: usize,
    /// A row for each output.
    pub(crate) weights: Vec<f32>,
}

impl Layer {
    /// From the weight of each input for each output. The outputs fill whole blocks.
    pub fn new(inputs: usize, outputs: usize, mut weight: impl FnMut(usize, usize) -> f32) -> Layer {
        let weights = (0..outputs * (inputs + 1)).map(|at| weight(at % (inputs + 1), at / (inputs + 1))).collect();
        Layer { inputs, weights }
    }

    /// How many numbers go out.
    pub fn outputs(&self) -> usize {
        self.weights.len() / (self.inputs + 1)
    }

    /// The weight of an input for an output.
    pub fn weight(&self, input: usize, output: usize) -> f32 {
        self.weights[output * (self.inputs + 1) + input]
    }

    /// Sets the outputs, none of them under the floor.
    fn run(&self, inputs: &[Lanes], floor: f32, outputs: &mut [Lanes]) {
        let (count, mut live, mut found) = (inputs.len(), [0; WIDEST], 0);
        fastest(
            #[inline(always)]
            || {
                // About half of the inputs are 0 in every lane.
                for (input, lanes) in inputs.iter().enumerate() {
                    live[found] = input as u8;
                    found += usize::from(lanes.0.iter().fold(0, |bits, lane| bits | lane.to_bits()) != 0);
                }
                let blocks = self.weights.chunks_exact(BLOCK * (count + 1));
                for (block, outputs) in blocks.zip(outputs.chunks_exact_mut(BLOCK)) {
                    let (mut rows, mut sums) = ([&block[..count]; BLOCK], [Lanes::ZERO; BLOCK]);
                    for at in 0..BLOCK {
                        rows[at] = &block[at * (count + 1)..][..count];
                        sums[at] = Lanes::all(block[at * (count + 1) + count]);
                    }
                    for input in live[..found].iter().map(|input| usize::from(*input)) {
                        for at in 0..BLOCK {
                            sums[at] += inputs[input] * Lanes::all(rows[at][input]);
                        }
                    }
                    for at in 0..BLOCK {
                        outputs[at] = sums[at].map(|sum| if sum > floor { sum } else { floor });
                    }
                }
            },
        );
    }
}

/// Two hidden layers, which pass on only what is positive, and one block of outputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Net(pub [Layer; 3]);

impl Net {
    /// The outputs for each set of inputs.
    pub fn run<const N: usize>(&self, inputs: &[[Lanes; N]]) -> impl Iterator<Item = [Lanes; BLOCK]> {
        let [first, second, last] = &self.0;
        let mut hidden = vec![Lanes::ZERO; second.inputs + last.inputs];
        inputs.iter().map(move |inputs| {
            let ((wide, narrow), mut outputs) = (hidden.split_at_mut(second.inputs), [Lanes::ZERO; BLOCK]);
            first.run(inputs, 0.0, wide);
            second.run(wide, 0.0, narrow);
            last.run(narrow, f32::MIN, &mut outputs);
            outputs
        })
    }

    /// Whether its layers fit each other, and so many inputs.
    pub(crate) fn takes(&self, inputs: usize) -> bool {
        let [first, second, last] = &self.0;
        [first.inputs, second.inputs, last.inputs, last.outputs()] == [inputs, first.outputs(), second.outputs(), BLOCK]
    }
}

/// The chance that has these log-odds.
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds.clamp(-20.0, 20.0)))
}

/// The factor that has this logarithm, within bounds that no true answer is near.
pub fn factor_of(log: f32) -> f32 {
    libm::expf(log.clamp(-5.0, 3.5))
}

/// A condition as an input.
#[inline(always)]
pub(crate) fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// A minimum as inputs, all of them 0 at the usual one.
pub(crate) fn of_minimum(minimum: u16) -> [f32; 4] {
    let share = |from: f32, to: f32| ((f32::from(minimum) - from) / (to - from)).clamp(0.0, 1.0);
    [share(8.0, 4.0), share(4.0, 0.0), share(8.0, 16.0), share(16.0, 32.0)]
}
