//! The value of a setting, whether it comes as typed text, from Perl or from JSON.

use crate::game::Move;
use plumbing::Excerpt;
use std::borrow::Cow;

/// What [`super::Settings::set`] asks of a value.
pub trait Value {
    /// Its text, if it is text.
    fn word(&self) -> Option<Cow<'_, str>>;

    /// Its bytes in any encoding, if they are at hand. An exact name is found in them without decoding.
    #[inline]
    fn raw(&self) -> Option<&[u8]> {
        None
    }

    /// The whole number that it is.
    fn number(&self) -> Option<i64>;

    /// The same, where a program may give the number of a tile, a wind or a seat. People do not.
    #[inline]
    fn id(&self) -> Option<i64> {
        self.number()
    }

    /// Whether it is true, if it is true or false.
    fn truth(&self) -> Option<bool>;

    /// Its items, if it is a list.
    fn items(&self) -> Option<Vec<&Self>>;

    /// The move that it is, if a program gives one as advice lists it.
    fn listed_move(&self) -> Option<Move> {
        None
    }
    /// The value as a message quotes it.
    fn quoted(&self) -> String;

    /// Whether it is a person's text, in which a slip is refused even if the question does not need the setting.
    #[inline]
    fn is_typed(&self) -> bool {
        false
    }
}

impl Value for str {
    fn word(&self) -> Option<Cow<'_, str>> {
        Some(self.into())
    }

    fn raw(&self) -> Option<&[u8]> {
        Some(self.as_bytes())
    }

    fn number(&self) -> Option<i64> {
        self.parse().ok()
    }

    fn id(&self) -> Option<i64> {
        None
    }

    fn truth(&self) -> Option<bool> {
        let is_among = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(self));
        let is_true = is_among(["1", "true", "yes", "on"]);
        (is_true || is_among(["0", "false", "no", "off"])).then_some(is_true)
    }

    fn items(&self) -> Option<Vec<&str>> {
        None
    }

    fn quoted(&self) -> String {
        Excerpt::of(self).to_string()
    }

    fn is_typed(&self) -> bool {
        true
    }
}

impl Value for serde_json::Value {
    fn word(&self) -> Option<Cow<'_, str>> {
        self.as_str().map(Cow::from)
    }

    fn number(&self) -> Option<i64> {
        self.as_i64()
    }

    fn truth(&self) -> Option<bool> {
        self.as_bool()
    }

    fn items(&self) -> Option<Vec<&Self>> {
        self.as_array().map(|items| items.iter().collect())
    }

    fn quoted(&self) -> String {
        Excerpt::of(&self.to_string()).as_str().into()
    }
}
