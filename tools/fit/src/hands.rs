//! The positions that a seat passes through in a hand, and the fitting of their worth by TD(λ).

use crate::adam::{self, Adam};
use fastrand::Rng;
use play::advice::model::net::{Net, chance_of};
use play::advice::model::worth::{FEATURES, USUAL_GAIN, USUAL_LOSS, Worth};

/// How much of a position's target is the later outcome, rather than the next position's estimate.
const LAMBDA: f32 = 0.6;

/// 13 tiles, once the discard or pass that left them had gone by.
#[derive(Clone)]
pub struct Position {
    pub features: [f32; FEATURES],
    /// What the best option would have left, if this one was tried only to see where it leads.
    pub instead_of: Option<[f32; FEATURES]>,
}

/// One seat's way through one hand.
#[derive(Clone, Default)]
pub struct Path {
    pub positions: Vec<Position>,
    pub change: i32,
}

fn blend(near: Worth, far: Worth) -> Worth {
    let mix = |near: f32, far: f32| (1.0 - LAMBDA) * near + LAMBDA * far;
    Worth { win: mix(near.win, far.win), gain: mix(near.gain, far.gain), loss: mix(near.loss, far.loss) }
}

fn targets<'a>(path: &'a Path, net: &Net) -> Vec<(&'a [f32; FEATURES], Worth)> {
    let change = path.change as f32;
    let mut target = Worth { win: f32::from(u8::from(change > 0.0)), gain: change.max(0.0), loss: (-change).max(0.0) };
    let with_target = |position: &'a Position| {
        let example = (&position.features, target);
        // What follows a trial says nothing of the positions before it.
        target = match &position.instead_of {
            Some(best) => Worth::of(net.run(best)),
            None => blend(Worth::of(net.run(&position.features)), target),
        };
        example
    };
    path.positions.iter().rev().map(with_target).collect()
}

/// Each pass takes its targets from the network as the last pass left it.
pub fn fit<'a>(net: &mut Net, paths: impl Iterator<Item = &'a Path> + Clone, passes: usize, rng: &mut Rng) {
    let mut adam = Adam::new(net);
    let slope = |(_, target): &(&[f32; FEATURES], Worth), [win, size, loss]: [f32; 3]| {
        let size = target.win * (1.0 + size) - target.gain / USUAL_GAIN;
        let loss = (1.0 - target.win) * (1.0 + loss) - target.loss / USUAL_LOSS;
        [chance_of(win) - target.win, size, 0.3 * loss]
    };
    for pass in 0..passes {
        let examples: Vec<_> = paths.clone().flat_map(|path| targets(path, net)).collect();
        adam.pass(net, &examples, adam::rates(0.002, pass, passes), rng, |(features, _)| &features[..], slope);
    }
}
