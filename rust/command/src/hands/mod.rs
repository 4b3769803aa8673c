//! The questions that are asked of one hand to a line.

mod advise;
mod analyse;
mod batch;
mod line;
mod plan;
mod question;
mod score;
mod suffix;
mod verdict;
mod waits;
mod wording;

pub use batch::Batch;
pub(crate) use line::Line;
pub use line::LineError;
pub use question::{Answer, Question, Refusal, Verb};
pub use wording::{TypedError, apply_typed};
