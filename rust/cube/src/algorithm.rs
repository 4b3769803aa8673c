//! A sequence of turns, and what can be made of it.

use crate::geometry::FACELETS;
use crate::kernel::turn_stickers;
use crate::{Grammar, Length, ParseError, State, TURN_LIMIT, Turn, Turnable, parser};
use plumbing::{Named, named_enum};
use serde::{Deserialize, Serialize};
use std::fmt;

named_enum! {
    /// A way to count moves: half, quarter, slice or execution turns.
    pub enum Metric as "metric" {
        Half = "htm",
        Quarter = "qtm",
        Slice = "stm",
        Execution = "etm",
    }
}

named_enum! {
    /// The slice in which a mirror stands.
    pub enum Plane as "mirror plane" {
        M = "M",
        E = "E",
        S = "S",
    }
}

/// An algorithm would be past the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the algorithm would have more than the limit of {TURN_LIMIT} turns")]
pub struct TooManyTurns;

/// Turns in order. Nothing cancels unless [`Self::simplify`] is asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Turn>")]
pub struct Algorithm(Vec<Turn>);

impl TryFrom<Vec<Turn>> for Algorithm {
    type Error = TooManyTurns;

    fn try_from(turns: Vec<Turn>) -> Result<Algorithm, TooManyTurns> {
        if turns.len() <= TURN_LIMIT { Ok(Algorithm(turns)) } else { Err(TooManyTurns) }
    }
}

impl Algorithm {
    /// Reads a person's text.
    pub fn parse(text: &str, grammar: Grammar) -> Result<Algorithm, ParseError> {
        parser::parse(text, grammar).map(Algorithm)
    }

    /// The rotations that reach each of the 24 ways to hold a cube.
    pub fn cube_angles() -> impl Iterator<Item = Algorithm> {
        let new_top = [
            (Turnable::X, 0),
            (Turnable::X, 1),
            (Turnable::X, 2),
            (Turnable::X, 3),
            (Turnable::Z, 1),
            (Turnable::Z, 3),
        ];
        new_top.into_iter().flat_map(|(tilt, quarters)| {
            let turns = move |spin| [Turn::of_quarters(tilt, quarters), Turn::of_quarters(Turnable::Y, spin)];
            (0..4).map(move |spin| Algorithm(turns(spin).into_iter().flatten().collect()))
        })
    }

    pub(crate) fn of_turn(turn: Option<Turn>) -> Algorithm {
        Algorithm(turn.into_iter().collect())
    }

    /// The turns.
    pub fn turns(&self) -> &[Turn] {
        &self.0
    }

    /// The algorithm that undoes this one.
    pub fn inverse(&self) -> Algorithm {
        Algorithm(self.0.iter().rev().map(|turn| turn.inverse()).collect())
    }

    /// This, then the other.
    pub fn append(&self, other: &Algorithm) -> Result<Algorithm, TooManyTurns> {
        [self.turns(), other.turns()].concat().try_into()
    }

    /// Merges and cancels turns of one turnable, past any turns on the same axis between them.
    pub fn simplify(&self) -> Algorithm {
        let mut kept: Vec<Turn> = Vec::new();
        for turn in &self.0 {
            let mut on_axis =
                kept.iter().rev().take_while(|other| other.turnable.motion().axis == turn.turnable.motion().axis);
            match on_axis.position(|other| other.turnable == turn.turnable).map(|back| kept.len() - 1 - back) {
                None => kept.extend(Turn::of_quarters(turn.turnable, turn.quarters())),
                Some(at) => {
                    drop(kept.splice(at..=at, Turn::of_quarters(turn.turnable, kept[at].quarters() + turn.quarters())))
                }
            }
        }
        Algorithm(kept)
    }

    /// The algorithm as it looks in a mirror.
    pub fn mirror(&self, plane: Plane) -> Algorithm {
        let reflect = |turn: &Turn| {
            let motion = turn.turnable.motion();
            if motion.axis != plane as usize {
                return turn.inverse();
            }
            // Along the mirror's axis the layers swap ends, but go round the same way in space.
            let layers = motion.layers.reverse_bits() >> 5;
            let is_image = |other: &&Turnable| (other.motion().axis, other.motion().layers) == (motion.axis, layers);
            let turnable = *Turnable::ALL.iter().find(is_image).expect("each turnable has an image");
            if turnable == turn.turnable { *turn } else { Turn { turnable, ..turn.inverse() } }
        };
        Algorithm(self.0.iter().map(reflect).collect())
    }

    /// How many moves it is.
    pub fn count(&self, metric: Metric) -> usize {
        let moves = |turn: &Turn| {
            let faces = match turn.turnable.motion().layers {
                0b111 => 0,
                0b010 => 2,
                _ => 1,
            };
            match metric {
                Metric::Half => faces,
                Metric::Quarter => faces * if turn.length == Length::Halfway { 2 } else { 1 },
                Metric::Slice => faces.min(1),
                Metric::Execution => 1,
            }
        };
        self.0.iter().map(moves).sum()
    }

    /// How often it must be done to put every facelet back where it began.
    pub fn order(&self) -> usize {
        let origins = turn_stickers(std::array::from_fn(|place| place as u8), self.turns());
        let cycle_length = |start: u8| {
            let back = |place: &u8| Some(origins[usize::from(*place)]).filter(|origin| *origin != start);
            std::iter::successors(Some(start), back).count()
        };
        let common_multiple =
            |a: usize, b: usize| (1..=b).map(|times| a * times).find(|multiple| multiple % b == 0).unwrap_or(a);
        (0..FACELETS as u8).map(cycle_length).fold(1, common_multiple)
    }

    /// Whether both leave a cube the same, and held the same way.
    pub fn same_effect(&self, other: &Algorithm) -> bool {
        State::SOLVED.apply(self) == State::SOLVED.apply(other)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, turn)| write!(f, "{}{turn}", if index == 0 { "" } else { " " }))
    }
}
