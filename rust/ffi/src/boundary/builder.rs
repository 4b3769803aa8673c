//! Builds Perl values through a few C callbacks, on a stack.
#![expect(unsafe_code, reason = "the callbacks are C functions")]

use crate::classes::MjObject;
use libc::{c_char, c_void, size_t};

/// Which Perl object a new Rust value goes into.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum MjHome {
    /// A new one, of the class named.
    OwnClass,
    /// A new one, of the invocant's class: subclasses inherit constructors.
    InvocantClass,
    /// The same, with the invocant's fields.
    CopyOfInvocant,
    /// The invocant itself, which Storable has blessed and left empty.
    Invocant,
}

/// A value that Perl can make with nothing more to go on.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum MjPlain {
    Undef,
    Invocant,
    /// An empty one.
    Hash,
}

/// What Rust may ask of Perl. No callback runs Perl code or dies. The values left on the stack are the results.
#[repr(C)]
pub struct MjCallbacks {
    push_plain: unsafe extern "C" fn(perl: *mut c_void, which: MjPlain),
    push_integer: unsafe extern "C" fn(perl: *mut c_void, integer: i64),
    push_number: unsafe extern "C" fn(perl: *mut c_void, number: f64),
    push_string: unsafe extern "C" fn(perl: *mut c_void, bytes: *const c_char, len: size_t, is_utf8: bool),
    /// Perl owns the object from here on.
    push_object:
        unsafe extern "C" fn(perl: *mut c_void, object: *mut MjObject, name: *const c_char, len: size_t, home: MjHome),
    /// Pops a value into the hash beneath it.
    store: unsafe extern "C" fn(perl: *mut c_void, key: *const c_char, len: size_t),
    /// Pops this many values, and pushes an array of them.
    gather: unsafe extern "C" fn(perl: *mut c_void, count: size_t),
}

/// The callbacks and their context, for one call.
#[repr(C)]
pub struct Builder {
    callbacks: &'static MjCallbacks,
    perl: *mut c_void,
}

/// Calls one callback with its context.
macro_rules! callback {
    ($builder:ident.$name:ident($($argument:expr),*)) => {
        // SAFETY: XS made the builder for this call. A callback copies the bytes that it is given, and checks the
        // stack before it pops.
        unsafe { ($builder.callbacks.$name)($builder.perl, $($argument),*) }
    };
}

impl Builder {
    #[inline]
    pub(super) fn push_plain(&self, which: MjPlain) {
        callback!(self.push_plain(which));
    }

    #[inline]
    pub(super) fn push_integer(&self, integer: i64) {
        callback!(self.push_integer(integer));
    }

    pub(super) fn push_number(&self, number: f64) {
        callback!(self.push_number(number));
    }

    pub(super) fn push_string(&self, bytes: &[u8], is_utf8: bool) {
        callback!(self.push_string(bytes.as_ptr().cast(), bytes.len(), is_utf8));
    }

    #[inline]
    pub(super) fn push_object(&self, object: MjObject, home: MjHome) {
        let name = object.class_name();
        callback!(self.push_object(Box::into_raw(Box::new(object)), name.as_ptr().cast(), name.len(), home));
    }

    pub(super) fn gather(&self, count: usize) {
        callback!(self.gather(count));
    }

    pub(super) fn store(&self, key: &str) {
        callback!(self.store(key.as_ptr().cast(), key.len()));
    }
}
