//! The tiles that come in each sample. Every option is played on with the same ones, so that luck cancels.

use crate::reading::Reading;
use mahjong::{Bag, Kind};
use table::seat::Knowledge;

/// Where a tile comes from, in the order of a go-round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Right,
    Across,
    Left,
    Wall,
}

impl Source {
    pub const ALL: [Source; 4] = [Source::Right, Source::Across, Source::Left, Source::Wall];
}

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
    /// By source and tile. Each source's add up to 1.
    chances: [Vec<f32>; 4],
}

impl Odds {
    pub fn of(known: &Knowledge, reading: &Reading) -> Odds {
        let unseen = known.unseen();
        let copies = |kind| (0..unseen.count(kind)).map(move |copy| Unseen { kind, copy });
        let tiles = Vec::from_iter(unseen.kinds().into_iter().flat_map(copies));
        let chances = Source::ALL.map(|source| {
            let weight = |Unseen { kind, .. }: &Unseen| match source {
                Source::Wall => reading.flows[kind.index()].drawn,
                rival => reading.rivals[rival as usize].throws[kind.index()],
            };
            let total: f32 = tiles.iter().map(weight).sum();
            tiles.iter().map(|tile| weight(tile) / total).collect()
        });
        Odds { tiles, chances }
    }

    /// The chance that the source's next tile is one of these copies.
    pub fn of_kind(&self, source: Source, kind: Kind, supply: Bag) -> f32 {
        let first = self.tiles.partition_point(|tile| tile.kind < kind);
        supply.count(kind) as f32 * self.chances[source as usize].get(first).copied().unwrap_or(0.0)
    }

    /// So many tiles from a source, in a random order. They are spread evenly over its odds, so that each kind comes
    /// as often as it should, which takes most of the luck out of a batch.
    pub fn spread(&self, source: Source, count: usize, random: &mut fastrand::Rng) -> Vec<Unseen> {
        let (offset, chances) = (random.f32(), &self.chances[source as usize]);
        let (mut place, mut passed) = (0, 0.0);
        let mut tiles = Vec::from_iter((0..count).map(|number| {
            while place + 1 < chances.len() && passed + chances[place] < (number as f32 + offset) / count as f32 {
                (passed, place) = (passed + chances[place], place + 1);
            }
            self.tiles[place]
        }));
        plumbing::luck::shuffle(&mut tiles, random);
        tiles
    }
}
