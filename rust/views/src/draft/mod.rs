//! A hand as a person enters it by taps. The page edits it, and this says what it comes to.

mod disguise;
mod reading;

use crate::complaint::Complaint;
use mahjong::decompose::is_complete;
use mahjong::hand::{HandError, MeldError, MeldParts};
use mahjong::notation::Dialect;
use mahjong::{Bag, Hand, Kind, KindSet, Meld, MeldKind, Named};
use play::line::{Key, Laid, print_line, print_own};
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
    fn of(key: Key) -> Option<Area> {
        Area::with_name(key.name().as_bytes())
    }
}

named_enum! {
    /// What a tap on a tile adds.
    pub enum Shape as "shape" {
        Tile = "tile",
        Chow = "chow",
        Pung = "pung",
        Kong = "kong",
        ConcealedKong = "ckong",
        /// A discard that has gone into a meld.
        Claimed = "claimed",
        /// A rival's concealed kong, whose tile stands for nothing.
        FaceDown = "face_down",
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
            Shape::Claimed | Shape::FaceDown => Vec::new(),
        }
    }

    fn meld(self) -> Option<Result<Meld, MeldError>> {
        let kind = match self.shape {
            Shape::Tile | Shape::Claimed | Shape::FaceDown => return None,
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
        let melds = self.items_in(area).filter_map(Item::meld).collect::<Result<_, _>>()?;
        let mut laid = Laid { melds, ..Laid::default() };
        for Item { shape, tile, .. } in self.items_in(area) {
            match shape {
                Shape::Tile | Shape::Claimed => laid.add(tile, shape == Shape::Claimed),
                _ => laid.face_down += usize::from(shape == Shape::FaceDown),
            }
        }
        if laid.melds.len() + laid.face_down > 4 && area != Area::Seen { Err(HandError::FifthMeld) } else { Ok(laid) }
    }

    fn hand(&self) -> Result<Hand, HandError> {
        let (laid, mut hand) = (self.laid(Area::Hand)?, Hand::default());
        laid.pool().try_for_each(|tile| hand.add(tile))?;
        laid.melds.iter().try_for_each(|meld| hand.add_meld(*meld).map(drop))?;
        Ok(hand.with_flowers(laid.flowers))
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

    /// Refuses only tiles that cannot be. A setting that does not fit stays, and its line is refused.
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

    /// The line that asks the same question.
    pub fn line(&self) -> String {
        let typed = |key| match Area::of(key) {
            Some(area) => Some(self.laid(area).ok()?.print(Dialect::Native)),
            None => self.settings.get(&key).cloned(),
        };
        print_line(&print_own(&self.hand().unwrap_or_default(), self.last_tile()), typed)
    }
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
    fn a_draft_keeps_all_of_its_line() {
        let line = "pung(555p) 123m 2256s ENN 9m ; left=1p 5p* ckong(?) across=9p E chow(123s) right=1s 9s mine=2s* seat=S \
                    turn=1 wall=70 totals=8,-8,0,0 hand_no=6/8 order=SWWNNEE barred=left";
        let situation = play::line::read_line(line, &Default::default()).unwrap();
        assert_eq!(Draft::of_situation(&situation).line(), line);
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
