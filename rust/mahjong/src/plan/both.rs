//! The plans for a win on a discard and for a self-drawn one, from one walk.

use super::search::{Detail, Search};
use super::walk::{Complete, Enumerator, Onlooker, walk};
use super::{ByDiscard, Goal, Plan};
use crate::hand::HandError;
use crate::score::Fan;
use crate::{Hand, KindSet};

/// The exact plans of a hand of 13, or of a hand of 14 after each discard.
#[derive(Clone, Debug, Default)]
pub struct Plans {
    /// For a win on a discard.
    pub on_discard: ByDiscard<Option<Plan>>,
    /// The distance to a self-drawn win.
    pub self_distance: ByDiscard<Option<u8>>,
}

struct Searches<'a> {
    minimum: u16,
    /// Each search, with the most that its way of winning can add to a hand.
    each: [(Search<'a>, u16); 2],
}

impl Onlooker for Searches<'_> {
    const LEAST_LACK: u8 = 0;

    fn wants(&mut self, lack: u8) -> bool {
        for (search, _) in &mut self.each {
            if lack > 0 {
                search.end_level(true);
            }
            search.begin_level();
        }
        self.each.iter().any(|(search, _)| search.needs_hands())
    }

    #[inline(always)]
    fn could_use(&self, spare: KindSet) -> bool {
        self.each.iter().any(|(search, _)| search.could_use(spare))
    }

    #[inline(always)]
    fn see(&mut self, &Complete { tiles, spare, points, for_concealed_pungs, .. }: &Complete) {
        // The winning tile can make a chicken hand of the first sort, and nine gates of the second.
        let may_leap = points == for_concealed_pungs || points >= Fan::FullFlush.points();
        for (search, for_way) in &mut self.each {
            if (may_leap || points + *for_way + Fan::EdgeWait.points() >= self.minimum) && search.could_use(spare) {
                search.consider(tiles, spare);
            }
        }
    }
}

/// Makes the plans for both ways to win. The goal's `is_self_drawn` plays no part.
pub fn both_plans(hand: &Hand, goal: &Goal, enumerator: &mut Enumerator) -> Result<Plans, HandError> {
    hand.require_thirteen().or_else(|_| hand.require_fourteen())?;
    let [thrown, drawn] = [false, true].map(|is_self_drawn| Goal { is_self_drawn, ..*goal });
    let (unseen, mut plans) = (hand.unseen(goal.seen)?, Plans::default());
    let (for_discard, for_draw) = match (hand.is_concealed(), hand.melds().len()) {
        (true, _) => (Fan::ConcealedHand.points(), Fan::FullyConcealedHand.points()),
        (false, 4) => (Fan::MeldedHand.points(), Fan::SelfDrawn.points()),
        (false, _) => (0, Fan::SelfDrawn.points()),
    };
    let each = [
        (Search::new(hand, &thrown, unseen, Detail::Whole), for_discard),
        (Search::new(hand, &drawn, unseen, Detail::Distance), for_draw),
    ];
    let mut searches = Searches { minimum: goal.minimum, each };
    walk(hand, goal, enumerator, &mut searches)?;

    let [(on_discard, _), (self_drawn, _)] = &mut searches.each;
    for row in super::rows_of(hand) {
        (plans.on_discard[row], plans.self_distance[row]) = (Some(on_discard.plan(row)), self_drawn.plan(row).distance);
    }
    Ok(plans)
}
