//! Records of play, each played again through the one engine.
//!
//! A [`Splitter`] cuts a stream into matches. Each format has a small reader that turns its record into a log of
//! actions, and a [`crate::game::Game`] referees the log: with a wall for each seat for Botzone's two formats, and with
//! one wall for the hands that people play at tziakcha and salasasa.

mod botzone_json;
pub(crate) mod botzone_text;
pub(crate) mod log;
mod one_wall;
mod online;
mod own_walls;
mod replayed;
mod salasasa;
mod saved;
mod splitter;
#[cfg(test)]
mod tests;
mod tziakcha;
mod unread;

pub use log::{Foul, Place, Problem};
pub use replayed::{Match, Report, Seated, Slip};
pub use splitter::Splitter;
pub use unread::{Part, Unread};
