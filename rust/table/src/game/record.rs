//! Saved games: the setup and every move, as JSON. Loading plays the moves again.

use super::{Game, Layout, Move, Refusal, Seed, Setup, SetupError, TableRules, Terms, unless_usual};
use mahjong::score::RuleSet;
use mahjong::{Seat, Wind};
use plumbing::Excerpt;
use serde::{Deserialize, Serialize};

/// Format 2 adds the duplicate table, where a position's melds came from, and what a site's record needs: its
/// minimum and its late flowers. Format 3 adds a position's past, and the change of seats. Other games are still format 1.
const NEWEST_FORMAT: u64 = 3;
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
    #[error("the saved game is in format {0}, and this release reads formats 1 to {NEWEST_FORMAT}")]
    Format(u64),
    #[error("the saved game is damaged: {}", json_fault(.0, 0))]
    Damaged(#[from] serde_json::Error),
    #[error("the saved game is damaged: {0}")]
    Setup(#[from] SetupError),
    #[error("the saved game is damaged: move {number} (seat {}, {}) is refused: {} ({refusal})", .played.seat, .played.choice, .refusal.message(*.terms))]
    Move { number: usize, played: Played, refusal: Refusal, terms: Terms },
}

/// A JSON error with its place, and without more of the input than a message should quote.
pub fn json_fault(error: &serde_json::Error, lines_before: u64) -> String {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    format!("{} (line {}, column {})", Excerpt::of(cause).as_str(), lines_before + error.line() as u64, error.column())
}

/// Who plays a game at the terminal or in the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    /// The person's seat.
    pub seat: Option<Seat>,
    /// The bots' level.
    pub level: Option<u8>,
}

/// A sitting as it is stored, with the length of its game.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct StoredSitting {
    #[serde(flatten)]
    sitting: Sitting,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hands: Option<u8>,
}

/// A setup as it is stored.
#[derive(Serialize, Deserialize)]
struct StoredSetup {
    seed_hex: Seed,
    hand_no: u8,
    totals: [i32; 4],
    rules: RuleSet,
    position: Option<Layout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<TableRules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prevailing: Option<Wind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimum: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    change_seats: bool,
}

#[derive(Serialize)]
struct Written<'a> {
    format: u64,
    #[serde(flatten)]
    setup: StoredSetup,
    moves: &'a [Played],
    #[serde(skip_serializing_if = "Option::is_none")]
    terminal: Option<StoredSitting>,
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    players: &'a [String],
}

#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Deserialize)]
struct Body {
    moves: Vec<Played>,
    #[serde(default)]
    terminal: serde_json::Value,
    #[serde(default)]
    players: serde_json::Value,
}

/// A saved game that has been read, but not yet played.
#[derive(Clone, Debug)]
pub struct Saved {
    /// The game before its first move.
    pub opening: Game,
    /// The moves.
    pub moves: Vec<Played>,
    /// Who played it, if that was at the terminal.
    pub sitting: Sitting,
    /// Each seat's player, if they are named.
    pub players: Vec<String>,
}

impl Saved {
    /// Reads the JSON. Keys that are not ours are ignored.
    pub fn read(text: &str) -> Result<Saved, SaveError> {
        if text.len() > SAVE_LIMIT {
            return Err(SaveError::TooLong);
        }
        let text = text.trim_start_matches('\u{feff}');
        let Header { format } = serde_json::from_str(text)?;
        if !(1..=NEWEST_FORMAT).contains(&format) {
            return Err(SaveError::Format(format));
        }
        // Reading each part from the text, rather than flattened, keeps the place of a fault.
        let StoredSetup { seed_hex, hand_no, totals, rules, position, table, prevailing, minimum, change_seats } =
            serde_json::from_str(text)?;
        let Body { moves, terminal, players } = serde_json::from_str(text)?;
        let StoredSitting { sitting, hands } = serde_json::from_value(terminal).unwrap_or_default();
        let (usual, last) = (Terms::USUAL, hands.and_then(|hands| hands.checked_sub(1)?.checked_add(hand_no)));
        let (minimum, last_hand) = (minimum.unwrap_or(usual.minimum), last.unwrap_or(u8::MAX).min(usual.last_hand));
        let terms = Terms { rules, minimum, table: table.unwrap_or_default(), last_hand };
        let opening = Game::new(Setup {
            hand_no,
            totals,
            terms,
            position,
            prevailing,
            changes_seats: change_seats,
            ..Setup::new(seed_hex)
        })?;
        Ok(Saved {
            opening,
            moves,
            sitting,
            players: serde_json::from_value::<[String; 4]>(players).map(Vec::from).unwrap_or_default(),
        })
    }

    /// Gives each move to `apply`, up to the first that is refused.
    pub fn play(&self, mut apply: impl FnMut(Seat, Move) -> Result<(), Refusal>) -> Result<(), SaveError> {
        let terms = self.opening.setup.terms;
        (1..).zip(&self.moves).try_for_each(|(number, &played)| {
            apply(played.seat, played.choice).map_err(|refusal| SaveError::Move { number, played, refusal, terms })
        })
    }
}

impl Game {
    /// The game as one JSON object, in ASCII, in the oldest format that holds it.
    pub fn to_json(&self, terminal: Option<Sitting>) -> String {
        self.written(terminal, &[])
    }

    /// The saved game, with the name of each seat's player.
    pub fn to_json_naming(&self, players: &[String; 4]) -> String {
        self.written(None, players)
    }

    fn written(&self, terminal: Option<Sitting>, players: &[String]) -> String {
        let Setup { seed: seed_hex, hand_no, totals, terms, position, prevailing, changes_seats: change_seats, .. } =
            self.setup.clone();
        let (table, minimum) =
            (unless_usual(terms.table, Terms::USUAL.table), unless_usual(terms.minimum, Terms::USUAL.minimum));
        let format =
            position.as_ref().map_or(1, Layout::format).max(if table.is_none() && minimum.is_none() { 1 } else { 2 });
        let format = if change_seats { NEWEST_FORMAT } else { format };
        let hands = unless_usual(terms.last_hand, Terms::USUAL.last_hand).map(|last| last.saturating_sub(hand_no) + 1);
        let terminal = (terminal.is_some() || hands.is_some())
            .then(|| StoredSitting { sitting: terminal.unwrap_or_default(), hands });
        let setup = StoredSetup {
            seed_hex,
            hand_no,
            totals,
            rules: terms.rules,
            position,
            table,
            prevailing,
            minimum,
            change_seats,
        };
        let written = Written { format, setup, moves: &self.played, terminal, players };
        serde_json::to_string(&written).expect("its keys are strings")
    }

    /// Opens a saved game.
    pub fn from_json(text: &str) -> Result<Game, SaveError> {
        let saved = Saved::read(text)?;
        let mut game = saved.opening.clone();
        saved.play(|seat, choice| game.apply(seat, choice))?;
        Ok(game)
    }
}
