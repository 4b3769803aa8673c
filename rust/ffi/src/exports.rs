//! The functions that our XS calls. `perl/mahjong_private.h` is generated from them.
#![expect(unsafe_code, reason = "C calls these by name")]

use crate::api::PACKAGES;
use crate::boundary::{Builder, Function, MjRole, MjStatus, MjValue, borrowed, guard};
use crate::classes::{Class, MjObject};
use crate::owned::Prepared;
use libc::{c_char, c_int, size_t};
use mahjong::score::{self, Context, Tally};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind};
use pin::Identifier;
use play::line::Settings;
use std::mem::MaybeUninit;

/// A function's handle is its package's index times this, plus its own.
const PER_PACKAGE: usize = 256;

/// How many functions, from the first handle on, have their answers in `mj_facts`.
pub const MJ_FACT_FUNCTIONS: usize = 19;

/// The number of a fact that is text, or undefined.
pub const MJ_NO_NUMBER: i16 = -1;

/// An answer about one kind: a number, or else so many bytes of text, or else nothing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MjFact {
    pub number: i16,
    pub length: u8,
    pub text: [u8; 3],
}

/// What `mj_score_points` gives for a hand that is not complete.
pub const MJ_NOT_COMPLETE: c_int = -1;

/// What XS needs to install a function. The names are not ended by NUL.
#[repr(C)]
pub struct MjFunction {
    package: *const c_char,
    package_len: size_t,
    name: *const c_char,
    name_len: size_t,
    role: MjRole,
    handle: u32,
}

#[inline]
fn function_of(handle: u32) -> (&'static str, &'static Function) {
    let package = &PACKAGES[handle as usize / PER_PACKAGE];
    (package.name, &package.functions[handle as usize % PER_PACKAGE])
}

/// Gives the function at this index, or false past the last.
#[unsafe(no_mangle)]
pub extern "C" fn mj_function_at(index: size_t, out: &mut MaybeUninit<MjFunction>) -> bool {
    let mut handles =
        (0..).step_by(PER_PACKAGE).zip(PACKAGES).flat_map(|(first, package)| (first..).take(package.functions.len()));
    let found = guard(|| {
        let handle = handles.nth(index)?;
        let (package, &Function { name, role, .. }) = function_of(handle);
        let (package_len, name_len) = (package.len(), name.len());
        Some(MjFunction {
            package: package.as_ptr().cast(),
            package_len,
            name: name.as_ptr().cast(),
            name_len,
            role,
            handle,
        })
    });
    found.flatten().map(|function| out.write(function)).is_some()
}

/// Each such function's answer for each kind.
#[unsafe(no_mangle)]
pub extern "C" fn mj_facts() -> *const MjFact {
    crate::api::facts::FACTS.as_flattened().as_ptr()
}

/// Calls a function.
///
/// # Safety
/// `handle` is from `mj_function_at`, and `arguments` points to `count` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mj_call(handle: u32, arguments: *const MjValue, count: size_t, out: &Builder) -> MjStatus {
    let (package, function) = function_of(handle);
    // SAFETY: the caller's promise.
    function.call(package, unsafe { borrowed(arguments, count) }, out)
}

/// Copies an object for a new thread. NULL if that fails, and the copy is then refused as a forgery is.
#[unsafe(no_mangle)]
pub extern "C" fn mj_object_clone(object: &MjObject) -> Option<Box<MjObject>> {
    guard(|| Box::new(object.clone()))
}

/// Frees an object.
#[unsafe(no_mangle)]
pub extern "C" fn mj_object_free(object: Option<Box<MjObject>>) {
    guard(|| drop(object));
}

/// Runs a hot call. On false, XS makes the same call the general way, which knows what to say.
#[inline(always)]
fn hot<T>(out: &mut MaybeUninit<T>, work: impl FnOnce() -> Option<T>) -> bool {
    guard(work).flatten().map(|result| out.write(result)).is_some()
}

/// The shanten of a hand.
#[unsafe(no_mangle)]
pub extern "C" fn mj_hand_shanten(object: &MjObject, out: &mut MaybeUninit<c_int>) -> bool {
    hot(out, || Some(Analysis::of(&*object.borrow::<Hand>()?).ok()?.shanten().into()))
}

/// The points of a tally.
#[unsafe(no_mangle)]
pub extern "C" fn mj_tally_points(object: &MjObject, out: &mut MaybeUninit<c_int>) -> bool {
    hot(out, || Some(object.borrow::<Tally>()?.points().into()))
}

/// The circumstances that a prepared context or a hash gives, unless they take more working out.
#[inline(always)]
fn plain_context(context: &MjValue, hand: &Hand, winning: Option<Kind>) -> Option<Context> {
    match context.as_object::<Box<Prepared>>() {
        Some(prepared) => prepared.context_for(hand, winning),
        None => context.settings().ok().filter(Settings::is_plain).map(|settings| settings.context()),
    }
}

/// The total of a win.
#[unsafe(no_mangle)]
pub extern "C" fn mj_score_points(
    hand: &MjObject,
    winning: u8,
    context: &MjValue,
    out: &mut MaybeUninit<c_int>,
) -> bool {
    hot(out, || {
        let (hand, winning) = (hand.borrow::<Hand>()?, Kind::new(winning));
        let context = plain_context(context, &hand, winning)?;
        Some(score::points(&hand, winning, &context).ok()?.map_or(MJ_NOT_COMPLETE, c_int::from))
    })
}

/// The tally of a win. Perl owns it from here on.
#[unsafe(no_mangle)]
pub extern "C" fn mj_score(
    hand: &MjObject,
    winning: u8,
    context: &MjValue,
    out: &mut MaybeUninit<Box<MjObject>>,
) -> bool {
    hot(out, || {
        let (hand, winning) = (hand.borrow::<Hand>()?, Kind::new(winning));
        let context = plain_context(context, &hand, winning)?;
        Some(Box::new(score::score(&hand, winning, &context).ok()??.into_object()))
    })
}

/// The piece that this text names. Perl owns it from here on.
///
/// # Safety
/// `text` points to `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mj_pin_parse(text: *const u8, len: size_t, out: &mut MaybeUninit<Box<MjObject>>) -> bool {
    // SAFETY: the caller's promise.
    let text = unsafe { borrowed(text, len) };
    hot(out, || Some(Box::new(Identifier::from_bytes(text)?.into_object())))
}
