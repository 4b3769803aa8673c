//! The lines of Botzone's protocol. `docs/botzone.md` lists them.

use mahjong::{Bag, Hand, Kind, Seat, Wind};
use plumbing::Excerpt;
use records::Words;
use records::{NO_FLOWERS, spelt, tile};
use std::{fmt, str::FromStr};
use table::seat::Impossible;

named_enum! {
    /// How requests and responses are wrapped.
    #[derive(Default)]
    pub enum Form as "protocol" {
        #[default]
        Simple = "simple",
        Json = "json",
    }
}

/// Why a bot's input, or its answer, cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ProtocolError {
    #[error("cannot read {line}: {cause}")]
    Unreadable { line: Excerpt, cause: String },
    #[error("the request {line} is impossible: {cause}")]
    Impossible { line: Excerpt, cause: Impossible },
    #[error("the answer {0} is not legal")]
    Illegal(Excerpt),
    #[error("the answer 'HU' is a false win")]
    FalseWin,
    #[error("cannot read {0}: it is not a JSON object")]
    NotJson(Excerpt),
    #[error("a line is longer than the limit of 1 MiB")]
    TooLong,
    #[error("the input ends in the middle of a history")]
    Cut,
}

impl ProtocolError {
    pub(super) fn unreadable(line: &str, cause: impl ToString) -> ProtocolError {
        ProtocolError::Unreadable { line: Excerpt::of(line), cause: cause.to_string() }
    }
}

/// What the judge tells a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Its seat, and the round's wind.
    Seated(Seat, Wind),
    /// Its 13 tiles.
    Dealt(Bag),
    /// The tile that it has drawn.
    Drew(Kind),
    /// What a seat has done.
    Did(Seat, Act),
}

/// A move, as the judge tells it and as a bot asks for it. A claim comes with the discard that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Act {
    Draw,
    Discard(Kind),
    Pung {
        then: Kind,
    },
    Chow {
        middle: Kind,
        then: Kind,
    },
    /// Only a bot's own answer names the tile of a concealed kong.
    Kong(Option<Kind>),
    Promote(Kind),
}

/// What a seat answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Response {
    Pass,
    Win,
    Do(Act),
}

fn read_act(words: &mut Words, verb: &str) -> Result<Act, String> {
    Ok(match verb {
        "DRAW" => Act::Draw,
        "PLAY" => Act::Discard(words.tile()?),
        "PENG" => Act::Pung { then: words.tile()? },
        "CHI" => Act::Chow { middle: words.tile()?, then: words.tile()? },
        "GANG" => Act::Kong(words.0.next().map(tile).transpose()?),
        "BUGANG" => Act::Promote(words.tile()?),
        "BUHUA" => return Err(NO_FLOWERS.into()),
        _ => return Err(format!("{} is not an action", Excerpt::of(verb))),
    })
}

fn read_deal(words: &mut Words) -> Result<Bag, String> {
    for _ in Seat::ALL {
        if words.number::<u8>("a count of flowers")? > 0 {
            return Err(NO_FLOWERS.into());
        }
    }
    let tiles = (0..Hand::FULL).map(|_| words.tile()).collect::<Result<Vec<_>, _>>()?;
    Bag::from_tiles(tiles).map_err(|surplus| format!("it deals a fifth {}", spelt(surplus.0)))
}

fn read_request(words: &mut Words) -> Result<Request, String> {
    let request = match words.next("a request")? {
        "0" => Request::Seated(words.seat("a seat")?, words.seat("a wind")?.into()),
        "1" => Request::Dealt(read_deal(words)?),
        "2" => Request::Drew(words.tile()?),
        "3" => {
            let (seat, verb) = (words.seat("a player")?, words.next("an action")?);
            Request::Did(seat, read_act(words, verb)?)
        }
        _ => return Err("a request starts with 0, 1, 2 or 3".into()),
    };
    words.ending(request)
}

fn read_response(words: &mut Words) -> Result<Response, String> {
    let response = match words.next("an answer")? {
        "PASS" => Response::Pass,
        "HU" => Response::Win,
        verb => Response::Do(read_act(words, verb)?),
    };
    words.ending(response)
}

impl FromStr for Request {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Request, ProtocolError> {
        read_request(&mut Words(line.to_ascii_uppercase().split_ascii_whitespace()))
            .map_err(|cause| ProtocolError::unreadable(line, cause))
    }
}

impl FromStr for Response {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Response, ProtocolError> {
        read_response(&mut Words(line.split_ascii_whitespace())).map_err(|cause| ProtocolError::unreadable(line, cause))
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Act::Draw => f.write_str("DRAW"),
            Act::Discard(tile) => write!(f, "PLAY {}", spelt(tile)),
            Act::Pung { then } => write!(f, "PENG {}", spelt(then)),
            Act::Chow { middle, then } => write!(f, "CHI {} {}", spelt(middle), spelt(then)),
            Act::Kong(None) => f.write_str("GANG"),
            Act::Kong(Some(tile)) => write!(f, "GANG {}", spelt(tile)),
            Act::Promote(tile) => write!(f, "BUGANG {}", spelt(tile)),
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Request::Seated(seat, wind) => write!(f, "0 {seat} {}", wind as u8),
            Request::Dealt(tiles) => write!(f, "1 0 0 0 0 {}", tiles.tiles().map(spelt).collect::<Vec<_>>().join(" ")),
            Request::Drew(tile) => write!(f, "2 {}", spelt(tile)),
            Request::Did(seat, act) => write!(f, "3 {seat} {act}"),
        }
    }
}

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Response::Pass => f.write_str("PASS"),
            Response::Win => f.write_str("HU"),
            Response::Do(act) => act.fmt(f),
        }
    }
}
