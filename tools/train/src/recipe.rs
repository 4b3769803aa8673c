//! From random weights to trained ones, a round at a time: play hands, learn from them and from those before, and save.

use crate::deals::Deal;
use crate::duel::{Player, duel};
use crate::examples::{Lesson, Outcome, Sighting};
use crate::hands::Table;
use crate::harvest::Harvest;
use crate::learner::Learner;
use crate::lessons::Teacher;
use crate::routes;
use crate::schedule::{FIRST_LOOKS, FIRST_SHADOWS, Schedule, Size};
use crate::shelf::Shelf;
use crate::store::{Store, read_weights};
use crate::yardstick::Yardstick;
use anyhow::{Result, ensure};
use evaluator::Model;
use evaluator::net::{Layer, Net};
use fastrand::Rng;
use plumbing::luck::number_of;
use plumbing::parallel::Cores;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

/// The sizes of the hidden layers, for the rivals and for the hand.
const HIDDEN: [[usize; 2]; 2] = [[128, 48], [256, 64]];
/// The shadows end with the mean of so many rounds' weights, which takes out much of their luck. So do the looks.
const ROUNDS_OF_MEAN: [usize; 2] = [100, 10];
/// How much each of those counts beside the next, which has learnt more.
const FADING: f32 = 0.98;
/// How many rounds apart the duels are.
const ROUNDS_TO_A_DUEL: usize = 100;

enum Job {
    TeachRivals,
    TeachHand,
    Play(Deal),
}

/// Of one model at least, and all of one size. The latest comes last.
fn mean(models: &[Model]) -> Model {
    let faded_sum = |part: &dyn Fn(&Model) -> f32| models.iter().fold(0.0, |sum, model| FADING * sum + part(model));
    let of = |net: fn(&Model) -> &Net| {
        Net(std::array::from_fn(|at| {
            let sum = |input, output| faded_sum(&|model| net(model).0[at].weight(input, output));
            let Layer { inputs, outputs, .. } = net(&models[0]).0[at];
            Layer::new(inputs, outputs, |input, output| sum(input, output) / faded_sum(&|_| 1.0))
        }))
    };
    Model { rivals: of(|model| &model.rivals), hand: of(|model| &model.hand), routes: models[0].routes.clone() }
}

/// That of the last rounds of a stage.
fn mean_of_latest(store: &Store, stage: &Range<usize>) -> Result<Model> {
    let rounds = if stage.start < FIRST_LOOKS { ROUNDS_OF_MEAN[0] } else { ROUNDS_OF_MEAN[1] };
    let latest = (stage.end.saturating_sub(rounds).max(stage.start)..stage.end).map(|round| store.weights(round));
    let latest = latest.filter(|path| path.exists()).map(|path| read_weights(&path)).collect::<Result<Vec<_>>>()?;
    ensure!(!latest.is_empty(), "the folder has later rounds, but none of those up to {}", stage.end);
    Ok(mean(&latest))
}

pub struct Run<'a> {
    seed: &'a str,
    size: Size,
    yardstick: Option<&'a Yardstick>,
    /// What this stage began with, and what it has come to.
    first: Model,
    model: Model,
    /// Of the rivals' network and of the hand's.
    learners: [Mutex<Learner>; 2],
    sightings: Shelf<Sighting>,
    outcomes: Shelf<Outcome>,
    lessons: Shelf<Lesson>,
    looks: Shelf<Lesson>,
    typed: Shelf<Lesson>,
}

