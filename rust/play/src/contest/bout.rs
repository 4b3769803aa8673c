//! One game of a contest.

use super::programme::{Entrant, Programme};
use super::record::{Ending, Forfeit, Log, Record};
use crate::botzone::{Overreach, ProtocolError, Relay, write_log};
use mahjong::score::result::{self, HANDS};
use mahjong::{Named, Seat, Wind};
use std::cmp::Reverse;
use table::game::{Game, Move, Phase, Setup, TableRules, Window};
use table::seat::{Chronicle, Knowledge};

/// By entry, what its program keeps from game to game.
pub(super) type GlobalData = [Option<serde_json::Value>; 4];

/// Why an entry forfeits a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Offence {
    #[error("{0}")]
    Illegal(String),
    #[error(transparent)]
    Protocol(ProtocolError),
    #[error("it crashed: {0}")]
    Crash(String),
    #[error("it gave no answer within the time limit")]
    Silence,
    #[error("it printed more than the limit of 1 MiB")]
    Flood,
}

impl Offence {
    /// The judge's word for it.
    const fn verdict(&self) -> &'static str {
        match self {
            Offence::Protocol(ProtocolError::FalseWin) => "WH",
            Offence::Protocol(ProtocolError::NotJson(_)) => "NJ",
            Offence::Illegal(_) | Offence::Protocol(_) => "WA",
            Offence::Crash(_) => "RE",
            Offence::Silence => "TLE",
            Offence::Flood => "OLE",
        }
    }
}

/// Why a contest has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Some more has been played.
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
    entries: [Entrant; 4],
    relays: [Option<Relay>; 4],
    /// The illegal claims on the tile that is on offer.
    overreaches: Vec<(Seat, Overreach)>,
    keeps_logs: bool,
    /// A forfeit leaves the rest of a game to a new one. `None` once it is over.
    game: Option<Box<Game>>,
}

impl Bout {
    /// `globaldata` is what each entry's program has kept from its earlier games.
    pub fn new(programme: &Programme, number: u64, globaldata: &GlobalData) -> Bout {
        let (group, first) = (number / 4, Seat::ALL[number as usize % 4]);
        let prevailing = (programme.terms.table == TableRules::Duplicate).then(|| Wind::ALL[group as usize % 4]);
        let is_judged = programme.has_programs();
        let setup =
            Setup { terms: programme.terms, prevailing, is_judged, ..Setup::new(programme.seed.numbered(group)) };

        let entries = Seat::ALL.map(|seat| programme.entries[seat.turns_after(first)]);
        let relays = Seat::ALL.map(|seat| match entries[seat] {
            Entrant::Program(form) => Some(Relay::new(form, globaldata[seat.turns_after(first)].clone())),
            _ => None,
        });
        let record = Record { first, ..Record::default() };
        let game = Some(Box::new(Game::new(setup).expect("a plain setup is valid")));
        let mut bout =
            Bout { number, record, entries, relays, overreaches: Vec::new(), keeps_logs: programme.keeps_logs, game };
        bout.tell_programs();
        bout
    }

