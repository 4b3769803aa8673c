//! How likely each of a rival's routes is. A *guess* is one way to make a fan. Its log-odds are a weighted sum of a few
//! terms, and `judge routes` fits the weights to self-play.

use mahjong::score::Fan;
use std::sync::LazyLock;
use tinyvec::ArrayVec;

/// One way that a hand may go.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// Its main fan; `None` for anything that no other guess has.
    pub fan: Option<Fan>,
    /// Each term's place among the weights, and its value.
    pub terms: ArrayVec<[(usize, f32); 10]>,
}

/// The committed weights of the terms.
pub static WEIGHTS: LazyLock<Vec<f32>> =
    LazyLock::new(|| serde_json::from_str(include_str!("weights.json")).expect("they are JSON"));

/// The chance of each guess. They add up to 1.
pub fn chances(guesses: &[Guess], weights: &[f32]) -> Vec<f32> {
    let log_odds = |guess: &Guess| guess.terms.iter().map(|(place, value)| weights[*place] * value).sum::<f32>();
    let odds = Vec::from_iter(guesses.iter().map(|guess| libm::expf(log_odds(guess).clamp(-40.0, 40.0))));
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}
