//! The examples of the latest rounds.

use crate::examples::Example;
use fastrand::Rng;
use std::collections::VecDeque;

pub type Boxed = Box<dyn Example>;

#[derive(Default)]
pub struct Shelf(VecDeque<Boxed>);

impl Shelf {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The oldest make way, if there would be more than so many.
    pub fn add(&mut self, fresh: Vec<Boxed>, room: usize) {
        self.0.drain(..(self.0.len() + fresh.len()).saturating_sub(room).min(self.0.len()));
        self.0.extend(fresh);
    }

    pub fn pick(&self, count: usize, random: &mut Rng) -> Vec<&dyn Example> {
        let count = if self.0.is_empty() { 0 } else { count };
        (0..count).map(|_| &*self.0[random.usize(..self.0.len())]).collect()
    }
}
