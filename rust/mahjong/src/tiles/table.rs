//! The one table of what each kind is.

use super::{KindSet, PATTERNS};

/// The family that a kind belongs to. The numbers are part of the C ABI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Suit {
    Characters = 1,
    Dots,
    Bamboo,
    Wind,
    Dragon,
    Flower,
    Season,
}

impl Suit {
    /// The three suits with ranks from 1 to 9.
    pub const NUMBERED: [Suit; 3] = [Suit::Characters, Suit::Dots, Suit::Bamboo];

    /// The letter of a numbered suit in the notation.
    pub const fn letter(self) -> Option<&'static str> {
        match self {
            Suit::Characters => Some("m"),
            Suit::Dots => Some("p"),
            Suit::Bamboo => Some("s"),
            _ => None,
        }
    }

    /// The English name.
    pub const fn name(self) -> &'static str {
        ["characters", "dots", "bamboo", "winds", "dragons", "flowers", "seasons"][self as usize - 1]
    }

    /// The kinds of this suit.
    #[inline]
    pub const fn kinds(self) -> KindSet {
        let (first, len) = [(1, 9), (10, 9), (19, 9), (28, 4), (32, 3), (35, 4), (39, 4)][self as usize - 1];
        KindSet::from_bits(((1 << len) - 1) << first)
    }
}

/// A property of a kind. The numbers are part of the C ABI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Flag {
    Suit = 0x1,
    Honour = 0x2,
    Wind = 0x4,
    Dragon = 0x8,
    Terminal = 0x10,
    Simple = 0x20,
    Bonus = 0x40,
    Flower = 0x80,
    Season = 0x100,
    Green = 0x200,
    Reversible = 0x400,
}

impl Flag {
    /// Every flag, lowest bit first.
    pub const ALL: [Flag; 11] = {
        use Flag::*;
        [Suit, Honour, Wind, Dragon, Terminal, Simple, Bonus, Flower, Season, Green, Reversible]
    };

    /// The kinds that have this property.
    #[inline]
    pub const fn kinds(self) -> KindSet {
        match self {
            Flag::Suit => const { KindSet::of_ranks("123456789") },
            Flag::Honour => Suit::Wind.kinds().union(Suit::Dragon.kinds()),
            Flag::Wind => Suit::Wind.kinds(),
            Flag::Dragon => Suit::Dragon.kinds(),
            Flag::Terminal => const { KindSet::of_ranks("19") },
            Flag::Simple => const { KindSet::of_ranks("2345678") },
            Flag::Bonus => Suit::Flower.kinds().union(Suit::Season.kinds()),
            Flag::Flower => Suit::Flower.kinds(),
            Flag::Season => Suit::Season.kinds(),
            Flag::Green => const { KindSet::in_suit(Suit::Bamboo, "23468").union(KindSet::in_suit(Suit::Dragon, "2")) },
            Flag::Reversible => {
                const {
                    KindSet::in_suit(Suit::Dots, "1234589")
                        .union(KindSet::in_suit(Suit::Bamboo, "245689"))
                        .union(KindSet::in_suit(Suit::Dragon, "3"))
                }
            }
        }
    }
}

pub(super) struct Row {
    pub code: &'static str,
    pub suit: Suit,
    pub rank: u8,
    pub glyph: char,
    pub chinese: &'static str,
    pub name: &'static str,
}

const fn row(code: &'static str, suit: Suit, rank: u8, glyph: char, chinese: &'static str, name: &'static str) -> Row {
    Row { code, suit, rank, glyph, chinese, name }
}

pub(super) static ROWS: [Row; PATTERNS] = [
    row("m1", Suit::Characters, 1, '🀇', "一万", "one of characters"),
    row("m2", Suit::Characters, 2, '🀈', "二万", "two of characters"),
    row("m3", Suit::Characters, 3, '🀉', "三万", "three of characters"),
    row("m4", Suit::Characters, 4, '🀊', "四万", "four of characters"),
    row("m5", Suit::Characters, 5, '🀋', "五万", "five of characters"),
    row("m6", Suit::Characters, 6, '🀌', "六万", "six of characters"),
    row("m7", Suit::Characters, 7, '🀍', "七万", "seven of characters"),
    row("m8", Suit::Characters, 8, '🀎', "八万", "eight of characters"),
    row("m9", Suit::Characters, 9, '🀏', "九万", "nine of characters"),
    row("p1", Suit::Dots, 1, '🀙', "一筒", "one of dots"),
    row("p2", Suit::Dots, 2, '🀚', "二筒", "two of dots"),
    row("p3", Suit::Dots, 3, '🀛', "三筒", "three of dots"),
    row("p4", Suit::Dots, 4, '🀜', "四筒", "four of dots"),
    row("p5", Suit::Dots, 5, '🀝', "五筒", "five of dots"),
    row("p6", Suit::Dots, 6, '🀞', "六筒", "six of dots"),
    row("p7", Suit::Dots, 7, '🀟', "七筒", "seven of dots"),
    row("p8", Suit::Dots, 8, '🀠', "八筒", "eight of dots"),
    row("p9", Suit::Dots, 9, '🀡', "九筒", "nine of dots"),
    row("s1", Suit::Bamboo, 1, '🀐', "一条", "one of bamboo"),
    row("s2", Suit::Bamboo, 2, '🀑', "二条", "two of bamboo"),
    row("s3", Suit::Bamboo, 3, '🀒', "三条", "three of bamboo"),
    row("s4", Suit::Bamboo, 4, '🀓', "四条", "four of bamboo"),
    row("s5", Suit::Bamboo, 5, '🀔', "五条", "five of bamboo"),
    row("s6", Suit::Bamboo, 6, '🀕', "六条", "six of bamboo"),
    row("s7", Suit::Bamboo, 7, '🀖', "七条", "seven of bamboo"),
    row("s8", Suit::Bamboo, 8, '🀗', "八条", "eight of bamboo"),
    row("s9", Suit::Bamboo, 9, '🀘', "九条", "nine of bamboo"),
    row("we", Suit::Wind, 1, '🀀', "东", "east wind"),
    row("ws", Suit::Wind, 2, '🀁', "南", "south wind"),
    row("ww", Suit::Wind, 3, '🀂', "西", "west wind"),
    row("wn", Suit::Wind, 4, '🀃', "北", "north wind"),
    row("dr", Suit::Dragon, 1, '🀄', "中", "red dragon"),
    row("dg", Suit::Dragon, 2, '🀅', "发", "green dragon"),
    row("dw", Suit::Dragon, 3, '🀆', "白", "white dragon"),
    row("f1", Suit::Flower, 1, '🀢', "梅", "plum"),
    row("f2", Suit::Flower, 2, '🀣', "兰", "orchid"),
    row("f3", Suit::Flower, 3, '🀤', "竹", "bamboo"),
    row("f4", Suit::Flower, 4, '🀥', "菊", "chrysanthemum"),
    row("t1", Suit::Season, 1, '🀦', "春", "spring"),
    row("t2", Suit::Season, 2, '🀧', "夏", "summer"),
    row("t3", Suit::Season, 3, '🀨', "秋", "autumn"),
    row("t4", Suit::Season, 4, '🀩', "冬", "winter"),
];
