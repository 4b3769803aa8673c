//! The exact distance to a hand that can win.
//!
//! A *target* is a complete hand that keeps the present melds and adds none, whose missing tiles are all still to
//! be had, and which reaches the minimum on some tile, without flowers or the fans of luck. The *distance* is the
//! fewest tiles that must be drawn before a target waits on that tile. If the hand has all the copies of it that the
//! target needs, it must throw one, and another must be unseen.
//!
//! ```
//! use mahjong::plan::{Goal, plan};
//!
//! let ready_for_too_little = "123m 567p 34678s 99s".parse()?;
//! assert_eq!(plan(&ready_for_too_little, &Goal::default())?.distance, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod big_hands;
mod both;
mod by_discard;
mod enumerate;
#[cfg(test)]
mod model;
mod piece;
pub mod prospects;
mod search;
mod shelf;
mod shortlist;
#[cfg(test)]
mod tests;
pub mod walk;

pub use both::{Plans, both_plans};
pub use by_discard::ByDiscard;

use crate::hand::HandError;
use crate::score::{By, Context, Fan, MINIMUM, RuleSet};
use crate::{Bag, Hand, Kind, KindSet, Wind};
use search::Search;
use serde::Serialize;
use std::cmp::Reverse;

/// What counts as a win, and what is known of the table.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// The round's wind.
    pub prevailing: Option<Wind>,
    /// The seat's wind.
    pub seat: Option<Wind>,
    /// Whose rules apply.
    pub rules: RuleSet,
    /// Whether the winning tile is to be drawn, rather than taken from a discard.
    pub is_self_drawn: bool,
    /// The points to reach.
    pub minimum: u16,
    /// The tiles in pools and in other seats' melds.
    pub seen: Bag,
    /// How many targets to list.
    pub targets: usize,
}

impl Default for Goal {
    fn default() -> Goal {
        Goal {
            prevailing: None,
            seat: None,
            rules: RuleSet::Wmo,
            is_self_drawn: false,
            minimum: MINIMUM,
            seen: Bag::EMPTY,
            targets: 5,
        }
    }
}

impl Goal {
    /// The context in which targets are scored.
    pub fn context(&self) -> Context {
        let by = Some(if self.is_self_drawn { By::SelfDraw } else { By::Discard });
        Context { by, prevailing: self.prevailing, seat: self.seat, rules: self.rules, ..Context::default() }
    }
}

/// The way from 13 tiles to a win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Plan {
    /// The discard that leaves those 13, if the hand had 14.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<Kind>,
    /// 0 for a hand that is ready to win; `None` if there is no target.
    pub distance: Option<u8>,
    /// The kinds that some nearest target lacks.
    pub useful: KindSet,
    /// How many such tiles are unseen.
    pub left: u8,
    /// Some of the nearest targets.
    pub targets: Vec<Target>,
}

/// A hand to aim at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Target {
    /// All of it.
    pub hand: Hand,
    /// A tile on which it reaches the minimum.
    pub win: Kind,
    /// The tiles still needed, that one among them.
    pub needs: Bag,
    /// Its points.
    pub points: u16,
    /// Its fans, highest first.
    pub fans: Vec<Fan>,
}

impl Plan {
    /// Sorts the better plan first: least distance, then most tiles left.
    pub fn merit(&self) -> (u8, Reverse<u8>) {
        (self.distance.unwrap_or(u8::MAX), Reverse(self.left))
    }
}

/// The rows that a hand has in a table by discard: one for each kind of a hand of 14, or the one of a hand of 13.
pub fn rows_of(hand: &Hand) -> impl Iterator<Item = Option<Kind>> + use<> {
    let must_discard = hand.total() > Hand::FULL;
    hand.concealed().kinds().when(must_discard).into_iter().map(Some).chain((!must_discard).then_some(None))
}

/// The plan for a hand of 13.
pub fn plan(hand: &Hand, goal: &Goal) -> Result<Plan, HandError> {
    hand.require_thirteen()?;
    Ok(Search::run(hand, goal, hand.unseen(goal.seen)?, true).plan(None))
}

/// The plan after each discard of a hand of 14, best first.
pub fn discards(hand: &Hand, goal: &Goal) -> Result<Vec<Plan>, HandError> {
    plans(hand, goal, true)
}

/// Only those plans of [`discards`] that have the least distance, which is much less work. None if none has a target.
pub fn nearest_discards(hand: &Hand, goal: &Goal) -> Result<Vec<Plan>, HandError> {
    plans(hand, goal, false).map(|plans| plans.into_iter().filter(|plan| plan.distance.is_some()).collect())
}

fn plans(hand: &Hand, goal: &Goal, is_thorough: bool) -> Result<Vec<Plan>, HandError> {
    hand.require_fourteen()?;
    let mut search = Search::run(hand, goal, hand.unseen(goal.seen)?, is_thorough);
    let mut plans: Vec<_> = hand.concealed().kinds().into_iter().map(|tile| search.plan(Some(tile))).collect();
    plans.sort_by_key(Plan::merit);
    Ok(plans)
}
