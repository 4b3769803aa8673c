//! One call from Perl: its arguments, its results, and the guard around it.

use super::builder::{MjHome, MjPlain};
use super::serializer::Writer;
use super::{Builder, Death, MjValue, View, deserializer, read};
use crate::classes::{Class, MjObject};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Ref;
use std::panic::{self, AssertUnwindSafe};

/// How a call ended.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MjStatus {
    /// With one result.
    One,
    /// With a list of results; in scalar context, Perl gives their number.
    List,
    /// With the package and then the cause of a death, on top of the stack.
    Died,
}

/// How XS treats a function.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MjRole {
    Ordinary,
    /// Perl calls it once, while loading, and makes a constant sub of its result.
    Constant,
    /// It returns a fixed list, and parses as a constant does.
    ConstantList,
    /// It looks into no reference but our own objects, so no overload can die in it.
    Incurious,
    /// It may run for many milliseconds, so XS holds back the signals that Perl handles.
    Lengthy,
}

pub type Outcome = Result<MjStatus, Death>;

/// The functions of one Perl package.
pub struct Package {
    pub name: &'static str,
    pub functions: &'static [Function],
}

/// A function or method that Perl can call.
pub struct Function {
    pub name: &'static str,
    parameters: &'static str,
    most_arguments: usize,
    pub role: MjRole,
    run: fn(&Call) -> Outcome,
}

/// Describes a function. Its `parameters` are written as in Perl, and set how many arguments it takes at most.
pub const fn function(name: &'static str, parameters: &'static str, run: fn(&Call) -> Outcome) -> Function {
    let (mut most_arguments, mut index) = (0_usize, 0);
    while index < parameters.len() {
        most_arguments = match parameters.as_bytes()[index] {
            b'$' => most_arguments.saturating_add(1),
            b'@' | b'%' => usize::MAX,
            _ => most_arguments,
        };
        index += 1;
    }
    Function { name, parameters, most_arguments, role: MjRole::Ordinary, run }
}

/// Describes a function that may take long.
pub const fn lengthy(name: &'static str, parameters: &'static str, run: fn(&Call) -> Outcome) -> Function {
    function(name, parameters, run).with_role(MjRole::Lengthy)
}

/// Describes a constant.
pub const fn constant(name: &'static str, run: fn(&Call) -> Outcome) -> Function {
    function(name, "", run).with_role(MjRole::Constant)
}

/// The one place where a panic is caught, so that none unwinds into C.
#[inline(always)]
pub fn guard<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

impl Function {
    pub const fn with_role(self, role: MjRole) -> Function {
        Function { role, ..self }
    }

    #[inline]
    pub fn call(&self, package: &str, arguments: &[MjValue], out: &Builder) -> MjStatus {
        let call = Call { arguments, out };
        let outcome = guard(|| {
            if arguments.len() > self.most_arguments {
                return Err(Death(format!("too many arguments: it takes ({})", self.parameters).into()));
            }
            (self.run)(&call)
        });
        let cause = match outcome {
            Some(Ok(status)) => return status,
            Some(Err(Death(cause))) => cause,
            None => format!("{} met a fault of its own; please report it", self.name).into(),
        };
        out.push_string(package.as_bytes(), false);
        out.push_string(cause.as_bytes(), !cause.is_ascii());
        MjStatus::Died
    }
}

/// A call in progress. The methods that give an [`Outcome`] return its results.
pub struct Call<'a> {
    arguments: &'a [MjValue],
    out: &'a Builder,
}

