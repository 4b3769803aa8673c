//! How likely each route is. A *guess* is one way to make a fan. Its log-odds are a weighted sum of a few terms, and
//! `judge routes` fits the weights to self-play.

use mahjong::score::Fan;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use tinyvec::ArrayVec;

/// What a guess says that the hand is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    /// This main fan.
    Fan(Fan),
    /// Small fans alone.
    SmallFans,
    /// Something that no other guess has.
    Unknown,
}

impl From<Option<Fan>> for Heading {
    fn from(fan: Option<Fan>) -> Heading {
        fan.map_or(Heading::SmallFans, Heading::Fan)
    }
}

/// One way that a hand may go.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// Where to.
    pub heading: Heading,
    /// Each term's place among the weights, and its value.
    pub terms: ArrayVec<[(usize, f32); 10]>,
}

/// The chance of each guess. They add up to 1.
pub fn chances(guesses: &[Guess], weights: &[f32]) -> Vec<f32> {
    let log_odds = |guess: &Guess| guess.terms.iter().map(|(place, value)| weights[*place] * value).sum::<f32>();
    let odds = Vec::from_iter(guesses.iter().map(|guess| libm::expf(log_odds(guess).clamp(-40.0, 40.0))));
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

/// The weights of the terms.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RouteWeights {
    /// For a seat's own routes.
    pub own: Vec<f32>,
    /// For a rival's.
    pub rival: Vec<f32>,
}

impl RouteWeights {
    /// The committed weights.
    pub fn fitted() -> &'static RouteWeights {
        static FITTED: LazyLock<RouteWeights> =
            LazyLock::new(|| serde_json::from_str(include_str!("weights.json")).expect("they are JSON"));
        &FITTED
    }
}
