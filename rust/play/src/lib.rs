//! Players, contests and Botzone's protocol. With the crates that it re-exports, it is all that a bot's author needs.
//!
//! ```
//! use play::game::{Game, Seed, Setup, Terms};
//! use play::{players::Level, seat::Knowledge};
//!
//! let mut game = Game::new(Setup { terms: Terms::BOTZONE, ..Setup::new(Seed::new(b"example")?) })?;
//! while let Some(seat) = game.waiting_on().next() {
//!     let choice = Level::Planner.choose(&Knowledge::of(&game, seat)).expect("it is waited on");
//!     game.apply(seat, choice)?;
//! }
//! assert_eq!(game.history().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
extern crate plumbing;

pub mod asked;
pub mod botzone;
pub mod contest;
pub mod onward;
pub mod players;

pub use advice;
pub use records;
pub use table::{game, line, seat};
