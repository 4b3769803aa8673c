//! The four parts of a hand between which no set reaches.

use super::{Kind, KindSet, Suit};
use crate::cpu::four;
use std::ops::{Index, IndexMut};

/// A numbered suit, or the honours. An array of four is indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Group {
    Characters,
    Dots,
    Bamboo,
    Honours,
}

impl Group {
    /// The groups in table order.
    pub const ALL: [Group; 4] = [Group::Characters, Group::Dots, Group::Bamboo, Group::Honours];
    /// The groups that have chows.
    pub const SUITS: [Group; 3] = [Group::Characters, Group::Dots, Group::Bamboo];

    /// The group of a playing kind. Bonus tiles go with the honours.
    #[inline(always)]
    pub const fn of(kind: Kind) -> Group {
        match (kind.id() - 1) / 9 {
            0 => Group::Characters,
            1 => Group::Dots,
            2 => Group::Bamboo,
            _ => Group::Honours,
        }
    }

    /// The playing kinds in it.
    #[inline(always)]
    pub const fn kinds(self) -> KindSet {
        let nine = Suit::Characters.kinds().bits() << (9 * self as u32);
        KindSet::from_bits(nine & KindSet::PLAYING.bits())
    }

    /// A value for each group.
    #[inline(always)]
    pub(crate) fn each<T>(value: impl Fn(Group) -> T) -> [T; 4] {
        four(
            #[inline(always)]
            |index| value(Group::ALL[index]),
        )
    }
}

impl<T> Index<Group> for [T; 4] {
    type Output = T;

    #[inline(always)]
    fn index(&self, group: Group) -> &T {
        &self[group as usize]
    }
}

impl<T> IndexMut<Group> for [T; 4] {
    #[inline(always)]
    fn index_mut(&mut self, group: Group) -> &mut T {
        &mut self[group as usize]
    }
}
