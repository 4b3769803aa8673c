//! The two networks, and the file that holds them.
//!
//! The file's first line gives its format. Each network then has a line of its inputs' names, a line of its layers'
//! sizes, and its weights as little-endian floats of 32 bits, in the order of [`Layer`].

use crate::hand::{INPUTS, Inputs};
use crate::net::{BLOCK, Layer, Net, WIDEST};
use crate::rivals::{Reading, SIGNS, Signs};
use crate::scene::Scene;
use mahjong::{Hand, Seat};
use std::sync::LazyLock;
use table::game::Board;
use table::seat::Knowledge;

const FORMAT: &str = "evaluator 1";

/// The networks.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// From [`Signs`] to [`crate::rivals::Interest`].
    pub rivals: Net,
    /// From [`Inputs`] to [`crate::Worth`].
    pub hand: Net,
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

fn net(sizes: [usize; 4], weight: &mut impl FnMut(usize) -> f32) -> Net {
    Net(std::array::from_fn(|at| Layer::new(sizes[at], sizes[at + 1], |_, _| weight(at))))
}

/// The names of each network's inputs.
fn names() -> [String; 2] {
    let known = Knowledge::at(Board::default(), Seat::ALL[0], Hand::default(), None);
    let reading = Reading::of(&known, &net([SIGNS, BLOCK, BLOCK, BLOCK], &mut |_| 0.0));
    [Signs::names(&known), Inputs::names(&Scene::new(&known, reading))].map(|names| names.join(" "))
}

fn line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n')?);
    *bytes = &rest[1..];
    std::str::from_utf8(line).ok()
}

fn read_net(bytes: &mut &[u8], inputs: usize) -> Option<Net> {
    let sizes = line(bytes)?.split(' ').map(|size| size.parse().ok().filter(|size| *size <= WIDEST));
    let sizes: [usize; 4] = sizes.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let (own, rest) = bytes.split_at_checked(sizes.windows(2).map(|pair| 4 * (pair[0] + 1) * pair[1]).sum())?;
    *bytes = rest;
    let mut weights = own.chunks_exact(4).map(|four| f32::from_le_bytes([four[0], four[1], four[2], four[3]]));
    let is_whole = weights.clone().all(f32::is_finite) && sizes[1..].iter().all(|size| size % BLOCK == 0);
    is_whole.then(|| net(sizes, &mut |_| weights.next().unwrap_or(0.0))).filter(|net| net.takes(inputs))
}

impl Model {
    /// The weights that are shipped.
    pub fn trained() -> &'static Model {
        static TRAINED: LazyLock<Model> =
            LazyLock::new(|| Model::from_bytes(include_bytes!("weights.bin")).expect("they fit the inputs"));
        &TRAINED
    }

    /// With hidden layers of these sizes for the rivals and for the hand, and random weights.
    pub fn random(hidden: [[usize; 2]; 2], random: &mut fastrand::Rng) -> Model {
        let [rivals, hand] = [(SIGNS, hidden[0]), (INPUTS, hidden[1])].map(|(inputs, [first, second])| {
            let sizes = [inputs, first, second, BLOCK];
            let bound = |layer: usize| [1.0, 2.0, 0.2][layer] / (sizes[layer] as f32).sqrt();
            net(sizes, &mut |layer| (2.0 * random.f32() - 1.0) * bound(layer))
        });
        Model { rivals, hand }
    }

    /// Reads a file of weights.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Model, WeightsError> {
        line(&mut bytes).filter(|line| *line == FORMAT).ok_or(WeightsError::Damaged)?;
        let mut read = |names: &str, inputs| match line(&mut bytes) {
            Some(found) if found != names => Err(WeightsError::OtherInputs),
            _ => read_net(&mut bytes, inputs).ok_or(WeightsError::Damaged),
        };
        let [of_rivals, of_hand] = names();
        let model = Model { rivals: read(&of_rivals, SIGNS)?, hand: read(&of_hand, INPUTS)? };
        bytes.is_empty().then_some(model).ok_or(WeightsError::Damaged)
    }

    /// Writes one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = format!("{FORMAT}\n").into_bytes();
        for (Net(layers), names) in [&self.rivals, &self.hand].into_iter().zip(names()) {
            let [first, second, last] = layers.each_ref().map(|layer| layer.inputs);
            bytes.extend(format!("{names}\n{first} {second} {last} {BLOCK}\n").bytes());
            let weights = layers.iter().flat_map(|layer| &layer.weights);
            bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()));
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
    assert_eq!(Model::from_bytes(&bytes), Ok(model));
    for end in (0..bytes.len()).step_by(97) {
        assert_eq!(Model::from_bytes(&bytes[..end]), Err(WeightsError::Damaged));
    }
    bytes[FORMAT.len() + 1] ^= 1;
    assert_eq!(Model::from_bytes(&bytes), Err(WeightsError::OtherInputs));
}
