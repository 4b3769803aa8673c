//! Hands as text: `123m 55p EEE chow(234s) ckong(1111s) F1`, and the other dialects.

mod cursor;
mod error;
mod everyday;
mod print;
mod read;
mod spelling;
#[cfg(test)]
mod tests;
mod tiles;

pub use error::{Fault, NotationError};
pub use print::{print_hand, print_meld, print_tiles};
pub use spelling::plain_form;

use crate::{Bag, Hand, Kind, KindSet, Meld};
use serde::Serialize;
use std::{fmt, str::FromStr};

/// The most bytes of UTF-8 that a hand, or a line with a hand on it, may take.
pub const TEXT_LIMIT: usize = 4096;

named_enum! {
    /// A way to spell tiles. The first three are read alike; they differ in what is printed.
    #[derive(Default)]
    pub enum Dialect as "dialect" {
        #[default]
        Native = "native",
        Unicode = "unicode",
        Chinese = "chinese",
        Codes = "codes",
        Mpsz = "mpsz",
        Botzone = "botzone",
        Bracket = "bracket",
        Western = "western",
        Pinyin = "pinyin",
    }
}

impl Dialect {
    /// Whether it is read as the default is: as whatever has one meaning.
    pub const fn is_default(self) -> bool {
        matches!(self, Dialect::Native | Dialect::Unicode | Dialect::Chinese)
    }

    /// Whether it takes words such as `east` and `dots`.
    const fn is_everyday(self) -> bool {
        !matches!(self, Dialect::Codes | Dialect::Botzone | Dialect::Bracket)
    }

    /// Whether digits stand before their suit, as in `123m`.
    const fn has_runs(self) -> bool {
        !matches!(self, Dialect::Codes | Dialect::Botzone)
    }

    const fn family(self) -> everyday::Family {
        match self {
            Dialect::Western => everyday::Family::Western,
            Dialect::Pinyin => everyday::Family::Pinyin,
            _ => everyday::Family::Native,
        }
    }
}

/// A hand, and the order in which it was written.
#[derive(Clone, Debug, Default)]
pub struct Written {
    /// The hand.
    pub hand: Hand,
    /// The tiles outside melds, bonus tiles too, in the order written.
    pub loose: Vec<Kind>,
    /// The tile written after a `+`.
    pub winning: Option<Kind>,
    /// How it was spelt.
    pub spelling: Spelling,
}

impl From<Hand> for Written {
    #[inline]
    fn from(hand: Hand) -> Written {
        Written { hand, loose: Vec::new(), winning: None, spelling: Spelling::default() }
    }
}

/// The dialect and the suit letters in which a hand was written, which hold for the tiles given beside it.
///
/// ```
/// use mahjong::notation::{Dialect, parse_hand};
///
/// let spelling = parse_hand("123C 78B", Dialect::Native)?.spelling;
/// assert_eq!(spelling.read("9B")?.hand.to_string(), "9s");
/// # Ok::<(), mahjong::notation::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    asked: Dialect,
    found: Dialect,
    family: everyday::Family,
}

impl From<Dialect> for Spelling {
    #[inline]
    fn from(dialect: Dialect) -> Spelling {
        Spelling { asked: dialect, found: dialect, family: dialect.family() }
    }
}

impl Spelling {
    /// Reads more tiles and melds. Codes are what JSON output gives, so they read too unless the dialect claims them.
    pub fn read(self, text: &str) -> Result<Written, NotationError> {
        let otherwise = || read::read_as(text, self).or_else(|_| parse_hand(text, Dialect::Codes));
        parse_hand(text, self.asked).or_else(|error| otherwise().map_err(|_| error))
    }

    /// The one tile that the text is, if it is one.
    pub fn tile(self, text: &str) -> Option<Kind> {
        parse_tile(text, self.asked).or_else(|| match self.read(text).ok()? {
            Written { loose, hand, .. } if loose.len() == 1 && hand.melds().is_empty() => Some(loose[0]),
            _ => None,
        })
    }
}

/// Reads a hand.
pub fn parse_hand(text: &str, dialect: Dialect) -> Result<Written, NotationError> {
    parse(text, dialect, true)
}

/// Reads tiles with no melds, in the order written.
pub fn parse_tiles(text: &str, dialect: Dialect) -> Result<Vec<Kind>, NotationError> {
    parse(text, dialect, false).map(|written| written.loose)
}

/// Reads a tile that is spelt in two ASCII characters, such as `5p`. It is quicker than [`parse_tiles`].
#[inline]
pub fn parse_tile(word: &str, dialect: Dialect) -> Option<Kind> {
    let &[first, second] = word.as_bytes() else { return None };
    match spelling::digit(first.into()).filter(|_| dialect.has_runs()) {
        Some(rank) => Kind::of(dialect.family().suit(second.into())?, rank),
        None => spelling::double(first.into(), second.into(), dialect),
    }
}

fn parse(text: &str, dialect: Dialect, allows_melds: bool) -> Result<Written, NotationError> {
    read::read(text, dialect, allows_melds).map_err(|mut error| {
        if (matches!(error.fault, Fault::NotATile(_)) || error.is_of_family()) && dialect.is_default() {
            let others = [Dialect::Codes, Dialect::Mpsz, Dialect::Botzone, Dialect::Bracket, Dialect::Western];
            error.read_by = others.into_iter().filter(|other| read::read(text, *other, allows_melds).is_ok()).collect();
        }
        error
    })
}

/// A hand as plain lists.
#[derive(Clone, Debug, Serialize)]
pub struct HandLists {
    concealed: Bag,
    melds: Vec<MeldLists>,
    flowers: KindSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning: Option<Kind>,
}

#[derive(Clone, Debug, Serialize)]
struct MeldLists {
    kind: crate::MeldKind,
    tiles: Bag,
    concealed: bool,
}

impl From<Written> for HandLists {
    fn from(Written { hand, winning, .. }: Written) -> Self {
        let lists = |meld: &Meld| MeldLists { kind: meld.kind(), tiles: meld.tiles(), concealed: meld.is_concealed() };
        Self {
            concealed: hand.concealed(),
            melds: hand.melds().iter().map(lists).collect(),
            flowers: hand.flowers(),
            winning,
        }
    }
}

impl FromStr for Hand {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Hand, NotationError> {
        parse_hand(text, Dialect::Native).map(|written| written.hand)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&print_hand(self, Dialect::Native))
    }
}

/// Canonical native notation.
impl Serialize for Hand {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&print_hand(self, Dialect::Native))
    }
}

impl<'de> serde::Deserialize<'de> for Hand {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&print_tiles(*self, Dialect::Native))
    }
}
