//! A match as any format records it.

use mahjong::notation::{Dialect, parse_tile};
use mahjong::score::RuleSet;
use mahjong::{Kind, KindSet, Seat, Wind};
use plumbing::Excerpt;
use std::fmt;
use table::game::{Setup, Terms};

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

/// The sort of a [`Problem`], for those who cannot read its English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Trouble {
    Illegal,
    Unsupported,
    NoRecord,
    Empty,
    WebPage,
    Har,
    HeaderOnly,
    SiteRefusal,
    Encoding,
    Damaged,
}

/// The first thing wrong with a match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .place.map(|place| format!("{place}: ")).unwrap_or_default())]
pub struct Problem {
    /// Where, unless it is the file as a whole.
    pub place: Option<Place>,
    /// Of which sort.
    pub trouble: Trouble,
    /// What.
    pub cause: String,
}

impl Problem {
    pub(crate) fn at(place: Place, cause: impl Into<String>) -> Problem {
        Problem { place: Some(place), trouble: Trouble::Illegal, cause: cause.into() }
    }

    pub(crate) fn of_file(cause: impl Into<String>) -> Problem {
        Problem { place: None, trouble: Trouble::Unsupported, cause: cause.into() }
    }

    pub(crate) fn being(self, trouble: Trouble) -> Problem {
        Problem { trouble, ..self }
    }
}

/// What a seat did. A tile is `None` where the format leaves it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Draw(Kind),
    /// A draw from the back of the one wall.
    Replace(Kind),
    /// It lays down a bonus tile.
    Flower(Kind),
    Discard(Kind),
    /// With the chow's middle tile.
    Chow(Kind),
    Pung(Option<Kind>),
    ClaimedKong(Option<Kind>),
    ConcealedKong(Kind),
    PromotedKong(Kind),
    Win(Option<Kind>),
    /// A win that is not allowed, after which the hand goes on.
    FalseWin,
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
    /// All that a site says of how a hand ended: the points of its win, if it gives them. Its payments are in [`Seated`].
    Close(Option<u16>),
}

impl Record {
    /// An action that beat no claim, and that no judge has valued.
    pub fn plain(seat: Seat, action: Action) -> Record {
        Record::Action { seat, action, ignored: Vec::new(), judged: [0; 4] }
    }
}

/// A site for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// It records a game hand by hand.
    Tziakcha,
    /// It records a game whole.
    Salasasa,
}

/// Where one hand of a site's record stands in its game. Its seats are east, south, west and north.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated {
    /// Where it was played.
    pub site: Site,
    /// The name of the game.
    pub game: String,
    /// The site's own name for it, if the record has that.
    pub session: Option<String>,
    /// The number of the hand.
    pub hand_no: u8,
    /// What game it is.
    pub terms: Terms,
    /// The player in each seat, known by the seat in which they began the game.
    pub starts: [Seat; 4],
    /// Each seat's total before the hand.
    pub totals: [i32; 4],
    /// What each seat gained, with any penalty, if the record says so.
    pub payments: Option<[i32; 4]>,
}

impl Seated {
    /// Each seat's total after the hand, if the record has its payments.
    pub fn totals_after(&self) -> Option<[i32; 4]> {
        self.payments.map(|paid| Seat::ALL.map(|seat| self.totals[seat].saturating_add(paid[seat])))
    }
}

/// The table of a site for people, which has one wall.
#[derive(Clone, Debug)]
pub(crate) struct SiteTable {
    pub seated: Seated,
    /// What is left after the deal, front first.
    pub wall: Vec<Kind>,
}

/// The records of one match, up to the first that could not be read.
#[derive(Clone, Debug)]
pub(crate) struct Log {
    pub id: Option<String>,
    /// The players' names, if the log has them.
    pub players: Vec<String>,
    /// `None` for a match on Botzone, where each seat has a wall of its own.
    pub site: Option<Box<SiteTable>>,
    pub records: Vec<(Place, Record)>,
    pub unreadable: Option<Problem>,
    /// The seat at fault, if that problem is a forfeit.
    pub forfeit: Option<(Seat, Foul)>,
    pub end: Place,
}

impl Log {
    pub fn new(id: Option<String>, start: Place) -> Log {
        Log {
            id,
            players: Vec::new(),
            site: None,
            records: Vec::with_capacity(128),
            unreadable: None,
            forfeit: None,
            end: start,
        }
    }

    /// Ends the log where it has got to.
    pub fn stopped(self, cause: String) -> Log {
        Log { unreadable: Some(Problem::at(self.end, cause)), ..self }
    }

    /// The log of a text that has no match to replay.
    pub fn refused(id: &str, problem: Problem) -> Log {
        Log { unreadable: Some(problem), records: Vec::new(), ..Log::new(Some(id.into()), Place::Line(1)) }
    }

    /// Adds a record where the log has got to.
    pub fn push(&mut self, record: Record) {
        self.records.push((self.end, record));
    }

    /// Each action, with its place and its seat.
    pub fn actions(records: &[(Place, Record)]) -> impl Iterator<Item = (Place, Seat, Action)> + Clone {
        records.iter().filter_map(|(place, record)| match *record {
            Record::Action { seat, action, .. } => Some((*place, seat, action)),
            _ => None,
        })
    }

    /// The fault of a log that has no proper beginning: what stopped its reading, if that came first.
    pub fn ill_begun(&self, header: usize, cause: &str) -> Problem {
        let next = self.records.get(header).map(|(place, _)| *place);
        let unreadable = self.unreadable.clone().filter(|_| next.is_none());
        unreadable.unwrap_or_else(|| Problem::at(next.unwrap_or(self.end), cause))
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

/// How a log begins.
pub(crate) struct Opening {
    pub setup: Setup,
    /// How many records that takes.
    pub header: usize,
    /// The first draw that no set could supply, and its index.
    pub impossible: Option<(usize, Problem)>,
}

/// Why a flower in one of Botzone's matches is refused.
pub const NO_FLOWERS: &str = "matches with flowers are not read";

/// Reads a tile as the log spells it.
pub fn tile(word: &str) -> Result<Kind, String> {
    match parse_tile(word, Dialect::Botzone) {
        Some(tile) if KindSet::PLAYING.contains(tile) => Ok(tile),
        Some(_) => Err(format!("{} is a flower, and {NO_FLOWERS}", Excerpt::of(word))),
        None => Err(format!("{} is not a tile of a match", Excerpt::of(word))),
    }
}

/// The two tiles that a seat must hold for a chow with this middle tile.
pub fn held_for_chow(middle: Kind, offered: Kind) -> Option<[Kind; 2]> {
    let chow = [middle.shifted(-1)?, middle, middle.shifted(1)?];
    chow.into_iter().filter(|tile| *tile != offered).collect::<Vec<_>>().try_into().ok()
}

/// The reverse of [`held_for_chow`].
pub fn middle_of_chow([low, high]: [Kind; 2], offered: Kind) -> Kind {
    offered.max(low.min(high)).min(low.max(high))
}

/// A tile as the log spells it.
pub fn spelt(tile: Kind) -> String {
    mahjong::notation::print_tiles([tile], Dialect::Botzone)
}
