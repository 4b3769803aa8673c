//! The second look. It plays each option that could be best on for three turns, many times over, and corrects the quick
//! model by what it finds. It knows only what the seat knows.
//!
//! Its effort is counted in samples and in hands weighed, and its luck has a fixed seed. So the same question gets the
//! same answer on any machine and any number of cores.

mod chance;
mod future;
mod rollout;
#[cfg(test)]
mod tests;

use super::model::worth::Worth;
use super::{Estimate, Estimator};
use chance::Source;
use future::{Future, Settled};
use plumbing::parallel::Cores;
use rollout::{Clock, Rollout};
use serde::{Deserialize, Serialize};
use table::game::Move;

/// How far behind the first an option may be, in points, and how many may be looked at, beside one that is asked about.
const WIDEST_GAP: f32 = 2.5;
const MOST_OPTIONS: usize = 4;
/// The samples of one batch, and the most that an option gets.
const BATCH: usize = 32;
const MOST_SAMPLES: usize = 10 * BATCH;
/// No further batch begins once so many complete hands have been weighed.
const MOST_WORK: usize = 3_000_000;
/// How far the quick model's gap between two close options is from the truth, as a standard deviation in points.
const QUICK_ERROR: f32 = 1.0;
const JUST_UNDER: f32 = 0.99;
/// The standard errors in half of a 95% interval.
const INTERVAL: f32 = 1.96;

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

/// What one batch of samples makes of one option.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glance {
    /// The option's move.
    pub choice: Move,
    /// The discard after a chow or pung.
    pub then: Option<mahjong::Kind>,
    /// The mean of its samples.
    pub worth: Worth,
    /// The variance of its gap to the first option, in value.
    pub variance: f32,
}

/// An option, and what each of its samples has come to.
struct Contender<'e> {
    estimate: &'e Estimate,
    choice: Move,
    start: Settled,
    clock: Clock,
    samples: Vec<Worth>,
    is_running: bool,
}

/// How one option's samples differ from another's.
struct Gap {
    mean: Worth,
    /// The variance of that mean, in value.
    variance: f32,
}

impl Contender<'_> {
    fn with_risk(&self, if_safe: Worth) -> Worth {
        if_safe.unless(self.estimate.risk.danger, Worth::lost(self.estimate.risk.cost))
    }

    /// Over the samples that both have.
    fn lead_over(&self, other: &Contender) -> Gap {
        let difference = |(own, theirs): (&Worth, &Worth)| Worth::default().moved(1.0, *theirs, *own);
        let differences = Vec::from_iter(self.samples.iter().zip(&other.samples).map(difference));
        let count = differences.len() as f32;
        let mean =
            differences.iter().fold(Worth::default(), |sum, each| sum.moved(1.0 / count, Worth::default(), *each));
        let squares: f32 = differences.iter().map(|each| each.value() - mean.value()).map(|off| off * off).sum();
        Gap { mean, variance: squares / count / (count - 1.0) }
    }

    /// What to add to the quick worth, with that of `anchor` left as it is. A noisy look is believed only in part.
    fn shift(&self, anchor: &Contender) -> Worth {
        let quick = Worth::default().moved(
            1.0,
            anchor.with_risk(anchor.estimate.if_safe),
            self.with_risk(self.estimate.if_safe),
        );
        let Gap { mean, variance } = self.lead_over(anchor);
        // Tiles that are spread evenly leave about half of the variance that random ones would.
        let trust = QUICK_ERROR * QUICK_ERROR / (QUICK_ERROR * QUICK_ERROR + variance / 2.0);
        let shift = Worth::default().moved(trust, quick, mean);
        // A lead that the samples cannot tell from luck overrules nothing, and only brings the option level.
        let behind = anchor.estimate.value - self.estimate.value;
        let is_by_luck = shift.value() > behind && shift.value() < behind + variance.sqrt();
        if is_by_luck {
            Worth::default().moved(JUST_UNDER * behind / shift.value(), Worth::default(), shift)
        } else {
            shift
        }
    }

    fn margin_to(&self, other: &Contender) -> f32 {
        INTERVAL * self.lead_over(other).variance.sqrt()
    }
}

/// Gives every running option one more batch of samples, a tile at a time, so that the cores share each step's hands.
fn run_batch(future: &mut Future, contenders: &mut [Contender], random: &mut fastrand::Rng, cores: Cores) {
    let mut running = Vec::from_iter(contenders.iter_mut().filter(|contender| contender.is_running));
    let begin = |contender: &&mut Contender| {
        Vec::from_iter((0..BATCH).map(|_| Rollout::new(contender.start.clone(), contender.clock)))
    };
    let mut rollouts = Vec::from_iter(running.iter().flat_map(begin));
    for (place, source) in std::iter::repeat_n(Source::ALL, future.turns).flatten().enumerate() {
        let tiles = future.odds.spread(source, BATCH, random);
        let choices = Vec::from_iter(
            rollouts.iter().zip(tiles.iter().cycle()).map(|(rollout, tile)| rollout.choices(place, source, *tile)),
        );
        future.prepare(choices.iter().flatten().copied(), cores);
        rollouts.iter_mut().zip(&choices).for_each(|(rollout, choices)| rollout.step(future, place, source, choices));
    }
    for (contender, own) in running.iter_mut().zip(rollouts.chunks(BATCH)) {
        let worths = Vec::from_iter(own.iter().map(|rollout| contender.with_risk(rollout.worth())));
        contender.samples.extend(worths);
    }
}

fn corrected_value(contenders: &[Contender], contender: &Contender) -> f32 {
    contender.estimate.value + contender.shift(&contenders[0]).value()
}

