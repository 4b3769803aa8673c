//! What one seat may know. Players, advice and views read only this.
//!
//! A [`Knowledge`] comes from a game, from the seat's own [`Heard`] events, from a [`View`] that has travelled as
//! plain data, or from its [line](crate::line), which it prints and parses.
//!
//! ```
//! use table::game::{Game, Seed, Setup};
//! use table::seat::{Chronicle, Knowledge};
//!
//! let chronicle = Chronicle::new(Game::new(Setup::new(Seed::new(b"example")?))?);
//! let dealer = chronicle.game().board().dealer;
//! let listener = Knowledge::from_events(chronicle.events_for(dealer, 0))?;
//! assert_eq!(listener, Knowledge::of(chronicle.game(), dealer));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chronicle;
mod heard;
mod knowledge;
mod side;
mod view;

pub use chronicle::Chronicle;
pub use heard::{Heard, Impossible, Private};
pub use knowledge::Knowledge;
pub use side::Side;
pub use view::{ReadView, View, ViewError, WindowView};
