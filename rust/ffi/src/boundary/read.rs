//! Reads Perl values as Rust ones, or says what was wanted instead.

use super::{Death, MjValue, View};
use crate::classes::Class;
use mahjong::Named;
use plumbing::Excerpt;
use std::borrow::Cow;
use std::cell::{Ref, RefMut};
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

#[cold]
pub fn unknown_key(what: &str, found: impl Display, known: &[&str]) -> Death {
    Death(format!("unknown key {found} in {what} (use {})", known.join(", ")).into())
}

#[cold]
pub fn odd_pairs(what: &str) -> Death {
    Death(format!("{what} must come as pairs of a name and a value").into())
}

fn latin1(bytes: &[u8]) -> impl Iterator<Item = char> {
    bytes.iter().copied().map(char::from)
}

/// The value as a message quotes it.
impl Display for MjValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start =
            |bytes: &[u8]| Excerpt::of(&String::from_utf8_lossy(&bytes[..bytes.len().min(4 * plumbing::LIMIT + 4)]));
        match self.view() {
            View::Undef => f.write_str("undef"),
            View::Integer(integer) => integer.fmt(f),
            View::Number(_, spelling) => f.write_str(start(spelling).as_str()),
            View::Utf8(bytes) => start(bytes).fmt(f),
            View::Latin1(bytes) => Excerpt::of_chars(latin1(bytes)).fmt(f),
            View::List(_) => f.write_str("an array reference"),
            View::Map(_) => f.write_str("a hash reference"),
            View::Object(object) => write!(f, "a {}", object.class_name()),
            View::Reference(name) => write!(f, "some other reference ({})", start(name).as_str()),
            View::TooBig => f.write_str("a structure past the limit of 8 levels and 100000 values"),
        }
    }
}

impl MjValue {
    /// The death for a value that is not what was wanted.
    #[cold]
    pub fn wrong(&self, what: &str, wanted: impl Display) -> Death {
        Death(format!("{what} must be {wanted}, not {self}").into())
    }

    /// The value, unless it is undef.
    #[inline]
    pub fn defined(&self) -> Option<&MjValue> {
        (!matches!(self.view(), View::Undef)).then_some(self)
    }

    /// Reads the value if it is defined.
    #[inline]
    pub fn optional<'a, T>(&'a self, read: impl FnOnce(&'a MjValue) -> Result<T, Death>) -> Result<Option<T>, Death> {
        self.defined().map(read).transpose()
    }

    /// Reads the value, or takes the default for undef.
    #[inline]
    pub fn or<'a, T>(&'a self, default: T, read: impl FnOnce(&'a MjValue) -> Result<T, Death>) -> Result<T, Death> {
        self.defined().map_or(Ok(default), read)
    }

    /// A string's bytes as Perl stores them: enough to compare it with ASCII.
    #[inline]
    pub fn stored(&self) -> Option<&[u8]> {
        match self.view() {
            View::Utf8(bytes) | View::Latin1(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// The characters of a string or a number.
    pub fn text(&self, what: &str) -> Result<Cow<'_, str>, Death> {
        self.text_within(what, usize::MAX / 2)
    }

    /// The same, but of a text past the limit only enough to show that it is.
    #[inline]
    pub fn text_within(&self, what: &str, limit: usize) -> Result<Cow<'_, str>, Death> {
        let enough = |bytes: &[u8]| bytes.len().min(limit + 4);
        match self.view() {
            View::Latin1(bytes) if !bytes[..enough(bytes)].is_ascii() => Ok(latin1(&bytes[..enough(bytes)]).collect()),
            View::Utf8(bytes) | View::Latin1(bytes) | View::Number(_, bytes) => {
                let bytes = &bytes[..enough(bytes)];
                Ok(std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from))
            }
            View::Integer(integer) => Ok(integer.to_string().into()),
            _ => Err(self.wrong(what, "a string")),
        }
    }

