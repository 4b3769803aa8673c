//! One fan, explained.

use mahjong::Bag;
use mahjong::score::{Fan, Tally};
use serde::Serialize;
use speech::Lang;
use study::learn::{Usage, can_aim_at};

/// A fan's meaning, with a hand that has it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FanView {
    key: Fan,
    points: u16,
    meaning: &'static str,
    /// The concealed tiles, each meld, and any flowers.
    example: Vec<Bag>,
    /// The tiles among those that make the fan, unless it is one of the whole hand.
    core: Bag,
    /// Whether it has drills.
    has_drills: bool,
    /// The part of all wins in which it counts.
    share: f64,
    goes_with: Vec<Fan>,
    excludes: Vec<Fan>,
}

impl FanView {
    /// Explains a fan with this win as its example.
    pub fn of(fan: Fan, win: &Tally, lang: Lang) -> FanView {
        let (example, sets) =
            (win.inputs().0, win.fans().into_iter().filter(|scored| scored.key == fan).flat_map(|own| own.sets));
        let melds = example.melds().iter().map(|meld| meld.tiles());
        let groups = [example.concealed()].into_iter().chain(melds).chain([example.flowers().into()]);
        let usage = Usage::counted();
        FanView {
            share: usage.share(usage.fan(fan).counted),
            goes_with: usage.fan(fan).goes_with,
            excludes: fan.drops().iter().collect(),
            core: sets.fold(Bag::EMPTY, Bag::plus),
            has_drills: can_aim_at(fan),
            key: fan,
            points: fan.points(),
            meaning: lang.meaning(fan),
            example: groups.filter(|tiles| !tiles.is_empty()).collect(),
        }
    }
}
