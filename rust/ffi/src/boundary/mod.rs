//! Carries values between Perl and Rust.

mod builder;
mod call;
mod deserializer;
mod read;
mod serializer;
mod signals;
mod value;

pub use crate::death::Death;
pub use builder::Builder;
pub use call::{Call, Function, MjRole, MjStatus, Outcome, Package, constant, function, guard, lengthy};
pub use read::{odd_pairs, unknown_key};
pub use signals::cores;
pub use value::{MjValue, View, borrowed};
