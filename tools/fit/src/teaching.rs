//! Trains the networks for shape on the differences that the second look finds between sibling moves.

use crate::adam::{Adam, ByWeight, backpropagate, filled};
use crate::glances::Findings;
use crate::judge::Tally;
use crate::lessons::{Lesson, Sibling};
use crate::{shapes, training};
use argh::FromArgs;
use fastrand::Rng;
use play::advice::model::Model;
use play::advice::model::net::Activations;
use play::advice::model::shape::{SUMS, ShapeNets};
use plumbing::parallel::Cores;
use std::error::Error;
use std::fs;

/// One hand in so many is held out.
const HELD_OUT: u64 = 8;
const BIG_STARTS: u64 = 3000;
/// The hidden units of each network.
const UNITS: usize = 32;
const DECISIONS_A_BATCH: usize = 64;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.1;

/// Train new networks for shape on what `glance` has found.
#[derive(FromArgs)]
#[argh(subcommand, name = "teach")]
pub struct Teaching {
    #[argh(positional)]
    output: String,
    /// the weights whose other networks are kept
    #[argh(positional)]
    weights: String,
    /// files of findings
    #[argh(positional)]
    findings: Vec<String>,
    /// how often every finding is learnt from
    #[argh(option, default = "50")]
    passes: usize,
    /// how much of the correction is kept; less of it changes fewer of the moves that are nearly tied
    #[argh(option, default = "0.6")]
    trust: f32,
}

/// The values of both networks for one option, which its gradient needs.
#[derive(Clone, Default)]
struct Trace {
    kinds: Vec<Activations>,
    hand: Activations,
}

impl Trace {
    fn run(&mut self, nets: &ShapeNets, Sibling { shape, inputs, .. }: &Sibling) -> [f32; 3] {
        self.kinds.resize(self.kinds.len().max(shape.kinds.len()), Activations::default());
        let mut sums = [0.0; SUMS];
        for (kind, values) in shape.kinds.iter().zip(&mut self.kinds) {
            sums.iter_mut().zip(nets.kind.run::<SUMS>(&[kind], values)).for_each(|(sum, part)| *sum += part);
        }
        nets.hand.run(&shape.groups(&sums, inputs), &mut self.hand)
    }

    fn add_gradient(&self, nets: &ShapeNets, sibling: &Sibling, slopes: [f32; 3], [kind, hand]: &mut [ByWeight; 2]) {
        let at_sums = backpropagate(&nets.hand, &self.hand, &slopes, hand, SUMS);
        for values in &self.kinds[..sibling.shape.kinds.len()] {
            backpropagate(&nets.kind, values, &at_sums, kind, 0);
        }
    }
}

fn corrections(nets: &ShapeNets, lesson: &Lesson) -> Vec<[f32; 3]> {
    let values = &mut Activations::default();
    lesson.0.iter().map(|sibling| nets.correction(&sibling.shape, &sibling.inputs, values)).collect()
}

fn gradient(nets: &ShapeNets, batch: &[Lesson], traces: &mut Vec<Trace>) -> [ByWeight; 2] {
    let mut gradient = [filled(&nets.kind, 0.0), filled(&nets.hand, 0.0)];
    for lesson in batch {
        traces.resize(traces.len().max(lesson.0.len()), Trace::default());
        let corrections = Vec::from_iter(traces.iter_mut().zip(&lesson.0).map(|(trace, own)| trace.run(nets, own)));
        let mut slopes = lesson.slopes(&corrections);
        slopes[0].iter_mut().zip(lesson.anchor(corrections[0])).for_each(|(slope, pull)| *slope += pull);
        for ((trace, sibling), slopes) in traces.iter().zip(&lesson.0).zip(slopes) {
            trace.add_gradient(nets, sibling, slopes, &mut gradient);
        }
    }
    gradient
}

