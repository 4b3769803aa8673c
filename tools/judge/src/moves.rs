//! Wherever two players would move differently, this plays both moves on to the end of the hand, many times,
//! from the real hands, with the wall reshuffled and level 4 in every seat. Summed over a hand, the differences
//! are how much stronger one player is. That takes far fewer hands to see than a duel does.

use crate::deal;
use anyhow::Result;
use argh::FromArgs;
use fastrand::Rng;
use mahjong::Seat;
use play::game::{Game, Move};
use play::players::Level;
use play::records::{Splitter, Unread};
use play::seat::Knowledge;
use plumbing::parallel::Cores;
use std::collections::BTreeMap;
use study::review::{Decision, Reviewer, Scrutiny};

/// Measures a player against level 4, in self-play or in records.
#[derive(FromArgs)]
#[argh(subcommand, name = "moves")]
pub struct Moves {
    /// records, whose players are judged; with none, level 4 plays itself
    #[argh(positional)]
    records: Vec<String>,
    /// in self-play, the level that is judged
    #[argh(option, default = "5")]
    level: u8,
    /// how many deals of self-play, each judged for all four seats
    #[argh(option, default = "200")]
    deals: usize,
    /// how often each pair of moves is played on
    #[argh(option, default = "40")]
    samples: u64,
    /// grade the moves as a deep review does
    #[argh(switch)]
    deep: bool,
    /// what the deals are made from
    #[argh(option, default = "\"judge\".into()")]
    seed: String,
}

fn advised(known: &Knowledge) -> Move {
    Level::Advised.choose(known).expect("the seat is waited on")
}

/// The game once its hand has been played to the end after this move.
pub fn played_on(mut game: Game, seat: Seat, choice: Move) -> Game {
    let hands_before = game.history().len();
    game.apply(seat, choice).expect("the move is legal");
    while let Some(next) = game.waiting_on().next().filter(|_| game.history().len() == hands_before) {
        game.apply(next, advised(&Knowledge::of(&game, next))).expect("an option is legal");
    }
    game
}

/// The game with the wall that this number stands for.
pub fn reshuffled(game: &Game, number: u64) -> Game {
    game.with_wall_reordered(|tiles| Rng::with_seed((game.played().len() as u64) << 32 | number).shuffle(tiles))
}

/// What the first move gains on the second, on average.
pub fn gain(game: &Game, seat: Seat, [first, second]: [Move; 2], samples: u64) -> f64 {
    let on_wall = |number: u64| {
        let change =
            |choice| played_on(reshuffled(game, number), seat, choice).history()[game.history().len()].deltas[seat];
        f64::from(change(first) - change(second))
    };
    (0..samples).map(on_wall).sum::<f64>() / samples as f64
}

/// A move that is not level 4's.
struct Difference {
    /// The headings that it is counted under.
    headings: [String; 3],
    /// What a review says that it gains, which is never above 0, and what it really does.
    stated: f64,
    real: f64,
}

/// The sums over some figures.
#[derive(Default)]
pub struct Tally {
    pub count: usize,
    sum: f64,
    squares: f64,
}

impl Tally {
    pub fn add(&mut self, figure: f64) {
        *self = Tally { count: self.count + 1, sum: self.sum + figure, squares: self.squares + figure * figure };
    }

    /// The sum shared among so many, and half of its 95% interval.
    pub fn over(&self, among: usize) -> (f64, f64) {
        let spread = (self.squares - self.sum * self.sum / self.count as f64).max(0.0).sqrt();
        (self.sum / among as f64, 1.96 * spread / among as f64)
    }
}

#[derive(Default)]
struct Verdict {
    hands: usize,
    /// What was stated, and what was real.
    by_heading: BTreeMap<String, [Tally; 2]>,
}

impl Verdict {
    fn add(&mut self, hands: usize, differences: Vec<Difference>) {
        self.hands += hands;
        for Difference { headings, stated, real } in differences {
            for heading in headings {
                let [of_stated, of_real] = self.by_heading.entry(heading).or_default();
                of_stated.add(stated);
                of_real.add(real);
            }
        }
    }

