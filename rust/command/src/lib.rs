//! All that people and scripts read: lines in, pages and JSON out. The caller does the reading and writing.
//!
//! A result is computed first and shown second, so that text and JSON hold the same facts.
//!
//! ```
//! use command::{Format, Question, Verb};
//!
//! let question = Question::new(Verb::Advise, Format::default());
//! let answer = question.answer_one(b"1234m 456p 78s NN pung(999p)");
//! assert!(answer[0].text.starts_with(b"Throw 4m"));
//! ```

#[macro_use]
extern crate plumbing;

#[macro_use]
extern crate speech;

mod advice;
mod bot;
mod drill;
mod fans;
mod format;
mod hands;
mod logs;
mod page;
pub mod sheet;
mod standings;
mod stream;
pub mod terminal;
pub mod web;

pub use advice::Explained;
pub use bot::BotStream;
pub use drill::Posed;
pub use fans::{fan_view, fans_found, list_fans, named as fan_named, nearest as nearest_fans};
pub use hands::{Answer, Batch, Caps, Question, Refusal, Verb};
pub use logs::{Commentary, Logs, Outlet, PlayerStats, Stats, Task};
pub use page::{Format, Names};
pub use speech::Lang;
pub use standings::contest_result;
pub use stream::{Passage, Stream};
