//! A game, and how many of its events a caller has taken.

use crate::death::Death;
use play::game::{Deed, Event, Game, Saved};
use play::seat::Chronicle;

#[derive(Clone)]
pub struct Referee {
    pub chronicle: Chronicle,
    taken: usize,
}

impl Referee {
    /// With all of its events waiting.
    pub fn new(chronicle: Chronicle) -> Box<Referee> {
        Box::new(Referee { chronicle, taken: 0 })
    }

    /// With this many of its latest events waiting.
    pub fn from_saved(saved: &Saved, waiting: usize) -> Result<Box<Referee>, Death> {
        let mut referee = Referee::new(Chronicle::from_saved(saved)?);
        referee.taken = referee.waiting().count().saturating_sub(waiting);
        Ok(referee)
    }

    pub const fn game(&self) -> &Game {
        self.chronicle.game()
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Event> {
        self.outcomes().iter().skip(self.taken)
    }

    /// The referee wrote any position itself, so its stream does not begin by telling of that.
    fn outcomes(&self) -> &[Event] {
        let events = self.chronicle.events();
        &events[usize::from(events[0].deed == Deed::Position)..]
    }

    pub fn take(&mut self) -> &[Event] {
        let all = self.outcomes().len();
        let first = std::mem::replace(&mut self.taken, all);
        &self.outcomes()[first..]
    }
}
