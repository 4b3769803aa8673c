//! How each dialect spells a tile. Reading and printing share these tables.

use super::{Dialect, everyday};
use crate::tiles::{Flag, Suit};
use crate::{Group, Kind, KindSet};

const HONOUR_LETTERS: &str = "ESWNRGB";
const BRACKET_HONOURS: &str = "ESWNCFP";
const BRACKET_BONUS: &str = "abcdefgh";
/// The dots, as Japanese players type them.
const CIRCLED: std::ops::RangeInclusive<char> = '①'..='⑨';
/// Tenhou's numbers for the honours, in table order: its dragons run white, green, red.
const TENHOU_DIGITS: &str = "1234765";

/// Letters that stand before a digit: the letter, its suit, and what the digit adds to the rank.
const NATIVE_PREFIXES: &[(char, Suit, u8)] = &[('F', Suit::Flower, 0), ('T', Suit::Season, 0)];
const BOTZONE_PREFIXES: &[(char, Suit, u8)] = &[
    ('W', Suit::Characters, 0),
    ('B', Suit::Dots, 0),
    ('T', Suit::Bamboo, 0),
    ('F', Suit::Wind, 0),
    ('J', Suit::Dragon, 0),
    ('H', Suit::Season, 0),
    ('H', Suit::Flower, 4),
];

/// Other Chinese names of single tiles, each with its tile's code.
pub(super) const LONG_NAMES: [(&str, &str); 11] = [
    ("红中", "dr"),
    ("发财", "dg"),
    ("白板", "dw"),
    ("东风", "we"),
    ("南风", "ws"),
    ("西风", "ww"),
    ("北风", "wn"),
    ("幺鸡", "s1"),
    ("幺雞", "s1"),
    ("么鸡", "s1"),
    ("么雞", "s1"),
];

/// The character that stands for this one: ASCII for full-width forms, simplified for traditional, and a space
/// for every separator.
#[inline]
pub fn plain_form(c: char) -> char {
    if matches!(c, ' '..='~') & (c != ',') { c } else { other_form(c) }
}

fn other_form(c: char) -> char {
    match c {
        ',' | '，' | '、' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => ' ',
        _ if c.is_whitespace() => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '【' => '[',
        '】' => ']',
        '萬' => '万',
        '饼' | '餅' => '筒',
        '條' | '索' => '条',
        '東' => '东',
        '發' | '発' => '发',
        '蘭' => '兰',
        '紅' => '红',
        '財' => '财',
        '風' => '风',
        '伍' => '五',
        '槓' => '杠',
        _ => c,
    }
}

/// The kinds of each such set follow one another in the table.
fn nth_of(kinds: KindSet, letters: &str, letter: char) -> Option<Kind> {
    Kind::new(kinds.lowest().id() + letters.bytes().position(|known| char::from(known) == letter)? as u8)
}

fn letter_of(kinds: KindSet, letters: &str, kind: Kind) -> Option<char> {
    kinds.contains(kind).then(|| char::from(letters.as_bytes()[kind.index() - kinds.lowest().index()]))
}

#[inline]
fn prefixes(dialect: Dialect) -> &'static [(char, Suit, u8)] {
    match dialect {
        Dialect::Botzone => BOTZONE_PREFIXES,
        Dialect::Bracket | Dialect::Codes => &[],
        _ => NATIVE_PREFIXES,
    }
}

/// The value of a digit, Arabic or Chinese.
#[inline]
pub(super) fn digit(c: char) -> Option<u8> {
    if c.is_ascii() { (c as u8).checked_sub(b'0').filter(|value| *value < 10) } else { chinese_digit(c) }
}

fn chinese_digit(c: char) -> Option<u8> {
    Suit::Characters.kinds().into_iter().find(|kind| kind.chinese_name().starts_with(c)).map(Kind::rank)
}

/// The honour that a digit means before `z`.
pub(super) fn numbered_honour(digit: u8) -> Option<Kind> {
    nth_of(KindSet::HONOURS, TENHOU_DIGITS, char::from(b'0' + digit))
}

