//! From random weights to trained ones, a round at a time: play hands, learn from them and from those before, and save.

use crate::deals::{Deal, Start};
use crate::duel::{Player, duel};
use crate::examples::{Example, Lesson, Outcome, Sighting};
use crate::hands::{Harvest, Teacher, play};
use crate::learner::Learner;
use crate::store::{Store, read_weights};
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::Model;
use fastrand::Rng;
use plumbing::luck::number_of;
use plumbing::parallel::Cores;
use std::collections::VecDeque;
use std::time::Instant;

/// The sizes of the hidden layers, for the rivals and for the hand.
const HIDDEN: [[usize; 2]; 2] = [[40, 16], [160, 40]];
/// Release 0.40 teaches the first rounds. Round 0 trains only the reading of the rivals, on which all else rests.
const TAUGHT_ROUNDS: usize = 7;
/// It teaches again from this round on, beside the looks that are kept, since the two teachers err in different ways.
const TAUGHT_AGAIN: usize = 43;
/// Of every 20 hands, how many begin in each way. Release 0.40 knows too little of the odd ones to teach them.
const TAUGHT_STARTS: [(Start, usize); 2] = [(Start::Ordinary, 18), (Start::Big, 2)];
const LOOKED_STARTS: [(Start, usize); 6] = [
    (Start::Ordinary, 15),
    (Start::Big, 1),
    (Start::Erratic, 1),
    (Start::OtherMinimum, 1),
    (Start::Melded, 1),
    (Start::Short, 1),
];
/// Plain hands are cheap, so most of what is known of odd positions comes from them.
const STARTS: [(Start, usize); 6] = [
    (Start::Ordinary, 7),
    (Start::Big, 2),
    (Start::Erratic, 1),
    (Start::OtherMinimum, 2),
    (Start::Melded, 5),
    (Start::Short, 3),
];
/// How many rounds apart the duels are.
const ROUNDS_TO_A_DUEL: usize = 60;

fn is_taught(round: usize) -> bool {
    !(TAUGHT_ROUNDS..TAUGHT_AGAIN).contains(&round)
}

/// How much is done in a round.
pub struct Size {
    /// The hands that release 0.40 plays, in a round that it teaches.
    pub taught: usize,
    /// In any other round, the hands that get looks, and those that do not.
    pub looked: usize,
    pub plain: usize,
    /// The batches that are learnt.
    pub steps: usize,
    /// The deals of a duel.
    pub duel: usize,
}

impl Size {
    /// A round then takes about a minute and a half on two cores.
    pub const USUAL: Size = Size { taught: 2000, looked: 800, plain: 2400, steps: 2000, duel: 10_000 };
}

/// The latest examples of one sort.
struct Shelf<T> {
    examples: VecDeque<T>,
    room: usize,
}

impl<T: Example> Shelf<T> {
    fn new(room: usize) -> Shelf<T> {
        Shelf { examples: VecDeque::new(), room }
    }

    fn add(&mut self, fresh: Vec<T>) {
        self.examples.drain(..(self.examples.len() + fresh.len()).saturating_sub(self.room).min(self.examples.len()));
        self.examples.extend(fresh);
    }

    fn pick(&self, count: usize, random: &mut Rng) -> Vec<&dyn Example> {
        let count = if self.examples.is_empty() { 0 } else { count };
        (0..count).map(|_| &self.examples[random.usize(..self.examples.len())] as &dyn Example).collect()
    }
}

fn some_of<T: Example>(examples: &[T]) -> Vec<&dyn Example> {
    examples.iter().step_by(1 + examples.len() / 50_000).map(|example| example as &dyn Example).collect()
}

pub struct Run<'a> {
    store: Store,
    seed: &'a str,
    size: Size,
    model: Model,
    /// Of the rivals' network and of the hand's.
    learners: [Option<Learner>; 2],
    taught: Shelf<Lesson>,
    looked: Shelf<Lesson>,
    outcomes: Shelf<Outcome>,
    sightings: Shelf<Sighting>,
}

