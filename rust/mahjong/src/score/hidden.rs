//! The wins that a hand could make when only its melds can be seen.

use super::count::Scorer;
use super::{Context, Fan, FanSet, Luck, best_split};
use crate::decompose::split::Set;
use crate::tiles::KINDS;
use crate::{Bag, Form, Hand, Kind, KindSet};
use std::ops::ControlFlow;

/// The wins that a hand of three or four melds could make on one kind. Points are without flowers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Endings {
    /// In how many ways the unseen tiles can make one. It is 0 only if there is none.
    pub ways: f32,
    /// The sum of their points, each as often as it has ways.
    pub points: f32,
    /// None has fewer points than this.
    pub least: u16,
}

fn tiles_of(set: Set) -> Bag {
    Bag::copies(set.kinds(), if set.is_pung { 3 } else { 1 })
}

fn sets_of(chows: KindSet, pungs: KindSet) -> impl Iterator<Item = Set> {
    let pungs = pungs.into_iter().map(|tile| Set { tile, is_pung: true });
    chows.into_iter().map(|tile| Set { tile, is_pung: false }).chain(pungs)
}

/// By kind, the wins of the minimum for three or four melds, whose other tiles come from `unseen`. The last tiles are
/// the kinds of which three copies are in sight. Each hand is scored once for all its tiles, so a wait fan is taken to
/// count wherever it might.
pub fn endings(melds: &Hand, unseen: Bag, last_tiles: KindSet, context: &Context, minimum: u16) -> [Endings; KINDS] {
    let (scorer, mut found) = (Scorer::new(melds, context), [Endings { least: u16::MAX, ..Endings::default() }; KINDS]);
    let has_room = melds.melds().len() < 4;
    let sets = sets_of(KindSet::CHOW_STARTS.when(has_room), unseen.at_least(2).when(has_room)).map(Some);
    for set in sets.chain((!has_room).then_some(None)) {
        let (of_set, sets) = set.map_or((Bag::EMPTY, scorer.melds), |set| (tiles_of(set), scorer.melds.with(set)));
        let narrow =
            set.filter(|set| !set.is_pung).map_or(KindSet::EMPTY, |chow| KindSet::of(chow.tile).narrow_places());
        for pair in (unseen.kinds() - of_set.at_least(3)).into_iter().map(KindSet::of) {
            let tiles = of_set.plus(Bag::copies(pair, 2));
            let short = tiles.minus(unseen);
            if short.len() > 1 || !tiles.minus(melds.melded().rest()).is_empty() {
                continue;
            }
            let (bare, for_pungs, _) = scorer.bare_points(&tiles.plus(melds.melded()), Form::Standard, sets, pair);
            for tile in if short.is_empty() { tiles.kinds() } else { short.kinds() } {
                let sure = bare + u16::from(last_tiles.contains(tile)) * Fan::LastTile.points();
                let for_wait = u16::from((narrow | pair).contains(tile)) * Fan::EdgeWait.points();
                let most = if sure == 0 { Fan::ChickenHand.points() } else { sure + for_wait };
                if most >= minimum {
                    let (ways, own) =
                        (unseen.ways_to_supply(tiles.without(KindSet::of(tile))) as f32, &mut found[tile.index()]);
                    let least = own.least.min((sure - for_pungs).max(minimum));
                    *own = Endings { ways: own.ways + ways, points: own.points + ways * f32::from(most), least };
                }
            }
        }
    }
    found
}

/// The fans that the melds make by themselves.
pub fn shown_fans(melds: &Hand, context: &Context) -> FanSet {
    Scorer::new(melds, context).meld_count().standing
}

/// Visits the points of each win of the minimum on `tile`, of a hand that has two melds or more, and takes its other
/// tiles from `unseen`.
///
/// `melds` has no concealed tile, and `unseen` does not include the winning tile. A hand may be visited twice.
pub fn each_hidden_win(
    melds: &Hand,
    tile: Kind,
    unseen: Bag,
    context: &Context,
    minimum: u16,
    mut visit: impl FnMut(u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let supply = unseen.with(KindSet::of(tile));
    let all_sets = sets_of(KindSet::CHOW_STARTS, supply.at_least(3));
    let sets: Vec<Bag> = all_sets.map(tiles_of).filter(|set| set.kinds().is_within(supply.kinds())).collect();

    let mut try_hand = |concealed: Bag| {
        let context = Context { last_tile: context.last_tile && concealed.count(tile) == 1, ..*context };
        let best = best_split(&melds.with_concealed(concealed), Some(tile), &context, Luck::Counted);
        best.filter(|best| best.points >= minimum).map_or(ControlFlow::Continue(()), |best| visit(best.points))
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

#[test]
fn endings_miss_no_win_and_have_few_that_are_none() {
    let (mut dealer, mut safe, mut doubtful) = (crate::samples::Dealer::new(7), 0, 0);
    let hands = Vec::from_iter(
        std::iter::repeat_with(|| dealer.complete_hand()).filter(|hand| hand.melds().len() >= 3).take(60),
    );
    for (number, hand) in hands.iter().enumerate() {
        let (melds, minimum) = (hand.with_concealed(Bag::EMPTY), [8, 8, 0, 16][number % 4]);
        let seen = melds
            .melded()
            .plus(dealer.hand(14).concealed().minus(melds.melded()).only(melds.melded().rest().at_least(4)));
        let (unseen, last_tiles) = (seen.rest().only(KindSet::PLAYING), seen.at_least(3));
        let context = Context { by: Some(super::By::Discard), ..Context::default() };
        let found = endings(&melds, unseen, last_tiles, &context, minimum);
        for tile in unseen.kinds() {
            let (others, mut least) = (unseen.without(KindSet::of(tile)), None::<u16>);
            let context = Context { last_tile: last_tiles.contains(tile), ..context };
            let _ = each_hidden_win(&melds, tile, others, &context, minimum, |points| {
                least = Some(least.map_or(points, |least| least.min(points)));
                ControlFlow::Continue(())
            });
            let own = found[tile.index()];
            assert!(least.is_none_or(|least| own.ways > 0.0 && own.least <= least), "{melds}: {tile}");
            safe += usize::from(least.is_none());
            doubtful += usize::from(least.is_none() && own.ways > 0.0);
        }
    }
    assert!(safe > 200 && 4 * doubtful < safe, "{doubtful} of {safe}");
}
