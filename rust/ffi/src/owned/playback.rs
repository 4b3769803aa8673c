//! A match, and how far a caller has stepped through it.

use play::game::Game;
use play::records::{Match, Unread};

#[derive(Clone)]
pub struct Playback {
    pub source: Unread,
    pub replayed: Match,
    /// The game after that many steps.
    pub game: Option<Game>,
    pub steps: usize,
}

impl Playback {
    pub fn new(source: Unread) -> Box<Playback> {
        let replayed = source.replay();
        Box::new(Playback { source, game: replayed.opening(), replayed, steps: 0 })
    }

    pub fn advance(&mut self) -> Option<()> {
        let (played, _) = self.replayed.step(self.steps)?;
        self.steps += 1;
        self.game.as_mut()?.apply(played.seat, played.choice).ok()
    }
}
