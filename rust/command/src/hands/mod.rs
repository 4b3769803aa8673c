//! The questions that are asked of one hand to a line.

mod advise;
mod analyse;
mod batch;
mod line;
mod plan;
mod question;
mod score;
mod settings;
mod verdict;
mod waits;
mod wording;

pub use batch::Batch;
pub(crate) use line::Line;
pub use line::LineError;
pub use question::{Question, Verb};
pub use settings::{SettingError, Settings};
