//! One turn of a face, a slice, two layers or the whole cube.

use plumbing::{Named, named_enum};
use serde::{Deserialize, Serialize};
use std::fmt;

named_enum! {
    /// Anything that can be turned.
    pub enum Turnable as "turnable" {
        U = "U", D = "D", L = "L", R = "R", F = "F", B = "B",
        M = "M", S = "S", E = "E",
        Uw = "Uw", Dw = "Dw", Lw = "Lw", Rw = "Rw", Fw = "Fw", Bw = "Bw",
        X = "x", Y = "y", Z = "z",
    }
}

named_enum! {
    /// How far a turn goes.
    pub enum Length as "turn length" {
        OneQuarter = "one_quarter",
        Halfway = "halfway",
        ThreeQuarters = "three_quarters",
    }
}

named_enum! {
    /// Which way a turn goes, looking at its face.
    pub enum Direction as "turn direction" {
        Clockwise = "clockwise",
        CounterClockwise = "counter_clockwise",
    }
}

/// What a turnable moves. The axes 0, 1 and 2 point through R, U and F.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Motion {
    pub axis: usize,
    /// A bit for each layer, the highest for the one that the axis points through.
    pub layers: u8,
    /// Whether its clockwise is the axis's clockwise.
    pub follows_axis: bool,
}

impl Turnable {
    pub(crate) const fn motion(self) -> Motion {
        #[rustfmt::skip]
        const MOTIONS: [(usize, u8, bool); 18] = [
            (1, 0b100, true), (1, 0b001, false), (0, 0b001, false), (0, 0b100, true), (2, 0b100, true), (2, 0b001, false),
            (0, 0b010, false), (2, 0b010, true), (1, 0b010, false),
            (1, 0b110, true), (1, 0b011, false), (0, 0b011, false), (0, 0b110, true), (2, 0b110, true), (2, 0b011, false),
            (0, 0b111, true), (1, 0b111, true), (2, 0b111, true),
        ];
        let (axis, layers, follows_axis) = MOTIONS[self as usize];
        Motion { axis, layers, follows_axis }
    }

    /// The face with the slice behind it, if this is a face.
    pub(crate) fn wide(self) -> Option<Turnable> {
        (self <= Turnable::B).then(|| Turnable::ALL[self as usize + Turnable::Uw as usize])
    }
}

/// A turnable, turned so far in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say it")]
pub struct Turn {
    pub turnable: Turnable,
    pub length: Length,
    pub direction: Direction,
}

impl Turn {
    /// All 108 turns.
    pub fn all() -> impl Iterator<Item = Turn> {
        let both_ways =
            |turnable, length| Direction::ALL.iter().map(move |&direction| Turn { turnable, length, direction });
        Turnable::ALL
            .iter()
            .flat_map(move |&turnable| Length::ALL.iter().flat_map(move |&length| both_ways(turnable, length)))
    }

    /// The shortest spelling of so many clockwise quarters; `None` for whole circles.
    pub(crate) fn of_quarters(turnable: Turnable, quarters: usize) -> Option<Turn> {
        let (length, direction) = match quarters % 4 {
            0 => return None,
            1 => (Length::OneQuarter, Direction::Clockwise),
            2 => (Length::Halfway, Direction::Clockwise),
            _ => (Length::OneQuarter, Direction::CounterClockwise),
        };
        Some(Turn { turnable, length, direction })
    }

    /// The clockwise quarters that have the same effect, from 1 to 3.
    pub(crate) fn quarters(self) -> usize {
        let length = self.length as usize + 1;
        if self.direction == Direction::Clockwise { length } else { 4 - length }
    }

    /// The same turn in the other direction.
    pub fn inverse(self) -> Turn {
        Turn { direction: Direction::ALL[1 - self.direction as usize], ..self }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [self.turnable.name(), ["", "2", "3"][self.length as usize], ["", "'"][self.direction as usize]];
        parts.into_iter().try_for_each(|part| f.write_str(part))
    }
}
