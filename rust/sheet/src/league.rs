//! The standings over many sheets.

use super::{Sheet, folded};
use mahjong::Seat;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;
use std::str::FromStr;

/// One player over several sheets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LeagueRow {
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

/// How many players with few games are compared with the others' names.
const MOST_DOUBTED: usize = 200;

/// What a season is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// All the table points.
    Sum,
    /// The table points a game.
    Mean,
    /// The table points of a player's best games, up to this many.
    Best(NonZeroUsize),
}

/// Text that is no [`Rank`].
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("rank by sum, mean or best=N, where N is 1 or more")]
pub struct UnknownRank;

impl FromStr for Rank {
    type Err = UnknownRank;

    fn from_str(text: &str) -> Result<Rank, UnknownRank> {
        match &*text.to_lowercase().replace(' ', "") {
            "sum" => Ok(Rank::Sum),
            "mean" => Ok(Rank::Mean),
            other => {
                other.strip_prefix("best=").and_then(|games| games.parse().ok()).map(Rank::Best).ok_or(UnknownRank)
            }
        }
    }
}

/// One player's result in one game.
#[derive(Clone, Copy, Debug)]
struct Played {
    /// The game's place among all, and its evening's.
    game: usize,
    evening: usize,
    table_points: f64,
    score: i32,
}

/// One player in a season.
#[derive(Clone, Debug, Serialize)]
pub struct Ranked {
    /// Its place follows the ranking, and its sums are still of every game.
    #[serde(flatten)]
    pub standing: LeagueRow,
    /// The table points that decide the place.
    pub ranked_by: f64,
    /// The table points of each evening that the player came to.
    pub by_file: Vec<Option<f64>>,
}

impl Rank {
    /// The table points that count, and the score that breaks a tie.
    fn measure(self, results: &[Played]) -> (f64, f64) {
        let mut counted = results.to_vec();
        if let Rank::Best(games) = self {
            counted.sort_by(|a, b| b.table_points.total_cmp(&a.table_points).then(b.score.cmp(&a.score)));
            counted.truncate(games.get());
        }
        let divisor = if self == Rank::Mean { counted.len() as f64 } else { 1.0 };
        let part =
            |figure: fn(&Played) -> f64| (1000.0 * counted.iter().map(figure).sum::<f64>() / divisor).round() / 1000.0;
        (part(|played| played.table_points), part(|played| played.score.into()))
    }
}

/// Whether one name could be a slip for the other.
fn are_alike(a: &str, b: &str) -> bool {
    let (a, b) = (folded(a), folded(b));
    strsim::damerau_levenshtein(&a, &b) <= (a.chars().count().max(b.chars().count()) / 2).min(2)
}

/// One player, and each game of theirs in order.
#[derive(Clone, Debug)]
struct Member {
    /// As first written.
    name: String,
    results: Vec<Played>,
}

impl Member {
    /// Its place is left at 0.
    fn standing(&self) -> LeagueRow {
        let table_points: f64 = self.results.iter().map(|played| played.table_points).sum();
        LeagueRow {
            place: 0,
            player: self.name.clone(),
            games: self.results.len(),
            // Every share is a whole number of twelfths, and every penalty of hundredths. Rounding to both keeps equal sums equal.
            table_points: (table_points * 300.0).round() / 300.0,
            score: self.results.iter().map(|played| i64::from(played.score)).sum(),
        }
    }

    fn has_met(&self, other: &Member) -> bool {
        self.results.iter().any(|own| other.results.binary_search_by_key(&own.game, |theirs| theirs.game).is_ok())
    }
}

/// Adds sheets up, by table points and then by score.
#[derive(Clone, Debug, Default)]
pub struct League {
    members: Vec<Member>,
    /// Where each folded name is in that list.
    places: HashMap<String, usize>,
    games: usize,
    evenings: usize,
}

impl League {
    /// Counts one more sheet, unless it is blank.
    pub fn add(&mut self, sheet: &Sheet) {
        self.add_as(sheet, &sheet.players);
    }

    /// The same for these names in place of its players', as for their teams. An empty one counts for nobody.
    pub fn add_as(&mut self, sheet: &Sheet, names: &[String; 4]) {
        if sheet.is_blank() {
            return;
        }
        let summary = sheet.summary();
        for (player, name) in Seat::ALL.into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
            let index = *self.places.entry(folded(name)).or_insert_with(|| {
                self.members.push(Member { name: name.clone(), results: Vec::new() });
                self.members.len() - 1
            });
            let (table_points, score) = (summary.table_points[player], summary.totals[player]);
            self.members[index].results.push(Played { game: self.games, evening: self.evenings, table_points, score });
        }
        self.games += 1;
    }

    /// Says that the next sheets are of another evening.
    pub fn close_evening(&mut self) {
        self.evenings += 1;
    }

    /// How many games most players have; and each who has fewer, and a name close to that of somebody whom they never
    /// met. A misspelt name shows so.
    pub fn likely_misspelt(&self) -> (usize, Vec<LeagueRow>) {
        let mut players_with = BTreeMap::<usize, usize>::new();
        self.members.iter().for_each(|member| *players_with.entry(member.results.len()).or_default() += 1);
        let usual = players_with.into_iter().max_by_key(|&(_, players)| players).map_or(0, |(games, _)| games);
        let has_double =
            |own: &&Member| self.members.iter().any(|other| are_alike(&own.name, &other.name) && !own.has_met(other));
        let doubted = self.members.iter().filter(|member| member.results.len() < usual).take(MOST_DOUBTED);
        (usual, doubted.filter(has_double).map(Member::standing).collect())
    }

    /// The players, best first by this ranking.
    pub fn ranked(&self, rank: Rank) -> Vec<Ranked> {
        let mut measured = Vec::from_iter(self.members.iter().map(|member @ Member { results, .. }| {
            let mut by_file = vec![None; self.evenings.max(1)];
            results.iter().for_each(|played| *by_file[played.evening].get_or_insert(0.0) += played.table_points);
            let (ranked_by, score) = rank.measure(results);
            (Ranked { standing: member.standing(), ranked_by, by_file }, score)
        }));
        measured.sort_by(|a, b| b.0.ranked_by.total_cmp(&a.0.ranked_by).then(b.1.total_cmp(&a.1)));
        let mut place = 1;
        for tied in measured.chunk_by_mut(|a, b| (a.0.ranked_by, a.1) == (b.0.ranked_by, b.1)) {
            tied.iter_mut().for_each(|(ranked, _)| ranked.standing.place = place);
            place += tied.len();
        }
        measured.into_iter().map(|(ranked, _)| ranked).collect()
    }

    /// The players, best first by their sums.
    pub fn standings(&self) -> Vec<LeagueRow> {
        self.ranked(Rank::Sum).into_iter().map(|ranked| ranked.standing).collect()
    }
}
