//! The languages, and sentences with slots in them.

use std::fmt::{Display, Write};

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
        $vis enum $type { $(#[doc = $english] $phrase,)+ }

        impl $type {
            /// The name of each, and its text in each language.
            pub const TABLE: &[(&str, [&str; 2])] = &[$((stringify!($phrase), [$english, $chinese])),+];

            /// Its text, with the slots unfilled.
            pub const fn text(self, lang: $crate::Lang) -> &'static str {
                Self::TABLE[self as usize].1[lang as usize]
            }
        }
    };
}

/// A sentence of [`crate::Phrase`] in a format's language, with these values in its slots.
#[macro_export]
macro_rules! say {
    ($format:expr, $phrase:ident $(, $value:expr)* $(,)?) => {
        $format.say($crate::Phrase::$phrase, &[$(&$value),*])
    };
}

/// Fills the slots of a sentence. A value is never searched for slots itself.
pub fn fill(sentence: &str, values: &[&dyn Display]) -> String {
    let mut parts = sentence.split('{');
    let mut text = String::from(parts.next().unwrap_or_default());
    for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
        let (index, noun) = slot.split_once(' ').unwrap_or((slot, ""));
        let start = text.len();
        write!(text, "{}", values[index.parse::<usize>().expect("a slot has a number")])
            .expect("memory takes any text");
        if !noun.is_empty() {
            let ending = if &text[start..] == "1" { "" } else { "s" };
            text.extend([" ", noun, ending]);
        }
        text.push_str(rest);
    }
    text
}

/// The names of the sentences whose Chinese has no Chinese in it, or other slots than the English.
pub fn untranslated(table: &[(&'static str, [&str; 2])]) -> Vec<&'static str> {
    let slots =
        |text: &str| text.split('{').skip(1).map(|part| part.chars().next()).collect::<std::collections::BTreeSet<_>>();
    let is_translated = |[english, chinese]: &[&str; 2]| !chinese.is_ascii() && slots(english) == slots(chinese);
    table.iter().filter(|(_, texts)| !is_translated(texts)).map(|(name, _)| *name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sentence_is_in_both_languages_with_the_same_slots() {
        assert_eq!(untranslated(crate::phrase::Phrase::TABLE), [""; 0]);
        assert_eq!(
            untranslated(&[("a", ["x {0}", "中"]), ("b", ["x", "x"]), ("c", ["{0 tile}", "{0}张"])]),
            ["a", "b"]
        );
    }

    #[test]
    fn a_noun_agrees_with_its_number_and_a_value_stays_text() {
        assert_eq!(fill("{1 tile} or {0 tile}, {2}", &[&1, &11, &"{0}"]), "11 tiles or 1 tile, {0}");
    }
}
