//! A league's results as organisers keep them: a header, and a row for each player of each table.

use super::file::{bare, records};
use super::row::{narrow, total};
use super::{FileError, RowError, Table, add_row};
use sheet::{Entry, Sheet, SheetError};
use std::collections::HashMap;

/// What each column may be called: the round, the table, the team, the player and the score.
const HEADINGS: [&[&str]; 5] = [
    &["Round", "Session", "轮", "轮次", "輪次"],
    &["Table", "桌", "桌号", "桌號"],
    &["Team", "Club", "队伍", "队名", "隊伍"],
    &["Player", "Name", "Players", "选手", "選手", "姓名", "玩家"],
    &["Score", "Total", "Points", "得分", "分数", "分數", "小分"],
];
const SEPARATORS: [char; 4] = [',', ';', '\t', '，'];
/// How many lines of titles may stand before the header.
const MOST_TITLES: usize = 100;

/// One player's row.
#[derive(Clone)]
struct Seated {
    line: usize,
    /// Its place among the rows.
    place: usize,
    team: String,
    player: String,
    score: String,
}

/// Where each column is, if the row is a header.
fn columns(header: &csv::StringRecord) -> Option<[Option<usize>; 5]> {
    let place_of = |name: &&str| header.iter().position(|cell| narrow(bare(cell)).eq_ignore_ascii_case(&narrow(name)));
    Some(HEADINGS.map(|names| names.iter().find_map(place_of))).filter(|columns| {
        columns.iter().flatten().count() > 1
            && columns[3..].iter().any(Option::is_some)
            && columns[4].or(columns[1]).is_some()
    })
}

fn table_of(rows: &[Seated]) -> Table {
    let at = |row: &Seated, error: SheetError| FileError::Row { line: row.line, error: error.into() };
    let mut table = Table {
        line: rows[0].line,
        sheet: Err(at(&rows[0], SheetError::Players(rows.len()))),
        entries: Vec::new(),
        teams: Default::default(),
    };
    let Ok(four) = <&[Seated; 4]>::try_from(rows) else { return table };
    let mut filled = || {
        let [a, b, c, d] = four.each_ref().map(|row| total(&row.score).map_err(|error| at(row, error)));
        let entry = Entry::Result { totals: [a?, b?, c?, d?] };
        table.entries.push(entry);
        let sheet = Sheet::new(four.each_ref().map(|row| row.player.clone()));
        sheet.and_then(|mut sheet| sheet.enter(entry).map(|()| sheet)).map_err(|error| at(&rows[0], error))
    };
    Table { sheet: filled(), teams: four.each_ref().map(|row| row.team.clone()), ..table }
}

/// The games of one table in one round. With no rounds, a table's name comes again for each of its games.
fn games_of(rows: &[Seated]) -> Vec<Table> {
    let is_whole = rows.len() % 4 == 0;
    let runs = rows.chunk_by(|a, b| is_whole || rows.len() < 4 || a.place + 1 == b.place);
    runs.flat_map(|run| run.chunks(if run.len() % 4 == 0 { 4 } else { run.len() })).map(table_of).collect()
}

/// Takes table points from a player at their latest table above the row.
fn deduct(tables: &mut [Table], line: usize, cells: &[&str]) -> Result<(), FileError> {
    let has_player = |table: &Table| {
        table.sheet.as_ref().is_ok_and(|sheet| cells.get(1).is_some_and(|name| sheet.player(name).is_ok()))
    };
    let above = &tables[..tables.partition_point(|table| table.line < line)];
    let Some(Table { sheet: Ok(sheet), entries, .. }) =
        tables.get_mut(above.iter().rposition(has_player).unwrap_or(above.len().saturating_sub(1)))
    else {
        return Ok(());
    };
    add_row(sheet, cells, Default::default())
        .map(|entry| entries.push(entry))
        .map_err(|error| FileError::Row { line, error })
}

/// The tables of the text, if a header stands in it before this line.
pub(super) fn read(text: &str, before: usize) -> Option<Result<Vec<Table>, FileError>> {
    let (header_line, separator, columns) =
        (1..=before.min(MOST_TITLES)).zip(text.lines()).find_map(|(line, row)| {
            let mut separators = SEPARATORS.into_iter().filter(|separator| row.contains(*separator));
            separators.find_map(|separator| Some((line, separator, columns(&records(row, separator, 0).first()?.1)?)))
        })?;
    if let Some(missing) = [1, 3, 4].into_iter().find(|column| columns[*column].is_none()) {
        let error = RowError::NoColumn(HEADINGS[missing][0]);
        return (header_line < before && before == usize::MAX)
            .then_some(Err(FileError::Row { line: header_line, error }));
    }

    let (mut groups, mut key, mut deductions) =
        (HashMap::<_, Vec<Seated>>::new(), [String::new(), String::new()], Vec::new());
    let rows =
        records(text.split_inclusive('\n').skip(header_line).collect::<String>().as_str(), separator, header_line + 1);
    let mut place = 0;
    for (line, record) in &rows {
        let cells = Vec::from_iter(record.iter().map(bare).filter(|cell| !cell.is_empty()));
        let [round, table, team, player, score] =
            columns.map(|column| bare(column.and_then(|at| record.get(at)).unwrap_or_default()));
        match cells[..] {
            [first, ..] if narrow(first).eq_ignore_ascii_case("deduct") => deductions.push((*line, cells)),
            [first, ..] if first.starts_with('#') || self::columns(record) == Some(columns) => {}
            // A blank row, or a heading such as "Week 2".
            [] | [_] if score.is_empty() && (player.is_empty() || columns[3] == Some(0)) => {}
            _ => {
                // A spreadsheet saves merged cells with their text in the first row alone.
                key.iter_mut()
                    .zip([round, table])
                    .filter(|(_, cell)| !cell.is_empty())
                    .for_each(|(part, cell)| *part = narrow(cell).to_lowercase());
                let [team, player, score] = [team, player, score].map(String::from);
                groups.entry(key.clone()).or_default().push(Seated { line: *line, place, team, player, score });
                place += 1;
            }
        }
    }
    let mut tables = Vec::from_iter(groups.values().flat_map(|rows| games_of(rows)));
    tables.sort_by_key(|table| table.line);
    let deducted = deductions.iter().try_for_each(|(line, cells)| deduct(&mut tables, *line, cells));
    Some(deducted.and(if tables.is_empty() { Err(FileError::NoPlayers) } else { Ok(tables) }))
}
