//! What the value classes share: text, and equality by value.

use crate::boundary::{Call, Function, MjRole, Outcome, function};
use crate::classes::Class;
use std::fmt::Display;

/// A method that returns the value's text.
pub const fn text<T: Class + Display>(name: &'static str, parameters: &'static str) -> Function {
    function(name, parameters, |call| call.one(call.this::<T>()?.to_string())).with_role(MjRole::Incurious)
}

/// A method that says whether another object is equal, or with `SAME` false, unequal.
pub const fn comparison<T: Class + PartialEq, const SAME: bool>(
    name: &'static str,
    parameters: &'static str,
) -> Function {
    function(name, parameters, |call| agree(call, |ours: &T, theirs| ours == theirs, SAME)).with_role(MjRole::Incurious)
}

/// Returns whether the argument is of the invocant's class and agrees with it, or with `expected` false, the reverse.
pub fn agree<T: Class>(call: &Call, agrees: fn(&T, &T) -> bool, expected: bool) -> Outcome {
    let ours = call.this()?;
    call.one(call.arg(1).as_object().is_some_and(|theirs| agrees(&ours, &theirs)) == expected)
}

/// The functions of a value class: its own, and those that Game::Mahjong::Value needs.
macro_rules! value_functions {
    ($type:ty; $($own:expr,)*) => {
        &[
            $($own,)*
            $crate::api::overloads::text::<$type>("to_string", "$self"),
            $crate::api::overloads::comparison::<$type, true>("equals", "$self, $other"),
            $crate::api::overloads::text::<$type>("_text", "@operands"),
            $crate::api::overloads::comparison::<$type, true>("_equal", "@operands"),
            $crate::api::overloads::comparison::<$type, false>("_unequal", "@operands"),
        ]
    };
}

pub(super) use value_functions;
