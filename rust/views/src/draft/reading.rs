//! A draft of a hand that was typed.

use super::{Area, Draft, Item, Shape};
use mahjong::score::Context;
use mahjong::{Hand, Kind, Meld, MeldKind, Named};
use play::line::{Discard, Key, Laid, Situation};

fn tiles_in(area: Area, tiles: impl IntoIterator<Item = Kind>) -> impl Iterator<Item = Item> {
    tiles.into_iter().map(move |tile| Item { area, shape: Shape::Tile, tile })
}

fn meld_in(area: Area, meld: Meld) -> Item {
    let shape = match meld.kind() {
        MeldKind::Chow => Shape::Chow,
        MeldKind::Pung => Shape::Pung,
        MeldKind::Kong if meld.is_concealed() => Shape::ConcealedKong,
        MeldKind::Kong => Shape::Kong,
    };
    Item { area, shape, tile: meld.tile() }
}

/// The hand's melds and bonus tiles, and then its tiles in order but for the one that came last.
fn own_items(hand: &Hand, last: Option<Kind>) -> Vec<Item> {
    let last = last.filter(|tile| hand.concealed().kinds().contains(*tile));
    let tiles =
        hand.flowers().into_iter().chain(hand.concealed().without(last.into_iter().collect()).tiles()).chain(last);
    hand.melds().iter().map(|meld| meld_in(Area::Hand, *meld)).chain(tiles_in(Area::Hand, tiles)).collect()
}

fn laid_items(area: Area, Laid { discards, melds, face_down, flowers }: &Laid) -> Vec<Item> {
    let thrown =
        |&Discard { tile, claimed }| Item { area, shape: if claimed { Shape::Claimed } else { Shape::Tile }, tile };
    let mut items = Vec::from_iter(melds.iter().map(|meld| meld_in(area, *meld)));
    items.extend(std::iter::repeat_n(Item { area, shape: Shape::FaceDown, tile: Kind::default() }, *face_down));
    items.extend(tiles_in(area, *flowers).chain(discards.iter().map(thrown)));
    items
}

impl Draft {
    /// Of a line that has been read, in any spelling.
    pub fn of_situation(situation: &Situation) -> Draft {
        let table = situation.settings.surroundings.as_deref().cloned().unwrap_or_default();
        let whole = situation.with_named_tile().unwrap_or(situation.hand);
        let hand = table
            .offer
            .filter(|_| whole.total() > Hand::FULL)
            .and_then(|tile| whole.without(tile).ok())
            .unwrap_or(whole);
        let named = situation.named.filter(|_| hand.total() > Hand::FULL);
        let mut items = own_items(&hand, named.or(situation.last_written));
        items.extend(tiles_in(Area::Offer, table.offer));
        items.extend(table.lists().flat_map(|(key, laid)| laid_items(Area::of(key).unwrap_or(Area::Seen), laid)));
        let mut native = situation.settings.clone();
        (native.dialect, native.win) = (None, None);
        let others = Key::ALL.iter().filter(|key| Area::of(**key).is_none());
        Draft { items, winning: named, settings: others.filter_map(|key| Some((*key, native.typed(*key)?))).collect() }
    }

    /// Of a hand with no table but its winds, and the way that it was won on this tile.
    pub fn of_hand(hand: &Hand, winning: Option<Kind>, context: &Context) -> Draft {
        let settings = [
            (Key::Prevailing, context.prevailing.map(|wind| wind.name().into())),
            (Key::Seat, context.seat.map(|wind| wind.name().into())),
            (Key::By, context.by.map(|by| by.to_string())),
        ];
        let settings = settings.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
        Draft { items: own_items(hand, winning), winning, settings }
    }
}
