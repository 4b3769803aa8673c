//! Bots against bots, over many games.

use crate::game::{Game, Seed, Setup, WallError};
use crate::parallel;
use crate::players::Level;
use mahjong::Seat;
use mahjong::score::RuleSet;
use serde::Serialize;

/// Plays a game to its end, with these levels in the seats.
pub fn play_out(game: &mut Game, levels: [Level; 4]) {
    while let Some(seat) = game.waiting_on().next() {
        let choice = levels[seat].choose(&game.view(seat)).expect("a seat that is waited on has a move");
        game.apply(seat, choice).expect("a bot's move is legal");
        game.take_events(0).count();
    }
}

/// A series of games. Each four in a row have the same walls, with the entries moved on a seat each time.
#[derive(Clone, Debug)]
pub struct Contest {
    levels: [Level; 4],
    seed: Seed,
    rules: RuleSet,
    games: u64,
    jobs: usize,
    so_far: Figures,
}

/// Sums by entry. They are whole numbers, so their order, and so the number of threads, cannot matter.
#[derive(Clone, Debug, Default)]
struct Figures {
    games: u64,
    hands: u64,
    drawn: u64,
    wins: [u64; 4],
    hands_won: [u64; 4],
    points: [i64; 4],
    /// The points of each group of games on the same walls, with the group's size.
    groups: Vec<([i64; 4], u64)>,
}

/// How the entries did, each list in their order.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standings {
    /// How many games were played.
    pub games: u64,
    /// The entries.
    pub levels: [Level; 4],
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
    /// How many hands nobody won.
    pub hands_drawn: u64,
}

impl Contest {
    /// A contest that may use this many threads, or with 0 all cores.
    pub fn new(levels: [Level; 4], seed: &[u8], rules: RuleSet, games: u64, jobs: usize) -> Result<Contest, WallError> {
        Seed::new(&[seed, &[0; 32]].concat())?;
        Ok(Contest { levels, seed: Seed::new(seed)?, rules, games, jobs, so_far: Figures::default() })
    }

    /// How many games have been played.
    pub const fn played(&self) -> u64 {
        self.so_far.games
    }

    /// Plays the next games, few enough that a caller can show progress. False when none was left.
    pub fn advance(&mut self) -> bool {
        let stride = if self.levels.contains(&Level::Planner) { 32 } else { 512 }.max(4 * self.jobs as u64);
        let numbers: Vec<_> = (self.so_far.games..self.games.min(self.so_far.games + stride)).collect();
        let seat_of = |number: u64| Seat::ALL[number as usize % 4].around();
        let results = parallel::map(&numbers, self.jobs, |&number| {
            let seed =
                Seed::new(&[self.seed.bytes(), format!(":{}", number / 4).as_bytes()].concat()).expect("it has room");
            let mut game = Game::new(Setup { rules: self.rules, ..Setup::new(seed) }).expect("a plain setup is valid");
            play_out(&mut game, Seat::ALL.map(|seat| self.levels[seat.turns_after(seat_of(number)[0])]));
            (game.totals(), game.winner(), game.history().iter().map(|end| end.winner).collect::<Vec<_>>())
        });
        for (&number, (totals, winner, hand_winners)) in numbers.iter().zip(results) {
            let figures = &mut self.so_far;
            // With four games or fewer there is only one set of walls, and each game must stand alone.
            if number % 4 == 0 || self.games <= 4 {
                figures.groups.push(([0; 4], 0));
            }
            let (group_points, group_size) = figures.groups.last_mut().expect("one was just pushed");
            for (entry, seat) in seat_of(number).into_iter().enumerate() {
                figures.points[entry] += i64::from(totals[seat]);
                group_points[entry] += i64::from(totals[seat]);
                figures.wins[entry] += u64::from(winner == Some(seat));
                figures.hands_won[entry] += hand_winners.iter().filter(|winner| **winner == Some(seat)).count() as u64;
            }
            *group_size += 1;
            figures.games += 1;
            figures.hands += hand_winners.len() as u64;
            figures.drawn += hand_winners.iter().filter(|winner| winner.is_none()).count() as u64;
        }
        !numbers.is_empty()
    }

    /// The figures so far. Games on the same walls are not independent, so the interval is taken over groups.
    pub fn standings(&self) -> Standings {
        let Figures { games, hands, drawn, wins, hands_won, points, ref groups } = self.so_far;
        let mean = points.map(|points| points as f64 / games.max(1) as f64);
        let margin = |entry: usize| {
            let squares: f64 =
                groups.iter().map(|(points, size)| (points[entry] as f64 - *size as f64 * mean[entry]).powi(2)).sum();
            let freedom = groups.len().checked_sub(1).filter(|freedom| *freedom > 0)? as f64;
            Some(students_t(freedom) * (squares * (freedom + 1.0) / freedom).sqrt() / games as f64)
        };
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
        let end =
            |sign: f64| std::array::from_fn(|entry| margin(entry).map(|margin| rounded(mean[entry] + sign * margin)));
        let (low, high) = (end(-1.0), end(1.0));
        Standings {
            games,
            levels: self.levels,
            mean: mean.map(rounded),
            low,
            high,
            wins,
            hands,
            hands_won,
            hands_drawn: drawn,
        }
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
