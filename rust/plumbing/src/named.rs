//! Enums whose values have a name in Perl, in JSON and on the command line.

use crate::Excerpt;
use serde::de;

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

/// Reads a name as its place in this list. Every named enum shares it, where a derive would compile one for each.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct PlaceAmong(pub &'static [&'static str]);

impl<'de> de::DeserializeSeed<'de> for PlaceAmong {
    type Value = usize;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> de::Visitor<'de> for PlaceAmong {
    type Value = usize;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a name")
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, variant: A) -> Result<usize, A::Error> {
        let (place, rest) = variant.variant_seed(self)?;
        de::VariantAccess::unit_variant(rest).map(|()| place)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        self.0.iter().position(|known| *known == name).ok_or_else(|| E::unknown_variant(name, self.0))
    }

    fn visit_u64<E: de::Error>(self, place: u64) -> Result<usize, E> {
        (0..self.0.len())
            .find(|known| *known as u64 == place)
            .ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(place), &self))
    }
}

/// Declares a [`Named`] enum that displays and serializes as its names.
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $type:ident as $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $type {
            $($(#[$variant_meta])* #[doc = concat!("`", $name, "`")] $variant,)+
        }

        impl $type {
            const NAMES: &'static [&'static str] = &[$($name),+];

            /// The value's name.
            #[inline]
            pub const fn as_str(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        $crate::typescript!($type, $crate::one_of(Self::NAMES));

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_unit_variant($what, *self as u32, self.as_str())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            #[inline]
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let place = deserializer.deserialize_enum($what, Self::NAMES, $crate::PlaceAmong(Self::NAMES))?;
                Ok(<Self as $crate::Named>::ALL[place])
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
                // Spelt out, each comparison is of a known length, and needs no call of memcmp.
                $(if name == $name.as_bytes() { return Some(Self::$variant); })+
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
