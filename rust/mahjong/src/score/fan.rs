//! The fans, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

struct Row {
    name: &'static str,
    chinese: &'static str,
    points: u8,
    drops: FanSet,
    says: &'static str,
    example: &'static str,
}

macro_rules! fans {
    ($($fan:ident $key:literal $name:literal $chinese:literal $points:literal [$($drop:ident),*] $says:literal $example:literal)*) => {
        named_enum! {
            /// A scoring pattern: one of the rulebook's 81, in its order, or the one that it lists without a number.
            pub enum Fan as "fan" { $($fan = $key,)* }
        }

        static ROWS: [Row; Fan::COUNT + 1] = [$(Row {
            name: $name,
            chinese: $chinese,
            points: $points,
            drops: FanSet::of(&[$(Fan::$drop),*]),
            says: $says,
            example: $example,
        }),*];
    };
}
include!("fan_table.rs");

impl Fan {
    /// How many fans have a number.
    pub const COUNT: usize = 81;

    /// The numbered fans, in order.
    pub fn numbered() -> &'static [Fan] {
        &<Fan as plumbing::Named>::ALL[..Fan::COUNT]
    }

    /// The number in the rulebook.
    pub fn number(self) -> Option<usize> {
        Some(self as usize + 1).filter(|number| *number <= Fan::COUNT)
    }

    /// The English name.
    pub const fn title(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// The Chinese name.
    pub const fn chinese(self) -> &'static str {
        ROWS[self as usize].chinese
    }

    /// The points in the rulebook. [`super::RuleSet::points`] knows the exceptions.
    pub const fn points(self) -> u16 {
        ROWS[self as usize].points as u16
    }

    /// The fans that this one removes under every rule set.
    pub const fn drops(self) -> FanSet {
        ROWS[self as usize].drops
    }

    /// One sentence on what it is.
    pub const fn says(self) -> &'static str {
        ROWS[self as usize].says
    }

    /// A line for `mahjong score` that scores it.
    pub const fn example(self) -> &'static str {
        ROWS[self as usize].example
    }

    /// This fan if the condition holds, without a branch.
    #[inline(always)]
    pub(super) const fn when(self, condition: bool) -> FanSet {
        FanSet((condition as u128) << self as u32)
    }
}

/// A set of fans. It iterates in the rulebook's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FanSet(pub(super) u128);

impl FanSet {
    /// No fan.
    pub const EMPTY: FanSet = FanSet(0);

    /// Just this fan: `From<Fan>`, for constants.
    #[inline(always)]
    pub const fn only(fan: Fan) -> FanSet {
        FanSet(1 << fan as u32)
    }

    /// These fans.
    pub const fn of(fans: &[Fan]) -> FanSet {
        match fans {
            [] => FanSet::EMPTY,
            [first, rest @ ..] => FanSet::only(*first).union(FanSet::of(rest)),
        }
    }

    /// The fans in either set.
    pub const fn union(self, other: FanSet) -> FanSet {
        FanSet(self.0 | other.0)
    }

    /// Whether the fan is in the set.
    #[inline(always)]
    pub const fn contains(self, fan: Fan) -> bool {
        self.0 >> fan as u32 & 1 == 1
    }

    /// The fans, in order.
    pub fn iter(mut self) -> impl Iterator<Item = Fan> {
        std::iter::from_fn(move || {
            let fan = <Fan as plumbing::Named>::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(*fan)
        })
    }
}

impl From<Fan> for FanSet {
    fn from(fan: Fan) -> FanSet {
        FanSet::only(fan)
    }
}

impl BitOr for FanSet {
    type Output = FanSet;

    fn bitor(self, other: FanSet) -> FanSet {
        self.union(other)
    }
}

impl BitOrAssign for FanSet {
    fn bitor_assign(&mut self, other: FanSet) {
        self.0 |= other.0;
    }
}

impl BitAnd for FanSet {
    type Output = FanSet;

    fn bitand(self, other: FanSet) -> FanSet {
        FanSet(self.0 & other.0)
    }
}

impl Sub for FanSet {
    type Output = FanSet;

    fn sub(self, other: FanSet) -> FanSet {
        FanSet(self.0 & !other.0)
    }
}
