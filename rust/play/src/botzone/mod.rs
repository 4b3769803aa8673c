//! Botzone's logs, played through the one engine.
//!
//! A [`Splitter`] cuts a stream into matches. Each is read into a log, whichever its format, and the log is
//! refereed by a [`Game`] with a wall for each seat.

mod json;
mod log;
mod referee;
mod splitter;
mod text;

pub use log::{Place, Problem};
pub use splitter::{Splitter, Unread};

use crate::game::{Game, HandEnd, Move, Played};
use mahjong::plan::{Goal, nearest_discards, plan};
use mahjong::{Hand, Kind, KindSet, Seat};
use serde::Serialize;

/// Whether a match holds, and how it ended by our count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The match's name.
    #[serde(rename = "match")]
    pub id: Option<String>,
    /// Whether every move is legal and every score equal.
    pub ok: bool,
    /// Who won.
    pub winner: Option<Seat>,
    /// With how many points, if the hand reached its end.
    pub points: Option<u16>,
    /// Each seat's change, if it did.
    pub scores: Option<[i32; 4]>,
    /// The first thing wrong, with its place.
    pub problem: Option<String>,
}

impl Report {
    fn new(id: Option<String>, end: Option<&HandEnd>, problem: Option<Problem>) -> Report {
        let (winner, points, scores) =
            (end.and_then(|end| end.winner), end.map(|end| end.points), end.map(|end| end.deltas));
        Report {
            id,
            ok: problem.is_none(),
            winner,
            points,
            scores,
            problem: problem.map(|problem| problem.to_string()),
        }
    }
}

/// A match that has been replayed, as far as it holds.
#[derive(Clone, Debug)]
pub struct Match {
    /// The verdict.
    pub report: Report,
    /// The game at its end, unless the match never began.
    game: Option<Game>,
    places: Vec<Place>,
}

/// A discard that left a hand further from a legal win than another would have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Slip {
    /// Where the log has it.
    pub place: Place,
    /// Which of the seat's discards it was, from 1.
    pub turn: usize,
    /// The 14 tiles.
    pub hand: Hand,
    /// The tile thrown.
    pub tile: Kind,
    /// The distance that it left.
    pub distance: Option<u8>,
    /// The discards that would have left the least.
    pub best: KindSet,
    /// That distance.
    pub best_distance: u8,
}

impl Match {
    fn new(report: Report, game: Option<Game>, places: Vec<Place>) -> Match {
        Match { report, game, places }
    }

    /// The game before its first move.
    pub fn opening(&self) -> Option<Game> {
        Game::new(self.game.as_ref()?.setup().clone()).ok()
    }

    /// A move, counted from 0 with the passes that the log leaves out, and its place.
    pub fn step(&self, index: usize) -> Option<(Played, Place)> {
        Some((*self.game.as_ref()?.played().get(index)?, *self.places.get(index)?))
    }

    /// The seat's slips, judged by what it could see.
    pub fn review(&self, seat: Seat) -> Vec<Slip> {
        let (Some(mut game), mut slips, mut turn) = (self.opening(), Vec::new(), 0) else { return Vec::new() };
        for (played, place) in (0..).map_while(|index| self.step(index)) {
            if let (true, Move::Discard { tile }) = (played.seat == seat, played.choice) {
                turn += 1;
                let view = game.view(seat);
                let nearest = nearest_discards(&view.hand, &view.goal()).unwrap_or_default();
                let best: KindSet = nearest.iter().filter_map(|plan| plan.tile).collect();
                if let Some(best_distance) =
                    nearest.first().and_then(|plan| plan.distance).filter(|_| !best.contains(tile))
                {
                    let goal = Goal { seen: view.seen().with(KindSet::of(tile)), ..view.goal() };
                    let distance =
                        view.hand.without(tile).and_then(|kept| plan(&kept, &goal)).ok().and_then(|plan| plan.distance);
                    slips.push(Slip { place, turn, hand: view.hand, tile, distance, best, best_distance });
                }
            }
            game.apply(played.seat, played.choice).expect("it was legal the first time");
        }
        slips
    }
}
