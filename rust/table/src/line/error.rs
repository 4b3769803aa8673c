//! Why a setting, or a question as a whole, is refused.

use super::Key;
use mahjong::hand::HandError;
use mahjong::notation::NotationError;
use mahjong::score::ScoreError;
use mahjong::tiles::TooMany;
use mahjong::{Kind, UnknownName};

/// What is wrong with the value of one setting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SettingError {
    #[error("{error}")]
    Name { key: Key, error: UnknownName },
    #[error("{key} must be {wanted}, not {found}")]
    Value { key: Key, wanted: String, found: String },
    #[error("a wind must be {wanted}, not {found}")]
    Wind { key: Key, wanted: &'static str, found: String },
    #[error("in {key}, {}{}", .error.fault, .error.advice())]
    Tiles { key: Key, error: NotationError },
    #[error("in {key}, there is no tile {found}; a kind must be a whole number from 1 to 42, a code or notation")]
    NoTile { key: Key, found: String },
    #[error("{key} cannot hold a meld")]
    Meld { key: Key },
}

impl SettingError {
    /// The setting at fault.
    pub const fn key(&self) -> Key {
        match *self {
            SettingError::Name { key, .. }
            | SettingError::Value { key, .. }
            | SettingError::Wind { key, .. }
            | SettingError::Tiles { key, .. }
            | SettingError::NoTile { key, .. }
            | SettingError::Meld { key } => key,
        }
    }
}

/// Each way for a table to be impossible.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum TableFault {
    #[error("the table has {0}")]
    TooMany(TooMany),
    #[error("the bonus tile {0} is never discarded")]
    Bonus(Kind),
    #[error("a seat has four melds at most")]
    FifthMeld,
    #[error("{0} is marked as claimed, but no other seat shows a meld that took it")]
    Unclaimed(Kind),
    #[error("no tile is on offer; give one, as in offer=5p")]
    NoOffer,
    #[error("you have made fewer discards than the {0} in mine")]
    FewerThanListed(usize),
    #[error("each seat's wind must stand once for each of its listed discards")]
    Order,
    #[error("there are more discards than the wall allows")]
    Discards,
    #[error("at most {0} tiles can be left after these discards")]
    Wall(usize),
    #[error("at most {most} tiles can be left at turn {turn}")]
    WallAtTurn { most: usize, turn: u8 },
    #[error("at least {least} tiles must be left at turn {turn}, so it is not the last_of_wall")]
    EarlyTurn { least: usize, turn: u8 },
}

/// Why a hand and its settings have no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SituationError {
    #[error(transparent)]
    Setting(Box<SettingError>),
    #[error("{first} and {second} contradict each other: {because}")]
    Contradiction { first: Key, second: Key, because: &'static str },
    #[error("the hand marks one winning tile with '+', and {0}= names another")]
    TwoWinningTiles(Key),
    #[error("for a plan, by must be discard or self, not 'rob'")]
    PlanToRob,
    #[error("in flowers, the other seats show so many bonus tiles that only {0} are left")]
    Flowers(usize),
    #[error("in {0}, {1}")]
    Table(Key, TableFault),
    #[error(transparent)]
    Hand(#[from] HandError),
    #[error(transparent)]
    Score(#[from] ScoreError),
    #[error("aim=place needs the scores so far, as in totals=ME,RIGHT,ACROSS,LEFT")]
    NoTotals,
    #[error("{cause}")]
    Unanswerable { key: Option<Key>, cause: String },
}

impl From<SettingError> for SituationError {
    #[cold]
    fn from(error: SettingError) -> SituationError {
        SituationError::Setting(Box::new(error))
    }
}

impl SituationError {
    /// The setting to point at, if one is at fault.
    pub fn key(&self) -> Option<Key> {
        match self {
            SituationError::Setting(error) => Some(error.key()),
            SituationError::Contradiction { second: key, .. } | SituationError::TwoWinningTiles(key) => Some(*key),
            SituationError::PlanToRob => Some(Key::By),
            SituationError::Flowers(_) => Some(Key::Flowers),
            SituationError::Table(key, _) => Some(*key),
            SituationError::Unanswerable { key, .. } => *key,
            SituationError::NoTotals => Some(Key::Aim),
            SituationError::Score(ScoreError::RobbedCopy(_)) => Some(Key::By),
            SituationError::Score(ScoreError::LastTileCopy(_)) => Some(Key::LastTile),
            SituationError::Score(ScoreError::NoKong | ScoreError::ReplacementNotDrawn) => Some(Key::Replacement),
            SituationError::Hand(_) | SituationError::Score(_) => None,
        }
    }
}
