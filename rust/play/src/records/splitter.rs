//! Cuts a stream into matches, holding one at a time.

use super::log::{Log, Place};
use super::{Match, botzone_json, botzone_text, own_walls, saved};
use crate::game::SAVE_LIMIT;
use crate::lines::Lines;
use serde::{Deserialize, Serialize};

/// The unread text of one match.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unread {
    bytes: Vec<u8>,
    first_line: u64,
    /// For a JSON log, the name to give its match.
    json_name: Option<String>,
    /// The line at which the text passed the limit.
    overflow: Option<u64>,
}

impl Unread {
    /// Reads the match, and plays it through the engine.
    pub fn replay(&self) -> Match {
        let log = match (self.overflow, &self.json_name) {
            (Some(line), name) => {
                let heading = self.bytes.split(|byte| *byte == b'\n').next().unwrap_or_default();
                let id = name.clone().or_else(|| botzone_text::read(heading, line).id);
                Log::new(id, Place::Line(line))
                    .stopped(format!("the match is longer than the limit of {SAVE_LIMIT} bytes (16 MiB)"))
            }
            (None, Some(name)) if saved::is_saved_game(&self.bytes) => return saved::replay(&self.bytes, name),
            (None, Some(name)) => botzone_json::read(self.bytes.trim_ascii(), name, self.first_line),
            (None, None) => botzone_text::read(&self.bytes, self.first_line),
        };
        own_walls::replay(log)
    }

    fn extend(&mut self, bytes: &[u8], line: u64) {
        if self.overflow.is_none() && self.bytes.len() + bytes.len() > SAVE_LIMIT + 1 {
            self.overflow = Some(line);
        }
        if self.overflow.is_none() {
            self.bytes.extend_from_slice(bytes);
        }
    }
}

/// Follows JSON just far enough to see where a value ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Nesting {
    depth: u64,
    in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Whether this byte is the value's last.
    fn is_closed_by(&mut self, byte: u8) -> bool {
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

/// Finds the matches in one file, of any format. It gives each as soon as its last line, or bracket, has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Splitter {
    name: String,
    lines: Lines,
    current: Option<Unread>,
    found: u64,
    #[serde(default)]
    nesting: Nesting,
}

impl Splitter {
    /// JSON does not name its match, so the first gets this name, and later ones `NAME#2` and so on.
    pub fn new(name: &str) -> Splitter {
        Splitter { name: name.into(), lines: Lines::default(), current: None, found: 0, nesting: Nesting::default() }
    }

    /// The matches that this piece finishes. An empty piece is the end; a file with nothing in it is one bad match.
    pub fn feed(&mut self, piece: &[u8]) -> Vec<Unread> {
        let (mut finished, mut rest) = (Vec::new(), piece);
        while !rest.is_empty() {
            let is_json = self.current.as_ref().is_some_and(|current| current.json_name.is_some());
            rest = &rest[if is_json {
                self.take_json(rest, &mut finished)
            } else {
                self.take_until_json(rest, &mut finished)
            }..];
        }
        if piece.is_empty() {
            self.take_text(piece, &mut finished);
            finished.extend(self.current.take());
            if self.found == 0 && finished.is_empty() {
                finished.push(Unread { first_line: 1, ..Unread::default() });
            }
        }
        self.found += finished.len() as u64;
        finished
    }

    /// Takes bytes up to the end of the JSON value, and says how many.
    fn take_json(&mut self, bytes: &[u8], finished: &mut Vec<Unread>) -> usize {
        let end = bytes.iter().position(|byte| self.nesting.is_closed_by(*byte));
        let taken = &bytes[..end.map_or(bytes.len(), |last| last + 1)];
        self.current.iter_mut().for_each(|current| current.extend(taken, self.lines.number()));
        self.lines.skip(taken);
        finished.extend(self.current.take_if(|_| end.is_some()));
        taken.len()
    }

    /// Takes bytes up to where JSON may begin, and says how many.
    fn take_until_json(&mut self, bytes: &[u8], finished: &mut Vec<Unread>) -> usize {
        if matches!(bytes[0], b'[' | b'{') && self.lines.is_blank() {
            finished.extend(self.current.take());
            let number = self.found + finished.len() as u64 + 1;
            let name = if number == 1 { self.name.clone() } else { format!("{}#{number}", self.name) };
            self.current = Some(Unread { first_line: self.lines.number(), json_name: Some(name), ..Unread::default() });
            self.nesting = Nesting::default();
            return 0;
        }
        let next_json = memchr::memchr2(b'[', b'{', &bytes[1..]);
        let taken = &bytes[..next_json.map_or(bytes.len(), |before| before + 1)];
        self.take_text(taken, finished);
        taken.len()
    }

    fn take_text(&mut self, bytes: &[u8], finished: &mut Vec<Unread>) {
        self.lines.feed(bytes, SAVE_LIMIT, |number, line| {
            let start = line.trim_ascii_start();
            if botzone_text::starts_with(start, "Match")
                || self.current.is_none() && !start.is_empty() && !start.starts_with(b"#")
            {
                finished.extend(self.current.replace(Unread { first_line: number, ..Unread::default() }));
            }
            if let Some(current) = &mut self.current {
                current.extend(line, number);
                current.extend(b"\n", number);
            }
            finished.extend(self.current.take_if(|_| botzone_text::starts_with(start, "Score")));
        });
    }
}