impl<'a> Run<'a> {
    pub fn new(store: Store, seed: &'a str, size: Size) -> Run<'a> {
        let model = Model::random(HIDDEN, &mut Rng::with_seed(number_of(seed)));
        let (taught, looked) = (Shelf::new(1_000_000), Shelf::new(1_000_000));
        let (outcomes, sightings) = (Shelf::new(2_500_000), Shelf::new(8_000_000));
        Run { store, seed, size, model, learners: [None, None], taught, looked, outcomes, sightings }
    }

    /// Goes on from the store's latest round, until so many have ended.
    pub fn until(&mut self, rounds: usize) -> Result<()> {
        let first = self.store.last_round()?.map_or(Ok(0), |last| self.resume(last).map(|()| last + 1))?;
        for round in first..rounds {
            self.round(round)?;
            if (round + 1) % ROUNDS_TO_A_DUEL == 0 {
                let (own, rival) = (Player::Weights(&self.model), Yardstick::build()?);
                let gain = duel(own, Player::Yardstick(&rival), self.size.duel, &format!("{} {round}", self.seed))?;
                println!("it gains {:+.2} ± {:.2} a hand on release 0.40", gain.value, gain.margin);
            }
        }
        Ok(())
    }

    /// Shelves the lessons of a round that has ended.
    fn recall(&mut self, round: usize) -> Result<()> {
        let shelf = if is_taught(round) { &mut self.taught } else { &mut self.looked };
        let lessons = Cores::ALL.map(&self.store.transcripts(round)?, |hand| hand.lessons(&self.model));
        lessons.into_iter().try_for_each(|lessons| lessons.map(|lessons| shelf.add(lessons)))
    }

    fn resume(&mut self, last: usize) -> Result<()> {
        self.model = read_weights(&self.store.weights(last))?;
        (last.saturating_sub(self.looked.room / (10 * self.size.looked))..=last)
            .try_for_each(|round| self.recall(round))?;
        // What came of plain hands is not kept, since it is quickly played again.
        let Harvest { outcomes, sightings, .. } =
            self.play(&format!("{last} again"), 3 * self.size.plain, &STARTS, Teacher::Nobody)?;
        self.outcomes.add(outcomes);
        self.sightings.add(sightings);
        println!(
            "round {last} has ended, and {} lessons are kept",
            self.taught.examples.len() + self.looked.examples.len()
        );
        Ok(())
    }

    fn play(&self, name: &str, hands: usize, starts: &[(Start, usize)], teacher: Teacher) -> Result<Harvest> {
        let starts = starts.iter().flat_map(|(start, count)| std::iter::repeat_n(*start, *count)).cycle();
        let deal = |(number, start)| Deal { start, seed: format!("{} {name} {number}", self.seed) };
        let harvests =
            Cores::ALL.map(&Vec::from_iter((0..hands).zip(starts).map(deal)), |deal| play(deal, &self.model, teacher));
        harvests.into_iter().try_fold(Harvest::default(), |all, harvest| Ok(all.with(harvest?)))
    }

    fn round(&mut self, round: usize) -> Result<()> {
        let (began, is_taught, name) = (Instant::now(), is_taught(round), round.to_string());
        let Harvest { transcripts, lessons, outcomes, sightings } = if is_taught {
            let odd = if round < TAUGHT_ROUNDS { 0 } else { self.size.plain / 3 };
            let plain = self.play(&format!("{round} plain"), odd, &STARTS[1..], Teacher::Nobody)?;
            plain.with(self.play(&name, self.size.taught, &TAUGHT_STARTS, Teacher::Yardstick(&Yardstick::build()?))?)
        } else {
            let plain = self.play(&format!("{round} plain"), self.size.plain, &STARTS, Teacher::Nobody)?;
            plain.with(self.play(&name, self.size.looked, &LOOKED_STARTS, Teacher::Look)?)
        };
        print!("round {round}: {} lessons in {:.0} s", lessons.len(), began.elapsed().as_secs_f32());

        let [of_rivals, of_hand] = &mut self.learners;
        let of_rivals = of_rivals.get_or_insert_with(|| Learner::new(&self.model.rivals, &some_of(&sightings)));
        print!("; errors on them: rivals {:.3}", of_rivals.loss(&some_of(&sightings)));
        self.sightings.add(sightings);
        if round > 0 {
            let of_hand = of_hand.get_or_insert_with(|| Learner::new(&self.model.hand, &some_of(&outcomes)));
            print!(
                ", outcomes {:.1}, lessons {:.4}",
                of_hand.loss(&some_of(&outcomes)),
                of_hand.loss(&some_of(&lessons))
            );
            self.outcomes.add(outcomes);
            if is_taught { &mut self.taught } else { &mut self.looked }.add(lessons);
        }
        self.learn(round);
        println!("; {:.0} s in all", began.elapsed().as_secs_f32());
        self.store.save(round, &self.model, &transcripts)?;
        // The first round's lessons were seen through a random reading of the rivals.
        if round == 0 { self.recall(round) } else { Ok(()) }
    }

    fn learn(&mut self, round: usize) {
        let (random, is_early) =
            (&mut Rng::with_seed(number_of(&format!("{} {round}", self.seed))), round < TAUGHT_ROUNDS);
        if let Some(learner) = &mut self.learners[0] {
            let (steps, rate) = if is_early { (self.size.steps, 3e-3) } else { (self.size.steps / 3, 1.5e-3) };
            for _ in 0..steps {
                learner.step(&self.sightings.pick(2000, random), rate, 300.0);
            }
            self.model.rivals = learner.net();
        }
        if let Some(learner) = &mut self.learners[1] {
            // Until the looks add up they would be learnt by heart, so they count for less.
            let looks = self.looked.examples.len() as f32;
            let looked = (240.0 * looks / (looks + 60_000.0)) as usize;
            // A run that goes on from weights alone has few lessons at first, and goes over them four times at most.
            let few = 4 * (self.taught.examples.len() + self.looked.examples.len()) / 240;
            let (steps, rate) = if is_early { (2 * self.size.steps, 1.5e-3) } else { (few.min(self.size.steps), 4e-4) };
            for _ in 0..steps {
                let lessons = [self.taught.pick(140, random), self.looked.pick(looked, random)];
                learner.step(&[lessons.concat(), self.outcomes.pick(600, random)].concat(), rate, 700.0);
            }
            self.model.hand = learner.net();
        }
    }
}

#[test]
fn a_run_goes_on_from_its_folder_and_learns_again_what_it_found() {
    let folder = std::env::temp_dir().join(format!("train-{}", std::process::id()));
    let (store, before) = (|| Store::open(&folder).unwrap(), Model::trained().clone());
    let run = || Run::new(store(), "test", Size { taught: 0, looked: 2, plain: 1, steps: 4, duel: 0 });
    store().save(TAUGHT_ROUNDS, &before, &[]).unwrap();
    let (mut first, mut second) = (run(), run());
    first.until(TAUGHT_ROUNDS + 2).unwrap();
    second.until(TAUGHT_ROUNDS + 2).unwrap();
    std::fs::remove_dir_all(&folder).unwrap();
    assert!(first.model != before && first.model == second.model);
    assert!(first.looked.examples.len() > 5 && first.looked.examples.len() == second.looked.examples.len());
}
