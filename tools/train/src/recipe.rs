//! From random weights to trained ones, a round at a time: play hands, learn from them and from those before, and save.

use crate::deals::{Deal, Start};
use crate::duel::{Player, duel};
use crate::examples::{Lesson, Outcome, Sighting};
use crate::hands::Table;
use crate::harvest::Harvest;
use crate::learner::Learner;
use crate::lessons::Teacher;
use crate::shelf::Shelf;
use crate::store::{Store, read_weights};
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::Model;
use evaluator::net::{Layer, Net};
use fastrand::Rng;
use plumbing::luck::number_of;
use plumbing::parallel::Cores;
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

/// The sizes of the hidden layers, for the rivals and for the hand.
const HIDDEN: [[usize; 2]; 2] = [[128, 48], [192, 48]];
/// Of every 50 hands, how many begin in each way.
const STARTS: [(Start, usize); 6] = [
    (Start::Ordinary, 35),
    (Start::Big, 5),
    (Start::Erratic, 1),
    (Start::OtherMinimum, 3),
    (Start::Melded, 5),
    (Start::Short, 1),
];
/// A shadow is only as good as the network that plays it, so until this round release 0.40 gives all the lessons.
const FIRST_SHADOWS: usize = 20;
/// The weights that a run ends with are the mean of so many rounds', which takes out much of their luck.
const ROUNDS_OF_MEAN: usize = 100;
/// How much each of those counts beside the next, which has learnt more.
const FADING: f32 = 0.98;
/// How many rounds apart the duels are.
const ROUNDS_TO_A_DUEL: usize = 100;

/// How much is done in a round.
pub struct Size {
    pub hands: usize,
    /// The batches that each network learns.
    pub steps: usize,
    /// The deals of a duel.
    pub duel: usize,
}

impl Size {
    /// A round then takes about 27 seconds, on two cores.
    pub const USUAL: Size = Size { hands: 2000, steps: 150, duel: 10_000 };
}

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
    Model { rivals: of(|model| &model.rivals), hand: of(|model| &model.hand) }
}

