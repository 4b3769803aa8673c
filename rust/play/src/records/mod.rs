//! Records of play, each played again through the one engine.
//!
//! A [`Splitter`] cuts a stream into matches. Each format has a small reader that turns its record into a log of
//! actions, and a [`crate::game::Game`] referees the log.

mod botzone_json;
pub(crate) mod botzone_text;
pub(crate) mod log;
mod own_walls;
mod replayed;
mod saved;
mod splitter;

pub use log::{Place, Problem};
pub use replayed::{Match, Report, Slip};
pub use splitter::{Splitter, Unread};
