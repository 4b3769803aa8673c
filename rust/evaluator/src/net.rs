//! A plain network. Most of its inputs are 0 or nearly so, and it adds up the weights of the others, with the outputs in the lanes.

use crate::lanes::{Lanes, WIDTH, exp};
use mahjong::cpu::widest;

/// The most lanes of outputs that are summed together, in registers.
const MOST_LANES: usize = 4;
/// The most inputs that a case may have, and the most outputs of a layer. The place of each then fits a byte.
pub const WIDEST: usize = 256;

/// Whether an input counts, or is taken for 0. About a sixth of those that are not 0 are too small to count.
#[inline(always)]
pub fn counts(input: f32) -> bool {
    input.abs() > 0.01
}

/// A hidden unit's output rises as a parabola until its sum is this, and then as a line. Two moves differ only a little,
/// so a sharp bend between them would be an error.
const KNEE: f32 = 0.5;

/// The output of a hidden unit that has this sum.
#[inline(always)]
pub fn bend(sum: f32) -> f32 {
    let curved = if sum > 0.0 { if sum < KNEE { sum } else { KNEE } } else { 0.0 };
    curved * (sum / KNEE - curved * (0.5 / KNEE))
}

/// The slope of [`bend`] where it has this output.
#[inline(always)]
pub fn slope_of_bend(output: f32) -> f32 {
    (output * (2.0 / KNEE)).sqrt().min(1.0)
}

/// A network's outputs. Those that it does not have are 0.
pub type Outputs = [f32; WIDTH];

/// A matrix of weights, with the biases as one more input.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// How many numbers come in.
    pub inputs: usize,
    /// How many go out.
    pub outputs: usize,
    /// How many lanes of outputs make a block.
    lanes: usize,
    /// For each block of outputs, the weights of each input.
    weights: Vec<Lanes>,
}

/// For each way in which eight inputs can be live, the places of those that are, one to a byte.
const PLACES: [u64; 256] = {
    let (mut places, mut live) = ([0; 256], 1_usize);
    while live < 256 {
        places[live] = places[live & (live - 1)] << 8 | live.trailing_zeros() as u64;
        live += 1;
    }
    places
};

/// A loop that is written out. The compiler would spread a real one over the lanes, and not over the numbers in each.
#[inline(always)]
fn each_of<const N: usize>(mut work: impl FnMut(usize)) {
    work(0);
    if N > 1 {
        work(1);
    }
    if N > 2 {
        work(2);
    }
    if N == MOST_LANES {
        work(3);
    }
}

/// The places of the inputs that count, for one case after another.
struct Live {
    places: Vec<u8>,
    /// Where the places of each case begin, and where the last end.
    starts: Vec<usize>,
}

impl Live {
    /// It has no branch that depends on an input, since a processor could not foresee one.
    #[inline(always)]
    fn add(&mut self, inputs: &[f32], flags: &mut [u8; WIDEST + 8]) {
        /// A product with this has the lowest bits of all eight bytes in its highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        flags.iter_mut().zip(inputs).for_each(|(flag, input)| *flag = u8::from(counts(*input)));
        flags[inputs.len()..][..8].fill(0);
        let mut end = self.starts[self.starts.len() - 1];
        for (first, eight) in (0..).step_by(8).zip(flags.chunks_exact(8)).take(inputs.len().div_ceil(8)) {
            let live = u64::from_le_bytes(eight.try_into().expect("they are eight")).wrapping_mul(GATHER) >> 56;
            let places = PLACES[live as usize] + first * u64::from_le_bytes([1; 8]);
            self.places[end..end + 8].copy_from_slice(&places.to_le_bytes());
            end += live.count_ones() as usize;
        }
        self.starts.push(end);
    }

    /// Adds the weights of one case's inputs to these sums.
    #[inline(always)]
    fn sum<const N: usize>(&self, case: usize, mut sums: [Lanes; N], weights: &[Lanes], inputs: &[f32]) -> [Lanes; N] {
        for input in self.places[self.starts[case]..self.starts[case + 1]].iter().map(|input| usize::from(*input)) {
            let (weights, value) = (&weights[input * N..input * N + N], Lanes::all(inputs[input]));
            each_of::<N>(
                #[inline(always)]
                |at| sums[at] += weights[at] * value,
            );
        }
        sums
    }
}

impl Layer {
    /// From the weight of each input for each output, which are asked for in order of the inputs.
    pub fn new(inputs: usize, outputs: usize, mut weight: impl FnMut(usize, usize) -> f32) -> Layer {
        let lanes = outputs.div_ceil(WIDTH).min(MOST_LANES);
        let weights = vec![Lanes::ZERO; outputs.div_ceil(WIDTH).next_multiple_of(lanes) * (inputs + 1)];
        let mut layer = Layer { inputs, outputs, lanes, weights };
        for (input, output) in (0..=inputs).flat_map(|input| (0..outputs).map(move |output| (input, output))) {
            let place = layer.place(input, output);
            layer.weights[place].0[output % WIDTH] = weight(input, output);
        }
        layer
    }

    fn place(&self, input: usize, output: usize) -> usize {
        (output / WIDTH / self.lanes * (self.inputs + 1) + input) * self.lanes + output / WIDTH % self.lanes
    }

    /// The weight of an input for an output.
    pub fn weight(&self, input: usize, output: usize) -> f32 {
        self.weights[self.place(input, output)].0[output % WIDTH]
    }

