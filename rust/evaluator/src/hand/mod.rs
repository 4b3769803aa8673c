//! What the network is told of the 13 tiles that each discard leaves.

mod ahead;
mod families;
mod far;
mod near;
mod race;
pub(crate) mod ready;
mod rows;
mod shapes;
mod sums;
#[cfg(test)]
mod tests;
mod tiles;
pub mod weigh;

use crate::lanes::{Lanes, log2};
use crate::net::{Put, flag, into, joined};
use crate::scene::{Draws, Next};
use crate::{Scene, Worth};
use ahead::{Ahead, Rises};
use far::Far;
use mahjong::cpu::widest;
use mahjong::plan::{Goal, rows_of};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, Kind, KindSet};
use near::Level;
use race::Race;
pub use race::Step;
pub use ready::Wait;
use rows::Rows;
use shapes::Traits;
use tinyvec::ArrayVec;
use weigh::Rate;

/// How many inputs the network has.
pub const INPUTS: usize = OF_ROW + OF_TABLE;
const OF_ROW: usize = far::COUNT + OF_NEAR + OF_KEPT;
const OF_NEAR: usize = 2 * near::NAMES.len() + ahead::NAMES.len();
const OF_KEPT: usize = 89;
const OF_TABLE: usize = 47;
/// The network meets bigger wins too seldom to learn them. It is told of no more than this, and its gain is scaled up.
const GREATEST_PAY: f32 = 62.0;
/// In the size of a win, how much the hands that lack two tiles count beside the waits, those that lack three, and all.
const FOR_SIZE: [f32; 3] = [4.0, 16.0, 0.3];
const MOST_ROWS: usize = Hand::FULL + 1;

/// The inputs for each discard of 14 tiles, or for 13 as they stand.
pub struct Inputs {
    /// The discard of each row.
    pub rows: ArrayVec<[Option<Kind>; MOST_ROWS]>,
    /// The inputs of each row, and those that they share.
    pub(crate) values: Vec<[f32; OF_ROW]>,
    pub(crate) shared: [f32; OF_TABLE],
    /// Whether no tile is left to come.
    is_over: bool,
    facts: [Facts; MOST_ROWS],
    race: Race,
    rises: Rises,
}

/// What is known of a row without the network.
#[derive(Default)]
struct Facts {
    /// The wins on its waits, if no draw can improve it.
    settled: Option<Worth>,
    /// The weight of its wins, and what they gain.
    wins: Rate,
    /// See [`Inputs::distance`].
    distance: usize,
    waits: Vec<Wait>,
}

impl Facts {
    #[inline(always)]
    fn scale(&self) -> f32 {
        let Rate { chance, pay } = self.wins;
        if pay > GREATEST_PAY * chance { pay / (GREATEST_PAY * chance) } else { 1.0 }
    }

    /// The scale is rough, so the network is told it, and can take some of it back.
    #[inline(always)]
    fn describe(&self, put: &mut impl Put) {
        put("scale", 2.0 * log2(self.scale()));
    }
}

#[inline(always)]
fn read_lane(inputs: &[Lanes], lane: usize, values: &mut [f32]) {
    values.iter_mut().zip(inputs).for_each(|(value, lanes)| *value = lanes.0[lane]);
}

#[inline(always)]
fn describe_kept(
    scene: &Scene,
    kept: &Hand,
    unseen: Bag,
    next: Next,
    near: [Rate; 2],
    (race, thrown): (&Race, Option<Kind>),
    put: &mut impl Put,
) -> Facts {
    let (waits, draws) = (ready::waits(kept, &scene.goal, unseen), scene.draws(next));
    let (counted, now) = ready::describe(kept, &waits, unseen, scene, draws, put);
    Race::describe(race.steps(thrown, &waits), now, unseen, &scene.reading.flows, put);
    // With three melds or four, nearly every hand that could be made has been listed.
    let is_stuck =
        near.iter().all(|rate| rate.chance == 0.0) && waits.iter().all(|wait| wait.if_drawn + wait.if_thrown == 0.0);
    [3, 4].into_iter().for_each(|melds| put("is_stuck", flag(is_stuck && kept.melds().len() == melds)));
    tiles::describe(kept.concealed(), unseen, scene, put);
    let is_settled = draws.own <= f32::from(draws.is_last_own) || is_stuck && kept.melds().len() == 4;
    Facts {
        settled: is_settled.then_some(counted),
        wins: now.plus(FOR_SIZE[0], near[0]).plus(FOR_SIZE[1], near[1]),
        distance: if now.chance > 0.0 { 0 } else { 1 + near.iter().take_while(|rate| rate.chance == 0.0).count() },
        waits,
    }
}

