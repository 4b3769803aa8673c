//! The words with which people end a hand: how it was won, and a question mark.

use mahjong::notation::plain_form;
use mahjong::score::By;

/// A word comes before any that it ends with.
const WAYS: [(&str, By); 21] = [
    ("self-drawn", By::SelfDraw),
    ("self drawn", By::SelfDraw),
    ("selfdrawn", By::SelfDraw),
    ("self-draw", By::SelfDraw),
    ("self draw", By::SelfDraw),
    ("tsumo", By::SelfDraw),
    ("zimo", By::SelfDraw),
    ("自摸", By::SelfDraw),
    ("on a discard", By::Discard),
    ("on discard", By::Discard),
    ("ron", By::Discard),
    ("点和", By::Discard),
    ("點和", By::Discard),
    ("点炮", By::Discard),
    ("點炮", By::Discard),
    ("放炮", By::Discard),
    ("荣和", By::Discard),
    ("榮和", By::Discard),
    ("robbing a kong", By::Rob),
    ("抢杠", By::Rob),
    ("搶槓", By::Rob),
];

/// How the hand was won, if this word says so.
pub(super) fn way_of(word: &str) -> Option<By> {
    WAYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, by)| *by)
}

/// The text without such an ending, and the way of winning that the ending gives.
pub(super) fn split(text: &str) -> (&str, Option<By>) {
    let text = text.trim_end_matches(|c| matches!(plain_form(c), ' ' | '?'));
    let before = |word: &str| {
        let (before, last) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        let is_inside_a_word = word.is_ascii() && before.ends_with(|c: char| c.is_ascii_alphabetic());
        let is_a_value = before.trim_end().ends_with(|c| plain_form(c) == '=');
        (last.eq_ignore_ascii_case(word) && !is_inside_a_word && !is_a_value).then_some(before)
    };
    WAYS.iter().find_map(|(word, by)| Some((before(word)?, Some(*by)))).unwrap_or((text, None))
}
