//! Reads algorithms, strictly or as sheets and forums print them, in one pass from the left.

use crate::{DEPTH_LIMIT, Direction, Fault, Length, ParseError, TEXT_LIMIT, TURN_LIMIT, Turn, Turnable, printed};
use plumbing::Named;
use std::ops::Range;

/// How forgiving the reader is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    /// One line of turns, with parentheses one level deep.
    Strict,
    /// Also other apostrophes, line breaks, comments, repeats, inverted groups, commutators and conjugates.
    Lenient,
}

/// A fault, its bytes, and the turn that was meant.
struct Stop(Fault, Range<usize>, Option<Turn>);

type Outcome<T = ()> = Result<T, Stop>;

pub(crate) fn parse(text: &str, grammar: Grammar) -> Result<Vec<Turn>, ParseError> {
    read(text, grammar).map_err(|Stop(fault, bytes, meant)| ParseError {
        meant: meant.map(|turn| turn.to_string()),
        is_lenient_readable: grammar == Grammar::Strict && read(text, Grammar::Lenient).is_ok(),
        ..ParseError::new(fault, text, bytes)
    })
}

fn read(text: &str, grammar: Grammar) -> Outcome<Vec<Turn>> {
    if text.len() > TEXT_LIMIT {
        return stop(Fault::TextTooLong, TEXT_LIMIT..TEXT_LIMIT + 1);
    }
    let turns = Vec::with_capacity(text.len() / 2 + 1);
    let mut parser = Parser { text, at: 0, is_lenient: grammar == Grammar::Lenient, turns, last_turn_end: None };
    match parser.sequence(0)? {
        Some(end) => Err(parser.stray(end)),
        None if parser.turns.is_empty() => stop(Fault::EmptyAlgorithm, 0..0),
        None => Ok(parser.turns),
    }
}

fn stop<T>(fault: Fault, bytes: Range<usize>) -> Outcome<T> {
    Err(Stop(fault, bytes, None))
}

/// Whether people use this character for an apostrophe.
pub(crate) fn is_prime(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | '′' | '`' | '´' | 'ʼ' | 'ʹ' | '＇')
}

/// The turnable that a letter starts.
#[inline]
fn turnable_of(letter: char, is_lenient: bool) -> Option<Turnable> {
    let named = |letter: char| Turnable::with_name(&[u8::try_from(letter).ok()?]);
    match letter {
        'X' | 'Y' | 'Z' if is_lenient => named(letter.to_ascii_lowercase()),
        _ => named(letter).or_else(|| named(letter.to_ascii_uppercase())?.wide()),
    }
}

fn length_of(digits: &str) -> Option<Length> {
    match digits {
        "" => Some(Length::OneQuarter),
        "2" => Some(Length::Halfway),
        "3" => Some(Length::ThreeQuarters),
        _ => None,
    }
}

struct Parser<'a> {
    text: &'a str,
    /// In bytes.
    at: usize,
    is_lenient: bool,
    turns: Vec<Turn>,
    /// Where the last turn ended, while only blanks and parentheses have followed it.
    last_turn_end: Option<usize>,
}

