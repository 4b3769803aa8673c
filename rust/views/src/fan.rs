//! One fan, explained.

use mahjong::score::Fan;
use mahjong::{Bag, Hand};
use serde::Serialize;
use speech::Lang;

/// A fan's meaning, with a hand that has it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FanView {
    key: Fan,
    points: u16,
    meaning: &'static str,
    /// The concealed tiles, each meld, and any flowers.
    example: Vec<Bag>,
}

impl FanView {
    /// Explains a fan with this hand as its example.
    pub fn of(fan: Fan, example: &Hand, lang: Lang) -> FanView {
        let melds = example.melds().iter().map(|meld| meld.tiles());
        let groups = [example.concealed()].into_iter().chain(melds).chain([example.flowers().into()]);
        FanView {
            key: fan,
            points: fan.points(),
            meaning: lang.meaning(fan),
            example: groups.filter(|tiles| !tiles.is_empty()).collect(),
        }
    }
}
