//! The examples of the latest rounds.

use crate::examples::Example;
use fastrand::Rng;
use std::collections::VecDeque;

pub struct Shelf<T>(VecDeque<Vec<T>>);

impl<T> Default for Shelf<T> {
    fn default() -> Shelf<T> {
        Shelf(VecDeque::new())
    }
}

impl<T: Example> Shelf<T> {
    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// Adds a round's, and keeps those of so many rounds in all.
    pub fn add(&mut self, fresh: Vec<T>, rounds: usize) {
        self.0.push_back(fresh);
        self.0.drain(..self.0.len().saturating_sub(rounds));
    }

    /// So many at random, or none if it is empty.
    pub fn pick(&self, count: usize, random: &mut Rng) -> Vec<&dyn Example> {
        let at = |mut place: usize| {
            for round in &self.0 {
                let Some(later) = place.checked_sub(round.len()) else { return round.get(place) };
                place = later;
            }
            None
        };
        let all = self.len().max(1);
        (0..count).filter_map(|_| Some(at(random.usize(..all))? as &dyn Example)).collect()
    }
}
