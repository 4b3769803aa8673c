//! Scores a win: every split is counted, and the highest total stands. `docs/scoring.md` gives the method.
//!
//! ```
//! use mahjong::score::{By, Context, score};
//!
//! let hand = "123m 456p 789s 234m 55p".parse()?;
//! let context = Context { by: Some(By::Discard), ..Context::default() };
//! let tally = score(&hand, mahjong::Kind::from_code("p5").ok(), &context)?.expect("it is complete");
//! assert_eq!(tally.to_string(), "Mixed Straight (8), Concealed Hand (2), All Chows (2), Closed Wait (1) = 13");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod context;
pub(crate) mod count;
mod explain;
mod fan;
mod finish;
pub mod hidden;
mod links;
mod listed;
#[cfg(test)]
mod model;
pub mod result;
mod rule_set;
#[cfg(test)]
mod tests;
mod tile_fans;

pub use context::{By, Context, Replacement, ScoreError};
pub use explain::{Dropped, Scored};
pub use fan::{Fan, FanSet};
pub use rule_set::RuleSet;

use crate::decompose::split::{Split, splits_of};
use crate::shanten::Analysis;
use crate::{Bag, Hand, Kind, KindSet, cpu};
use count::{Count, Finish, Scorer, Sets};
use std::cmp::Reverse;

/// The points that a win needs before flowers.
pub const MINIMUM: u16 = 8;

/// A scored win. It keeps what it needs to explain itself.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    hand: Hand,
    winning: Option<Kind>,
    context: Context,
    best: Best,
}

/// The split that scores most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Best {
    split: Split,
    finish: Finish,
    pub fans: FanSet,
    pub points: u16,
}

/// Whether to count the luck that a hand's own melds imply: the last tile of a kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Luck {
    Counted,
    Ignored,
}

impl Best {
    /// The fan that a tally would list first.
    pub(crate) fn leading_fan(&self, rules: RuleSet) -> Fan {
        self.fans.iter().min_by_key(|fan| Reverse(rules.points(*fan))).expect("every win has a fan")
    }
}

impl Tally {
    /// Scores a hand and context that are known to be possible.
    #[inline(always)]
    pub(crate) fn new(hand: &Hand, winning: Option<Kind>, context: &Context, luck: Luck) -> Option<Tally> {
        best_split(hand, winning, context, luck).map(|best| Tally { hand: *hand, winning, context: *context, best })
    }

    /// The fans that count, highest first.
    pub fn keys(&self) -> Vec<Fan> {
        let mut keys = Vec::with_capacity(8);
        keys.extend((self.best.fans | Fan::FlowerTiles.when(self.flowers() > 0)).iter());
        keys.sort_by_key(|fan| Reverse(self.context.rules.points(*fan)));
        keys
    }

    /// The total.
    #[inline]
    pub fn points(&self) -> u16 {
        self.basic() + self.flowers()
    }

    /// The total without flowers.
    pub const fn basic(&self) -> u16 {
        self.best.points
    }

    /// The points for flowers.
    #[inline]
    pub fn flowers(&self) -> u16 {
        self.context.flowers_of(&self.hand)
    }

    /// Whether the hand may win.
    pub const fn minimum_met(&self) -> bool {
        self.basic() >= MINIMUM
    }

    /// What was scored.
    pub const fn inputs(&self) -> (&Hand, Option<Kind>, &Context) {
        (&self.hand, self.winning, &self.context)
    }
}

/// Scores a hand of 14; `None` if it is not complete. With no winning tile it is a dealt hand, and has no wait.
#[inline(always)]
pub fn score(hand: &Hand, winning: Option<Kind>, context: &Context) -> Result<Option<Tally>, ScoreError> {
    check(hand, winning, context)?;
    Ok(Tally::new(hand, winning, context, Luck::Counted))
}

/// The total that [`score`] would give.
#[inline]
pub fn points(hand: &Hand, winning: Option<Kind>, context: &Context) -> Result<Option<u16>, ScoreError> {
    check(hand, winning, context)?;
    Ok(best_split(hand, winning, context, Luck::Counted).map(|best| best.points + context.flowers_of(hand)))
}

