//! What the network is told of the 13 tiles that each discard leaves.

mod families;
mod far;
mod near;
pub(crate) mod ready;
mod sums;
#[cfg(test)]
mod tests;
mod tiles;
pub mod weigh;

use crate::lanes::{Lanes, WIDTH};
use crate::net::flag;
use crate::scene::{Draws, Next};
use crate::{Scene, Worth};
use far::{AT_ONCE, Far};
use mahjong::cpu::fastest;
use mahjong::plan::{Goal, rows_of};
use mahjong::{Bag, Hand, Kind, KindSet};
use near::Level;
use tinyvec::ArrayVec;

/// How many inputs the network has.
pub const INPUTS: usize = 2 * far::COUNT + OF_KEPT + OF_TABLE;
const OF_KEPT: usize = 69;
const OF_TABLE: usize = 42;
const MOST_ROWS: usize = Hand::FULL + 1;

/// Takes an input with its name.
pub(crate) trait Put: FnMut(&'static str, f32) {}
impl<F: FnMut(&'static str, f32)> Put for F {}

/// The inputs for each discard of 14 tiles, or for 13 as they stand.
pub struct Inputs {
    /// The discard of each row.
    pub rows: ArrayVec<[Option<Kind>; MOST_ROWS]>,
    /// The rows, one to a lane.
    pub(crate) lanes: Vec<[Lanes; INPUTS]>,
    /// Whether no tile is left to come.
    is_over: bool,
    /// For each row that no draw can improve, the wins on its waits as they stand.
    counted: [Option<Worth>; MOST_ROWS],
}

/// Gives the wins that have been counted too, if no draw can improve the tiles.
#[inline(always)]
fn describe_kept(
    scene: &Scene,
    kept: &Hand,
    unseen: Bag,
    next: Next,
    near: &[Level; 2],
    put: &mut impl Put,
) -> Option<Worth> {
    let (waits, draws) = (ready::waits(kept, &scene.goal, unseen), scene.draws(next));
    let counted = ready::describe(&waits, unseen, scene, draws, put);
    near[0].describe(2, put);
    near[1].describe(3, put);
    // With three melds or four, nearly every hand that could be made has been listed.
    let is_stuck = near.iter().all(Level::is_empty) && waits.iter().all(|wait| wait.if_drawn + wait.if_thrown == 0.0);
    [3, 4].into_iter().for_each(|melds| put("is_stuck", flag(is_stuck && kept.melds().len() == melds)));
    tiles::describe(kept.concealed(), unseen, scene, put);
    (draws.own <= f32::from(draws.is_last_own) || is_stuck && kept.melds().len() == 4).then_some(counted)
}

impl Inputs {
    /// Of a hand that can still get these tiles.
    pub fn of(scene: &Scene, hand: &Hand, unseen: Bag, next: Next) -> Inputs {
        let rows = ArrayVec::from_iter(rows_of(hand));
        let (mut shared, mut place) = ([Lanes::ZERO; INPUTS], INPUTS - OF_TABLE);
        scene.describe(hand, next, &mut |_, value| (shared[place], place) = (Lanes::all(value), place + 1));
        let (lanes, Draws { own, rivals, .. }) = (vec![shared; rows.len().div_ceil(WIDTH)], scene.draws(next));
        let mut inputs = Inputs { rows, lanes, is_over: own + rivals == 0.0, counted: [None; MOST_ROWS] };

        let mut far = Far::new(scene, hand, unseen);
        for (first, discards) in (0..).step_by(AT_ONCE).zip(rows.chunks(AT_ONCE)) {
            for (lanes, both) in inputs.lanes[first / WIDTH].chunks_exact_mut(2).zip(far.inputs(discards)) {
                for (lanes, of_span) in lanes.iter_mut().zip(both.0.chunks_exact(AT_ONCE)) {
                    lanes.0[first % WIDTH..][..AT_ONCE].copy_from_slice(of_span);
                }
            }
        }

        let goal = Goal { seen: unseen.plus(hand.held()).rest().only(KindSet::PLAYING), ..scene.goal };
        let mut levels = [[Level::EMPTY; 2]; MOST_ROWS];
        near::list(hand, &goal, unseen, &scene.reading.flows, &mut levels);
        fastest(
            #[inline(always)]
            || {
                for (row, discard) in rows.iter().enumerate() {
                    let kept = discard.and_then(|tile| hand.without(tile).ok()).unwrap_or(*hand);
                    let (lanes, mut place) = (&mut inputs.lanes[row / WIDTH], 2 * far::COUNT);
                    let put = &mut |_, value| (lanes[place].0[row % WIDTH], place) = (value, place + 1);
                    inputs.counted[row] = describe_kept(scene, &kept, unseen, next, &levels[row], put);
                }
            },
        );
        inputs
    }

    /// The worth of a row, of which the network has said this. Once no draw can improve the hand, its wins are counted.
    pub(crate) fn worth(&self, row: usize, said: Worth) -> Worth {
        match self.counted[row] {
            _ if self.is_over => Worth::default(),
            Some(counted) => Worth { loss: said.loss * (1.0 - counted.win) / (1.0 - said.win).max(1e-6), ..counted },
            None => said,
        }
    }

    /// Those of one row.
    pub fn row(&self, row: usize) -> [f32; INPUTS] {
        std::array::from_fn(|at| self.lanes[row / WIDTH][at].0[row % WIDTH])
    }

    /// What each is called, which is the same in any scene.
    pub(crate) fn names(scene: &Scene) -> Vec<&'static str> {
        let (mut names, hand) = (Vec::from_iter(far::names().flat_map(|name| [name; 2])), Hand::default());
        let put = &mut |name, _| names.push(name);
        describe_kept(scene, &hand, Bag::EMPTY, Next::AFTER_DISCARD, &[Level::EMPTY; 2], put);
        scene.describe(&hand, Next::AFTER_DISCARD, put);
        names
    }
}
