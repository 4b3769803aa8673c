//! What the crates share: quoting a person's text, enums whose values have names, lines, seeded luck and threads.

mod excerpt;
pub mod lines;
pub mod luck;
mod named;
mod number_or_word;
pub mod parallel;
mod typescript;

pub use excerpt::{Excerpt, LIMIT, pointer, printable, width};
pub use named::{Named, PlaceAmong, UnknownName};
pub use number_or_word::NumberOrWord;
#[cfg(feature = "types")]
pub use ts_rs;
pub use typescript::one_of;
