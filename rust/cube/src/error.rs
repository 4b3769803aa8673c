//! What can be wrong with the text of an algorithm, and what to type instead.

use crate::{DEPTH_LIMIT, TEXT_LIMIT, TURN_LIMIT};
use plumbing::{Excerpt, named_enum};
use serde::{Deserialize, Serialize};
use std::ops::Range;

named_enum! {
    /// Each way for the text to be wrong.
    pub enum Fault as "error code" {
        EmptyAlgorithm = "empty_algorithm",
        InvalidTurnable = "invalid_turnable",
        InvalidTurnLength = "invalid_turn_length",
        RepeatedTurnable = "repeated_turnable",
        Interruption = "turn_would_work_without_interruption",
        ApostropheWrongSide = "apostrophe_wrong_side_of_length",
        UnclosedParenthesis = "unclosed_parenthesis",
        UnmatchedClosingParenthesis = "unmatched_closing_parenthesis",
        EmptyParentheses = "empty_parentheses",
        NestedParentheses = "nested_parentheses",
        SeveralLines = "spans_over_several_lines",
        InvalidSymbol = "invalid_symbol",
        Unexpected = "unexpected_error",
        AmbiguousRepeat = "ambiguous_repeat",
        InvalidRepeat = "invalid_repeat",
        TextTooLong = "text_too_long",
        TooManyTurns = "too_many_turns",
        NestedTooDeep = "nested_too_deep",
    }
}

/// The first fault in some text, and its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{} (column {}); {}{}", self.problem(), index.saturating_add(1), self.remedy(), self.other_way())]
pub struct ParseError {
    /// What is wrong.
    pub fault: Fault,
    /// The text that was read.
    pub input: String,
    /// Where the fault starts, in characters from 0.
    pub index: usize,
    /// Where it ends.
    pub end: usize,
    /// The turn that was probably meant, if one was.
    pub(crate) meant: Option<String>,
    pub(crate) is_lenient_readable: bool,
}

impl ParseError {
    /// The fault at these bytes of the text.
    pub fn new(fault: Fault, input: &str, bytes: Range<usize>) -> ParseError {
        let [index, end] =
            [bytes.start, bytes.end].map(|byte| input.char_indices().take_while(|(at, _)| *at < byte).count());
        ParseError { fault, input: input.into(), index, end, meant: None, is_lenient_readable: false }
    }

    /// The characters at fault.
    pub fn found(&self) -> String {
        self.input.chars().take(self.end).skip(self.index).collect()
    }

    /// The input, with carets on a second line under the fault.
    pub fn pointer(&self) -> String {
        plumbing::pointer(&self.input, self.index, self.end)
    }

    fn problem(&self) -> String {
        let found = Excerpt::of(&self.found());
        match self.fault {
            Fault::EmptyAlgorithm => "there are no turns".into(),
            Fault::InvalidTurnable => format!("{found} cannot start a turn"),
            Fault::InvalidTurnLength => format!("{found} is not a turn's length"),
            Fault::RepeatedTurnable => format!("{found} turns the same layers as the turn before it"),
            Fault::Interruption => format!("{found} splits a turn in two"),
            Fault::ApostropheWrongSide => "the apostrophe comes before the length".into(),
            Fault::UnclosedParenthesis => format!("{found} is never closed"),
            Fault::UnmatchedClosingParenthesis => format!("{found} closes nothing"),
            Fault::EmptyParentheses => "this group has no turns".into(),
            Fault::NestedParentheses => "a group opens inside another".into(),
            Fault::SeveralLines => "there is a line break".into(),
            Fault::InvalidSymbol if self.found() == "/" => "'/' is not read".into(),
            Fault::InvalidSymbol => format!("{found} has no meaning here"),
            Fault::Unexpected => "the parser met a fault of its own".into(),
            Fault::AmbiguousRepeat => format!("{found} could repeat the group twice, or rotate the cube"),
            Fault::InvalidRepeat => format!("{found} is not a number of repeats"),
            Fault::TextTooLong => format!("the text is longer than the limit of {TEXT_LIMIT} bytes (1 MiB)"),
            Fault::TooManyTurns => format!("this makes more than the limit of {TURN_LIMIT} turns"),
            Fault::NestedTooDeep => format!("brackets nest deeper than the limit of {DEPTH_LIMIT}"),
        }
    }

    fn remedy(&self) -> String {
        let remedy = match (self.fault, &self.meant) {
            (Fault::RepeatedTurnable, Some(turn)) => return format!("type {turn} for the two"),
            (_, Some(turn)) => return format!("type {turn}"),
            (Fault::EmptyAlgorithm, _) => "type some, such as R U R' U'",
            (Fault::InvalidTurnable, _) => "use U D L R F B, M S E, a wide turn such as Rw or r, or x y z",
            (Fault::InvalidTurnLength, _) => "use 2 or 3, or no number for a quarter turn",
            (Fault::RepeatedTurnable, _) => "they cancel, so remove both",
            (Fault::UnclosedParenthesis, _) => "close it where its group ends",
            (Fault::UnmatchedClosingParenthesis, _) => "open it where its group begins",
            (Fault::EmptyParentheses, _) => "put turns in it",
            (Fault::NestedParentheses, _) => "write the inner group without parentheses",
            (Fault::SeveralLines, _) => "put the turns on one line",
            (Fault::Unexpected, _) => "please report the text",
            (Fault::AmbiguousRepeat, _) => "type (...)2 for the repeat, or (...) x2 with a space for the rotation",
            (Fault::InvalidRepeat, _) => "use 1 or more, as in (R U)3",
            (Fault::TextTooLong | Fault::TooManyTurns | Fault::NestedTooDeep, _) => "split the algorithm",
            _ if self.found().chars().any(crate::parser::is_prime) => "type a plain apostrophe (')",
            _ => self.symbol_remedy(),
        };
        remedy.into()
    }

    /// None of these is to remove the symbol, since what is left might be another algorithm.
    fn symbol_remedy(&self) -> &'static str {
        match self.found().chars().next() {
            Some(',' | ':' | ';' | '[' | ']') => {
                "write out the turns, or read [A, B] and [A: B] leniently with one ',' each"
            }
            Some('/') => "write out the turns, or begin a comment with // in lenient reading",
            Some('+' | '-') => "write R for clockwise and R' for the other way, with spaces between turns",
            Some('*' | '×' | '^') => "write out the turns, or read a repeat such as (R U)3 leniently",
            _ => "write the turns that it stands for, if any, as in R U R' U'",
        }
    }

    fn other_way(&self) -> &'static str {
        if self.is_lenient_readable { "; lenient reading accepts it as it is" } else { "" }
    }
}
