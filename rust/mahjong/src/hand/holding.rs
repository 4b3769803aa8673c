//! Concealed tiles, in the shape that the lookup tables want.

use crate::{Bag, Group, Kind, KindSet};

/// The three suits and the honours.
pub(crate) const GROUPS: usize = Group::ALL.len();

/// What one tile of each of the ranks adds to a key.
static KEY_OF_RANKS: [u32; 512] = {
    let (mut keys, mut ranks) = ([0; 512], 1);
    while ranks < 512 {
        keys[ranks] = keys[ranks >> 1] * 5 + (ranks & 1) as u32;
        ranks += 1;
    }
    keys
};

/// Tiles of the 34 playing kinds, with a key for each group: its counts as a number in base 5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holding {
    pub bag: Bag,
    pub keys: [u32; GROUPS],
    pub size: u8,
}

/// What one tile of each of the kinds adds to a group's key.
#[inline]
pub(crate) fn key_of(kinds: KindSet, group: Group) -> u32 {
    KEY_OF_RANKS[kinds.ranks_in(group)]
}

impl Holding {
    #[inline]
    pub fn new(bag: Bag) -> Holding {
        let keys = Group::each(
            #[inline(always)]
            |group| (1..5).map(|copies| key_of(bag.at_least(copies), group)).sum(),
        );
        Holding { bag, keys, size: bag.len() as u8 }
    }

    /// Adds a tile of which fewer than four are held.
    #[inline]
    pub fn add(&mut self, kind: Kind) {
        let (tile, group) = (KindSet::of(kind), Group::of(kind));
        self.bag = self.bag.with(tile);
        self.keys[group] += key_of(tile, group);
        self.size += 1;
    }

    /// Removes a tile that is held.
    #[inline]
    pub fn remove(&mut self, kind: Kind) {
        let (tile, group) = (KindSet::of(kind), Group::of(kind));
        self.bag = self.bag.without(tile);
        self.keys[group] -= key_of(tile, group);
        self.size -= 1;
    }
}
