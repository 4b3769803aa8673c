//! A Botzone bot over a stream of bytes: either form, started afresh or kept running.

use super::{Form, Listener, ProtocolError, Request};
use crate::players::Player;
use plumbing::lines::Lines;
use serde::Deserialize;

/// What a bot prints after its answer to be kept running.
pub const KEEP_RUNNING: &str = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
/// The most bytes of one line to or from a bot.
pub const LINE_LIMIT: usize = 1 << 20;

#[derive(Deserialize)]
struct History {
    requests: Vec<String>,
    #[serde(default)]
    responses: Vec<String>,
}

/// What the next line is taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Expecting {
    Input,
    /// The same, but a history has just ended, and may be followed by lines of the site's own.
    InputOrData,
    /// One of this many more lines of a history in the simple form. Its count may yet turn out to be data.
    History {
        lines: u32,
        could_be_data: bool,
    },
    Nothing,
}

/// A player behind Botzone's protocol.
#[derive(Clone, Debug)]
pub struct Bot<P> {
    player: P,
    keeps_running: bool,
    listener: Listener,
    lines: Lines,
    form: Option<Form>,
    expecting: Expecting,
}

impl<P: Player> Bot<P> {
    /// A bot that asks to be kept running, or one that gives a single answer.
    pub fn new(player: P, keeps_running: bool) -> Bot<P> {
        Bot {
            player,
            keeps_running,
            listener: Listener::default(),
            lines: Lines::default(),
            form: None,
            expecting: Expecting::Input,
        }
    }

    /// Whether it has given its single answer, or met a fault.
    pub fn is_done(&self) -> bool {
        self.expecting == Expecting::Nothing
    }

    /// Adds the answers to the inputs that this piece finishes. An empty piece is the end of the stream.
    pub fn feed(&mut self, piece: &[u8], out: &mut String) -> Result<(), ProtocolError> {
        let (mut lines, mut outcome) = (std::mem::take(&mut self.lines), Ok(()));
        lines.feed(piece, LINE_LIMIT, |_, line| {
            if outcome.is_ok() && !self.is_done() {
                outcome = if line.len() > LINE_LIMIT {
                    Err(ProtocolError::TooLong)
                } else {
                    self.read(String::from_utf8_lossy(line).trim(), out)
                };
            }
        });
        self.lines = lines;
        if piece.is_empty() && matches!(self.expecting, Expecting::History { could_be_data: false, .. }) {
            outcome = outcome.and(Err(ProtocolError::Cut));
        }
        outcome.inspect_err(|_| self.expecting = Expecting::Nothing)
    }

    fn read(&mut self, line: &str, out: &mut String) -> Result<(), ProtocolError> {
        if line.is_empty() {
            return Ok(());
        }
        let form = *self.form.get_or_insert(if line.starts_with(['{', '"']) { Form::Json } else { Form::Simple });
        let (could_be_data, is_history) =
            (self.expecting == Expecting::InputOrData, matches!(self.expecting, Expecting::History { .. }));
        let unreadable = |error: serde_json::Error| ProtocolError::unreadable(line, table::game::json_fault(&error, 0));
        let turns = line.parse::<u16>().ok().filter(|turns| *turns > 0);

        match (self.expecting, turns) {
            (Expecting::History { could_be_data: true, .. }, _) if !line.starts_with("0 ") => {
                // The number was the site's data after all, since a history begins with the seat.
                self.expecting = Expecting::InputOrData;
                return self.read(line, out);
            }
            (Expecting::History { lines, .. }, _) => {
                if lines % 2 == 1 {
                    self.listener.hear(line.parse()?)?
                } else {
                    self.listener.answered(line.parse()?)
                }
                if lines > 1 {
                    self.expecting = Expecting::History { lines: lines - 1, could_be_data: false };
                    return Ok(());
                }
            }
            (_, Some(turns)) => {
                self.expecting = Expecting::History { lines: 2 * u32::from(turns) - 1, could_be_data };
                return Ok(());
            }
            _ if could_be_data && !looks_like_request(line) => return Ok(()),
            _ if line.starts_with('{') => self.recall(serde_json::from_str(line).map_err(unreadable)?, line)?,
            _ if line.starts_with('"') => {
                self.listener.hear(serde_json::from_str::<String>(line).map_err(unreadable)?.parse()?)?
            }
            _ => self.listener.hear(line.parse::<Request>()?)?,
        }
        self.expecting = if is_history { Expecting::InputOrData } else { Expecting::Input };
        self.answer(form, out);
        Ok(())
    }

    fn recall(&mut self, History { requests, responses }: History, line: &str) -> Result<(), ProtocolError> {
        if requests.len() != responses.len() + 1 {
            return Err(ProtocolError::unreadable(line, "there must be one more request than there are responses"));
        }
        self.listener = Listener::default();
        for (turn, request) in requests.iter().enumerate() {
            self.listener.hear(request.parse()?)?;
            if let Some(response) = responses.get(turn) {
                self.listener.answered(response.parse()?);
            }
        }
        Ok(())
    }

    fn answer(&mut self, form: Form, out: &mut String) {
        let response = self.listener.answer(&mut self.player).to_string();
        *out += &if form == Form::Json { serde_json::json!({ "response": response }).to_string() } else { response };
        out.push('\n');
        if self.keeps_running {
            out.extend([KEEP_RUNNING, "\n"]);
        } else {
            self.expecting = Expecting::Nothing;
        }
    }
}

fn looks_like_request(line: &str) -> bool {
    matches!(line.as_bytes(), [b'0'..=b'3', b' ' | b'\t', ..])
}
