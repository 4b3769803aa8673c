//! A match that has been replayed.

use super::{Foul, Place, Problem, Seated};
use mahjong::plan::{Goal, nearest_discards, plan};
use mahjong::score::{By, RuleSet};
use mahjong::{Hand, Kind, KindSet, Seat};
use plumbing::Excerpt;
use serde::Serialize;
use sha2::{Digest, Sha256};
use table::game::{FanCount, Game, HandEnd, Move, Played};
use table::seat::Knowledge;

/// Whether a match holds, and how it ended by our count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The match's name.
    #[serde(rename = "match")]
    pub id: Option<String>,
    /// Whether every move is legal and every score equal.
    pub ok: bool,
    /// Whose scoring applies, if the match began.
    pub rules: Option<RuleSet>,
    /// Who won.
    pub winner: Option<Seat>,
    /// On whose tile, unless it was self-drawn.
    pub from: Option<Seat>,
    /// In which way.
    pub by: Option<By>,
    /// With which fans, highest first.
    pub fans: Vec<FanCount>,
    /// With how many points, if the hand reached its end.
    pub points: Option<u16>,
    /// Each seat's change, if it did.
    pub scores: Option<[i32; 4]>,
    /// The seats that called a false win, after which the hand went on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub false_wins: Vec<Seat>,
    /// The first thing wrong, with its place.
    pub problem: Option<String>,
}

impl Report {
    fn of_end(HandEnd { winner, from, by, fans, points, deltas, .. }: HandEnd) -> Report {
        Report { winner, from, by, fans, points: Some(points), scores: Some(deltas), ..Report::default() }
    }

    /// Takes out what it says of a single win.
    pub(super) fn void(&mut self) {
        (self.winner, self.from, self.by, self.fans, self.points) = Default::default();
    }
}

/// A match's name, as people are shown it.
pub fn shown_name(id: Option<&str>) -> String {
    id.map_or("(no name)".into(), |id| Excerpt::of(id).as_str().into())
}

/// A win that was called and not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseWin {
    /// Who called it.
    pub seat: Seat,
    /// Where the record has it.
    pub place: Place,
    /// After how many moves. From there on the seat cannot win, so its decisions are not judged.
    pub moves: usize,
}

/// A match that has been replayed, as far as it holds.
#[derive(Clone, Debug)]
pub struct Match {
    /// The verdict.
    pub report: Report,
    /// The first thing wrong, which the report has as text.
    pub problem: Option<Problem>,
    /// The false wins, in order.
    pub false_wins: Vec<FalseWin>,
    /// The name of the game that it is a lost part of, if too little of it could be read to say which part.
    pub lost_from: Option<String>,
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
    pub(super) fn new(id: Option<String>, game: Option<Game>, places: Vec<Place>, problem: Option<Problem>) -> Match {
        let ending = game.as_ref().and_then(|game| game.history().first()).cloned().map(Report::of_end);
        let report = Report {
            id,
            ok: problem.is_none(),
            rules: game.as_ref().map(|game| game.board().terms.rules),
            problem: problem.as_ref().map(Problem::to_string),
            ..ending.unwrap_or_default()
        };
        let (false_wins, lost_from, players, own_seat, forfeit, seated) = Default::default();
        Match { report, problem, false_wins, lost_from, game, players, own_seat, forfeit, seated, places }
    }

    /// What two copies of a match have in common, whatever their files are called. Saves of one game have it too, however
    /// far each has got.
    pub fn fingerprint(&self) -> Option<u128> {
        // Only a log in text has a name of its own. The others are named after their files.
        let own_name = self.report.id.as_ref().filter(|_| matches!(self.places.first(), Some(Place::Line(_))));
        let game = self.game.as_ref()?;
        let text = if self.is_saved_game() { game.opening().to_json(None) } else { game.to_json(None) };
        let facts = serde_json::to_vec(&(own_name, &self.players, self.own_seat, text)).ok()?;
        Sha256::digest(facts).first_chunk().map(|bytes| u128::from_be_bytes(*bytes))
    }

    /// The name of the player in a seat, if the log has it.
    pub fn player(&self, seat: Seat) -> Option<&str> {
        self.players.get(seat.index()).map(String::as_str).filter(|name| !name.is_empty())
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
