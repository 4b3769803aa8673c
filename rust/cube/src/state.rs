//! A cube, as the colours of its facelets.

use crate::Algorithm;
use crate::geometry::{FACELETS, Stickers};
use crate::kernel::turn_stickers;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The faces, in the order that solvers use.
pub(crate) const FACES: &str = "URFDLB";

/// A cube. It displays as 54 letters: for each facelet, the face on which that colour began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct State(Stickers);

impl State {
    /// The cube before any turn.
    pub const SOLVED: State = {
        let (mut stickers, mut facelet) = ([0; 64], 0);
        while facelet < FACELETS {
            stickers[facelet] = FACES.as_bytes()[facelet / 9];
            facelet += 1;
        }
        State(stickers)
    };

    /// The cube after the algorithm.
    pub fn apply(mut self, algorithm: &Algorithm) -> State {
        self.0 = turn_stickers(self.0, algorithm.turns());
        self.0[FACELETS..].fill(0);
        self
    }

    /// The 54 letters.
    pub fn facelets(&self) -> &str {
        std::str::from_utf8(&self.0[..FACELETS]).expect("facelets are ASCII")
    }

    pub(crate) fn colour(&self, facelet: usize) -> char {
        self.0[facelet].into()
    }

    /// Whether each face has one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        self.0[..FACELETS].chunks(9).all(|face| face == [face[0]; 9])
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.facelets())
    }
}

impl From<State> for String {
    fn from(state: State) -> String {
        state.to_string()
    }
}

/// Text that is not 54 facelets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cube has nine facelets of each face")]
pub struct NotACube;

impl TryFrom<String> for State {
    type Error = NotACube;

    fn try_from(facelets: String) -> Result<State, Self::Error> {
        if facelets.len() != FACELETS || FACES.chars().any(|face| facelets.matches(face).count() != 9) {
            return Err(NotACube);
        }
        Ok(State(std::array::from_fn(|place| facelets.as_bytes().get(place).copied().unwrap_or(0))))
    }
}
