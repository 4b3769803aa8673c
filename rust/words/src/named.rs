//! Enums whose values have a name in Perl, in JSON and on the command line.

use crate::Excerpt;

/// A word that names none of the values that a setting can take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {what} {found} (use {choices})")]
pub struct UnknownName {
    what: &'static str,
    found: Excerpt,
    choices: String,
}

impl UnknownName {
    /// The error for a word that is none of these names for a `what`.
    pub fn new(what: &'static str, word: &str, names: &[&str]) -> UnknownName {
        let choices = match names.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
            _ => names.concat(),
        };
        UnknownName { what, found: Excerpt::of(word), choices }
    }
}

/// An enum with a fixed name for each value.
pub trait Named: Copy + 'static {
    /// What a value is called in a message.
    const WHAT: &'static str;
    /// Every value, in order.
    const ALL: &'static [Self];

    /// The value's name.
    fn name(self) -> &'static str;

    /// The value with exactly this name.
    fn with_name(name: &[u8]) -> Option<Self>;

    /// The value with this name, in either case.
    fn from_name(name: &str) -> Result<Self, UnknownName> {
        Self::ALL
            .iter()
            .copied()
            .find(|value| value.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| Self::unknown(name))
    }

    /// The error for a word that is none of the names.
    fn unknown(word: &str) -> UnknownName {
        UnknownName::new(Self::WHAT, word, &Self::ALL.iter().map(|value| value.name()).collect::<Vec<_>>())
    }
}

/// Declares a [`Named`] enum that displays and serializes as its names.
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $type:ident as $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename = $what)]
        $vis enum $type {
            $($(#[$variant_meta])* #[doc = concat!("`", $name, "`")] #[serde(rename = $name)] $variant,)+
        }

        impl $type {
            /// The value's name.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl $crate::Named for $type {
            const WHAT: &'static str = $what;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                self.as_str()
            }

            #[inline]
            fn with_name(name: &[u8]) -> Option<Self> {
                $(if name == $name.as_bytes() {
                    return Some(Self::$variant);
                })+
                None
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::Named::name(*self))
            }
        }
    };
}
