//! A sheet's file: titles, and then for each table the row of players and its game.

use super::report::is_formula;
use super::row::{cells_of, narrow};
use super::{RowError, add_row, roster};
use mahjong::score::RuleSet;
use sheet::{Entry, Sheet, SheetError};

/// The most bytes of a sheet.
pub const SHEET_LIMIT: usize = 1 << 20;
pub(super) const PLAYERS: &str = "players";

/// Why a file is no sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum FileError {
    #[error("the sheet is longer than the limit of {SHEET_LIMIT} bytes (1 MiB)")]
    TooLong,
    #[error("line {line}: the text is not UTF-8; save it as CSV in UTF-8")]
    NotUtf8 { line: usize },
    #[error(
        "line 1: there is no row of players; begin with one such as players,A,B,C,D, or with a header such as Table,Player,Score"
    )]
    NoPlayers,
    #[error("line {line}: {error}")]
    Row { line: usize, error: RowError },
    #[error("line {line}: a second table begins here, and one sheet was asked for")]
    SecondTable { line: usize },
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

/// A cell without the spaces around it, the quotes that a CSV reader leaves after a space, or the apostrophe
/// that guards it from a spreadsheet.
pub(super) fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let quoted =
        [('"', '"'), ('“', '”')].iter().find_map(|(open, close)| cell.strip_prefix(*open)?.strip_suffix(*close));
    let cell = quoted.unwrap_or(cell).trim();
    cell.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(cell)
}

/// A row that says something.
struct Row {
    line: usize,
    /// Without the empty ones around them, or any note after them.
    cells: Vec<String>,
    /// Whether a quote in it runs on over the rows that follow.
    swallows_rows: bool,
}

/// How many cells a row with this first cell has, if it is of any sort that we know.
fn width_of(first: &str) -> Option<usize> {
    if is_players(first) { Some(5) } else { cells_of(first) }
}

fn is_players(first: &str) -> bool {
    narrow(first).eq_ignore_ascii_case(PLAYERS)
}

/// Whether a later line of a cell begins as a row does.
fn holds_a_row(cell: &str, separator: char) -> bool {
    let first_cell = |line| bare(str::split(line, separator).find(|cell| !bare(cell).is_empty()).unwrap_or_default());
    cell.lines().skip(1).any(|line| width_of(first_cell(line).trim_matches('"')).is_some())
}

/// The cells that count. A comment has none.
fn cells_in(record: &csv::StringRecord, separator: u8) -> Vec<String> {
    let mut cells: Vec<String> = record.iter().map(bare).skip_while(|cell| cell.is_empty()).map(String::from).collect();
    cells.retain(|cell| separator != b' ' || !cell.is_empty());
    let width = cells.first().map_or(0, |first| width_of(first).unwrap_or(usize::from(!first.starts_with('#'))));
    let note = cells.iter().enumerate().skip(width).find(|(_, cell)| cell.starts_with('#'));
    cells.truncate(note.map_or(cells.len(), |(place, _)| place));
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}

/// Each record of some text after its line, which is counted from `line`.
pub(super) fn records(text: &str, separator: char, mut line: usize) -> Vec<(usize, csv::StringRecord)> {
    // The reader takes one byte for a separator.
    let (text, separator) =
        if separator.is_ascii() { (text.into(), separator as u8) } else { (text.replace(separator, "\t"), b'\t') };
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());

    let (mut records, mut counted) = (Vec::new(), 0);
    for record in reader.into_records().map_while(Result::ok) {
        let after_last = record.position().map_or(counted, |position| position.byte() as usize);
        let start = after_last + text.as_bytes()[after_last..].iter().take_while(|byte| **byte == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|byte| **byte == b'\n').count();
        counted = start;
        records.push((line, record));
    }
    records
}

/// Those that say something.
fn rows(text: &str, separator: char, line: usize) -> Vec<Row> {
    let within = if separator.is_ascii() { separator } else { '\t' };
    let row = |(line, record): (usize, csv::StringRecord)| Row {
        line,
        cells: cells_in(&record, within as u8),
        swallows_rows: record.iter().any(|cell| holds_a_row(cell, within)),
    };
    records(text, separator, line)
        .into_iter()
        .map(row)
        .filter(|row| !row.cells.is_empty() || row.swallows_rows)
        .collect()
}