impl<'a> Parser<'a> {
    #[inline]
    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    #[inline]
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.peek().filter(|c| wanted(*c)).inspect(|c| self.at += c.len_utf8()).is_some()
    }

    #[inline]
    fn take_prime(&mut self) -> bool {
        let is_lenient = self.is_lenient;
        self.take(|c| c == '\'' || is_lenient && is_prime(c))
    }

    #[inline]
    fn take_digits(&mut self) -> &'a str {
        let start = self.at;
        self.at += self.text.as_bytes()[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        &self.text[start..self.at]
    }

    /// Reads turns and groups up to the end, or up to the character that ends a group or a part of one.
    fn sequence(&mut self, depth: usize) -> Outcome<Option<char>> {
        while let Some(c) = self.plain_turns() {
            match c {
                ' ' | '\t' => self.at += 1,
                _ if turnable_of(c, self.is_lenient).is_some() => self.turn(c)?,
                '(' => self.group(')', depth)?,
                ')' => return Ok(Some(c)),
                _ if !self.is_lenient => return Err(self.stray(c)),
                '[' => self.group(']', depth)?,
                ']' | ',' | ':' => return Ok(Some(c)),
                _ if c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '↑' | '↓' | '·') => {
                    self.at += c.len_utf8()
                }
                '+' if self.joins_turns() => self.at += 1,
                _ if self.text[self.at..].starts_with("//") => {
                    self.at += self.text[self.at..].find(['\r', '\n']).unwrap_or(self.text.len() - self.at);
                    self.last_turn_end = None;
                }
                _ => return Err(self.stray(c)),
            }
        }
        Ok(None)
    }

    /// Reads turns that are spelt as we print them, each before a space or the end, and returns the character after them.
    /// Most text is like that.
    #[inline]
    fn plain_turns(&mut self) -> Option<char> {
        let mut last = self.turns.last().map(|turn| turn.turnable);
        let (bytes, mut at) = (self.text.as_bytes(), self.at);
        while at < bytes.len() {
            let padded = || std::array::from_fn(|offset| bytes.get(at + offset).copied().unwrap_or(b' '));
            let Some((turn, size)) = printed::turn_at(bytes[at..].first_chunk().copied().unwrap_or_else(padded)) else {
                break;
            };
            if last == Some(turn.turnable) || self.turns.len() == TURN_LIMIT {
                break;
            }
            self.turns.push(turn);
            (last, at) = (Some(turn.turnable), at + size);
        }
        if at > self.at {
            (self.at, self.last_turn_end) = (at.min(bytes.len()), Some(at - 1));
        }
        self.peek()
    }

    /// Whether the `+` here stands between two turns of one axis, as in `U+D'`. Elsewhere it could be a direction.
    fn joins_turns(&self) -> bool {
        let next = self.text[self.at + 1..].trim_start_matches(' ').chars().next().and_then(|c| turnable_of(c, true));
        let last = self.turns.last().filter(|_| self.last_turn_end.is_some());
        last.zip(next).is_some_and(|(last, next)| last.turnable.motion().axis == next.motion().axis)
    }

    fn turn(&mut self, letter: char) -> Outcome {
        let start = self.at;
        self.at += 1;
        let narrow = turnable_of(letter, self.is_lenient).expect("the caller has looked");
        let turnable = narrow.wide().filter(|_| self.take(|c| c == 'w')).unwrap_or(narrow);
        let repeated = self.turns.last().copied().filter(|last| last.turnable == turnable && !self.is_lenient);
        let turn = self.amount(turnable);
        if let Some(last) = repeated {
            let merged = Turn::of_quarters(turnable, last.quarters() + turn.map_or(1, |turn| turn.quarters()));
            return Err(Stop(Fault::RepeatedTurnable, start..self.at, merged));
        }
        self.make_room(1, start)?;
        self.turns.push(turn?);
        self.last_turn_end = Some(self.at);
        Ok(())
    }

    /// Reads the length and the apostrophe.
    fn amount(&mut self, turnable: Turnable) -> Outcome<Turn> {
        let start = self.at;
        let digits = self.take_digits();
        let Some(length) = length_of(digits) else { return stop(Fault::InvalidTurnLength, start..self.at) };
        if !self.take_prime() {
            return Ok(Turn { turnable, length, direction: Direction::Clockwise });
        }
        let (turn, after_prime) = (Turn { turnable, length, direction: Direction::CounterClockwise }, self.at);
        match length_of(self.take_digits()).filter(|late| digits.is_empty() && *late != Length::OneQuarter) {
            Some(length) if self.is_lenient => Ok(Turn { length, ..turn }),
            Some(length) => Err(Stop(Fault::ApostropheWrongSide, start..after_prime, Some(Turn { length, ..turn }))),
            None => {
                self.at = after_prime;
                Ok(turn)
            }
        }
    }

    /// The fault of a character that starts nothing.
    fn stray(&mut self, c: char) -> Stop {
        let bytes = self.at..self.at + c.len_utf8();
        if let Some((end, meant)) = self.last_turn_end.filter(|end| *end < self.at).zip(self.continued_turn(c)) {
            return Stop(Fault::Interruption, end..bytes.start, Some(meant));
        }
        let fault = match c {
            '\r' | '\n' => Fault::SeveralLines,
            ')' => Fault::UnmatchedClosingParenthesis,
            ']' if self.is_lenient => Fault::UnmatchedClosingParenthesis,
            _ if c == '\'' || c.is_alphanumeric() && !is_prime(c) => Fault::InvalidTurnable,
            _ => Fault::InvalidSymbol,
        };
        Stop(fault, bytes, None)
    }

    /// The last turn as it would be if the text from here were joined to it.
    fn continued_turn(&mut self, c: char) -> Option<Turn> {
        let last = *self.turns.last().filter(|last| last.direction == Direction::Clockwise)?;
        let is_bare = last.length == Length::OneQuarter;
        match c {
            _ if self.take_prime() => Some(last.inverse()),
            '2' | '3' if is_bare => self.amount(last.turnable).ok(),
            'w' if is_bare && self.take(|_| true) => self.amount(last.turnable.wide()?).ok(),
            _ => None,
        }
    }

    fn make_room(&self, more: usize, start: usize) -> Outcome {
        if more > TURN_LIMIT - self.turns.len() { stop(Fault::TooManyTurns, start..self.at) } else { Ok(()) }
    }

    fn push_inverse(&mut self, turns: Range<usize>, start: usize) -> Outcome {
        self.make_room(turns.len(), start)?;
        turns.rev().for_each(|index| self.turns.push(self.turns[index].inverse()));
        Ok(())
    }

    fn group(&mut self, close: char, depth: usize) -> Outcome {
        let (open, first) = (self.at, self.turns.len());
        match depth {
            1.. if !self.is_lenient => return stop(Fault::NestedParentheses, open..open + 1),
            DEPTH_LIMIT.. => return stop(Fault::NestedTooDeep, open..open + 1),
            _ => {}
        }
        let mut end = self.part(open, depth)?;
        if close == ']' {
            end = self.compound(open, depth, first, end)?;
        }
        if end != close {
            return Err(self.stray(end));
        }
        self.at += 1;
        if self.is_lenient { self.repeat(first) } else { Ok(()) }
    }

    /// Finishes a conjugate or commutator whose first part, from `first` on, ended at `separator`. The second part of a
    /// conjugate may be either again, as in `[A: B, C]`.
    fn compound(&mut self, open: usize, depth: usize, first: usize, separator: char) -> Outcome<char> {
        if !matches!(separator, ',' | ':') {
            return Ok(separator);
        }
        if depth >= DEPTH_LIMIT {
            return stop(Fault::NestedTooDeep, open..open + 1);
        }
        let middle = self.turns.len();
        self.last_turn_end = None;
        let mut end = self.part(open, depth)?;
        if separator == ':' {
            end = self.compound(open, depth + 1, middle, end)?;
        }
        let second = middle..if separator == ',' { self.turns.len() } else { middle };
        self.push_inverse(first..middle, open)?;
        self.push_inverse(second, open)?;
        Ok(end)
    }

    /// Reads past a bracket or separator, and then some turns, up to the character that ends them.
    fn part(&mut self, open: usize, depth: usize) -> Outcome<char> {
        let first = self.turns.len();
        self.at += 1;
        match self.sequence(depth + 1)? {
            None => stop(Fault::UnclosedParenthesis, open..open + 1),
            Some(_) if self.turns.len() == first => stop(Fault::EmptyParentheses, open..self.at + 1),
            Some(end) => Ok(end),
        }
    }

    /// Applies what follows a group to its turns, which start at `first`.
    fn repeat(&mut self, first: usize) -> Outcome {
        self.last_turn_end = None;
        let early_prime = self.take_prime();
        let start = self.at;
        let times = self.repeat_count()?;
        if early_prime || self.take_prime() {
            self.turns[first..].reverse();
            self.turns[first..].iter_mut().for_each(|turn| *turn = turn.inverse());
        }
        let group = first..self.turns.len();
        self.make_room(group.len().saturating_mul(times - 1), start)?;
        (1..times).for_each(|_| self.turns.extend_from_within(group.clone()));
        Ok(())
    }

    /// Reads `3`, `x3`, `*3` or `^3`. Without one of them, a group is done once.
    fn repeat_count(&mut self) -> Outcome<usize> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let starred =
            rest.trim_start_matches(' ').strip_prefix(['*', '×', '^']).map(|after| after.trim_start_matches(' '));
        let after_x = rest.strip_prefix(['x', 'X']).filter(|after| after.starts_with(|c: char| c.is_ascii_digit()));
        self.at = self.text.len() - starred.or(after_x).unwrap_or(rest).len();
        match self.take_digits() {
            "" if starred.is_none() => Ok(1),
            "2" if after_x.is_some() => stop(Fault::AmbiguousRepeat, start..self.at),
            digits if digits.bytes().all(|digit| digit == b'0') => stop(Fault::InvalidRepeat, start..self.at),
            digits => Ok(digits.parse().unwrap_or(usize::MAX)),
        }
    }
}
