//! Every sentence that has a translation, in English and Chinese.

#[macro_use]
extern crate words;

#[macro_use]
pub mod language;

mod fan_meanings;
mod format;
mod option;
mod phrase;
mod reason;
pub mod review;

pub use format::{Format, Names, capitalised};
pub use language::Lang;
pub use option::percent;
pub use phrase::Phrase;
