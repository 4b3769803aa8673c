//! Reads a hand: its melds, its loose tiles, and the family of its suit letters.

use super::cursor::{Cursor, ends_token, fault_at};
use super::everyday::{self, Family, MELD_WORDS, MeldWord};
use super::tiles::{Outcome, Reader};
use super::{Dialect, Fault, Spelling, TEXT_LIMIT, Written};
use crate::hand::MeldParts;
use crate::{Bag, Kind, KindSet, Meld, MeldKind};

fn refuse_if_long(text: &str) -> Outcome {
    if text.len() > TEXT_LIMIT {
        let fitting = text.char_indices().take_while(|(byte, c)| byte + c.len_utf8() <= TEXT_LIMIT).count();
        return Err(fault_at(fitting, Fault::TooLong));
    }
    Ok(())
}

/// Whether every word is a tile's code in lower case, or opens a meld.
fn is_all_codes(text: &str) -> bool {
    let is_code = |word: &str| KindSet::ALL.into_iter().any(|kind| kind.code() == word);
    let mut words =
        text.split(|c| matches!(super::plain_form(c), ' ' | '(' | ')' | '+')).filter(|word| !word.is_empty());
    words.clone().any(is_code) && words.all(|word| is_code(word) || MELD_WORDS.iter().any(|meld| meld.word == word))
}

pub(super) fn read(text: &str, dialect: Dialect, allows_melds: bool) -> Outcome<Written> {
    refuse_if_long(text)?;
    let attempt = |dialect, family| Reader::new(text, dialect, family).hand(allows_melds);
    let first = match attempt(dialect, dialect.family()) {
        Err(error) if dialect.is_default() => error,
        outcome => return outcome,
    };
    let as_asked = |written: Written| Written { spelling: Spelling { asked: dialect, ..written.spelling }, ..written };
    if is_all_codes(text) {
        return attempt(Dialect::Codes, Family::Native).map(as_asked);
    }
    if text.contains(['[', '［', '【']) {
        return attempt(Dialect::Bracket, Family::Native).map(as_asked);
    }
    if !matches!(first.fault, Fault::OtherFamily(_)) {
        return Err(first);
    }

    // The family that reads furthest has the fault that the writer made.
    let mut furthest = first;
    for family in [Family::Western, Family::Pinyin] {
        let mut reader = Reader::new(text, dialect, family);
        match (reader.hand(allows_melds), reader.run_of_b.filter(|_| !reader.has_other_letter)) {
            (Ok(_), Some((start, end))) => {
                return Err(fault_at(start, Fault::OnlyB(reader.cursor.excerpt(start, end))));
            }
            (Ok(written), None) => return Ok(written),
            (Err(error), _)
                if error.column > furthest.column || error.column == furthest.column && !error.is_of_family() =>
            {
                furthest = error
            }
            (Err(_), _) => {}
        }
    }
    Err(furthest)
}

/// Reads in the way that an earlier text turned out to be spelt.
pub(super) fn read_as(text: &str, spelling: Spelling) -> Outcome<Written> {
    refuse_if_long(text)?;
    Reader::new(text, spelling.found, spelling.family).hand(true)
}

