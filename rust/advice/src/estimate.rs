//! Every option of one decision, as the evaluator values it.

use crate::fold::refuse_needless_danger;
use crate::route::own::Prospects;
use evaluator::branch::Branch;
use evaluator::hand::INPUTS;
use evaluator::rivals::Risk;
use evaluator::{Estimate, Model, Scene, Worth, ranked};
use mahjong::Hand;
use mahjong::plan::walk::Enumerator;
use mahjong::plan::{Goal, Plans, both_plans};
use mahjong::score::result::settle;
use mahjong::score::{By, Tally};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock};
use table::game::Move;
use table::seat::Knowledge;

/// A move's estimate, and the inputs that its routes will need.
type Row = (Estimate, [f32; INPUTS]);

/// A decision whose rivals have been read.
pub struct Estimator<'a> {
    pub(super) known: &'a Knowledge<'a>,
    pub(super) scene: Scene,
    /// The seed of the second look.
    pub(super) luck: u64,
    rows: OnceLock<Vec<Row>>,
    /// The plans and the routes walk over nearly the same hands. A bot's move needs neither.
    enumerator: LazyLock<Mutex<Enumerator>>,
}

impl<'a> Estimator<'a> {
    /// Reads the rivals.
    pub fn new(known: &'a Knowledge) -> Estimator<'a> {
        let (scene, rows) = (Model::trained().scene(known), OnceLock::new());
        Estimator { known, scene, luck: 0, rows, enumerator: LazyLock::default() }
    }

    fn rows(&self) -> &[Row] {
        self.rows.get_or_init(|| {
            let mut rows = Vec::with_capacity(Hand::FULL + 1);
            Model::trained()
                .each_estimate(self.known, &self.scene, |own, inputs, row| rows.push((own, inputs.of_row(row))));
            rows
        })
    }

    /// The seat's goal once it holds these tiles. Whatever else it holds now is then in sight.
    fn goal_for(&self, hand: &Hand) -> Goal {
        Goal { seen: self.known.hand.held().plus(self.known.seen()).minus(hand.held()), ..self.known.goal() }
    }

    fn enumerator(&self) -> MutexGuard<'_, Enumerator> {
        self.enumerator.lock().expect("no walk panics")
    }

    /// The plans of the seat's hand, or of one that a call leaves. Each lists so many targets.
    pub(super) fn plans(&self, hand: &Hand, targets: usize) -> Plans {
        both_plans(hand, &Goal { targets, ..self.goal_for(hand) }, &mut self.enumerator()).unwrap_or_default()
    }

    /// The ways on from the 13 tiles that an option leaves.
    pub fn prospects(&self, kept: &Hand) -> Prospects {
        let row = self.rows().iter().find(|(estimate, _)| estimate.kept == *kept);
        // A win has no row, and no way on.
        let shares = row.map_or([1.0; Branch::COUNT], |(_, inputs)| Model::trained().shares(inputs));
        Prospects::of(*kept, self.goal_for(kept), &self.scene.reading.flows, shares, &mut self.enumerator())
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
        let mut options = ranked(self.rows().iter().map(|(estimate, _)| *estimate).collect());
        refuse_needless_danger(&mut options);
        if let Some(tally) = win {
            let (kept, if_safe) = (self.known.hand, Worth::ended(self.changes(&tally)[self.known.seat] as f32));
            options.insert(0, Estimate { choice: Some(Move::Win), then: None, kept, risk: Risk::default(), if_safe });
        }
        options
    }
}
