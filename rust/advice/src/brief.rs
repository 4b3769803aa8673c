//! What advice is asked for.

use mahjong::plan::Goal;
use mahjong::score::Tally;
use mahjong::{Kind, KindSet};
use plumbing::parallel::Cores;
use std::fmt;
use table::game::{Legal, Move};
use table::line::Key;
use table::seat::{Knowledge, ViewError};

named_enum! {
    /// What the hand is played for.
    #[derive(Default)]
    pub enum Aim as "aim" {
        #[default]
        Points = "points",
        Place = "place",
    }
}

named_enum! {
    /// How hard the advice thinks.
    #[derive(Default)]
    pub enum Effort as "effort" {
        #[default]
        Quick = "quick",
        /// With the second look.
        Deep = "deep",
    }
}

named_enum! {
    /// A sort of move that a person may ask about by its name.
    pub enum Sort as "move" {
        Pass = "pass",
        Chow = "chow",
        Pung = "pung",
        Kong = "kong",
        Win = "win",
    }
}

/// A move that a person asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// The best move of this sort.
    Call(Sort),
    /// Exactly this one.
    Move(Move),
}

impl Why {
    /// Throwing this tile.
    pub const fn throw(tile: Kind) -> Why {
        Why::Move(Move::Discard { tile })
    }

    /// Whether it asks about this move.
    pub fn names(self, choice: Option<Move>) -> bool {
        choice.is_some_and(|choice| match self {
            Why::Call(call) => call.as_str() == choice.word(),
            Why::Move(asked) => asked.sorted() == choice.sorted(),
        })
    }

    /// Why a seat with these moves cannot make it.
    pub(super) fn refusal(self, legal: &Legal) -> AdviceError {
        let cause = match self {
            Why::Move(Move::Discard { .. }) if legal.discards.is_empty() => "it is not your turn to discard",
            Why::Move(Move::Discard { .. }) => "that tile is not among your concealed tiles",
            Why::Call(Sort::Pass | Sort::Chow | Sort::Pung) if !legal.pass => "no tile is on offer",
            Why::Call(Sort::Win) => "the hand cannot win now",
            Why::Call(Sort::Chow) => "a chow needs two tiles that fit a discard from the left, and a tile in the wall",
            _ => "you do not hold the tiles for it, or the wall is empty",
        };
        AdviceError::Why { why: self, cause }
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Why::Call(call) => call.fmt(f),
            Why::Move(Move::Discard { tile }) => KindSet::of(tile).fmt(f),
            Why::Move(other) => other.fmt(f),
        }
    }
}

/// What advice is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Brief {
    /// How many targets each option lists.
    pub targets: usize,
    /// The score of the hand, if it is complete and the table alone does not give that.
    pub win: Option<Tally>,
    /// The move to compare the first option with, in place of the second.
    pub why: Option<Why>,
    /// Whether to list what it takes to pass each rival.
    pub lists_needs: bool,
    /// What the options are sorted by.
    pub aim: Aim,
    /// Whether the options that could be best get a second look.
    pub effort: Effort,
    /// The cores that such a look may use.
    pub cores: Cores,
}

impl Default for Brief {
    fn default() -> Brief {
        Brief {
            targets: Goal::default().targets,
            win: None,
            why: None,
            lists_needs: false,
            aim: Aim::Points,
            effort: Effort::Quick,
            cores: Cores::ONE,
        }
    }
}

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum AdviceError {
    #[error(transparent)]
    View(#[from] ViewError),
    #[error("why={why} asks about a move that is not possible: {cause}")]
    Why { why: Why, cause: &'static str },
}

impl Brief {
    /// For a seat of a game: with one target for each option, and for the place if this is the last hand.
    pub fn at_table(known: &Knowledge) -> Brief {
        let is_last = known.board.decides_places();
        Brief {
            targets: 1,
            aim: if is_last { Aim::Place } else { Aim::Points },
            lists_needs: is_last,
            ..Brief::default()
        }
    }

    /// The line that asks for the same advice about this position.
    pub fn line(&self, known: &Knowledge) -> String {
        let aim = (self.aim == Aim::Place).then(|| (Key::Aim, self.aim.to_string()));
        let effort = (self.effort == Effort::Deep).then(|| (Key::Effort, self.effort.to_string()));
        let why = self.why.map(|why| (Key::Why, why.to_string()));
        known.line_with(&Vec::from_iter([aim, why, effort].into_iter().flatten()))
    }
}
