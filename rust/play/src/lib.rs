//! Four seats at a mahjong table. The `mahjong` crate has all that concerns one hand.
//!
//! The modules stand in order, and none imports a later one: [`game`], [`seat`], [`advice`], [`question`], [`players`],
//! [`records`], [`botzone`], then [`contest`], [`review`], [`learn`], [`session`] and [`sheet`]. Nothing here does I/O or keeps mutable global state.
//!
//! ```
//! use play::game::{Game, Seed, Setup, TableRules};
//! use play::{players::Level, seat::Knowledge};
//!
//! let mut game = Game::new(Setup { table: TableRules::Duplicate, ..Setup::new(Seed::new(b"example")?) })?;
//! while let Some(seat) = game.waiting_on().next() {
//!     let choice = Level::Planner.choose(&Knowledge::of(&game, seat)).expect("it is waited on");
//!     game.apply(seat, choice)?;
//! }
//! assert_eq!(game.history().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
extern crate plumbing;

pub mod advice;
pub mod botzone;
pub mod contest;
pub mod game;
pub mod learn;
pub mod lines;
pub mod luck;
pub mod parallel;
pub mod players;
pub mod question;
pub mod records;
pub mod review;
pub mod seat;
pub mod session;
pub mod sheet;
