//! The wins that a hand could make when only its melds can be seen.

use super::count::Scorer;
use super::{Context, FanSet, Luck, best_split};
use crate::decompose::split::Set;
use crate::{Bag, Hand, Kind, KindSet};
use std::ops::ControlFlow;

/// One way for the hidden tiles to win.
#[derive(Clone, Copy, Debug)]
pub struct HiddenWin {
    /// Its points, without flowers.
    pub points: u16,
    /// In how many ways the unseen tiles can make it.
    pub ways: u64,
}

/// The fans that the melds make by themselves.
pub fn shown_fans(melds: &Hand, context: &Context) -> FanSet {
    Scorer::new(melds, context).meld_count().standing
}

/// Visits each win of the minimum on `tile`, of a hand that has two melds or more, and takes its other tiles from `unseen`.
///
/// `melds` has no concealed tile, and `unseen` does not include the winning tile. A hand may be visited twice.
pub fn each_hidden_win(
    melds: &Hand,
    tile: Kind,
    unseen: Bag,
    context: &Context,
    minimum: u16,
    mut visit: impl FnMut(HiddenWin) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (winning, supply) = (KindSet::of(tile), unseen.with(KindSet::of(tile)));
    let tiles_of = |set: Set| Bag::copies(set.kinds(), if set.is_pung { 3 } else { 1 });
    let chows = KindSet::CHOW_STARTS.into_iter().map(|tile| Set { tile, is_pung: false });
    let all_sets = chows.chain(supply.at_least(3).into_iter().map(|tile| Set { tile, is_pung: true }));
    let sets: Vec<Bag> = all_sets.map(tiles_of).filter(|set| set.kinds().is_within(supply.kinds())).collect();

    let mut try_hand = |concealed: Bag| {
        let context = Context { last_tile: context.last_tile && concealed.count(tile) == 1, ..*context };
        let best = best_split(&melds.with_concealed(concealed), Some(tile), &context, Luck::Counted);
        let Some(best) = best.filter(|best| best.points >= minimum) else { return ControlFlow::Continue(()) };
        visit(HiddenWin { points: best.points, ways: unseen.ways_to_supply(concealed.without(winning)) })
    };
    let wanted = 4 - melds.melds().len();
    for pair in supply.at_least(2).into_iter().map(KindSet::of) {
        let start = Bag::copies(pair, 2);
        add_sets(&sets, wanted, start, supply.minus(start), tile, &mut try_hand)?;
    }
    ControlFlow::Continue(())
}

/// Completes the chosen tiles in every way that has the winning tile in it.
fn add_sets(
    sets: &[Bag],
    wanted: usize,
    chosen: Bag,
    supply: Bag,
    tile: Kind,
    try_hand: &mut impl FnMut(Bag) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let has_tile = chosen.kinds().contains(tile);
    if wanted == 0 {
        return if has_tile { try_hand(chosen) } else { ControlFlow::Continue(()) };
    }
    for (index, set) in sets.iter().enumerate() {
        if (has_tile || set.kinds().contains(tile)) && set.minus(supply).is_empty() {
            // The set with the winning tile comes first, and the others in order.
            let later = if has_tile { &sets[index..] } else { sets };
            add_sets(later, wanted - 1, chosen.plus(*set), supply.minus(*set), tile, try_hand)?;
        }
    }
    ControlFlow::Continue(())
}
