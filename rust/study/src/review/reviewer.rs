//! How hard a review looks before it blames a move.

use super::decision::{MISTAKE, loss_of};
use advice::look::{Correction, could_be_best};
use advice::{Estimate, Estimator};
use plumbing::parallel::Cores;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use table::game::Move;
use table::seat::Knowledge;

/// What the second looks of one game have found. A program stores this, so that no move is checked twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checks {
    version: u32,
    /// Which weights made them. They say nothing of the figures of any others.
    evaluator: String,
    /// By the [`key`] of each decision.
    found: BTreeMap<String, Vec<Correction>>,
}

impl Default for Checks {
    fn default() -> Checks {
        Checks { version: 1, evaluator: advice::identity().into(), found: BTreeMap::new() }
    }
}

impl Checks {
    /// Reads stored checks. There are none if the text is of another version or evaluator, or is damaged.
    pub fn read(text: &str) -> Checks {
        let none = Checks::default();
        let is_ours = |read: &Checks| (read.version, &read.evaluator) == (none.version, &none.evaluator);
        serde_json::from_str(text).ok().filter(is_ours).unwrap_or_default()
    }

    /// Whether the decision of this key has had its look.
    pub fn has(&self, key: &str) -> bool {
        self.found.contains_key(key)
    }

    /// Gives each of these moves its look.
    pub fn add(&mut self, moves: &[(Knowledge, Move)], cores: Cores) {
        self.found.extend(cores.map(moves, |(known, choice)| {
            let estimator = Estimator::new(known);
            (key(known, *choice), look(&estimator, &estimator.options(), *choice, Cores::ONE))
        }));
    }
}

/// What is done about a move that the quick figures would blame. Any other needs no second look.
#[derive(Clone, Copy, Debug)]
pub enum Scrutiny<'a> {
    /// It is blamed unchecked.
    Quick,
    /// It gets a second look.
    Deep,
    /// It gets one while so many are left, in order of play.
    Within(&'a AtomicUsize),
    /// It has had one already, or else is left unchecked.
    Recalled(&'a Checks),
}

/// Who does a review.
#[derive(Clone, Copy, Debug)]
pub struct Reviewer<'a> {
    /// How hard they look.
    pub scrutiny: Scrutiny<'a>,
    /// On how many cores.
    pub cores: Cores,
}

impl From<Cores> for Reviewer<'_> {
    fn from(cores: Cores) -> Self {
        Reviewer { scrutiny: Scrutiny::Deep, cores }
    }
}

/// What tells a decision from the others of its game.
pub fn key(known: &Knowledge, choice: Move) -> String {
    format!("{} {} {}: {choice}", known.board.hand_no, known.board.moves, known.hand)
}

/// It is the look that deep advice takes when it is asked about the move.
fn look(estimator: &Estimator, options: &[Estimate], choice: Move, cores: Cores) -> Vec<Correction> {
    estimator.look(
        options,
        |place, option| could_be_best(options, place) || option.choice == Some(choice.sorted()),
        cores,
    )
}

fn is_blamed(options: &[Estimate], choice: Move) -> bool {
    let made = options.iter().find(|option| option.choice == Some(choice.sorted()));
    made.is_some_and(|made| loss_of(options[0].value() - made.value()) >= MISTAKE - 0.002)
}

impl<'a> Scrutiny<'a> {
    /// What one move gets. Ask in order of play, so that the answer does not depend on the number of cores.
    pub(super) fn allot(self, known: &Knowledge, choice: Move) -> Scrutiny<'a> {
        let Scrutiny::Within(left) = self else { return self };
        let take = || left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1)).is_ok();
        if !is_blamed(&advice::estimates(known), choice) || take() { Scrutiny::Deep } else { Scrutiny::Quick }
    }
}

impl Reviewer<'_> {
    /// The corrections to the options; `None` if the move that was made is left unchecked.
    pub(super) fn check(
        &self,
        known: &Knowledge,
        choice: Move,
        estimator: &Estimator,
        options: &[Estimate],
    ) -> Option<Vec<Correction>> {
        match self.scrutiny.allot(known, choice) {
            Scrutiny::Quick => None,
            _ if !is_blamed(options, choice) => Some(Vec::new()),
            Scrutiny::Recalled(checks) => checks.found.get(&key(known, choice)).cloned(),
            _ => Some(look(estimator, options, choice, self.cores)),
        }
    }
}

#[test]
fn checks_are_read_back_unless_they_are_of_another_evaluator_or_version() {
    let known: Knowledge = "1234m 456p 78s NN pung(999p)".parse().unwrap();
    let (choice, mut checks) = (known.legal.moves().next().unwrap(), Checks::default());
    checks.add(&[(known.clone(), choice)], Cores::ONE);
    let text = serde_json::to_string(&checks).unwrap();
    assert!(Checks::read(&text).found == checks.found && checks.has(&key(&known, choice)));
    for other in [text.replace(advice::identity(), "0"), text.replace("\"version\":1", "\"version\":2"), "{".into()] {
        assert!(Checks::read(&other).found.is_empty());
    }
}
