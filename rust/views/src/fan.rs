//! One fan, explained.

use mahjong::score::Fan;
use mahjong::{Bag, Hand};
use serde::Serialize;
use speech::Lang;
use study::learn::Usage;

/// A fan's meaning, with a hand that has it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FanView {
    key: Fan,
    points: u16,
    meaning: &'static str,
    /// The concealed tiles, each meld, and any flowers.
    example: Vec<Bag>,
    /// The part of all wins in which it counts.
    share: f64,
    goes_with: Vec<Fan>,
    excludes: Vec<Fan>,
}

impl FanView {
    /// Explains a fan with this hand as its example.
    pub fn of(fan: Fan, example: &Hand, lang: Lang) -> FanView {
        let melds = example.melds().iter().map(|meld| meld.tiles());
        let groups = [example.concealed()].into_iter().chain(melds).chain([example.flowers().into()]);
        let usage = Usage::counted();
        FanView {
            share: usage.share(usage.fan(fan).counted),
            goes_with: usage.fan(fan).goes_with,
            excludes: fan.drops().iter().collect(),
            key: fan,
            points: fan.points(),
            meaning: lang.meaning(fan),
            example: groups.filter(|tiles| !tiles.is_empty()).collect(),
        }
    }
}
