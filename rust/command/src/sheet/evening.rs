//! `mahjong sheet`: any number of sheets, their standings, and warnings of the slips that would spoil those.

use super::report::{Besides, Ranking, Season, Sheeted, TeamRow, to_csv};
use super::{Table, read_tables};
use crate::Passage;
use crate::page::Report;
use crate::page::{Format, counted};
use mahjong::score::RuleSet;
use plumbing::Excerpt;
use serde::Deserialize;
use sheet::{League, LeagueRow, Rank, Sheet};
use std::collections::HashMap;

/// What a spreadsheet needs at the start of a file to take it for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The most players that a warning names.
const NAMES_SHOWN: usize = 20;

/// How sheets are read and answered.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct SheetsOptions {
    /// Under which a written hand is scored.
    pub rules: Option<RuleSet>,
    /// Whether to write CSV.
    pub csv: bool,
    /// Whether to begin with a byte-order mark.
    pub bom: bool,
    /// Whether to write the standings alone.
    pub standings: bool,
}

/// Answers for any number of sheets, and adds them up.
#[derive(Clone, Debug)]
pub struct Sheets {
    format: Format,
    options: SheetsOptions,
    league: League,
    teams: League,
    /// The place of each table, or the name of each file, that was refused.
    refused: Vec<String>,
    /// How the season is ranked, if that was asked, and the files that it has.
    rank: Option<Rank>,
    files: Vec<String>,
    /// How many tables have been read without a fault.
    tables: usize,
    has_written: bool,
    /// Where each result was first seen.
    results: HashMap<([String; 4], [i32; 4]), String>,
}

impl Sheets {
    /// Starts with no sheet.
    pub fn new(format: Format, options: SheetsOptions, rank: Option<Rank>) -> Sheets {
        Sheets {
            format,
            options,
            rank,
            files: Vec::new(),
            league: League::default(),
            teams: League::default(),
            refused: Vec::new(),
            tables: 0,
            has_written: false,
            results: HashMap::new(),
        }
    }

    fn next_passage(&mut self, text: Vec<u8>) -> Passage {
        let lead = match std::mem::replace(&mut self.has_written, true) {
            true if !self.format.json => "\n",
            false if self.options.bom => BYTE_ORDER_MARK,
            _ => "",
        };
        Passage::answer([lead.as_bytes(), &text].concat())
    }

    fn warning_for(&mut self, sheet: &Sheet, place: String) -> Option<Passage> {
        if sheet.is_blank() {
            return Some(Passage::warning(format_args!(
                "{place}: no hands and no totals; it is left out of the standings"
            )));
        }
        let summary = sheet.summary();
        let first = self.results.entry((summary.players.clone(), summary.totals)).or_insert_with(|| place.clone());
        (*first != place).then(|| Passage::warning(format_args!("{place}: the same players and totals as {first}")))
    }

    /// The results of one more file. A table with a bad row counts for nothing.
    pub fn add(&mut self, file: &str, bytes: &[u8]) -> Vec<Passage> {
        let name = plumbing::printable(file);
        let tables = match read_tables(bytes, self.options.rules.unwrap_or_default()) {
            Ok(tables) => tables,
            Err(error) => {
                self.refused.push(name.to_string());
                return vec![Passage::complaint(format_args!("{name}: {error}"))];
            }
        };
        let (has_several, mut passages) = (tables.len() > 1, Vec::new());
        for (number, Table { line, sheet, teams, .. }) in (1..).zip(tables) {
            let sheet = match sheet {
                Ok(sheet) => sheet,
                Err(error) => {
                    passages.push(Passage::complaint(format_args!("{name}: {error}")));
                    self.refused.push(format!("{name}: line {line}"));
                    continue;
                }
            };
            if !self.options.standings {
                let sheeted = Sheeted { file, table: has_several.then_some(number), summary: sheet.summary() };
                let text = if self.options.csv { to_csv(&sheet) } else { sheeted.written(self.format) };
                passages.push(self.next_passage(text));
            } else if let Some(sum) = sheet.summary().sum {
                passages
                    .push(Passage::warning(format_args!("{name}: line {line}: {}", say!(self.format, ShortSum, sum))));
            }
            passages.extend(self.warning_for(&sheet, format!("{name}: line {line}")));
            self.league.add(&sheet);
            self.teams.add_as(&sheet, &teams);
            self.tables += 1;
        }
        self.league.close_evening();
        self.files.push(file.into());
        passages
    }

    fn warning_of_games(&self) -> Option<Passage> {
        let (usual, others) = self.league.likely_misspelt();
        let with_games = |standing: &LeagueRow| format!("{} has {}", Excerpt::of(&standing.player), standing.games);
        let mut names: Vec<_> = others.iter().take(NAMES_SHOWN).map(with_games).collect();
        names.extend(
            (others.len() > NAMES_SHOWN).then(|| format!("and {} more have fewer", others.len() - NAMES_SHOWN)),
        );
        let usual = counted(usual as u64, "game");
        (!others.is_empty()).then(|| {
            Passage::warning(format_args!("most players have {usual}, but {}; check the spelling", names.join(", ")))
        })
    }

    /// The standings, if there were several tables or they were asked for.
    pub fn standings(&mut self) -> Vec<Passage> {
        if self.tables <= usize::from(!self.options.standings) {
            return Vec::new();
        }
        let besides =
            &Besides { teams: self.teams.standings().into_iter().map(TeamRow).collect(), refused: &self.refused };
        let season = self.rank.map(|rank| Season { files: &self.files, standings: self.league.ranked(rank), besides });
        let ranking = || Ranking { standings: self.league.standings(), besides };
        let text = match (season, self.options.csv) {
            (Some(season), true) => season.to_csv(),
            (Some(season), false) => season.written(self.format),
            (None, true) => ranking().to_csv(),
            (None, false) => ranking().written(self.format),
        };
        // The players of a team take turns, so few games say nothing of a name.
        let warning = besides.teams.is_empty().then(|| self.warning_of_games()).flatten();
        [self.next_passage(text)].into_iter().chain(warning).collect()
    }
}
