//! What the networks learn from, and how far an answer is from each.

use crate::luck::Prospects;
use evaluator::hand::INPUTS;
use evaluator::net::Outputs;
use evaluator::rivals::{Interest, SIGNS};
use evaluator::{USUAL_GAIN, USUAL_LOSS, Worth};

/// Something to learn.
pub trait Example: Send + Sync {
    /// The inputs of each of its cases.
    fn inputs(&self) -> &[f32];

    /// Sets the slope of its loss by each output of each case, and gives that loss.
    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32;
}

/// What the hand's network is told of 13 tiles, and how many times as much they gain as it should say.
#[derive(Clone)]
pub struct Case {
    pub inputs: [f32; INPUTS],
    pub scale: f32,
    /// See [`evaluator::hand::Inputs::distance`].
    pub distance: usize,
    pub prospects: Prospects,
}

/// The slopes that bring what is said to the truth.
fn toward(said: Worth, truth: Worth) -> [f32; 3] {
    let (size, cost) = (said.gain / said.win, said.loss / (1.0 - said.win).max(1e-6));
    [
        said.win - truth.win,
        0.7 * (size * truth.win - truth.gain) / size.max(USUAL_GAIN),
        0.3 * (cost * (1.0 - truth.win) - truth.loss) / cost.max(USUAL_LOSS),
    ]
}

/// What 13 tiles came to. These set the level of the estimates, and keep the chances true.
pub struct Outcome {
    pub inputs: [f32; INPUTS],
    pub worth: Worth,
    /// How much it counts.
    pub weight: f32,
}

impl Example for Outcome {
    fn inputs(&self) -> &[f32] {
        &self.inputs
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let said = Worth::of(&outputs[0]);
        slopes[0][..3].copy_from_slice(&toward(said, self.worth).map(|slope| self.weight * slope));
        (said.value() - self.worth.value()).powi(2)
    }
}

/// The moves of one decision, of which the differences are learnt. Those are what decides.
pub struct Lesson {
    /// Those of each move, one after another.
    pub inputs: Vec<f32>,
    /// What each is worth, and its [`Case::scale`].
    pub taught: Vec<(Worth, f32)>,
    /// How much it counts.
    pub weight: f32,
}

/// How much a point of error in a lesson counts, beside the errors of an outcome.
const LESSON_WEIGHT: f32 = 0.07;
/// A hand that expects to gain more has its errors measured against that, or a few big hands would drown the rest.
const GREAT_GAIN: f32 = 36.0;
/// A move that is so many points behind counts half.
const FAR_BEHIND: f32 = 3.0;
/// No weighted error counts for more, or a few rare hands would throw the weights about.
const GREATEST_PULL: f32 = 4.0;
/// How much of the difference in the chance of a win is learnt too, so that a difference in value has its true cause.
const FOR_CHANCE: f32 = 0.1;

/// The pulls of a lesson come to nothing, so they are all cut by one factor. A great error is mostly that of the one move
/// that missed a tile, and to cut that alone would lift the whole hand a little in every round.
fn bounded_pulls(errors: &[f32], weights: &[f32]) -> Vec<f32> {
    let pulls = errors.iter().zip(weights).map(|(error, weight)| error * weight);
    let greatest = pulls.clone().map(f32::abs).fold(GREATEST_PULL, f32::max);
    pulls.map(|pull| LESSON_WEIGHT * pull * GREATEST_PULL / greatest).collect()
}

impl Example for Lesson {
    fn inputs(&self) -> &[f32] {
        &self.inputs
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let (truths, scales): (Vec<Worth>, Vec<f32>) = self.taught.iter().copied().unzip();
        let said =
            Vec::from_iter(outputs.iter().zip(&scales).map(|(outputs, scale)| Worth::of(outputs).scaled(*scale)));
        // The weights come from what is said, since weights from a noisy teacher would favour its lucky answers.
        let stakes = said.iter().map(|own| own.gain / GREAT_GAIN).fold(1.0, f32::max);
        let whole = self.weight / (stakes * stakes);
        let weight = |own: &Worth| whole / (1.0 + (said[0].value() - own.value()).abs() / (FAR_BEHIND * stakes));
        let weights = Vec::from_iter(said.iter().map(weight));
        let all_weights: f32 = weights.iter().sum();
        let errors = |part: &dyn Fn(Worth) -> f32| {
            let errors = said.iter().zip(&truths).map(|(said, truth)| part(*said) - part(*truth));
            let sum: f32 = errors.clone().zip(&weights).map(|(error, weight)| error * weight).sum();
            Vec::from_iter(errors.map(|error| error - sum / all_weights))
        };
        let points = USUAL_GAIN + USUAL_LOSS;
        let (of_value, of_chance) = (errors(&Worth::value), errors(&|worth| FOR_CHANCE * points * worth.win));
        let [value_pulls, chance_pulls] = [&of_value, &of_chance].map(|errors| bounded_pulls(errors, &weights));
        for (at, &Worth { win, gain, loss }) in said.iter().enumerate() {
            let (value, chance) = (value_pulls[at], chance_pulls[at]);
            slopes[at][..3].copy_from_slice(&[
                value * (gain * (1.0 - win) + loss * win) + chance * points * win * (1.0 - win),
                value * gain,
                -value * loss,
            ]);
        }
        of_value.iter().zip(&weights).map(|(error, weight)| weight * error * error).sum()
    }
}

