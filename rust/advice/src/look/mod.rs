//! The second look. It plays each option that could be best a few turns on, many times over, and corrects the quick
//! figures by what it finds. It knows only what the seat knows.
//!
//! Its effort is counted in samples, and its luck has a fixed seed. So the same question gets the same answer on any
//! machine and any number of cores.

#[cfg(test)]
mod tests;

use super::Estimator;
use evaluator::{Estimate, Look, Model, Worth};
use fastrand::Rng;
use plumbing::parallel::Cores;
use serde::{Deserialize, Serialize};
use std::sync::Mutex;
use table::game::Move;

/// How far behind the first an option may be, in points, and how many may be looked at, beside one that is asked about.
const WIDEST_GAP: f32 = 1.5;
const MOST_OPTIONS: usize = 4;
/// How many of its own draws the seat looks ahead.
const TURNS: usize = 3;
/// So many streams of luck go on side by side, however many cores there are. In a round, each gives one batch.
const STREAMS: u64 = 2;
const BATCHES: [usize; 3] = [12, 28, 56];
/// How far the quick gap between two close options is from the look's, as a standard deviation in points.
const QUICK_ERROR: f32 = 0.7;
const JUST_UNDER: f32 = 0.99;
/// The standard errors in half of a 95% interval.
const INTERVAL: f32 = 1.96;
/// A gap whose margin is so many points is known as well as the networks can tell it.
const FINEST_MARGIN: f32 = 0.4;

/// What the look makes of one option.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    /// The option's move.
    pub choice: Move,
    /// What it adds to the option's worth.
    pub shift: Worth,
    /// Half the 95% interval of the option's gap to the one that is now first.
    pub margin: f32,
}

/// An option, and what each of its samples has come to.
struct Contender {
    estimate: Estimate,
    samples: Vec<Worth>,
    is_running: bool,
}

/// How one option's samples differ from another's.
struct Gap {
    mean: Worth,
    /// The variance of that mean, in value.
    variance: f32,
}

impl Contender {
    /// Over the samples that both have.
    fn lead_over(&self, other: &Contender) -> Gap {
        let pairs = self.samples.iter().zip(&other.samples);
        let differences = Vec::from_iter(pairs.map(|(own, theirs)| own.plus(-1.0, *theirs)));
        let count = differences.len() as f32;
        let mean = differences.iter().fold(Worth::default(), |sum, each| sum.plus(1.0 / count, *each));
        let squares: f32 = differences.iter().map(|each| each.value() - mean.value()).map(|off| off * off).sum();
        Gap { mean, variance: squares / count / (count - 1.0) }
    }

    /// What to add to the quick worth, with that of `anchor` left as it is. A noisy look is believed only in part.
    fn shift(&self, anchor: &Contender) -> Worth {
        let (quick, Gap { mean, variance }) =
            (self.estimate.worth().plus(-1.0, anchor.estimate.worth()), self.lead_over(anchor));
        // Tiles that are spread evenly leave about half of the variance that random ones would.
        let trust = QUICK_ERROR * QUICK_ERROR / (QUICK_ERROR * QUICK_ERROR + variance / 2.0);
        let (found, behind) = (mean.plus(-1.0, quick), -quick.value());
        // A lead that the samples cannot tell from luck overrules nothing, and only brings the option level.
        let is_by_luck = trust * found.value() > behind && trust * found.value() < behind + (variance / 2.0).sqrt();
        Worth::default().plus(if is_by_luck { JUST_UNDER * behind / found.value() } else { trust }, found)
    }

    /// It takes the whole variance, since a few samples often miss the rare tiles that make most of it.
    fn margin_to(&self, other: &Contender) -> f32 {
        INTERVAL * self.lead_over(other).variance.sqrt()
    }
}

fn corrected_value(contenders: &[Contender], contender: &Contender) -> f32 {
    contender.estimate.value() + contender.shift(&contenders[0]).value()
}

fn leader(contenders: &[Contender]) -> &Contender {
    let value = |contender| corrected_value(contenders, contender);
    contenders.iter().rev().max_by(|a, b| value(*a).total_cmp(&value(*b))).expect("there are contenders")
}

