//! A sheet as the app keeps it: four names, and a list of entries of which any can be corrected.

use super::report::{csv_rows, text_cell};
use crate::Format;
use mahjong::Seat;
use play::sheet::{Call, MOST_POINTS, Player, PlayerNeed, SELF, Sheet, SheetError};
use serde::{Deserialize, Serialize};
use words::Excerpt;

/// One row of a sheet.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Entry {
    Win { player: Player, from: Option<Player>, points: i64 },
    Draw,
    Short { player: Player },
    False { player: Player },
    Penalty { player: Player, points: i64 },
}

/// The names and the entries.
#[derive(Clone, Debug, Deserialize)]
pub struct Kept {
    players: [String; 4],
    entries: Vec<Entry>,
}

/// Why they make no sheet.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{error}", .entry.map(|entry| format!("in row {entry}, ")).unwrap_or_default())]
pub struct KeptError {
    entry: Option<usize>,
    error: SheetError,
}

/// The winds of a hand.
#[derive(Serialize)]
struct Seating {
    hand: u8,
    heading: String,
    /// By player.
    winds: [&'static str; 4],
    /// By player: the settings that score their hand.
    lines: [String; 4],
}

#[derive(Serialize)]
struct Row {
    seating: Option<Seating>,
    words: String,
    changes: [i32; 4],
}

/// A kept sheet, added up. Each list of four is by player.
#[derive(Serialize)]
pub struct Tallied {
    rows: Vec<Row>,
    totals: [i32; 4],
    places: [u8; 4],
    table_points: [f64; 4],
    /// The hand to be played next, unless the game is over.
    seating: Option<Seating>,
    needs: Option<[Vec<PlayerNeed>; 4]>,
    /// The file that `mahjong sheet` reads.
    csv: String,
}

fn seating(sheet: &Sheet, format: Format) -> Option<Seating> {
    let hand = sheet.current().ok()?;
    Some(Seating {
        hand: hand.hand,
        heading: say!(format, HandOfRound, hand.hand, say!(format, Round, format.wind(hand.prevailing))),
        winds: hand.winds.map(|wind| format.wind(wind)),
        lines: hand.winds.map(|wind| format!("; prevailing={} seat={}", hand.prevailing.word(), wind.word())),
    })
}

impl Entry {
    fn add_to(self, sheet: &mut Sheet) -> Result<(), SheetError> {
        let checked = |points: i64| {
            let within = u16::try_from(points).ok().filter(|points| *points <= MOST_POINTS);
            within.ok_or_else(|| SheetError::Points(Excerpt::of(&points.to_string())))
        };
        match self {
            Entry::Win { player, from, points } => sheet.win(player, from, checked(points)?),
            Entry::Draw => sheet.draw(),
            Entry::Short { player } => sheet.call(player, Call::Short),
            Entry::False { player } => sheet.call(player, Call::False),
            Entry::Penalty { player, points } => checked(points).map(|points| sheet.penalty(player, points)),
        }
    }

    fn words(self, names: &[String; 4], format: Format) -> String {
        match self {
            Entry::Win { player, from: Some(from), points } => {
                say!(format, WinsFrom, names[player], points, names[from])
            }
            Entry::Win { player, from: None, points } => say!(format, WinsSelfDrawn, names[player], points),
            Entry::Draw => say!(format, WallRanOut),
            Entry::Short { player } | Entry::False { player } => say!(format, CallsFalsely, names[player]),
            Entry::Penalty { player, points } => {
                crate::page::capitalised(&say!(format, PenaltyFor, points, names[player]))
            }
        }
    }

    fn cells(self, names: &[String; 4]) -> Vec<String> {
        let name = |player: Player| names[player].clone();
        match self {
            Entry::Win { player, from, points } => {
                vec!["win".into(), name(player), from.map_or(SELF.into(), name), points.to_string()]
            }
            Entry::Draw => vec!["draw".into()],
            Entry::Short { player } => vec![Call::Short.to_string(), name(player)],
            Entry::False { player } => vec![Call::False.to_string(), name(player)],
            Entry::Penalty { player, points } => vec!["penalty".into(), name(player), points.to_string()],
        }
    }
}

impl Kept {
    /// How many entries it has.
    pub fn entries(&self) -> usize {
        self.entries.len()
    }

    fn to_csv(&self) -> String {
        let names = self.players.each_ref().map(|name| text_cell(name.trim()));
        let players = ["players".into()].into_iter().chain(names.clone()).collect();
        let rows = [players].into_iter().chain(self.entries.iter().map(|entry| entry.cells(&names)));
        String::from_utf8(csv_rows(rows)).expect("only text is written")
    }

    /// Adds it up.
    pub fn tally(&self, format: Format) -> Result<Tallied, KeptError> {
        let mut sheet = Sheet::new(self.players.clone()).map_err(|error| KeptError { entry: None, error })?;
        let mut rows = Vec::new();
        for (number, entry) in (1..).zip(&self.entries) {
            let (seating, before) = (seating(&sheet, format), sheet.summary().totals);
            entry.add_to(&mut sheet).map_err(|error| KeptError { entry: Some(number), error })?;
            let after = sheet.summary().totals;
            rows.push(Row {
                seating,
                words: entry.words(&self.players, format),
                changes: Seat::ALL.map(|at| after[at] - before[at]),
            });
        }
        let play::sheet::Summary { totals, places, table_points, needs, .. } = sheet.summary();
        let table_points = table_points.map(|points| (points * 100.0).round() / 100.0);
        Ok(Tallied { rows, totals, places, table_points, seating: seating(&sheet, format), needs, csv: self.to_csv() })
    }
}