impl<'a> Call<'a> {
    /// An argument, counting the invocant as 0. A missing one is undef.
    #[inline]
    pub fn arg(&self, index: usize) -> &'a MjValue {
        self.arguments.get(index).unwrap_or(MjValue::UNDEF)
    }

    /// The arguments from this one on.
    pub fn rest(&self, from: usize) -> &'a [MjValue] {
        self.arguments.get(from..).unwrap_or_default()
    }

    /// The named options from this argument on, in the order of `keys`.
    #[inline]
    pub fn options<const N: usize>(&self, from: usize, keys: [&str; N]) -> Result<[&'a MjValue; N], Death> {
        read::by_key(self.rest(from), "the options", keys)
    }

    /// The same, as a type that lists them.
    pub fn read_options<T: DeserializeOwned>(&self, from: usize) -> Result<T, Death> {
        deserializer::read_options(self.rest(from))
    }

    /// The invocant's Rust value.
    #[inline]
    pub fn this<T: Class>(&self) -> Result<Ref<'a, T>, Death> {
        self.arg(0).object()
    }

    /// Returns one value.
    #[inline]
    pub fn one(&self, value: impl Serialize) -> Outcome {
        value.serialize(Writer { builder: self.out, is_as_json: false })?;
        Ok(MjStatus::One)
    }

    /// Returns one value as Perl would have it from our JSON, in which tiles are codes.
    pub fn as_json(&self, value: impl Serialize) -> Outcome {
        value.serialize(Writer { builder: self.out, is_as_json: true })?;
        Ok(MjStatus::One)
    }

    /// Returns a string of bytes.
    pub fn bytes(&self, bytes: &[u8]) -> Outcome {
        self.out.push_string(bytes, false);
        Ok(MjStatus::One)
    }

    /// Returns a list.
    pub fn list(&self, items: impl IntoIterator<Item: Serialize>) -> Outcome {
        self.each(items, |item| self.one(item))
    }

    /// Returns an empty list.
    pub fn nothing(&self) -> Outcome {
        Ok(MjStatus::List)
    }

    /// Returns a list of what `result` returns for each item.
    pub fn each<T>(&self, items: impl IntoIterator<Item = T>, mut result: impl FnMut(T) -> Outcome) -> Outcome {
        items.into_iter().try_for_each(|item| result(item).map(drop))?;
        Ok(MjStatus::List)
    }

    /// Returns an array reference of what `result` returns for each item.
    pub fn array<T>(&self, items: impl IntoIterator<Item = T>, mut result: impl FnMut(T) -> Outcome) -> Outcome {
        let mut count = 0;
        self.each(items, |item| result(item).inspect(|_| count += 1))?;
        self.out.gather(count);
        Ok(MjStatus::One)
    }

    /// Returns a hash reference of plain fields, and of more whose results may hold objects.
    pub fn hash(&self, plain: impl Serialize, more: &[(&str, &dyn Fn() -> Outcome)]) -> Outcome {
        self.one(plain)?;
        more.iter().try_for_each(|(key, result)| result().map(|_| self.out.store(key)))?;
        Ok(MjStatus::One)
    }

    /// Returns a new object of the value's own class.
    #[inline]
    pub fn object(&self, value: impl Class) -> Outcome {
        self.out.push_object(value.into_object(), MjHome::OwnClass);
        Ok(MjStatus::One)
    }

    /// Returns a new object, or undef.
    #[inline]
    pub fn maybe_object(&self, value: Option<impl Class>) -> Outcome {
        value.map_or_else(|| self.one(()), |value| self.object(value))
    }

    /// Returns a new object of the invocant's class, which may be a subclass.
    #[inline]
    pub fn construct<T: Class>(&self, value: T) -> Outcome {
        let invocant = self.arg(0);
        let is_class_name = invocant.stored().is_some_and(|name| (1..=250).contains(&name.len()) && !name.contains(&0));
        if !is_class_name && invocant.as_object::<T>().is_none() {
            return Err(invocant.wrong("the class", T::NAME));
        }
        self.out.push_object(value.into_object(), MjHome::InvocantClass);
        Ok(MjStatus::One)
    }

    /// Returns a copy of the invocant, with any fields that a subclass keeps in it.
    pub fn copy<T: Class + Clone>(&self) -> Outcome {
        self.out.push_object(self.this::<T>()?.clone().into_object(), MjHome::CopyOfInvocant);
        Ok(MjStatus::One)
    }

    /// Puts a thawed value into the empty object that Storable made.
    pub fn inhabit(&self, object: MjObject) -> Outcome {
        if !matches!(self.arg(0).view(), View::Reference(_)) {
            return Err(self.arg(0).wrong("the object", "an empty one from Storable"));
        }
        self.out.push_object(object, MjHome::Invocant);
        Ok(MjStatus::One)
    }

    /// Returns the invocant itself.
    pub fn invocant(&self) -> Outcome {
        self.out.push_plain(MjPlain::Invocant);
        Ok(MjStatus::One)
    }
}