    /// A string with no character past 255.
    pub fn bytes(&self, what: &str) -> Result<Cow<'_, [u8]>, Death> {
        if let View::Latin1(bytes) = self.view() {
            return Ok(bytes.into());
        }
        self.text(what)?
            .chars()
            .map(u8::try_from)
            .collect::<Result<_, _>>()
            .map_err(|_| self.wrong(what, "a string of bytes"))
    }

    /// Bytes from outside, such as a file's name, as text to show.
    pub fn shown(&self) -> Result<String, Death> {
        Ok(String::from_utf8_lossy(&self.bytes("a name")?).into())
    }

    /// The whole number that the value is, however Perl holds it.
    #[inline]
    pub fn as_whole(&self) -> Option<i64> {
        let whole = |number: f64| (number.fract() == 0.0 && number.abs() < 9e15).then_some(number as i64);
        match self.view() {
            View::Integer(integer) => Some(integer),
            View::Number(number, _) => whole(number),
            _ => whole(std::str::from_utf8(self.stored().filter(|bytes| bytes.len() < 64)?).ok()?.parse().ok()?),
        }
    }

    /// A whole number in the range.
    #[inline]
    pub fn whole<T: TryFrom<i64> + PartialOrd + Display>(
        &self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Death> {
        let number =
            self.as_whole().and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number));
        number.ok_or_else(|| self.wrong(what, format_args!("a whole number from {} to {}", range.start(), range.end())))
    }

    /// True or false. A reference is more likely a slip than a truth.
    #[inline]
    pub fn as_flag(&self) -> Option<bool> {
        let is_plain =
            !matches!(self.view(), View::List(_) | View::Map(_) | View::Object(_) | View::Reference(_) | View::TooBig);
        is_plain.then_some(self.is_true())
    }

    /// One of an enum's names.
    #[inline]
    pub fn named<T: Named>(&self) -> Result<T, Death> {
        #[cold]
        fn in_any_case<T: Named>(value: &MjValue) -> Result<T, Death> {
            Ok(T::from_name(&value.text_within(&format!("the {}", T::WHAT), 256)?)?)
        }
        self.stored().and_then(T::with_name).map_or_else(|| in_any_case(self), Ok)
    }

    /// The items of an array reference.
    pub fn list(&self, what: &str) -> Result<&[MjValue], Death> {
        if let View::List(items) = self.view() { Ok(items) } else { Err(self.wrong(what, "an array reference")) }
    }

    /// An array reference with a value for each seat.
    pub fn by_seat<T>(&self, what: &str, read: impl Fn(&MjValue) -> Result<T, Death>) -> Result<[T; 4], Death> {
        let [a, b, c, d] = self.list(what)? else {
            return Err(Death(format!("{what} must be four, one for each seat").into()));
        };
        Ok([read(a)?, read(b)?, read(c)?, read(d)?])
    }

    /// The values of these keys in a hash reference, which may have no other key.
    #[inline(always)]
    pub fn fields<const N: usize>(&self, what: &'static str, keys: [&str; N]) -> Result<[&MjValue; N], Death> {
        if let View::Map(pairs) = self.view() {
            by_key(pairs, what, keys)
        } else {
            Err(self.wrong(what, "a hash reference"))
        }
    }

    /// The value of one key of a hash reference. Undef if there is no such key, or no hash.
    pub fn field(&self, key: &str) -> &MjValue {
        let pairs = if let View::Map(pairs) = self.view() { pairs } else { &[] };
        pairs
            .chunks_exact(2)
            .find(|pair| pair[0].stored() == Some(key.as_bytes()))
            .map_or(MjValue::UNDEF, |pair| &pair[1])
    }

    /// The Rust value of an object of this class, if it is one.
    #[inline]
    pub fn as_object<T: Class>(&self) -> Option<Ref<'_, T>> {
        if let View::Object(object) = self.view() { object.borrow() } else { None }
    }

    /// The Rust value of an object of this class.
    #[inline]
    pub fn object<T: Class>(&self) -> Result<Ref<'_, T>, Death> {
        self.as_object().ok_or_else(|| self.not_an_object(T::NAME))
    }

    /// The same, to be changed.
    #[inline]
    pub fn object_mut<T: Class>(&self) -> Result<RefMut<'_, T>, Death> {
        if let View::Object(object) = self.view() { object.borrow_mut() } else { None }
            .ok_or_else(|| self.not_an_object(T::NAME))
    }

    #[cold]
    fn not_an_object(&self, class: &str) -> Death {
        self.wrong("the object", format_args!("a {class} that its class made"))
    }
}

/// The value given for each of the keys, or undef.
#[inline(always)]
pub(super) fn by_key<'a, const N: usize>(
    pairs: &'a [MjValue],
    what: &'static str,
    keys: [&str; N],
) -> Result<[&'a MjValue; N], Death> {
    let mut values = [MjValue::UNDEF; N];
    for pair in pairs.chunks(2) {
        let [key, value] = pair else { return Err(odd_pairs(what)) };
        let unknown = || unknown_key(what, key, &keys);
        let name = key.stored().unwrap_or_default();
        values[keys.iter().position(|known| name == known.as_bytes()).ok_or_else(unknown)?] = value;
    }
    Ok(values)
}
