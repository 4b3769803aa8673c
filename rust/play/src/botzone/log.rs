//! A match as either format records it.

use mahjong::notation::{Dialect, parse_tile};
use mahjong::{Kind, Seat, Wind};
use std::fmt;
use words::Excerpt;

/// Where in a file something stands, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A line of text.
    Line(u64),
    /// An entry of a JSON array.
    Entry(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Line(number) => write!(f, "line {number}"),
            Place::Entry(number) => write!(f, "entry {number}"),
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
pub(super) enum Action {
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
pub(super) enum Record {
    Wind(Wind),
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
pub(super) struct Log {
    pub id: Option<String>,
    pub records: Vec<(Place, Record)>,
    pub unreadable: Option<Problem>,
    pub end: Place,
}

pub(super) fn tile(word: &str) -> Result<Kind, String> {
    let tile = parse_tile(word, Dialect::Botzone).filter(|tile| mahjong::KindSet::PLAYING.contains(*tile));
    tile.ok_or_else(|| format!("{} is not a tile of a match", Excerpt::of(word)))
}

/// A tile as the log spells it.
pub(super) fn spelt(tile: Kind) -> String {
    mahjong::notation::print_tiles([tile], Dialect::Botzone)
}
