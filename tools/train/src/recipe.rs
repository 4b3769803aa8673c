//! From random weights to trained ones, a round at a time: play hands, learn from them and from those before, and save.

use crate::deals::{Deal, Start};
use crate::duel::{Player, duel};
use crate::examples::{Lesson, Outcome, Sighting};
use crate::hands::{Harvest, Method, play};
use crate::learner::Learner;
use crate::shelf::Shelf;
use crate::store::{Store, read_weights};
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::Model;
use fastrand::Rng;
use plumbing::luck::number_of;
use plumbing::parallel::Cores;
use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

/// The sizes of the hidden layers, for the rivals and for the hand.
const HIDDEN: [[usize; 2]; 2] = [[128, 48], [128, 64]];
/// Of every 50 hands, how many begin in each way.
const STARTS: [(Start, usize); 6] = [
    (Start::Ordinary, 31),
    (Start::Big, 6),
    (Start::Erratic, 1),
    (Start::OtherMinimum, 3),
    (Start::Melded, 8),
    (Start::Short, 1),
];
/// A look is only as good as the network that plays it, so until this round release 0.40 gives the lessons.
const FIRST_LOOKS: usize = 10;
/// How many rounds apart the duels are.
const ROUNDS_TO_A_DUEL: usize = 200;

/// How much is done in a round.
pub struct Size {
    pub hands: usize,
    /// The batches that each network learns.
    pub steps: usize,
    /// The deals of a duel.
    pub duel: usize,
}

impl Size {
    /// A round then takes half a minute at most, on two cores.
    pub const USUAL: Size = Size { hands: 2500, steps: 240, duel: 10_000 };
}

enum Job {
    TeachRivals,
    TeachHand,
    Play(Deal),
}

/// The rounds whose lessons are kept, once this one has ended. What an early network taught is soon out of date.
fn remembered(round: usize) -> RangeInclusive<usize> {
    round.saturating_sub((2 + round / 3).min(80))..=round
}

pub struct Run<'a> {
    seed: &'a str,
    size: Size,
    model: Model,
    /// Of the rivals' network and of the hand's.
    learners: [Mutex<Learner>; 2],
    sightings: Shelf<Sighting>,
    outcomes: Shelf<Outcome>,
    lessons: Shelf<Lesson>,
}

impl<'a> Run<'a> {
    /// Goes on from the store's latest round, until so many have ended.
    pub fn until(store: &Store, seed: &'a str, size: Size, rounds: usize) -> Result<Model> {
        let last = store.last_round()?;
        let first_weights = || Ok(Model::random(HIDDEN, &mut Rng::with_seed(number_of(seed))));
        let model = last.map_or_else(first_weights, |last| read_weights(&store.weights(last)))?;
        let (learners, (sightings, outcomes, lessons)) =
            ([&model.rivals, &model.hand].map(|net| Learner::new(net).into()), Default::default());
        let mut run = Run { seed, size, model, learners, sightings, outcomes, lessons };
        for round in last.into_iter().flat_map(remembered) {
            run.lessons.add(store.lessons(round)?, usize::MAX);
        }
        for round in last.map_or(0, |last| last + 1)..rounds {
            run.round(round, store)?;
            store.save(round, &run.model)?;
            if (round + 1) % ROUNDS_TO_A_DUEL == 0 {
                let (own, rival) = (Player::Weights(&run.model), Yardstick::build()?);
                let gain = duel(own, Player::Yardstick(&rival), run.size.duel, &format!("{seed} {round}"))?;
                println!("it gains {:+.2} ± {:.2} a hand on release 0.40", gain.value, gain.margin);
            }
        }
        Ok(run.model)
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

    /// As the rounds go by, the estimates are trusted more, the rate falls, and the average of the weights remembers more.
    /// A run that goes on from its weights has few examples at first, and must not learn them by heart.
    fn work(&self, round: usize, job: &Job, yardstick: Option<&Yardstick>) -> Result<Harvest> {
        let (random, age) = (&mut Rng::with_seed(number_of(&format!("{} {round}", self.seed))), round as f32);
        let (steps, memory) = (|examples: usize| 0..examples.div_ceil(400).min(self.size.steps), 20.0 + 5.0 * age);
        match job {
            Job::Play(deal) => {
                let (taught, explored) = if yardstick.is_some() { (0.2, 0.03) } else { (0.03, 0.004) };
                let lambda = (1.0 - age / 40.0).max(0.6);
                return play(deal, &self.model, Method { lambda, taught, yardstick, explored });
            }
            Job::TeachRivals => {
                for _ in steps(self.sightings.len()) {
                    self.learner(0).step(&self.sightings.pick(3072, random), 4e-3 / (1.0 + age / 20.0), memory);
                }
            }
            Job::TeachHand => {
                for _ in steps(self.outcomes.len()) {
                    let lessons = self.lessons.pick((self.lessons.len() / 50).min(256), random);
                    let batch = [lessons, self.outcomes.pick(2048, random)].concat();
                    self.learner(1).step(&batch, 4e-3 / (1.0 + age / 15.0), memory);
                }
            }
        }
        Ok(Harvest::default())
    }

    /// The networks learn from the earlier rounds while this one's hands are played, so that every core has work.
    fn round(&mut self, round: usize, store: &Store) -> Result<()> {
        let yardstick = (round < FIRST_LOOKS).then(Yardstick::build).transpose()?;
        let jobs =
            Vec::from_iter([Job::TeachRivals, Job::TeachHand].into_iter().chain(self.deals(round).map(Job::Play)));
        let (began, mut all) = (Instant::now(), Harvest::default());
        for own in Cores::ALL.map(&jobs, |job| self.work(round, job, yardstick.as_ref())) {
            let own = own?;
            all.sightings.extend(own.sightings);
            all.outcomes.extend(own.outcomes);
            all.lessons.extend(own.lessons);
        }
        let [rivals, hand] = [0, 1].map(|which| self.learner(which).net());
        self.model = Model { rivals, hand };
        store.save_lessons(remembered(round), &all.lessons)?;
        let outcomes = self.learner(1).error(&all.outcomes);
        println!(
            "round {round}, in {:.0} s; errors on its rivals {:.2}, outcomes {:.1}, lessons {:.3}",
            began.elapsed().as_secs_f32(),
            self.learner(0).error(&all.sightings),
            outcomes,
            self.learner(1).error(&all.lessons)
        );
        self.sightings.add(all.sightings, (2 + round / 8).min(5));
        self.outcomes.add(all.outcomes, (2 + round / 6).min(12));
        self.lessons.add(all.lessons, remembered(round).count());
        Ok(())
    }
}

#[test]
fn a_run_goes_on_from_its_folder_and_a_seed_gives_the_same_weights() {
    let run = |name: &str| {
        let folder = std::env::temp_dir().join(format!("train-{}-{name}", std::process::id()));
        let (store, first) = (Store::open(&folder).unwrap(), Model::random([[8; 2]; 2], &mut Rng::with_seed(1)));
        store.save(FIRST_LOOKS, &first).unwrap();
        let before = read_weights(&store.weights(FIRST_LOOKS)).unwrap();
        let after = Run::until(&store, "test", Size { hands: 1, steps: 1, duel: 0 }, FIRST_LOOKS + 3).unwrap();
        assert_eq!(store.last_round().unwrap(), Some(FIRST_LOOKS + 2));
        std::fs::remove_dir_all(&folder).unwrap();
        assert!(before.rivals != after.rivals && before.hand != after.hand && after.hand.0[0].outputs == 8);
        after
    };
    assert!(run("first") == run("second"));
}
