//! What a screen shows, as data.

#[macro_use]
extern crate speech;

pub mod counsel;
pub mod game;
pub mod review;
pub mod scene;
pub mod web;