    /// The outputs of each of so many cases, which are bent if it is hidden. The last inputs are shared by them all.
    fn run(&self, inputs: &[f32], cases: usize, shared: &[f32], is_hidden: bool) -> Vec<Outputs> {
        match self.lanes {
            1 => self.run_by::<1>(inputs, cases, shared, is_hidden),
            2 => self.run_by::<2>(inputs, cases, shared, is_hidden),
            3 => self.run_by::<3>(inputs, cases, shared, is_hidden),
            _ => self.run_by::<MOST_LANES>(inputs, cases, shared, is_hidden),
        }
    }

    fn run_by<const N: usize>(&self, inputs: &[f32], cases: usize, shared: &[f32], is_hidden: bool) -> Vec<Outputs> {
        let (own, lanes) = (self.inputs - shared.len(), self.weights.len() / (self.inputs + 1));
        let mut live = Live { places: vec![0; inputs.len() + shared.len() + 8], starts: Vec::with_capacity(cases + 2) };
        live.starts.push(0);
        let mut outputs = vec![[0.0; WIDTH]; cases * lanes];
        let each_case = || inputs.chunks_exact(inputs.len() / cases).map(|inputs| &inputs[..own]).enumerate();
        widest(
            #[inline(always)]
            || {
                let flags = &mut [0; WIDEST + 8];
                for (_, inputs) in each_case() {
                    live.add(inputs, flags);
                }
                live.add(shared, flags);
                // One block's weights fit the nearest cache, so every case uses them before the next are fetched.
                for (block, weights) in self.weights.chunks_exact((self.inputs + 1) * N).enumerate() {
                    let biases = *weights.last_chunk::<N>().expect("they come last");
                    let start = live.sum(cases, biases, &weights[own * N..], shared);
                    for (case, inputs) in each_case() {
                        let sums = live.sum(case, start, weights, inputs);
                        let outputs = &mut outputs[case * lanes + block * N..][..N];
                        each_of::<N>(
                            #[inline(always)]
                            |at| outputs[at] = if is_hidden { sums[at].map(bend).0 } else { sums[at].0 },
                        );
                    }
                }
            },
        );
        outputs
    }
}

/// Two hidden layers, which pass on only what is positive, and one lane of outputs at most.
#[derive(Clone, Debug, PartialEq)]
pub struct Net(pub [Layer; 3]);

impl Net {
    /// With so many inputs, units in each hidden layer, and outputs. Each weight is asked for with its layer's place.
    pub(crate) fn new(sizes: [usize; 4], mut weight: impl FnMut(usize) -> f32) -> Net {
        Net(std::array::from_fn(|at| Layer::new(sizes[at], sizes[at + 1], |_, _| weight(at))))
    }

    /// The same, with random weights.
    pub fn random(sizes: [usize; 4], random: &mut fastrand::Rng) -> Net {
        let bound = |layer: usize| [1.0, 2.0, 0.2][layer] / (sizes[layer] as f32).sqrt();
        Net::new(sizes, |layer| (2.0 * random.f32() - 1.0) * bound(layer))
    }

    /// The outputs for each case, of which there must be one. Its inputs are its own, and then those that all share.
    pub fn run<const N: usize>(&self, cases: &[[f32; N]], shared: &[f32]) -> Vec<Outputs> {
        self.run_flat(cases.as_flattened(), cases.len(), shared)
    }

    /// The same, for the inputs of so many cases, one after another.
    pub(crate) fn run_flat(&self, inputs: &[f32], cases: usize, shared: &[f32]) -> Vec<Outputs> {
        let [first, second, last] = &self.0;
        let wide = first.run(inputs, cases, shared, true);
        let narrow = second.run(wide.as_flattened(), cases, &[], true);
        last.run(narrow.as_flattened(), cases, &[], false)
    }

    /// What the first hidden layer makes of one case.
    pub fn first_layer(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = self.0[0].run(inputs, 1, &[], true).into_flattened();
        outputs.truncate(self.0[0].outputs);
        outputs
    }
}

/// One case's inputs, with those that it shares.
pub(crate) fn joined<const N: usize>(own: &[f32], shared: &[f32]) -> [f32; N] {
    let mut all = [0.0; N];
    all[..own.len()].copy_from_slice(own);
    all[own.len()..].copy_from_slice(shared);
    all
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

#[test]
fn a_layer_of_any_size_gives_the_plain_sums() {
    let random = &mut fastrand::Rng::with_seed(1);
    for (own, shared, outputs) in [(1, 0, 1), (8, 3, 17), (45, 16, 48), (WIDEST, 9, 100)] {
        let layer = Layer::new(own + shared, outputs, |_, _| random.f32() - 0.5);
        let inputs = Vec::from_iter((0..3 * own + shared).map(|_| (random.f32() - 0.4).max(0.0)));
        let (cases, shared) = inputs.split_at(3 * own);
        for is_hidden in [true, false] {
            let found = layer.run(cases, 3, shared, is_hidden);
            for (case, found) in cases.chunks(own).zip(found.chunks(found.len() / 3)) {
                for (output, found) in found.as_flattened()[..outputs].iter().enumerate() {
                    let all = case.iter().chain(shared).chain(&[1.0]).enumerate().filter(|(_, value)| counts(**value));
                    let sum: f32 = all.map(|(input, value)| value * layer.weight(input, output)).sum();
                    let wanted = if is_hidden { bend(sum) } else { sum };
                    assert!((wanted - found).abs() < 1e-4, "{own} {outputs}");
                }
            }
        }
    }
}

#[test]
fn the_slope_of_the_bend_is_known_from_its_output() {
    for sum in (-20..40).map(|step| step as f32 / 20.0) {
        let slope = (bend(sum + 0.001) - bend(sum - 0.001)) / 0.002;
        assert!((slope - slope_of_bend(bend(sum))).abs() < 0.01 && (sum > 0.0) == (bend(sum) > 0.0), "{sum}");
    }
}
