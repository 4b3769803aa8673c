//! JSON that does not parse: what is wrong with it, and what can be saved of it.

use super::{Place, Problem, Trouble, Unread};
use serde::{Deserialize, Serialize};
use serde_json::{Error, Value};
use table::game::json_fault;

/// No record is nested more deeply than this.
const MOST_DEPTH: usize = 16;

/// Follows JSON just far enough to see where a value ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Nesting {
    depth: u64,
    in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Whether this byte is the value's last.
    pub fn is_closed_by(&mut self, byte: u8) -> bool {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = self.in_string,
            b'"' => self.in_string = !self.in_string,
            b'[' | b'{' if !self.in_string => self.depth = self.depth.saturating_add(1),
            b']' | b'}' if !self.in_string => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.depth == 0
    }
}

/// The bytes that the parser had taken when it stopped.
fn before<'a>(json: &'a [u8], error: &Error) -> &'a [u8] {
    let earlier_lines = json.split_inclusive(|byte| *byte == b'\n').take(error.line().saturating_sub(1));
    &json[..json.len().min(earlier_lines.map(<[u8]>::len).sum::<usize>() + error.column())]
}

/// Whether the parser stopped at bytes that are not UTF-8. Text that is cut off within a character still is.
fn is_in_another_encoding(json: &[u8], error: &Error) -> bool {
    std::str::from_utf8(json)
        .is_err_and(|fault| fault.error_len().is_some() && fault.valid_up_to() <= before(json, error).len())
}

/// What is wrong with JSON, and what to do about it. `what` is the thing that it would be, as in "a salasasa record".
pub(super) fn cause(json: &[u8], error: &Error, what: &str, lines_before: u64) -> String {
    if is_in_another_encoding(json, error) {
        format!("this is {what}, but its text is not UTF-8 (it may be GBK); save it as UTF-8, or download it again")
    } else if error.is_eof() {
        format!("the JSON is damaged: this is {what} that was cut off before its end; save or download it again")
    } else {
        format!(
            "the JSON is damaged: {}; this is {what}, so save or download it again",
            json_fault(error, lines_before)
        )
    }
}

/// The same, at its line of the file.
pub(super) fn problem(text: &Unread, error: &Error, what: &str) -> Problem {
    let lines_before = text.first_line.saturating_sub(1);
    let trouble = if is_in_another_encoding(&text.bytes, error) { Trouble::Encoding } else { Trouble::Damaged };
    Problem::at(Place::Line(lines_before + error.line() as u64), cause(&text.bytes, error, what, lines_before))
        .being(trouble)
}

/// What is whole of damaged JSON: all up to its last closing bracket before the fault, with the open ones closed.
pub(super) fn salvaged(json: &[u8], error: &Error) -> Option<Value> {
    if is_in_another_encoding(json, error) {
        return None;
    }
    let (mut nesting, mut open, mut whole) = (Nesting::default(), Vec::new(), (0, Vec::new()));
    for (at, byte) in before(json, error).iter().enumerate() {
        nesting.is_closed_by(*byte);
        match byte {
            _ if nesting.in_string => {}
            b'[' => open.push(b']'),
            b'{' => open.push(b'}'),
            b']' | b'}' if open.pop().is_some() && open.len() < MOST_DEPTH => whole = (at + 1, open.clone()),
            _ => {}
        }
    }
    serde_json::from_slice(&Vec::from_iter(json[..whole.0].iter().chain(whole.1.iter().rev()).copied())).ok()
}