/// The sort of meld that tiles in bare brackets are meant to be.
fn sort_of(tiles: &[Kind]) -> MeldKind {
    match tiles.len() {
        4.. => MeldKind::Kong,
        _ if tiles.first() == tiles.get(1) => MeldKind::Pung,
        _ => MeldKind::Chow,
    }
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, dialect: Dialect, family: Family) -> Reader<'a> {
        let cursor = Cursor::new(text);
        Reader { cursor, dialect, family, met: Bag::EMPTY, run_of_b: None, has_other_letter: false, letters_from: None }
    }

    fn hand(&mut self, allows_melds: bool) -> Outcome<Written> {
        let spelling = Spelling { family: self.family, ..self.dialect.into() };
        let mut written = Written { loose: Vec::with_capacity(16), spelling, ..Written::default() };
        // Where the `+` is, and how many loose tiles came before it.
        let mut plus = None;
        while let Some(c) = self.cursor.skip_separators() {
            let start = self.cursor.at;
            match if c.is_ascii_digit() { None } else { self.meld()? } {
                Some(_) if !allows_melds => return Err(fault_at(start, Fault::MeldAmongTiles)),
                Some(meld) => drop(written.hand.add_meld(meld).map_err(|_| fault_at(start, Fault::FifthMeld))?),
                None if c == '+' && plus.is_some() => return Err(fault_at(start, Fault::Plus)),
                None if c == '+' => (plus, self.cursor.at) = (Some((start, written.loose.len())), start + 1),
                None => self.tiles(&mut written.loose)?,
            }
        }

        if let Some((place, before)) = plus {
            let mut after = written.loose[before..].iter().copied().filter(|tile| KindSet::PLAYING.contains(*tile));
            written.winning =
                Some(after.next().filter(|_| after.next().is_none()).ok_or(fault_at(place, Fault::Plus))?);
        }
        let loose = self.met.minus(written.hand.melded());
        written.hand = written.hand.with_concealed(loose).with_flowers(loose.kinds());
        Ok(written)
    }

    /// Reads a meld, if one starts here.
    fn meld(&mut self) -> Outcome<Option<Meld>> {
        let start = self.cursor.at;
        let parts = match self.cursor.get(start) {
            '[' if self.dialect == Dialect::Bracket => Some(self.bracketed_meld()?),
            _ if self.dialect == Dialect::Bracket => None,
            '(' => Some(self.enclosed(')').map(|(tiles, _)| MeldParts {
                kind: sort_of(&tiles),
                tiles,
                ..MeldParts::default()
            })?),
            _ => self.meld_word()?.map(|word| self.worded_meld(word)).transpose()?,
        };
        parts.map(|parts| parts.try_into().map_err(|error| fault_at(start, Fault::Meld(error)))).transpose()
    }

    /// The word that opens a meld here, if one does.
    fn meld_word(&self) -> Outcome<Option<&'static MeldWord>> {
        let (cursor, word) = (&self.cursor, self.cursor.word_at(self.cursor.at));
        if word.is_empty() {
            return Ok(MELD_WORDS.iter().find(|known| cursor.looking_at(known.word)));
        }
        if cursor.get(cursor.end_of(cursor.at + word.len(), |c| c == ' ')) != '(' {
            return Ok(None);
        }
        let ends_word =
            |known: &&MeldWord| everyday::spells(&word[word.len().saturating_sub(known.word.len())..], known.word);
        let is_letters = || word.iter().all(|c| super::spelling::single(*c, self.dialect).is_some());
        let is_whole_tile =
            || self.worded_honour().or(self.tile_of_letters()).is_some_and(|(_, length)| length >= word.len());
        match MELD_WORDS.iter().find(ends_word) {
            Some(known) if known.word.len() == word.len() => Ok(Some(known)),
            // Honour letters have run into the word, as in EEEchow(123m), or stand before bare brackets.
            Some(_) if self.tile_of_letters().is_some() => Ok(None),
            None if is_letters() || is_whole_tile() => Ok(None),
            _ => Err(fault_at(cursor.at, Fault::NotAMeld(cursor.excerpt(cursor.at, cursor.at + word.len())))),
        }
    }

    fn worded_meld(&mut self, word: &MeldWord) -> Outcome<MeldParts> {
        self.cursor.at += word.word.chars().count();
        let mut tiles = Vec::new();
        if self.cursor.skip_separators() == Some('(') {
            (tiles, _) = self.enclosed(')')?;
        } else {
            self.unbracketed(word.kind, &mut tiles)?;
        }
        Ok(MeldParts { kind: word.kind, tiles, concealed: word.is_concealed, ..MeldParts::default() })
    }

    /// The tiles after a Chinese word for a meld. One tile may stand for a whole pung or kong, as in `碰东`.
    fn unbracketed(&mut self, kind: MeldKind, tiles: &mut Vec<Kind>) -> Outcome {
        while tiles.len() < kind.size() && self.cursor.skip_separators().is_some() {
            let start = self.cursor.at;
            self.tiles(tiles)?;
            match tiles[..] {
                [tile] if kind != MeldKind::Chow && !self.repeats(tile, kind.size() - 1) => {
                    (1..kind.size()).try_for_each(|_| self.keep(tile, start, tiles))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether the next tiles are just so many more of this one.
    fn repeats(&self, tile: Kind, count: usize) -> bool {
        let mut ahead = Reader { cursor: self.cursor.clone(), met: Bag::EMPTY, ..*self };
        let mut tiles = Vec::new();
        while tiles.len() < count && ahead.cursor.skip_separators().is_some() && ahead.tiles(&mut tiles).is_ok() {}
        tiles == vec![tile; count]
    }

    fn bracketed_meld(&mut self) -> Outcome<MeldParts> {
        let (tiles, source) = self.enclosed(']')?;
        let kind = sort_of(&tiles);
        let is_kong = kind == MeldKind::Kong;
        let promoted = match source.map(|place| (place, self.cursor.get(place))) {
            None | Some((_, '1'..='3')) => false,
            Some((_, '5'..='7')) if is_kong => true,
            Some((place, digit)) => return Err(fault_at(place, Fault::Source(digit))),
        };
        Ok(MeldParts { kind, tiles, concealed: is_kong && source.is_none(), promoted, ..MeldParts::default() })
    }

    /// Reads from an opening bracket past its close: the tiles, and the place of a last digit in square brackets.
    fn enclosed(&mut self, close: char) -> Outcome<(Vec<Kind>, Option<usize>)> {
        let (open, mut tiles, mut source) = (self.cursor.at, Vec::with_capacity(4), None);
        let end = self.cursor.end_of(open + 1, |c| matches!(c, ' ' | '+') || !ends_token(c));
        if self.cursor.get(end) != close {
            return Err(fault_at(open, Fault::Unclosed(self.cursor.get(open))));
        }
        self.cursor.at += 1;
        while let Some(c) = self.cursor.skip_separators().filter(|_| self.cursor.at < end) {
            if close == ']' && c.is_ascii_digit() && self.cursor.end_of(self.cursor.at + 1, |c| c == ' ') == end {
                source = Some(self.cursor.at);
                break;
            }
            self.tiles(&mut tiles)?;
        }
        self.cursor.at = end + 1;
        Ok((tiles, source))
    }
}
