//! Four seats at a mahjong table.

#[macro_use]
extern crate words;

pub mod botzone;
pub mod contest;
pub mod game;
pub mod lines;
pub mod parallel;
pub mod players;
