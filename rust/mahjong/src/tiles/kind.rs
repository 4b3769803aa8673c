//! One kind of tile.

use super::table::{ROWS, Row};
use super::{Flag, KindSet, PATTERNS, Suit};
use plumbing::{Excerpt, NumberOrWord};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, str::FromStr};

/// A kind of tile, numbered from 1 to 42 in table order. It displays as its two-letter code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

/// A code that names no kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no tile {}{}", .0, suggestion(.0.as_str()))]
pub struct NoSuchTile(Excerpt);

fn suggestion(text: &str) -> String {
    let meant = crate::notation::Spelling::default().tile(text);
    meant.map(|kind| format!("; the code of the {} is '{}'", kind.name(), kind.code())).unwrap_or_default()
}

typescript!(Kind, "Tile");

impl Kind {
    /// The kind with this number.
    #[inline]
    pub const fn new(id: u8) -> Option<Kind> {
        if id >= 1 && id as usize <= PATTERNS { Some(Kind(id)) } else { None }
    }

    /// The kind of this rank, counted from 1, in this suit.
    #[inline]
    pub const fn of(suit: Suit, rank: u8) -> Option<Kind> {
        let (kinds, kind) = (suit.kinds(), Kind(suit.kinds().lowest().0.saturating_add(rank) - 1));
        if (kind.0 as usize) <= PATTERNS && kinds.contains(kind) { Some(kind) } else { None }
    }

    /// The kind with this two-letter code.
    pub fn from_code(code: &str) -> Result<Kind, NoSuchTile> {
        KindSet::ALL.into_iter().find(|kind| kind.code() == code).ok_or_else(|| NoSuchTile(Excerpt::of(code)))
    }

    /// The kind that a bit of a [`KindSet`] stands for.
    #[inline]
    pub(super) const fn at_bit(bit: u32) -> Kind {
        Kind(bit as u8)
    }

    /// The number, from 1 to 42.
    #[inline]
    pub const fn id(self) -> u8 {
        self.0
    }

    /// The place in a table by kind, from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    #[inline]
    const fn row(self) -> &'static Row {
        &ROWS[self.index()]
    }

    /// The two-letter code, such as `m1` or `dg`.
    #[inline]
    pub const fn code(self) -> &'static str {
        self.row().code
    }

    /// The family.
    #[inline]
    pub const fn suit(self) -> Suit {
        self.row().suit
    }

    /// The place in the family, from 1. Winds, dragons, flowers and seasons have one too.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.row().rank
    }

    /// The English name.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The name in simplified Chinese.
    #[inline]
    pub const fn chinese_name(self) -> &'static str {
        self.row().chinese
    }

    /// The Unicode tile.
    #[inline]
    pub const fn glyph(self) -> char {
        self.row().glyph
    }

    /// Whether the kind has this property.
    #[inline]
    pub const fn is(self, flag: Flag) -> bool {
        flag.kinds().contains(self)
    }

    /// Every [`Flag`] of the kind, as one word.
    pub const fn flags(self) -> u16 {
        let (mut word, mut index) = (0, 0);
        while index < Flag::ALL.len() {
            if self.is(Flag::ALL[index]) {
                word |= Flag::ALL[index] as u16;
            }
            index += 1;
        }
        word
    }

    /// The kind one rank higher in the same suit.
    ///
    /// ```
    /// # use mahjong::Kind;
    /// assert_eq!(Kind::from_code("m8")?.next_in_suit(), Some(Kind::from_code("m9")?));
    /// assert_eq!(Kind::from_code("m9")?.next_in_suit(), None);
    /// # Ok::<(), mahjong::tiles::NoSuchTile>(())
    /// ```
    #[inline]
    pub const fn next_in_suit(self) -> Option<Kind> {
        self.shifted(1)
    }

    /// The kind this many ranks away in the same numbered suit.
    #[inline]
    pub const fn shifted(self, ranks: i8) -> Option<Kind> {
        if self.is(Flag::Suit) { Kind::of(self.suit(), self.rank().wrapping_add_signed(ranks)) } else { None }
    }
}

impl Default for Kind {
    #[inline]
    fn default() -> Self {
        Kind(1)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// A code in JSON, and a number in Perl.
impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(self.code())
        } else {
            serializer.serialize_u8(self.0)
        }
    }
}

/// A code or a number, where the format can tell them apart.
impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Kind::from_number_or_word(deserializer)
    }
}

impl NumberOrWord for Kind {
    const RULE: &'static str = "a kind must be a whole number from 1 to 42, or a code";

    fn for_no_such_number(number: i64) -> String {
        format!("; there is no tile {number}")
    }

    #[inline]
    fn from_number(number: u8) -> Option<Kind> {
        Kind::new(number)
    }

    #[inline]
    fn from_word(word: &str) -> Option<Kind> {
        Kind::from_code(word).ok()
    }
}

/// Reads a two-letter code, as `Display` writes it.
///
/// ```
/// assert_eq!("dg".parse::<mahjong::Kind>()?.name(), "green dragon");
/// # Ok::<(), mahjong::tiles::NoSuchTile>(())
/// ```
impl FromStr for Kind {
    type Err = NoSuchTile;

    fn from_str(code: &str) -> Result<Kind, NoSuchTile> {
        Kind::from_code(code)
    }
}
