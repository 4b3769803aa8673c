//! How far a hand is from complete, and which tiles bring it nearer.
//!
//! Shanten is the number of tiles that the concealed tiles lack from the nearest complete hand, less one:
//! -1 is complete and 0 is ready.

mod census;
mod counts;
mod discards;
mod forms;
pub(crate) mod tables;
#[cfg(test)]
mod tests;

pub use discards::{Discard, Discards};

use crate::hand::HandError;
use crate::tiles::KINDS;
use crate::{Bag, Hand, KindSet, cpu};
use forms::{Nearest, RULED_OUT, Shape};
use serde::Serialize;
use tables::Profiles;

/// The shanten of each form; 99 where melds rule the form out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "each is a Form")]
pub struct Forms {
    pub standard: i8,
    pub seven_pairs: i8,
    pub thirteen_orphans: i8,
    pub honours_knitted: i8,
    pub knitted_straight: i8,
}

/// The shanten of tiles counted from the one of characters to the white dragon, as [`Analysis::of_short`] takes them.
/// It is `None` if a count is over four, or if no hand has that many tiles.
///
/// ```
/// let mut counts = [0; 34];
/// counts[..4].fill(1);
/// assert_eq!(mahjong::shanten::of_counts(&counts), Some(0));
/// ```
pub fn of_counts(counts: &[u8; KINDS]) -> Option<i8> {
    counts::with_holding(
        counts,
        #[inline(always)]
        |holding| {
            let size = usize::from(holding.size);
            (size <= 14 && size % 3 != 0).then_some(())?;
            Some(Shape { holding: &holding, sets: size / 3 }.lack() as i8 - 1)
        },
    )
}

/// A hand that is small enough to have a shanten.
#[derive(Clone, Copy, Debug)]
pub struct Analysis<'a> {
    hand: &'a Hand,
    sets: usize,
}

impl<'a> Analysis<'a> {
    /// Takes any hand up to a total of 14.
    #[inline]
    pub fn of(hand: &'a Hand) -> Result<Self, HandError> {
        match hand.total() {
            0..=14 => Ok(Self { hand, sets: 4 - hand.melds().len() }),
            found => Err(HandError::Size { found, wanted: "14 or fewer" }),
        }
    }

    /// Takes a hand of 3n+1 or 3n+2 tiles as one whose other sets are melded.
    #[inline]
    pub fn of_short(hand: &'a Hand) -> Result<Self, HandError> {
        match hand.total() {
            found if found > 14 || found % 3 == 0 => {
                Err(HandError::Size { found, wanted: "13 or 14, or fewer by whole sets" })
            }
            _ => Ok(Self { hand, sets: hand.size() / 3 }),
        }
    }

    #[inline(always)]
    fn shape(&self) -> Shape<'a> {
        Shape { holding: self.hand.holding(), sets: self.sets }
    }

    /// Whether the hand has taken its tile and must discard.
    pub fn must_discard(&self) -> bool {
        self.hand.size() == 3 * self.sets + 2
    }

    /// The least shanten over the five forms.
    #[inline]
    pub fn shanten(&self) -> i8 {
        self.shape().lack() as i8 - 1
    }

    /// The shanten of each form.
    pub fn forms(&self) -> Forms {
        let shape = self.shape();
        let census = shape.census();
        let meldless = |lack: u8| if self.sets == 4 { lack } else { RULED_OUT } as i8 - 1;
        Forms {
            standard: shape.class().distance(self.sets, true) as i8 - 1,
            seven_pairs: meldless(shape.seven_pairs()),
            thirteen_orphans: meldless(shape.thirteen_orphans(census)),
            honours_knitted: meldless(shape.honours_knitted(census)),
            knitted_straight: shape.or_knitted_straight(RULED_OUT, census) as i8 - 1,
        }
    }

    /// The kinds whose draw lowers the shanten, without any of which the hand has all four.
    /// A hand that must discard has none.
    pub fn ukeire(&self) -> KindSet {
        self.accepted().when(!self.must_discard()) - self.hand.held().at_least(4)
    }

    /// The kinds that lower the shanten, even if the melds hold the last of them.
    pub(crate) fn accepted(&self) -> KindSet {
        let shape = self.shape();
        let standard = Nearest::standard(Profiles::of(shape.holding.keys), self.sets);
        shape.nearest(standard, shape.rivals_within(standard.lack)).helpful
    }

    /// The kinds that complete the hand: its [`Self::ukeire`] if it is ready, and otherwise none.
    pub fn waits(&self) -> KindSet {
        if self.shanten() == 0 { self.ukeire() } else { KindSet::EMPTY }
    }

    /// What each discard leaves, best first: lowest shanten, most tiles left, table order.
    pub fn discards(&self, seen: Bag) -> Result<Discards, HandError> {
        let unseen = self.unseen_at_discard(seen)?;
        Ok(cpu::fastest(
            #[inline(always)]
            || discards::table(&self.shape(), self.hand.held().at_least(4), unseen),
        ))
    }

    /// The first of the [`Self::discards`], found more quickly.
    pub fn best_discard(&self, seen: Bag) -> Result<Discard, HandError> {
        let unseen = self.unseen_at_discard(seen)?;
        Ok(cpu::fastest(
            #[inline(always)]
            || discards::best(&self.shape(), self.hand.held().at_least(4), unseen),
        ))
    }

    #[inline(always)]
    fn unseen_at_discard(&self, seen: Bag) -> Result<Bag, HandError> {
        if !self.must_discard() {
            return Err(HandError::Size { found: self.hand.total(), wanted: "14" });
        }
        self.hand.unseen(seen)
    }
}
