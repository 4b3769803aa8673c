//! The weight of one complete hand: how likely its missing tiles are, in the orders that reach the minimum.

use super::{Flows, gain};
use mahjong::plan::Goal;
use mahjong::plan::walk::Complete;
use mahjong::score::Fan;
use mahjong::{Bag, Hand, Kind, KindSet};
use tinyvec::ArrayVec;

/// A set or the pair, as far as it is not yet in the hand.
#[derive(Clone, Copy, Default)]
struct Gap {
    kinds: KindSet,
    /// How many of each of those kinds are missing.
    copies: f32,
    /// The kinds that would earn a wait fan by coming last.
    narrow: KindSet,
    /// How much likelier it is to be finished by a claim than by a draw; 0 if it cannot be claimed.
    claimed: f32,
    is_pair: bool,
}

/// A hand's weight, and parts of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    pub total: f32,
    /// The weight times what the win gains.
    pub pay: f32,
    /// The part that needs no meld to be claimed.
    pub unclaimed: f32,
}

/// What is the same for every complete hand that one hand could become.
pub(super) struct Scales<'a> {
    hand: &'a Hand,
    minimum: u16,
    is_concealed: bool,
    /// The kinds of which the other three copies are in sight.
    last_tiles: KindSet,
    /// By kind: the chance that 1 to 4 copies are each drawn in one go-round.
    draws: [[f32; 4]; 64],
    /// By kind: how much likelier the left seat is to throw it, and any seat, than it is to be drawn.
    chowed: [f32; 64],
    thrown: [f32; 64],
}

