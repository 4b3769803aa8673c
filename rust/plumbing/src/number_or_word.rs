//! Small values that people and programs write as either a number or a word.

use crate::Excerpt;
use serde::de::{Deserializer, Error, Visitor};
use std::fmt::{self, Display};
use std::marker::PhantomData;

/// A value such as a wind, which is 0 to 3 or its letter.
pub trait NumberOrWord: Sized {
    /// What is allowed, as a sentence that ", not ..." can follow.
    const RULE: &'static str;

    /// The value with this number.
    fn from_number(number: u8) -> Option<Self>;

    /// What a refusal of this number adds to the rule.
    fn for_no_such_number(_number: i64) -> String {
        String::new()
    }

    /// The value with this word.
    fn from_word(_word: &str) -> Option<Self> {
        None
    }

    /// Deserializes either. A binary format cannot say which it holds, so there it is the number.
    #[inline]
    fn from_number_or_word<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Either(PhantomData))
        } else {
            deserializer.deserialize_u8(Either(PhantomData))
        }
    }
}

struct Either<T>(PhantomData<T>);

#[cold]
fn refuse<T: NumberOrWord, E: Error>(found: impl Display) -> E {
    E::custom(format_args!("{}, not {found}", T::RULE))
}

impl<T: NumberOrWord> Visitor<'_> for Either<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::RULE.split_once(" must be ").map_or(T::RULE, |(_, allowed)| allowed))
    }

    #[inline]
    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        let value = u8::try_from(number).ok().and_then(T::from_number);
        value.ok_or_else(|| refuse::<T, E>(format_args!("{number}{}", T::for_no_such_number(number))))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        i64::try_from(number).map_or_else(|_| Err(refuse::<T, E>(number)), |number| self.visit_i64(number))
    }

    #[inline]
    fn visit_str<E: Error>(self, word: &str) -> Result<T, E> {
        let spelt_number = || word.parse::<f64>().ok().filter(|number| f64::from(*number as u8) == *number);
        let value = T::from_word(word).or_else(|| T::from_number(spelt_number()? as u8));
        value.ok_or_else(|| refuse::<T, E>(Excerpt::of(word)))
    }
}
