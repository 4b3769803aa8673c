//! The nearest complete hands of each branch that 13 tiles are likely to win by.

use evaluator::Flows;
use evaluator::branch::{Branch, Shares, main_fan};
use evaluator::hand::weigh::Scales;
use mahjong::plan::Goal;
use mahjong::plan::walk::{Complete, Enumerator, Onlooker, walk};
use mahjong::score::{self, Fan, FanSet, Tally};
use mahjong::{Hand, KindSet};
use std::collections::BTreeMap;

/// A branch with less of a share is sought only among the nearest hands.
pub(super) const LEAST_SHARE: f32 = 0.04;
/// Each tile more brings about eight times the hands. So those that lack one more than the nearest are searched only
/// while a branch with the first of these shares has no hand, and those that lack two more for the second.
const SOUGHT_SHARES: [f32; 2] = [0.1, 0.2];

/// The hands of one main fan that are as near as any of its branch.
pub(super) struct Nearest {
    /// How many tiles they lack.
    pub lack: u8,
    pub weight: f32,
    /// The likeliest, with its own weight.
    pub likeliest: (Complete, f32),
}

/// What a walk has found.
#[derive(Default)]
pub(super) struct Reach {
    /// By main fan.
    pub nearest: BTreeMap<Option<Fan>, Nearest>,
    /// The fans of the hands that could win and lack one tile at most, two at most, and so on as far as it went.
    pub fans: Vec<FanSet>,
    /// If not, a branch that has no hand is out of reach.
    pub has_stopped_short: bool,
}

struct Survey<'a> {
    hand: &'a Hand,
    goal: &'a Goal,
    shares: &'a Shares,
    scales: Scales<'a>,
    /// As [`Scales::of_winning`] gives it, once for all the hands.
    of_winning: (FanSet, u16),
    /// By branch, whether hands are still sought for it.
    is_open: [bool; Branch::COUNT],
    reach: Reach,
}

/// The wins on these tiles that have the minimum. As in a plan, the last copy of a melded pung is luck, and is not played
/// for. Those on a tile of a pung come last, since that pung would not count as concealed.
pub(super) fn wins(complete: Hand, tiles: KindSet, goal: &Goal) -> impl Iterator<Item = Tally> {
    let context = score::Context { flowers: Some(0), ..goal.context() };
    let (tiles, pungs) = (tiles - complete.melded().at_least(3), complete.concealed().at_least(3));
    let tiles = (tiles - pungs).into_iter().chain(tiles & pungs);
    let scored = tiles.filter_map(move |tile| score::score(&complete, Some(tile), &context).ok()?);
    scored.filter(|tally| tally.basic() >= goal.minimum)
}

impl Onlooker for Survey<'_> {
    fn wants(&mut self, lack: u8) -> bool {
        if let Some(least) = self.reach.nearest.values().map(|nearest| nearest.lack).min() {
            self.is_open = self.shares.map(|share| share >= LEAST_SHARE);
            self.reach.nearest.keys().for_each(|fan| self.is_open[Branch::of(*fan).index()] = false);
            let missed = self.shares.iter().zip(self.is_open).filter_map(|(share, is_open)| is_open.then_some(*share));
            let Some(sought) = SOUGHT_SHARES.get(usize::from(lack - least - 1)) else { return false };
            if missed.fold(0.0, f32::max) < *sought {
                self.reach.has_stopped_short = true;
                return false;
            }
        }
        self.reach.fans.push(self.reach.fans.last().copied().unwrap_or_default());
        true
    }

    #[inline(always)]
    fn see(&mut self, target: &Complete) {
        let (of_winning, most_added) = self.of_winning;
        if target.points + most_added >= self.goal.minimum || target.points == 0 && !self.hand.is_concealed() {
            let fans = target.fans | of_winning;
            *self.reach.fans.last_mut().expect("these hands were wanted") |= fans;
            let fan = main_fan(fans.iter());
            if self.is_open[Branch::of(fan).index()] {
                self.count(target, fan);
            }
        }
    }
}

impl Survey<'_> {
    /// Counts a hand that seems to have this main fan. Only one that would be the likeliest is scored, to make sure.
    fn count(&mut self, target: &Complete, fan: Option<Fan>) {
        let needs = target.tiles.minus(self.hand.concealed());
        let Some(weight) = self.scales.weigh(target, needs).map(|weight| weight.total) else { return };
        if let Some(nearest) = self.reach.nearest.get_mut(&fan).filter(|nearest| nearest.likeliest.1 >= weight) {
            return nearest.weight += weight;
        }
        let tally = wins(self.hand.with_concealed(target.tiles), needs.kinds(), self.goal).next();
        let fan = tally.map(|tally| main_fan(tally.keys())).filter(|fan| self.is_open[Branch::of(*fan).index()]);
        let (Some(fan), lack, own) = (fan, needs.len() as u8, (*target, weight)) else { return };
        let nearest = self.reach.nearest.entry(fan).or_insert(Nearest { lack, weight: 0.0, likeliest: own });
        nearest.weight += weight;
        if weight > nearest.likeliest.1 {
            nearest.likeliest = own;
        }
    }
}

/// A hand that is not of 13 has none.
pub(super) fn within_reach(
    hand: &Hand,
    goal: &Goal,
    flows: &Flows,
    shares: &Shares,
    enumerator: &mut Enumerator,
) -> Reach {
    let (Ok(()), Ok(unseen)) = (hand.require_thirteen(), hand.unseen(goal.seen)) else { return Reach::default() };
    let scales = Scales::new(hand, goal, unseen, flows);
    let (of_winning, is_open) = (scales.of_winning(), [true; Branch::COUNT]);
    let mut survey = Survey { hand, goal, shares, scales, of_winning, is_open, reach: Reach::default() };
    walk(hand, goal, enumerator, &mut survey).map_or(Reach::default(), |()| survey.reach)
}
