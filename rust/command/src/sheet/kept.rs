//! An evening that the app keeps, to and from the CSV that `mahjong sheet` reads.

use super::file::PLAYERS;
use super::report::{csv_rows, text_cell};
use super::{FileError, RowError, Table, read_tables, row};
use speech::{Cause, Lang, Message, Refused};
use views::sheet::Kept;

/// Each game as a row of players and the rows of its hands.
pub fn kept_as_csv(games: &[Kept]) -> String {
    let rows = games.iter().flat_map(|Kept { players, entries }| {
        let names = players.each_ref().map(|name| text_cell(name.trim()));
        let players = [PLAYERS.into()].into_iter().chain(names.clone()).collect();
        [players].into_iter().chain(entries.iter().map(move |entry| row::cells(*entry, &names)))
    });
    String::from_utf8(csv_rows(rows)).expect("only text is written")
}

/// Each table of a file, or its first bad row.
pub fn kept_from_csv(text: &str) -> Result<Vec<Kept>, FileError> {
    let kept = |Table { sheet, entries, .. }| Ok(Kept { players: sheet?.summary().players.clone(), entries });
    read_tables(text.as_bytes(), Default::default())?.into_iter().map(kept).collect()
}

impl Refused for FileError {
    fn words(&self, lang: Lang) -> Message {
        match self {
            _ if lang == Lang::En => self.to_string().as_str().into(),
            FileError::TooLong => say!(lang, Cause::TooLarge),
            FileError::NotUtf8 { .. } => say!(lang, Cause::Encoding),
            FileError::NoPlayers | FileError::SecondTable { .. } => say!(lang, Cause::NoSheet),
            FileError::Row { line, error: RowError::Sheet(error) } => say!(lang, Cause::InRow, line, error.words(lang)),
            FileError::Row { line, error: RowError::Hand(error) } => say!(lang, Cause::InRow, line, error.words(lang)),
            FileError::Row { line, .. } => say!(lang, Cause::InRow, line, say!(lang, Cause::BadRow)),
        }
    }
}
