//! What advice says of one rival.

use super::reading::RivalReading;
use super::rounding::rounded_chance;
use super::route::RivalRoute;
use super::route::rival::Signs;
use super::showing::Showing;
use mahjong::score::Fan;
use serde::Serialize;
use table::seat::{Knowledge, Side};

/// How much there is to fear from one rival.
#[derive(Clone, Debug, Serialize)]
pub struct Threat {
    /// Where it sits.
    pub side: Side,
    /// The chance that it is ready.
    pub ready: f64,
    /// The fewest points that a win of its could have.
    pub least: u16,
    /// The fans that its melds show or begin, highest first.
    pub fans: Vec<Fan>,
    /// What its melds and discards point to, the likeliest first.
    pub routes: Vec<RivalRoute>,
}

impl Threat {
    pub(super) fn of(known: &Knowledge, rival: &RivalReading) -> Threat {
        let (showing, flowers) = (Showing::of(known, rival.seat), known.board.flowers[rival.seat].len() as u16);
        let least = showing.least();
        Threat {
            side: Side::seen_from(known.seat, rival.seat),
            ready: if least.is_some() { rounded_chance(rival.ready) } else { 0.0 },
            least: least.unwrap_or(known.board.terms.minimum) + flowers,
            fans: showing.shown_or_begun(),
            routes: Signs::of(known, rival.seat).routes(),
        }
    }
}
