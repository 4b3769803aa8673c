//! Algorithms for the 3x3 cube, and the cube that they turn.
//!
//! ```
//! use cube::{Algorithm, Grammar, State};
//!
//! let trigger = Algorithm::parse("[R, U]", Grammar::Lenient)?;
//! assert_eq!(trigger.to_string(), "R U R' U'");
//! assert_eq!(trigger.order(), 6);
//! assert!(State::SOLVED.apply(&trigger).apply(&trigger.inverse()).is_solved());
//! # Ok::<(), cube::ParseError>(())
//! ```

mod algorithm;
mod effect;
mod error;
mod geometry;
mod kernel;
mod net;
mod parser;
mod printed;
mod state;
#[cfg(test)]
mod tests;
mod turn;

pub use algorithm::{Algorithm, Metric, Plane, TooManyTurns};
pub use effect::{Effect, Keeps};
pub use error::{Fault, ParseError};
pub use parser::Grammar;
pub use state::{NotACube, State};
pub use turn::{Direction, Length, Turn, Turnable};

/// The most bytes of text that an algorithm may take.
pub const TEXT_LIMIT: usize = 1 << 20;
/// The most turns that an algorithm may have.
pub const TURN_LIMIT: usize = 1_000_000;
/// How deep brackets may nest.
pub const DEPTH_LIMIT: usize = 32;
