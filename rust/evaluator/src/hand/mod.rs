//! What the network is told of the 13 tiles that each discard leaves.

mod cores;
mod families;
mod far;
mod near;
pub(crate) mod ready;
mod sums;
#[cfg(test)]
mod tests;
mod tiles;
pub mod weigh;

use crate::net::{Put, flag, into};
use crate::scene::{Draws, Next};
use crate::{Scene, Worth};
use far::{AT_ONCE, Far};
use mahjong::cpu::fastest;
use mahjong::plan::{Goal, rows_of};
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, Kind, KindSet};
use near::Level;
use tinyvec::ArrayVec;

/// How many inputs the network has.
pub const INPUTS: usize = 2 * far::COUNT + OF_KEPT + OF_TABLE;
const OF_KEPT: usize = 79;
const OF_TABLE: usize = 46;
const MOST_ROWS: usize = Hand::FULL + 1;

/// The inputs for each discard of 14 tiles, or for 13 as they stand.
pub struct Inputs {
    /// The discard of each row.
    pub rows: ArrayVec<[Option<Kind>; MOST_ROWS]>,
    /// The inputs of each row.
    pub values: Vec<[f32; INPUTS]>,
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
    put: &mut impl Put,
) -> (Worth, bool) {
    let (waits, draws) = (ready::waits(kept, &scene.goal, unseen), scene.draws(next));
    let counted = ready::describe(&waits, unseen, scene, draws, put);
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
        let (mut shared, Draws { own, rivals, .. }) = ([0.0; INPUTS], scene.draws(next));
        scene.describe(hand, next, &mut into(&mut shared[INPUTS - OF_TABLE..]));
        let (values, is_over) = (vec![shared; rows.len()], own + rivals == 0.0);
        let mut inputs = Inputs { rows, values, is_over, counted: Default::default() };
        let spare = inputs.weigh_far(scene, hand, unseen);

        let goal = Goal { seen: unseen.plus(hand.held()).rest().only(KindSet::PLAYING), ..scene.goal };
        let mut levels = [[Level::EMPTY; 2]; MOST_ROWS];
        near::list(hand, &goal, unseen, &scene.reading.flows, &mut levels);
        fastest(
            #[inline(always)]
            || {
                for (row, discard) in rows.iter().enumerate() {
                    let kept = discard.and_then(|tile| hand.without(tile).ok()).unwrap_or(*hand);
                    let put = &mut into(&mut inputs.values[row][2 * far::COUNT..]);
                    inputs.counted[row] = describe_kept(scene, &kept, unseen, next, &levels[row], put);
                    tiles::describe_spare(kept.concealed(), *discard, &spare, scene, put);
                }
            },
        );
        inputs
    }

    /// Sets the inputs of the far hands. Gives, by kind, the share of the hand's promise that does not need one copy.
    fn weigh_far(&mut self, scene: &Scene, hand: &Hand, unseen: Bag) -> [f32; KINDS] {
        let each =
            ArrayVec::<[_; MOST_ROWS + 1]>::from_iter(hand.concealed().kinds().into_iter().map(Some).chain([None]));
        let (mut far, mut rows) = (Far::new(scene, hand, unseen), self.rows.iter().zip(&mut self.values).peekable());
        let (mut spare, mut whole) = ([0.0; KINDS], 0.0);
        for discards in each.chunks(AT_ONCE) {
            let (inputs, promise) = far.inputs(discards);
            for (lane, discard) in discards.iter().enumerate() {
                *discard.map_or(&mut whole, |tile| &mut spare[tile.index()]) = promise.0[lane];
                if let Some((_, values)) = rows.next_if(|(row, _)| *row == discard) {
                    for (places, both) in values.chunks_exact_mut(2).zip(&inputs) {
                        (places[0], places[1]) = (both.0[lane], both.0[lane + AT_ONCE]);
                    }
                }
            }
        }
        spare.map(|without| if without < whole { without / whole } else { 1.0 })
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
        let (mut names, hand) = (Vec::from_iter(far::names().flat_map(|name| [name; 2])), Hand::default());
        let put = &mut |name, _| names.push(name);
        describe_kept(scene, &hand, Bag::EMPTY, Next::AFTER_DISCARD, &[Level::EMPTY; 2], put);
        tiles::describe_spare(Bag::EMPTY, None, &[0.0; KINDS], scene, put);
        scene.describe(&hand, Next::AFTER_DISCARD, put);
        names
    }
}
