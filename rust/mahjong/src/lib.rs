//! Mahjong under the Competition Rules (MCR).
//!
//! The modules stand in order, and none imports a later one: [`tiles`], [`hand`], then [`notation`],
//! [`shanten`] and [`decompose`], then [`score`] and [`picture`], [`plan`], [`game`], [`bot`], [`replay`] and
//! [`command`]. Nothing here does I/O or keeps global state.
//!
//! ```
//! use mahjong::{Hand, shanten::Analysis};
//!
//! let hand: Hand = "123m 567p 34678s 99s".parse()?;
//! let analysis = Analysis::of(&hand)?;
//! assert_eq!(analysis.shanten(), 0);
//! assert_eq!(analysis.ukeire().to_string(), "25s");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The benchmark shares the plan's model, which therefore names this crate as an outsider would.
#[cfg(test)]
extern crate self as mahjong;
#[macro_use]
extern crate words;

mod few;
mod lines;
mod parallel;

pub mod bot;
pub mod command;
pub mod decompose;
pub mod game;
pub mod hand;
pub mod notation;
pub mod picture;
pub mod plan;
pub mod replay;
pub mod score;
pub mod shanten;
pub mod tiles;

#[cfg(test)]
mod samples;

pub use few::Few;
pub use hand::{Form, Hand, Meld, MeldKind};
pub use tiles::{Bag, Kind, KindSet, Seat, Wind};
pub use words::{Named, UnknownName};
