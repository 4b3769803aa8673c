//! The lessons, for somebody who has never played. Their words are in the `speech` crate.

use super::Topic;
use mahjong::score::Fan;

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

impl Lesson {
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
