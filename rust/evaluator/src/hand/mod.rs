//! What the network is told of the 13 tiles that each discard leaves.

mod families;
mod far;
mod near;
mod race;
pub(crate) mod ready;
mod sums;
#[cfg(test)]
mod tests;
mod tiles;
pub mod weigh;

use crate::lanes::Lanes;
use crate::net::{Put, flag, into, joined};
use crate::scene::{Draws, Next};
use crate::{Scene, Worth};
use mahjong::cpu::fastest;
use mahjong::plan::{Goal, rows_of};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, Kind, KindSet};
use near::Level;
use race::Race;
use tinyvec::ArrayVec;

/// How many inputs the network has.
pub const INPUTS: usize = OF_ROW + OF_TABLE;
const OF_ROW: usize = far::COUNT + OF_KEPT;
const OF_KEPT: usize = 85;
const OF_TABLE: usize = 46;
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
    /// For each row, the wins on its waits as they stand, and whether no draw can improve it.
    counted: [(Worth, bool); MOST_ROWS],
}

/// Gives the wins that have been counted too, and whether no draw can improve the tiles.
#[inline(always)]
fn describe_kept(
    scene: &Scene,
    kept: &Hand,
    unseen: Bag,
    next: Next,
    near: &[Level; 2],
    (race, thrown): (&Race, Option<Kind>),
    put: &mut impl Put,
) -> (Worth, bool) {
    let (waits, draws) = (ready::waits(kept, &scene.goal, unseen), scene.draws(next));
    let counted = ready::describe(&waits, unseen, scene, draws, put);
    race.describe(thrown, &waits, unseen, &scene.reading.flows, put);
    near[0].describe(2, put);
    near[1].describe(3, put);
    // With three melds or four, nearly every hand that could be made has been listed.
    let is_stuck = near.iter().all(Level::is_empty) && waits.iter().all(|wait| wait.if_drawn + wait.if_thrown == 0.0);
    [3, 4].into_iter().for_each(|melds| put("is_stuck", flag(is_stuck && kept.melds().len() == melds)));
    tiles::describe(kept.concealed(), unseen, scene, put);
    (counted, draws.own <= f32::from(draws.is_last_own) || is_stuck && kept.melds().len() == 4)
}

impl Inputs {
    /// Of a hand that can still get these tiles.
    pub fn of(scene: &Scene, hand: &Hand, unseen: Bag, next: Next) -> Inputs {
        let rows = ArrayVec::from_iter(rows_of(hand));
        let (mut shared, Draws { own, rivals, .. }) = ([0.0; OF_TABLE], scene.draws(next));
        scene.describe(hand, next, &mut into(&mut shared));
        let (values, is_over) = (vec![[0.0; OF_ROW]; rows.len()], own + rivals == 0.0);
        let mut inputs = Inputs { rows, values, shared, is_over, counted: Default::default() };
        let spare = inputs.weigh_far(scene, hand, unseen);

        let goal = Goal { seen: unseen.plus(hand.held()).rest().only(KindSet::PLAYING), ..scene.goal };
        let mut levels = [[Level::EMPTY; 2]; MOST_ROWS];
        let race = near::list(hand, &goal, unseen, &scene.reading.flows, &mut levels);
        fastest(
            #[inline(always)]
            || {
                for (row, discard) in rows.iter().enumerate() {
                    let kept = discard.and_then(|tile| hand.without(tile).ok()).unwrap_or(*hand);
                    let put = &mut into(&mut inputs.values[row][far::COUNT..]);
                    inputs.counted[row] =
                        describe_kept(scene, &kept, unseen, next, &levels[row], (&race, *discard), put);
                    tiles::describe_spare(kept.concealed(), &spare, scene, put);
                }
            },
        );
        inputs
    }

    /// Sets the inputs of the far hands. Gives, by kind, the share of the hand's promise that does not need one copy.
    fn weigh_far(&mut self, scene: &Scene, hand: &Hand, unseen: Bag) -> [f32; KINDS] {
        let ((inputs, Lanes(promise)), mut spare) = (far::weigh(scene, hand, unseen), [1.0; KINDS]);
        for (row, (discard, values)) in self.rows.iter().zip(&mut self.values).enumerate() {
            let lane = if discard.is_some() { row } else { far::WHOLE };
            values.iter_mut().zip(&inputs).for_each(|(value, lanes)| *value = lanes.0[lane]);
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

    /// The part of a row's gain that is not the network's to say.
    pub fn counted_gain(&self, row: usize) -> f32 {
        ready::beyond_greatest(self.counted[row].0)
    }

    /// The worth of a row, of which the network has said this. Once no draw can improve the hand, its wins are counted.
    pub(crate) fn worth(&self, row: usize, said: Worth) -> Worth {
        match self.counted[row] {
            _ if self.is_over => Worth::default(),
            (counted, true) => Worth { loss: said.loss * (1.0 - counted.win) / (1.0 - said.win).max(1e-6), ..counted },
            _ => Worth { gain: said.gain + self.counted_gain(row), ..said },
        }
    }

    /// What each is called, which is the same in any scene.
    pub(crate) fn names(scene: &Scene) -> Vec<&'static str> {
        let (mut names, hand) = (Vec::from_iter(far::names()), Hand::default());
        let put = &mut |name, _| names.push(name);
        describe_kept(scene, &hand, Bag::EMPTY, Next::AFTER_DISCARD, &[Level::EMPTY; 2], (&Race::default(), None), put);
        tiles::describe_spare(Bag::EMPTY, &[0.0; KINDS], scene, put);
        scene.describe(&hand, Next::AFTER_DISCARD, put);
        names
    }
}