fn leader(contenders: &[Contender]) -> usize {
    let value = |place: &usize| corrected_value(contenders, &contenders[*place]);
    (0..contenders.len()).rev().max_by(|a, b| value(a).total_cmp(&value(b))).unwrap_or(0)
}

/// Stops each option that is clearly behind, and says whether the leader still has a rival.
fn drop_beaten(contenders: &mut [Contender]) -> bool {
    let leader = &contenders[leader(contenders)];
    let is_close = |contender: &Contender| {
        let gap = corrected_value(contenders, leader) - corrected_value(contenders, contender);
        contender.is_running && gap <= contender.margin_to(leader)
    };
    let still_running = Vec::from_iter(contenders.iter().map(is_close));
    // The quick model's first option goes on to the end, since the others are measured against it.
    contenders.iter_mut().zip(&still_running).skip(1).for_each(|(contender, runs)| contender.is_running = *runs);
    still_running.into_iter().filter(|runs| *runs).count() > 1
}

impl Estimator<'_> {
    /// The 13 tiles that an option leaves, and the place in the go-round at which it then stands. A win needs no
    /// look, and a kong's replacement is beyond it.
    fn start_of(&self, option: &Estimate) -> Option<(Move, mahjong::Hand, Clock)> {
        let (known, choice) = (self.known, option.choice?);
        let after_offer = known.board.turn.turns_after(known.seat);
        let clock = match choice {
            Move::Discard { .. } => Clock::at(0),
            Move::Chow { .. } | Move::Pung => Clock::at(after_offer).after_own_turn(),
            Move::Pass => Clock::at(after_offer),
            Move::Kong { .. } | Move::Win => return None,
        };
        Some((choice, option.kept(known), clock))
    }

    /// The first of these options and the others that are wanted, unless there is nothing to compare or to look at.
    fn contenders<'e>(
        &self,
        options: &'e [Estimate],
        is_wanted: impl Fn(usize, &Estimate) -> bool,
        cores: Cores,
    ) -> Option<(Future<'_>, Vec<Contender<'e>>)> {
        let wanted = options.iter().enumerate().filter(|(place, option)| *place == 0 || is_wanted(*place, option));
        let starts = Vec::from_iter(wanted.filter_map(|(_, option)| Some((option, self.start_of(option)?))));
        let has_first = starts.first().is_some_and(|(option, _)| option.choice == options[0].choice);
        let mut future = (has_first && starts.len() > 1).then(|| Future::new(self))??;

        future.prepare(starts.iter().map(|(_, (_, hand, _))| *hand), cores);
        let contender = |(estimate, (choice, hand, clock))| {
            let start = future.settled(&hand)?.clone();
            Some(Contender { estimate, choice, start, clock, samples: Vec::new(), is_running: true })
        };
        let contenders = starts.into_iter().map(contender).collect::<Option<_>>()?;
        Some((future, contenders))
    }

    /// What one batch of samples makes of each of those options. That is too noisy to advise
    /// by, but it owes nothing to the quick figures, so the quick model is trained on it.
    pub fn glance(&self, options: &[Estimate], is_wanted: impl Fn(usize, &Estimate) -> bool) -> Vec<Glance> {
        let Some((mut future, mut contenders)) = self.contenders(options, is_wanted, Cores::ONE) else {
            return Vec::new();
        };
        run_batch(&mut future, &mut contenders, &mut fastrand::Rng::with_seed(self.luck), Cores::ONE);
        let glance = |own: &Contender| {
            let (none, variance) = (Worth::default(), own.lead_over(&contenders[0]).variance);
            let worth = own.samples.iter().fold(none, |sum, each| sum.moved(1.0 / BATCH as f32, none, *each));
            Glance { choice: own.choice, then: own.estimate.then, worth, variance }
        };
        contenders.iter().map(glance).collect()
    }

    /// Looks ahead from the first of these options, and from the others that are wanted. They stand best first.
    pub fn look(
        &self,
        options: &[Estimate],
        is_wanted: impl Fn(usize, &Estimate) -> bool,
        cores: Cores,
    ) -> Vec<Correction> {
        let Some((mut future, mut contenders)) = self.contenders(options, is_wanted, cores) else { return Vec::new() };
        let mut random = fastrand::Rng::with_seed(self.luck);
        loop {
            run_batch(&mut future, &mut contenders, &mut random, cores);
            if !drop_beaten(&mut contenders) || contenders[0].samples.len() >= MOST_SAMPLES || future.work >= MOST_WORK
            {
                break;
            }
        }
        self.work.set(self.work.get() + future.work);
        let first = &contenders[leader(&contenders)];
        let correction = |own: &Contender| Correction {
            choice: own.choice,
            shift: own.shift(&contenders[0]),
            margin: own.margin_to(first),
        };
        contenders.iter().map(correction).collect()
    }
}

/// Whether an option at this place among them all is near enough to the first that it could be best.
pub fn could_be_best(options: &[Estimate], place: usize) -> bool {
    place < MOST_OPTIONS && options[0].value - options[place].value < WIDEST_GAP
}

/// Gives the options their corrections, and sorts them again.
pub fn correct(options: &mut [Estimate], corrections: &[Correction]) {
    for option in options.iter_mut() {
        let Some(Correction { shift, margin, .. }) =
            corrections.iter().find(|found| Some(found.choice) == option.choice)
        else {
            continue;
        };
        option.if_safe = option.if_safe.moved(1.0 / (1.0 - option.risk.danger).max(0.01), Worth::default(), *shift);
        (option.win, option.value) =
            ((option.win + shift.win).clamp(option.win / 2.0, 1.0), option.value + shift.value());
        option.margin = Some(*margin);
    }
    super::estimate::sort(options);
}
