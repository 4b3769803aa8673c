//! What the networks learn from, and how far an answer is from each.

use evaluator::hand::INPUTS;
use evaluator::net::{Outputs, chance_of, factor_of};
use evaluator::rivals::{Interests, RANKS, SIGNS};
use evaluator::{USUAL_GAIN, USUAL_LOSS, Worth};

/// Something to learn.
pub trait Example: Send + Sync {
    /// The inputs of each of its cases.
    fn inputs(&self) -> &[f32];

    /// Sets the slope of its loss by each output of each case, and gives that loss.
    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32;
}

/// The output at which the hand's network says how much luck there is in what follows, and the usual variance of that.
const LUCK: usize = 3;
const USUAL_LUCK: f32 = 50.0;

fn luck(outputs: &Outputs) -> f32 {
    USUAL_LUCK * factor_of(outputs[LUCK])
}

/// A ready hand's next turns vary ten times as much as an early one's, and would drown them if both counted alike.
fn weight_for(luck: f32) -> f32 {
    (USUAL_LUCK / (luck + 10.0)).powf(0.7)
}

/// What 13 tiles came to. These set the level of the estimates, and keep the chances true.
pub struct Outcome {
    pub inputs: [f32; INPUTS],
    pub worth: Worth,
}

impl Example for Outcome {
    fn inputs(&self) -> &[f32] {
        &self.inputs
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let (said, truth, luck) = (Worth::of(&outputs[0]), self.worth, luck(&outputs[0]));
        let (size, cost) = (said.gain / said.win, said.loss / (1.0 - said.win).max(1e-6));
        let (weight, square) = (weight_for(luck), (said.value() - truth.value()).powi(2));
        slopes[0][0] = weight * (said.win - truth.win);
        slopes[0][1] = weight * 0.7 * (size * truth.win - truth.gain) / USUAL_GAIN;
        slopes[0][2] = weight * 0.3 * (cost * (1.0 - truth.win) - truth.loss) / USUAL_LOSS;
        slopes[0][LUCK] = 0.005 * (1.0 - square / (luck + 2.0)).max(-40.0);
        square
    }
}

/// How often something happened, and how often it would have if it had its whole chance or an ordinary one.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub times: f32,
    pub of: f32,
}

/// What one rival really had to do with one kind. The fields are those of [`Interests`].
#[derive(Clone, Copy, Default)]
pub struct Truth {
    pub wins: Count,
    pub wins_later: Count,
    pub claims: Count,
    pub holds: Count,
    pub throws: Count,
    pub excess: Count,
}

/// The same for each kind of one group.
pub struct Sighting {
    pub signs: [f32; SIGNS],
    pub truths: [Truth; RANKS],
    pub is_ready: bool,
}

impl Example for Sighting {
    fn inputs(&self) -> &[f32] {
        &self.signs
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let (said, mut loss) = (Interests::of(&outputs[0]), 0.0);
        for (rank, truth) in self.truths.iter().enumerate() {
            let heads = [
                (2.0, said.wins, truth.wins),
                (0.7, said.wins_later, truth.wins_later),
                (1.0, said.claims, truth.claims),
                (0.4, said.holds, truth.holds),
                (0.6, said.throws, truth.throws),
                (0.06, said.excess, truth.excess),
            ];
            for (head, (weight, said, count)) in heads.into_iter().enumerate() {
                slopes[0][head * RANKS + rank] = weight * (said[rank] * count.of - count.times);
            }
            let chance = if truth.wins.times > 0.0 { said.wins[rank] } else { 1.0 - said.wins[rank] };
            loss -= 100.0 * truth.wins.of * chance.max(1e-9).ln();
        }
        slopes[0][Interests::OUTPUTS - 1] = 0.3 * (chance_of(said.ready) - f32::from(self.is_ready));
        loss
    }
}

#[test]
fn an_outcome_pulls_the_chance_toward_what_happened_and_counts_less_where_luck_is_great() {
    let slope = |change: f32, luck: f32| {
        let (outputs, mut slopes) = ([std::array::from_fn(|at| if at == LUCK { luck } else { 0.0 })], [[0.0; 64]]);
        Outcome { inputs: [0.0; INPUTS], worth: Worth::ended(change) }.slopes(&outputs, &mut slopes);
        slopes[0][0]
    };
    assert!(slope(40.0, 0.0) < slope(40.0, 2.0) && slope(40.0, 2.0) < 0.0 && slope(-8.0, 0.0) > 0.0);
}
