//! The two networks, the head for the routes, and the file that holds them.
//!
//! The file's first line gives its format, and the next two name the inputs of each network. The networks and the head
//! then have a line of their layers' sizes, and for each input of each layer a scale, as a float of 32 bits, and its
//! weights in that scale, three to a word of 32 bits. All are little-endian.

use crate::branch::Branch;
use crate::hand::{INPUTS, Inputs};
use crate::lanes::WIDTH;
use crate::net::{Layer, Net, WIDEST};
use crate::rivals::{Interest, Reading, SIGNS, Signs};
use crate::scene::Scene;
use mahjong::{Hand, Seat};
use std::sync::LazyLock;
use table::game::Board;
use table::seat::Knowledge;

const FORMAT: &str = "evaluator 5";
/// A weight takes so many bits, and the greatest of each input is so many times its scale.
const BITS: usize = 10;
const STEPS: f32 = ((1 << (BITS - 1)) - 1) as f32;
const IN_A_WORD: usize = 32 / BITS;
/// The hand's network gives a [`crate::Worth`].
const OF_HAND: usize = 3;

/// The file of the weights that are shipped.
static SHIPPED: &[u8] = include_bytes!("weights.bin");

/// The networks.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// From [`Signs`] to [`Interest`].
    pub rivals: Net,
    /// From [`Inputs`] to [`crate::Worth`].
    pub hand: Net,
    /// From the first hidden layer of that to the shares of the branches.
    pub routes: Net,
}

/// Why weights do not load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum WeightsError {
    #[error("the weights are damaged, or are not in the format '{FORMAT}'")]
    Damaged,
    #[error("the weights were trained on other inputs")]
    OtherInputs,
}

/// The names of each network's inputs.
fn names() -> [String; 2] {
    let known = Knowledge::at(Board::default(), Seat::ALL[0], Hand::default(), None);
    let reading = Reading::of(&known, &Net::new([SIGNS, 1, 1, 1], |_| 0.0));
    [Signs::names(&known), Inputs::names(&Scene::new(&known, reading))].map(|names| names.join(" "))
}

fn line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n')?);
    *bytes = &rest[1..];
    std::str::from_utf8(line).ok()
}

fn read_layer(bytes: &mut &[u8], inputs: usize, outputs: usize) -> Option<Layer> {
    let row = 1 + outputs.div_ceil(IN_A_WORD);
    let (own, rest) = bytes.split_at_checked(4 * row * (inputs + 1))?;
    *bytes = rest;
    let word =
        |input: usize, at: usize| u32::from_le_bytes(std::array::from_fn(|byte| own[4 * (row * input + at) + byte]));
    let scale = |input: usize| f32::from_bits(word(input, 0));
    let weight = |input: usize, output: usize| {
        let steps = (word(input, 1 + output / IN_A_WORD) >> (output % IN_A_WORD * BITS)) % (1 << BITS);
        scale(input) * (steps as f32 - STEPS)
    };
    (0..=inputs).all(|input| scale(input).is_finite()).then(|| Layer::new(inputs, outputs, weight))
}

fn write_layer(layer: &Layer, bytes: &mut Vec<u8>) {
    for input in 0..=layer.inputs {
        let weights = Vec::from_iter((0..layer.outputs).map(|output| layer.weight(input, output)));
        let scale = weights.iter().map(|weight| weight.abs()).fold(1e-6, f32::max) / STEPS;
        let joined = |word: u32, weight: &f32| word << BITS | (weight / scale + STEPS).round() as u32;
        bytes.extend(scale.to_le_bytes());
        bytes.extend(weights.chunks(IN_A_WORD).flat_map(|some| some.iter().rfold(0, joined).to_le_bytes()));
    }
}

