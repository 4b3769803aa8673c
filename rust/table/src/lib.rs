//! Four seats at a mahjong table: the [`game`] with its referee, what one [`seat`] knows of it, and the
//! [`mod@line`] of text that says so.

#[macro_use]
extern crate plumbing;

pub mod game;
pub mod line;
pub mod seat;
