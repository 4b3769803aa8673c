//! The reader, for every dialect.

use super::spelling::{self, LONG_NAMES, plain_form};
use super::{Dialect, Fault, NotationError, TEXT_LIMIT, Written};
use crate::hand::MeldParts;
use crate::tiles::Flag;
use crate::{Bag, Kind, Meld, MeldKind};
use words::Excerpt;

type Outcome<T = ()> = Result<T, NotationError>;

/// Each word that opens a meld, and whether that meld is concealed.
const MELD_WORDS: [(&str, MeldKind, bool); 4] = [
    ("ckong", MeldKind::Kong, true),
    ("kong", MeldKind::Kong, false),
    ("pung", MeldKind::Pung, false),
    ("chow", MeldKind::Chow, false),
];

pub(super) fn read(text: &str, dialect: Dialect, allows_melds: bool) -> Outcome<Written> {
    if text.len() > TEXT_LIMIT {
        let fitting = text.char_indices().take_while(|(byte, c)| byte + c.len_utf8() <= TEXT_LIMIT).count();
        return Err(fault_at(fitting, Fault::TooLong));
    }
    let mut chars = Vec::with_capacity(text.len());
    chars.extend(text.chars().map(plain_form));
    let mut reader = Reader { text, chars, at: 0, dialect, met: Bag::EMPTY };
    let mut written = Written { loose: Vec::with_capacity(16), ..Written::default() };
    while reader.skip_separators().is_some() {
        let start = reader.at;
        match reader.meld()? {
            Some(_) if !allows_melds => return Err(fault_at(start, Fault::MeldAmongTiles)),
            Some(meld) => drop(written.hand.add_meld(meld).map_err(|_| fault_at(start, Fault::FifthMeld))?),
            None => reader.tiles(&mut written.loose)?,
        }
    }
    let loose = reader.met.minus(written.hand.melded());
    written.hand = written.hand.with_concealed(loose).with_flowers(loose.kinds());
    Ok(written)
}

fn fault_at(index: usize, fault: Fault) -> NotationError {
    NotationError { fault, column: index + 1, read_by: None }
}

fn ends_token(c: char) -> bool {
    matches!(c, ' ' | '(' | ')' | '[' | ']')
}

struct Reader<'a> {
    text: &'a str,
    /// The plain form of each character of the text.
    chars: Vec<char>,
    at: usize,
    dialect: Dialect,
    /// Every tile read so far, melded or not.
    met: Bag,
}