    pub fn globaldata(&self) -> GlobalData {
        self.record.first.around().map(|seat| self.relays[seat].as_ref()?.memory().globaldata.clone())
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

    /// Plays until the caller is needed, or to the end. If that takes more than so many moves, it stops with `None`.
    pub fn advance(&mut self, mut most_moves: usize) -> Option<Step> {
        let has_programs = self.relays.iter().any(Option::is_some);
        while let Some(game) = &self.game {
            if let Some(seat) = has_programs.then(|| self.asked()).flatten() {
                return Some(Step::Request(seat.turns_after(self.record.first)));
            }
            let Some(seat) = game.waiting_on().next() else {
                self.close(None);
                continue;
            };
            most_moves = most_moves.checked_sub(1)?;
            let choice = match self.entries[seat] {
                Entrant::Level(level) => level.choose(&Knowledge::of(game, seat)),
                Entrant::Program(_) => self.relays[seat].as_mut().and_then(Relay::take_move),
                Entrant::Caller => return Some(Step::Decision(seat.turns_after(self.record.first))),
            };
            self.apply(seat, choice);
        }
        Some(Step::Played)
    }

    pub const fn is_over(&self) -> bool {
        self.game.is_none()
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
        if let Some((offender, fault)) = choice.and_then(|answer| self.overreach_that_counts(seat, answer)) {
            return self.close(Some((offender, Offence::Protocol(fault))));
        }
        let Some(game) = &mut self.game else { return };
        let cause = match choice.map(|choice| (choice, game.apply(seat, choice))) {
            Some((_, Ok(()))) => return self.tell_programs(),
            Some((choice, Err(refusal))) => {
                format!("its move '{choice}' is refused: {}", refusal.message(game.board().terms))
            }
            None => "its answer is not a move".into(),
        };
        self.close(Some((seat, Offence::Illegal(cause))));
    }

    /// If this answer closes the window, the first illegal claim that the judge would come to.
    fn overreach_that_counts(&mut self, seat: Seat, answer: Move) -> Option<(Seat, ProtocolError)> {
        let mut window: Window = self.game.as_ref().filter(|_| !self.overreaches.is_empty())?.table().window?;
        window.answers[seat] = Some(answer);
        if Seat::ALL.into_iter().any(|seat| window.waits_on(seat)) {
            return None;
        }
        // The judge takes the strongest claims first, and those of one strength by seat.
        let precedence = |seat: Seat, claim| (window.strength(seat, claim), Reverse(seat));
        let standing = window.strongest_answer().map(|(seat, claim)| precedence(seat, claim));
        let first = self.overreaches.drain(..).max_by_key(|(seat, overreach)| precedence(*seat, overreach.claim));
        let (offender, Overreach { claim, fault }) = first?;
        (Some(precedence(offender, claim)) > standing).then_some((offender, fault))
    }

    pub fn relay(&self) -> Option<&Relay> {
        self.relays[self.asked()?].as_ref()
    }

    pub fn respond(&mut self, answer: Result<&str, Offence>) {
        let (Some(seat), Some(game)) = (self.asked(), &self.game) else { return };
        let relay = self.relays[seat].as_mut().expect("only a program is asked");
        match answer.and_then(|output| relay.respond(output, &Knowledge::of(game, seat)).map_err(Offence::Protocol)) {
            Ok(overreach) => self.overreaches.extend(overreach.map(|overreach| (seat, overreach))),
            Err(foul) => self.close(Some((seat, foul))),
        }
    }

    /// Takes the results from a game that is over, or whose hand has been forfeited.
    fn close(&mut self, forfeit: Option<(Seat, Offence)>) {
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
        if hand < HANDS && game.setup().terms.table == TableRules::Standard {
            let totals = Seat::ALL.map(|seat| game.board().totals[seat] + changes[seat]);
            self.game = Game::new(Setup { hand_no: hand + 1, totals, ..game.setup().clone() }).ok().map(Box::new);
        }
    }

    fn log_of(&self, game: &Game, forfeit: Option<(Seat, &str)>) -> Log {
        let name = format!("game-{:06}", self.number + 1);
        let players = Seat::ALL.map(|seat| {
            let level = if let Entrant::Level(level) = self.entries[seat] {
                format!(" (level {})", u8::from(level))
            } else {
                String::new()
            };
            format!("player {}{level}", seat.turns_after(self.record.first) + 1)
        });
        match (game.setup().terms.table, game.setup().hand_no) {
            (TableRules::Standard, 1) => Log { name: name + ".json", text: game.to_json_naming(&players) + "\n" },
            (TableRules::Standard, hand) => {
                Log { name: format!("{name}-from-hand-{hand}.json"), text: game.to_json_naming(&players) + "\n" }
            }
            (TableRules::Duplicate, _) => {
                let text =
                    write_log(&Chronicle::new(game.clone()), &name, forfeit).expect("it was dealt, and has ended");
                let names =
                    Seat::ALL.map(|seat| format!("\n{} {seat} {}", records::NAME_COMMENT, players[seat])).concat();
                Log { name: name + ".txt", text: text.replacen('\n', &(names + "\n"), 1) }
            }
        }
    }
}
