//! One hand of mahjong under the Competition Rules (MCR).
//!
//! The modules stand in order, and none imports a later one: [`tiles`], [`hand`], then [`notation`],
//! [`shanten`] and [`decompose`], then [`score`] and [`picture`], then [`plan`]. Nothing here does I/O or keeps global state.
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
extern crate plumbing;

pub mod cpu;

pub mod decompose;
pub mod hand;
pub mod notation;
pub mod picture;
pub mod plan;
pub mod score;
pub mod shanten;
pub mod tiles;

#[cfg(any(test, feature = "samples"))]
#[doc(hidden)]
#[allow(missing_docs, reason = "only tests use it")]
pub mod samples;

pub use hand::{Form, Hand, Meld, MeldKind};
pub use plumbing::{Named, UnknownName};
pub use tiles::{Bag, Group, Kind, KindSet, Seat, Wind};
