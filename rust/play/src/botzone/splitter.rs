//! Cuts a stream into matches, holding one at a time.

use super::log::{Log, Place, Problem};
use super::{Match, json, referee, text};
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
                let (place, cause) =
                    (Place::Line(line), format!("the match is longer than the limit of {SAVE_LIMIT} bytes (16 MiB)"));
                let id = name.clone().or_else(|| text::read(heading, line).id);
                Log { id, records: Vec::new(), unreadable: Some(Problem { place, cause }), end: place }
            }
            (None, Some(name)) => json::read(self.bytes.trim_ascii_end(), name),
            (None, None) => text::read(&self.bytes, self.first_line),
        };
        referee::replay(log)
    }
}

/// Finds the matches in one file, of either format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Splitter {
    name: String,
    lines: Lines,
    current: Option<Unread>,
    found: u64,
}

impl Splitter {
    /// A JSON log does not name its match, so it gets this name.
    pub fn new(name: &str) -> Splitter {
        Splitter { name: words::Excerpt::of(name).as_str().into(), lines: Lines::default(), current: None, found: 0 }
    }

    /// How many matches have been found.
    pub const fn found(&self) -> u64 {
        self.found
    }

    /// The matches that this piece finishes. An empty piece is the end; a file with nothing in it is one bad match.
    pub fn feed(&mut self, piece: &[u8]) -> Vec<Unread> {
        let mut finished = Vec::new();
        self.lines.feed(piece, SAVE_LIMIT, |number, line| {
            let start = line.trim_ascii_start();
            let begins = match &self.current {
                Some(current) => current.json_name.is_none() && text::starts_match(start),
                None => !start.is_empty() && !start.starts_with(b"#"),
            };
            if begins {
                let json_name = (start.starts_with(b"[") || start.starts_with(b"{")).then(|| self.name.clone());
                // A JSON parser counts lines from its own start.
                let blank_lines = if json_name.is_some() { SAVE_LIMIT.min(number as usize - 1) } else { 0 };
                finished.extend(self.current.replace(Unread {
                    bytes: vec![b'\n'; blank_lines],
                    first_line: number,
                    json_name,
                    overflow: None,
                }));
            }
            match &mut self.current {
                Some(current) if current.overflow.is_some() => {}
                Some(current) if current.bytes.len() + line.len() > SAVE_LIMIT => current.overflow = Some(number),
                Some(current) => {
                    current.bytes.extend_from_slice(line);
                    current.bytes.push(b'\n');
                }
                None => {}
            }
        });
        if piece.is_empty() {
            finished.extend(
                self.current
                    .take()
                    .or_else(|| (self.found == 0).then(|| Unread { first_line: 1, ..Unread::default() })),
            );
        }
        self.found += finished.len() as u64;
        finished
    }
}