fn read_net(bytes: &mut &[u8], inputs: usize) -> Option<Net> {
    let sizes = line(bytes)?.split(' ').map(|size| size.parse().ok().filter(|size| (1..=WIDEST).contains(size)));
    let sizes: [usize; 4] = sizes.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let mut layer = |at: usize| read_layer(bytes, sizes[at], sizes[at + 1]);
    (sizes[0] == inputs && sizes[3] <= WIDTH).then(|| Some(Net([layer(0)?, layer(1)?, layer(2)?])))?
}

impl Model {
    /// The weights that are shipped.
    pub fn trained() -> &'static Model {
        static TRAINED: LazyLock<Model> = LazyLock::new(|| Model::from_bytes(SHIPPED).expect("they fit the inputs"));
        &TRAINED
    }

    /// A short name for those weights, which changes whenever they do.
    pub fn name_of_trained() -> &'static str {
        static NAME: LazyLock<String> = LazyLock::new(|| {
            let digest =
                SHIPPED.iter().fold(0_u32, |digest, byte| (digest ^ u32::from(*byte)).wrapping_mul(16_777_619));
            format!("{digest:08x}")
        });
        &NAME
    }

    /// With hidden layers of these sizes for the rivals and for the hand, and random weights. Its head knows nothing.
    pub fn random(hidden: [[usize; 2]; 2], random: &mut fastrand::Rng) -> Model {
        let ends = [(SIGNS, hidden[0], Interest::OUTPUTS), (INPUTS, hidden[1], OF_HAND)];
        let [rivals, hand] =
            ends.map(|(inputs, [first, second], outputs)| Net::random([inputs, first, second, outputs], random));
        Model { rivals, hand, routes: Net::new([hidden[1][0], 1, 1, Branch::COUNT], |_| 0.0) }
    }

    /// Reads a file of weights.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Model, WeightsError> {
        line(&mut bytes).filter(|line| *line == FORMAT).ok_or(WeightsError::Damaged)?;
        for names in names() {
            if line(&mut bytes).ok_or(WeightsError::Damaged)? != names {
                return Err(WeightsError::OtherInputs);
            }
        }
        let mut read = |inputs| read_net(&mut bytes, inputs).ok_or(WeightsError::Damaged);
        let (rivals, hand) = (read(SIGNS)?, read(INPUTS)?);
        let model = Model { routes: read(hand.0[0].outputs)?, rivals, hand };
        bytes.is_empty().then_some(model).ok_or(WeightsError::Damaged)
    }

    /// Writes one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = format!("{FORMAT}\n{}\n", names().join("\n")).into_bytes();
        for Net(layers) in [&self.rivals, &self.hand, &self.routes] {
            let [first, second, last] = layers.each_ref().map(|layer| layer.inputs);
            bytes.extend(format!("{first} {second} {last} {}\n", layers[2].outputs).bytes());
            layers.iter().for_each(|layer| write_layer(layer, &mut bytes));
        }
        bytes
    }
}

#[test]
fn every_input_has_a_place() {
    assert_eq!(names().map(|names| names.split(' ').count()), [SIGNS, INPUTS]);
}

#[test]
fn weights_are_read_as_they_were_written_and_others_are_refused() {
    let model = Model::random([[8, 16], [24, 8]], &mut fastrand::Rng::with_seed(1));
    let mut bytes = model.to_bytes();
    let (read, inputs) = (Model::from_bytes(&bytes).unwrap(), [[0.5; INPUTS]]);
    let (before, after) = (model.hand.run(&inputs, &[])[0], read.hand.run(&inputs, &[])[0]);
    assert!(before[0] != 0.0 && before.iter().zip(after).all(|(before, after)| (before - after).abs() < 1e-3));
    for end in (0..bytes.len()).step_by(97) {
        assert_eq!(Model::from_bytes(&bytes[..end]), Err(WeightsError::Damaged));
    }
    bytes[FORMAT.len() + 1] ^= 1;
    assert_eq!(Model::from_bytes(&bytes), Err(WeightsError::OtherInputs));
}
