//! The languages, and sentences with slots in them.

use crate::{Message, Piece};

named_enum! {
    /// The language of an answer.
    #[derive(Default)]
    pub enum Lang as "language" {
        #[default]
        En = "en",
        Zh = "zh",
    }
}

/// Declares an enum of sentences, each with its English and its Chinese, so that neither can be left out.
///
/// `{0}` is the first value. `{0 tile}` is the same with a noun that takes an s unless the value is 1.
#[macro_export]
macro_rules! phrases {
    ($(#[$meta:meta])* $vis:vis enum $type:ident { $($phrase:ident $english:literal $chinese:literal)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $type { $(#[doc = concat!("```text\n", $english, "\n```")] $phrase,)+ }

        impl $type {
            /// The name of each, and its text in each language.
            pub const TABLE: &[(&str, [&str; 2])] = &[$((stringify!($phrase), [$english, $chinese])),+];

            /// Its text, with the slots unfilled.
            pub const fn text(self, lang: $crate::Lang) -> &'static str {
                Self::TABLE[self as usize].1[lang as usize]
            }
        }

        impl $crate::Template for $type {
            fn in_language(self, lang: $crate::Lang) -> &'static str {
                self.text(lang)
            }
        }

        #[test]
        fn every_sentence_is_in_both_languages_with_the_same_slots() {
            assert_eq!($crate::language::untranslated($type::TABLE), [""; 0]);
        }
    };
}

/// A sentence with slots in it.
pub trait Template: Copy {
    /// Its text, with the slots unfilled.
    fn in_language(self, lang: Lang) -> &'static str;
}

/// A sentence in a speaker's language, with these values in its slots. A bare name is one of [`crate::Phrase`].
#[macro_export]
macro_rules! say {
    ($speaker:expr, $table:ident::$phrase:ident $(, $value:expr)* $(,)?) => {
        $speaker.say($table::$phrase, &[$(&$value),*])
    };
    ($speaker:expr, $phrase:ident $(, $value:expr)* $(,)?) => {
        $speaker.say($crate::Phrase::$phrase, &[$(&$value),*])
    };
}

impl Lang {
    /// Fills the slots of a sentence. A value is never searched for slots itself.
    pub fn say(self, sentence: impl Template, values: &[&dyn Piece]) -> Message {
        self.fill(sentence.in_language(self), values)
    }

    fn fill(self, sentence: &str, values: &[&dyn Piece]) -> Message {
        let mut parts = sentence.split('{');
        let mut message = Message::from(parts.next().unwrap_or_default());
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let (index, noun) = slot.split_once(' ').unwrap_or((slot, ""));
            let value = values[index.parse::<usize>().expect("a slot has a number")];
            value.add_to(&mut message, self);
            if !noun.is_empty() {
                [" ", noun, if value.is_one() { "" } else { "s" }].into_iter().for_each(|text| message.push_text(text));
            }
            message.push_text(rest);
        }
        message
    }

    /// One value, as a message of its own.
    pub fn word(self, value: impl Piece) -> Message {
        self.fill("{0}", &[&value])
    }

    /// Joins the parts with a phrase of two slots.
    pub fn joined(self, phrase: crate::Phrase, parts: impl IntoIterator<Item = impl Piece>) -> Message {
        let parts = parts.into_iter().map(|part| self.word(part));
        parts.reduce(|before, part| self.say(phrase, &[&before, &part])).unwrap_or_default()
    }

    /// Makes a sentence of each clause.
    pub fn sentences(self, clauses: impl IntoIterator<Item = Message>) -> Message {
        let sentences = clauses.into_iter().map(|clause| say!(self, Sentence, clause.capitalised()));
        sentences
            .reduce(|before, next| self.fill(["{0} {1}", "{0}{1}"][self as usize], &[&before, &next]))
            .unwrap_or_default()
    }
}

/// The names of the sentences whose Chinese has words but none in Chinese, or other slots than the English.
pub fn untranslated(table: &[(&'static str, [&str; 2])]) -> Vec<&'static str> {
    let slots =
        |text: &str| text.split('{').skip(1).map(|part| part.chars().next()).collect::<std::collections::BTreeSet<_>>();
    let is_only_slots = |text: &str| text.contains('{') && !text.contains(char::is_alphabetic);
    let is_translated = |[english, chinese]: &[&str; 2]| {
        (!chinese.is_ascii() || is_only_slots(chinese)) && slots(english) == slots(chinese)
    };
    table.iter().filter(|(_, texts)| !is_translated(texts)).map(|(name, _)| *name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_with_no_chinese_or_with_other_slots_is_found() {
        assert_eq!(
            untranslated(&[("a", ["x {0}", "中"]), ("b", ["x", "x"]), ("c", ["{0 tile}", "{0}张"])]),
            ["a", "b"]
        );
    }

    #[test]
    fn a_noun_agrees_with_its_number_and_a_value_stays_text() {
        assert_eq!(
            Lang::En.fill("{1 tile} or {0 tile}, {2}", &[&1, &11, &"{0}"]).to_string(),
            "11 tiles or 1 tile, {0}"
        );
    }
}
