//! Builds Perl data from what derives `Serialize`, but for tuple structs and for enums with data that are tagged
//! externally: Perl data has no place for a variant's name.

use super::builder::{Builder, MjPlain};
use serde::Serialize;
use serde::ser::{self, Impossible};
use std::fmt::Error;

/// Writes Perl values.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub builder: &'a Builder,
    /// Whether tiles are codes, as in JSON. Otherwise they are the numbers that Perl's functions take.
    pub is_as_json: bool,
}

/// An array to be, and how many of its items are on the stack.
pub struct Array<'a>(Writer<'a>, usize);

/// A hash being filled, and the key that waits for its value.
pub struct Hash<'a>(Writer<'a>, String);

macro_rules! integers {
    ($($method:ident: $type:ty),*) => {$(
        #[inline]
        fn $method(self, integer: $type) -> Result<(), Error> {
            self.builder.push_integer(integer as i64);
            Ok(())
        }
    )*};
}

impl<'a> Writer<'a> {
    fn open_hash(self) -> Result<Hash<'a>, Error> {
        self.builder.push_plain(MjPlain::Hash);
        Ok(Hash(self, String::new()))
    }
}

impl<'a> ser::Serializer for Writer<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Array<'a>;
    type SerializeTuple = Array<'a>;
    type SerializeMap = Hash<'a>;
    type SerializeStruct = Hash<'a>;
    type SerializeTupleStruct = Impossible<(), Error>;
    type SerializeTupleVariant = Impossible<(), Error>;
    type SerializeStructVariant = Impossible<(), Error>;

    integers!(serialize_bool: bool, serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    integers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);

    fn is_human_readable(&self) -> bool {
        self.is_as_json
    }

    fn serialize_f32(self, number: f32) -> Result<(), Error> {
        self.serialize_f64(number.into())
    }

    fn serialize_f64(self, number: f64) -> Result<(), Error> {
        self.builder.push_number(number);
        Ok(())
    }

    fn serialize_char(self, c: char) -> Result<(), Error> {
        self.serialize_str(c.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Result<(), Error> {
        self.builder.push_string(text.as_bytes(), !text.is_ascii());
        Ok(())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<(), Error> {
        self.builder.push_string(bytes, false);
        Ok(())
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.builder.push_plain(MjPlain::Undef);
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &str) -> Result<(), Error> {
        self.serialize_none()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<(), Error> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Result<(), Error> {
        Err(Error)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Array<'a>, Error> {
        Ok(Array(self, 0))
    }

    fn serialize_tuple(self, _: usize) -> Result<Array<'a>, Error> {
        Ok(Array(self, 0))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Hash<'a>, Error> {
        self.open_hash()
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Hash<'a>, Error> {
        self.open_hash()
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Impossible<(), Error>, Error> {
        Err(Error)
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, _: &str, _: usize) -> Result<Impossible<(), Error>, Error> {
        Err(Error)
    }

    fn serialize_struct_variant(self, _: &str, _: u32, _: &str, _: usize) -> Result<Impossible<(), Error>, Error> {
        Err(Error)
    }
}

impl ser::SerializeSeq for Array<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Error> {
        self.1 += 1;
        item.serialize(self.0)
    }

    fn end(self) -> Result<(), Error> {
        self.0.builder.gather(self.1);
        Ok(())
    }
}

impl ser::SerializeTuple for Array<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Error> {
        ser::SerializeSeq::serialize_element(self, item)
    }

    fn end(self) -> Result<(), Error> {
        ser::SerializeSeq::end(self)
    }
}

impl ser::SerializeStruct for Hash<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Result<(), Error> {
        value.serialize(self.0).map(|()| self.0.builder.store(key))
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}

impl ser::SerializeMap for Hash<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        self.1 = match serde_json::to_value(key).map_err(|_| Error)? {
            serde_json::Value::String(text) => text,
            number => number.to_string(),
        };
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        value.serialize(self.0).map(|()| self.0.builder.store(&self.1))
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}
