//! A decision that had a glance, as the networks for shape learn from it.

use crate::deals;
use crate::glances::Findings;
use fastrand::Rng;
use mahjong::Seat;
use play::advice::look::Glance;
use play::advice::model::Model;
use play::advice::model::net::{Activations, chance_of};
use play::advice::model::shape::{Backdrop, Shape};
use play::advice::model::worth::{Inputs, USUAL_LOSS, Worth};
use play::advice::{Estimate, Estimator};
use play::seat::Knowledge;

/// The variance of what no network could learn of an option, beside the luck of its samples. It is made to grow with
/// the square of the option's gap to the first, so that the networks attend to the options that could be chosen.
const UNLEARNABLE: f32 = 0.1;
const FOR_GAP: f32 = 0.3;
/// The look finds gaps about this much narrower than a model does, whose first option is often one that it overrates.
const NARROWING: f32 = 0.9;
/// How much an error in the chance of a win counts, in points, and one in the loss. Without them only the value
/// would be right, and not its parts.
const FOR_WIN: f32 = 15.0;
const FOR_LOSS: f32 = 0.3;

/// How hard each output, and the value that they make, is held to what it was.
const ANCHOR: f32 = 1.0;
const ANCHOR_IN_POINTS: f32 = 0.04;

/// Hands of so many melds are rare, and seldom have close options. So every one is a lesson, with a glance or without.
const RARE_MELDS: usize = 3;

/// One option of such a decision.
pub struct Sibling {
    pub shape: Shape,
    pub inputs: Inputs,
    /// What the network for worth gives, before any correction.
    outputs: [f32; 3],
    danger: f32,
    /// Its worth by the uncorrected model, and by the glance. Both are less a figure that the siblings share.
    quick: Worth,
    found: Worth,
    /// The inverse of the variance of its error.
    weight: f32,
}

/// The options that were compared.
pub struct Lesson(pub Vec<Sibling>);

impl Sibling {
    /// Its worth with this correction.
    fn corrected(&self, correction: [f32; 3]) -> Worth {
        let outputs = std::array::from_fn(|output| self.outputs[output] + correction[output]);
        self.quick.moved(1.0 - self.danger, Worth::of(self.outputs, &self.inputs), Worth::of(outputs, &self.inputs))
    }

    /// The slope at each output, given the slopes at the parts of the worth.
    fn slopes(&self, correction: [f32; 3], at: Worth) -> [f32; 3] {
        let [odds, size, loss] = std::array::from_fn(|output| self.outputs[output] + correction[output]);
        let (win, gain) = (chance_of(odds), self.inputs.gain);
        let by_win = at.win + at.gain * gain * (1.0 + size) - at.loss * USUAL_LOSS * (1.0 + loss);
        [by_win * win * (1.0 - win), at.gain * win * gain, at.loss * (1.0 - win) * USUAL_LOSS]
            .map(|slope| slope * (1.0 - self.danger))
    }
}

impl Lesson {
    /// With no glances it has only the first option, and teaches only that its worth is to stay as it is.
    fn of(known: &Knowledge, model: &Model, glances: &[Glance]) -> Option<Lesson> {
        let estimator = Estimator::new(known, model);
        let (options, surroundings) = (estimator.options(), Backdrop::of(known, &estimator.reading));
        let usual_variance = glances.iter().map(|glance| glance.variance).sum::<f32>() / glances.len().max(1) as f32;
        let sibling = |option: &Estimate, found: Worth, variance: f32| {
            let (inputs, risk, gap) = (option.inputs?, option.risk, options[0].value - option.value);
            Some(Sibling {
                shape: surroundings.shape(&option.kept(known), &inputs),
                outputs: model.worth.run(&inputs.groups(), &mut Activations::default()),
                inputs,
                danger: risk.danger,
                quick: option.if_safe.unless(risk.danger, Worth::lost(risk.cost)),
                found,
                weight: 1.0 / (UNLEARNABLE + FOR_GAP * gap * gap + (usual_variance + variance) / 4.0),
            })
        };
        let glanced = |glance: &Glance| {
            let option = options.iter().find(|own| (own.choice, own.then) == (Some(glance.choice), glance.then))?;
            sibling(option, glance.worth, glance.variance)
        };
        let siblings = match glances {
            [] => Vec::from_iter(sibling(options.first()?, Worth::default(), 0.0)),
            _ => glances.iter().filter_map(glanced).collect(),
        };
        (!siblings.is_empty()).then_some(Lesson(siblings))
    }

    /// Of a seat that is dealt nearly a big hand. Play seldom meets one, so the networks would only guess at it.
    pub fn of_big_start(number: u64, model: &Model) -> Option<Lesson> {
        let game = deals::big_for(Seat::ALL[0], &format!("big {number}"), &mut Rng::with_seed(number));
        Lesson::of(&Knowledge::of(&game, Seat::ALL[0]), model, &[])
    }