/// How often something happened, and how often it would have if it had its whole chance or an ordinary one.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub times: f32,
    pub of: f32,
}

/// What one rival really had to do with one kind. The fields are those of [`Interest`].
#[derive(Clone, Copy, Default)]
pub struct Truth {
    pub wins: Count,
    pub wins_later: Count,
    pub holds: Count,
    pub throws: Count,
    pub excess: Count,
    pub ready: Count,
}

/// That truth, with what could be seen. It stands for so many like it, which were not kept.
pub struct Sighting {
    pub signs: [f32; SIGNS],
    pub truth: Truth,
    pub weight: f32,
}

impl Example for Sighting {
    fn inputs(&self) -> &[f32] {
        &self.signs
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let (said, truth) = (Interest::of(&outputs[0]), self.truth);
        let heads = [
            (2.0, said.wins, truth.wins),
            (0.7, said.wins_later, truth.wins_later),
            (0.4, said.holds, truth.holds),
            (0.6, said.throws, truth.throws),
            (0.06, said.excess, truth.excess),
            (0.05, said.ready, truth.ready),
        ];
        for (slope, (weight, said, count)) in slopes[0].iter_mut().zip(heads) {
            *slope = self.weight * weight * (said * count.of - count.times);
        }
        let chance = if truth.wins.times > 0.0 { said.wins } else { 1.0 - said.wins };
        -100.0 * self.weight * truth.wins.of * chance.max(1e-9).ln()
    }
}

#[test]
fn an_outcome_pulls_the_chance_toward_what_happened() {
    let slope = |change: f32| {
        let (outcome, mut slopes) =
            (Outcome { inputs: [0.0; INPUTS], worth: Worth::ended(change), weight: 1.0 }, [Outputs::default()]);
        outcome.slopes(&[Outputs::default()], &mut slopes);
        slopes[0][0]
    };
    assert!(slope(40.0) < 0.0 && slope(-8.0) > 0.0);
}

#[test]
fn a_lesson_minds_the_differences_and_not_the_level() {
    let outputs = [0.3, 0.1, -0.2].map(|log_odds| std::array::from_fn(|at| if at == 0 { log_odds } else { 0.0 }));
    let slopes_for = |more: [f32; 3]| {
        let taught = |at: usize| Worth::of(&outputs[at]).plus(1.0, Worth { gain: more[at], ..Worth::default() });
        let (lesson, mut slopes) =
            (Lesson { inputs: Vec::new(), taught: (0..3).map(|at| (taught(at), 1.0)).collect(), weight: 1.0 }, outputs);
        lesson.slopes(&outputs, &mut slopes);
        slopes.map(|slopes| slopes[0])
    };
    assert!(slopes_for([2.0; 3]).iter().all(|slope| slope.abs() < 1e-4));
    let [first, second, third] = slopes_for([2.0, 3.0, 2.0]);
    assert!(first > 0.03 && second < -0.03 && third > 0.03);
}

#[test]
fn a_great_error_of_one_move_does_not_shift_the_level() {
    let (outputs, said) = ([Outputs::default(); 3], Worth::of(&Outputs::default()));
    for more in [-100.0, -10.0, 10.0, 100.0] {
        let taught = [0.0, 0.0, more].map(|more| (Worth { gain: said.gain + more, ..said }, 1.0));
        let mut slopes = outputs;
        Lesson { inputs: Vec::new(), taught: taught.into(), weight: 1.0 }.slopes(&outputs, &mut slopes);
        let level = |output: usize| slopes.iter().map(|own| own[output]).sum::<f32>();
        assert!(slopes[2][0].abs() > 1.0 && (0..3).all(|output| level(output).abs() < 1e-4), "{slopes:?}");
    }
}