impl<'a> Run<'a> {
    /// Goes on from the store's latest round, until so many have ended. Release 0.40 teaches and duels, if it is given.
    pub fn until(
        store: &Store,
        seed: &'a str,
        size: Size,
        yardstick: Option<&'a Yardstick>,
        rounds: usize,
    ) -> Result<Model> {
        let mut first = Model::random(HIDDEN, &mut Rng::with_seed(number_of(seed)));
        for stage in [0..rounds.min(FIRST_LOOKS), FIRST_LOOKS..rounds].into_iter().filter(|stage| !stage.is_empty()) {
            if !store.mean(stage.end).exists() {
                let last = store.last_round()?.filter(|last| *last >= stage.start);
                let model = last.map_or_else(|| Ok(first.clone()), |last| read_weights(&store.weights(last)))?;
                let mut run = Run::new(seed, size, yardstick, first, model);
                for round in last.map_or(stage.start, |last| last + 1)..stage.end {
                    run.round(round)?;
                    store.save(&store.weights(round), &run.model)?;
                    run.duel(round)?;
                }
                store.save(&store.mean(stage.end), &mean_of_latest(store, &stage)?)?;
            }
            // A stage takes nothing but this file from the one before, so a stop between them changes no weight.
            first = read_weights(&store.mean(stage.end))?;
        }
        Ok(Model { routes: routes::taught(&first, seed, size), ..first })
    }

    fn new(seed: &'a str, size: Size, yardstick: Option<&'a Yardstick>, first: Model, model: Model) -> Run<'a> {
        let learners = [&model.rivals, &model.hand].map(|net| Learner::new(net).into());
        let (sightings, outcomes, lessons, looks, typed) = Default::default();
        Run { seed, size, yardstick, first, model, learners, sightings, outcomes, lessons, looks, typed }
    }

    fn duel(&self, round: usize) -> Result<()> {
        if let Some(rival) = self.yardstick.filter(|_| (round + 1).is_multiple_of(ROUNDS_TO_A_DUEL)) {
            let (own, rival) = (Player::Weights(&self.model), Player::Yardstick(rival));
            let gain = duel(own, rival, self.size.duel, &format!("{} {round}", self.seed))?;
            println!("it gains {:+.2} ± {:.2} a hand on release 0.40", gain.value, gain.margin);
        }
        Ok(())
    }

    fn learner(&self, which: usize) -> MutexGuard<'_, Learner> {
        self.learners[which].lock().expect("one thread has each learner")
    }

    fn teacher(&self, round: usize) -> Teacher<'_> {
        match self.yardstick {
            Some(yardstick) if round < FIRST_SHADOWS => Teacher::Yardstick(yardstick),
            _ if round < FIRST_LOOKS => Teacher::Shadows,
            _ => Teacher::Looks(&self.first, self.yardstick),
        }
    }

    /// A run that goes on from its weights has few examples at first, and must not learn them by heart.
    fn work(&self, round: usize, job: &Job) -> Result<Harvest> {
        let Schedule { size, rate, memory, sightings, outcomes, lessons, looks, typed } =
            Schedule::of(round, self.size);
        let random = &mut Rng::with_seed(number_of(&format!("{} {round}", self.seed)));
        let steps = |examples: usize| 0..examples.div_ceil(800).min(size.steps);
        match job {
            Job::Play(deal) => return Ok(Harvest::of(Table::play(deal, &self.model, self.teacher(round))?)),
            Job::TeachRivals => {
                for _ in steps(self.sightings.len()) {
                    self.learner(0).step(&self.sightings.pick(sightings.batch, random), rate, memory);
                }
            }
            Job::TeachHand => {
                for _ in steps(self.outcomes.len() + self.looks.len()) {
                    let batch = [
                        self.lessons.pick(lessons.batch, random),
                        self.outcomes.pick(outcomes.batch, random),
                        self.looks.pick(looks.batch, random),
                        self.typed.pick(typed.batch, random),
                    ];
                    self.learner(1).step(&batch.concat(), rate, memory);
                }
            }
        }
        Ok(Harvest::default())
    }

    /// The networks learn from the earlier rounds while this one's hands are played, so that every core has work.
    fn round(&mut self, round: usize) -> Result<()> {
        let schedule = Schedule::of(round, self.size);
        let lessons = (schedule.sightings.batch > 0).then_some(Job::TeachRivals).into_iter().chain([Job::TeachHand]);
        let jobs = Vec::from_iter(lessons.chain(Deal::of_round(self.seed, round, schedule.size.hands).map(Job::Play)));
        let (began, mut all) = (Instant::now(), Harvest::default());
        for own in Cores::ALL.map(&jobs, |job| self.work(round, job)) {
            all.add(own?);
        }
        [self.model.rivals, self.model.hand] = [0, 1].map(|which| self.learner(which).net());
        let errors = if round < FIRST_LOOKS {
            let (rivals, outcomes) = (self.learner(0).error(&all.sightings), self.learner(1).error(&all.outcomes));
            let lessons = self.learner(1).error(&all.lessons);
            format!("rivals {rivals:.2}, outcomes {outcomes:.1}, lessons {lessons:.2}")
        } else {
            format!("looks {:.3}", self.learner(1).error(&all.looks))
        };
        println!("round {round}, in {} s; errors on {errors}", began.elapsed().as_secs());
        self.sightings.add(all.sightings, schedule.sightings.rounds);
        self.outcomes.add(all.outcomes, schedule.outcomes.rounds);
        self.lessons.add(all.lessons, schedule.lessons.rounds);
        self.looks.add(all.looks, schedule.looks.rounds);
        self.typed.add(all.typed, schedule.typed.rounds);
        Ok(())
    }
}