pub struct Run<'a> {
    seed: &'a str,
    size: Size,
    yardstick: Option<&'a Yardstick>,
    model: Model,
    /// Of the rivals' network and of the hand's.
    learners: [Mutex<Learner>; 2],
    sightings: Shelf<Sighting>,
    outcomes: Shelf<Outcome>,
    lessons: Shelf<Lesson>,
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
        let last = store.last_round()?;
        let first_weights = || Ok(Model::random(HIDDEN, &mut Rng::with_seed(number_of(seed))));
        let model = last.map_or_else(first_weights, |last| read_weights(&store.weights(last)))?;
        let (learners, (sightings, outcomes, lessons)) =
            ([&model.rivals, &model.hand].map(|net| Learner::new(net).into()), Default::default());
        let mut run = Run { seed, size, yardstick, model, learners, sightings, outcomes, lessons };
        for round in last.map_or(0, |last| last + 1)..rounds {
            run.round(round)?;
            store.save(round, &run.model)?;
            if let Some(rival) = yardstick.filter(|_| (round + 1) % ROUNDS_TO_A_DUEL == 0) {
                let (own, rival) = (Player::Weights(&run.model), Player::Yardstick(rival));
                let gain = duel(own, rival, run.size.duel, &format!("{seed} {round}"))?;
                println!("it gains {:+.2} ± {:.2} a hand on release 0.40", gain.value, gain.margin);
            }
        }
        let latest = (rounds.saturating_sub(ROUNDS_OF_MEAN)..rounds).map(|round| store.weights(round));
        let latest = latest.filter(|path| path.exists()).map(|path| read_weights(&path)).collect::<Result<Vec<_>>>()?;
        Ok(if latest.is_empty() { run.model } else { mean(&latest) })
    }

    fn learner(&self, which: usize) -> MutexGuard<'_, Learner> {
        self.learners[which].lock().expect("one thread has each learner")
    }

    /// The first rounds are short, since there is much to learn from few hands.
    fn deals(&self, round: usize) -> impl Iterator<Item = Deal> {
        let most = self.size.hands;
        let starts = STARTS.iter().flat_map(|(start, count)| std::iter::repeat_n(*start, *count)).cycle();
        let deal = move |(number, start)| Deal { start, seed: format!("{} {round} {number}", self.seed) };
        starts.take((most * (round + 2)).div_ceil(20).min(most)).enumerate().map(deal)
    }

    /// As the rounds go by, the rate falls, and the average of the weights remembers more.
    /// A run that goes on from its weights has few examples at first, and must not learn them by heart.
    fn work(&self, round: usize, job: &Job) -> Result<Harvest> {
        let (random, age) = (&mut Rng::with_seed(number_of(&format!("{} {round}", self.seed))), round as f32);
        let steps = |examples: usize| 0..examples.div_ceil(800).min(self.size.steps);
        let (rate, memory) = (6e-3 / (1.0 + age / 15.0), 20.0 + 4.0 * age);
        match job {
            Job::Play(deal) => {
                let teacher =
                    self.yardstick.filter(|_| round < FIRST_SHADOWS).map_or(Teacher::Itself, Teacher::Yardstick);
                return Ok(Harvest::of(Table::play(deal, &self.model, teacher)?));
            }
            Job::TeachRivals => {
                for _ in steps(self.sightings.len()) {
                    self.learner(0).step(&self.sightings.pick(3000, random), rate, memory);
                }
            }
            Job::TeachHand => {
                for _ in steps(self.outcomes.len()) {
                    let lessons = self.lessons.pick(1400, random);
                    let batch = [lessons, self.outcomes.pick(1000, random)].concat();
                    self.learner(1).step(&batch, rate, memory);
                }
            }
        }
        Ok(Harvest::default())
    }

    /// The networks learn from the earlier rounds while this one's hands are played, so that every core has work.
    fn round(&mut self, round: usize) -> Result<()> {
        let jobs =
            Vec::from_iter([Job::TeachRivals, Job::TeachHand].into_iter().chain(self.deals(round).map(Job::Play)));
        let (began, mut all) = (Instant::now(), Harvest::default());
        for own in Cores::ALL.map(&jobs, |job| self.work(round, job)) {
            all.add(own?);
        }
        let [rivals, hand] = [0, 1].map(|which| self.learner(which).net());
        self.model = Model { rivals, hand };
        let (rivals, outcomes) = (self.learner(0).error(&all.sightings), self.learner(1).error(&all.outcomes));
        let (lessons, seconds) = (self.learner(1).error(&all.lessons), began.elapsed().as_secs());
        println!(
            "round {round}, in {seconds} s; errors on rivals {rivals:.2}, outcomes {outcomes:.1}, lessons {lessons:.2}"
        );
        // What an early network played is soon out of date.
        let kept = (2 + round / 8).min(5);
        self.sightings.add(all.sightings, kept);
        self.outcomes.add(all.outcomes, kept);
        self.lessons.add(all.lessons, kept);
        Ok(())
    }
}

#[test]
fn a_run_goes_on_from_its_folder_and_a_seed_gives_the_same_weights() {
    let run = |name: &str| {
        let folder = std::env::temp_dir().join(format!("train-{}-{name}", std::process::id()));
        let (store, first) = (Store::open(&folder).unwrap(), Model::random([[8; 2]; 2], &mut Rng::with_seed(1)));
        store.save(FIRST_SHADOWS, &first).unwrap();
        let before = read_weights(&store.weights(FIRST_SHADOWS)).unwrap();
        let after = Run::until(&store, "test", Size { hands: 1, steps: 1, duel: 0 }, None, FIRST_SHADOWS + 3).unwrap();
        assert_eq!(store.last_round().unwrap(), Some(FIRST_SHADOWS + 2));
        std::fs::remove_dir_all(&folder).unwrap();
        assert!(before.rivals != after.rivals && before.hand != after.hand && after.hand.0[0].outputs == 8);
        after
    };
    assert!(run("first") == run("second"));
}

#[test]
fn the_mean_of_two_models_is_between_them_and_a_little_nearer_the_later() {
    let models = [1, 2].map(|seed| Model::random([[8; 2]; 2], &mut Rng::with_seed(seed)));
    let [first, second, both] = [&models[0], &models[1], &mean(&models)].map(|model| model.rivals.0[1].weight(3, 5));
    assert!((0.505..0.55).contains(&((both - first) / (second - first))));
}
