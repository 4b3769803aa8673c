//! From random weights to trained ones, a round at a time: play hands, learn from them and from those before, and save.

use crate::deals::{Deal, Start};
use crate::duel::{Player, duel};
use crate::hands::{Harvest, play};
use crate::learner::Learner;
use crate::shelf::{Boxed, Shelf};
use crate::store::{Store, read_weights};
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::Model;
use evaluator::net::Net;
use fastrand::Rng;
use plumbing::luck::number_of;
use plumbing::parallel::Cores;
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

/// The sizes of the hidden layers, for the rivals and for the hand.
const HIDDEN: [[usize; 2]; 2] = [[192, 128], [192, 64]];
/// Of every 40 hands, how many begin in each way.
const STARTS: [(Start, usize); 6] = [
    (Start::Ordinary, 31),
    (Start::Big, 2),
    (Start::Erratic, 1),
    (Start::OtherMinimum, 2),
    (Start::Melded, 3),
    (Start::Short, 1),
];
/// How many rounds apart the duels are.
const ROUNDS_TO_A_DUEL: usize = 200;
/// The examples of a batch.
const SIGHTINGS: usize = 2048;
const OUTCOMES: usize = 2560;

/// How much is done in a round.
pub struct Size {
    pub hands: usize,
    /// The batches that each network learns.
    pub steps: usize,
    /// The deals of a duel.
    pub duel: usize,
}

impl Size {
    /// A round then takes about a quarter of a minute on two cores.
    pub const USUAL: Size = Size { hands: 3000, steps: 150, duel: 10_000 };
}

/// One network, and what it learns from.
struct Pupil {
    learner: Mutex<Learner>,
    shelf: Shelf,
}

impl Pupil {
    fn new(net: &Net) -> Pupil {
        Pupil { learner: Learner::new(net).into(), shelf: Shelf::default() }
    }

    fn learner(&self) -> MutexGuard<'_, Learner> {
        self.learner.lock().expect("one thread has each learner")
    }

    /// Shelves a round's examples, with room for those of so many. Gives the error on them.
    fn take(&mut self, fresh: Vec<Boxed>, rounds: usize) -> f32 {
        let some = Vec::from_iter(fresh.iter().step_by(1 + fresh.len() / 20_000).map(|example| &**example));
        let (loss, room) = (self.learner().loss(&some), rounds * fresh.len());
        self.shelf.add(fresh, room);
        loss
    }
}

enum Job {
    TeachRivals,
    TeachHand,
    Play(Deal),
}

pub struct Run<'a> {
    seed: &'a str,
    size: Size,
    model: Model,
    rivals: Pupil,
    hand: Pupil,
}

impl<'a> Run<'a> {
    /// Goes on from the store's latest round, until so many have ended.
    pub fn until(store: &Store, seed: &'a str, size: Size, rounds: usize) -> Result<()> {
        let last = store.last_round()?;
        let first_weights = || Ok(Model::random(HIDDEN, &mut Rng::with_seed(number_of(seed))));
        let model = last.map_or_else(first_weights, |last| read_weights(&store.weights(last)))?;
        let mut run = Run { seed, size, rivals: Pupil::new(&model.rivals), hand: Pupil::new(&model.hand), model };
        for round in last.map_or(0, |last| last + 1)..rounds {
            run.round(round);
            store.save(round, &run.model)?;
            if (round + 1) % ROUNDS_TO_A_DUEL == 0 {
                let (own, rival) = (Player::Weights(&run.model), Yardstick::build()?);
                let gain = duel(own, Player::Yardstick(&rival), run.size.duel, &format!("{seed} {round}"))?;
                println!("it gains {:+.2} ± {:.2} a hand on release 0.40", gain.value, gain.margin);
            }
        }
        Ok(())
    }

    /// The first rounds are short, since there is much to learn from few hands.
    fn deals(&self, round: usize) -> impl Iterator<Item = Deal> {
        let hands = (self.size.hands * (round + 4)).div_ceil(40).min(self.size.hands);
        let starts = STARTS.iter().flat_map(|(start, count)| std::iter::repeat_n(*start, *count)).cycle().take(hands);
        starts.enumerate().map(move |(number, start)| Deal { start, seed: format!("{} {round} {number}", self.seed) })
    }

    /// As the rounds go by, the rate falls, the average of the weights remembers more, and the estimates are trusted more.
    fn work(&self, round: usize, job: &Job) -> Harvest {
        let (random, age) = (&mut Rng::with_seed(number_of(&format!("{} {round}", self.seed))), round as f32);
        let (pupil, batch, rate) = match job {
            Job::Play(deal) => return play(deal, &self.model, (1.0 - age / 80.0).max(0.45)),
            Job::TeachRivals => (&self.rivals, SIGHTINGS, 3e-3 / (1.0 + age / 40.0)),
            Job::TeachHand => (&self.hand, OUTCOMES, 2e-3 / (1.0 + age / 25.0)),
        };
        // A run that goes on from its weights has few examples at first, and must not learn them by heart.
        let steps = pupil.shelf.len().div_ceil(if round < 30 { 700 } else { 4000 }).min(self.size.steps);
        (0..steps).for_each(|_| pupil.learner().step(&pupil.shelf.pick(batch, random), rate, 30.0 + 8.0 * age));
        Harvest::default()
    }

    /// The networks learn from the earlier rounds while this one's hands are played, so that every core has work.
    fn round(&mut self, round: usize) {
        let jobs =
            Vec::from_iter([Job::TeachRivals, Job::TeachHand].into_iter().chain(self.deals(round).map(Job::Play)));
        let (began, mut all) = (Instant::now(), Harvest::default());
        for own in Cores::ALL.map(&jobs, |job| self.work(round, job)) {
            all.outcomes.extend(own.outcomes);
            all.sightings.extend(own.sightings);
        }
        self.model = Model { rivals: self.rivals.learner().net(), hand: self.hand.learner().net() };
        let rounds = (2 + round / 8).min(8);
        let (of_rivals, of_hand) = (self.rivals.take(all.sightings, rounds), self.hand.take(all.outcomes, rounds));
        let seconds = began.elapsed().as_secs_f32();
        println!("round {round}, in {seconds:.0} s: the rivals' error is {of_rivals:.2}, and the hand's {of_hand:.1}");
    }
}

#[test]
fn a_run_goes_on_from_its_folder_and_a_seed_gives_the_same_weights() {
    let run = |name: &str| {
        let folder = std::env::temp_dir().join(format!("train-{}-{name}", std::process::id()));
        let store = Store::open(&folder).unwrap();
        store.save(100, Model::trained()).unwrap();
        Run::until(&store, "test", Size { hands: 2, steps: 1, duel: 0 }, 103).unwrap();
        let [before, after] = [100, 102].map(|round| read_weights(&store.weights(round)).unwrap());
        std::fs::remove_dir_all(&folder).unwrap();
        assert!(before != after);
        after
    };
    assert!(run("first") == run("second"));
}
