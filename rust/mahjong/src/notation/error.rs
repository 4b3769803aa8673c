//! What can be wrong with the text of a hand.

use super::{Dialect, TEXT_LIMIT};
use crate::hand::MeldError;
use crate::tiles::TooMany;
use plumbing::Excerpt;

/// A fault in the text of a hand, and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault} (column {column}){}", self.advice())]
pub struct NotationError {
    /// What is wrong.
    pub fault: Fault,
    /// Where, in characters from 1.
    pub column: usize,
    /// The dialects that would have read the text.
    pub read_by: Vec<Dialect>,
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
    #[error("{0} is a word, and not a tile")]
    Word(Excerpt),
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
    #[error("{0} has a suit letter of another family")]
    OtherFamily(Excerpt),
    #[error("{0} could be bamboo or dots")]
    OnlyB(Excerpt),
    #[error("{0} could be two tiles, or all from one to the other")]
    Range(Excerpt),
    #[error("'+' marks the winning tile")]
    Plus,
}

fn use_dialect(dialect: &Dialect) -> String {
    let spelling = match dialect {
        Dialect::Codes => "the table's codes",
        Dialect::Mpsz => "red fives",
        Dialect::Botzone => "Botzone's codes",
        Dialect::Western => "C, D or B before the digit",
        _ => "the Chinese calculators' form",
    };
    format!("; for {spelling}, use dialect '{dialect}'")
}

impl NotationError {
    pub(super) const fn is_of_family(&self) -> bool {
        matches!(self.fault, Fault::OtherFamily(_))
    }

    /// What to type instead, after a semicolon; empty if the fault says it all.
    pub fn advice(&self) -> String {
        let advice = match &self.fault {
            _ if !self.read_by.is_empty() => return self.read_by.iter().map(use_dialect).collect(),
            Fault::NotATile(text) if text.as_str().bytes().all(|byte| byte.is_ascii_digit()) => {
                "digits need their suit after them, as in 123m"
            }
            Fault::NotATile(_) => "write 1 to 9 with m, p or s, as in 123m, E S W N for winds, and R G B for dragons",
            Fault::CodeOrWinds { .. } => "use dialect 'codes' for the one, or capitals for the two",
            Fault::Word(_) => "write each honour, as in green green, or G R N with spaces",
            Fault::NotAMeld(_) => "use chow, pung, kong or ckong",
            Fault::Meld(_) => "write it as in chow(123m), pung(EEE), kong(5555p) or ckong(5555p)",
            Fault::Unclosed(_) => "close it after the meld's tiles",
            Fault::Source(_) => "use 1 to 3, or 5 to 7 for a promoted kong",
            Fault::OtherFamily(_) => "use only m p s, or c d b (dialect 'western'), or w b t (dialect 'pinyin')",
            Fault::OnlyB(_) => "use dialect 'western' for bamboo or 'pinyin' for dots, or write s or p",
            Fault::Range(_) => "write each tile, as in 234m",
            Fault::Plus => "put one tile after it, as in + 5s, and spaces between the others",
            Fault::MeldAmongTiles => "write its tiles alone",
            Fault::Undecoded(_) => "decode it first",
            Fault::TooMany(_) | Fault::FifthMeld => "take one away",
            Fault::TooLong => return String::new(),
        };
        format!("; {advice}")
    }
}
