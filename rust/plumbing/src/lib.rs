//! What the three games share: quoting a person's text in a message, and enums whose values have names.

mod excerpt;
mod named;
mod number_or_word;
mod typescript;

pub use excerpt::{Excerpt, LIMIT, pointer, printable, width};
pub use named::{Named, PlaceAmong, UnknownName};
pub use number_or_word::NumberOrWord;
#[cfg(feature = "types")]
pub use ts_rs;
pub use typescript::one_of;
