//! A draft of a hand that was typed, or of a seat's place in a game.

use super::{Area, Draft, Item, Shape};
use mahjong::notation::{Dialect, print_tiles};
use mahjong::score::{By, Context, MINIMUM, Replacement, RuleSet};
use mahjong::{Hand, Kind, Meld, MeldKind, Named};
use play::game::Phase;
use play::line::{Key, Settings, Situation};
use play::seat::{Knowledge, Laid, Side};
use std::collections::BTreeMap;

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

fn laid_items(area: Area, Laid { discards, melds, flowers }: &Laid) -> Vec<Item> {
    let tiles = flowers.into_iter().chain(discards.iter().copied());
    melds.iter().map(|meld| meld_in(area, *meld)).chain(tiles_in(area, tiles)).collect()
}

/// The settings that no area shows, as they are typed.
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
        Area::with_name(key.name().as_bytes()).is_none().then_some((key, text))
    };
    values.into_iter().filter_map(typed).collect()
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
        items.extend(tiles_in(Area::Offer, table.offer).chain(tiles_in(Area::Mine, table.mine.unwrap_or_default())));
        let others = Area::RIVALS.into_iter().zip(table.rivals).chain([(Area::Seen, table.seen)]);
        items.extend(others.flat_map(|(area, laid)| laid_items(area, &laid.unwrap_or_default())));
        Draft { items, winning: named, settings: other_settings(&situation.settings) }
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

    /// Of all that a line can say of what a seat knows. It cannot say that a rival has a concealed kong.
    pub fn of_knowledge(known: &Knowledge) -> Draft {
        let board = &known.board;
        let mut items = own_items(&known.hand, known.drawn);
        items.extend(tiles_in(Area::Offer, board.offered).chain(tiles_in(Area::Mine, board.pool_of(known.seat))));
        for (area, side) in Area::RIVALS.into_iter().zip(Side::ALL) {
            let seat = side.of(known.seat);
            let mut laid = Laid {
                discards: board.pool_of(seat),
                melds: board.exposed_of(seat).collect(),
                flowers: board.flowers[seat],
            };
            // The tile on offer is not yet in its seat's pool, or in its pung.
            match board.offered.filter(|_| seat == board.turn) {
                Some(tile) if board.phase == Phase::Rob => {
                    let pung = Meld::new(MeldKind::Pung, &[tile; 3]).expect("three alike are a pung");
                    laid.melds
                        .iter_mut()
                        .filter(|meld| meld.is_promoted() && meld.tile() == tile)
                        .for_each(|meld| *meld = pung);
                }
                Some(_) => _ = laid.discards.pop(),
                None => {}
            }
            items.extend(laid_items(area, &laid));
        }
        let way = if board.offered.is_some() {
            (board.phase == Phase::Rob).then_some(By::Rob)
        } else {
            known.tally().map(|_| By::SelfDraw)
        };
        let is_after_kong =
            board.offered.is_none() && known.tally().is_some() && board.replacement == Some(Replacement::Kong);
        let settings = [
            (Key::Prevailing, Some(board.prevailing.name().into())),
            (Key::Seat, Some(board.wind_of(known.seat).name().into())),
            (Key::Turn, Some(board.turns_of(known.seat).to_string())),
            (Key::Wall, Some(board.left.total().to_string())),
            (Key::From, board.offered.map(|_| Side::seen_from(known.seat, board.turn).to_string())),
            (Key::By, way.map(|by| by.to_string())),
            (Key::Replacement, is_after_kong.then(|| Replacement::Kong.to_string())),
            (Key::Rules, (board.terms.rules != RuleSet::default()).then(|| board.terms.rules.to_string())),
            (Key::Minimum, (board.terms.minimum != MINIMUM).then(|| board.terms.minimum.to_string())),
        ];
        Draft {
            items,
            winning: known.drawn,
            settings: settings.into_iter().filter_map(|(key, value)| Some((key, value?))).collect(),
        }
    }
}

/// What a seat knows, as a line for advice.
pub fn line_of(known: &Knowledge) -> String {
    Draft::of_knowledge(known).line()
}