impl Inputs {
    /// Of a hand that can still get these tiles.
    pub fn of(scene: &Scene, hand: &Hand, unseen: Bag, next: Next) -> Inputs {
        let rows = ArrayVec::from_iter(rows_of(hand));
        let (shared, Draws { own, rivals, .. }) = ([0.0; OF_TABLE], scene.draws(next));
        let (values, is_over) = (vec![[0.0; OF_ROW]; rows.len()], own + rivals == 0.0);
        let mut inputs = Inputs {
            rows,
            values,
            shared,
            is_over,
            facts: Default::default(),
            race: Race::default(),
            rises: Rises::NONE,
        };
        let spare = inputs.weigh_far(scene, hand, unseen);

        let goal = Goal { seen: unseen.plus(hand.held()).rest().only(KindSet::PLAYING), ..scene.goal };
        let (mut levels, mut ahead) = ([Level::EMPTY; 2], Ahead::new(hand.concealed(), &scene.reading.flows));
        inputs.race = near::list(hand, &goal, unseen, &scene.reading.flows, &mut levels, &mut ahead);
        scene.describe(hand, next, &mut into(&mut inputs.shared));
        widest(
            #[inline(always)]
            || {
                let (flows, by_kind) = (&scene.reading.flows, Rows::new(hand.concealed(), rows[0].is_some()));
                let near = [levels[0].inputs(2, &by_kind, unseen, flows), levels[1].inputs(3, &by_kind, unseen, flows)];
                let ahead = ahead.inputs(&levels, &by_kind, unseen, flows, &mut inputs.rises);
                let traits = Traits::new(unseen, &scene.reading.flows);
                for (row, discard) in rows.iter().enumerate() {
                    let kept = discard.and_then(|tile| hand.without(tile).ok()).unwrap_or(*hand);
                    let (of_near, rest) = inputs.values[row][far::COUNT..].split_at_mut(OF_NEAR);
                    let (of_levels, of_ahead) = of_near.split_at_mut(2 * near::NAMES.len());
                    read_lane(near.as_flattened(), row, of_levels);
                    read_lane(&ahead, row, of_ahead);
                    let put = &mut into(rest);
                    let facts = describe_kept(
                        scene,
                        &kept,
                        unseen,
                        next,
                        [levels[0].rate(row), levels[1].rate(row)],
                        (&inputs.race, *discard),
                        put,
                    );
                    inputs.facts[row] = Facts { wins: facts.wins.plus(FOR_SIZE[2], inputs.facts[row].wins), ..facts };
                    tiles::describe_spare(kept.concealed(), &spare, scene, put);
                    traits.describe(kept.concealed(), put);
                    inputs.facts[row].describe(put);
                }
            },
        );
        inputs
    }

    /// Sets the inputs of the far hands. Gives, by kind, the share of the hand's promise that does not need one copy.
    fn weigh_far(&mut self, scene: &Scene, hand: &Hand, unseen: Bag) -> [f32; KINDS] {
        let (Far { inputs, promise: Lanes(promise), rates }, mut spare) =
            (far::weigh(scene, hand, unseen), [1.0; KINDS]);
        for (row, (discard, values)) in self.rows.iter().zip(&mut self.values).enumerate() {
            let lane = if discard.is_some() { row } else { far::WHOLE };
            read_lane(&inputs, lane, values);
            self.facts[row].wins = rates[lane];
        }
        for (kind, without) in hand.concealed().kinds().into_iter().zip(promise) {
            if without < promise[far::WHOLE] {
                spare[kind.index()] = without / promise[far::WHOLE];
            }
        }
        spare
    }

    /// All the inputs of a row.
    pub fn of_row(&self, row: usize) -> [f32; INPUTS] {
        joined(&self.values[row], &self.shared)
    }

    /// How many times as much a row gains as the network says. That is 1 but for a big hand.
    pub fn scale(&self, row: usize) -> f32 {
        self.facts[row].scale()
    }

    /// How many tiles a row is from being ready for a legal win. 3 stands for any more.
    pub fn distance(&self, row: usize) -> usize {
        self.facts[row].distance
    }

    /// The tiles that would complete a row.
    pub fn waits(&self, row: usize) -> &[Wait] {
        &self.facts[row].waits
    }

    /// Those that would leave it ready.
    pub fn steps(&self, row: usize) -> impl Iterator<Item = Step> {
        self.race.steps(self.rows[row], self.waits(row))
    }

    /// Those that would add to its hands that lack two tiles, with what those hands gain before and after.
    pub fn rises(&self, row: usize) -> impl Iterator<Item = (Kind, [f32; 2])> {
        self.rises.of_row(row)
    }

    /// The worth of a row, of which the network has said this. Once no draw can improve the hand, its wins are counted.
    pub(crate) fn worth(&self, row: usize, said: Worth) -> Worth {
        match self.facts[row].settled {
            _ if self.is_over => Worth::default(),
            Some(counted) => Worth { loss: said.loss * (1.0 - counted.win) / (1.0 - said.win).max(1e-6), ..counted },
            None => said.scaled(self.scale(row)),
        }
    }

    /// What each is called, which is the same in any scene.
    pub(crate) fn names(scene: &Scene) -> Vec<&'static str> {
        let (of_near, hand) = (near::NAMES.into_iter().chain(near::NAMES).chain(ahead::NAMES), Hand::default());
        let mut names = Vec::from_iter(far::names().chain(of_near));
        let (put, traits) = (&mut |name, _| names.push(name), Traits::new(Bag::EMPTY, &scene.reading.flows));
        describe_kept(scene, &hand, Bag::EMPTY, Next::AFTER_DISCARD, Default::default(), (&Race::default(), None), put);
        tiles::describe_spare(Bag::EMPTY, &[0.0; KINDS], scene, put);
        traits.describe(Bag::EMPTY, put);
        Facts::default().describe(put);
        scene.describe(&hand, Next::AFTER_DISCARD, put);
        names
    }
}
