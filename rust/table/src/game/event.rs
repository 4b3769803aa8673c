//! What happens in a game, as the referee sees it.

use super::Board;
use mahjong::score::{By, Fan};
use mahjong::{Bag, Hand, Kind, KindSet, MeldKind, Seat, Wind};
use serde::{Serialize, Serializer};

/// Something that happened, and who did it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    /// The seat that moved. `None`, which serializes as `sys`, is the engine.
    #[serde(serialize_with = "seat_or_sys")]
    pub actor: Option<Seat>,
    /// What it was.
    #[serde(flatten)]
    pub deed: Deed,
    /// What only the seat concerned is told.
    #[serde(skip)]
    pub secret: Secret,
}

/// The hidden side of an event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Secret {
    Nothing,
    Drawn(Kind),
    Opening(Box<Opening>),
}

/// The table as a hand begins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Opening {
    pub board: Board,
    pub hands: [Hand; 4],
    pub drawn: Option<Kind>,
}

pub(crate) fn seat_or_sys<S: Serializer>(actor: &Option<Seat>, serializer: S) -> Result<S::Ok, S::Error> {
    match actor {
        Some(seat) => seat.serialize(serializer),
        None => serializer.serialize_str("sys"),
    }
}

named_enum! {
    /// The end of the wall from which a tile came.
    pub enum End as "end of the wall" {
        Front = "wall",
        Back = "back",
    }
}

named_enum! {
    /// How a kong is declared on a seat's own turn.
    pub enum KongSort as "sort of kong" {
        Concealed = "concealed",
        Promoted = "promoted",
    }
}

/// Each sort of event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Deed {
    Deal {
        hand: u8,
        round: u8,
        prevailing: Wind,
        dealer: Seat,
        winds: [Wind; 4],
    },
    /// A table written by hand stands in place of a deal.
    Position,
    Drew {
        seat: Seat,
        from: End,
    },
    Flower {
        seat: Seat,
        tile: Kind,
    },
    Kong {
        /// Unknown to the other seats if the kong is concealed.
        #[serde(skip_serializing_if = "Option::is_none")]
        tile: Option<Kind>,
        how: KongSort,
    },
    Claimed {
        seat: Seat,
        meld: MeldKind,
        tiles: Bag,
        tile: Kind,
        from: Seat,
    },
    HandEnd(Box<HandEnd>),
    GameEnd {
        winner: Option<Seat>,
        result: Verdict,
        totals: [i32; 4],
        places: [u8; 4],
    },
    /// Any other move, as it was made.
    #[serde(untagged)]
    Moved(super::Move),
}

named_enum! {
    /// Whether a game has one winner.
    pub enum Verdict as "result" {
        Score = "score",
        Draw = "draw",
    }
}

/// How a hand ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct HandEnd {
    /// Its number.
    pub hand: u8,
    /// Who won it.
    pub winner: Option<Seat>,
    /// How. `None` serializes as `exhausted`.
    #[serde(serialize_with = "way_or_exhausted")]
    pub by: Option<By>,
    /// The seat that threw the winning tile, or was robbed of it.
    pub from: Option<Seat>,
    /// The winning tile, unless the hand was dealt complete.
    pub tile: Option<Kind>,
    /// The winner's tiles.
    pub winning_hand: Option<Hand>,
    /// What they scored, highest first.
    pub fans: Vec<FanCount>,
    /// The total.
    pub points: u16,
    /// How much of it is for flowers.
    pub flowers: u16,
    /// Each seat's change.
    pub deltas: [i32; 4],
    /// Each seat's total after it.
    pub totals: [i32; 4],
    /// Each seat's concealed kongs, which are now shown.
    pub concealed_kongs: [KindSet; 4],
}

fn way_or_exhausted<S: Serializer>(by: &Option<By>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(by.map_or("exhausted", By::as_str))
}

/// A fan of a [`HandEnd`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct FanCount {
    pub key: Fan,
    pub points: u16,
    pub times: u16,
}