fn scale_correction(nets: &mut ShapeNets, factor: f32) {
    let last = nets.hand.layers.last_mut().expect("a network has a layer");
    last.weights.as_flattened_mut().iter_mut().for_each(|weight| *weight *= factor);
}

fn taught(lessons: &mut [Lesson], passes: usize) -> ShapeNets {
    let rng = &mut Rng::with_seed(144);
    let [kind, hand] =
        ShapeNets::shapes().map(|(features, outputs)| shapes::fresh_net(&features, &[UNITS], outputs, rng));
    let (mut nets, mut traces) = (ShapeNets { kind, hand }, Vec::new());
    scale_correction(&mut nets, 0.1);
    let mut adams = [&nets.kind, &nets.hand].map(|net| Adam::new(net, RATE, passes));
    adams.iter_mut().for_each(|adam| adam.decay = DECAY);
    for pass in 0..passes {
        rng.shuffle(lessons);
        for (number, batch) in lessons.chunks(DECISIONS_A_BATCH).enumerate() {
            let [kind, hand] = gradient(&nets, batch, &mut traces);
            let done = pass as f32 + (number * DECISIONS_A_BATCH) as f32 / lessons.len() as f32;
            adams[0].step(&mut nets.kind, &kind, done);
            adams[1].step(&mut nets.hand, &hand, done);
        }
    }
    nets
}

/// The share of the uncorrected loss that is left, and what a decision gains by the look's own measure.
fn marks(nets: &ShapeNets, lessons: &[Lesson]) -> (f32, Tally) {
    let (mut before, mut after, mut gains) = (0.0, 0.0, Tally::default());
    for lesson in lessons.iter().filter(|lesson| lesson.0.len() > 1) {
        let corrections = corrections(nets, lesson);
        before += lesson.loss(&vec![[0.0; 3]; corrections.len()]);
        after += lesson.loss(&corrections);
        gains.add(lesson.gain(&corrections).into());
    }
    (after / before, gains)
}

impl Teaching {
    /// Those to learn from, and those that are held out.
    fn lessons(&self, model: &Model) -> Result<[Vec<Lesson>; 2], Box<dyn Error>> {
        let big = Cores::ALL.map(&Vec::from_iter(0..BIG_STARTS), |number| Lesson::of_big_start(*number, model));
        let mut lessons = [big.into_iter().flatten().collect(), Vec::new()];
        for path in &self.findings {
            let hands: Vec<Findings> =
                fs::read_to_string(path)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
            for (hand, own) in hands.iter().zip(Cores::ALL.map(&hands, |hand| Lesson::all_of(hand, model))) {
                lessons[usize::from(hand.number.is_multiple_of(HELD_OUT))].extend(own);
            }
        }
        Ok(lessons)
    }

    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let model = Model { shape: None, ..Model::from_json(&fs::read_to_string(&self.weights)?)? };
        let [mut lessons, held_out] = self.lessons(&model)?;
        let mut nets = taught(&mut lessons, self.passes);
        scale_correction(&mut nets, self.trust);
        for (name, lessons) in [("learnt from", &lessons), ("held out", &held_out)] {
            let (loss, gains) = marks(&nets, lessons);
            let (gain, margin) = gains.over(gains.count);
            println!(
                "{} decisions {name}: {loss:.3} of the loss is left, and each gains {gain:+.4} ± {margin:.4}",
                gains.count
            );
        }
        training::save(&Model { shape: Some(nets), ..model }, &self.output)
    }
}

#[test]
fn teaching_lowers_the_loss_and_gives_networks_that_load() {
    let model = Model { shape: None, ..Model::fitted().clone() };
    let hands = Cores::ALL.map(&[1, 2], |number| crate::glances::play_hand(&model, format!("test {number}"), *number));
    let mut lessons = Vec::from_iter(hands.iter().flat_map(|hand| Lesson::all_of(hand, &model)));
    let nets = taught(&mut lessons, 300);
    assert!(lessons.len() > 10 && marks(&nets, &lessons).0 < 0.8 && nets.fit());
}
