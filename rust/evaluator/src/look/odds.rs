//! The tiles that come in each sample. Every move is played on with the same ones, so that luck cancels.

use crate::rivals::Reading;
use fastrand::Rng;
use mahjong::tiles::KINDS;
use mahjong::{Bag, Kind};

/// Where a tile comes from: each rival in order of play, and then the wall.
pub(super) const SOURCES: usize = 4;
pub(super) const LEFT: usize = 2;
pub(super) const WALL: usize = 3;

/// One unseen tile. A hand that has taken some of its kind finds the later copies gone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unseen {
    pub kind: Kind,
    /// Which copy it is, from 0.
    pub copy: usize,
}

/// How likely each unseen tile is to come next from each source.
pub(super) struct Odds {
    tiles: Vec<Unseen>,
    /// By source and kind, for one copy.
    pub chances: [[f32; KINDS]; SOURCES],
}

impl Odds {
    pub fn of(unseen: Bag, reading: &Reading) -> Odds {
        let copies = |kind| (0..unseen.count(kind)).map(move |copy| Unseen { kind, copy });
        let tiles = Vec::from_iter(unseen.kinds().into_iter().flat_map(copies));
        let chances = std::array::from_fn(|source| {
            let weights = reading.rivals.get(source).map_or(reading.flows.map(|flow| flow.drawn), |rival| rival.throws);
            let total: f32 = tiles.iter().map(|tile| weights[tile.kind.index()]).sum();
            weights.map(|weight| weight / total)
        });
        Odds { tiles, chances }
    }

    /// So many tiles from a source, in a random order. They are spread evenly over its odds, so that each kind comes
    /// as often as it should, which takes most of the luck out of a batch.
    pub fn spread(&self, source: usize, count: usize, random: &mut Rng) -> Vec<Unseen> {
        let (offset, mut place, mut passed) = (random.f32(), 0, 0.0);
        let chance = |place: usize| self.chances[source][self.tiles[place].kind.index()];
        let mut tiles = Vec::from_iter((0..count).map(|number| {
            while place + 1 < self.tiles.len() && passed + chance(place) < (number as f32 + offset) / count as f32 {
                (passed, place) = (passed + chance(place), place + 1);
            }
            self.tiles[place]
        }));
        plumbing::luck::shuffle(&mut tiles, random);
        tiles
    }
}
