//! The lessons, for somebody who has never played. Their words are in the `speech` crate.

use super::Topic;
use mahjong::notation::{Dialect, parse_tiles};
use mahjong::score::Fan;
use mahjong::{Kind, Named};

named_enum! {
    /// In the order in which they are taken.
    pub enum Lesson as "lesson" {
        Tiles = "tiles",
        Calls = "calls",
        Minimum = "minimum",
        SmallFans = "small_fans",
        ShiftedChows = "shifted_chows",
        TripleChow = "triple_chow",
        Straights = "straights",
        TypesAndFlush = "types_and_flush",
        PungsAndPairs = "pungs_and_pairs",
        Rivals = "rivals",
    }
}

named_enum! {
    /// Some tiles that a lesson names, and so must show.
    pub enum Picture as "picture" {
        Characters = "characters",
        Dots = "dots",
        Bamboo = "bamboo",
        Winds = "winds",
        Dragons = "dragons",
        Chow = "chow",
        Pung = "pung",
        Pair = "pair",
        Kong = "kong",
        Flowers = "flowers",
    }
}

impl Picture {
    /// Its tiles, in order.
    pub fn tiles(self) -> Vec<Kind> {
        let text = match self {
            Picture::Characters => "123456789m",
            Picture::Dots => "123456789p",
            Picture::Bamboo => "123456789s",
            Picture::Winds => "ESWN",
            Picture::Dragons => "RGB",
            Picture::Chow => "345p",
            Picture::Pung => "RRR",
            Picture::Pair => "EE",
            Picture::Kong => "7777s",
            Picture::Flowers => "F1 F2 F3 F4 T1 T2 T3 T4",
        };
        parse_tiles(text, Dialect::Native).expect("they are tiles")
    }
}

impl Lesson {
    /// Whether some lesson shows a hand for this fan.
    pub(super) fn any_teaches(fan: Fan) -> bool {
        Lesson::ALL.iter().flat_map(|lesson| lesson.examples()).any(|(_, shown)| *shown == fan)
    }

    /// The tiles that it names for the first time.
    pub const fn pictures(self) -> &'static [Picture] {
        use Picture::*;
        match self {
            Lesson::Tiles => &[Characters, Dots, Bamboo, Winds, Dragons, Chow, Pung, Pair],
            Lesson::Calls => &[Kong],
            Lesson::Minimum => &[Flowers],
            _ => &[],
        }
    }

    /// The hands that it shows, as lines for the scorer. Each has the fan that is named beside it.
    pub const fn examples(self) -> &'static [(&'static str, Fan)] {
        match self {
            Lesson::Tiles => &[("234m 345p 456s RRR EE", Fan::MixedShiftedChows)],
            Lesson::Calls => &[("chow(345p) pung(RRR) 234m 456s EE", Fan::MixedShiftedChows)],
            Lesson::Minimum => &[
                ("chow(123m) 456p 789s 567m NN", Fan::MixedStraight),
                ("chow(123m) 567p 789s NN 345m ; by=self", Fan::SelfDrawn),
            ],
            Lesson::SmallFans => {
                &[("chow(234m) 345p 456s 99m 678p", Fan::AllChows), ("234m 567m 234p 55s 678s", Fan::ConcealedHand)]
            }
            Lesson::ShiftedChows => &[
                ("chow(345s) 456m 567p 22s 789m", Fan::MixedShiftedChows),
                ("chow(234p) 345p 456p NN 789s", Fan::PureShiftedChows),
            ],
            Lesson::TripleChow => &[("chow(567m) 567p 567s WW 123p", Fan::MixedTripleChow)],
            Lesson::Straights => &[
                ("chow(456m) 123s 789p SS 234m", Fan::MixedStraight),
                ("chow(123s) 456s 789s NN 567p", Fan::PureStraight),
            ],
            Lesson::TypesAndFlush => {
                &[("pung(GGG) 123m 567p NN 678s", Fan::AllTypes), ("pung(RRR) chow(123p) 678p WW 345p", Fan::HalfFlush)]
            }
            Lesson::PungsAndPairs => &[
                ("pung(222m) pung(BBB) pung(777s) 44p 555m", Fan::AllPungs),
                ("1155m 2288p 99s NN 33s", Fan::SevenPairs),
            ],
            Lesson::Rivals => &[("chow(345m) chow(345p) pung(999p) NN 345s", Fan::MixedTripleChow)],
        }
    }

    /// The drills that follow it, each narrowed to a fan or not.
    pub const fn drills(self) -> &'static [(Topic, Option<Fan>)] {
        match self {
            Lesson::Tiles | Lesson::Minimum => &[(Topic::Waits, None)],
            Lesson::Calls => &[(Topic::Call, None)],
            Lesson::SmallFans => &[(Topic::Score, Some(Fan::AllChows)), (Topic::Score, Some(Fan::ConcealedHand))],
            Lesson::ShiftedChows => {
                &[(Topic::Throw, Some(Fan::MixedShiftedChows)), (Topic::Waits, Some(Fan::PureShiftedChows))]
            }
            Lesson::TripleChow => &[(Topic::Throw, Some(Fan::MixedTripleChow)), (Topic::Route, None)],
            Lesson::Straights => &[(Topic::Throw, Some(Fan::MixedStraight)), (Topic::Waits, Some(Fan::PureStraight))],
            Lesson::TypesAndFlush => &[(Topic::Throw, Some(Fan::AllTypes)), (Topic::Score, Some(Fan::HalfFlush))],
            Lesson::PungsAndPairs => &[(Topic::Score, Some(Fan::AllPungs)), (Topic::Route, None)],
            Lesson::Rivals => &[(Topic::Safe, None)],
        }
    }
}