impl Reader<'_> {
    fn peek(&self, ahead: usize) -> Option<char> {
        self.chars.get(self.at + ahead).copied()
    }

    fn skip_separators(&mut self) -> Option<char> {
        self.at = self.end_of(self.at, |c| c == ' ');
        self.peek(0)
    }

    fn end_of(&self, start: usize, belongs: impl Fn(char) -> bool) -> usize {
        start + self.chars[start..].iter().take_while(|c| belongs(**c)).count()
    }

    fn looking_at(&self, word: &str) -> bool {
        word.chars().enumerate().all(|(ahead, c)| self.peek(ahead).is_some_and(|found| found.eq_ignore_ascii_case(&c)))
    }

    fn excerpt(&self, start: usize, end: usize) -> Excerpt {
        Excerpt::of_chars(self.text.chars().take(end).skip(start))
    }

    /// Reads a meld, if one starts here.
    fn meld(&mut self) -> Outcome<Option<Meld>> {
        let start = self.at;
        let parts = if self.dialect == Dialect::Bracket { self.bracketed_meld()? } else { self.worded_meld()? };
        parts.map(|parts| parts.try_into().map_err(|error| fault_at(start, Fault::Meld(error)))).transpose()
    }

    fn worded_meld(&mut self) -> Outcome<Option<MeldParts>> {
        let word_end = self.end_of(self.at, |c| c.is_ascii_alphabetic());
        let open = self.end_of(word_end, |c| c == ' ');
        if word_end == self.at || self.chars.get(open) != Some(&'(') {
            return Ok(None);
        }
        let word = String::from_iter(&self.chars[self.at..word_end]).to_ascii_lowercase();
        match MELD_WORDS.into_iter().find(|(known, ..)| word.ends_with(known)) {
            None => Err(fault_at(self.at, Fault::NotAMeld(self.excerpt(self.at, word_end)))),
            // Honour letters have run into the word, as in EEEchow(123m).
            Some((known, ..)) if known != word && self.tile_of_letters().is_some() => Ok(None),
            Some((known, ..)) if known != word => {
                Err(fault_at(self.at, Fault::NotAMeld(self.excerpt(self.at, word_end))))
            }
            Some((_, kind, concealed)) => {
                self.at = open;
                let (tiles, _) = self.enclosed(')')?;
                Ok(Some(MeldParts { kind, tiles, concealed, ..MeldParts::default() }))
            }
        }
    }

    fn bracketed_meld(&mut self) -> Outcome<Option<MeldParts>> {
        if self.peek(0) != Some('[') {
            return Ok(None);
        }
        let (tiles, source) = self.enclosed(']')?;
        let kind = match tiles.len() {
            4.. => MeldKind::Kong,
            _ if tiles.first() == tiles.get(1) => MeldKind::Pung,
            _ => MeldKind::Chow,
        };
        let is_kong = kind == MeldKind::Kong;
        let promoted = match source.map(|place| (place, self.chars[place])) {
            None | Some((_, '1'..='3')) => false,
            Some((_, '5'..='7')) if is_kong => true,
            Some((place, digit)) => return Err(fault_at(place, Fault::Source(digit))),
        };
        Ok(Some(MeldParts { kind, tiles, concealed: is_kong && source.is_none(), promoted, ..MeldParts::default() }))
    }

    /// Reads from an opening bracket past its close: the tiles, and the place of a last digit in square brackets.
    fn enclosed(&mut self, close: char) -> Outcome<(Vec<Kind>, Option<usize>)> {
        let (open, mut tiles, mut source) = (self.at, Vec::new(), None);
        let end = self.end_of(open + 1, |c| c == ' ' || !ends_token(c));
        if self.chars.get(end) != Some(&close) {
            return Err(fault_at(open, Fault::Unclosed(self.chars[open])));
        }
        self.at += 1;
        while let Some(c) = self.skip_separators().filter(|_| self.at < end) {
            if close == ']' && c.is_ascii_digit() && self.end_of(self.at + 1, |c| c == ' ') == end {
                source = Some(self.at);
                break;
            }
            self.tiles(&mut tiles)?;
        }
        self.at = end + 1;
        Ok((tiles, source))
    }

    /// Reads one tile, or one run of digits with its suit.
    fn tiles(&mut self, out: &mut Vec<Kind>) -> Outcome {
        let start = self.at;
        let mark_at = self.end_of(start, |c| spelling::digit(c).is_some());
        if mark_at == start || matches!(self.dialect, Dialect::Codes | Dialect::Botzone) {
            self.refuse_code_or_winds()?;
            let (kind, length) = self.tile_of_letters().ok_or_else(|| self.not_a_tile())?;
            self.at += length;
            return self.keep(kind, start, out);
        }
        let mark = self.chars.get(mark_at).copied().unwrap_or(' ');
        for place in start..mark_at {
            let kind = spelling::digit(self.chars[place]).and_then(|digit| spelling::ranked(digit, mark, self.dialect));
            self.keep(kind.ok_or_else(|| self.not_a_tile())?, place, out)?;
        }
        self.at = mark_at + 1;
        Ok(())
    }

    /// The tile spelt here without a leading digit, and how many characters it takes.
    fn tile_of_letters(&self) -> Option<(Kind, usize)> {
        let first = self.peek(0)?;
        let long_name = || LONG_NAMES.iter().find(|(name, _)| !first.is_ascii() && self.looking_at(name));
        let double = self.peek(1).and_then(|second| spelling::double(first, second, self.dialect));
        let double = double.or_else(|| spelling::single(long_name()?.1, self.dialect));
        double.map(|kind| (kind, 2)).or_else(|| Some((spelling::single(first, self.dialect)?, 1)))
    }

    fn keep(&mut self, kind: Kind, place: usize, out: &mut Vec<Kind>) -> Outcome {
        self.met = self.met.checked_with(kind).map_err(|surplus| fault_at(place, Fault::TooMany(surplus)))?;
        out.push(kind);
        Ok(())
    }

    /// Capitals are how two winds are printed, so only the lower case is in doubt.
    fn refuse_code_or_winds(&self) -> Outcome {
        if self.peek(0) != Some('w') || matches!(self.dialect, Dialect::Codes | Dialect::Botzone | Dialect::Bracket) {
            return Ok(());
        }
        let (start, end) = self.token();
        let spelt = |wind: &Kind| wind.code().chars().eq(self.chars[start..end].iter().copied());
        let wind = Flag::Wind.kinds().into_iter().find(spelt);
        wind.map_or(Ok(()), |wind| Err(fault_at(start, Fault::CodeOrWinds { code: wind.code(), wind })))
    }

    /// The bounds of the token around the current character.
    fn token(&self) -> (usize, usize) {
        if ends_token(self.chars[self.at]) {
            return (self.at, self.at + 1);
        }
        let before = self.chars[..self.at].iter().rev().take_while(|c| !ends_token(**c)).count();
        (self.at - before, self.end_of(self.at, |c| !ends_token(c)))
    }

    /// Quotes from the fault to the end of its token. The letter of a code such as `W1` reads as a tile, so a
    /// fault at the token's second character quotes the first too.
    fn not_a_tile(&self) -> NotationError {
        let (token_start, end) = self.token();
        let is_code =
            self.at == token_start + 1 && self.chars[token_start].is_ascii() && self.chars[self.at].is_ascii_digit();
        let start = if is_code { token_start } else { self.at };
        let bytes: Option<Vec<u8>> = self.text.chars().map(|c| u8::try_from(c).ok()).collect();
        let undecoded =
            !self.chars[self.at].is_ascii() && bytes.is_some_and(|bytes| std::str::from_utf8(&bytes).is_ok());
        let found = self.excerpt(start, end);
        fault_at(start, if undecoded { Fault::Undecoded(found) } else { Fault::NotATile(found) })
    }
}
