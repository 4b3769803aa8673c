//! A seat's own routes. The complete hands within its reach are sorted by their main fans.

use super::main_fan;
use super::odds::{Guess, Heading, RouteWeights, chances};
use super::reach::{Met, within_reach};
use crate::{Choice, rounded_chance};
use evaluator::Flows;
use mahjong::plan::walk::Enumerator;
use mahjong::plan::{Goal, Plan, Target, plan};
use mahjong::score::{self, Fan, Tally};
use mahjong::{Bag, Hand, Kind, KindSet, MeldKind, Named};
use serde::Serialize;
use std::collections::BTreeMap;
use tinyvec::ArrayVec;

const MOST_ROUTES: usize = 4;
/// A route with less of a share is left out, unless it is the first.
const LEAST_SHARE: f32 = 0.04;
/// The hands that lack the most tiles are many, so only this many of them are scored.
const FURTHEST_SCORED: usize = 120;
/// How many of a plan's hands are searched for a fan.
const TARGETS_TRIED: usize = 300;
/// Hands that lack this many tiles or more have the same weights.
const DISTANCES: usize = 6;

/// Where each sort of term begins among the weights. The first three have one weight for each distance.
const FOR_WEIGHT: usize = 0;
const FOR_FURTHER: usize = DISTANCES;
const FOR_UNKNOWN: usize = 2 * DISTANCES;
const FOR_FAN: usize = 3 * DISTANCES;

/// The weights from which fitting starts: each route is as likely as its hands are.
pub fn first_weights() -> Vec<f32> {
    (0..FOR_FAN + Fan::ALL.len() + 1).map(|place| if place < FOR_FURTHER { 1.0 } else { 0.0 }).collect()
}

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

/// The hands of one route that lack the same number of tiles.
struct Tier {
    weight: f32,
    likeliest: Met,
}

/// The complete hands within reach of 13 tiles, by main fan and by how many tiles they lack.
pub struct Prospects {
    hand: Hand,
    goal: Goal,
    tiers: BTreeMap<(Option<Fan>, u8), Tier>,
    /// By fan, the fewest tiles that a hand with it could lack, whether that is its main one or not.
    nearest: [u8; Fan::ALL.len()],
}

/// The wins on these tiles that have the minimum. As in a plan, the last copy of a melded pung is luck, and is not played
/// for. Those on a tile of a pung come last, since that pung would not count as concealed.
fn wins(complete: Hand, tiles: KindSet, goal: &Goal) -> impl Iterator<Item = Tally> {
    let context = score::Context { flowers: Some(0), ..goal.context() };
    let (tiles, pungs) = (tiles - complete.melded().at_least(3), complete.concealed().at_least(3));
    let tiles = (tiles - pungs).into_iter().chain(tiles & pungs);
    let scored = tiles.filter_map(move |tile| score::score(&complete, Some(tile), &context).ok()?);
    scored.filter(|tally| tally.basic() >= goal.minimum)
}

/// So many of the hands, evenly spaced by weight, each with the weight of those that it stands for.
fn thinned(hands: &[Met], count: usize) -> Vec<Met> {
    if hands.len() <= count {
        return hands.to_vec();
    }
    let step = hands.iter().map(|met| met.weight).sum::<f32>() / count as f32;
    let mut passed = step / 2.0;
    let mut steps_in = |met: &Met| {
        passed += met.weight;
        let steps = (passed / step) as u32 as f32;
        passed -= steps * step;
        steps
    };
    hands
        .iter()
        .map(|met| Met { stands_for: steps_in(met) * step, ..*met })
        .filter(|met| met.stands_for > 0.0)
        .collect()
}

