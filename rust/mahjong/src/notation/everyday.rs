//! The spellings that people use at a table, as rows of tables. Words take either case.

use crate::tiles::Suit;
use crate::{Kind, MeldKind};

/// The letters of characters, dots and bamboo. One hand uses one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Native,
    Western,
    Pinyin,
}

impl Family {
    pub const ALL: [Family; 3] = [Family::Native, Family::Western, Family::Pinyin];

    /// As they are printed.
    pub const fn letters(self) -> [&'static str; 3] {
        [["m", "p", "s"], ["C", "D", "B"], ["w", "b", "t"]][self as usize]
    }

    #[inline]
    pub fn suit(self, letter: char) -> Option<Suit> {
        let is_meant = |known: &&str| char::from(known.as_bytes()[0]).eq_ignore_ascii_case(&letter);
        self.letters().iter().position(is_meant).map(|place| Suit::NUMBERED[place])
    }
}

/// Each may also end in `s`.
const SUIT_WORDS: [(Suit, &[&str]); 3] = [
    (Suit::Characters, &["character", "char", "crak", "crack", "man", "wan"]),
    (Suit::Dots, &["dot", "circle", "ball", "pin", "tong", "bing"]),
    (Suit::Bamboo, &["bamboo", "bam", "stick", "sou", "tiao"]),
];

/// An honour's English name is its word and then its sort, as in "east wind". These are the short forms, which
/// may run together as honour letters do.
const ABBREVIATIONS: [(&str, &str); 4] = [("rd", "dr"), ("gd", "dg"), ("wd", "dw"), ("wh", "dw")];
/// `GR` and `gr` are two dragons, so this one counts only as a whole word, spelt just so.
const GREEN: (&str, &str) = ("Gr", "dg");

/// A word that opens a meld.
pub(super) struct MeldWord {
    pub word: &'static str,
    pub kind: MeldKind,
    pub is_concealed: bool,
}

const fn exposed(word: &'static str, kind: MeldKind) -> MeldWord {
    MeldWord { word, kind, is_concealed: false }
}

const fn concealed(word: &'static str) -> MeldWord {
    MeldWord { word, kind: MeldKind::Kong, is_concealed: true }
}

/// A word comes before any that it ends with. The Chinese ones need no brackets.
pub(super) const MELD_WORDS: [MeldWord; 17] = [
    exposed("chow", MeldKind::Chow),
    exposed("pung", MeldKind::Pung),
    concealed("ckong"),
    exposed("kong", MeldKind::Kong),
    exposed("chi", MeldKind::Chow),
    exposed("pon", MeldKind::Pung),
    exposed("pong", MeldKind::Pung),
    exposed("peng", MeldKind::Pung),
    concealed("ankan"),
    concealed("angang"),
    exposed("kan", MeldKind::Kong),
    exposed("gang", MeldKind::Kong),
    exposed("吃", MeldKind::Chow),
    exposed("碰", MeldKind::Pung),
    concealed("暗杠"),
    exposed("明杠", MeldKind::Kong),
    exposed("杠", MeldKind::Kong),
];

/// Whether these characters are the word, in either case.
pub(super) fn spells(chars: &[char], word: &str) -> bool {
    chars.iter().map(char::to_ascii_lowercase).eq(word.chars())
}

pub(super) fn suit_of_word(word: &[char]) -> Option<Suit> {
    let singular = word.strip_suffix(&['s']).or(word.strip_suffix(&['S'])).unwrap_or(word);
    SUIT_WORDS.iter().find(|(_, words)| words.iter().any(|known| spells(singular, known))).map(|(suit, _)| *suit)
}

/// The honour that a whole word names, and the word for its sort, which may follow.
pub(super) fn honour_of_word(word: &[char]) -> Option<(Kind, &'static str)> {
    let is_short_green = word.iter().copied().eq(GREEN.0.chars());
    if !is_short_green && word.len() < "red".len() {
        return None;
    }
    crate::KindSet::HONOURS.into_iter().find_map(|kind| {
        let is_named =
            kind.name().as_bytes().get(word.len()) == Some(&b' ') && spells(word, &kind.name()[..word.len()]);
        let is_meant = is_named || is_short_green && kind.code() == GREEN.1;
        is_meant.then(|| (kind, kind.name().rsplit(' ').next().unwrap_or_default()))
    })
}

pub(super) fn abbreviated(first: char, second: char) -> Option<Kind> {
    let pair = [u8::try_from(first).ok()?, u8::try_from(second).ok()?].map(|letter| letter.to_ascii_lowercase());
    let (_, code) = ABBREVIATIONS.iter().find(|(short, _)| short.as_bytes() == pair)?;
    Kind::from_code(code).ok()
}
