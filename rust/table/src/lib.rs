//! Four seats at a mahjong table: the [`game`] with its referee, and what one [`seat`] knows of it.

#[macro_use]
extern crate plumbing;

pub mod game;
pub mod seat;
