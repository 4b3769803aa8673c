//! One game of a contest.

use super::record::{Ending, Forfeit, Log, Record};
use super::terms::{Entry, Terms};
use crate::botzone::{Relay, write_log};
use crate::game::{Game, Move, Phase, Seed, Setup, TableRules};
use crate::seat::{Chronicle, Knowledge};
use mahjong::score::result::{self, HANDS};
use mahjong::{Named, Seat, Wind};

/// Why an entry forfeits a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Foul {
    #[error("{0}")]
    Illegal(String),
    #[error("it crashed: {0}")]
    Crash(String),
    #[error("it gave no answer within the time limit")]
    Silence,
    #[error("it printed more than the limit of 1 MiB")]
    Flood,
}

impl Foul {
    /// The judge's word for it.
    const fn verdict(&self) -> &'static str {
        match self {
            Foul::Illegal(_) => "WA",
            Foul::Crash(_) => "RE",
            Foul::Silence => "TLE",
            Foul::Flood => "OLE",
        }
    }
}

/// Why a contest has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Some more games are over.
    Played,
    /// This entry must move: see [`super::Contest::knowledge`] and [`super::Contest::decide`].
    Decision(usize),
    /// This entry's program must answer: see [`super::Contest::relay`] and [`super::Contest::respond`].
    Request(usize),
    /// Every game is over.
    Done,
}

#[derive(Clone, Debug)]
pub(super) struct Bout {
    pub number: u64,
    pub record: Record,
    /// By seat.
    entries: [Entry; 4],
    relays: [Option<Relay>; 4],
    keeps_logs: bool,
    /// A forfeit leaves the rest of a game to a new one. `None` once it is over.
    game: Option<Box<Game>>,
}

impl Bout {
    pub fn new(terms: &Terms, number: u64) -> Bout {
        let (group, first) = (number / 4, Seat::ALL[number as usize % 4]);
        let seed = Seed::new(&[terms.seed.bytes(), format!(":{group}").as_bytes()].concat()).expect("it has room");
        let prevailing = (terms.table == TableRules::Duplicate).then(|| Wind::ALL[group as usize % 4]);
        let setup = Setup { rules: terms.rules, table: terms.table, prevailing, ..Setup::new(seed) };

        let entries = Seat::ALL.map(|seat| terms.entries[seat.turns_after(first)]);
        let relays = entries.map(|entry| if let Entry::Program(form) = entry { Some(Relay::new(form)) } else { None });
        let record = Record { first, ..Record::default() };
        let game = Some(Box::new(Game::new(setup).expect("a plain setup is valid")));
        let mut bout = Bout { number, record, entries, relays, keeps_logs: terms.keeps_logs, game };
        bout.tell_programs();
        bout
    }

    fn tell_programs(&mut self) {
        let events = self.game.as_ref().map_or(&[][..], |game| game.events());
        for (seat, relay) in Seat::ALL.into_iter().zip(&mut self.relays) {
            if let Some(relay) = relay {
                events.iter().filter_map(|event| event.heard_by(seat)).for_each(|heard| relay.hear(&heard));
            }
        }
    }

    /// The program that is furthest behind. All must have answered before any move is made, as on Botzone.
    fn asked(&self) -> Option<Seat> {
        let behind = |seat: &Seat| self.relays[*seat].as_ref().map_or(0, |relay| relay.unanswered().len());
        Seat::ALL.into_iter().rev().max_by_key(behind).filter(|seat| behind(seat) > 0)
    }

    /// Plays until the caller is needed, or to the end.
    pub fn advance(&mut self) -> Step {
        let has_programs = self.relays.iter().any(Option::is_some);
        while let Some(game) = &self.game {
            if let Some(seat) = has_programs.then(|| self.asked()).flatten() {
                return Step::Request(seat.turns_after(self.record.first));
            }
            let Some(seat) = game.waiting_on().next() else {
                self.close(None);
                continue;
            };
            let choice = match self.entries[seat] {
                Entry::Level(level) => level.choose(&Knowledge::of(game, seat)),
                Entry::Program(_) => self.relays[seat].as_mut().and_then(Relay::take_move),
                Entry::Caller => return Step::Decision(seat.turns_after(self.record.first)),
            };
            self.apply(seat, choice);
        }
        Step::Played
    }

