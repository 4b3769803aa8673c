//! Every option of one decision, as the evaluator values it.

use crate::fold::refuse_needless_danger;
use crate::route::own::Prospects;
use evaluator::rivals::Risk;
use evaluator::{Estimate, Model, Scene, Worth};
use mahjong::Hand;
use mahjong::plan::Goal;
use mahjong::score::result::settle;
use mahjong::score::{By, Tally};
use table::game::Move;
use table::seat::Knowledge;

/// A decision whose rivals have been read.
#[derive(Clone, Debug)]
pub struct Estimator<'a> {
    pub(super) known: &'a Knowledge<'a>,
    pub(super) scene: Scene,
    /// The seed of the second look.
    pub(super) luck: u64,
}

impl<'a> Estimator<'a> {
    /// Reads the rivals.
    pub fn new(known: &'a Knowledge) -> Estimator<'a> {
        Estimator { known, scene: Model::trained().scene(known), luck: 0 }
    }

    /// The seat's goal once it holds these tiles. Whatever else it holds now is then in sight.
    pub(super) fn goal_for(&self, hand: &Hand) -> Goal {
        Goal { seen: self.known.hand.held().plus(self.known.seen()).minus(hand.held()), ..self.known.goal() }
    }

    /// The ways on from the 13 tiles that an option leaves.
    pub fn prospects(&self, kept: &Hand) -> Prospects {
        Prospects::of(*kept, self.goal_for(kept), &self.scene.reading.flows)
    }

    /// Each seat's change if this seat makes this win now.
    pub(super) fn changes(&self, tally: &Tally) -> [i32; 4] {
        let board = &self.known.board;
        settle(self.known.seat, (board.way_to_win() != By::SelfDraw).then_some(board.turn), tally.points())
    }

    /// Every option, best first. A win always comes first, since the evaluator has never seen one passed.
    pub fn options(&self) -> Vec<Estimate> {
        self.options_beside(self.known.legal.win.then(|| self.known.tally()).flatten())
    }

    /// The same, for a seat that may make this win.
    pub(super) fn options_beside(&self, win: Option<Tally>) -> Vec<Estimate> {
        let mut options = Model::trained().estimates_in(self.known, &self.scene);
        refuse_needless_danger(&mut options);
        if let Some(tally) = win {
            let (kept, if_safe) = (self.known.hand, Worth::ended(self.changes(&tally)[self.known.seat] as f32));
            options.insert(0, Estimate { choice: Some(Move::Win), then: None, kept, risk: Risk::default(), if_safe });
        }
        options
    }
}
