//! A sheet's file: titles, the row of players, and then the game.

use super::{RowError, add_row};
use mahjong::score::RuleSet;
use play::sheet::Sheet;

/// The most bytes of a sheet.
pub const SHEET_LIMIT: usize = 1 << 20;
const PLAYERS: &str = "players";

/// Why a file is no sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum FileError {
    #[error("the sheet is longer than the limit of {SHEET_LIMIT} bytes (1 MiB)")]
    TooLong,
    #[error("line {line}: the text is not UTF-8; save it as CSV in UTF-8")]
    NotUtf8 { line: usize },
    #[error("line 1: there is no row of players; begin with one such as players,A,B,C,D")]
    NoPlayers,
    #[error("line {line}: {error}")]
    Row { line: usize, error: RowError },
}

/// The character after the word `players`, if the line begins with that word.
fn separator(line: &str) -> Option<char> {
    let start = line.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#');
    let rest = start
        .get(..PLAYERS.len())
        .filter(|word| word.eq_ignore_ascii_case(PLAYERS))
        .map(|_| &start[PLAYERS.len()..])?;
    let is_padding = |c: char| c != '\t' && c.is_whitespace() || "\"'”’".contains(c);
    let mark = rest.trim_start_matches(is_padding).chars().next().filter(|c| !c.is_alphanumeric());
    mark.or(rest.starts_with(' ').then_some(' '))
}

/// A cell without the spaces around it, or the quotes that a CSV reader leaves after a space.
fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let quoted =
        [('"', '"'), ('“', '”')].iter().find_map(|(open, close)| cell.strip_prefix(*open)?.strip_suffix(*close));
    quoted.unwrap_or(cell).trim()
}

/// The rows of some text that have a cell and are no comment, each after its line, counted from `line`.
fn rows(text: &str, separator: char, mut line: usize) -> Vec<(usize, Vec<String>)> {
    // The reader takes one byte for a separator.
    let (text, separator) =
        if separator.is_ascii() { (text.into(), separator as u8) } else { (text.replace(separator, "\t"), b'\t') };
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());

    let (mut rows, mut counted) = (Vec::new(), 0);
    for record in reader.into_records().map_while(Result::ok) {
        let after_last = record.position().map_or(counted, |position| position.byte() as usize);
        let start = after_last + text.as_bytes()[after_last..].iter().take_while(|byte| **byte == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|byte| **byte == b'\n').count();
        counted = start;

        let mut cells: Vec<String> =
            record.iter().map(bare).skip_while(|cell| cell.is_empty()).map(String::from).collect();
        cells.retain(|cell| separator != b' ' || !cell.is_empty());
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if cells.first().is_some_and(|first| !first.starts_with('#')) {
            rows.push((line, cells));
        }
    }
    rows
}

/// Where the row of players starts, its line, and its separator. A title may begin with the same word, so the row is
/// the first with four names, and one set off by spaces comes last.
fn find_players(text: &str) -> Option<(usize, usize, char)> {
    let starts = text.split_inclusive('\n').scan(0, |end, row| Some((std::mem::replace(end, *end + row.len()), row)));
    let candidates = starts.zip(1..).filter_map(|((start, row), line)| Some((row, (start, line, separator(row)?))));
    let is_whole = |row: &str, separator| rows(row, separator, 0).first().is_some_and(|(_, cells)| cells.len() == 5);
    // Each try starts a reader, so a file of nothing but such lines is not searched to its end.
    let best = candidates.take(100).min_by_key(|&(row, (.., separator))| (separator == ' ', !is_whole(row, separator)));
    best.map(|(_, found)| found)
}

fn decoded(bytes: &[u8]) -> Result<String, FileError> {
    let with_newlines = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
    match std::str::from_utf8(bytes) {
        _ if bytes.len() > SHEET_LIMIT => Err(FileError::TooLong),
        Ok(text) if !text.contains('\0') => Ok(with_newlines(text)),
        damaged => {
            let before = String::from_utf8_lossy(&bytes[..damaged.map_or_else(|error| error.valid_up_to(), |_| 0)]);
            Err(FileError::NotUtf8 { line: with_newlines(&before).matches('\n').count() + 1 })
        }
    }
}

/// Reads a sheet. A winning hand on it is scored under these rules.
pub fn read(bytes: &[u8], rules: RuleSet) -> Result<Sheet, FileError> {
    let text = decoded(bytes)?;
    let (start, first_line, separator) = find_players(&text).ok_or(FileError::NoPlayers)?;
    let mut rows = rows(&text[start..], separator, first_line).into_iter();

    let (line, cells) = rows.next().ok_or(FileError::NoPlayers)?;
    let names =
        cells[1..].to_vec().try_into().map_err(|_| RowError::Cells { form: "players,A,B,C,D", found: cells.len() });
    let mut sheet = names.and_then(|names| Ok(Sheet::new(names)?)).map_err(|error| FileError::Row { line, error })?;
    for (line, cells) in rows {
        let cells: Vec<_> = cells.iter().map(String::as_str).collect();
        add_row(&mut sheet, &cells, rules).map_err(|error| FileError::Row { line, error })?;
    }
    Ok(sheet)
}
