//! How often each fan wins. `judge fans` counts that in self-play, and writes `usage.json`.

use advice::route::main_fan;
use mahjong::score::Fan;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const MOST_COMPANIONS: usize = 3;
/// A companion is in at least one in this many of a fan's wins.
const RAREST_COMPANION: usize = 5;
/// Fewer wins than this say nothing of a fan's companions.
const LEAST_WINS: usize = 8;

/// One fan's part in the wins.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FanUsage {
    /// The wins of which it was the main fan.
    pub main: usize,
    /// The wins in which it counted.
    pub counted: usize,
    /// The fans that most often counted beside it.
    pub goes_with: Vec<Fan>,
}

/// Every fan's part in some wins.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// How many wins there were.
    pub wins: usize,
    fans: BTreeMap<Fan, FanUsage>,
}

impl Usage {
    /// In the wins of level 4 against itself.
    pub fn counted() -> &'static Usage {
        static USAGE: LazyLock<Usage> =
            LazyLock::new(|| serde_json::from_str(include_str!("usage.json")).expect("the tool wrote it"));
        &USAGE
    }

    /// Counts these wins, each of which is its fans, highest first.
    pub fn of(wins: &[Vec<Fan>]) -> Usage {
        let usage = |&fan: &Fan| {
            let own = Vec::from_iter(wins.iter().filter(|fans| fans.contains(&fan)));
            let beside = |other: &Fan| own.iter().filter(|fans| fans.contains(other)).count();
            let is_usual = |other: &Fan| own.len() >= LEAST_WINS && beside(other) * RAREST_COMPANION >= own.len();
            let others = Fan::numbered().iter().copied().filter(|other| ![fan, Fan::FlowerTiles].contains(other));
            let mut goes_with = Vec::from_iter(others.filter(is_usual));
            goes_with.sort_by_key(|other| Reverse(beside(other)));
            goes_with.truncate(MOST_COMPANIONS);
            let main = own.iter().filter(|fans| main_fan(fans.iter().copied()) == Some(fan)).count();
            (fan, FanUsage { main, counted: own.len(), goes_with })
        };
        let fans = Fan::numbered().iter().map(usage).filter(|(_, usage)| usage.counted > 0).collect();
        Usage { wins: wins.len(), fans }
    }

    /// One fan's part.
    pub fn fan(&self, fan: Fan) -> FanUsage {
        self.fans.get(&fan).cloned().unwrap_or_default()
    }

    /// How many wins had this main fan, or had none.
    pub fn as_main(&self, fan: Option<Fan>) -> usize {
        fan.map_or_else(
            || self.wins - self.fans.values().map(|usage| usage.main).sum::<usize>(),
            |fan| self.fan(fan).main,
        )
    }

    /// The part of the wins that this many are, to three decimals.
    pub fn share(&self, wins: usize) -> f64 {
        (1000.0 * wins as f64 / self.wins as f64).round() / 1000.0
    }

    /// A key that sorts the commonest main fans first, and then the others by how often they count.
    pub fn rarity(&self, fan: Fan) -> impl Ord + use<> {
        let FanUsage { main, counted, .. } = self.fan(fan);
        (Reverse((main, counted)), fan.points())
    }
}
