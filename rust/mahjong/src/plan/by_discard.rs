//! A table with a row for each discard.

use crate::Kind;
use crate::tiles::KINDS;
use std::ops::{Index, IndexMut};

/// A value for each playing kind that a hand of 14 could throw, and under `None` one for a hand of 13.
#[derive(Clone, Debug)]
pub struct ByDiscard<T>([T; KINDS + 1]);

impl<T: Default> Default for ByDiscard<T> {
    fn default() -> Self {
        ByDiscard(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Option<Kind>> for ByDiscard<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, discard: Option<Kind>) -> &T {
        &self.0[discard.map_or(KINDS, Kind::index)]
    }
}

impl<T> IndexMut<Option<Kind>> for ByDiscard<T> {
    #[inline(always)]
    fn index_mut(&mut self, discard: Option<Kind>) -> &mut T {
        &mut self.0[discard.map_or(KINDS, Kind::index)]
    }
}
