//! A sentence as data: text, tiles and fans.

use crate::Lang;
use mahjong::notation::{Dialect, print_tiles};
use mahjong::score::{Fan, RuleSet};
use mahjong::{Bag, Kind, KindSet, Seat};
use serde::Serialize;
use std::fmt;

/// One part of a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(untagged)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Span {
    Text(String),
    Tiles(Vec<Kind>),
    Fan { fan: Fan },
}

/// A sentence, or part of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Message(Vec<Span>);

/// The words with a capital, in a script that has one.
pub fn capitalised(words: &str) -> String {
    let mut words = words.to_owned();
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}

impl Message {
    /// Its parts. No two of text follow each other.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub(crate) fn push_text(&mut self, text: &str) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(Span::Text(last)) => {
                // A Chinese sentence sets tiles off with spaces, but has none before its punctuation.
                if text.starts_with(['，', '。', '；', '：']) {
                    last.truncate(last.trim_end_matches(' ').len());
                }
                last.push_str(text);
            }
            _ => self.0.push(Span::Text(text.into())),
        }
    }

    /// The same, beginning with a capital.
    pub fn capitalised(mut self) -> Message {
        if let Some(Span::Text(first)) = self.0.first_mut() {
            *first = capitalised(first);
        }
        self
    }

    /// As plain text, with its tiles and fans written in these ways.
    pub fn spelt(&self, spell_tiles: impl Fn(&[Kind]) -> String, name_fan: impl Fn(Fan) -> &'static str) -> String {
        let spell = |span: &Span| match span {
            Span::Text(text) => text.clone(),
            Span::Tiles(tiles) => spell_tiles(tiles),
            Span::Fan { fan } => name_fan(*fan).into(),
        };
        self.0.iter().map(spell).collect()
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Message {
        let mut message = Message::default();
        message.push_text(text);
        message
    }
}

/// In our own notation, with the fans' English names.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(|tiles| print_tiles(tiles.iter().copied(), Dialect::Native), Fan::title))
    }
}

/// What can fill a slot of a sentence.
pub trait Piece {
    /// Adds it to the end of a message in this language.
    fn add_to(&self, message: &mut Message, lang: Lang);

    /// Whether a noun that it counts is singular.
    fn is_one(&self) -> bool {
        false
    }
}

macro_rules! pieces_of_text {
    ($($type:ty),+) => {$(
        impl Piece for $type {
            fn add_to(&self, message: &mut Message, _: Lang) {
                message.push_text(&self.to_string());
            }
        }
    )+};
}

pieces_of_text!(str, String, char, f64, Seat, RuleSet, plumbing::Excerpt);

macro_rules! pieces_that_count {
    ($($type:ty),+) => {$(
        impl Piece for $type {
            fn add_to(&self, message: &mut Message, _: Lang) {
                message.push_text(&self.to_string());
            }

            fn is_one(&self) -> bool {
                *self == 1
            }
        }
    )+};
}

pieces_that_count!(i8, u8, u16, i32, u32, i64, u64, usize);

macro_rules! pieces_of_tiles {
    ($($type:ty: $tiles:expr),+) => {$(
        impl Piece for $type {
            fn add_to(&self, message: &mut Message, _: Lang) {
                message.0.push(Span::Tiles(Vec::from_iter($tiles(self.clone()))));
            }
        }
    )+};
}

pieces_of_tiles!(Kind: Some, KindSet: KindSet::into_iter, Bag: Bag::tiles, [Kind; 2]: Vec::from, Vec<Kind>: Vec::from);

impl Piece for Fan {
    fn add_to(&self, message: &mut Message, _: Lang) {
        message.0.push(Span::Fan { fan: *self });
    }
}

impl Piece for Message {
    fn add_to(&self, message: &mut Message, _: Lang) {
        for span in &self.0 {
            match span {
                Span::Text(text) => message.push_text(text),
                other => message.0.push(other.clone()),
            }
        }
    }
}

impl<T: Piece> Piece for Option<T> {
    fn add_to(&self, message: &mut Message, lang: Lang) {
        self.iter().for_each(|piece| piece.add_to(message, lang));
    }
}

impl<T: Piece + ?Sized> Piece for &T {
    fn add_to(&self, message: &mut Message, lang: Lang) {
        (**self).add_to(message, lang);
    }

    fn is_one(&self) -> bool {
        (**self).is_one()
    }
}
