//! Reads Perl data as anything that derives `Deserialize`, with messages in a Perl programmer's terms.

use super::read::{odd_pairs, unknown_key};
use super::{Death, MjValue, View};
use plumbing::{Excerpt, UnknownName};
use serde::de::value::{BorrowedBytesDeserializer, U32Deserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use std::fmt::Display;

/// What serde has found. The reader of the value in question turns it into a sentence.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0}")]
    Sentence(Box<str>),
    #[error("{0}")]
    Wanted(Box<str>),
    #[error("{0}")]
    UnknownKey(Excerpt, &'static [&'static str]),
    #[error("{0}")]
    MissingKey(&'static str),
}

impl de::Error for Fault {
    fn custom<T: Display>(sentence: T) -> Fault {
        Fault::Sentence(sentence.to_string().into())
    }

    fn invalid_type(_: Unexpected, wanted: &dyn Expected) -> Fault {
        Fault::Wanted(wanted.to_string().into())
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> Fault {
        Fault::invalid_type(found, wanted)
    }

    fn invalid_length(_: usize, wanted: &dyn Expected) -> Fault {
        Fault::Wanted(wanted.to_string().into())
    }

    fn unknown_variant(found: &str, names: &'static [&'static str]) -> Fault {
        Fault::custom(UnknownName::new("such kind as", found, names))
    }

    fn unknown_field(found: &str, known: &'static [&'static str]) -> Fault {
        Fault::UnknownKey(Excerpt::of(found), known)
    }

    fn missing_field(key: &'static str) -> Fault {
        Fault::MissingKey(key)
    }
}

impl From<Death> for Fault {
    fn from(death: Death) -> Fault {
        Fault::Sentence(death.0)
    }
}

/// A value, and what a message calls it: its key, if it is in a hash.
#[derive(Clone, Copy)]
struct Reader<'a> {
    value: &'a MjValue,
    what: &'a [u8],
    /// Whether it is only an item of the list that has that name.
    is_item: bool,
}

impl<'a> Reader<'a> {
    fn name(self) -> String {
        let name = Excerpt::of(&String::from_utf8_lossy(self.what));
        format!("{}{}", if self.is_item { "an item of " } else { "" }, name.as_str())
    }

    #[inline]
    fn read<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self).map_err(|fault| self.explain(fault))
    }

    #[cold]
    fn explain(self, fault: Fault) -> Fault {
        match fault {
            Fault::Sentence(_) => fault,
            Fault::Wanted(wanted) => self.value.wrong(&self.name(), wanted).into(),
            Fault::UnknownKey(found, known) => unknown_key(&self.name(), found, known).into(),
            Fault::MissingKey(key) => de::Error::custom(format_args!("{} needs {key}", self.name())),
        }
    }
}

struct Items<'a>(std::slice::Iter<'a, MjValue>, &'a [u8]);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.0.next().map(|value| Reader { value, what: self.1, is_item: true }.read(seed)).transpose()
    }
}

/// Keys and values in turn.
struct Pairs<'a>(&'a [MjValue]);

impl<'a> de::MapAccess<'a> for Pairs<'a> {
    type Error = Fault;

    #[inline]
    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.0.first().map(|value| seed.deserialize(Reader { value, what: b"a key", is_item: false })).transpose()
    }

    #[inline]
    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let [key, value, rest @ ..] = self.0 else { return Err(odd_pairs("the options").into()) };
        self.0 = rest;
        Reader { value, what: key.stored().unwrap_or_default(), is_item: false }.read(seed)
    }
}

macro_rules! whole_numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
            let number = self.value.as_whole().filter(|number| <$type>::try_from(*number).is_ok());
            let wanted = || Fault::Wanted(format!("a whole number from {} to {}", <$type>::MIN, <$type>::MAX).into());
            visitor.visit_i64(number.ok_or_else(wanted)?)
        }
    )*};
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Fault;

    #[inline]
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value.view() {
            View::Undef => visitor.visit_unit(),
            View::Integer(integer) => visitor.visit_i64(integer),
            View::Number(number, _) => match self.value.as_whole() {
                Some(integer) => visitor.visit_i64(integer),
                None => visitor.visit_f64(number),
            },
            View::Utf8(_) | View::Latin1(_) => visitor.visit_str(&self.value.text_within("", 1 << 16)?),
            View::List(items) => visitor.visit_seq(Items(items.iter(), self.what)),
            View::Map(pairs) => visitor.visit_map(Pairs(pairs)),
            // No type of ours takes bytes, so only a value that is ignored gets past this.
            View::Object(_) | View::Reference(_) | View::TooBig => visitor.visit_bytes(&[0xff]),
        }
    }

    whole_numbers!(deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u32, deserialize_i32: i32);

    fn deserialize_i64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value.as_whole() {
            Some(integer) => visitor.visit_i64(integer),
            None => self.deserialize_any(visitor),
        }
    }

    #[inline]
    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.value.as_flag().ok_or_else(|| Fault::Wanted("true or false".into()))?)
    }

    #[inline]
    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.value.defined().is_some() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        let View::List(items) = self.value.view() else { return Err(Fault::Wanted("an array reference".into())) };
        visitor.visit_seq(Items(items.iter(), self.what))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, count: usize, visitor: V) -> Result<V::Value, Fault> {
        match self.value.view() {
            View::List(items) if items.len() == count => self.deserialize_seq(visitor),
            _ => Err(Fault::Wanted(format!("a reference to {count} values").into())),
        }
    }

    #[inline]
    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        let View::Map(pairs) = self.value.view() else { return Err(Fault::Wanted("a hash reference".into())) };
        visitor.visit_map(Pairs(pairs))
    }

    #[inline]
    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value.stored() {
            Some(name) => BorrowedBytesDeserializer::new(name).deserialize_any(visitor),
            None => visitor.visit_str(&self.value.to_string()),
        }
    }

    /// Our enums are names, in either case. Each gives serde what a message calls it.
    #[inline]
    fn deserialize_enum<V: Visitor<'a>>(
        self,
        what: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let given = self.value.stored().unwrap_or_default();
        match names.iter().position(|name| name.as_bytes().eq_ignore_ascii_case(given)) {
            Some(place) => visitor.visit_enum(U32Deserializer::new(place as u32)),
            None => {
                let found = self.value.text_within(&format!("the {what}"), 256)?;
                Err(de::Error::custom(UnknownName::new(what, &found, names)))
            }
        }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct tuple_struct map
    }
}

impl MjValue {
    /// Reads the value as a `T`. A message calls it `what`.
    #[inline]
    pub fn read<T: DeserializeOwned>(&self, what: &'static str) -> Result<T, Death> {
        Ok(Reader { value: self, what: what.as_bytes(), is_item: false }.read(std::marker::PhantomData)?)
    }
}

/// Reads a list of names and values as a `T`. As in a hash, the last value of a name stands.
pub(super) fn read_options<T: DeserializeOwned>(list: &[MjValue]) -> Result<T, Death> {
    // No options have this many names, so a longer list fails on an unknown one.
    const MOST_NAMES: usize = 64;
    if list.len() % 2 == 1 {
        return Err(odd_pairs("the options"));
    }
    let mut pairs: Vec<MjValue> = Vec::new();
    for pair in list.rchunks(2) {
        if pairs.len() < 2 * MOST_NAMES && !pairs.iter().step_by(2).any(|name| name.stored() == pair[0].stored()) {
            pairs.extend_from_slice(pair);
        }
    }
    MjValue::with_map(&pairs, |map| map.read("the options"))
}
