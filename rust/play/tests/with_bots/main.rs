//! Tests of the crates below this one that need a bot to play their games.

mod advice;
mod line;
mod records;
mod seat;
