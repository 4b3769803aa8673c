//! The weight of one complete hand: how likely its missing tiles are, in the orders that reach the minimum.

use crate::{Flows, gain};
use mahjong::plan::Goal;
use mahjong::plan::walk::Complete;
use mahjong::score::{Fan, FanSet};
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
pub struct Weight {
    /// The whole of it.
    pub total: f32,
    /// The weight times what the win gains.
    pub pay: f32,
    /// The part that needs no meld to be claimed.
    pub unclaimed: f32,
}

/// Some wins.
#[derive(Clone, Copy, Default)]
pub struct Rate {
    /// Their chance.
    pub chance: f32,
    /// That times what they gain.
    pub pay: f32,
}

impl Rate {
    /// A win that gains so much. One that gains nothing is none.
    #[inline(always)]
    fn won(gain: f32) -> Rate {
        Rate { chance: f32::from(gain > 0.0), pay: gain }
    }

    #[inline(always)]
    pub(super) fn plus(self, share: f32, other: Rate) -> Rate {
        Rate { chance: self.chance + share * other.chance, pay: self.pay + share * other.pay }
    }
}

/// One tile on which a complete hand could be won.
pub(super) struct Ending {
    pub tile: Kind,
    /// The ways to have the rest with a claim, against one way of drawing them all.
    pub claimed: f32,
    /// The wins on it after draws alone, and after a claim, against one draw of it.
    pub rates: [Rate; 2],
}

/// What is the same for every complete hand that one hand could become.
pub struct Scales<'a> {
    hand: &'a Hand,
    minimum: u16,
    /// How many of its melds were claimed.
    exposed: usize,
    /// The kinds of which the other three copies are in sight.
    last_tiles: KindSet,
    /// By kind: the chance that 1 to 4 copies are each drawn in one go-round.
    draws: [[f32; 4]; 64],
    /// By kind: how much likelier the left seat is to throw it, and any seat, than it is to be drawn.
    chowed: [f32; 64],
    thrown: [f32; 64],
}

impl<'a> Scales<'a> {
    /// For a hand that can still get these tiles.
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
            exposed: hand.melds().iter().filter(|meld| !meld.is_concealed()).count(),
            last_tiles: last_tiles(hand, unseen),
            draws,
            chowed,
            thrown,
        }
    }

    /// The fans that any win of the hand on a discard has, and the most points that the way of winning adds.
    pub fn of_winning(&self) -> (FanSet, u16) {
        match self.exposed {
            0 => (Fan::ConcealedHand.into(), Fan::ConcealedHand.points() + Fan::EdgeWait.points()),
            4 => (Fan::MeldedHand.into(), Fan::MeldedHand.points()),
            _ => (FanSet::EMPTY, Fan::EdgeWait.points()),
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
    fn could_win(&self, points: u16, target: &Complete, needs: Bag) -> bool {
        let for_drawing = if self.exposed == 0 { Fan::FullyConcealedHand.points() } else { Fan::SelfDrawn.points() };
        let could_meld_all = self.hand.melds().len() >= 2 && target.pair.meets(needs.kinds());
        let bonus = for_drawing.max(u16::from(could_meld_all) * Fan::MeldedHand.points())
            + u16::from(self.last_tiles.meets(needs.kinds())) * Fan::LastTile.points();
        points == 0 || points + bonus + Fan::EdgeWait.points() >= self.minimum
    }

    /// The weight of a complete hand, over one go-round for each tile that it lacks.
    #[inline(always)]
    pub fn weigh(&self, target: &Complete, needs: Bag) -> Option<Weight> {
        self.weigh_by_endings(target, needs, |_| ())
    }

    /// The same, and visits each ending.
    #[inline(always)]
    pub(super) fn weigh_by_endings(
        &self,
        target: &Complete,
        needs: Bag,
        mut visit: impl FnMut(Ending),
    ) -> Option<Weight> {
        let Complete { points, for_concealed_pungs: of_pungs, .. } = *target;
        if !self.could_win(points, target, needs) {
            return None;
        }
        let gaps = self.gaps(target, needs);
        let with_claims: f32 = gaps.iter().map(|gap| 1.0 + gap.claimed).product();
        let once_exposed = points - if target.pungs.meets(needs.kinds()) { of_pungs } else { 0 };
        let can_meld_all = gaps.iter().filter(|gap| gap.claimed > 0.0).count() + self.exposed == 4;

        let (mut all, mut unclaimed) = (Rate::default(), 0.0);
        for last in &gaps {
            let claimed = with_claims / (1.0 + last.claimed) - 1.0;
            let all_claimed = || gaps.iter().filter(|gap| gap.claimed > 0.0).map(|gap| gap.claimed).product::<f32>();
            let melded = if can_meld_all && last.is_pair && claimed > 0.0 { all_claimed() / claimed } else { 0.0 };
            for tile in last.kinds {
                let rates = self.wins_on(tile, last.narrow.contains(tile), [points, once_exposed], melded);
                all = all.plus(last.copies, rates[0].plus(claimed, rates[1]));
                unclaimed += last.copies * rates[0].chance;
                visit(Ending { tile, claimed, rates });
            }
        }

        let drawn = |kind: Kind| self.draws[kind.index() % 64][(needs.count(kind) - 1) % 4];
        let scale = needs.kinds().into_iter().map(drawn).product::<f32>() / needs.len() as f32;
        (all.chance > 0.0).then_some(Weight {
            total: all.chance * scale,
            pay: all.pay * scale,
            unclaimed: unclaimed * scale,
        })
    }

    /// See [`Ending::rates`]. The hand has these points in either case, and this share of its claims meld every set.
    #[inline(always)]
    fn wins_on(&self, tile: Kind, is_narrow: bool, [points, once_exposed]: [u16; 2], melded: f32) -> [Rate; 2] {
        let last_tile = u16::from(self.last_tiles.contains(tile)) * Fan::LastTile.points();
        let (extra, thrown) =
            (last_tile + u16::from(is_narrow) * Fan::EdgeWait.points(), self.thrown[tile.index() % 64]);
        let won = |points: u16, is_drawn: bool| {
            let points = if points == 0 { Fan::ChickenHand.points() } else { points };
            Rate::won(if points >= self.minimum { gain(points, is_drawn) } else { 0.0 })
        };
        let (on_discard, on_draw) = match self.exposed {
            0 => (extra + Fan::ConcealedHand.points(), Fan::FullyConcealedHand.points()),
            // That fan takes the place of the one for a single wait.
            4 => (last_tile + Fan::MeldedHand.points(), Fan::SelfDrawn.points()),
            _ => (extra, Fan::SelfDrawn.points()),
        };
        let (share, after_claim) = match won(once_exposed + extra, false) {
            Rate { chance: 0.0, .. } => (melded, won(once_exposed + last_tile + Fan::MeldedHand.points(), false)),
            enough => (1.0, enough),
        };
        [
            won(points + extra + on_draw, true).plus(thrown, won(points + on_discard, false)),
            won(once_exposed + extra + Fan::SelfDrawn.points(), true).plus(share * thrown, after_claim),
        ]
    }
}

/// The kinds of which three copies are in sight, and the fourth is still to be had.
pub fn last_tiles(hand: &Hand, unseen: Bag) -> KindSet {
    unseen.kinds() - unseen.at_least(2) - hand.concealed().kinds()
}
