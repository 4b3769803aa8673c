//! A game with all of its events, for a server that tells each seat what it has missed.

use super::Heard;
use crate::game::{Deed, Event, Game, Move, Refusal, SaveError, Saved, Secret};
use mahjong::Seat;

/// A game, and every event since its opening. A game ends, so they are a few thousand at most.
#[derive(Clone, Debug)]
pub struct Chronicle {
    game: Game,
    events: Vec<Event>,
}

impl Chronicle {
    /// Keeps the events of a game from its opening, whatever moves have been made.
    pub fn new(game: Game) -> Chronicle {
        if game.played().is_empty() {
            Chronicle { events: game.events().to_vec(), game }
        } else {
            Chronicle::rewound(&game, game.played().len())
        }
    }

    /// The game as it was after this many of its moves.
    pub fn rewound(game: &Game, moves: usize) -> Chronicle {
        let mut chronicle = Chronicle::new(game.opening());
        for played in game.played().iter().take(moves) {
            chronicle.apply(played.seat, played.choice).expect("it was legal the first time");
        }
        chronicle
    }

    /// Plays a saved game.
    pub fn from_saved(saved: &Saved) -> Result<Chronicle, SaveError> {
        let mut chronicle = Chronicle::new(saved.opening.clone());
        saved.play(|seat, choice| chronicle.apply(seat, choice))?;
        Ok(chronicle)
    }

    /// As [`Game::apply`].
    pub fn apply(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        self.game.apply(seat, choice)?;
        self.events.extend_from_slice(self.game.events());
        Ok(())
    }

    /// The game as it stands.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The referee's full stream, which is not for a player's eyes.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether the latest draw of this hand took the last tile of its wall.
    pub fn last_draw_emptied(&self) -> bool {
        let (board, drawn) =
            (self.game.board(), self.game.setup().position.as_ref().and_then(|position| position.drawn));
        let drawer = self.events.iter().rev().find_map(|event| match (&event.deed, &event.secret) {
            (Deed::Drew { seat, .. }, _) => Some(Some(*seat)),
            (Deed::Position, Secret::Opening(opening)) => Some(drawn.map(|_| opening.board.turn)),
            (Deed::Deal { .. }, _) => Some(None),
            _ => None,
        });
        drawer.flatten().is_some_and(|seat| board.left.of(seat) == 0)
    }

    /// What a seat may hear, from this index of its own stream on.
    pub fn events_for(&self, seat: Seat, since: usize) -> impl Iterator<Item = Heard> {
        let public = self.events.iter().filter(|event| event.is_public());
        public.skip(since).filter_map(move |event| event.heard_by(seat))
    }
}
