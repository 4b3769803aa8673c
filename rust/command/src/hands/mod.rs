//! The questions that are asked of one hand to a line.

mod advise;
mod analyse;
mod batch;
mod ending;
mod line;
mod link;
mod plan;
mod question;
mod score;
mod suffix;
mod verdict;
mod waits;
mod wording;

pub use batch::Batch;
pub(crate) use line::Line;
pub use line::{LineError, read_line};
pub use question::{Answer, Caps, Question, Refusal, Verb};
pub use wording::{TypedError, apply_typed};
