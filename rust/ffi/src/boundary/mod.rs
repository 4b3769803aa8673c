//! Carries values between Perl and Rust. All of the crate's `unsafe`, but the public table's, is under here.

mod builder;
mod call;
mod exports;
mod read;
mod serializer;
mod value;

pub use builder::Builder;
pub use call::{Call, Death, Function, MjRole, MjStatus, Outcome, Package, constant, function, guard};
pub use value::{MjValue, View};
