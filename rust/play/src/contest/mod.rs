//! Any four players against each other, over many games.
//!
//! A contest never calls a player that is not one of our levels. It stops and says whose answer it needs, so that a
//! caller can ask a closure, an interpreter or another process. [`Contest::run`] does that for [`Player`]s.
//!
//! ```
//! use play::contest::{Contest, Entry, Terms};
//! use play::{game::Seed, players::Level, seat::Knowledge};
//!
//! let mut entries = [Entry::Level(Level::Eager); 4];
//! entries[0] = Entry::Caller;
//! let mut first_move = |known: &Knowledge| known.legal.moves().next();
//! let standings = Contest::new(Terms::new(entries, Seed::new(b"example")?, 8))?.run(&mut [&mut first_move]);
//! assert!(standings.mean[0] < 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bout;
mod record;
mod standings;
mod terms;

pub use bout::{Foul, Step};
pub use record::{Forfeit, Log};
pub use standings::Standings;
pub use terms::{Entry, Terms};

use crate::botzone::Relay;
use crate::game::{Move, Seed, TableRules, WallError};
use crate::players::{Level, Player};
use crate::seat::Knowledge;
use bout::Bout;
use standings::Figures;

/// Why a contest cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ContestError {
    #[error(transparent)]
    Seed(#[from] WallError),
    #[error("an outside program speaks Botzone's protocol, which needs the duplicate table")]
    ProgramAtStandardTable,
}

/// A series of games.
#[derive(Clone, Debug)]
pub struct Contest {
    terms: Terms,
    figures: Figures,
    bout: Option<Bout>,
    logs: Vec<Log>,
}

impl Contest {
    /// A contest before its first game.
    pub fn new(terms: Terms) -> Result<Contest, ContestError> {
        // Each game's seed is this one with a number after it.
        Seed::new(&[terms.seed.bytes(), &[0; 32]].concat())?;
        if terms.table == TableRules::Standard && terms.entries.iter().any(|entry| matches!(entry, Entry::Program(_))) {
            return Err(ContestError::ProgramAtStandardTable);
        }
        Ok(Contest { terms, figures: Figures::default(), bout: None, logs: Vec::new() })
    }

    /// How many games have been played.
    pub const fn played(&self) -> u64 {
        self.figures.games
    }

    /// Plays on, for no longer than a caller would wait to show progress.
    pub fn advance(&mut self) -> Step {
        if self.played() == self.terms.games {
            return Step::Done;
        }
        if self.terms.entries.iter().all(|entry| entry.level().is_some()) {
            self.play_levels();
            return Step::Played;
        }
        let step = self.bout.get_or_insert_with(|| Bout::new(&self.terms, self.figures.games)).advance();
        if let Some(bout) = self.bout.take_if(|_| step == Step::Played) {
            self.record(bout);
        }
        step
    }

    fn play_levels(&mut self) {
        let is_slow = self.terms.entries.iter().any(|entry| entry.level() >= Some(Level::Planner));
        let for_each_core = match (is_slow, self.terms.table) {
            (true, TableRules::Standard) => 4,
            (true, TableRules::Duplicate) => 32,
            (false, _) => 128,
        };
        let last = self.terms.games.min(self.played() + for_each_core * self.terms.cores.count() as u64);
        let play = |number: &u64| {
            let mut bout = Bout::new(&self.terms, *number);
            bout.advance();
            bout
        };
        self.terms.cores.map(&Vec::from_iter(self.played()..last), play).into_iter().for_each(|bout| self.record(bout));
    }

    fn record(&mut self, mut bout: Bout) {
        self.logs.append(&mut bout.record.logs);
        self.figures.add(&bout.record, self.terms.games);
    }

    /// What the seat that must move knows.
    pub fn knowledge(&self) -> Option<Knowledge<'_>> {
        self.bout.as_ref()?.knowledge()
    }

    /// Makes that seat's move. No move, or one that is refused, forfeits the hand.
    pub fn decide(&mut self, choice: Option<Move>) {
        self.bout.iter_mut().for_each(|bout| bout.decide(choice));
    }

    /// The conversation with the program that must answer.
    pub fn relay(&self) -> Option<&Relay> {
        self.bout.as_ref()?.relay()
    }

    /// Takes that program's answer. A foul, or an answer that is not legal, forfeits the hand.
    pub fn respond(&mut self, answer: Result<&str, Foul>) {
        if let Some(bout) = &mut self.bout {
            bout.respond(answer);
        }
    }

    /// The logs of the games that have ended since the last call.
    pub fn take_logs(&mut self) -> Vec<Log> {
        std::mem::take(&mut self.logs)
    }

    /// The figures so far.
    pub fn standings(&self) -> Standings {
        self.figures.standings(&self.terms)
    }

    /// Plays to the end, with these players for the [`Entry::Caller`] entries, in their order.
    pub fn run(&mut self, players: &mut [&mut dyn Player]) -> Standings {
        loop {
            match self.advance() {
                Step::Played => {}
                Step::Decision(entry) => {
                    let earlier = self.terms.entries[..entry].iter().filter(|entry| **entry == Entry::Caller).count();
                    let choice = self
                        .knowledge()
                        .zip(players.get_mut(earlier))
                        .and_then(|(known, player)| player.choose(&known));
                    self.decide(choice);
                }
                Step::Request(_) => self.respond(Err(Foul::Crash("nobody has started it".into()))),
                Step::Done => return self.standings(),
            }
        }
    }
}