    /// Those of one hand, for a model that has no networks for shape.
    pub fn all_of(findings: &Findings, model: &Model) -> Vec<Lesson> {
        let (mut game, mut lessons) =
            (deals::ordinary(&findings.seed, &mut Rng::with_seed(findings.number)), Vec::new());
        for (seat, choice, glances) in &findings.moves {
            let known = Knowledge::of(&game, *seat);
            if !glances.is_empty() || known.hand.melds().len() >= RARE_MELDS {
                lessons.extend(Lesson::of(&known, model, glances));
            }
            game.apply(*seat, *choice).expect("it was legal the first time");
        }
        lessons
    }

    /// How far each corrected option is from what was found. An error that they all share is none.
    fn errors(&self, corrections: &[[f32; 3]]) -> Vec<Worth> {
        let (none, total) = (Worth::default(), self.0.iter().map(|sibling| sibling.weight).sum::<f32>());
        let error = |(own, correction): (&Sibling, &[f32; 3])| {
            none.moved(1.0, own.found, none.moved(NARROWING, none, own.corrected(*correction)))
        };
        let errors = Vec::from_iter(self.0.iter().zip(corrections).map(error));
        let shared =
            self.0.iter().zip(&errors).fold(none, |sum, (own, error)| sum.moved(own.weight / total, none, *error));
        errors.into_iter().map(|error| none.moved(1.0, shared, error)).collect()
    }

    /// The weighted squares of the errors in value.
    pub fn loss(&self, corrections: &[[f32; 3]]) -> f32 {
        self.0.iter().zip(self.errors(corrections)).map(|(own, error)| own.weight * error.value().powi(2)).sum()
    }

    /// The slopes at each option's correction.
    pub fn slopes(&self, corrections: &[[f32; 3]]) -> Vec<[f32; 3]> {
        let slopes = |((own, correction), error): ((&Sibling, &[f32; 3]), Worth)| {
            // A gross error counts as a middling one.
            let by_value = (own.weight.sqrt() * error.value()).clamp(-3.0, 3.0) * own.weight.sqrt();
            let at = Worth {
                win: own.weight * FOR_WIN * FOR_WIN * error.win,
                gain: by_value,
                loss: own.weight * FOR_LOSS * error.loss - by_value,
            };
            own.slopes(*correction, at)
        };
        self.0.iter().zip(corrections).zip(self.errors(corrections)).map(slopes).collect()
    }

    /// The slopes that pull the first option's correction toward 0. Differences alone would let all the values drift.
    pub fn anchor(&self, correction: [f32; 3]) -> [f32; 3] {
        let first = &self.0[0];
        let drift = ANCHOR_IN_POINTS * (first.corrected(correction).value() - first.quick.value());
        let of_value = first.slopes(correction, Worth { win: 0.0, gain: drift, loss: -drift });
        std::array::from_fn(|output| of_value[output] + ANCHOR * correction[output])
    }

    /// What the corrected model's move gains on the uncorrected one's, by the glance.
    pub fn gain(&self, corrections: &[[f32; 3]]) -> f32 {
        let found_for = |value: &dyn Fn(usize) -> f32| {
            let best = (0..self.0.len()).max_by(|a, b| value(*a).total_cmp(&value(*b))).unwrap_or(0);
            self.0[best].found.value()
        };
        found_for(&|place| self.0[place].corrected(corrections[place]).value())
            - found_for(&|place| self.0[place].quick.value())
    }
}

#[test]
fn the_slopes_are_how_the_loss_changes_with_each_correction() {
    const NUDGE: f32 = 1e-3;
    let model = Model { shape: None, ..Model::fitted().clone() };
    let mut lesson = Lesson::all_of(&crate::glances::play_hand(&model, "test".into(), 1), &model)
        .into_iter()
        .find(|lesson| lesson.0.len() > 1)
        .unwrap();
    // With no error in the parts, only the value's is left to make a slope.
    let none = vec![[0.0; 3]; lesson.0.len()];
    lesson.0.iter_mut().for_each(|own| own.found = Worth::default().moved(NARROWING, Worth::default(), own.quick));
    lesson.0[1].found.gain += 0.3;
    for (output, slope) in lesson.slopes(&none)[1].into_iter().enumerate() {
        let loss_at = |change| {
            let mut nudged = none.clone();
            nudged[1][output] = change;
            lesson.loss(&nudged)
        };
        let measured = (loss_at(NUDGE) - loss_at(-NUDGE)) / (2.0 * NUDGE) / (2.0 * NARROWING);
        assert!(
            slope.abs() > 0.1 && (measured / slope - 1.0).abs() < 0.05,
            "output {output}: {slope} against {measured}"
        );
    }
}
