//! Cuts the settings of a line into names and values, and applies them.

use super::ending;
use super::{Key, SettingError, Settings};
use mahjong::notation::plain_form;
use mahjong::score::By;
use mahjong::{Named, UnknownName};
use std::borrow::Cow;

/// Why a typed setting is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum TypedError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("{0} needs a value, as in {0}=...")]
    NoValue(Key),
    #[error("{0} is given twice")]
    Twice(Key),
    #[error(transparent)]
    Value(#[from] SettingError),
}

/// Applies settings as they were typed, each with its value if it has one. A fault comes with the index of its setting.
pub fn apply_typed<'a>(
    settings: &mut Settings,
    typed: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
) -> Result<(), (usize, TypedError)> {
    let mut is_given = [false; Key::ALL.len()];
    let mut apply = |name, value: Option<&str>| {
        let key = Key::typed(name)?;
        if std::mem::replace(&mut is_given[key as usize], true) {
            return Err(TypedError::Twice(key));
        }
        let value = value.or(key.is_switch().then_some("1")).ok_or(TypedError::NoValue(key))?;
        Ok(settings.set(key, value)?)
    };
    typed
        .into_iter()
        .enumerate()
        .try_for_each(|(index, (name, value))| apply(name, value).map_err(|error| (index, error)))
}

fn may_have_spaces(key: Key) -> bool {
    key.holds_tiles()
        || matches!(key, Key::Prevailing | Key::Seat | Key::Totals | Key::Walls | Key::Turns | Key::Barred)
}

/// One setting as it was typed.
pub(super) struct Typed<'a> {
    pub name: &'a str,
    pub value: Option<Cow<'a, str>>,
    /// Where it starts in the text, in bytes.
    pub start: usize,
}

impl Typed<'_> {
    /// The setting that a word such as `self-drawn` stands for.
    pub fn way(by: By, start: usize) -> Self {
        Typed { name: Key::By.name(), value: Some(by.name().into()), start }
    }
}

/// The text with every separator a space, and as many characters as before.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let is_plain =
        text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~') & !matches!(byte, b',' | b';'));
    let form = |c| if plain_form(c) == ';' { ' ' } else { plain_form(c) };
    if is_plain { text.into() } else { text.chars().map(form).collect() }
}

struct Word<'a> {
    text: &'a str,
    start: usize,
    /// Whether an `=` follows it.
    is_name: bool,
}

/// The words of plain text. An `=` that follows no word is one itself.
fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let bytes = text.as_bytes();
    let after_spaces = |at: usize| at + bytes[at..].iter().take_while(|byte| **byte == b' ').count();
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = Some(after_spaces(at)).filter(|start| *start < bytes.len())?;
        let end = start + bytes[start..].iter().take_while(|byte| !matches!(byte, b' ' | b'=')).count().max(1);
        at = after_spaces(end);
        let is_name = bytes.get(at) == Some(&b'=');
        at += usize::from(is_name);
        Some(Word { text: &text[start..end], start, is_name })
    })
}

/// A value that holds tiles or a wind runs on to the next setting, so that it may have spaces.
pub(super) fn settings(text: &str) -> Vec<Typed<'_>> {
    let mut settings = Vec::<Typed>::new();
    for Word { text: word, start, is_name } in words(text) {
        let continues = |name| Key::typed(name).is_ok_and(may_have_spaces) && Key::typed(word).is_err();
        match (settings.last_mut().filter(|_| !is_name), ending::way_of(word).filter(|_| !is_name)) {
            (Some(Typed { value: Some(value), .. }), by) if value.is_empty() => {
                *value = by.map_or(word, |by| by.name()).into()
            }
            (_, Some(by)) => settings.push(Typed::way(by, start)),
            (Some(Typed { name, value: Some(value), .. }), _) if continues(name) => value.to_mut().extend([" ", word]),
            _ => settings.push(Typed { name: word, value: is_name.then(Cow::default), start }),
        }
    }
    settings
}
