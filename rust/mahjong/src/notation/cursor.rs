//! A place in the text of a hand.

use super::spelling::plain_form;
use super::{Fault, NotationError};
use plumbing::Excerpt;

pub(super) fn fault_at(index: usize, fault: Fault) -> NotationError {
    NotationError { fault, column: index + 1, read_by: Vec::new() }
}

pub(super) fn ends_token(c: char) -> bool {
    matches!(c, ' ' | '(' | ')' | '[' | ']' | '+')
}

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The plain form of each character of the text.
    pub chars: Vec<char>,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        let mut chars = Vec::with_capacity(text.len());
        if text.is_ascii() {
            chars.extend(text.bytes().map(|byte| plain_form(byte.into())));
        } else {
            chars.extend(text.chars().map(plain_form));
        }
        Cursor { text, chars, at: 0 }
    }

    /// The character at this place; a space past the end.
    pub fn get(&self, place: usize) -> char {
        self.chars.get(place).copied().unwrap_or(' ')
    }

    pub fn skip_separators(&mut self) -> Option<char> {
        self.at = self.end_of(self.at, |c| c == ' ');
        self.chars.get(self.at).copied()
    }

    pub fn end_of(&self, start: usize, belongs: impl Fn(char) -> bool) -> usize {
        start + self.chars[start..].iter().take_while(|c| belongs(**c)).count()
    }

    /// The letters from this place on.
    pub fn word_at(&self, start: usize) -> &[char] {
        &self.chars[start..self.end_of(start, |c| c.is_ascii_alphabetic())]
    }

    pub fn looking_at(&self, word: &str) -> bool {
        (self.at..).zip(word.chars()).all(|(place, c)| self.get(place) == c)
    }

    pub fn excerpt(&self, start: usize, end: usize) -> Excerpt {
        Excerpt::of_chars(self.text.chars().take(end).skip(start))
    }

    /// The bounds of the token around the current character.
    pub fn token(&self) -> (usize, usize) {
        if ends_token(self.chars[self.at]) {
            return (self.at, self.at + 1);
        }
        let before = self.chars[..self.at].iter().rev().take_while(|c| !ends_token(**c)).count();
        (self.at - before, self.end_of(self.at, |c| !ends_token(c)))
    }

    /// Quotes from this place to the end of the current token.
    pub fn not_a_tile(&self, start: usize) -> NotationError {
        let bytes: Option<Vec<u8>> = self.text.chars().map(|c| u8::try_from(c).ok()).collect();
        let is_undecoded =
            !self.chars[self.at].is_ascii() && bytes.is_some_and(|bytes| std::str::from_utf8(&bytes).is_ok());
        let found = self.excerpt(start, self.token().1);
        fault_at(start, if is_undecoded { Fault::Undecoded(found) } else { Fault::NotATile(found) })
    }
}
