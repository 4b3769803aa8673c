//! The spellings that people use at a table, as rows of tables. Words take either case.

use crate::tiles::{Flag, Suit};
use crate::{Kind, MeldKind};

/// The letters of characters, dots and bamboo. One hand uses one family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Family {
    #[default]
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
/// Each of these is also two honour letters, so it counts only as a capital and a small letter.
const INITIALS: [(&str, &str); 5] = [("Gr", "dg"), ("Ew", "we"), ("Sw", "ws"), ("Ww", "ww"), ("Nw", "wn")];

/// The English words that honour letters can spell, each of which may also end in `s`. Those that stand in table
/// order, such as `egg`, are left out: they are how a hand is printed.
const WORDS_OF_HONOUR_LETTERS: &str = "bee been beer beg ben berg brew brewer ebbs eggs egress errs ewe ewer gee \
    geese gene genre gre gree green greene greener greenness gren grew grn nee new newer newness renege renew see \
    seen seer serene serge sew sewer sewn sneer web wee were wren";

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
    let is_named =
        |kind: &Kind| kind.name().as_bytes().get(word.len()) == Some(&b' ') && spells(word, &kind.name()[..word.len()]);
    let kind = match *word {
        [capital, small] => of_initials(capital, small),
        [_, _, _, ..] => crate::KindSet::HONOURS.into_iter().find(is_named),
        _ => None,
    }?;
    Some((kind, kind.name().rsplit(' ').next().unwrap_or_default()))
}

/// The honour of a capital and a small letter, as in `Gr` or `Ew`.
pub(super) fn of_initials(capital: char, small: char) -> Option<Kind> {
    let (_, code) = INITIALS.iter().find(|(initials, _)| initials.chars().eq([capital, small]))?;
    Kind::from_code(code).ok()
}

/// The wind of `EW`, `SW`, `WW` or `NW`, in either case.
pub(super) fn wind_of_initials(first: char, second: char) -> Option<Kind> {
    of_initials(first.to_ascii_uppercase(), second.to_ascii_lowercase()).filter(|kind| kind.is(Flag::Wind))
}

/// Whether these letters are a word, and so no list of honours. Capitals are a list, unless they begin with GREEN.
pub(super) fn is_a_word(letters: &[char]) -> bool {
    const GREEN: &str = "green";
    if letters.len() < "gre".len() {
        return false;
    }
    let singular = letters.strip_suffix(&['s']).unwrap_or(letters);
    let is_listed = || WORDS_OF_HONOUR_LETTERS.split(' ').any(|word| spells(letters, word) || spells(singular, word));
    spells(&letters[..letters.len().min(GREEN.len())], GREEN)
        || letters[1..].iter().all(char::is_ascii_lowercase) && is_listed()
}

pub(super) fn abbreviated(first: char, second: char) -> Option<Kind> {
    let pair = [u8::try_from(first).ok()?, u8::try_from(second).ok()?].map(|letter| letter.to_ascii_lowercase());
    let (_, code) = ABBREVIATIONS.iter().find(|(short, _)| short.as_bytes() == pair)?;
    Kind::from_code(code).ok()
}
