//! Tests of the crates below this one that need a bot to play their games.

mod advice;
mod line;
mod position;
mod records;
mod seat;
