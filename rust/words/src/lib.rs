//! What the three games share: quoting a person's text in a message, and enums whose values have names.

mod excerpt;
mod named;

pub use excerpt::{Excerpt, LIMIT, pointer, width};
pub use named::{Named, UnknownName};
