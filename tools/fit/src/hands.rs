//! The positions that a seat passes through in a hand, and the training of their worth by TD(λ).

use crate::adam::{self, Adam, Example};
use fastrand::Rng;
use play::advice::model::net::{Activations, Net, chance_of};
use play::advice::model::worth::{Inputs, USUAL_LOSS, Worth};

/// How much of a position's target is the later outcome, rather than the next position's estimate.
const LAMBDA: f32 = 0.6;
/// How much the size of a loss counts beside the other two outputs.
const LOSS_WEIGHT: f32 = 0.3;

/// 13 tiles, once the discard or pass that left them had gone by.
#[derive(Clone)]
pub struct Position {
    pub inputs: Inputs,
    /// What the best option would have left, if this one was tried only to see where it leads.
    pub instead_of: Option<Inputs>,
}

/// One seat's way through one hand.
#[derive(Clone, Default)]
pub struct Path {
    pub positions: Vec<Position>,
    pub change: i32,
}

struct Target<'a> {
    inputs: &'a Inputs,
    worth: Worth,
}

impl Example<3> for Target<'_> {
    fn inputs(&self) -> [&[f32]; 2] {
        self.inputs.groups()
    }

    fn loss(&self, outputs: [f32; 3]) -> f32 {
        let [_, size, loss] = self.slopes(outputs);
        adam::cross_entropy(chance_of(outputs[0]), self.worth.win) + (size * size + loss * loss / LOSS_WEIGHT) / 2.0
    }

    fn slopes(&self, [win, size, loss]: [f32; 3]) -> [f32; 3] {
        let size = self.worth.win * (1.0 + size) - self.worth.gain / self.inputs.gain;
        let loss = (1.0 - self.worth.win) * (1.0 + loss) - self.worth.loss / USUAL_LOSS;
        [chance_of(win) - self.worth.win, size, LOSS_WEIGHT * loss]
    }
}

fn targets<'a>(path: &'a Path, net: &Net, lambda: f32) -> Vec<Target<'a>> {
    let (change, values) = (path.change as f32, &mut Activations::default());
    let mut worth = if change > 0.0 { Worth::won(change) } else { Worth::lost(-change) };
    let mut estimate = |inputs: &Inputs| Worth::of(net.run(&inputs.groups(), values), inputs);
    let with_target = |position: &'a Position| {
        let target = Target { inputs: &position.inputs, worth };
        // What follows an explored move says nothing of the positions before it.
        worth = match &position.instead_of {
            Some(best) => estimate(best),
            None => estimate(&position.inputs).unless(lambda, worth),
        };
        target
    };
    path.positions.iter().rev().map(with_target).collect()
}

/// The loss against how these hands really ended.
pub fn loss(net: &Net, paths: &[Path]) -> f64 {
    adam::mean_loss(net, &Vec::from_iter(paths.iter().flat_map(|path| targets(path, net, 1.0))))
}

/// Each pass takes its targets from the network as the last pass left it.
pub fn fit<'a>(net: &mut Net, paths: impl Iterator<Item = &'a Path> + Clone, rate: f32, passes: usize, rng: &mut Rng) {
    let mut adam = Adam::new(net, rate, passes);
    for _ in 0..passes {
        let examples: Vec<_> = paths.clone().flat_map(|path| targets(path, net, LAMBDA)).collect();
        adam.pass(net, &examples, rng);
    }
}
