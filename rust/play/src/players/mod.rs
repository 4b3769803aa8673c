//! Players, who see only a seat's [`Knowledge`] and so cannot cheat.

mod eager;
mod planner;
#[cfg(test)]
mod tests;

use advice::{self, Estimate};
use mahjong::{Hand, Kind, KindSet};
use plumbing::parallel::Cores;
use serde::{Deserialize, Serialize};
use table::game::{Legal, Move};
use table::seat::Knowledge;

/// Anything that can sit in a seat: a [`Level`], or a closure.
///
/// ```
/// use play::{game::Move, players::Player, seat::Knowledge};
///
/// struct Hasty;
///
/// impl Player for Hasty {
///     fn choose(&mut self, known: &Knowledge) -> Option<Move> {
///         known.legal.moves().next()
///     }
/// }
/// ```
pub trait Player {
    /// One of `known.legal`. In a contest, any other answer forfeits the hand.
    fn choose(&mut self, known: &Knowledge) -> Option<Move>;
}

impl<F: FnMut(&Knowledge) -> Option<Move>> Player for F {
    fn choose(&mut self, known: &Knowledge) -> Option<Move> {
        self(known)
    }
}

/// How well one of our bots plays. Every level wins when it may, and the same knowledge always gets the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Level {
    /// Discards its most isolated tile, and passes.
    Naive = 1,
    /// Plays for the lowest shanten.
    Eager,
    /// Plays for the nearest hand that reaches the minimum.
    Planner,
    /// Plays the first option of the advice.
    Advised,
    /// The same, after the second look.
    Searching,
}

/// A number that is no level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be 1, 2, 3, 4 or 5, not {0}")]
pub struct NoSuchLevel(u8);

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Level; 5] = [Level::Naive, Level::Eager, Level::Planner, Level::Advised, Level::Searching];

    /// A legal move, or `None` if the seat has none.
    pub fn choose(self, known: &Knowledge) -> Option<Move> {
        self.choose_on(known, Cores::ONE)
    }

    /// The same move, which level 5 finds sooner on more cores.
    pub fn choose_on(self, known: &Knowledge, cores: Cores) -> Option<Move> {
        let legal = &known.legal;
        if legal.win {
            return Some(Move::Win);
        }
        let thought_out = match (self, known.board.offered) {
            (Level::Naive, _) => None,
            (Level::Eager, None) => eager::on_turn(known),
            (Level::Eager, Some(tile)) => eager::claim(known, tile),
            (Level::Planner, None) => planner::on_turn(known).or_else(|| eager::on_turn(known)),
            (Level::Planner, Some(tile)) => planner::claim(known, tile),
            (Level::Advised, _) => advised(known, || advice::estimates(known)),
            (Level::Searching, _) => advised(known, || advice::deep_estimates(known, cores)),
        };
        let most_isolated = || legal.discards.into_iter().min_by_key(|tile| company(&known.hand, *tile));
        thought_out.or(legal.pass.then_some(Move::Pass)).or_else(|| Some(Move::Discard { tile: most_isolated()? }))
    }
}

fn advised(known: &Knowledge, estimates: impl FnOnce() -> Vec<Estimate>) -> Option<Move> {
    let can_weigh = known.legal.moves().next().is_some() && known.check().is_ok();
    if can_weigh { estimates().first()?.choice } else { None }
}

impl Player for Level {
    fn choose(&mut self, known: &Knowledge) -> Option<Move> {
        Level::choose(*self, known)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level as u8
    }
}

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Level, NoSuchLevel> {
        Level::ALL.into_iter().find(|level| *level as u8 == number).ok_or(NoSuchLevel(number))
    }
}

/// How far a tile is from isolated: by the tiles near it, then by the neighbours that it could ever have.
fn company(hand: &Hand, tile: Kind) -> (usize, usize) {
    let neighbours = || {
        [(-2, 1), (-1, 2), (1, 2), (2, 1)].into_iter().filter_map(|(away, weight)| Some((tile.shifted(away)?, weight)))
    };
    let held = |kind| hand.concealed().count(kind);
    (
        3 * (held(tile).max(1) - 1) + neighbours().map(|(kind, weight)| weight * held(kind)).sum::<usize>(),
        neighbours().count(),
    )
}

/// Each meld that the view allows on this tile or on its own turn, and the hand that it leaves.
fn melded_hands(known: &Knowledge) -> impl Iterator<Item = (Move, Hand)> {
    let melds = Legal { discards: KindSet::EMPTY, ..known.legal };
    melds.moves().filter_map(|choice| Some((choice, known.hand_after(choice)?)))
}
