//! The four seats, and the four winds.

use super::{Kind, Suit};
use crate::{Named, UnknownName};
use plumbing::NumberOrWord;
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};

/// A place at the table, from 0 to 3. Play passes upward. An array of four is indexed by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Seat(u8);

typescript!(Seat, "number");

impl Seat {
    /// The seats in order of play.
    pub const ALL: [Seat; 4] = [Seat(0), Seat(1), Seat(2), Seat(3)];

    /// The number, from 0 to 3.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize & 3
    }

    /// The seat that plays after this one.
    #[inline]
    pub const fn next(self) -> Seat {
        Seat((self.0 + 1) & 3)
    }

    /// The seat that plays before this one: the one on its left.
    #[inline]
    pub const fn previous(self) -> Seat {
        Seat((self.0 + 3) & 3)
    }

    /// How many turns after the other seat this one plays, from 0 to 3.
    #[inline]
    pub const fn turns_after(self, other: Seat) -> usize {
        self.0.wrapping_sub(other.0) as usize & 3
    }

    /// All four seats in order of play, starting with this one.
    #[inline]
    pub fn around(self) -> [Seat; 4] {
        [0, 1, 2, 3].map(|turns| Seat((self.0 + turns) & 3))
    }
}

/// A number that is no seat's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}, not {}", Seat::RULE, .0)]
pub struct NoSuchSeat(u8);

impl TryFrom<u8> for Seat {
    type Error = NoSuchSeat;

    #[inline]
    fn try_from(index: u8) -> Result<Seat, NoSuchSeat> {
        Seat::from_number(index).ok_or(NoSuchSeat(index))
    }
}

impl NumberOrWord for Seat {
    const RULE: &'static str = "a seat must be a whole number from 0 to 3";

    #[inline]
    fn from_number(index: u8) -> Option<Seat> {
        Seat::ALL.get(usize::from(index)).copied()
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        Seat::from_number_or_word(deserializer)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Index<Seat> for [T; 4] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T; 4] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// The wind of a round or of a seat. It serializes as 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "Seat")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Wind {
    #[default]
    East,
    South,
    West,
    North,
}

impl Wind {
    /// The wind's tile.
    #[inline]
    pub const fn kind(self) -> Kind {
        Kind::at_bit(Suit::Wind.kinds().lowest().id() as u32 + self as u32)
    }

    /// Reads a wind's letter or its word, in either case, or its Chinese name.
    pub fn parse(text: &str) -> Result<Wind, UnknownName> {
        let chinese = text.trim_end_matches(['风', '風']).replace('東', "东");
        let is_meant = |wind: &&Wind| wind.word().eq_ignore_ascii_case(text) || wind.kind().chinese_name() == chinese;
        Wind::ALL.iter().find(is_meant).map_or_else(|| Wind::from_name(text), |wind| Ok(*wind))
    }

    /// The English word, with a capital.
    #[inline]
    pub const fn word(self) -> &'static str {
        ["East", "South", "West", "North"][self as usize]
    }
}

impl NumberOrWord for Wind {
    const RULE: &'static str = "a wind must be 0 to 3, or E, S, W or N";

    #[inline]
    fn from_number(index: u8) -> Option<Wind> {
        Wind::ALL.get(usize::from(index)).copied()
    }

    #[inline]
    fn from_word(word: &str) -> Option<Wind> {
        match word.as_bytes() {
            [digit @ b'0'..=b'9'] => Wind::from_number(digit - b'0'),
            name => Wind::with_name(name).or_else(|| Wind::parse(word).ok()),
        }
    }
}

impl<'de> Deserialize<'de> for Wind {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Wind, D::Error> {
        Wind::from_number_or_word(deserializer)
    }
}

impl Named for Wind {
    const WHAT: &'static str = "wind";
    const ALL: &'static [Wind] = &[Wind::East, Wind::South, Wind::West, Wind::North];

    #[inline]
    fn name(self) -> &'static str {
        &self.word()[..1]
    }

    #[inline]
    fn with_name(name: &[u8]) -> Option<Wind> {
        let [letter] = name else { return None };
        // Counting, where a search would branch on a letter that is hard to predict.
        let is = |known: u8| usize::from(known == *letter);
        Wind::ALL.get((is(b'E') + 2 * is(b'S') + 3 * is(b'W') + 4 * is(b'N')).wrapping_sub(1)).copied()
    }
}

/// The seat of this wind when seat 0 deals.
impl From<Wind> for Seat {
    #[inline]
    fn from(wind: Wind) -> Seat {
        Seat(wind as u8)
    }
}

/// The wind of this seat when seat 0 deals.
impl From<Seat> for Wind {
    #[inline]
    fn from(seat: Seat) -> Wind {
        Wind::ALL[seat.index()]
    }
}
