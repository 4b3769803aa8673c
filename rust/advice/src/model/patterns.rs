//! Which fan of three chows a rival is likely to be building. Most wins have one.

use mahjong::score::Fan;
use mahjong::tiles::{KINDS, Suit};
use mahjong::{Bag, Kind, KindSet, Meld};
use std::sync::LazyLock;

/// How much likelier a fan is for each of its chows that the rival has melded.
const MELDED_CHOW: f32 = 30.0;
/// How much less likely it is for each tile of it that the rival has thrown.
const THROWN_TILE: f32 = 0.35;
/// By how many copies of a tile are unseen, how likely a fan that needs it stays.
const SUPPLY: [f32; 5] = [0.0, 0.45, 0.75, 0.92, 1.0];
/// The weight of every other way to win.
const OTHER_FANS: f32 = 4.0;

/// Every such fan, with the tiles of each of its chows.
pub static PATTERNS: LazyLock<Vec<(Fan, [KindSet; 3])>> = LazyLock::new(|| {
    let [m, p, s] = Suit::NUMBERED;
    let mixed = [[m, p, s], [m, s, p], [p, m, s], [p, s, m], [s, m, p], [s, p, m]];
    let pure = Suit::NUMBERED.map(|suit| [suit; 3]);
    // The suits of the chows, and the step between their ranks.
    let families: [(Fan, &[[Suit; 3]], u8); 6] = [
        (Fan::MixedTripleChow, &mixed[..1], 0),
        (Fan::MixedShiftedChows, &mixed, 1),
        (Fan::MixedStraight, &mixed, 3),
        (Fan::PureShiftedChows, &pure, 1),
        (Fan::PureShiftedChows, &pure, 2),
        (Fan::PureStraight, &pure, 3),
    ];

    let chow = |suit, low: u8| (low..low + 3).filter_map(|rank| Kind::of(suit, rank)).collect();
    let mut patterns = Vec::new();
    for (fan, orders, step) in families {
        for (suits, low) in orders.iter().flat_map(|suits| (1..=7 - 2 * step).map(move |low| (suits, low))) {
            patterns.push((fan, std::array::from_fn(|place| chow(suits[place], low + step * place as u8))));
        }
    }
    patterns
});

/// What a rival's melds and discards say of these fans.
#[derive(Clone, Debug)]
pub struct Patterns {
    /// By kind: the share of the weight that has it in a chow not yet melded.
    pub needs: [f32; KINDS],
    /// The same, of the fans of which two chows are melded already.
    pub finishes: [f32; KINDS],
    /// The share of the weight that is on any of these fans.
    pub any: f32,
    /// Whether the melds hold a whole one.
    pub is_made: bool,
}

impl Patterns {
    /// Weighs every fan for a rival that has `melds` melds, these of them exposed.
    pub fn of(exposed: &[Meld], melds: usize, thrown: KindSet, unseen: Bag) -> Patterns {
        let fit =
            |kind: Kind| SUPPLY[unseen.count(kind)].max(0.1) * if thrown.contains(kind) { THROWN_TILE } else { 1.0 };
        let fits: Vec<f32> = KindSet::PLAYING.into_iter().map(fit).collect();
        let mut found = Patterns { needs: [0.0; KINDS], finishes: [0.0; KINDS], any: 0.0, is_made: false };

        for (_, pattern) in PATTERNS.iter() {
            let hidden = pattern.iter().filter(|chow| !exposed.iter().any(|meld| meld.kinds() == **chow));
            let (count, kinds) = hidden.fold((0, KindSet::EMPTY), |(count, kinds), chow| (count + 1, kinds | *chow));
            if melds + count > 4 {
                continue;
            }
            let weight = (count..3)
                .map(|_| MELDED_CHOW)
                .chain(kinds.into_iter().map(|kind| fits[kind.index()]))
                .product::<f32>();
            found.any += weight;
            found.is_made |= count == 0;
            for kind in kinds {
                found.needs[kind.index()] += weight;
                found.finishes[kind.index()] += if count == 1 { weight } else { 0.0 };
            }
        }

        let total = found.any + OTHER_FANS;
        found.needs.iter_mut().chain(&mut found.finishes).chain([&mut found.any]).for_each(|weight| *weight /= total);
        found
    }
}
