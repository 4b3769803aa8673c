//! What advice says of one rival.

use super::rounding::rounded_chance;
use super::route::RivalRoute;
use super::route::rival::Signs;
use super::showing::Showing;
use evaluator::rivals::RivalReading;
use mahjong::KindSet;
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
    /// If it has four melds, and so waits on a single tile, the kinds that it has thrown.
    #[serde(skip)]
    pub single_wait: Option<KindSet>,
}

impl Threat {
    pub(super) fn of(known: &Knowledge, rival: &RivalReading) -> Threat {
        let (showing, flowers) = (Showing::of(known, rival.seat), known.board.flowers[rival.seat].len() as u16);
        let least = showing.least();
        let is_sure = showing.is_surely_ready() && !known.board.barred[rival.seat];
        Threat {
            side: Side::seen_from(known.seat, rival.seat),
            ready: least.map_or(0.0, |_| if is_sure { 1.0 } else { rounded_chance(rival.ready) }),
            least: least.unwrap_or(known.board.terms.minimum) + flowers,
            fans: showing.shown_or_begun(),
            single_wait: (known.board.melds[rival.seat].len() == 4)
                .then(|| known.board.discards_of(rival.seat).map(|thrown| thrown.tile).collect()),
            routes: Signs::of(known, rival.seat).routes(),
        }
    }
}