    pub fn knowledge(&self) -> Option<Knowledge<'_>> {
        let game = self.game.as_ref()?;
        Some(Knowledge::of(game, game.waiting_on().next()?))
    }

    pub fn decide(&mut self, choice: Option<Move>) {
        if let Some(seat) = self.game.as_ref().and_then(|game| game.waiting_on().next()) {
            self.apply(seat, choice);
        }
    }

    fn apply(&mut self, seat: Seat, choice: Option<Move>) {
        let Some(game) = &mut self.game else { return };
        let cause = match choice.map(|choice| (choice, game.apply(seat, choice))) {
            Some((_, Ok(()))) => return self.tell_programs(),
            Some((choice, Err(refusal))) => format!("its move '{choice}' is refused: {}", refusal.message()),
            None => "its answer is not a move".into(),
        };
        self.close(Some((seat, Foul::Illegal(cause))));
    }

    pub fn relay(&self) -> Option<&Relay> {
        self.relays[self.asked()?].as_ref()
    }

    pub fn respond(&mut self, answer: Result<&str, Foul>) {
        let (Some(seat), Some(game)) = (self.asked(), &self.game) else { return };
        let relay = self.relays[seat].as_mut().expect("only a program is asked");
        let taken = answer.and_then(|line| {
            relay.respond(line, &Knowledge::of(game, seat)).map_err(|error| Foul::Illegal(error.to_string()))
        });
        if let Err(foul) = taken {
            self.close(Some((seat, foul)));
        }
    }

    /// Takes the results from a game that is over, or whose hand has been forfeited.
    fn close(&mut self, forfeit: Option<(Seat, Foul)>) {
        let Some(game) = self.game.take() else { return };
        // A program may foul on the last discard, when the engine has already drawn the hand.
        let is_undone = forfeit.is_some() && game.phase() == Phase::Finished;
        let ends = &game.history()[..game.history().len() - usize::from(is_undone)];
        self.record.endings.extend(ends.iter().map(|end| Ending {
            changes: end.deltas,
            winner: end.winner,
            giver: end.from,
        }));
        if self.keeps_logs {
            self.record.logs.push(self.log_of(&game, forfeit.as_ref().map(|(seat, foul)| (*seat, foul.verdict()))));
        }

        let Some((seat, foul)) = forfeit else { return };
        let (hand, changes) = (game.board().hand_no, result::forfeit(seat));
        self.record.endings.push(Ending { changes, winner: None, giver: None });
        self.record.forfeits.push(Forfeit {
            game: self.number + 1,
            hand,
            entry: seat.turns_after(self.record.first),
            cause: foul.to_string(),
        });
        if hand < HANDS && game.setup().table == TableRules::Standard {
            let totals = Seat::ALL.map(|seat| game.board().totals[seat] + changes[seat]);
            self.game = Game::new(Setup { hand_no: hand + 1, totals, ..game.setup().clone() }).ok().map(Box::new);
        }
    }

    fn log_of(&self, game: &Game, forfeit: Option<(Seat, &str)>) -> Log {
        let name = format!("game-{:06}", self.number + 1);
        match (game.setup().table, game.setup().hand_no) {
            (TableRules::Standard, 1) => Log { name: name + ".json", text: game.to_json(None) + "\n" },
            (TableRules::Standard, hand) => {
                Log { name: format!("{name}-from-hand-{hand}.json"), text: game.to_json(None) + "\n" }
            }
            (TableRules::Duplicate, _) => {
                let text =
                    write_log(&Chronicle::new(game.clone()), &name, forfeit).expect("it was dealt, and has ended");
                Log { name: name + ".txt", text }
            }
        }
    }
}
