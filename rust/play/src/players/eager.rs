//! Level 2: the lowest shanten, then the most accepted tiles unseen.

use super::melded_hands;
use mahjong::plan::Goal;
use mahjong::score;
use mahjong::shanten::{Analysis, Discard};
use mahjong::{Bag, Hand, Kind, KindSet};
use table::game::Move;
use table::seat::Knowledge;

fn shanten(hand: &Hand) -> Option<i8> {
    Some(Analysis::of(hand).ok()?.shanten())
}

pub(super) fn on_turn(known: &Knowledge) -> Option<Move> {
    let analysis = Analysis::of(&known.hand).ok()?;
    let is_allowed = |row: &Discard| known.legal.discards.contains(row.tile);
    let next_best = || analysis.discards(known.seen()).ok()?.into_iter().find(is_allowed);
    let best = analysis.best_discard(known.seen()).ok().filter(is_allowed).or_else(next_best)?;
    let is_free = |(_, hand): &(Move, Hand)| shanten(hand).is_some_and(|after| after <= best.shanten);
    let kong = if known.legal.kongs.is_empty() { None } else { melded_hands(known).find(is_free) };
    Some(kong.map_or(Move::Discard { tile: best.tile }, |(kong, _)| kong))
}

fn is_ready_to_win(hand: &Hand, goal: &Goal) -> bool {
    score::waits(hand, &goal.context(), Bag::EMPTY)
        .is_ok_and(|waits| waits.iter().any(|wait| wait.discard.basic() >= goal.minimum))
}

/// Whether the hand after a claim is ready for the minimum, once it has made the discard that this level would.
fn becomes_ready_to_win(hand: &Hand, seen: Bag, goal: &Goal) -> bool {
    let best = Analysis::of(hand).and_then(|analysis| analysis.best_discard(seen)).map(|row| row.tile);
    is_ready_to_win(&best.and_then(|tile| hand.without(tile)).unwrap_or(*hand), goal)
}

pub(super) fn claim(known: &Knowledge, tile: Kind) -> Option<Move> {
    let before = shanten(&known.hand)?;
    if before > 1 && !known.legal.pung {
        return None;
    }
    let goal = known.goal();
    let (context, seen) = (goal.context(), goal.seen.without(KindSet::of(tile)));
    let is_worthwhile = |(choice, hand): &(Move, Hand)| {
        // A claim that completes the shape still ends in a discard.
        let Some(after) = shanten(hand).map(|after| after.max(0)) else { return false };
        let gets_ready = || after == 0 && becomes_ready_to_win(hand, seen, &goal);
        if matches!(choice, Move::Chow { .. }) {
            return gets_ready() && !is_ready_to_win(&known.hand, &goal);
        }
        let floor = || score::floor(&known.hand, &context);
        after < before && (score::floor(hand, &context) > floor() || floor() >= goal.minimum || gets_ready())
    };
    melded_hands(known).find(is_worthwhile).map(|(choice, _)| choice)
}