impl Prospects {
    pub(crate) fn of(hand: Hand, goal: Goal, flows: &Flows, enumerator: &mut Enumerator) -> Prospects {
        let all = within_reach(&hand, &goal, flows, enumerator);
        let last = all.last().map_or(0, |met| met.lack);
        let (nearer, furthest) = all.split_at(all.partition_point(|met| met.lack < last));
        let (mut tiers, unlisted) = (BTreeMap::<_, Tier>::new(), last + u8::from(furthest.len() <= FURTHEST_SCORED));
        let mut nearest = [unlisted; Fan::ALL.len()];
        for met in nearer.iter().copied().chain(thinned(furthest, FURTHEST_SCORED)) {
            let needs = met.tiles.minus(hand.concealed());
            let Some(tally) = wins(hand.with_concealed(met.tiles), needs.kinds(), &goal).next() else { continue };
            let fans = tally.keys();
            fans.iter().for_each(|fan| nearest[*fan as usize] = nearest[*fan as usize].min(met.lack));
            let tier = tiers.entry((main_fan(fans), met.lack)).or_insert(Tier { weight: 0.0, likeliest: met });
            tier.weight += met.stands_for;
            if met.weight > tier.likeliest.weight {
                tier.likeliest = met;
            }
        }
        Prospects { hand, goal, tiers, nearest }
    }

    /// How many tiles the nearest hand with this main fan lacks, if one was met.
    fn lack(&self, fan: Option<Fan>) -> Option<u8> {
        self.tiers.range((fan, 0)..=(fan, u8::MAX)).next().map(|((_, lack), _)| *lack)
    }

    /// Whether every hand with this fan is further from ready than that. The plan's distance is given.
    pub(crate) fn is_further(&self, fan: Fan, distance: u8, planned: Option<u8>) -> bool {
        // Only a plan finds the hands whose points depend on the tile that comes last.
        let has_fan = |plan: Plan| plan.targets.iter().any(|target| target.fans.contains(&fan));
        let is_planned = || plan(&self.hand, &Goal { targets: TARGETS_TRIED, ..self.goal }).is_ok_and(has_fan);
        self.nearest[fan as usize] > distance + 1
            && !(planned.is_some_and(|planned| planned <= distance) && is_planned())
    }

    /// A guess for each tier in order, and then one for every other way.
    pub fn guesses(&self) -> Vec<Guess> {
        let nearest = self.tiers.keys().map(|(_, lack)| *lack).min().unwrap_or(1);
        let (total, distance) =
            (self.tiers.values().map(|tier| tier.weight).sum::<f32>(), usize::from(nearest).min(DISTANCES) - 1);
        let guess = |(&(fan, lack), tier): (&(Option<Fan>, u8), &Tier)| {
            let terms = [
                (FOR_WEIGHT + distance, libm::logf(tier.weight / total + 1e-6)),
                (FOR_FURTHER + distance, f32::from(lack - nearest)),
                (FOR_FAN + fan.map_or(Fan::ALL.len(), |fan| fan as usize), 1.0),
            ];
            Guess { heading: fan.into(), terms: terms.into_iter().collect() }
        };
        let unknown = Guess { heading: Heading::Unknown, terms: ArrayVec::from_iter([(FOR_UNKNOWN + distance, 1.0)]) };
        self.tiers.iter().map(guess).chain([unknown]).collect()
    }

    /// Whether the target still has the minimum once this hand has made a claim of `tile` for it.
    fn survives(&self, target: &Target, tile: Kind, claim: impl Fn(&mut Hand) -> bool) -> bool {
        let (mut complete, later) =
            (target.hand.without(tile).unwrap_or(target.hand), target.needs.without(KindSet::of(tile)));
        claim(&mut self.hand.clone())
            && claim(&mut complete)
            && wins(complete, later.kinds(), &self.goal).next().is_some()
    }

    fn calls(&self, target: &Target, met: &Met) -> Vec<Claim> {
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
        let lack = self.lack(fan)?;
        let likeliest = &self.tiers[&(fan, lack)].likeliest;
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
        let mut by_fan = BTreeMap::<_, f32>::new();
        for ((fan, _), chance) in self.tiers.keys().zip(chances(&self.guesses(), &RouteWeights::fitted().own)) {
            *by_fan.entry(*fan).or_default() += chance;
        }
        let mut shares = Vec::from_iter(by_fan);
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }

    /// The likeliest routes first.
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
