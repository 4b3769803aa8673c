//! A Perl argument, as XS hands it over.
#![expect(unsafe_code, reason = "a value points into memory that Perl owns")]

use crate::classes::MjObject;
use libc::{c_void, size_t};
use std::{ptr, slice};

/// What an `MjValue` holds.
#[repr(u8)]
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "XS makes the values")]
pub enum MjTag {
    Undef,
    /// In `integer`.
    Integer,
    /// In `number`; `data` is `len` bytes that spell it as Perl does.
    Number,
    /// `data` is `len` bytes of Perl's UTF-8.
    Utf8,
    /// `data` is `len` bytes, each a character.
    Latin1,
    /// `data` is `len` values.
    List,
    /// `data` is `len` values: key, value, key, value.
    Map,
    /// `data` is an `MjObject`.
    Object,
    /// A reference that was not looked into; `data` is `len` bytes that name its type.
    Reference,
    /// A list or hash that is nested too deep or holds too much.
    TooBig,
}

/// A Perl value with all magic resolved. It and what it points to stay unchanged for one call.
#[repr(C)]
#[derive(Clone)]
pub struct MjValue {
    tag: MjTag,
    /// Whether Perl takes it as true.
    truth: bool,
    len: size_t,
    data: *const c_void,
    integer: i64,
    number: f64,
}

/// The safe form of an [`MjValue`].
#[derive(Clone, Copy)]
pub enum View<'a> {
    Undef,
    Integer(i64),
    Number(f64, &'a [u8]),
    Utf8(&'a [u8]),
    Latin1(&'a [u8]),
    List(&'a [MjValue]),
    Map(&'a [MjValue]),
    Object(&'a MjObject),
    Reference(&'a [u8]),
    TooBig,
}

/// A slice from C, where an empty one may be NULL.
///
/// # Safety
/// Unless `len` is 0, `data` points to that many values, unchanged for `'a`.
#[inline]
pub unsafe fn borrowed<'a, T>(data: *const T, len: usize) -> &'a [T] {
    // SAFETY: the caller's promise.
    if len == 0 { &[] } else { unsafe { slice::from_raw_parts(data, len) } }
}

impl MjValue {
    /// What a missing argument reads as.
    pub(crate) const UNDEF: &MjValue =
        &MjValue { tag: MjTag::Undef, truth: false, len: 0, data: ptr::null(), integer: 0, number: 0.0 };

    /// Lends these keys and values as a hash.
    pub(super) fn with_map<T>(pairs: &[MjValue], work: impl FnOnce(&MjValue) -> T) -> T {
        work(&MjValue {
            tag: MjTag::Map,
            truth: true,
            len: pairs.len(),
            data: pairs.as_ptr().cast(),
            ..*MjValue::UNDEF
        })
    }

    /// Whether Perl takes the value as true.
    #[inline]
    pub fn is_true(&self) -> bool {
        self.truth
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        // SAFETY: the fields are private, so every value is UNDEF, or was filled as its tag says by XS or `with_map`.
        unsafe {
            match self.tag {
                MjTag::Undef => View::Undef,
                MjTag::Integer => View::Integer(self.integer),
                MjTag::Number => View::Number(self.number, borrowed(self.data.cast(), self.len)),
                MjTag::Utf8 => View::Utf8(borrowed(self.data.cast(), self.len)),
                MjTag::Latin1 => View::Latin1(borrowed(self.data.cast(), self.len)),
                MjTag::List => View::List(borrowed(self.data.cast(), self.len)),
                MjTag::Map => View::Map(borrowed(self.data.cast(), self.len)),
                MjTag::Object => View::Object(&*self.data.cast()),
                MjTag::Reference => View::Reference(borrowed(self.data.cast(), self.len)),
                MjTag::TooBig => View::TooBig,
            }
        }
    }
}
