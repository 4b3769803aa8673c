//! Reads tiles: a run of digits with its suit, a letter, a glyph or a word.

use super::cursor::{Cursor, fault_at};
use super::everyday::{self, Family};
use super::spelling::{self, LONG_NAMES};
use super::{Dialect, Fault, NotationError};
use crate::tiles::{Flag, Suit};
use crate::{Bag, Kind};

pub(super) type Outcome<T = ()> = Result<T, NotationError>;

pub(super) struct Reader<'a> {
    pub cursor: Cursor<'a>,
    pub dialect: Dialect,
    pub family: Family,
    /// Every tile read so far, melded or not.
    pub met: Bag,
    /// The first run whose suit is `b`, and whether any has another letter.
    pub run_of_b: Option<(usize, usize)>,
    pub has_other_letter: bool,
    /// Where the letters began that have been read as honours, with nothing between them.
    pub letters_from: Option<usize>,
}

/// Whether a word is honours of two letters each, as in `EWEWRD`. A longer run of `W` alone is a letter to a wind.
fn is_all_initials(word: &[char]) -> bool {
    let is_honour = |pair: &[char]| match *pair {
        [first, second] => everyday::wind_of_initials(first, second).or(everyday::abbreviated(first, second)).is_some(),
        _ => false,
    };
    let is_run_of_wests = word.len() > 2 && word.iter().all(|letter| letter.eq_ignore_ascii_case(&'w'));
    word.chunks(2).all(is_honour) && !is_run_of_wests
}

