//! Every sentence that has a translation, in English and Chinese.
//!
//! A sentence is a [`Message`]: text, with its tiles and fans still data, so that a page can draw them.
//!
//! ```
//! use speech::{Lang, Span, say};
//!
//! let message = say!(Lang::En, Throw, mahjong::Kind::from_code("m4")?);
//! assert!(matches!(message.spans(), [Span::Text(_), Span::Tiles(_)]));
//! assert_eq!(message.to_string(), "throw 4m");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
extern crate plumbing;

#[macro_use]
pub mod language;

pub mod analysis;
mod contrast;
pub mod drill;
mod fan_meanings;
pub mod game;
mod label;
pub mod lesson;
mod message;
mod names;
pub mod option;
mod phrase;
pub mod progress;
pub mod reason;
mod refusal;
pub mod review;
pub mod route;
pub mod score;
pub mod sheet;
mod terminal;
pub mod warning;

pub use label::Label;
pub use language::{Lang, Template};
pub use message::{Message, Piece, Span, capitalised};
pub use phrase::Phrase;
pub use refusal::{Cause, Refused};
pub use terminal::Typed;