impl<'a> Scales<'a> {
    pub fn new(hand: &'a Hand, goal: &Goal, unseen: Bag, flows: &Flows) -> Scales<'a> {
        let (mut draws, mut chowed, mut thrown) = ([[0.0; 4]; 64], [0.0; 64], [0.0; 64]);
        for kind in KindSet::PLAYING {
            let (flow, copies, mut chance) = (flows[kind.index()], unseen.count(kind), 1.0);
            for (needed, draw) in draws[kind.index()].iter_mut().enumerate().take(copies) {
                chance *= flow.drawn * (copies - needed) as f32 / (needed + 1) as f32;
                *draw = chance;
            }
            chowed[kind.index()] = flow.from_left / flow.drawn;
            thrown[kind.index()] = (flow.from_left + flow.from_others) / flow.drawn;
        }
        Scales {
            hand,
            minimum: goal.minimum,
            is_concealed: hand.is_concealed(),
            last_tiles: last_tiles(hand, unseen),
            draws,
            chowed,
            thrown,
        }
    }

    /// Shares the missing tiles among the sets and the pair. What is left belongs to a form without sets.
    #[inline(always)]
    fn gaps(&self, target: &Complete, mut needs: Bag) -> ArrayVec<[Gap; 6]> {
        let mut gaps = ArrayVec::new();
        for kind in target.pungs & needs.kinds() {
            let (kinds, copies) = (KindSet::of(kind), needs.count(kind).min(3));
            gaps.push(Gap { kinds, copies: copies as f32, claimed: self.thrown[kind.index() % 64], ..Gap::default() });
            needs = needs.minus(Bag::copies(kinds, copies));
        }
        for low in target.chows {
            let [first, middle, last] = KindSet::of(low).chow_places();
            let kinds = (first | middle | last) & needs.kinds();
            if !kinds.is_empty() {
                let narrow = KindSet::of(low).narrow_places();
                let claimed =
                    kinds.into_iter().map(|kind| self.chowed[kind.index() % 64]).sum::<f32>() / kinds.len() as f32;
                gaps.push(Gap { kinds, copies: 1.0, narrow, claimed, is_pair: false });
                needs = needs.without(kinds);
            }
        }
        if target.pair.meets(needs.kinds()) {
            let copies = 1 + usize::from(target.pair.meets(needs.at_least(2)));
            gaps.push(Gap {
                kinds: target.pair,
                copies: copies as f32,
                narrow: target.pair,
                claimed: 0.0,
                is_pair: true,
            });
            needs = needs.without_pairs(target.pair);
        }
        if !needs.is_empty() {
            gaps.push(Gap {
                kinds: needs.kinds(),
                copies: needs.len() as f32 / needs.kinds().len() as f32,
                ..Gap::default()
            });
        }
        gaps
    }

    /// Whether anything could lift a hand of these points to the minimum. It errs only toward yes.
    #[inline(always)]
    fn could_win(&self, points: u16, target: &Complete, needs: Bag, counts_self_draws: bool) -> bool {
        let for_concealment = match (self.is_concealed, counts_self_draws) {
            (true, true) => Fan::FullyConcealedHand.points(),
            (true, false) => Fan::ConcealedHand.points(),
            (false, _) => u16::from(counts_self_draws) * Fan::SelfDrawn.points(),
        };
        let could_meld_all = self.hand.melds().len() >= 2 && target.pair.meets(needs.kinds());
        let bonus = for_concealment.max(u16::from(could_meld_all) * Fan::MeldedHand.points())
            + u16::from(self.last_tiles.meets(needs.kinds())) * Fan::LastTile.points();
        points == 0 || points + bonus + Fan::EdgeWait.points() >= self.minimum
    }

    /// The weight of a complete hand, over one go-round for each tile that it lacks.
    #[inline(always)]
    pub fn weigh(&self, target: &Complete, needs: Bag, counts_self_draws: bool) -> Option<Weight> {
        let Complete { points, for_concealed_pungs: of_pungs, .. } = *target;
        if !self.could_win(points, target, needs, counts_self_draws) {
            return None;
        }
        let gaps = self.gaps(target, needs);
        let with_claims: f32 = gaps.iter().map(|gap| 1.0 + gap.claimed).product();
        let once_exposed = points - if target.pungs.meets(needs.kinds()) { of_pungs } else { 0 };
        let exposed = self.hand.melds().iter().filter(|meld| !meld.is_concealed()).count();
        let can_meld_all = gaps.iter().filter(|gap| gap.claimed > 0.0).count() + exposed == 4;

        let mut weight = Weight::default();
        for last in &gaps {
            let claimed = with_claims / (1.0 + last.claimed) - 1.0;
            let all_claimed = || gaps.iter().filter(|gap| gap.claimed > 0.0).map(|gap| gap.claimed).product::<f32>();
            let melded = if can_meld_all && last.is_pair { all_claimed() } else { 0.0 };
            for win in last.kinds {
                let ways = Ways { share: last.copies, claimed, melded, is_narrow: last.narrow.contains(win) };
                self.add_endings(&mut weight, win, ways, points, once_exposed);
            }
        }

        let drawn = |kind: Kind| self.draws[kind.index() % 64][(needs.count(kind) - 1) % 4];
        let scale = needs.kinds().into_iter().map(drawn).product::<f32>() / needs.len() as f32;
        (weight.total > 0.0).then_some(Weight {
            total: weight.total * scale,
            pay: weight.pay * scale,
            unclaimed: weight.unclaimed * scale,
        })
    }

    /// Adds each way to win on this tile that reaches the minimum.
    #[inline(always)]
    fn add_endings(&self, weight: &mut Weight, win: Kind, ways: Ways, points: u16, once_exposed: u16) {
        let last_tile = u16::from(self.last_tiles.contains(win)) * Fan::LastTile.points();
        let extra = last_tile + u16::from(ways.is_narrow) * Fan::EdgeWait.points();
        let thrown = self.thrown[win.index() % 64];
        let mut add = |chance: f32, points: u16, is_drawn: bool| {
            let points = if points == 0 { Fan::ChickenHand.points() } else { points };
            let chance = if points >= self.minimum { chance * ways.share } else { 0.0 };
            weight.total += chance;
            weight.pay += chance * gain(points, is_drawn);
            chance
        };

        let (on_discard, on_draw) = match self.is_concealed {
            true => (Fan::ConcealedHand.points(), Fan::FullyConcealedHand.points()),
            false => (0, Fan::SelfDrawn.points()),
        };
        let unclaimed = add(thrown, points + extra + on_discard, false) + add(1.0, points + extra + on_draw, true);
        add(ways.claimed, once_exposed + extra + Fan::SelfDrawn.points(), true);
        if add(ways.claimed * thrown, once_exposed + extra, false) == 0.0 {
            add(ways.melded * thrown, once_exposed + last_tile + Fan::MeldedHand.points(), false);
        }
        weight.unclaimed += unclaimed;
    }
}

/// The ways to have all but the winning tile, against one way of drawing them all.
#[derive(Clone, Copy)]
struct Ways {
    /// How many of the missing tiles are this one.
    share: f32,
    /// With at least one more meld.
    claimed: f32,
    /// With every set melded.
    melded: f32,
    is_narrow: bool,
}

/// The kinds of which three copies are in sight, and the fourth is still to be had.
pub(super) fn last_tiles(hand: &Hand, unseen: Bag) -> KindSet {
    unseen.kinds() - unseen.at_least(2) - hand.concealed().kinds()
}
