//! The text of one match or one record, and which reader it goes to.

use super::log::{Log, Place};
use super::online::{self, OnlineHand};
use super::{Match, botzone_json, botzone_text, one_wall, own_walls, salasasa, saved, tziakcha};
use crate::game::SAVE_LIMIT;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMATS: &str = "what can be read is a saved game, a Botzone log, or an MCR record from tziakcha or salasasa";

/// The unread text of one match, or of a site's record of several hands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unread {
    pub(super) bytes: Vec<u8>,
    pub(super) first_line: u64,
    /// For JSON, the name to give its match.
    pub(super) json_name: Option<String>,
    /// The line at which the text passed the limit.
    pub(super) overflow: Option<u64>,
}

/// One match, which is ready to be replayed.
#[derive(Clone, Debug)]
pub struct Part(Content);

#[derive(Clone, Debug)]
enum Content {
    Text(Unread),
    Hand(Box<OnlineHand>),
    /// A record that no hand can be read from, with its name and the cause.
    Refused(String, String),
}

impl Part {
    /// Plays it through the engine.
    pub fn replay(&self) -> Match {
        match &self.0 {
            Content::Text(unread) => unread.replay_text(),
            Content::Hand(hand) => one_wall::replay(hand),
            Content::Refused(name, cause) => online::refused(name, cause),
        }
    }
}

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

/// What is whole of JSON that has been cut short: all up to its last closing bracket, with the open ones closed.
fn salvaged(json: &[u8]) -> Option<Value> {
    let (mut nesting, mut open, mut whole) = (Nesting::default(), Vec::new(), (0, Vec::new()));
    for (at, byte) in json.iter().enumerate() {
        nesting.is_closed_by(*byte);
        match byte {
            _ if nesting.in_string => {}
            b'[' => open.push(b']'),
            b'{' => open.push(b'}'),
            // No record is nested more deeply than this.
            b']' | b'}' if open.pop().is_some() && open.len() < 16 => whole = (at + 1, open.clone()),
            _ => {}
        }
    }
    serde_json::from_slice(&Vec::from_iter(json[..whole.0].iter().chain(whole.1.iter().rev()).copied())).ok()
}

impl Unread {
    /// Its matches: one for each hand of a site's record, and otherwise just one.
    pub fn parts(self) -> Vec<Part> {
        let hands =
            self.json_name.as_ref().filter(|_| self.overflow.is_none()).and_then(|name| self.online_hands(name));
        hands.unwrap_or_else(|| vec![Content::Text(self)]).into_iter().map(Part).collect()
    }

    fn online_hands(&self, name: &str) -> Option<Vec<Content>> {
        // Botzone's logs are many and long, so they are not parsed twice.
        let mut marks = tziakcha::MARKS.iter().chain(&salasasa::MARKS);
        marks.find(|mark| memchr::memmem::find(&self.bytes, mark.as_bytes()).is_some())?;
        let (json, damage) = match serde_json::from_slice(&self.bytes) {
            Ok(json) => (json, None),
            Err(error) => {
                let line_starts =
                    self.bytes.split_inclusive(|byte| *byte == b'\n').take(error.line().saturating_sub(1));
                let end = line_starts.map(<[u8]>::len).sum::<usize>() + error.column();
                (salvaged(&self.bytes[..end.min(self.bytes.len())])?, Some(error))
            }
        };
        let refused = |cause| Content::Refused(name.into(), cause);
        let hands = tziakcha::read(&json, name).or_else(|| salasasa::read(&json, name))?;
        let hands = hands.into_iter().map(|hand| hand.map_or_else(refused, |hand| Content::Hand(hand.into())));
        let fault = |error| {
            format!("the JSON is damaged: {}", crate::game::json_fault(&error, self.first_line.saturating_sub(1)))
        };
        let hands: Vec<_> = hands.chain(damage.map(fault).map(refused)).collect();
        Some(if hands.is_empty() { vec![refused("the record has no hand".into())] } else { hands })
    }

    fn replay_text(&self) -> Match {
        let log = match (self.overflow, &self.json_name) {
            (Some(line), name) => {
                let heading = self.bytes.split(|byte| *byte == b'\n').next().unwrap_or_default();
                let id = name.clone().or_else(|| botzone_text::read(heading, line).id);
                let cause = format!("the match is longer than the limit of {SAVE_LIMIT} bytes (16 MiB)");
                return own_walls::replay(Log::new(id, Place::Line(line)).stopped(cause));
            }
            (None, Some(name)) if saved::is_saved_game(&self.bytes) => return saved::replay(&self.bytes, name),
            (None, Some(name)) => botzone_json::read(self.bytes.trim_ascii(), name, self.first_line),
            (None, None) => botzone_text::read(&self.bytes, self.first_line),
        };
        let is_foreign = log.records.is_empty() && log.forfeit.is_none();
        let mut replayed = own_walls::replay(log);
        replayed.report.problem.iter_mut().filter(|_| is_foreign).for_each(|problem| problem.extend(["; ", FORMATS]));
        replayed
    }

    pub(super) fn extend(&mut self, bytes: &[u8], line: u64) {
        if self.overflow.is_none() && self.bytes.len() + bytes.len() > SAVE_LIMIT + 1 {
            self.overflow = Some(line);
        }
        if self.overflow.is_none() {
            self.bytes.extend_from_slice(bytes);
        }
    }
}
