//! A plain network. Most of its inputs are 0, so it adds up the weights of the others, with the outputs in the lanes.

use crate::lanes::{Lanes, WIDTH, exp};
use mahjong::cpu::fastest;

/// So many outputs are summed together, in registers.
pub const BLOCK: usize = 64;

/// A network's outputs. Those that it does not have are 0.
pub type Outputs = [f32; BLOCK];

/// A matrix of weights, with the biases as one more input.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// How many numbers come in.
    pub inputs: usize,
    /// How many go out.
    pub outputs: usize,
    /// For each block of outputs, the weights of each input.
    weights: Vec<[Lanes; BLOCK / WIDTH]>,
}

impl Layer {
    /// From the weight of each input for each output, which are asked for in order of the inputs.
    pub fn new(inputs: usize, outputs: usize, mut weight: impl FnMut(usize, usize) -> f32) -> Layer {
        let mut weights = vec![[Lanes::ZERO; BLOCK / WIDTH]; outputs.div_ceil(BLOCK) * (inputs + 1)];
        for (input, output) in (0..=inputs).flat_map(|input| (0..outputs).map(move |output| (input, output))) {
            weights[output / BLOCK * (inputs + 1) + input][output % BLOCK / WIDTH].0[output % WIDTH] =
                weight(input, output);
        }
        Layer { inputs, outputs, weights }
    }

    /// The weight of an input for an output.
    pub fn weight(&self, input: usize, output: usize) -> f32 {
        self.weights[output / BLOCK * (self.inputs + 1) + input][output % BLOCK / WIDTH].0[output % WIDTH]
    }

    /// The blocks of outputs of each of so many cases, none of them under the floor.
    fn run(&self, inputs: &[f32], cases: usize, floor: f32) -> Vec<Outputs> {
        let blocks = self.outputs.div_ceil(BLOCK);
        let (mut live, mut ends) = (vec![0_u16; inputs.len() + 1], vec![0; cases + 1]);
        let mut outputs = vec![[0.0; BLOCK]; cases * blocks];
        let each_case = || inputs.chunks_exact(inputs.len() / cases).map(|inputs| &inputs[..self.inputs]).enumerate();
        fastest(
            #[inline(always)]
            || {
                let mut found = 0;
                for (case, inputs) in each_case() {
                    for (input, value) in inputs.iter().enumerate() {
                        live[found] = input as u16;
                        found += usize::from(value.to_bits() != 0);
                    }
                    ends[case + 1] = found;
                }
                // One block's weights fit the nearest cache, so every case uses them before the next are fetched.
                for (block, weights) in self.weights.chunks_exact(self.inputs + 1).enumerate() {
                    let (biases, weights) = (&weights[self.inputs], &weights[..self.inputs]);
                    for (case, inputs) in each_case() {
                        let mut sums = *biases;
                        for input in live[ends[case]..ends[case + 1]].iter().map(|input| usize::from(*input)) {
                            let (weights, value) = (&weights[input], Lanes::all(inputs[input]));
                            for at in 0..BLOCK / WIDTH {
                                sums[at] += weights[at] * value;
                            }
                        }
                        for (outputs, sums) in outputs[case * blocks + block].chunks_exact_mut(WIDTH).zip(sums) {
                            outputs.copy_from_slice(&sums.map(|sum| if sum > floor { sum } else { floor }).0);
                        }
                    }
                }
            },
        );
        outputs
    }
}

/// Two hidden layers, which pass on only what is positive, and one block of outputs at most.
#[derive(Clone, Debug, PartialEq)]
pub struct Net(pub [Layer; 3]);

impl Net {
    /// The outputs for each set of inputs. There must be one at least.
    pub fn run<const N: usize>(&self, cases: &[[f32; N]]) -> Vec<Outputs> {
        let [first, second, last] = &self.0;
        let wide = first.run(cases.as_flattened(), cases.len(), 0.0);
        let narrow = second.run(wide.as_flattened(), cases.len(), 0.0);
        last.run(narrow.as_flattened(), cases.len(), f32::MIN)
    }
}

/// The chance that has these log-odds.
#[inline(always)]
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + exp(-log_odds.clamp(-20.0, 20.0)))
}

/// The factor that has this logarithm, within bounds that no true answer is near.
#[inline(always)]
pub fn factor_of(log: f32) -> f32 {
    exp(log.clamp(-5.0, 3.5))
}

/// Takes an input with its name.
pub(crate) trait Put: FnMut(&'static str, f32) {}
impl<F: FnMut(&'static str, f32)> Put for F {}

/// Puts the inputs in these places, one after another.
#[inline(always)]
pub(crate) fn into(places: &mut [f32]) -> impl Put {
    let mut place = 0;
    move |_, value| (places[place], place) = (value, place + 1)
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