impl Reader<'_> {
    /// Reads one tile, or one run of digits with its suit.
    pub fn tiles(&mut self, out: &mut Vec<Kind>) -> Outcome {
        let start = self.cursor.at;
        let follows_letter = start > 0 && self.cursor.get(start - 1).is_ascii_alphabetic();
        let letters_from = self.letters_from.take().filter(|_| follows_letter).unwrap_or(start);
        if spelling::digit(self.cursor.get(start)).is_some() && self.dialect.has_runs() {
            let word_of_code = if letters_from + 1 == start { letters_from } else { start };
            return self.run(word_of_code, out);
        }
        if self.dialect == Dialect::Western && spelling::digit(self.cursor.get(start + 1)).is_some() {
            if let Some(suit) = self.family.suit(self.cursor.get(start)) {
                let end = self.cursor.end_of(start + 1, |c| c.is_ascii_digit());
                return self.keep_run(start..end, end, start, |digit| Kind::of(suit, digit), out);
            }
        }

        self.refuse_code_or_winds()?;
        let worded = if follows_letter { None } else { self.worded_honour().or_else(|| self.named_tile()) };
        if worded.is_none() && letters_from == start {
            self.refuse_word()?;
        }
        let honour = worded.or_else(|| Some((self.honour_of_initials(letters_from)?, 2)));
        let (kind, length) =
            honour.or_else(|| self.tile_of_letters()).ok_or_else(|| self.cursor.not_a_tile(letters_from))?;
        self.cursor.at += length;
        self.letters_from = self.cursor.get(start).is_ascii_alphabetic().then_some(letters_from);
        self.keep(kind, start, out)
    }

    /// Reads digits and their suit. A fault is quoted from `quoted_from`, since the letter of a code such as `W1`
    /// has been read as a tile.
    fn run(&mut self, quoted_from: usize, out: &mut Vec<Kind>) -> Outcome {
        let (start, dialect) = (self.cursor.at, self.dialect);
        let digits_end = self.cursor.end_of(start, |c| spelling::digit(c).is_some());
        let is_simple = !matches!(self.cursor.get(digits_end), ' ' | '-') || !dialect.is_everyday();
        let mark_at = if is_simple { digits_end } else { self.spread_run(digits_end, quoted_from)? };

        let (word, mark) = (self.cursor.word_at(mark_at), self.cursor.get(mark_at));
        let worded = (word.len() > 2 && dialect.is_everyday()).then(|| everyday::suit_of_word(word)).flatten();
        let end = mark_at + if worded.is_some() { word.len() } else { 1 };
        if worded.is_none() && mark.eq_ignore_ascii_case(&'z') {
            return self.keep_run(start..mark_at, end, quoted_from, spelling::numbered_honour, out);
        }
        let suit = match worded.or_else(|| spelling::chinese_suit(mark)) {
            Some(suit) => suit,
            None => self.lettered_suit(mark_at, quoted_from)?,
        };
        let rank = |digit| if digit == 0 && dialect == Dialect::Mpsz { 5 } else { digit };
        self.keep_run(start..mark_at, end, quoted_from, |digit| Kind::of(suit, rank(digit)), out)
    }

    /// Where the suit is of a run with spaces or hyphens in it, as in `2-3-4 dots`. Digits whose suit letter was
    /// only forgotten must not take the next run's, so spaces need a suit's word and single digits.
    fn spread_run(&self, digits_end: usize, quoted_from: usize) -> Outcome<usize> {
        let (cursor, is_gap) = (&self.cursor, |c: &char| matches!(c, ' ' | '-'));
        let end = cursor.end_of(digits_end, |c| is_gap(&c) || spelling::digit(c).is_some());
        let after_of = cursor.end_of(end + cursor.word_at(end).len(), |c| c == ' ');
        let mark_at = if everyday::spells(cursor.word_at(end), "of") { after_of } else { end };

        let run = &cursor.chars[cursor.at..end];
        let parts: Vec<_> = run.split(is_gap).filter(|part| !part.is_empty()).collect();
        let has_word =
            everyday::suit_of_word(cursor.word_at(mark_at)).or(spelling::chinese_suit(cursor.get(mark_at))).is_some();
        let is_listed = parts.len() == 1 || parts.iter().all(|part| part.len() == 1);
        if !is_listed || run.contains(&' ') && !has_word {
            return Err(cursor.not_a_tile(quoted_from));
        }
        match *run {
            [low, '-', high, ..]
                if parts.len() == 2 && spelling::digit(high) > spelling::digit(low).map(|low| low + 1) =>
            {
                Err(fault_at(cursor.at, Fault::Range(cursor.excerpt(cursor.at, cursor.at + 3))))
            }
            _ => Ok(mark_at),
        }
    }

    fn lettered_suit(&mut self, mark_at: usize, quoted_from: usize) -> Outcome<Suit> {
        let (mark, start) = (self.cursor.get(mark_at), self.cursor.at);
        if mark.eq_ignore_ascii_case(&'b') {
            self.run_of_b.get_or_insert((start, mark_at + 1));
        } else {
            self.has_other_letter = true;
        }
        self.family.suit(mark).ok_or_else(|| {
            let is_foreign = self.dialect.is_everyday() && Family::ALL.iter().any(|family| family.suit(mark).is_some());
            let foreign = || fault_at(start, Fault::OtherFamily(self.cursor.excerpt(start, mark_at + 1)));
            if is_foreign { foreign() } else { self.cursor.not_a_tile(quoted_from) }
        })
    }

    /// Keeps a tile for each digit among these places, and goes on from `end`.
    fn keep_run(
        &mut self,
        places: std::ops::Range<usize>,
        end: usize,
        quoted_from: usize,
        kind_of: impl Fn(u8) -> Option<Kind>,
        out: &mut Vec<Kind>,
    ) -> Outcome {
        for place in places {
            if let Some(digit) = spelling::digit(self.cursor.get(place)) {
                self.keep(kind_of(digit).ok_or_else(|| self.cursor.not_a_tile(quoted_from))?, place, out)?;
            }
        }
        self.cursor.at = end;
        Ok(())
    }

    /// The honour named here, as in `red` or `east wind`, and how many characters it takes.
    pub fn worded_honour(&self) -> Option<(Kind, usize)> {
        let (cursor, word) = (&self.cursor, self.cursor.word_at(self.cursor.at));
        let (kind, sort) = everyday::honour_of_word(word).filter(|_| self.dialect.is_everyday())?;
        let next = cursor.end_of(cursor.at + word.len(), |c| matches!(c, ' ' | '-'));
        Some((
            kind,
            if everyday::spells(cursor.word_at(next), sort) { next + sort.len() - cursor.at } else { word.len() },
        ))
    }

    /// The tile whose whole English name stands here, as in `five of dots` or `plum`, and how many characters it takes.
    fn named_tile(&self) -> Option<(Kind, usize)> {
        let (cursor, word) = (&self.cursor, self.cursor.word_at(self.cursor.at));
        let could_be_name =
            word.len() > 2 && word.iter().any(|letter| spelling::single(*letter, Dialect::Native).is_none());
        let end_of_name = |kind: Kind| {
            kind.name().split(' ').try_fold(cursor.at, |end, wanted| {
                let start = cursor.end_of(end, |c| matches!(c, ' ' | '-'));
                everyday::spells(cursor.word_at(start), wanted).then_some(start + wanted.len())
            })
        };
        let mut kinds = crate::KindSet::ALL.when(could_be_name && self.dialect.is_everyday()).into_iter();
        kinds.find_map(|kind| Some((kind, end_of_name(kind)? - cursor.at)))
    }

    /// The honour of the next two letters, if they are its initials. Their word begins at `letters_from`.
    fn honour_of_initials(&self, letters_from: usize) -> Option<Kind> {
        let [first, second, third] = [0, 1, 2].map(|ahead| self.cursor.get(self.cursor.at + ahead));
        let word = self.cursor.word_at(letters_from);
        if self.dialect == Dialect::Western && is_all_initials(word) {
            return everyday::wind_of_initials(first, second);
        }
        let stands_alone = second.is_ascii_lowercase() && !third.is_ascii_lowercase() && self.dialect.is_everyday();
        stands_alone.then(|| everyday::of_initials(first, second)).flatten()
    }

    fn refuse_word(&self) -> Outcome {
        let (start, word) = (self.cursor.at, self.cursor.word_at(self.cursor.at));
        if self.dialect.is_everyday() && everyday::is_a_word(word) {
            return Err(fault_at(start, Fault::Word(self.cursor.excerpt(start, start + word.len()))));
        }
        Ok(())
    }

    /// The tile spelt here without a leading digit, and how many characters it takes.
    pub fn tile_of_letters(&self) -> Option<(Kind, usize)> {
        let (first, second) = (self.cursor.get(self.cursor.at), self.cursor.get(self.cursor.at + 1));
        let has_chinese =
            !first.is_ascii() && !matches!(self.dialect, Dialect::Codes | Dialect::Botzone | Dialect::Bracket);
        let long_name = || LONG_NAMES.iter().find(|(name, _)| has_chinese && self.cursor.looking_at(name));
        let double = spelling::double(first, second, self.dialect).or_else(|| Kind::from_code(long_name()?.1).ok());
        double.map(|kind| (kind, 2)).or_else(|| Some((spelling::single(first, self.dialect)?, 1)))
    }

    pub fn keep(&mut self, kind: Kind, place: usize, out: &mut Vec<Kind>) -> Outcome {
        self.met = self.met.checked_with(kind).map_err(|surplus| fault_at(place, Fault::TooMany(surplus)))?;
        out.push(kind);
        Ok(())
    }

    /// Capitals are how two winds are printed, so only the lower case is in doubt.
    fn refuse_code_or_winds(&self) -> Outcome {
        let is_west_wind = self.dialect == Dialect::Western && self.cursor.looking_at("ww");
        if self.cursor.get(self.cursor.at) != 'w' || !self.dialect.is_everyday() || is_west_wind {
            return Ok(());
        }
        let (start, end) = self.cursor.token();
        let wind = Flag::Wind
            .kinds()
            .into_iter()
            .find(|wind| wind.code().chars().eq(self.cursor.chars[start..end].iter().copied()));
        wind.map_or(Ok(()), |wind| Err(fault_at(start, Fault::CodeOrWinds { code: wind.code(), wind })))
    }
}
