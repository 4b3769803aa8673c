//! Saved games: the setup and every move, as JSON. Loading plays the moves again.

use super::{Game, Move, Refusal, Setup, SetupError};
use mahjong::Seat;
use serde::{Deserialize, Serialize};
use words::Excerpt;

const FORMAT: u64 = 1;
/// The most bytes that a saved game, or one match of a log, may take.
pub const SAVE_LIMIT: usize = 16 << 20;

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// By whom.
    pub seat: Seat,
    /// What.
    #[serde(flatten)]
    pub choice: Move,
}

/// Why a saved game does not open.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SaveError {
    #[error("the saved game is longer than the limit of {SAVE_LIMIT} bytes (16 MiB)")]
    TooLong,
    #[error("the saved game is in format {0}, and this release reads format {FORMAT}")]
    Format(u64),
    #[error("the saved game is damaged: {}", json_fault(.0))]
    Damaged(#[from] serde_json::Error),
    #[error("the saved game is damaged: {0}")]
    Setup(#[from] SetupError),
    #[error("the saved game is damaged: move {number} (seat {}, {}) is refused: {} ({refusal})", .played.seat, .played.choice, .refusal.message())]
    Move { number: usize, played: Played, refusal: Refusal },
}

/// A JSON error with its place, and without more of the input than a message should quote.
pub(crate) fn json_fault(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    format!("{} (line {}, column {})", Excerpt::of(cause).as_str(), error.line(), error.column())
}

#[derive(Serialize)]
struct Saved<'a> {
    format: u64,
    #[serde(flatten)]
    setup: &'a Setup,
    moves: &'a [Played],
}

#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Deserialize)]
struct Moves {
    moves: Vec<Played>,
}

impl Game {
    /// The game as one JSON object, in ASCII.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&Saved { format: FORMAT, setup: &self.setup, moves: &self.played })
            .expect("its keys are strings")
    }

    /// Opens a saved game, with no events waiting.
    pub fn from_json(text: &str) -> Result<Game, SaveError> {
        let mut game = Game::replayed(text)?;
        game.events.clear();
        Ok(game)
    }

    /// Opens a saved game, with all of its events waiting. Keys that are not ours are ignored.
    pub fn replayed(text: &str) -> Result<Game, SaveError> {
        if text.len() > SAVE_LIMIT {
            return Err(SaveError::TooLong);
        }
        let text = text.trim_start_matches('\u{feff}');
        let Header { format } = serde_json::from_str(text)?;
        if format != FORMAT {
            return Err(SaveError::Format(format));
        }
        // Reading each part from the text, rather than flattened, keeps the place of a fault.
        let (mut game, Moves { moves }) = (Game::new(serde_json::from_str(text)?)?, serde_json::from_str(text)?);
        for (number, played) in (1..).zip(moves) {
            game.apply(played.seat, played.choice).map_err(|refusal| SaveError::Move { number, played, refusal })?;
        }
        Ok(game)
    }
}
