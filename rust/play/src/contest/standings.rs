//! The figures of a contest, and their intervals.

use super::programme::Programme;
use super::record::{Forfeit, Record};
use crate::players::Level;
use mahjong::Seat;
use mahjong::score::result::{self, HANDS};
use serde::Serialize;
use std::array::from_fn;
use table::game::TableRules;

/// How many forfeits are described. All are counted.
const DESCRIBED: usize = 100;

/// How the entries did, each list in their order.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Standings {
    /// How many games were played.
    pub games: u64,
    /// The entries that are levels.
    pub levels: [Option<Level>; 4],
    /// Points a game.
    pub mean: [f64; 4],
    /// The low end of its 95% interval; `None` after one game.
    pub low: [Option<f64>; 4],
    /// The high end.
    pub high: [Option<f64>; 4],
    /// Games won.
    pub wins: [u64; 4],
    /// How many hands were played.
    pub hands: u64,
    /// Hands won.
    pub hands_won: [u64; 4],
    /// How many hands ran out of tiles.
    pub hands_drawn: u64,
    /// Points a hand.
    pub per_hand: [f64; 4],
    /// The low end of its 95% interval.
    pub per_hand_low: [Option<f64>; 4],
    /// The high end.
    pub per_hand_high: [Option<f64>; 4],
    /// Hands that another seat won on this entry's tile.
    pub dealt_in: [u64; 4],
    /// Hands won on its own draw.
    pub self_drawn: [u64; 4],
    /// Hands forfeited.
    pub forfeits: [u64; 4],
    /// The first hundred of those.
    pub forfeited: Vec<Forfeit>,
}

/// One entry's points over groups of games. Games on the same walls are not independent, but groups are.
/// The sums are whole numbers, so their order, and so the number of threads, cannot matter.
#[derive(Clone, Copy, Debug, Default)]
struct Groups {
    count: i128,
    games: i128,
    points: i128,
    games_squared: i128,
    points_squared: i128,
    products: i128,
}

impl Groups {
    fn add(&mut self, points: i64, games: u64) {
        let (points, games) = (i128::from(points), i128::from(games));
        self.count += i128::from(games > 0);
        self.games += games;
        self.points += points;
        self.games_squared += games * games;
        self.points_squared += points * points;
        self.products += points * games;
    }

    fn mean(self) -> f64 {
        self.points as f64 / self.games.max(1) as f64
    }

    /// Half the width of the mean's 95% interval.
    fn margin(self) -> Option<f64> {
        let (freedom, mean) = (Some(self.count - 1).filter(|freedom| *freedom > 0)? as f64, self.mean());
        let squares =
            self.points_squared as f64 - 2.0 * mean * self.products as f64 + mean * mean * self.games_squared as f64;
        Some(students_t(freedom) * (squares.max(0.0) * (freedom + 1.0) / freedom).sqrt() / self.games as f64)
    }
}

/// The two-sided 95% point of Student's t: exact for one and two degrees of freedom, then by its series.
fn students_t(freedom: f64) -> f64 {
    match freedom {
        ..1.5 => 12.706,
        1.5..2.5 => 4.303,
        _ => 1.96 + 2.3723 / freedom + 2.8227 / freedom.powi(2) + 2.5561 / freedom.powi(3) + 1.5897 / freedom.powi(4),
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Figures {
    pub games: u64,
    /// The figures that are plain counts.
    counts: Standings,
    groups: [Groups; 4],
    /// The points and the games of the group that is not yet whole.
    open_points: [i64; 4],
    open_games: u64,
}

impl Figures {
    pub fn add(&mut self, record: &Record, all_games: u64) {
        let (counts, entry_of) = (&mut self.counts, |seat: Seat| seat.turns_after(record.first));
        for ending in &record.endings {
            let winner = ending.winner.map(entry_of);
            winner.into_iter().for_each(|entry| counts.hands_won[entry] += 1);
            match (winner, ending.giver) {
                (_, Some(giver)) => counts.dealt_in[entry_of(giver)] += 1,
                (Some(entry), None) => counts.self_drawn[entry] += 1,
                (None, None) => counts.hands_drawn += u64::from(ending.changes == [0; 4]),
            }
        }
        counts.hands += record.endings.len() as u64;
        record.forfeits.iter().for_each(|forfeit| counts.forfeits[forfeit.entry] += 1);
        counts.forfeited.extend(record.forfeits.iter().take(DESCRIBED - counts.forfeited.len()).cloned());

        let totals = Seat::ALL.map(|seat| record.endings.iter().map(|ending| ending.changes[seat]).sum());
        result::winner(totals).into_iter().for_each(|seat| counts.wins[entry_of(seat)] += 1);
        Seat::ALL.into_iter().for_each(|seat| self.open_points[entry_of(seat)] += i64::from(totals[seat]));
        (self.games, self.open_games) = (self.games + 1, self.open_games + 1);
        // With four games or fewer there is only one set of walls, and each game must stand alone.
        if self.open_games == 4 || all_games <= 4 {
            (self.groups, self.open_points, self.open_games) = (self.all_groups(), [0; 4], 0);
        }
    }

    fn all_groups(&self) -> [Groups; 4] {
        let mut groups = self.groups;
        groups.iter_mut().zip(self.open_points).for_each(|(groups, points)| groups.add(points, self.open_games));
        groups
    }

    pub fn standings(&self, programme: &Programme) -> Standings {
        let groups = self.all_groups();
        let hands = if programme.terms.table == TableRules::Standard { f64::from(HANDS) } else { 1.0 };
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
        let mean = |unit: f64| groups.map(|groups| rounded(groups.mean() / unit));
        let end = |sign: f64, unit: f64| {
            from_fn(|entry| Some(rounded((groups[entry].mean() + sign * groups[entry].margin()?) / unit)))
        };
        Standings {
            games: self.games,
            levels: programme.entries.map(|entry| entry.level()),
            mean: mean(1.0),
            low: end(-1.0, 1.0),
            high: end(1.0, 1.0),
            per_hand: mean(hands),
            per_hand_low: end(-1.0, hands),
            per_hand_high: end(1.0, hands),
            ..self.counts.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students_over_the_groups() {
        // The groups' means are 2, 4, 4, 5 and 10: their mean is 5, and their deviation 3.
        let mut groups = Groups::default();
        [8, 16, 16, 20, 40].into_iter().for_each(|points| groups.add(points, 4));
        assert_eq!(groups.mean(), 5.0);
        assert!((groups.margin().unwrap() - 2.776 * 3.0 / 5_f64.sqrt()).abs() < 0.01);
    }

    #[test]
    fn the_points_of_t_are_those_of_the_printed_tables() {
        for (freedom, point) in [(1.0, 12.706), (2.0, 4.303), (3.0, 3.182), (5.0, 2.571), (10.0, 2.228), (120.0, 1.980)]
        {
            assert!((students_t(freedom) - point).abs() < 0.005, "{freedom}");
        }
    }
}
