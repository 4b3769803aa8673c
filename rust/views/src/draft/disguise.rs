//! The same position with other tiles, so that it cannot be known by sight.

use super::{Draft, Item, Shape};
use mahjong::{Group, Kind};

/// Where each suit goes. The first order leaves them as they are.
const SUIT_ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [1, 0, 2], [2, 1, 0], [0, 2, 1]];
/// Each order with the ranks as they are or mirrored, less the one that changes nothing.
const DISGUISES: u32 = 2 * SUIT_ORDERS.len() as u32 - 1;

/// A tile in a disguise. A chow goes by its lowest tile, so its `span` is 3.
fn disguised(tile: Kind, span: usize, disguise: usize) -> Kind {
    let suits = Group::SUITS.map(|suit| Vec::from_iter(suit.kinds()));
    let place = (0..suits.len()).find_map(|suit| Some((suit, suits[suit].iter().position(|kind| *kind == tile)?)));
    let Some((suit, rank)) = place else { return tile };
    let ranks = &suits[SUIT_ORDERS[disguise % SUIT_ORDERS.len()][suit]];
    ranks[if disguise >= SUIT_ORDERS.len() { ranks.len().saturating_sub(rank + span) } else { rank }]
}

impl Draft {
    /// With its suits swapped, its ranks mirrored, or both. Numbers that follow each other give different ones.
    pub fn disguised(&self, number: u32) -> Draft {
        let disguise = 1 + (number % DISGUISES) as usize;
        let item = |item: &Item| Item {
            tile: disguised(item.tile, if item.shape == Shape::Chow { 3 } else { 1 }, disguise),
            ..*item
        };
        let winning = self.winning.map(|tile| disguised(tile, 1, disguise));
        Draft { items: self.items.iter().map(item).collect(), winning, settings: self.settings.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Area;
    use super::*;

    #[test]
    fn suits_are_swapped_and_ranks_mirrored() {
        let item = |(shape, code)| Item { area: Area::Hand, shape, tile: Kind::from_code(code).unwrap() };
        let draft = Draft {
            items: [(Shape::Chow, "m2"), (Shape::Tile, "p1"), (Shape::Tile, "dr")].map(item).into(),
            ..Draft::default()
        };
        assert_eq!([0, 5].map(|number| draft.disguised(number).line()), ["chow(234p) 1s R", "chow(678m) 9p R"]);
        assert!((0..DISGUISES).all(|number| draft.disguised(number) != draft));
    }
}
