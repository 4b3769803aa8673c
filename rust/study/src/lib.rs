//! Getting better at the game: the [`review`] of a game, what there is to [`learn`], and a [`session`] against bots.

#[macro_use]
extern crate plumbing;

pub mod learn;
pub mod review;
pub mod session;
