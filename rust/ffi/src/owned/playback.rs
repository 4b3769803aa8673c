//! A match, and how far a caller has stepped through it.

use play::game::Game;
use play::records::{Match, Unread};
use std::sync::Arc;

#[derive(Clone)]
pub struct Playback {
    /// The text that it came from, which the hands of one record share.
    pub source: Arc<Unread>,
    /// Which of that text's matches it is.
    pub part: usize,
    pub replayed: Match,
    /// The game after that many steps.
    pub game: Option<Game>,
    pub steps: usize,
}

impl Playback {
    /// One for each match of the text. Each is replayed only when it is asked for.
    pub fn each(source: Unread) -> impl Iterator<Item = impl FnOnce() -> Box<Playback>> {
        let (parts, source) = (source.clone().parts(), Arc::new(source));
        parts.into_iter().enumerate().map(move |(part, unplayed)| {
            let source = Arc::clone(&source);
            move || {
                let replayed = unplayed.replay();
                Box::new(Playback { source, part, game: replayed.opening(), replayed, steps: 0 })
            }
        })
    }

    pub fn advance(&mut self) -> Option<()> {
        let (played, _) = self.replayed.step(self.steps)?;
        self.steps += 1;
        self.game.as_mut()?.apply(played.seat, played.choice).ok()
    }
}
