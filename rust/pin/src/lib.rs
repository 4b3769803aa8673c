//! Piece Identifier Notation: one ASCII letter, whose case is its side, after an optional `+` or `-`.
//!
//! ```
//! use pin::{Identifier, Side, State};
//!
//! let rook: Identifier = "+R".parse()?;
//! assert_eq!((rook.side, rook.state), (Side::First, State::Enhanced));
//! assert_eq!(rook.flipped().to_string(), "+r");
//! # Ok::<(), pin::PinError>(())
//! ```

use plumbing::{Excerpt, Named, named_enum};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The grammar as a regular expression, with the captures `prefix` and `letter`.
pub const PATTERN: &str = r"\A(?<prefix>[-+])?(?<letter>[a-zA-Z])\z";

named_enum! {
    /// Who owns a piece.
    pub enum Side as "side" {
        First = "first",
        Second = "second",
    }
}

named_enum! {
    /// Whether a piece is promoted, weakened or neither.
    pub enum State as "state" {
        Normal = "normal",
        Enhanced = "enhanced",
        Diminished = "diminished",
    }
}

impl State {
    /// What stands before the letter.
    pub const fn prefix(self) -> &'static str {
        ["", "+", "-"][self as usize]
    }
}

/// What was invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the formats say it")]
pub enum Invalid {
    Pin,
    Type,
    Side,
    State,
}

impl Invalid {
    /// The message, with `%s` for the value.
    pub const fn format(self) -> &'static str {
        match self {
            Invalid::Pin => "Invalid PIN string: %s",
            Invalid::Type => "Type must be a symbol from :A to :Z, got: %s",
            Invalid::Side => "Side must be :first or :second, got: %s",
            Invalid::State => "State must be :normal, :enhanced, or :diminished, got: %s",
        }
    }

    /// The error for this value.
    pub fn error(self, found: &str) -> PinError {
        PinError(self, Excerpt::of(found))
    }
}

/// An invalid identifier, or part of one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.format().replace("%s", .1.as_str()))]
pub struct PinError(Invalid, Excerpt);

/// What sort of piece it is: a capital letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(u8);

impl Type {
    /// `A` to `Z`.
    pub fn all() -> impl Iterator<Item = Type> {
        (b'A'..=b'Z').map(Type)
    }

    /// The type that is exactly this text.
    pub fn with_name(name: &[u8]) -> Option<Type> {
        if let [letter @ b'A'..=b'Z'] = name { Some(Type(*letter)) } else { None }
    }

    /// The capital letter.
    pub const fn letter(self) -> char {
        self.0 as char
    }
}

/// One of the 156 identifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[expect(missing_docs, reason = "the types say it")]
pub struct Identifier {
    pub piece: Type,
    pub side: Side,
    pub state: State,
}

impl Identifier {
    /// Every identifier, by type, then side, then state.
    pub fn all() -> impl Iterator<Item = Identifier> {
        let in_each_state = |piece, side| State::ALL.iter().map(move |&state| Identifier { piece, side, state });
        Type::all().flat_map(move |piece| Side::ALL.iter().flat_map(move |&side| in_each_state(piece, side)))
    }

    /// The identifier that is exactly these bytes.
    #[inline]
    pub fn from_bytes(text: &[u8]) -> Option<Identifier> {
        let (letter, prefix) = text.split_last()?;
        let state = *State::ALL.iter().find(|state| state.prefix().as_bytes() == prefix)?;
        let side = if letter.is_ascii_uppercase() { Side::First } else { Side::Second };
        Some(Identifier { piece: Type::with_name(&[letter.to_ascii_uppercase()])?, side, state })
    }

    /// The place in [`Self::all`].
    pub const fn index(self) -> usize {
        ((self.piece.0 - b'A') as usize * 2 + self.side as usize) * 3 + self.state as usize
    }

    /// The letter, in the case of its side.
    pub fn letter(self) -> char {
        if self.side == Side::First { self.piece.letter() } else { self.piece.letter().to_ascii_lowercase() }
    }

    /// The same piece on the other side.
    pub fn flipped(self) -> Identifier {
        Identifier { side: if self.side == Side::First { Side::Second } else { Side::First }, ..self }
    }

    /// The same piece in this state.
    pub const fn in_state(self, state: State) -> Identifier {
        Identifier { state, ..self }
    }

    /// The normal piece if it is in this state, and otherwise the same.
    pub fn out_of_state(self, state: State) -> Identifier {
        if self.state == state { self.in_state(State::Normal) } else { self }
    }
}

impl FromStr for Identifier {
    type Err = PinError;

    fn from_str(text: &str) -> Result<Identifier, PinError> {
        Identifier::from_bytes(text.as_bytes()).ok_or_else(|| Invalid::Pin.error(text))
    }
}

impl TryFrom<String> for Identifier {
    type Error = PinError;

    fn try_from(text: String) -> Result<Identifier, PinError> {
        text.parse()
    }
}

impl From<Identifier> for String {
    fn from(identifier: Identifier) -> String {
        identifier.to_string()
    }
}

impl fmt::Display for Identifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.state.prefix(), self.letter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_identifier_has_its_own_index_and_reads_back() {
        assert!(Identifier::all().map(Identifier::index).eq(0..156));
        assert!(Identifier::all().all(|identifier| identifier.to_string().parse() == Ok(identifier)));
    }
}
