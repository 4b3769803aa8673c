//! A line as a person builds it by taps. Each edit is written out and read again, so a draft is always a good line.

use super::{Line, LineError};
use mahjong::hand::HandError;
use mahjong::notation::{Dialect, print_meld, print_tiles};
use mahjong::{Bag, Hand, Kind, KindSet, Meld, Named};
use play::question::{Key, Settings};
use play::seat::{Laid, Side};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

named_enum! {
    /// A part of the table that holds tiles. But for the hand, each has the name of its setting.
    pub enum Area as "area" {
        Hand = "hand",
        Offer = "offer",
        Left = "left",
        Across = "across",
        Right = "right",
        Mine = "mine",
        Seen = "seen",
    }
}

named_enum! {
    /// What a tap on a tile adds. But for a tile, each has the name that notation gives it.
    pub enum Shape as "shape" {
        Tile = "tile",
        Chow = "chow",
        Pung = "pung",
        Kong = "kong",
        ConcealedKong = "ckong",
    }
}

/// One change to a draft.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Edit {
    Add {
        area: Area,
        shape: Shape,
        tile: Kind,
    },
    /// With no index, it takes out what was added last.
    Remove {
        area: Area,
        index: Option<usize>,
    },
    /// With no value, it takes the setting out.
    Set {
        key: Key,
        value: Option<String>,
    },
}

/// A tile, or a meld.
#[derive(Clone, Debug, Serialize)]
struct Item {
    tiles: Vec<Kind>,
    is_concealed_kong: bool,
    #[serde(skip)]
    text: String,
}

impl Item {
    fn tile(tile: Kind) -> Item {
        Item { tiles: vec![tile], is_concealed_kong: false, text: print_tiles([tile], Dialect::Native) }
    }

    fn meld(meld: &Meld) -> Item {
        Item {
            tiles: meld.tiles().tiles().collect(),
            is_concealed_kong: meld.is_concealed(),
            text: print_meld(*meld, Dialect::Native),
        }
    }

    fn new(shape: Shape, tile: Kind) -> Item {
        let tiles = match shape {
            Shape::Tile => return Item::tile(tile),
            // A chow begins at the tile, or as late as its suit allows.
            Shape::Chow => {
                let low = (0..3).filter_map(|back| tile.shifted(-back)).find(|low| KindSet::CHOW_STARTS.contains(*low));
                (0..3).map(|ranks| low.and_then(|low| low.shifted(ranks)).unwrap_or(tile)).collect()
            }
            Shape::Pung => vec![tile; 3],
            Shape::Kong | Shape::ConcealedKong => vec![tile; 4],
        };
        let text = format!("{shape}({})", print_tiles(tiles.iter().copied(), Dialect::Native));
        Item { tiles, is_concealed_kong: shape == Shape::ConcealedKong, text }
    }

    fn is_playing_tile(&self) -> bool {
        matches!(self.tiles[..], [tile] if KindSet::PLAYING.contains(tile))
    }
}

/// A line, in the parts that a screen shows.
#[derive(Clone, Debug, Serialize)]
pub struct Draft {
    areas: BTreeMap<Area, Vec<Item>>,
    /// Every other setting that is given, as it is typed.
    settings: BTreeMap<Key, String>,
    /// How many more tiles make 13.
    missing: usize,
    /// Whether the hand has all that it can hold.
    is_full: bool,
    /// The kinds of which all four are on the table.
    spent: KindSet,
}

/// The hand's melds and bonus tiles, and then its tiles in order but for the one that came last.
fn own_items(line: &Line, hand: &Hand) -> Vec<Item> {
    let is_held = |tile: &Kind| hand.concealed().kinds().contains(*tile) && hand.total() != Hand::FULL;
    let last = line.named.filter(is_held).or(line.last_written).filter(|tile| hand.concealed().kinds().contains(*tile));
    let tiles = hand.concealed().without(last.into_iter().collect()).tiles().chain(last);
    hand.melds().iter().map(Item::meld).chain(hand.flowers().into_iter().chain(tiles).map(Item::tile)).collect()
}

fn laid_items(Laid { discards, melds, flowers }: &Laid) -> Vec<Item> {
    melds.iter().map(Item::meld).chain(flowers.into_iter().chain(discards.iter().copied()).map(Item::tile)).collect()
}

/// The settings that no area shows, and that are not as a line takes them to be anyway.
fn other_settings(settings: &Settings) -> BTreeMap<Key, String> {
    let mut native = settings.clone();
    (native.dialect, native.win) = (None, None);
    let values: BTreeMap<Key, serde_json::Value> =
        serde_json::to_value(native).and_then(serde_json::from_value).expect("its keys are those");
    let typed = |(key, value): (Key, serde_json::Value)| {
        let text = match (key, value) {
            (Key::Prevailing, _) => settings.prevailing?.name().into(),
            (Key::Seat, _) => settings.seat?.name().into(),
            (Key::Waits, _) => print_tiles(settings.waits?, Dialect::Native),
            (Key::LastOfWall, _) => settings.last_of_wall.filter(|is_last| *is_last).map(|_| "1".into())?,
            (_, serde_json::Value::String(text)) => text,
            (_, serde_json::Value::Bool(is_so)) => is_so.then(|| "1".into())?,
            (_, serde_json::Value::Null) => return None,
            (_, other) => other.to_string().trim_matches(['[', ']']).into(),
        };
        let is_usual = matches!(key, Key::Prevailing | Key::Seat) && text == "E";
        (!is_usual && Area::with_name(key.name().as_bytes()).is_none()).then_some((key, text))
    };
    values.into_iter().filter_map(typed).collect()
}