#[cfg(test)]
fn in_folder<T>(name: &str, last_round: usize, work: impl FnOnce(&Store) -> T) -> T {
    let folder = std::env::temp_dir().join(format!("train-{}-{name}", std::process::id()));
    let store = Store::open(&folder).unwrap();
    store.save(&store.weights(last_round), &Model::random([[8; 2]; 2], &mut Rng::with_seed(1))).unwrap();
    let found = work(&store);
    std::fs::remove_dir_all(&folder).unwrap();
    found
}

#[cfg(test)]
fn briefly(store: &Store, rounds: usize) -> Model {
    Run::until(store, "test", Size { hands: 1, steps: 1, duel: 0 }, None, rounds).unwrap()
}

#[test]
fn a_run_goes_on_from_its_folder() {
    in_folder("on", FIRST_SHADOWS, |store| {
        let (before, after) = (read_weights(&store.weights(FIRST_SHADOWS)).unwrap(), briefly(store, FIRST_SHADOWS + 3));
        assert_eq!((store.last_round().unwrap(), after.hand.0[0].outputs), (Some(FIRST_SHADOWS + 2), 8));
        let latest = read_weights(&store.weights(FIRST_SHADOWS + 2)).unwrap();
        assert!(before.rivals != latest.rivals && before.hand != latest.hand && before.routes != after.routes);
    });
}

#[test]
fn a_seed_gives_the_same_weights() {
    let [first, second] =
        ["first", "second"].map(|name| in_folder(name, FIRST_SHADOWS, |store| briefly(store, FIRST_SHADOWS + 4)));
    assert!(first == second);
}

#[test]
fn a_seed_gives_the_same_weights_though_only_the_mean_is_kept_between_the_stages() {
    let whole = in_folder("whole", FIRST_LOOKS - 3, |store| briefly(store, FIRST_LOOKS + 2));
    let stopped = in_folder("stopped", FIRST_LOOKS - 3, |store| {
        let shadowed = briefly(store, FIRST_LOOKS);
        (FIRST_LOOKS - 3..FIRST_LOOKS).for_each(|round| std::fs::remove_file(store.weights(round)).unwrap());
        Some(briefly(store, FIRST_LOOKS + 2)).filter(|looked| looked.hand != shadowed.hand)
    });
    assert!(Some(whole) == stopped);
}

#[test]
fn the_mean_of_two_models_is_between_them_and_a_little_nearer_the_later() {
    let models = [1, 2].map(|seed| Model::random([[8; 2]; 2], &mut Rng::with_seed(seed)));
    let [first, second, both] = [&models[0], &models[1], &mean(&models)].map(|model| model.rivals.0[1].weight(3, 5));
    assert!((0.505..0.55).contains(&((both - first) / (second - first))));
}
