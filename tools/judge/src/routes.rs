//! Fits the weights of the routes to self-play, and measures how well they hold on other deals.

use crate::deal;
use anyhow::Result;
use argh::FromArgs;
use fastrand::Rng;
use mahjong::Seat;
use play::advice::Estimator;
use play::advice::route::odds::{Guess, Heading, RouteWeights, chances};
use play::advice::route::rival::Signs;
use play::advice::route::{main_fan, own, rival};
use play::game::Move;
use play::seat::Knowledge;
use plumbing::parallel::Cores;
use std::collections::BTreeMap;

const STEPS: usize = 300;
const CASES_A_STEP: usize = 1500;
/// How many cases' worth of evidence holds each weight to its first value. One hand gives a dozen that are much alike.
const INERTIA: f32 = 50.0;

/// Fits the weights of the routes, and tests them.
#[derive(FromArgs)]
#[argh(subcommand, name = "routes")]
pub struct Routes {
    /// where to write the weights; with none, the present ones are only tested
    #[argh(positional)]
    out: Option<String>,
    /// how many hands to fit to; half as many others test the result
    #[argh(option, default = "2400")]
    hands: usize,
}

/// Some guesses, and what was true.
struct Case {
    guesses: Vec<Guess>,
    truth: Heading,
    /// Which of the seat's discards it was, from 1.
    turn: usize,
}

impl Case {
    fn new(guesses: Vec<Guess>, truth: Heading, turn: usize) -> Case {
        let is_guessed = guesses.iter().any(|guess| guess.heading == truth);
        Case { guesses, truth: if is_guessed { truth } else { Heading::Unknown }, turn }
    }

    /// The chance of each known heading, the likeliest first.
    fn forecast(&self, weights: &[f32]) -> Vec<(Heading, f32)> {
        let mut by_heading = BTreeMap::<_, f32>::new();
        self.guesses
            .iter()
            .zip(chances(&self.guesses, weights))
            .for_each(|(guess, chance)| *by_heading.entry(guess.heading).or_default() += chance);
        let mut known = Vec::from_iter(by_heading.into_iter().filter(|(heading, _)| *heading != Heading::Unknown));
        known.sort_by(|a, b| b.1.total_cmp(&a.1));
        known
    }
}

/// One hand of self-play. The truth of the winner's own routes is the main fan of its win. The truth of what a seat's
/// neighbour makes of it is that seat's own first route.
fn play(seed: &str, number: usize) -> [Vec<Case>; 2] {
    let mut game = deal(seed, number);
    let (mut own, mut rivals) = (Seat::ALL.map(|_| Vec::new()), Vec::new());
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat).into_owned();
        let estimator = Estimator::new(&known);
        let (best, turn) = (estimator.options().swap_remove(0), known.board.turns_of(seat) + 1);
        game.apply(seat, best.choice.expect("the seat is waited on")).expect("an option is legal");
        if !matches!(best.choice, Some(Move::Discard { .. })) {
            continue;
        }
        let prospects = estimator.prospects(&best.kept);
        own[seat].push((prospects.guesses(), turn));
        if let Some(first) =
            prospects.routes().first().filter(|_| game.history().is_empty() && (number + turn).is_multiple_of(3))
        {
            rivals.push(Case::new(
                Signs::of(&Knowledge::of(&game, seat.next()), seat).guesses(),
                first.fan.into(),
                turn,
            ));
        }
    }
    let end = &game.history()[0];
    let truth = main_fan(end.fans.iter().map(|fan| fan.key)).into();
    let of_winner = end.winner.map(|winner| std::mem::take(&mut own[winner])).unwrap_or_default();
    [of_winner.into_iter().map(|(guesses, turn)| Case::new(guesses, truth, turn)).collect(), rivals]
}

fn cases(seed: &str, hands: usize) -> [Vec<Case>; 2] {
    let mut all = [Vec::new(), Vec::new()];
    for of_hand in Cores::ALL.map(&Vec::from_iter(0..hands), |number| play(seed, *number)) {
        all.iter_mut().zip(of_hand).for_each(|(all, more)| all.extend(more));
    }
    all
}

