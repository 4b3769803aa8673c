//! Fits the weights of the rivals' routes to self-play, and measures how well all routes hold on other deals.

use crate::deal;
use anyhow::Result;
use argh::FromArgs;
use fastrand::Rng;
use mahjong::Seat;
use mahjong::score::Fan;
use play::advice::Estimator;
use play::advice::route::odds::{Guess, WEIGHTS, chances};
use play::advice::route::rival::Signs;
use play::advice::route::{main_fan, rival};
use play::game::Move;
use play::seat::Knowledge;
use plumbing::parallel::Cores;
use std::collections::BTreeMap;

const STEPS: usize = 300;
const CASES_A_STEP: usize = 1500;
/// How many cases' worth of evidence holds each weight to its first value. One hand gives a dozen that are much alike.
const INERTIA: f32 = 50.0;

/// Fits the weights of the rivals' routes, and tests those and a seat's own.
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

/// The routes that were stated, the likeliest first: the chance of each, and whether it was true.
type Forecast = Vec<(f32, bool)>;

/// Some guesses about a rival, and the fan of those that were true.
struct Case {
    guesses: Vec<Guess>,
    truth: Option<Fan>,
}

impl Case {
    fn new(guesses: Vec<Guess>, truth: Option<Fan>) -> Case {
        Case { truth: truth.filter(|_| guesses.iter().any(|guess| guess.fan == truth)), guesses }
    }

    fn forecast(&self, weights: &[f32]) -> Forecast {
        let mut by_fan = BTreeMap::<_, f32>::new();
        for (guess, chance) in self.guesses.iter().zip(chances(&self.guesses, weights)) {
            guess.fan.into_iter().for_each(|fan| *by_fan.entry(fan).or_default() += chance);
        }
        let mut known = Vec::from_iter(by_fan.into_iter().map(|(fan, chance)| (chance, Some(fan) == self.truth)));
        known.sort_by(|a, b| b.0.total_cmp(&a.0));
        known
    }
}

/// One hand of self-play. It gives the winner's own routes at each of its discards, whose truth is the main fan of its
/// win. It also gives what a seat's neighbour makes of it, whose truth is that seat's own first route.
fn play(seed: &str, number: usize) -> (Vec<Forecast>, Vec<Case>) {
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
        let routes = estimator.prospects(&best.kept).routes();
        if let Some(first) = routes.first().filter(|_| game.history().is_empty() && (number + turn).is_multiple_of(3)) {
            rivals.push(Case::new(Signs::of(&Knowledge::of(&game, seat.next()), seat).guesses(), first.fan));
        }
        own[seat].push(routes);
    }
    let end = &game.history()[0];
    let truth = main_fan(end.fans.iter().map(|fan| fan.key));
    let of_winner = end.winner.iter().flat_map(|winner| &own[*winner]);
    let forecasts =
        of_winner.map(|routes| routes.iter().map(|route| (route.share as f32, route.fan == truth)).collect());
    (forecasts.collect(), rivals)
}

/// The first are by hand.
fn cases(seed: &str, hands: usize) -> (Vec<Vec<Forecast>>, Vec<Case>) {
    let (own, rivals): (Vec<_>, Vec<_>) =
        Cores::ALL.map(&Vec::from_iter(0..hands), |number| play(seed, *number)).into_iter().unzip();
    (own, rivals.into_iter().flatten().collect())
}

/// Raises the likelihood of the truths by Adam's method, with a prior at the first weights.
fn fitted(cases: &[Case], first: Vec<f32>) -> Vec<f32> {
    let (mut weights, mut moments, mut random) =
        (first.clone(), vec![(0.0_f32, 0.0_f32); first.len()], Rng::with_seed(1));
    for step in 0..STEPS {
        let mut slopes =
            Vec::from_iter(first.iter().zip(&weights).map(|(first, now)| INERTIA * (first - now) / cases.len() as f32));
        for Case { guesses, truth } in (0..CASES_A_STEP).map(|_| &cases[random.usize(..cases.len())]) {
            let chances = chances(guesses, &weights);
            let of_truth: f32 =
                guesses.iter().zip(&chances).filter(|(guess, _)| guess.fan == *truth).map(|(_, chance)| chance).sum();
            for (guess, chance) in guesses.iter().zip(chances) {
                let surprise = if guess.fan == *truth { chance / of_truth.max(1e-20) } else { 0.0 } - chance;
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

fn print_bands<'a>(forecasts: impl IntoIterator<Item = &'a Forecast>) {
    let mut bands = [(0, 0.0, 0); 5];
    for (chance, is_true) in forecasts.into_iter().flat_map(|forecast| forecast.iter().take(4)) {
        let (count, stated, hits) = &mut bands[((chance * 5.0) as usize).min(4)];
        (*count, *stated, *hits) = (*count + 1, *stated + chance, *hits + usize::from(*is_true));
    }
    for (count, stated, hits) in bands {
        println!("  {count:6} stated at {:.3} were true {:.3}", stated / count as f32, hits as f32 / count as f32);
    }
}

/// How often the likeliest route is true.
fn hit_rate<'a>(forecasts: impl Iterator<Item = &'a Forecast>) -> String {
    let hits = Vec::from_iter(forecasts.map(|forecast| forecast.first().is_some_and(|(_, is_true)| *is_true)));
    format!("{:.1}% of {}", 100.0 * hits.iter().filter(|hit| **hit).count() as f32 / hits.len() as f32, hits.len())
}

impl Routes {
    pub fn run(&self) -> Result<()> {
        let mut weights = WEIGHTS.clone();
        if let Some(path) = &self.out {
            weights = fitted(&cases("routes", self.hands).1, rival::first_weights());
            std::fs::write(path, serde_json::to_string(&weights)? + "\n")?;
        }
        let (of_winners, of_rivals) = cases("routes test", self.hands / 2);
        println!("a winner's own routes:");
        print_bands(of_winners.iter().flatten());
        for turn in [1, 3] {
            let hits = hit_rate(of_winners.iter().filter_map(|forecasts| forecasts.get(turn - 1)));
            println!("  the first route at discard {turn} has the main fan in {hits}");
        }
        println!("a rival's routes:");
        let of_rivals = Vec::from_iter(of_rivals.iter().map(|case| case.forecast(&weights)));
        print_bands(&of_rivals);
        let likely = of_rivals.iter().filter(|forecast| forecast.first().is_some_and(|(chance, _)| *chance > 0.5));
        println!("  one over a half is true in {}", hit_rate(likely));
        Ok(())
    }
}
