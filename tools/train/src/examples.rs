//! What the networks learn from, and how far an answer is from each.

use crate::finding::Finding;
use evaluator::hand::INPUTS;
use evaluator::net::{BLOCK, chance_of};
use evaluator::rivals::{Interest, SIGNS};
use evaluator::{Estimate, Model, USUAL_GAIN, USUAL_LOSS, Worth};
use table::game::Move;
use table::seat::Knowledge;

pub type Outputs = [f32; BLOCK];

/// A move's estimate, with its inputs.
pub type Row = (Estimate, [f32; INPUTS]);

/// Something to learn.
pub trait Example: Sync {
    /// The inputs of each of its cases.
    fn inputs(&self) -> &[f32];

    /// Sets the slope of its loss by each output of each case, and gives that loss.
    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32;
}

/// Every move but a win, with a chow or pung once for each discard. The best comes first.
pub fn rows(model: &Model, known: &Knowledge) -> Vec<Row> {
    let mut rows = Vec::with_capacity(16);
    model.each_estimate(known, &model.scene(known), |estimate, inputs, row| rows.push((estimate, inputs.row(row))));
    rows.sort_by_cached_key(|(estimate, _)| (-1e6 * estimate.value()) as i64);
    rows
}

fn worth_of(outputs: &Outputs) -> Worth {
    Worth::of([outputs[0], outputs[1], outputs[2]])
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
        let (said, truth) = (worth_of(&outputs[0]), self.worth);
        let (size, cost) = (said.gain / said.win, said.loss / (1.0 - said.win).max(1e-6));
        slopes[0][0] = said.win - truth.win;
        slopes[0][1] = (size * truth.win - truth.gain) / USUAL_GAIN;
        slopes[0][2] = 0.4 * (cost * (1.0 - truth.win) - truth.loss) / USUAL_LOSS;
        (said.value() - truth.value()).powi(2)
    }
}

/// The moves of one decision, of which only the differences are learnt. Those are what decides, and they are a
/// fiftieth of what luck makes of a hand.
pub struct Lesson {
    inputs: Vec<[f32; INPUTS]>,
    worths: Vec<Worth>,
    weight: f32,
}

/// How much a point of error in a lesson counts, beside the errors of an outcome.
const LESSON_WEIGHT: f32 = 0.12;
/// An error of more points counts as no more.
const GREATEST_ERROR: f32 = 3.0;
/// A move that is so many points behind counts half.
const FAR_BEHIND: f32 = 3.0;
/// How much of the difference in the chance of a win is learnt too, so that a difference in value has its true cause.
const FOR_CHANCE: f32 = 0.15;

impl Lesson {
    /// `None` if there is nothing to compare.
    pub fn of(rows: &[Row], finding: &Finding) -> Option<Lesson> {
        let found = finding.moves.iter().filter_map(|(choice, then, worth)| {
            let is_same = |(estimate, _): &&Row| {
                estimate.choice.map(Move::sorted) == Some(choice.sorted()) && estimate.then == *then
            };
            Some((rows.iter().find(is_same)?.1, *worth))
        });
        let (mut inputs, worths): (Vec<_>, Vec<_>) = found.unzip();
        inputs.shrink_to_fit();
        (worths.len() > 1).then_some(Lesson { inputs, worths, weight: 1.0 / (1.0 + finding.noise / 2.0) })
    }
}

impl Example for Lesson {
    fn inputs(&self) -> &[f32] {
        self.inputs.as_flattened()
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let said = Vec::from_iter(outputs.iter().map(worth_of));
        // The weights come from what is said, since weights from a noisy teacher would favour its lucky answers.
        let best = said.iter().map(|worth| worth.value()).fold(f32::MIN, f32::max);
        let weights = Vec::from_iter(said.iter().map(|worth| 1.0 / (1.0 + (best - worth.value()) / FAR_BEHIND)));
        let (errors, total) =
            (said.iter().zip(&self.worths).map(|(said, truth)| said.plus(-1.0, *truth)), weights.iter().sum::<f32>());
        let mean =
            errors.clone().zip(&weights).fold(Worth::default(), |sum, (error, weight)| sum.plus(weight / total, error));
        let errors = Vec::from_iter(errors.map(|error| error.plus(-1.0, mean)));
        let pulls = Vec::from_iter(errors.iter().map(|error| error.value().clamp(-GREATEST_ERROR, GREATEST_ERROR)));
        let mean_pull = pulls.iter().zip(&weights).map(|(pull, weight)| pull * weight).sum::<f32>() / total;

        let mut loss = 0.0;
        for (at, Worth { win, gain, loss: lost }) in said.into_iter().enumerate() {
            let weight = self.weight * weights[at];
            let pull = LESSON_WEIGHT * weight * (pulls[at] - mean_pull);
            let points = USUAL_GAIN + USUAL_LOSS;
            let of_chance =
                (points * errors[at].win).clamp(-GREATEST_ERROR, GREATEST_ERROR) * points * win * (1.0 - win);
            slopes[at][0] = pull * (gain * (1.0 - win) + lost * win) + FOR_CHANCE * LESSON_WEIGHT * weight * of_chance;
            (slopes[at][1], slopes[at][2]) = (pull * gain, -pull * lost);
            loss += weight * pulls[at] * pulls[at] / total;
        }
        loss
    }
}

/// What one rival really had to do with one kind.
pub struct Sighting {
    pub signs: [f32; SIGNS],
    /// How many such sightings it stands for.
    pub weight: f32,
    /// If the rival would win on it, how far above the least that it could be, with one point more.
    pub excess: Option<f32>,
    /// The copies that it held, and those that it would if all tiles were alike.
    pub held: [f32; 2],
    /// The same for its next discard.
    pub thrown: [f32; 2],
    pub is_ready: bool,
}

impl Example for Sighting {
    fn inputs(&self) -> &[f32] {
        &self.signs
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let said = Interest::of(std::array::from_fn(|at| outputs[0][at]));
        let errors = [
            4.0 * (said.wins - f32::from(self.excess.is_some())),
            0.3 * (said.holds * self.held[1] - self.held[0]),
            2.0 * (said.throws * self.thrown[1] - self.thrown[0]),
            self.excess.map_or(0.0, |excess| 0.1 * (said.excess - excess)),
            0.1 * (chance_of(said.ready) - f32::from(self.is_ready)),
        ];
        slopes[0].iter_mut().zip(errors).for_each(|(slope, error)| *slope = self.weight * error);
        -100.0 * self.weight * if self.excess.is_some() { said.wins.ln() } else { (-said.wins).ln_1p() }
    }
}

#[test]
fn a_lesson_minds_the_differences_and_not_the_level() {
    let outputs = [0.3, 0.1, -0.2].map(|log_odds| [log_odds, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    let slopes_for = |more: [f32; 3]| {
        let taught = |at: usize| worth_of(&outputs[at]).plus(1.0, Worth { gain: more[at], ..Worth::default() });
        let (lesson, mut slopes) =
            (Lesson { inputs: Vec::new(), worths: (0..3).map(taught).collect(), weight: 1.0 }, [[0.0; BLOCK]; 3]);
        lesson.slopes(&outputs, &mut slopes);
        slopes.map(|slopes| slopes[0])
    };
    assert!(slopes_for([5.0; 3]).iter().all(|slope| slope.abs() < 1e-4));
    let [first, second, third] = slopes_for([5.0, 6.0, 5.0]);
    assert!(first > 0.1 && second < -0.1 && third > 0.1);
}