/// Stops each option that is clearly behind or is known well enough, and says whether any is still in doubt.
fn drop_settled(contenders: &mut [Contender]) -> bool {
    let leader = leader(contenders);
    let is_in_doubt = |contender: &Contender| {
        let (gap, margin) =
            (corrected_value(contenders, leader) - corrected_value(contenders, contender), contender.margin_to(leader));
        contender.is_running && (std::ptr::eq(contender, leader) || gap <= margin && margin > FINEST_MARGIN)
    };
    let still_running = Vec::from_iter(contenders.iter().map(is_in_doubt));
    // The quick first option goes on to the end, since the others are measured against it.
    contenders.iter_mut().zip(&still_running).skip(1).for_each(|(contender, runs)| contender.is_running = *runs);
    still_running.into_iter().filter(|runs| *runs).count() > 1
}

/// Gives every running option one more batch from each stream.
fn run_round(look: &Look, streams: &[Mutex<Rng>], contenders: &mut [Contender], samples: usize, cores: Cores) {
    let mut running = Vec::from_iter(contenders.iter_mut().filter(|contender| contender.is_running));
    let moves = Vec::from_iter(running.iter().map(|contender| contender.estimate));
    let batch = |stream: &Mutex<Rng>| look.sample(&moves, samples, &mut stream.lock().expect("one thread has each"));
    let batches = cores.map(streams, batch);
    for batch in batches {
        for (Contender { estimate, samples, .. }, own) in running.iter_mut().zip(batch) {
            samples.extend(own.into_iter().map(|if_safe| estimate.risk.before(if_safe)));
        }
    }
}

impl Estimator<'_> {
    /// Looks ahead from the first of these options, and from the others that are wanted. They stand best first.
    pub fn look(
        &self,
        options: &[Estimate],
        is_wanted: impl Fn(usize, &Estimate) -> bool,
        cores: Cores,
    ) -> Vec<Correction> {
        let wanted = options.iter().enumerate().filter(|(place, option)| *place == 0 || is_wanted(*place, option));
        let contender = |estimate: &Estimate| Contender { estimate: *estimate, samples: Vec::new(), is_running: true };
        let mut contenders = Vec::from_iter(wanted.map(|(_, option)| contender(option)));
        let has_rivals = contenders.len() > 1 && options[0].choice != Some(Move::Win);
        let Some(look) = has_rivals.then(|| Look::new(Model::trained(), self.known, &self.scene, TURNS)).flatten()
        else {
            return Vec::new();
        };

        let stream = |number| Mutex::new(Rng::with_seed(STREAMS * self.luck + number));
        let streams = Vec::from_iter((0..STREAMS).map(stream));
        for samples in BATCHES {
            run_round(&look, &streams, &mut contenders, samples, cores);
            if !drop_settled(&mut contenders) {
                break;
            }
        }
        let first = leader(&contenders);
        let correction = |own: &Contender| {
            Some(Correction {
                choice: own.estimate.choice?,
                shift: own.shift(&contenders[0]),
                margin: own.margin_to(first),
            })
        };
        contenders.iter().filter_map(correction).collect()
    }
}

/// Whether an option at this place among them all is near enough to the first that it could be best.
pub fn could_be_best(options: &[Estimate], place: usize) -> bool {
    place < MOST_OPTIONS && options[0].value() - options[place].value() < WIDEST_GAP
}

/// The correction of this option, if it has one.
pub(super) fn of_option<'a>(corrections: &'a [Correction], option: &Estimate) -> Option<&'a Correction> {
    corrections.iter().find(|found| Some(found.choice) == option.choice)
}

/// Gives the options their corrections, and sorts them again.
pub(super) fn correct(options: &mut [Estimate], corrections: &[Correction]) {
    for option in options.iter_mut() {
        if let Some(Correction { shift, .. }) = of_option(corrections, option) {
            let moved = option.if_safe.plus(1.0 / (1.0 - option.risk.danger).max(0.01), *shift);
            option.if_safe = Worth { win: moved.win.clamp(option.if_safe.win / 2.0, 1.0), ..moved };
        }
    }
    if !corrections.is_empty() {
        options.sort_by(Estimate::by_value);
    }
}
