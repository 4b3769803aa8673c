//! Cuts the settings of a line into names and values.

use super::settings::Key;
use mahjong::notation::plain_form;
use std::borrow::Cow;

/// One setting as it was typed.
pub(super) struct Typed<'a> {
    pub name: &'a str,
    pub value: Option<Cow<'a, str>>,
    /// Where it starts in the text, in bytes.
    pub start: usize,
}

/// The text with every separator a space, and as many characters as before.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let is_plain =
        text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~') & !matches!(byte, b',' | b';'));
    let form = |c| if plain_form(c) == ';' { ' ' } else { plain_form(c) };
    if is_plain { text.into() } else { text.chars().map(form).collect() }
}

/// The words of plain text, each after its first byte. An `=` is a word.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + text.as_bytes()[at..].iter().position(|byte| *byte != b' ')?;
        let length = text.as_bytes()[start..].iter().take_while(|byte| !matches!(byte, b' ' | b'=')).count();
        at = start + length.max(1);
        Some((start, &text[start..at]))
    })
}

/// A value that holds tiles or a wind runs on to the next setting, so that it may have spaces.
pub(super) fn settings(text: &str) -> Vec<Typed<'_>> {
    let (mut settings, mut words) = (Vec::<Typed>::new(), words(text).peekable());
    while let Some((start, word)) = words.next() {
        let is_name = words.next_if(|(_, next)| *next == "=").is_some();
        let continues = |name| Key::of(name).is_ok_and(Key::may_have_spaces) && Key::of(word).is_err();
        match settings.last_mut().filter(|_| !is_name) {
            Some(Typed { value: Some(value), .. }) if value.is_empty() => *value = word.into(),
            Some(Typed { name, value: Some(value), .. }) if continues(name) => value.to_mut().extend([" ", word]),
            _ => settings.push(Typed { name: word, value: is_name.then(Cow::default), start }),
        }
    }
    settings
}