/// Raises the likelihood of the truths by Adam's method, with a prior at the first weights.
fn fitted(cases: &[Case], first: Vec<f32>) -> Vec<f32> {
    let (mut weights, mut moments, mut random) =
        (first.clone(), vec![(0.0_f32, 0.0_f32); first.len()], Rng::with_seed(1));
    for step in 0..STEPS {
        let mut slopes =
            Vec::from_iter(first.iter().zip(&weights).map(|(first, now)| INERTIA * (first - now) / cases.len() as f32));
        for Case { guesses, truth, .. } in (0..CASES_A_STEP).map(|_| &cases[random.usize(..cases.len())]) {
            let chances = chances(guesses, &weights);
            let of_truth: f32 = guesses
                .iter()
                .zip(&chances)
                .filter(|(guess, _)| guess.heading == *truth)
                .map(|(_, chance)| chance)
                .sum();
            for (guess, chance) in guesses.iter().zip(chances) {
                let surprise = if guess.heading == *truth { chance / of_truth.max(1e-20) } else { 0.0 } - chance;
                guess.terms.iter().for_each(|(place, value)| slopes[*place] += surprise * value / CASES_A_STEP as f32);
            }
        }
        let rate = 0.08 * (1.0 - step as f32 / STEPS as f32);
        for ((weight, (mean, square)), slope) in weights.iter_mut().zip(&mut moments).zip(slopes) {
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.95 * *square + 0.05 * slope * slope);
            *weight += rate * *mean / (square.sqrt() + 1e-4);
        }
    }
    weights.into_iter().map(|weight| (weight * 1000.0).round() / 1000.0).collect()
}

fn print_bands(cases: &[Case], weights: &[f32]) {
    let mut bands = [(0, 0.0, 0); 5];
    for case in cases {
        for (heading, chance) in case.forecast(weights).into_iter().take(4) {
            let (count, stated, hits) = &mut bands[((chance * 5.0) as usize).min(4)];
            (*count, *stated, *hits) = (*count + 1, *stated + chance, *hits + usize::from(heading == case.truth));
        }
    }
    for (count, stated, hits) in bands {
        println!("  {count:6} stated at {:.3} were true {:.3}", stated / count as f32, hits as f32 / count as f32);
    }
}

/// How often the likeliest heading is true, among the cases that are wanted.
fn hit_rate(cases: &[Case], weights: &[f32], is_wanted: impl Fn(&Case, f32) -> bool) -> String {
    let first = |case: &Case| case.forecast(weights).first().copied().unwrap_or((Heading::Unknown, 0.0));
    let wanted = Vec::from_iter(cases.iter().filter(|case| is_wanted(case, first(case).1)));
    let hits = wanted.iter().filter(|case| case.truth != Heading::Unknown && first(case).0 == case.truth).count();
    format!("{:.1}% of {}", 100.0 * hits as f32 / wanted.len() as f32, wanted.len())
}

impl Routes {
    pub fn run(&self) -> Result<()> {
        let mut weights = RouteWeights::fitted().clone();
        if let Some(path) = &self.out {
            let [of_winners, of_rivals] = cases("routes", self.hands);
            weights = RouteWeights {
                own: fitted(&of_winners, own::first_weights()),
                rival: fitted(&of_rivals, rival::first_weights()),
            };
            std::fs::write(path, serde_json::to_string(&weights)? + "\n")?;
        }
        let [of_winners, of_rivals] = cases("routes test", self.hands / 2);
        println!("a winner's own routes:");
        print_bands(&of_winners, &weights.own);
        for turn in [1, 3] {
            println!(
                "  the first route at discard {turn} has the main fan in {}",
                hit_rate(&of_winners, &weights.own, |case, _| case.turn == turn)
            );
        }
        println!("a rival's routes:");
        print_bands(&of_rivals, &weights.rival);
        println!("  one over a half is true in {}", hit_rate(&of_rivals, &weights.rival, |_, chance| chance > 0.5));
        Ok(())
    }
}
