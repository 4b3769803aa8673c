//! A hand as a person enters it by taps. The page edits it, and this says what it comes to.

mod disguise;
mod reading;

pub use reading::line_of;

use crate::complaint::Complaint;
use mahjong::decompose::is_complete;
use mahjong::hand::{HandError, MeldError, MeldParts};
use mahjong::notation::{Dialect, Written, print_tiles};
use mahjong::{Bag, Hand, Kind, KindSet, Meld, MeldKind, Named, Wind};
use play::line::{Key, Settings, Situation, SituationError};
use play::seat::Laid;
use serde::{Deserialize, Serialize};
use speech::{Cause, Lang, Message, Refused};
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

impl Area {
    /// In the order of [`play::seat::Side`].
    const RIVALS: [Area; 3] = [Area::Left, Area::Across, Area::Right];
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

/// What one tap has added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[expect(missing_docs, reason = "the names say it")]
pub struct Item {
    pub area: Area,
    pub shape: Shape,
    pub tile: Kind,
}

/// The chow that a tap on a tile means: it begins there, or as late as the suit allows.
pub fn chow_from(tile: Kind) -> Vec<Kind> {
    let low = (0..3).filter_map(|back| tile.shifted(-back)).find(|low| KindSet::CHOW_STARTS.contains(*low));
    (0..3).map(|ranks| low.and_then(|low| low.shifted(ranks)).unwrap_or(tile)).collect()
}

impl Item {
    fn tiles(self) -> Vec<Kind> {
        match self.shape {
            Shape::Tile => vec![self.tile],
            Shape::Chow => chow_from(self.tile),
            Shape::Pung => vec![self.tile; 3],
            Shape::Kong | Shape::ConcealedKong => vec![self.tile; 4],
        }
    }

    fn meld(self) -> Option<Result<Meld, MeldError>> {
        let kind = match self.shape {
            Shape::Tile => return None,
            Shape::Chow => MeldKind::Chow,
            Shape::Pung => MeldKind::Pung,
            Shape::Kong | Shape::ConcealedKong => MeldKind::Kong,
        };
        let concealed = self.shape == Shape::ConcealedKong;
        Some(MeldParts { kind, tiles: self.tiles(), concealed, ..MeldParts::default() }.try_into())
    }

    fn is_playing_tile(self) -> bool {
        self.shape == Shape::Tile && KindSet::PLAYING.contains(self.tile)
    }
}

/// A table, as far as it has been entered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Draft {
    /// In the order entered.
    pub items: Vec<Item>,
    /// The tile that a hand of 14 won on, or drew. Otherwise it is the one entered last.
    pub winning: Option<Kind>,
    /// The settings that are no tiles, as they are typed.
    pub settings: BTreeMap<Key, String>,
}

/// What a draft comes to, before any advice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct DraftView {
    /// For the address, and for copying.
    line: String,
    /// How many more tiles make 13.
    missing: usize,
    /// Whether the hand has all that it can hold.
    is_full: bool,
    /// Whether its tiles make a whole hand.
    is_complete: bool,
    /// The tile that a hand of 14 won on, or drew.
    last: Option<Kind>,
    /// What the draft is to remember as its winning tile, so that mending another tile does not change it.
    winning: Option<Kind>,
    /// The kinds of which all four are on the table.
    spent: KindSet,
}

impl Draft {
    fn items_in(&self, area: Area) -> impl DoubleEndedIterator<Item = Item> {
        self.items.iter().copied().filter(move |item| item.area == area)
    }

    fn laid(&self, area: Area) -> Result<Laid, HandError> {
        let melds: Vec<_> = self.items_in(area).filter_map(Item::meld).collect::<Result<_, _>>()?;
        if melds.len() > 4 && area != Area::Seen {
            return Err(HandError::FifthMeld);
        }
        Ok(Laid::new(
            self.items_in(area).filter(|item| item.shape == Shape::Tile).map(|item| item.tile).collect(),
            melds,
        ))
    }

    fn hand(&self) -> Result<Hand, HandError> {
        let (Laid { discards: concealed, melds, flowers }, mut hand) = (self.laid(Area::Hand)?, Hand::default());
        concealed.into_iter().try_for_each(|tile| hand.add(tile))?;
        melds.into_iter().try_for_each(|meld| hand.add_meld(meld).map(drop))?;
        Ok(hand.with_flowers(flowers))
    }

    fn offer(&self) -> Option<Kind> {
        self.items_in(Area::Offer).next_back().map(|item| item.tile)
    }

    fn held_winning(&self) -> Option<Kind> {
        self.winning.filter(|tile| self.items_in(Area::Hand).any(|item| item.is_playing_tile() && item.tile == *tile))
    }

    fn last_tile(&self) -> Option<Kind> {
        self.held_winning().or(self.items_in(Area::Hand).rfind(|item| item.is_playing_tile()).map(|item| item.tile))
    }

    /// The hand and every tile on the table, or why no table could have them.
    fn checked_tiles(&self, lang: Lang) -> Result<(Hand, Bag), Message> {
        Area::ALL.iter().try_for_each(|area| self.laid(*area).map(drop)).map_err(|error| error.words(lang))?;
        let all =
            Bag::from_tiles(self.items.iter().flat_map(|item| item.tiles())).map_err(|error| error.words(lang))?;
        let hand = self.hand().map_err(|error| error.words(lang))?;
        match self.offer() {
            Some(_) if hand.total() > Hand::FULL => Err(say!(lang, Cause::FullWithOffer)),
            None if hand.total() > Hand::FULL + 1 => Err(say!(lang, Cause::HandIsFull)),
            _ => Ok((hand, all)),
        }
    }