#[inline(always)]
fn check(hand: &Hand, winning: Option<Kind>, context: &Context) -> Result<(), ScoreError> {
    hand.require_fourteen()?;
    hand.require_winning(winning)?;
    context.check(hand, winning)
}

#[inline(always)]
fn count_split(scorer: &Scorer, held: &Bag, split: &Split, own: Sets, finish: Finish) -> Count {
    scorer.count(
        held,
        split.form,
        scorer.melds.join(own, split.sets.len()),
        split.pair.map_or(KindSet::EMPTY, KindSet::of),
        finish,
    )
}

/// The scorer itself, for a hand and context that are known to be possible.
pub(crate) fn best_split(hand: &Hand, winning: Option<Kind>, context: &Context, luck: Luck) -> Option<Best> {
    cpu::fastest(
        #[inline(always)]
        || best_split_portably(hand, winning, context, luck),
    )
}

#[inline(always)]
fn best_split_portably(hand: &Hand, winning: Option<Kind>, context: &Context, luck: Luck) -> Option<Best> {
    let splits = splits_of(hand);
    if splits.is_empty() {
        return None;
    }
    let (scorer, held, tile) = (Scorer::new(hand, context), hand.held(), winning.map_or(KindSet::EMPTY, KindSet::of));
    let of_winning_tile = finish::winning_tile_fans(hand, tile) - Fan::LastTile.when(luck == Luck::Ignored);
    let (mut best, mut is_only_wait) = (None::<Best>, None);
    for split in splits.iter() {
        let own = Sets::of(split);
        let places = finish::places(split, own, tile, context);
        let mut finish = Finish { fans: of_winning_tile, ..places.finish };
        if let Some(winning) = winning.filter(|_| places.wait_fan != FanSet::EMPTY) {
            let is_only = is_only_wait.unwrap_or_else(
                #[inline(always)]
                || finish::is_only_wait(hand, winning, context),
            );
            is_only_wait = Some(is_only);
            finish.fans |= if is_only { places.wait_fan } else { FanSet::EMPTY };
        }
        let mut count = count_split(&scorer, &held, split, own, finish);
        // If the wait is all that a hand has, a place without it makes a chicken hand, which is worth more.
        if (count.standing == places.wait_fan) & places.has_plain {
            finish.fans = FanSet::EMPTY;
            count = count_split(&scorer, &held, split, own, finish);
        }
        if best.is_none_or(|best| count.points > best.points) {
            best = Some(Best { split: *split, finish, fans: count.standing, points: count.points });
        }
    }
    best
}

/// The points that the melds alone guarantee, from fans made of particular sets.
pub fn floor(hand: &Hand, context: &Context) -> u16 {
    Scorer::new(hand, context).meld_count().points
}

/// What one wait is worth.
#[derive(Clone, Copy, Debug)]
pub struct WaitWorth {
    /// The kind waited on.
    pub tile: Kind,
    /// Its score from another seat.
    pub discard: Tally,
    /// Its score self-drawn.
    pub drawn: Tally,
}

/// What each wait of a hand of 13 is worth, with these tiles seen outside it. Parts of the context that cannot hold
/// for a case are left out of it.
pub fn waits(hand: &Hand, context: &Context, seen: Bag) -> Result<Vec<WaitWorth>, ScoreError> {
    hand.require_thirteen()?;
    hand.unseen(seen)?;
    let worth = |tile| {
        let complete = hand.with(tile)?;
        let tally = |is_drawn| {
            let context = context.for_wait(hand, tile, is_drawn);
            // A wait with no copy left is still listed.
            let context = context.with_seen(&complete, Some(tile), seen).unwrap_or(context);
            Ok::<_, ScoreError>(score(&complete, Some(tile), &context)?.expect("a wait completes the hand"))
        };
        Ok(WaitWorth { tile, discard: tally(false)?, drawn: tally(true)? })
    };
    Analysis::of(hand)?.waits().into_iter().map(worth).collect()
}
