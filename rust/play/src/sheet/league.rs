//! The standings over many sheets.

use super::{Sheet, folded};
use mahjong::Seat;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

/// One player over several sheets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "LeagueRow"))]
pub struct Standing {
    /// From 1. A tie shares a place.
    pub place: usize,
    /// The name, as first written.
    pub player: String,
    /// How many sheets have it.
    pub games: usize,
    /// The sum of the table points.
    pub table_points: f64,
    /// The sum of the scores.
    #[cfg_attr(feature = "types", ts(type = "number"))]
    pub score: i64,
}

/// Adds sheets up, by table points and then by score.
#[derive(Clone, Debug, Default)]
pub struct League {
    standings: Vec<Standing>,
    /// Where each folded name is in that list.
    places: HashMap<String, usize>,
}

impl League {
    /// Counts one more sheet, unless it is blank.
    pub fn add(&mut self, sheet: &Sheet) {
        if sheet.is_blank() {
            return;
        }
        let summary = sheet.summary();
        for (player, name) in Seat::ALL.into_iter().zip(summary.players) {
            let index = *self.places.entry(folded(name)).or_insert_with(|| {
                self.standings.push(Standing { place: 0, player: name.clone(), games: 0, table_points: 0.0, score: 0 });
                self.standings.len() - 1
            });
            let standing = &mut self.standings[index];
            standing.games += 1;
            // Every share is a whole number of twelfths, and rounding to those keeps equal sums equal.
            standing.table_points = ((standing.table_points + summary.table_points[player]) * 12.0).round() / 12.0;
            standing.score += i64::from(summary.totals[player]);
        }
    }

    /// How many games most players have, and those who have fewer. A misspelt name shows so.
    pub fn short_of_games(&self) -> (usize, Vec<&Standing>) {
        let mut players_with = BTreeMap::<usize, usize>::new();
        self.standings.iter().for_each(|standing| *players_with.entry(standing.games).or_default() += 1);
        let usual = players_with.into_iter().max_by_key(|&(_, players)| players).map_or(0, |(games, _)| games);
        (usual, self.standings.iter().filter(|standing| standing.games < usual).collect())
    }

    /// The players, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = self.standings.clone();
        standings.sort_by(|a, b| b.table_points.total_cmp(&a.table_points).then(b.score.cmp(&a.score)));
        let mut place = 1;
        for tied in standings.chunk_by_mut(|a, b| (a.table_points, a.score) == (b.table_points, b.score)) {
            tied.iter_mut().for_each(|standing| standing.place = place);
            place += tied.len();
        }
        standings
    }
}
