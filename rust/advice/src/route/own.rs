//! A seat's own routes. The network gives each branch its share, and the nearest hands of a branch say which fan it is.

use super::reach::{LEAST_SHARE, Nearest, Reach, wins, within_reach};
use crate::{Choice, rounded_chance};
use evaluator::Flows;
use evaluator::branch::{Branch, Shares, main_fan};
use mahjong::plan::walk::{Complete, Enumerator};
use mahjong::plan::{Goal, Plan, Target, plan};
use mahjong::score::Fan;
use mahjong::{Bag, Hand, Kind, KindSet, MeldKind};
use serde::Serialize;

const MOST_ROUTES: usize = 4;
/// How many of a plan's hands are searched for a fan.
const TARGETS_TRIED: usize = 300;

/// A tile that is worth claiming.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Claim {
    /// The kind.
    pub tile: Kind,
    /// A chow or a pung.
    pub kind: MeldKind,
}

/// One way to a win.
#[derive(Clone, Debug, Serialize)]
pub struct Route {
    /// Its main fan; `None` for small fans alone.
    pub fan: Option<Fan>,
    /// The part of the seat's wins that should come this way.
    pub share: f64,
    /// The likeliest of its nearest hands.
    pub target: Target,
    /// The tiles of that hand that make the fan.
    pub core: Bag,
    /// How far the seat is from waiting on such a win.
    pub distance: u8,
    /// The claims after which that hand still has the minimum.
    pub calls: Vec<Claim>,
    /// The tiles held that it does not need.
    pub spare: Bag,
}

impl Route {
    /// Whether this option is the discard of a tile that the route does not need.
    pub fn can_spare(&self, option: &Choice) -> bool {
        option.discard().is_some_and(|tile| self.spare.kinds().contains(tile))
    }
}

/// The ways on from 13 tiles.
pub struct Prospects {
    hand: Hand,
    goal: Goal,
    shares: Shares,
    reach: Reach,
}

impl Prospects {
    pub(crate) fn of(hand: Hand, goal: Goal, flows: &Flows, shares: Shares, enumerator: &mut Enumerator) -> Prospects {
        Prospects { hand, goal, shares, reach: within_reach(&hand, &goal, flows, &shares, enumerator) }
    }

    /// Whether every hand with this fan is further from ready than that. The plan's distance is given.
    pub(crate) fn is_further(&self, fan: Fan, distance: u8, planned: Option<u8>) -> bool {
        // Only a plan finds the hands whose points depend on the tile that comes last.
        let has_fan = |plan: Plan| plan.targets.iter().any(|target| target.fans.contains(&fan));
        let is_planned = || plan(&self.hand, &Goal { targets: TARGETS_TRIED, ..self.goal }).is_ok_and(has_fan);
        self.reach.fans.get(usize::from(distance)).is_some_and(|fans| !fans.contains(fan))
            && !(planned.is_some_and(|planned| planned <= distance) && is_planned())
    }

    /// Whether the target still has the minimum once this hand has made a claim of `tile` for it.
    fn survives(&self, target: &Target, tile: Kind, claim: impl Fn(&mut Hand) -> bool) -> bool {
        let (mut complete, later) =
            (target.hand.without(tile).unwrap_or(target.hand), target.needs.without(KindSet::of(tile)));
        claim(&mut self.hand.clone())
            && claim(&mut complete)
            && wins(complete, later.kinds(), &self.goal).next().is_some()
    }

    fn calls(&self, target: &Target, met: &Complete) -> Vec<Claim> {
        let claim = |tile: Kind| {
            let is_pung =
                met.pungs.contains(tile) && self.survives(target, tile, |hand| hand.claim_pung(tile, None).is_ok());
            let mut chows = self.hand.chow_shapes(tile).filter(|pair| met.chows.contains(pair[0].min(tile)));
            let is_chow =
                chows.any(|pair| self.survives(target, tile, |hand| hand.claim_chow(tile, pair, None).is_ok()));
            (is_pung || is_chow).then_some(Claim { tile, kind: if is_pung { MeldKind::Pung } else { MeldKind::Chow } })
        };
        target.needs.kinds().into_iter().filter_map(claim).collect()
    }

    fn route(&self, fan: Option<Fan>, share: f32) -> Option<Route> {
        let Nearest { lack, likeliest: (likeliest, _), .. } = &self.reach.nearest[&fan];
        let needs = likeliest.tiles.minus(self.hand.concealed());
        let wins = wins(self.hand.with_concealed(likeliest.tiles), needs.kinds(), &self.goal);
        let tally = wins
            .filter(|tally| main_fan(tally.keys()) == fan)
            .max_by_key(|tally| (tally.points(), tally.inputs().1))?;
        let (hand, win, _) = tally.inputs();
        let target = Target {
            hand: hand.with_flowers(KindSet::EMPTY),
            win: win?,
            needs,
            points: tally.points(),
            fans: tally.keys().to_vec(),
        };
        let sets = tally.fans().into_iter().filter(|scored| Some(scored.key) == fan).flat_map(|scored| scored.sets);
        Some(Route {
            fan,
            share: rounded_chance(share),
            core: sets.fold(Bag::EMPTY, Bag::plus),
            distance: lack - 1,
            calls: self.calls(&target, likeliest),
            spare: self.hand.concealed().minus(likeliest.tiles),
            target,
        })
    }

    /// Each main fan with its share of the wins, the likeliest first.
    fn shares(&self) -> Vec<(Option<Fan>, f32)> {
        let mut weights = [0.0; Branch::COUNT];
        self.reach.nearest.iter().for_each(|(fan, nearest)| weights[Branch::of(*fan).index()] += nearest.weight);
        let listed = self.shares.iter().zip(weights).filter_map(|(share, weight)| (weight > 0.0).then_some(share));
        let within_reach = if self.reach.has_stopped_short { 1.0 } else { listed.sum() };
        let mut shares = Vec::from_iter(self.reach.nearest.iter().map(|(fan, nearest)| {
            let branch = Branch::of(*fan).index();
            (*fan, self.shares[branch] / within_reach * (nearest.weight / weights[branch]))
        }));
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }

    /// The likeliest routes first. One with a small share is left out, unless it is the first.
    pub fn routes(&self) -> Vec<Route> {
        let listed = self
            .shares()
            .into_iter()
            .enumerate()
            .take(MOST_ROUTES)
            .filter(|(place, (_, share))| *place == 0 || *share >= LEAST_SHARE);
        listed.filter_map(|(_, (fan, share))| self.route(fan, share)).collect()
    }
}
