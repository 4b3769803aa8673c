//! Inputs for the plain shapes of the tiles kept, whatever the fan: how readily each will grow, and what it risks.

use crate::Flows;
use crate::net::{Put, flag};
use mahjong::tiles::KINDS;
use mahjong::{Bag, KindSet};

/// A number that each kind has, on a scale that suits the network.
#[derive(Clone, Copy)]
enum Trait {
    /// The same for all, so that its sum counts them.
    Count,
    /// How readily any of its copies is drawn, is thrown by the left seat, and is thrown by any rival.
    Drawn,
    FromLeft,
    Thrown,
    /// Whether one copy at most is left.
    Scarce,
    /// Its danger now and in the next few turns, and the root of the last.
    Danger,
    Later,
    LaterRoot,
}

/// One number for each [`Trait`]. They fill a vector.
type Each = [f32; 8];
/// No sum is greater.
const GREATEST: f32 = 3.0;

/// Those of each kind.
pub(super) struct Traits([Each; KINDS]);

impl Traits {
    #[inline(always)]
    pub fn new(unseen: Bag, flows: &Flows) -> Traits {
        let mut traits = [Each::default(); KINDS];
        for ((kind, flow), each) in KindSet::PLAYING.into_iter().zip(flows).zip(&mut traits) {
            let (copies, thrown) = (unseen.count(kind) as f32, flow.from_left + flow.from_others);
            let [drawn, from_left, thrown] =
                [8.0 * flow.drawn, 8.0 * flow.from_left, 5.0 * thrown].map(|flow| copies * flow);
            let (scarce, danger, later) = (0.5 * flag(copies < 2.0), 5.0 * flow.danger, 5.0 * flow.later);
            *each = [0.2, drawn, from_left, thrown, scarce, danger, later, flow.later.sqrt()];
        }
        Traits(traits)
    }

    /// Puts the sums of some traits over these kinds.
    #[inline(always)]
    fn sum<const N: usize>(&self, name: &'static str, kinds: KindSet, wanted: [Trait; N], put: &mut impl Put) {
        let mut sums = Each::default();
        for kind in kinds {
            sums.iter_mut().zip(self.0[kind.index()]).for_each(|(sum, own)| *sum += own);
        }
        wanted.into_iter().for_each(|wanted| put(name, sums[wanted as usize].min(GREATEST)));
    }

    #[inline(always)]
    pub fn describe(&self, kept: Bag, put: &mut impl Put) {
        use Trait::*;
        let (kinds, pairs) = (kept.kinds(), kept.at_least(2) - kept.at_least(3));
        let (singles, fillers) = (kinds - kept.at_least(2), kinds.chow_fillers());
        let (touching, near) = (kinds.beside(1), kinds.beside(1) | kinds.beside(2));
        self.sum("fillers", fillers - kinds, [Drawn, FromLeft, Danger], put);
        self.sum("neighbours", touching - fillers - kinds, [Count, LaterRoot], put);
        self.sum("far_neighbours", near - touching - kinds, [FromLeft], put);
        self.sum("lone_tiles", singles - near, [Drawn, LaterRoot], put);
        self.sum("tiles_in_chows", singles & fillers, [Scarce, Later], put);
        self.sum("lone_pairs", pairs - near, [Thrown, Later], put);
        self.sum("joined_pairs", pairs & near, [Thrown, Later], put);
        self.sum("pairs_in_chows", pairs & fillers, [Count], put);
    }
}