pub(super) fn chinese_suit(mark: char) -> Option<Suit> {
    let is_marked = |suit: &Suit| suit.kinds().lowest().chinese_name().ends_with(mark);
    if mark.is_ascii() { None } else { Suit::NUMBERED.into_iter().find(is_marked) }
}

/// The tile that one character means.
pub(super) fn single(c: char, dialect: Dialect) -> Option<Kind> {
    match dialect {
        Dialect::Codes | Dialect::Botzone => None,
        Dialect::Bracket => {
            nth_of(KindSet::HONOURS, BRACKET_HONOURS, c).or(nth_of(Flag::Bonus.kinds(), BRACKET_BONUS, c))
        }
        // There B is bamboo.
        Dialect::Western if c.eq_ignore_ascii_case(&'b') => None,
        _ if c.is_ascii() => nth_of(KindSet::HONOURS, HONOUR_LETTERS, c.to_ascii_uppercase()),
        _ if CIRCLED.contains(&c) => Kind::of(Suit::Dots, (u32::from(c) - u32::from(*CIRCLED.start()) + 1) as u8),
        _ => KindSet::ALL.into_iter().find(|kind| kind.glyph() == c || kind.chinese_name().chars().eq([c])),
    }
}

/// The tile that two characters mean together.
#[inline]
pub(super) fn double(first: char, second: char, dialect: Dialect) -> Option<Kind> {
    if dialect == Dialect::Codes {
        let code = [first, second].map(|c| c.to_ascii_lowercase());
        return KindSet::ALL.into_iter().find(|kind| kind.code().chars().eq(code));
    }
    let Some(digit) = second.to_digit(10).map(|digit| digit as u8) else {
        return everyday::abbreviated(first, second).filter(|_| dialect.is_everyday());
    };
    let mut suits = prefixes(dialect).iter().filter(|(letter, ..)| *letter == first.to_ascii_uppercase());
    suits.find_map(|&(_, suit, offset)| Kind::of(suit, digit.checked_sub(offset)?))
}

/// Writes a tile's own part, and returns the mark that closes a run of its suit, if the dialect has one.
#[inline(always)]
pub(super) fn write(kind: Kind, dialect: Dialect, out: &mut String) -> &'static str {
    let is_lettered = !matches!(dialect, Dialect::Unicode | Dialect::Chinese | Dialect::Codes | Dialect::Botzone);
    if is_lettered && kind.is(Flag::Suit) {
        out.push(char::from(b'0' + kind.rank()));
        return dialect.family().letters()[Group::of(kind) as usize];
    }
    write_other(kind, dialect, out)
}

#[inline(never)]
fn write_other(kind: Kind, dialect: Dialect, out: &mut String) -> &'static str {
    let prefixed = prefixes(dialect).iter().find(|(_, suit, _)| *suit == kind.suit());
    let honour = |letters| letter_of(KindSet::HONOURS, letters, kind);
    match (dialect, prefixed) {
        (Dialect::Unicode, _) => out.push(kind.glyph()),
        (Dialect::Codes, _) => out.push_str(kind.code()),
        (Dialect::Chinese, _) => {
            let (own, suit) = kind.chinese_name().split_at('一'.len_utf8());
            out.push_str(own);
            return suit;
        }
        (_, Some(&(letter, _, offset))) => out.extend([letter, char::from(b'0' + kind.rank() + offset)]),
        (Dialect::Western, _) if honour(HONOUR_LETTERS) == Some('B') => out.push_str("Wh"),
        (Dialect::Mpsz, _) => {
            out.extend(honour(TENHOU_DIGITS));
            return "z";
        }
        (Dialect::Bracket, _) => {
            out.extend(honour(BRACKET_HONOURS).or(letter_of(Flag::Bonus.kinds(), BRACKET_BONUS, kind)))
        }
        _ => out.extend(honour(HONOUR_LETTERS)),
    }
    ""
}