impl Draft {
    /// Reads a line in any spelling. An empty one is an empty table.
    pub fn read(text: &str) -> Result<Draft, LineError> {
        let line = Line::read(text, &Settings::default())?;
        let table = line.settings.surroundings.as_deref().cloned().unwrap_or_default();
        let hand = if table.offer.is_some() { line.hand } else { line.with_named_tile()? };
        let mut areas = BTreeMap::from([
            (Area::Hand, own_items(&line, &hand)),
            (Area::Offer, table.offer.into_iter().map(Item::tile).collect()),
            (Area::Mine, table.mine.iter().flatten().copied().map(Item::tile).collect()),
            (Area::Seen, table.seen.iter().flat_map(laid_items).collect()),
        ]);
        for (area, side) in [Area::Left, Area::Across, Area::Right].into_iter().zip(Side::ALL) {
            areas.insert(area, table.rivals[*side as usize].iter().flat_map(laid_items).collect());
        }
        let on_table: Bag = hand.held().plus(line.seen).with(table.offer.into_iter().collect());
        Ok(Draft {
            areas,
            settings: other_settings(&line.settings),
            missing: Hand::FULL.saturating_sub(hand.total()),
            is_full: hand.total() + usize::from(table.offer.is_some()) > Hand::FULL,
            spent: on_table.at_least(4),
        })
    }

    /// The line that it stands for.
    pub fn line(&self) -> String {
        let spelt = |items: &[Item]| {
            let run = |run: &[Item]| match run {
                [only] => only.text.clone(),
                tiles => print_tiles(tiles.iter().map(|item| item.tiles[0]), Dialect::Native),
            };
            let is_in_order = |a: &Item, b: &Item| a.is_playing_tile() && b.is_playing_tile() && a.tiles <= b.tiles;
            Vec::from_iter(items.chunk_by(is_in_order).map(run)).join(" ")
        };
        let others = self.areas.iter().filter(|(area, items)| **area != Area::Hand && !items.is_empty());
        let areas = others.map(|(area, items)| format!("{area}={}", spelt(items)));
        let settings = Vec::from_iter(areas.chain(self.settings.iter().map(|(key, value)| format!("{key}={value}"))));
        let hand = spelt(&self.areas[&Area::Hand]);
        if settings.is_empty() { hand } else { format!("{hand} ; {}", settings.join(" ")) }
    }

    /// The draft after an edit, or why no table could be like that.
    pub fn edited(&self, edit: Edit) -> Result<Draft, LineError> {
        let mut draft = self.clone();
        // A question about one tile does not outlive the hand that it was asked of.
        draft.settings.remove(&Key::Why);
        match edit {
            Edit::Add { area: Area::Hand, .. } if self.is_full => {
                return Err(HandError::Size { found: Hand::FULL + 2, wanted: "at most 14" }.into());
            }
            Edit::Add { area: Area::Offer, tile, .. } => _ = draft.areas.insert(Area::Offer, vec![Item::tile(tile)]),
            Edit::Add { area, shape, tile } => draft.areas.entry(area).or_default().push(Item::new(shape, tile)),
            Edit::Remove { area, index } => {
                let items = draft.areas.entry(area).or_default();
                if let Some(index) = index.or(items.len().checked_sub(1)).filter(|index| *index < items.len()) {
                    items.remove(index);
                }
                if draft.areas[&Area::Offer].is_empty() {
                    draft.settings.remove(&Key::From);
                }
            }
            Edit::Set { key, value: Some(value) } => _ = draft.settings.insert(key, value),
            Edit::Set { key, value: None } => _ = draft.settings.remove(&key),
        }
        Draft::read(&draft.line())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Format, Question, Verb};

    #[test]
    fn a_draft_is_answered_as_the_line_that_it_was_read_from() {
        let examples = mahjong::score::Fan::ALL.iter().map(|fan| (Verb::Score, fan.example()));
        let others = [
            (Verb::Score, "123m 456p 789s 234m 5p + 5p ; seat=south flowers=2 waits=5p 8p"),
            (Verb::Score, "1C 2C 3C 456D 789B 234C 5D F1 ; win=5D by=self round=西"),
            (
                Verb::Advise,
                "12m 456p 789s 55s RR N ; offer=3m from=left left=9m, 1m, E, chow(345p) mine=B W totals=1,-2,3,4 why=pass",
            ),
        ];
        for (verb, text) in examples.chain(others) {
            let answer = |text: &str| {
                Question::new(verb, Format::default()).ask(text, |answer| serde_json::to_value(answer).unwrap())
            };
            assert_eq!(answer(&Draft::read(text).unwrap().line()).unwrap(), answer(text).unwrap(), "{text}");
        }
    }

    #[test]
    fn taps_build_a_line_and_a_fifth_copy_is_refused() {
        let add = |shape, code| Edit::Add { area: Area::Hand, shape, tile: Kind::from_code(code).unwrap() };
        let taps = [add(Shape::Tile, "m9"), add(Shape::Chow, "m9"), add(Shape::Tile, "p1"), add(Shape::Tile, "m1")];
        let draft = taps.into_iter().try_fold(Draft::read("").unwrap(), |draft, tap| draft.edited(tap)).unwrap();
        assert_eq!((draft.line(), draft.missing), ("chow(789m) 9m 1p 1m".into(), 7));
        assert!(draft.edited(add(Shape::Pung, "m9")).is_err());
        assert_eq!(draft.edited(Edit::Remove { area: Area::Hand, index: None }).unwrap().line(), "chow(789m) 9m 1p");
    }
}
