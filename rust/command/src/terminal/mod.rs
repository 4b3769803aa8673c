//! The game at a terminal, as lines of at most 80 columns. It shows the same views as the app. Perl prints the lines,
//! and brings back what the person types.

mod coach;
mod news;
mod reply;
mod table;
mod typed;

pub use news::events_in_words;
pub use reply::{Reply, Sequel};
pub(crate) use typed::names_call;
pub use typed::read_move;

use crate::Format;
use crate::page::painted;
use mahjong::Kind;
use speech::{Piece, Typed};
use study::session::Session;
use views::scene::{Naming, Viewer};

/// A person's game, and how their terminal shows it.
#[derive(Clone, Debug)]
pub struct Terminal {
    /// The game.
    pub session: Session,
    /// Its language, colours and tiles.
    pub format: Format,
    /// Whether frames are drawn in ASCII.
    pub is_ascii: bool,
}

impl Terminal {
    fn viewer(&self) -> Viewer<'static> {
        let naming = if self.session.is_watched { Naming::ByNumber } else { Naming::ByWind };
        Viewer { lang: self.format.lang, naming, numbers_hands: true }
    }

    /// A tile in its colour, and then this padding. The red dragon's glyph needs a selector to stay text.
    fn painted_tile(&self, tile: Kind, padding: &str) -> String {
        let face = if self.format.glyphs { format!("{}\u{fe0e}", tile.glyph()) } else { self.format.tile(tile) };
        let paint = match tile.code().as_bytes() {
            [b'm', _] => "31",
            [b'p', _] => "36",
            [b's', _] => "32",
            b"dr" => "1;31",
            b"dg" => "1;32",
            _ => return face + padding,
        };
        painted(self.format, paint, &face) + padding
    }

    /// A tile in two columns.
    fn face(&self, tile: Kind) -> String {
        let is_narrow = self.format.glyphs || self.format.tile(tile).len() == 1;
        self.painted_tile(tile, if is_narrow { " " } else { "" })
    }

    /// A message, with each of its tiles written out and coloured.
    fn text(&self, piece: impl Piece) -> String {
        let each = |tiles: &[Kind]| Vec::from_iter(tiles.iter().map(|tile| self.painted_tile(*tile, ""))).join(" ");
        self.format.lang.word(piece).spelt(each, |fan| self.format.fan(fan))
    }

    /// The first line of a sitting.
    pub fn greeting(&self, is_resumed: bool, seed: &str) -> String {
        self.format.say(if is_resumed { Typed::Resumed } else { Typed::NewGame }, &[&seed])
    }

    /// What waits for the person after the end of a hand.
    pub fn pause(&self) -> String {
        say!(self.format, Typed::PressEnter)
    }

    /// The last lines of a sitting. `saved_as` is the save's path, as a shell would take it.
    pub fn goodbye(&self, saved_as: Option<&str>) -> Vec<String> {
        let farewell = if saved_as.is_some() { Typed::GoodbyeSaved } else { Typed::Goodbye };
        let mut lines = vec![String::new()];
        lines.extend((!self.session.is_over()).then(|| self.format.say(farewell, &[])));
        lines.push(self.format.say(if saved_as.is_some() { Typed::ToReview } else { Typed::HowToReview }, &[]));
        lines.extend(saved_as.map(|path| format!("  mahjong review {path} --html review.html")));
        lines
    }
}
