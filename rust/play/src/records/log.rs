//! A match as any format records it.

use mahjong::notation::{Dialect, parse_tile};
use mahjong::score::RuleSet;
use mahjong::{Kind, KindSet, Seat, Wind};
use std::fmt;
use words::Excerpt;

/// Where in a file something stands, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A line of text.
    Line(u64),
    /// An entry of a JSON array.
    Entry(usize),
    /// A move of a saved game.
    Move(usize),
    /// An action of a hand in a site's record. Action 0 is the deal.
    Action {
        /// The hand's number.
        hand: u8,
        /// The action's.
        number: usize,
    },
}

/// What a program did to forfeit a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Foul {
    IllegalMove,
    FalseWin,
    OutOfTime,
    Breakdown,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Line(number) => write!(f, "line {number}"),
            Place::Entry(number) => write!(f, "entry {number}"),
            Place::Move(number) => write!(f, "move {number}"),
            Place::Action { hand, number: 0 } => write!(f, "hand {hand}, the deal"),
            Place::Action { hand, number } => write!(f, "hand {hand}, action {number}"),
        }
    }
}

impl serde::Serialize for Place {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The first thing wrong with a match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Problem {
    /// Where.
    pub place: Place,
    /// What.
    pub cause: String,
}

/// What a seat did. A tile is `None` where the format leaves it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Draw(Kind),
    Discard(Kind),
    /// With the chow's middle tile.
    Chow(Kind),
    Pung(Option<Kind>),
    ClaimedKong(Option<Kind>),
    ConcealedKong(Kind),
    PromotedKong(Kind),
    Win(Option<Kind>),
}

#[derive(Clone, Debug)]
pub(crate) enum Record {
    Wind(Wind),
    Rules(RuleSet),
    Deal(Seat, Vec<Kind>),
    /// An action, the claims that lost to it, and the judge's points for each seat on its tile.
    Action {
        seat: Seat,
        action: Action,
        ignored: Vec<(Seat, Action)>,
        judged: [i32; 4],
    },
    Points(u16),
    Exhausted,
    Scores([i32; 4]),
}

/// The records of one match, up to the first that could not be read.
#[derive(Clone, Debug)]
pub(crate) struct Log {
    pub id: Option<String>,
    /// The players' names, if the log has them.
    pub players: Vec<String>,
    pub records: Vec<(Place, Record)>,
    pub unreadable: Option<Problem>,
    /// The seat at fault, if that problem is a forfeit.
    pub forfeit: Option<(Seat, Foul)>,
    pub end: Place,
}

impl Log {
    pub fn new(id: Option<String>, start: Place) -> Log {
        Log { id, players: Vec::new(), records: Vec::with_capacity(128), unreadable: None, forfeit: None, end: start }
    }

    /// Ends the log where it has got to.
    pub fn stopped(self, cause: String) -> Log {
        Log { unreadable: Some(Problem { place: self.end, cause }), ..self }
    }

    pub fn forfeited(self, seat: Option<Seat>, how: &str) -> Log {
        let who = seat.map_or("a player".into(), |seat| format!("seat {seat}"));
        let (foul, meaning) = match how {
            "WA" => (Foul::IllegalMove, ", an illegal move"),
            "WH" => (Foul::FalseWin, ", a false win"),
            "TLE" => (Foul::OutOfTime, ", running out of time"),
            "NJ" => (Foul::Breakdown, ", output that is not JSON"),
            "OLE" => (Foul::Breakdown, ", too much output"),
            "RE" => (Foul::Breakdown, ", a crash"),
            _ => (Foul::Breakdown, ""),
        };
        Log {
            forfeit: seat.map(|seat| (seat, foul)),
            ..self.stopped(format!("forfeit: {who} lost the match by {}{meaning}", Excerpt::of(how)))
        }
    }
}

pub(crate) const NO_FLOWERS: &str = "matches with flowers are not read";

pub(crate) fn tile(word: &str) -> Result<Kind, String> {
    match parse_tile(word, Dialect::Botzone) {
        Some(tile) if KindSet::PLAYING.contains(tile) => Ok(tile),
        Some(_) => Err(format!("{} is a flower, and {NO_FLOWERS}", Excerpt::of(word))),
        None => Err(format!("{} is not a tile of a match", Excerpt::of(word))),
    }
}

/// The two tiles that a seat must hold for a chow with this middle tile.
pub(crate) fn held_for_chow(middle: Kind, offered: Kind) -> Option<[Kind; 2]> {
    let chow = [middle.shifted(-1)?, middle, middle.shifted(1)?];
    chow.into_iter().filter(|tile| *tile != offered).collect::<Vec<_>>().try_into().ok()
}

/// The reverse of [`held_for_chow`].
pub(crate) fn middle_of_chow([low, high]: [Kind; 2], offered: Kind) -> Kind {
    offered.max(low.min(high)).min(low.max(high))
}

/// A tile as the log spells it.
pub(crate) fn spelt(tile: Kind) -> String {
    mahjong::notation::print_tiles([tile], Dialect::Botzone)
}
