//! Level 3: the least distance to a legal win, and among equals the best prospects.

use super::melded_hands;
use mahjong::plan::prospects::Prospects;
use mahjong::plan::{Goal, nearest_discards, plan};
use mahjong::{Hand, Kind, KindSet};
use std::cmp::Ordering;
use table::game::Move;
use table::seat::Knowledge;

/// What a claim must multiply the prospects by, if it brings a win nearer, and if it does not. Tuned by play.
const NEARER_CLAIM: f64 = 0.6;
const SIDEWAYS_CLAIM: f64 = 2.0;

/// Where a hand of 13 stands, or a hand of 14 after its best discard.
struct Standing {
    discard: Option<Kind>,
    distance: u8,
    worth: f64,
}

/// `None` if there is no target.
fn standing(hand: &Hand, goal: &Goal) -> Option<Standing> {
    let plans =
        if hand.total() == Hand::FULL { vec![plan(hand, goal).ok()?] } else { nearest_discards(hand, goal).ok()? };
    let distance = plans.first()?.distance?;
    let prospects = Prospects::of(hand, goal, distance)?;
    let standings =
        plans.iter().map(|plan| Standing { discard: plan.tile, distance, worth: prospects.worth(plan.tile) });
    standings.reduce(|best, other| if other.worth > best.worth { other } else { best })
}

/// `None` if there is no target.
pub(super) fn on_turn(known: &Knowledge) -> Option<Move> {
    let goal = known.goal();
    let best = standing(&known.hand, &goal)?;
    let distance = |hand: &Hand| plan(hand, &goal).ok()?.distance;
    let is_free = |(_, hand): &(Move, Hand)| distance(hand).is_some_and(|after| after <= best.distance);
    let discard = best.discard.filter(|tile| known.legal.discards.contains(*tile)).map(|tile| Move::Discard { tile });
    melded_hands(known).find(is_free).map(|(kong, _)| kong).or(discard)
}

/// A claim must take the hand no further from a win, and must be worth its cost in prospects.
pub(super) fn claim(known: &Knowledge, tile: Kind) -> Option<Move> {
    let goal = known.goal();
    let before = standing(&known.hand, &goal).unwrap_or(Standing { discard: None, distance: u8::MAX, worth: 0.0 });
    let goal = Goal { seen: goal.seen.without(KindSet::of(tile)), ..goal };
    let claims = melded_hands(known).filter_map(|(choice, hand)| Some((choice, standing(&hand, &goal)?)));
    let gains = |(_, after): &(Move, Standing)| match after.distance.cmp(&before.distance) {
        Ordering::Less => after.worth > before.worth * NEARER_CLAIM,
        Ordering::Equal => after.worth > before.worth * SIDEWAYS_CLAIM,
        Ordering::Greater => false,
    };
    claims.filter(gains).max_by(|(_, a), (_, b)| a.worth.total_cmp(&b.worth)).map(|(choice, _)| choice)
}
