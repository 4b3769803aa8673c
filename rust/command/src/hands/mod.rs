//! The questions that are asked of one hand to a line.

mod advise;
mod analyse;
mod batch;
mod plan;
mod question;
mod score;
mod verdict;
mod waits;

pub use batch::Batch;
use play::line::{Line, LineError};
pub use question::{Answer, Caps, Question, Refusal, Verb};
