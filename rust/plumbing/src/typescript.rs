//! How a type that is serialized by hand looks to TypeScript. Without the feature `types` it costs nothing.

/// Gives a type its TypeScript, as an expression that makes a string.
#[cfg(feature = "types")]
#[macro_export]
macro_rules! typescript {
    ($type:ty, $form:expr) => {
        impl $crate::ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name() -> String {
                $form.into()
            }
            fn inline() -> String {
                <Self as $crate::ts_rs::TS>::name()
            }
            fn inline_flattened() -> String {
                <Self as $crate::ts_rs::TS>::name()
            }
            fn decl() -> String {
                String::new()
            }
            fn decl_concrete() -> String {
                String::new()
            }
        }
    };
}

/// Gives a type its TypeScript, as an expression that makes a string.
#[cfg(not(feature = "types"))]
#[macro_export]
macro_rules! typescript {
    ($type:ty, $form:expr) => {};
}

/// The union of some names, or any string if they are too many to repeat wherever the type is used.
pub fn one_of(names: &[&str]) -> String {
    if names.len() > 12 { "string".into() } else { format!("\"{}\"", names.join("\" | \"")) }
}