    /// Refuses only tiles that cannot be. A setting that does not fit stays, and its [`Self::situation`] is refused.
    pub fn view(&self, lang: Lang) -> Result<DraftView, Complaint> {
        let (hand, all) = self.checked_tiles(lang).map_err(|cause| Complaint::new(lang, cause, Some("tiles")))?;
        let with_offer = self.offer().and_then(|tile| hand.with(tile).ok()).unwrap_or(hand);
        let (is_full, last) = (with_offer.total() > Hand::FULL, self.last_tile().filter(|_| hand.total() > Hand::FULL));
        let is_complete = is_full && is_complete(&with_offer);
        Ok(DraftView {
            line: self.line(),
            missing: Hand::FULL.saturating_sub(hand.total()),
            is_full,
            is_complete,
            last,
            winning: if is_complete { last } else { self.held_winning() },
            spent: all.at_least(4),
        })
    }

    /// The question that it asks. With no winds given, they are east.
    pub fn situation(&self) -> Result<Situation, SituationError> {
        let mut settings = Settings::default();
        (settings.prevailing, settings.seat) = (Some(Wind::East), Some(Wind::East));
        self.settings.iter().try_for_each(|(key, value)| settings.set(*key, value.as_str()))?;
        let given = |area| self.items_in(area).next().map(|_| self.laid(area)).transpose();
        if self.items.iter().any(|item| item.area != Area::Hand) {
            let table = settings.surroundings.get_or_insert_default();
            let [left, across, right] = Area::RIVALS.map(given);
            (table.rivals, table.seen) = ([left?, across?, right?], given(Area::Seen)?);
            (table.offer, table.mine) = (self.offer(), given(Area::Mine)?.map(|laid| laid.discards));
        }
        Situation::new(Written { loose: Vec::from_iter(self.last_tile()), ..self.hand()?.into() }, settings)
    }

    /// The line that asks the same question.
    pub fn line(&self) -> String {
        let mut own = Vec::from_iter(self.items_in(Area::Hand));
        own.sort_by_key(|item| {
            (item.is_playing_tile(), item.shape == Shape::Tile, (item.shape == Shape::Tile).then_some(item.tile))
        });
        let is_last = |item: &Item| item.is_playing_tile() && Some(item.tile) == self.last_tile();
        if let Some(place) = own.iter().rposition(is_last) {
            own[place..].rotate_left(1);
        }
        let others = Area::ALL[1..].iter().map(|area| (area, spelt(&Vec::from_iter(self.items_in(*area)))));
        let areas = others.filter(|(_, tiles)| !tiles.is_empty()).map(|(area, tiles)| format!("{area}={tiles}"));
        let is_usual =
            |key: &Key, value: &str| matches!(key, Key::Prevailing | Key::Seat) && value == Wind::East.name();
        let given = self.settings.iter().filter(|(key, value)| !is_usual(key, value));
        let settings = Vec::from_iter(areas.chain(given.map(|(key, value)| format!("{key}={value}"))));
        if settings.is_empty() { spelt(&own) } else { format!("{} ; {}", spelt(&own), settings.join(" ")) }
    }
}

/// Items in notation, in their own order.
fn spelt(items: &[Item]) -> String {
    let run = |run: &[Item]| {
        let tiles = print_tiles(run.iter().flat_map(|item| item.tiles()), Dialect::Native);
        if run[0].shape == Shape::Tile { tiles } else { format!("{}({tiles})", run[0].shape) }
    };
    let is_in_order = |a: &Item, b: &Item| a.is_playing_tile() && b.is_playing_tile() && a.tile <= b.tile;
    Vec::from_iter(items.chunk_by(is_in_order).map(run)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tapped(taps: &[(Shape, &str)]) -> Draft {
        let item =
            |&(shape, code): &(Shape, &str)| Item { area: Area::Hand, shape, tile: Kind::from_code(code).unwrap() };
        Draft { items: taps.iter().map(item).collect(), ..Draft::default() }
    }

    #[test]
    fn taps_build_a_line_and_a_fifth_copy_is_refused() {
        let taps =
            [(Shape::Tile, "m9"), (Shape::Chow, "m9"), (Shape::Tile, "p1"), (Shape::Tile, "m1"), (Shape::Pung, "m9")];
        let view = tapped(&taps[..4]).view(Lang::En).unwrap();
        assert_eq!((&*view.line, view.missing), ("chow(789m) 9m 1p 1m", 7));
        assert_eq!(tapped(&taps).view(Lang::En).unwrap_err().message.to_string(), "There are only four of 9m.");
    }

    #[test]
    fn a_complete_hand_remembers_its_winning_tile_while_another_is_mended() {
        let melds = ["m1", "p4", "s7"].map(|code| (Shape::Chow, code));
        let mut draft = tapped(&[&melds[..], &["m2", "m3", "m4", "p5", "p5"].map(|code| (Shape::Tile, code))].concat());
        draft.winning = draft.view(Lang::En).unwrap().winning;
        draft.items.remove(3);
        draft.winning = draft.view(Lang::En).unwrap().winning;
        draft.items.extend(tapped(&[(Shape::Tile, "m5")]).items);
        assert_eq!(draft.view(Lang::En).unwrap().last.map(Kind::code), Some("p5"));
    }
}
