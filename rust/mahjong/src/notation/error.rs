//! What can be wrong with the text of a hand.

use super::{Dialect, TEXT_LIMIT};
use crate::hand::MeldError;
use crate::tiles::TooMany;
use words::Excerpt;

/// A fault in the text of a hand, and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault} (column {column}){}", self.advice())]
pub struct NotationError {
    /// What is wrong.
    pub fault: Fault,
    /// Where, in characters from 1.
    pub column: usize,
    /// A dialect that would have read the text.
    pub read_by: Option<Dialect>,
}

/// Each way for the text of a hand to be wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error("the text is longer than the limit of {TEXT_LIMIT} bytes (4 KiB)")]
    TooLong,
    #[error("{0} is not a tile")]
    NotATile(Excerpt),
    #[error("{0} is not a tile: the text looks like UTF-8 bytes that were never decoded")]
    Undecoded(Excerpt),
    #[error("'{code}' could be the code of the {} or the two winds {}", .wind.name(), .code.to_uppercase())]
    CodeOrWinds { code: &'static str, wind: crate::Kind },
    #[error(transparent)]
    TooMany(TooMany),
    #[error("{0} is not a meld")]
    NotAMeld(Excerpt),
    #[error(transparent)]
    Meld(MeldError),
    #[error("unclosed bracket: '{0}' is not closed")]
    Unclosed(char),
    #[error("a hand cannot hold a fifth meld")]
    FifthMeld,
    #[error("a meld cannot stand in a list of tiles")]
    MeldAmongTiles,
    #[error("'{0}' does not say where this meld came from")]
    Source(char),
}

impl NotationError {
    /// What to type instead, after a semicolon; empty if the fault says it all.
    pub fn advice(&self) -> String {
        match (&self.fault, self.read_by) {
            (_, Some(dialect)) => {
                let spelling = match dialect {
                    Dialect::Codes => "the table's codes",
                    Dialect::Mpsz => "red fives",
                    Dialect::Botzone => "Botzone's codes",
                    _ => "the Chinese calculators' form",
                };
                format!("; for {spelling}, use dialect '{dialect}'")
            }
            (Fault::CodeOrWinds { .. }, _) => "; use dialect 'codes' for the one, or capitals for the two".into(),
            (Fault::NotAMeld(_), _) => "; use chow, pung, kong or ckong".into(),
            (Fault::Source(_), _) => "; use 1 to 3, or 5 to 7 for a promoted kong".into(),
            (Fault::NotATile(text), _) if text.as_str().bytes().all(|byte| byte.is_ascii_digit()) => {
                "; digits need their suit after them, as in 123m".into()
            }
            _ => String::new(),
        }
    }
}
