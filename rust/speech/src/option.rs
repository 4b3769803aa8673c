//! Moves and options in a player's words.

use crate::Format;
use play::advice::{Choice, Standing, Way};
use play::game::Move;

/// A chance, which is never rounded to a certainty that it lacks.
pub fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", 100.0 * chance),
        ..0.01 => "<1%".into(),
        _ => format!("{:.0}%", (100.0 * chance).min(99.0)),
    }
}

impl Format {
    pub fn move_words(self, choice: Option<Move>) -> String {
        match choice {
            None => say!(self, Wait),
            Some(Move::Discard { tile }) => say!(self, Throw, self.tile(tile)),
            Some(Move::Kong { tile: Some(tile) }) => say!(self, KongOf, self.tile(tile)),
            Some(Move::Kong { tile: None }) => say!(self, Kong),
            Some(Move::Chow { tiles }) => say!(self, ChowWith, self.tiles(tiles)),
            Some(Move::Pung) => say!(self, Pung),
            Some(Move::Pass) => say!(self, Pass),
            Some(Move::Win) => say!(self, Win),
        }
    }

    pub fn option_words(self, option: &Choice) -> String {
        let words = self.move_words(option.choice);
        option.then.map(|tile| say!(self, ThenThrow, words, self.tile(tile))).unwrap_or(words)
    }

    /// How far an option leaves the hand from a legal win.
    pub fn standing(self, option: &Choice) -> String {
        match option.standing() {
            Standing::Wins => say!(self, Wins),
            Standing::Ready(Way::Discard) => say!(self, Ready),
            Standing::Ready(Way::Draw) => say!(self, ReadyIfDrawn),
            Standing::Ready(Way::Replacement) => say!(self, ReadyIfReplaced),
            Standing::Away(distance) => self.distance(Some(distance)),
            Standing::AwayIfDrawn(distance) => say!(self, IfDrawn, self.distance(Some(distance))),
            Standing::Nowhere => self.distance(None),
        }
    }
}
