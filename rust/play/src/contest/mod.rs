//! Any four players against each other, over many games.
//!
//! A contest never calls a player that is not one of our levels. It stops and says whose answer it needs, so that a
//! caller can ask a closure, an interpreter or another process. [`Contest::run`] does that for [`Player`]s.
//!
//! ```
//! use play::contest::{Contest, Entrant, Programme};
//! use play::{game::Seed, players::Level, seat::Knowledge};
//!
//! let mut entries = [Entrant::Level(Level::Eager); 4];
//! entries[0] = Entrant::Caller;
//! let mut first_move = |known: &Knowledge| known.legal.moves().next();
//! let standings = Contest::new(Programme::new(entries, Seed::new(b"example")?, 8))?.run(&mut [&mut first_move]);
//! assert!(standings.mean[0] < 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bout;
mod programme;
mod record;
mod standings;

pub use bout::{Offence, Step};
pub use programme::{Entrant, Programme};
pub use record::{Forfeit, Log};
pub use standings::Standings;

use crate::botzone::Relay;
use crate::players::{Level, Player};
use bout::{Bout, GlobalData};
use standings::Figures;
use std::collections::VecDeque;
use std::sync::Mutex;
use table::game::{Move, TableRules};
use table::seat::Knowledge;

/// How many moves each core makes, at most, before the caller gets a turn: about a fifth of a second's worth.
const SLOW_MOVES: usize = 256;
const QUICK_MOVES: usize = 1 << 17;

/// Why a contest cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ContestError {
    #[error("an outside program speaks Botzone's protocol, which needs the duplicate table")]
    ProgramAtStandardTable,
}

/// A series of games.
#[derive(Clone, Debug)]
pub struct Contest {
    programme: Programme,
    figures: Figures,
    /// The games that have begun and are not yet counted, in order. With any entry but a level there is only one.
    bouts: VecDeque<Bout>,
    globaldata: GlobalData,
    logs: Vec<Log>,
}

impl Contest {
    /// A contest before its first game.
    pub fn new(programme: Programme) -> Result<Contest, ContestError> {
        if programme.terms.table == TableRules::Standard && programme.has_programs() {
            return Err(ContestError::ProgramAtStandardTable);
        }
        Ok(Contest {
            programme,
            figures: Figures::default(),
            bouts: VecDeque::new(),
            globaldata: GlobalData::default(),
            logs: Vec::new(),
        })
    }

    /// How many games have been played.
    pub const fn played(&self) -> u64 {
        self.figures.games
    }

    /// Plays on, for no longer than a caller would wait to show progress.
    pub fn advance(&mut self) -> Step {
        if self.played() == self.programme.games {
            return Step::Done;
        }
        let step = if self.programme.entries.iter().all(|entry| entry.level().is_some()) {
            self.play_levels();
            None
        } else {
            if self.bouts.is_empty() {
                self.begin_games(1);
            }
            self.bouts[0].advance(SLOW_MOVES)
        };
        while self.bouts.front().is_some_and(Bout::is_over) {
            self.bouts.pop_front().into_iter().for_each(|bout| self.record(bout));
        }
        step.unwrap_or(Step::Played)
    }

    /// Begins games until so many are in play.
    fn begin_games(&mut self, count: usize) {
        let next = self.played() + self.bouts.len() as u64;
        let wanted = count.saturating_sub(self.bouts.iter().filter(|bout| !bout.is_over()).count());
        let numbers = next..self.programme.games.min(next + wanted as u64);
        self.bouts.extend(numbers.map(|number| Bout::new(&self.programme, number, &self.globaldata)));
    }

    /// Each core takes several games in turn, so that none is left idle for long.
    fn play_levels(&mut self) {
        let is_slow = self.programme.entries.iter().any(|entry| entry.level() >= Some(Level::Planner));
        let (games, moves) = if is_slow { (16, SLOW_MOVES) } else { (64, QUICK_MOVES) };
        self.begin_games(games * self.programme.cores.count());
        let in_play: Vec<_> = self.bouts.iter_mut().filter(|bout| !bout.is_over()).map(Mutex::new).collect();
        self.programme
            .cores
            .map(&in_play, |bout| bout.lock().expect("no other thread takes it").advance(moves / games));
    }

    fn record(&mut self, mut bout: Bout) {
        self.globaldata = bout.globaldata();
        self.logs.append(&mut bout.record.logs);
        self.figures.add(&bout.record, self.programme.games);
    }

    /// What the seat that must move knows.
    pub fn knowledge(&self) -> Option<Knowledge<'_>> {
        self.bouts.front()?.knowledge()
    }

    /// Makes that seat's move. No move, or one that is refused, forfeits the hand.
    pub fn decide(&mut self, choice: Option<Move>) {
        self.bouts.front_mut().into_iter().for_each(|bout| bout.decide(choice));
    }

    /// The conversation with the program that must answer.
    pub fn relay(&self) -> Option<&Relay> {
        self.bouts.front()?.relay()
    }

    /// Takes all that the program printed in answer. A foul, or an answer that is not legal, forfeits the hand.
    pub fn respond(&mut self, answer: Result<&str, Offence>) {
        if let Some(bout) = self.bouts.front_mut() {
            bout.respond(answer);
        }
    }

    /// The logs of the games that have ended since the last call.
    pub fn take_logs(&mut self) -> Vec<Log> {
        std::mem::take(&mut self.logs)
    }

    /// The figures so far.
    pub fn standings(&self) -> Standings {
        self.figures.standings(&self.programme)
    }

    /// Plays to the end, with these players for the [`Entrant::Caller`] entries, in their order.
    pub fn run(&mut self, players: &mut [&mut dyn Player]) -> Standings {
        loop {
            match self.advance() {
                Step::Played => {}
                Step::Decision(entry) => {
                    let earlier =
                        self.programme.entries[..entry].iter().filter(|entry| **entry == Entrant::Caller).count();
                    let choice = self
                        .knowledge()
                        .zip(players.get_mut(earlier))
                        .and_then(|(known, player)| player.choose(&known));
                    self.decide(choice);
                }
                Step::Request(_) => self.respond(Err(Offence::Crash("nobody has started it".into()))),
                Step::Done => return self.standings(),
            }
        }
    }
}
