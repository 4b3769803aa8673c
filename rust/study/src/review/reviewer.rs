//! How hard a review looks before it blames a move.

use advice::look::Correction;
use advice::{Estimate, Estimator, TELLABLE};
use plumbing::parallel::Cores;
use std::collections::BTreeMap;
use table::game::Move;
use table::seat::Knowledge;

/// What second looks have found, by the [`key`] of each decision.
pub type Findings = BTreeMap<String, Vec<Correction>>;

/// What is done about a move that the quick model would blame. Any other needs no second look.
#[derive(Clone, Copy, Debug)]
pub enum Scrutiny<'a> {
    /// It is blamed unchecked.
    Quick,
    /// It gets a second look.
    Deep,
    /// It has had one already, or else is left unchecked.
    Recalled(&'a Findings),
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
        Reviewer { scrutiny: Scrutiny::Quick, cores }
    }
}

/// What tells a decision from the others of its game.
pub fn key(known: &Knowledge, choice: Move) -> String {
    format!("{} {} {}: {choice}", known.board.hand_no, known.board.moves, known.hand)
}

impl Reviewer<'_> {
    /// The corrections to the first option and the move that was made; `None` if that is left unchecked.
    pub(super) fn check(
        &self,
        known: &Knowledge,
        choice: Move,
        estimator: &Estimator,
        options: &[Estimate],
    ) -> Option<Vec<Correction>> {
        let is_made = |option: &Estimate| option.choice == Some(choice.sorted());
        let is_blamed = options
            .iter()
            .any(|option| is_made(option) && f64::from(options[0].value - option.value) >= TELLABLE - 0.001);
        match self.scrutiny {
            Scrutiny::Quick => None,
            _ if !is_blamed => Some(Vec::new()),
            Scrutiny::Deep => Some(estimator.look(options, |_, option| is_made(option), self.cores)),
            Scrutiny::Recalled(findings) => findings.get(&key(known, choice)).cloned(),
        }
    }
}
