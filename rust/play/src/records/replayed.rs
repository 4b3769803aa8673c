//! A match that has been replayed.

use super::{Foul, Place};
use crate::game::{Game, HandEnd, Move, Played};
use crate::seat::Knowledge;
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
    pub(super) fn new(id: Option<String>, end: Option<&HandEnd>, problem: Option<String>) -> Report {
        let (winner, points, scores) =
            (end.and_then(|end| end.winner), end.map(|end| end.points), end.map(|end| end.deltas));
        Report { id, ok: problem.is_none(), winner, points, scores, problem }
    }
}

/// A match that has been replayed, as far as it holds.
#[derive(Clone, Debug)]
pub struct Match {
    /// The verdict.
    pub report: Report,
    /// The game as far as it holds, unless it never began.
    pub game: Option<Game>,
    /// The players' names, if the log has them.
    pub players: Vec<String>,
    /// The person's seat, in a game saved at the terminal.
    pub own_seat: Option<Seat>,
    /// Who forfeited it, and how.
    pub forfeit: Option<(Seat, Foul)>,
    /// Its place in a game, if it is one hand of a site's record.
    pub seated: Option<Seated>,
    pub(super) places: Vec<Place>,
}

/// Where one hand of a site's record stands in its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated {
    /// The name of the game.
    pub game: String,
    /// The site's own name for it, if the record has that.
    pub session: Option<String>,
    /// The number of the hand.
    pub hand_no: u8,
    /// The player in each seat, known by the seat in which they began the game.
    pub starts: [Seat; 4],
    /// Whether the record holds the whole game, and this is its last hand.
    pub closes_game: bool,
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
    pub(super) fn new(report: Report, game: Option<Game>, places: Vec<Place>) -> Match {
        Match { report, game, players: Vec::new(), own_seat: None, forfeit: None, seated: None, places }
    }

    /// Whether it is a saved game of ours, which may have many hands.
    pub fn is_saved_game(&self) -> bool {
        matches!(self.places.first(), Some(Place::Move(_)))
    }

    /// The game before its first move.
    pub fn opening(&self) -> Option<Game> {
        self.game.as_ref().map(Game::opening)
    }

    /// What each seat gained in a hand, if it reached its end or was forfeited.
    pub fn changes_in(&self, hand_no: u8) -> Option<[i32; 4]> {
        let game = self.game.as_ref()?;
        let by_history = || game.history().iter().find(|end| end.hand == hand_no).map(|end| end.deltas);
        if self.is_saved_game() { by_history() } else { self.report.scores }
    }

    /// A move, counted from 0 with the passes that the log leaves out, and its place.
    pub fn step(&self, index: usize) -> Option<(Played, Place)> {
        Some((*self.game.as_ref()?.played().get(index)?, *self.places.get(index)?))
    }

    /// Visits each move with its place, and what its seat knew before it.
    pub fn each_step(&self, mut visit: impl FnMut(&Knowledge, Move, Place)) {
        let Some(mut game) = self.opening() else { return };
        for (played, place) in (0..).map_while(|index| self.step(index)) {
            visit(&Knowledge::of(&game, played.seat), played.choice, place);
            game.apply(played.seat, played.choice).expect("it was legal the first time");
        }
    }

    /// The seat's slips, judged by what it could see.
    pub fn slips(&self, seat: Seat) -> Vec<Slip> {
        let mut slips = Vec::new();
        self.each_step(|known, choice, place| {
            if let (true, Move::Discard { tile }) = (known.seat == seat, choice) {
                slips.extend(Slip::of(known, tile, place));
            }
        });
        slips
    }
}

impl Slip {
    fn of(known: &Knowledge, tile: Kind, place: Place) -> Option<Slip> {
        let nearest = nearest_discards(&known.hand, &known.goal()).ok()?;
        let best: KindSet = nearest.iter().filter_map(|plan| plan.tile).collect();
        let best_distance = nearest.first()?.distance.filter(|_| !best.contains(tile))?;
        let goal = Goal { seen: known.seen().with(KindSet::of(tile)), ..known.goal() };
        let distance = plan(&known.hand.without(tile).ok()?, &goal).ok()?.distance;
        let turn = known.board.turns_of(known.seat) + 1;
        Some(Slip { place, turn, hand: known.hand, tile, distance, best, best_distance })
    }
}
