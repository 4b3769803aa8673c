//! Cuts a stream into matches, holding one at a time.

use super::damage::Nesting;
use super::{Unread, archive, botzone_text};
use plumbing::lines::Lines;
use serde::{Deserialize, Serialize};
use table::game::SAVE_LIMIT;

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

    /// The matches of a whole file.
    pub fn whole(name: &str, bytes: &[u8]) -> Vec<Unread> {
        let mut splitter = Splitter::new(name);
        [bytes, &[]].into_iter().skip(bytes.is_empty().into()).flat_map(|piece| splitter.feed(piece)).collect()
    }

    /// The matches that this piece finishes. An empty piece is the end; a file with nothing in it is one bad match.
    pub fn feed(&mut self, piece: &[u8]) -> Vec<Unread> {
        if self.found == 0 && self.current.is_none() && piece.starts_with(archive::SIGNATURE) {
            self.current = Some(Unread { json_name: Some(self.name.clone()), is_archive: true, ..Unread::default() });
        }
        if let Some(archive) = self.current.as_mut().filter(|current| current.is_archive) {
            archive.extend(piece, 1);
            self.found = 1;
            return Vec::from_iter(self.current.take_if(|_| piece.is_empty()));
        }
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