/// Where the row of players starts, its line, and its separator. A title may begin with the same word, so the row is
/// the first with four names, and one set off by spaces comes last.
fn find_players(text: &str) -> Option<(usize, usize, char)> {
    let starts = text.split_inclusive('\n').scan(0, |end, row| Some((std::mem::replace(end, *end + row.len()), row)));
    let candidates = starts.zip(1..).filter_map(|((start, row), line)| Some((row, (start, line, separator(row)?))));
    let is_whole = |row: &str, separator| rows(row, separator, 0).first().is_some_and(|row| row.cells.len() == 5);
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

/// One table of a file.
#[derive(Clone, Debug)]
pub struct Table {
    /// The line of its players.
    pub line: usize,
    /// Its game, or its first bad row.
    pub sheet: Result<Sheet, FileError>,
    /// Its rows, as far as they were read.
    pub entries: Vec<Entry>,
    /// Each player's team, which is empty if the file gives none.
    pub teams: [String; 4],
}

impl Row {
    fn cells(&self) -> Result<Vec<&str>, RowError> {
        if self.swallows_rows { Err(RowError::OpenQuote) } else { Ok(self.cells.iter().map(String::as_str).collect()) }
    }

    fn opens_a_table(&self) -> bool {
        self.cells.first().is_some_and(|first| is_players(first))
    }

    /// Whether it could be the heading of a later table, such as `Table 2`.
    fn is_a_heading(&self) -> bool {
        matches!(&self.cells[..], [only] if width_of(only).is_none()) && !self.swallows_rows
    }

    fn seat_players(&self) -> Result<Sheet, RowError> {
        let [_, a, b, c, d] = self.cells()?[..] else {
            return Err(match self.cells.len() {
                found @ ..5 => SheetError::Players(found - 1).into(),
                found => RowError::Cells { form: "players,A,B,C,D", found },
            });
        };
        Ok(Sheet::new([a, b, c, d].map(String::from))?)
    }
}

fn sheet_of(players: &Row, game: &[Row], rules: RuleSet, entries: &mut Vec<Entry>) -> Result<Sheet, FileError> {
    let at = |row: &Row, error| FileError::Row { line: row.line, error };
    let mut sheet = players.seat_players().map_err(|error| at(players, error))?;
    for row in game {
        entries.push(row.cells().and_then(|cells| add_row(&mut sheet, &cells, rules)).map_err(|error| at(row, error))?);
    }
    Ok(sheet)
}

/// Reads every table of a file. A winning hand on it is scored under these rules.
pub fn read_tables(bytes: &[u8], rules: RuleSet) -> Result<Vec<Table>, FileError> {
    let text = decoded(bytes)?;
    let players = find_players(&text);
    if let Some(tables) = roster::read(&text, players.map_or(usize::MAX, |(_, line, _)| line)) {
        return tables;
    }
    let (start, first_line, separator) = players.ok_or(FileError::NoPlayers)?;
    let rows = rows(&text[start..], separator, first_line);

    let (mut groups, mut tables) = (rows.chunk_by(|_, next| !next.opens_a_table()).peekable(), Vec::new());
    while let Some((players, game)) = groups.next().and_then(<[Row]>::split_first) {
        let headings = game.iter().rev().take_while(|row| groups.peek().is_some() && row.is_a_heading()).count();
        let mut entries = Vec::new();
        let sheet = sheet_of(players, &game[..game.len() - headings], rules, &mut entries);
        tables.push(Table { line: players.line, sheet, entries, teams: Default::default() });
    }
    if tables.is_empty() { Err(FileError::NoPlayers) } else { Ok(tables) }
}

/// Reads a file of one table.
pub fn read(bytes: &[u8], rules: RuleSet) -> Result<Sheet, FileError> {
    let mut tables = read_tables(bytes, rules)?;
    match tables.get(1) {
        Some(&Table { line, .. }) => Err(FileError::SecondTable { line }),
        None => tables.swap_remove(0).sheet,
    }
}
