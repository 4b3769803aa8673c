//! Level 3: the least distance to a legal win, then the most useful tiles unseen.

use super::{company, melded_hands};
use crate::game::{Move, View};
use crate::plan::{Goal, Plan, nearest_discards, plan};
use crate::{Hand, Kind, KindSet};

/// The best plan of a hand of 13, or after the best discard of a hand of 14.
fn best_plan(hand: &Hand, goal: &Goal) -> Option<Plan> {
    if hand.total() == Hand::FULL {
        return plan(hand, goal).ok().filter(|plan| plan.distance.is_some());
    }
    nearest_discards(hand, goal)
        .ok()?
        .into_iter()
        .min_by_key(|plan| (plan.merit(), plan.tile.map(|tile| company(hand, tile))))
}

/// `None` if there is no target.
pub(super) fn on_turn(view: &View) -> Option<Move> {
    let goal = view.goal();
    let best = best_plan(&view.hand, &goal)?;
    let is_free =
        |(_, hand): &(Move, Hand)| best_plan(hand, &goal).is_some_and(|after| after.distance <= best.distance);
    let discard = best.tile.filter(|tile| view.legal.discards.contains(*tile)).map(|tile| Move::Discard { tile });
    melded_hands(view).find(is_free).map(|(kong, _)| kong).or(discard)
}

/// A chow or pung must bring a win nearer. A kong brings a free draw, so it need only cost nothing.
pub(super) fn claim(view: &View, tile: Kind) -> Option<Move> {
    let goal = view.goal();
    let before = best_plan(&view.hand, &goal).and_then(|plan| plan.distance).unwrap_or(u8::MAX);
    let goal = Goal { seen: goal.seen.without(KindSet::of(tile)), ..goal };
    let plans = melded_hands(view).filter_map(|(choice, hand)| Some((choice, best_plan(&hand, &goal)?.merit())));
    let gains = |(choice, (after, _)): &(Move, (u8, _))| {
        *after < before || *after == before && matches!(choice, Move::Kong { .. })
    };
    plans.filter(gains).min_by_key(|(_, merit)| *merit).map(|(choice, _)| choice)
}