    fn print(&self) {
        println!("{} hands; points a hand against level 4, with half the 95% interval", self.hands);
        println!("  {:16} {:>6} {:>7} {:>7}", "", "moves", "review", "really");
        for (heading, tallies) in &self.by_heading {
            let [(stated, _), (real, margin)] = tallies.each_ref().map(|tally| tally.over(self.hands));
            println!("  {heading:16} {:6} {stated:+7.2} {real:+7.2} ± {margin:.2}", tallies[0].count);
        }
    }
}

impl Moves {
    fn compare(&self, game: &Game, seat: Seat, choice: Move) -> Option<Difference> {
        let known = Knowledge::of(game, seat);
        let usual = Some(advised(&known)).filter(|usual| *usual != choice.sorted())?;
        let scrutiny = if self.deep { Scrutiny::Deep } else { Scrutiny::Quick };
        let Decision { lost, grade, cause, .. } =
            Decision::judged_by(Reviewer { scrutiny, cores: Cores::ONE }, &known, choice)?;
        let headings = ["all".into(), format!("grade {grade}"), format!("cause {cause}")];
        Some(Difference { headings, stated: -lost, real: gain(game, seat, [choice, usual], self.samples) })
    }

    fn in_self_play(&self, number: usize, level: Level) -> (usize, Vec<Difference>) {
        let (mut game, mut differences) = (deal(&self.seed, number), Vec::new());
        while let Some(seat) = game.next_in_first_hand() {
            let known = Knowledge::of(&game, seat);
            differences.extend(level.choose(&known).and_then(|choice| self.compare(&game, seat, choice)));
            game.apply(seat, advised(&known)).expect("an option is legal");
        }
        (Seat::ALL.len(), differences)
    }

    fn in_record(&self, recorded: &Game) -> (usize, Vec<Difference>) {
        let (mut game, mut differences) = (recorded.opening(), Vec::new());
        for played in recorded.played() {
            let has_late_flower = Seat::ALL.into_iter().any(|seat| game.holds_flower(seat));
            differences.extend((!has_late_flower).then(|| self.compare(&game, played.seat, played.choice)).flatten());
            game.apply(played.seat, played.choice).expect("it was legal the first time");
        }
        (Seat::ALL.len() * recorded.history().len(), differences)
    }

    fn recorded_games(&self) -> std::io::Result<Vec<Game>> {
        let mut games = Vec::new();
        for path in &self.records {
            let texts = Splitter::whole(path, &std::fs::read(path)?).into_iter();
            games.extend(texts.flat_map(Unread::parts).filter_map(|part| part.replay().game));
        }
        Ok(games)
    }

    /// Prints the figures so far after every few hands, so that a long run can be stopped at any time.
    pub fn run(&self) -> Result<()> {
        let (level, games, mut verdict) = (Level::try_from(self.level)?, self.recorded_games()?, Verdict::default());
        let judged = |number: &usize| match games.get(*number) {
            Some(game) => self.in_record(game),
            None => self.in_self_play(*number, level),
        };
        let numbers = Vec::from_iter(0..if self.records.is_empty() { self.deals } else { games.len() });
        for some in numbers.chunks(40 * Cores::ALL.count()) {
            Cores::ALL.map(some, judged).into_iter().for_each(|(hands, differences)| verdict.add(hands, differences));
            verdict.print();
        }
        Ok(())
    }
}

#[test]
fn passing_a_win_is_judged_to_lose_and_a_move_ties_with_itself() {
    // In one position a pass may be right, for the sake of a self-drawn win.
    let of_deal = |number: usize| {
        let mut game = deal("test", number);
        while !game.waiting_on().any(|seat| game.legal(seat).win) {
            let seat = game.next_in_first_hand()?;
            game.apply(seat, advised(&Knowledge::of(&game, seat))).unwrap();
        }
        let seat = game.waiting_on().find(|seat| game.legal(*seat).win)?;
        let other = game.legal(seat).moves().find(|choice| *choice != Move::Win)?;
        assert_eq!(gain(&game, seat, [other, other], 2), 0.0);
        Some(gain(&game, seat, [Move::Win, other], 12))
    };
    let gains = Vec::from_iter((0..8).filter_map(of_deal));
    assert!(gains.len() >= 6 && gains.iter().sum::<f64>() > 5.0 * gains.len() as f64, "{gains:?}");
}
