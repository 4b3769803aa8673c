//! How easily a hand reaches a legal win, given how readily each tile comes. These are the figures behind advice.
//!
//! Unlike the plan they are estimates, and they count every way in: claims, self-draws, wait fans, the last tile
//! of a kind, a fully melded hand. One pass over the nearest complete hands gives each a weight, and adds the
//! weights up for each discard. Sums count overlapping hands twice, so the likeliest hands are also searched, tile
//! by tile, as a race against the end of the hand.

mod race;
mod survey;
#[cfg(test)]
mod tests;
mod weigh;

pub use race::{HAZARDS, Race};

use super::{ByDiscard, Goal};
use crate::hand::HandError;
use crate::score::result::BASE;
use crate::tiles::KINDS;
use crate::{Hand, Kind};
use survey::Survey;

/// The chance that one unseen copy of a kind comes in one go-round, by each way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flow {
    /// From the wall. It must be above 0.
    pub drawn: f32,
    /// Thrown by the seat on the left.
    pub from_left: f32,
    /// Thrown by either other seat.
    pub from_others: f32,
}

/// The flow of each playing kind, by [`Kind::index`].
pub type Flows = [Flow; KINDS];

/// The spans, in go-rounds, over which [`Outlook::weights`] let each needed tile come.
pub const SPANS: [f32; 3] = [1.0, 3.0, 8.0];

/// What 13 tiles have within reach. The figures after `weights` use the middle span.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The summed weight of the hands, for each of the [`SPANS`].
    pub weights: [f32; 3],
    /// The sum of their squares, which is high if a few hands have most of it.
    pub squares: f32,
    /// The sum of each weight times what that hand pays.
    pub pay: f32,
    /// The part of the weight that needs no meld to be claimed.
    pub unclaimed: f32,
    /// The mean over the next tile of the root of the weight that then remains, so that many ways in count most.
    pub spread: f32,
    /// The weight that depends on the one most needed kind.
    pub bottleneck: f32,
    /// The search's result.
    pub race: Race,
}

/// The outlook of a hand of 13, or of a hand of 14 after each discard.
#[derive(Clone, Debug)]
pub struct Reach {
    /// The fewest tiles that a hand in reach lacks; `None` if there is no such hand.
    pub nearest: Option<u8>,
    /// The most that any hand counted lacks.
    pub furthest: u8,
    /// By discard.
    pub outlooks: ByDiscard<Outlook>,
}

/// The rows that a hand has in a table by discard.
fn discards_of(hand: &Hand) -> impl Iterator<Item = Option<Kind>> {
    let must_discard = hand.total() > Hand::FULL;
    hand.concealed().kinds().when(must_discard).into_iter().map(Some).chain((!must_discard).then_some(None))
}

/// What the winner gains for these points.
#[inline(always)]
fn gain(points: u16, is_drawn: bool) -> f32 {
    (3 * BASE + i32::from(points) * if is_drawn { 3 } else { 1 }) as f32
}

impl Reach {
    /// Weighs a hand of 13 or 14. The goal's `is_self_drawn` and `targets` play no part.
    pub fn of(hand: &Hand, goal: &Goal, flows: &Flows) -> Result<Reach, HandError> {
        hand.require_thirteen().or_else(|_| hand.require_fourteen())?;
        let unseen = hand.unseen(goal.seen)?;
        let mut survey = Survey::run(hand, goal, unseen, flows);
        let likeliest = survey.take_likeliest();
        let mut racer = race::Racer::new(hand, goal, unseen, flows, &likeliest);

        let mut outlooks = ByDiscard::default();
        for discard in discards_of(hand) {
            outlooks[discard] = Outlook { race: racer.after(discard), ..survey.outlook(discard) };
        }
        Ok(Reach { nearest: survey.nearest, furthest: survey.level, outlooks })
    }
}
