//! The complete hands within reach of 13 tiles: those that lack the fewest tiles, and those that lack a little more.

use evaluator::Flows;
use evaluator::hand::weigh::Scales;
use mahjong::plan::Goal;
use mahjong::plan::walk::{Complete, Enumerator, Onlooker, walk};
use mahjong::{Bag, Hand, KindSet};

/// The go-rounds that each missing tile is given to come in.
const SPAN: f32 = 3.0;
/// Hands that must be self-drawn are many and slight. If they lack more tiles than this, only the nearest count.
const MOST_FOR_SELF_DRAWN: u8 = 3;

/// A complete hand that could win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Met {
    /// Its concealed tiles, and the lowest tile of each pung and chow among them.
    pub tiles: Bag,
    pub pungs: KindSet,
    pub chows: KindSet,
    /// How many tiles it lacks.
    pub lack: u8,
    /// Its weight, and that of all the hands that it stands for in a sample of them.
    pub weight: f32,
    pub stands_for: f32,
}

struct Survey<'a> {
    hand: &'a Hand,
    scales: Scales<'a>,
    /// What the hands now being tried lack, and the span to that power.
    lack: u8,
    spans: f32,
    met: Vec<Met>,
}

impl Onlooker for Survey<'_> {
    fn wants(&mut self, lack: u8) -> bool {
        (self.lack, self.spans) = (lack, self.spans * SPAN);
        // Each tile more brings about eight times the hands, so a second is taken only where they are few.
        let extra = 1 + u8::from(self.hand.melds().len() >= 2);
        self.met.first().is_none_or(|nearest| lack <= nearest.lack + extra)
    }

    #[inline(always)]
    fn see(&mut self, &target @ Complete { tiles, pungs, chows, .. }: &Complete) {
        let is_nearest = self.met.first().is_none_or(|nearest| nearest.lack == self.lack);
        let counts_self_draws = is_nearest || self.lack <= MOST_FOR_SELF_DRAWN || !self.hand.is_concealed();
        if let Some(weight) = self.scales.weigh(&target, tiles.minus(self.hand.concealed()), counts_self_draws) {
            let weight = weight.total * self.spans;
            self.met.push(Met { tiles, pungs, chows, lack: self.lack, weight, stands_for: weight });
        }
    }
}

/// The nearest first. A hand that is not of 13 has none.
pub(super) fn within_reach(hand: &Hand, goal: &Goal, flows: &Flows, enumerator: &mut Enumerator) -> Vec<Met> {
    let (Ok(()), Ok(unseen)) = (hand.require_thirteen(), hand.unseen(goal.seen)) else { return Vec::new() };
    let mut survey = Survey {
        hand,
        scales: Scales::new(hand, goal, unseen, flows),
        lack: 0,
        spans: 1.0,
        met: Vec::with_capacity(512),
    };
    walk(hand, goal, enumerator, &mut survey).map_or(Vec::new(), |()| survey.met)
}
