//! The chance, worth and danger of each move.

use super::endgame::Endgame;
use super::fold;
use super::model::Model;
use super::model::net::Activations;

use super::model::shape::Backdrop;
use super::model::worth::{Inputs, Worth};
use super::reach::{Met, Outlook, Reach};
use super::reading::{Reading, Risk};
use super::route::own::Prospects;
use mahjong::decompose::is_complete;
use mahjong::plan::{Goal, Plan, rows_of};
use mahjong::score::result::settle;
use mahjong::score::{By, Tally};
use mahjong::{Hand, Kind, Seat};
use std::cell::Cell;
use std::sync::Arc;
use table::game::Move;
use table::seat::Knowledge;

/// A rough option that comes within this many points of the best is weighed again, by its own 13 tiles.
const WORTH_A_SECOND_LOOK: f32 = 1.0;
/// How many of the first options never stay rough in advice.
const EXACT_OPTIONS: usize = 3;

/// The race and the network take about as long as weighing so many complete hands.
const WORK_OF_A_HAND: usize = 1500;

/// The complete hands that were met on the way to an estimate.
#[derive(Clone, Debug)]
pub(super) struct Near {
    /// The tiles that were weighed, and the discard that the estimate makes of them.
    hand: Hand,
    discard: Option<Kind>,
    goal: Goal,
    met: Arc<Vec<Met>>,
}

/// What one option is expected to bring.
#[derive(Clone, Debug)]
pub struct Estimate {
    /// The move; `None` for a seat that can only wait.
    pub choice: Option<Move>,
    /// The best discard after a chow or pung.
    pub then: Option<Kind>,
    /// The chance of winning the hand.
    pub win: f32,
    /// The expected change in score.
    pub value: f32,
    /// What the tile thrown risks.
    pub risk: Risk,
    /// How the hand is expected to end if that tile goes by.
    pub if_safe: Worth,
    /// The plan of the hand that is left, if plans were asked for.
    pub plan: Option<Plan>,
    /// Its distance to a self-drawn win.
    pub self_distance: Option<u8>,
    /// The complete hands near it, if plans were asked for.
    pub(super) near: Option<Near>,
    /// What the network saw of that hand, unless its worth was counted.
    pub inputs: Option<Inputs>,
    /// Half the 95% interval of its gap to the first option, once the second look has corrected it.
    pub margin: Option<f32>,
    is_rough: bool,
}

impl Estimate {
    /// The ways on from the hand that it leaves, if plans were asked for.
    pub fn prospects(&self) -> Option<Prospects<'_>> {
        let Near { hand, discard, goal, met } = self.near.as_ref()?;
        Some(Prospects::of(discard.map_or(Ok(*hand), |tile| hand.without(tile)).ok()?, *discard, met, goal))
    }

    /// The tiles that the seat then has.
    pub fn kept(&self, known: &Knowledge) -> Hand {
        let melded = self.choice.and_then(|choice| known.hand_after(choice)).unwrap_or(known.hand);
        let thrown = self.choice.and_then(Move::discard).or(self.then);
        thrown.and_then(|tile| melded.without(tile).ok()).unwrap_or(melded)
    }

    fn new(choice: Option<Move>, if_safe: Worth, risk: Risk) -> Estimate {
        let worth = if_safe.unless(risk.danger, Worth::lost(risk.cost));
        let (win, value) = (worth.win.clamp(0.0, 1.0), worth.value());
        let (then, plan, self_distance, inputs) = (None, None, None, None);
        Estimate {
            choice,
            then,
            win,
            value,
            risk,
            if_safe,
            plan,
            self_distance,
            inputs,
            margin: None,
            near: None,
            is_rough: false,
        }
    }
}

pub(super) fn sort(options: &mut [Estimate]) {
    options.sort_by(|a, b| b.value.total_cmp(&a.value).then(a.risk.danger.total_cmp(&b.risk.danger)));
}

/// Estimates the moves of one decision.
#[derive(Clone, Debug)]
pub struct Estimator<'a> {
    pub(super) known: &'a Knowledge<'a>,
    pub(super) model: &'a Model,
    /// What it makes of the rivals.
    pub reading: Reading,
    /// How many targets each plan lists; `None` for no plans, which is quicker.
    pub targets: Option<usize>,
    /// The seed of the second look.
    pub luck: u64,
    /// What its estimates have cost so far, in complete hands weighed.
    pub work: Cell<usize>,
}

impl<'a> Estimator<'a> {
    /// Reads the rivals, and makes no plans.
    pub fn new(known: &'a Knowledge, model: &'a Model) -> Estimator<'a> {
        Estimator::with_reading(known, model, Reading::of(known, model))
    }

    pub(super) fn with_reading(known: &'a Knowledge, model: &'a Model, reading: Reading) -> Estimator<'a> {
        Estimator { known, model, reading, targets: None, luck: 0, work: Cell::new(0) }
    }

    fn goal(&self, known: &Knowledge) -> Goal {
        Goal { targets: self.targets.unwrap_or(0), ..known.goal() }
    }

    /// Gives the worth of each discard from its outlook, when this many other seats will move before the next draw.
    fn appraiser<'k>(
        &'k self,
        known: &'k Knowledge,
        seats_before_draw: usize,
    ) -> impl FnMut(Option<Kind>, &Outlook) -> Estimate + 'k {
        let to_draw = known.seat.around()[(Seat::ALL.len() - seats_before_draw) % Seat::ALL.len()];
        let endgame = Endgame::has_begun(known, to_draw).then(|| Endgame::new(known, &self.reading));
        let (inputs_of, mut values) = (Inputs::at(known, &self.reading, seats_before_draw), Activations::default());

        let surroundings = Backdrop::of(known, &self.reading);
        move |discard, outlook| {
            let choice = discard.map(|tile| Move::Discard { tile });
            let risk = discard.map_or(Risk::default(), |tile| self.reading.risk(tile));
            let kept = discard.and_then(|tile| known.hand.without(tile).ok()).unwrap_or(known.hand);
            if let Some(endgame) = &endgame {
                return Estimate::new(choice, endgame.worth(&kept, to_draw), risk);
            }
            let inputs = inputs_of(discard, outlook);
            let mut outputs: [f32; 3] = self.model.worth.run(&inputs.groups(), &mut values);
            if let Some(nets) = &self.model.shape {
                let correction = nets.correction(&surroundings.shape(&kept, &inputs), &inputs, &mut values);
                outputs = std::array::from_fn(|output| outputs[output] + correction[output]);
            }
            let mut worth = Worth::of(outputs, &inputs);
            if outlook.nearest.is_none() && !outlook.is_rough {
                worth = Worth::lost(worth.loss / (1.0 - worth.win));
            }
            if self.model.folds {
                worth = fold::at_least(worth, fold::loss(known, &self.reading, kept.concealed()));
            }
            // The hands in reach leave out the one that is complete already.
            let is_rough = outlook.is_rough || discard.is_some() && is_complete(&known.hand);
            Estimate { inputs: Some(inputs), is_rough, ..Estimate::new(choice, worth, risk) }
        }
    }

    /// Values the seat's 13 tiles, or what each discard leaves of its 14. The best comes first, and is not rough.
    pub(super) fn hands(&self, known: &Knowledge, seats_before_draw: usize) -> Vec<Estimate> {
        let reach = Reach::of(&known.hand, &self.goal(known), &self.reading.flows, self.targets.is_some());
        let Ok(Reach { outlooks, mut plans, work, met }) = reach else { return Vec::new() };
        let met = self.targets.map(|_| Arc::new(met));
        self.work.set(self.work.get() + work + WORK_OF_A_HAND);
        let mut appraise = self.appraiser(known, seats_before_draw);
        let estimate = |discard| Estimate {
            plan: plans.as_mut().and_then(|plans| plans.on_discard[discard].take()),
            self_distance: plans.as_ref().and_then(|plans| plans.self_distance[discard]),
            near: met.clone().map(|met| Near { hand: known.hand, discard, goal: self.goal(known), met }),
            ..appraise(discard, &outlooks[discard])
        };
        let is_legal = |row: &Option<Kind>| row.is_none_or(|tile| known.legal.discards.contains(tile));
        let mut options: Vec<_> = rows_of(&known.hand).filter(is_legal).map(estimate).collect();
        loop {
            sort(&mut options);
            let bar = options.first().map_or(0.0, |best| best.value - WORTH_A_SECOND_LOOK);
            let rough = options.iter_mut().take(EXACT_OPTIONS).find(|option| option.is_rough && option.value > bar);
            let Some(rough) = rough else { return options };
            self.refine(known, rough);
        }
    }

    /// Weighs a rough discard again, by the 13 tiles that it leaves.
    fn refine(&self, known: &Knowledge, option: &mut Estimate) {
        let (true, Some(Move::Discard { tile })) = (std::mem::take(&mut option.is_rough), option.choice) else {
            return;
        };
        let goal = Goal { seen: known.seen().with([tile].into_iter().collect()), ..self.goal(known) };
        let Ok(kept) = known.hand.without(tile) else { return };
        if let Ok(reach) = Reach::keeping(&kept, &goal, &self.reading.flows, false, self.targets.is_some()) {
            self.work.set(self.work.get() + reach.work);
            let exact = self.appraiser(known, 3)(Some(tile), &reach.outlooks[None]);
            let near = self.targets.map(|_| Near { hand: kept, discard: None, goal, met: Arc::new(reach.met) });
            *option = Estimate {
                plan: option.plan.take(),
                self_distance: option.self_distance,
                near,
                is_rough: false,
                ..exact
            };
        }
    }

    fn meld(&self, choice: Move) -> Option<Estimate> {
        let after = self.known.after_melding(choice)?;
        if matches!(choice, Move::Kong { .. }) {
            let Estimate { if_safe, plan, self_distance, near, inputs, .. } =
                self.hands(&after, 0).into_iter().next()?;
            let worth = Endgame::new(&after, &self.reading).with_replacement(&after.hand, if_safe);
            let risk = after.board.offered.map_or(Risk::default(), |tile| self.reading.risk(tile).if_robbed());
            return Some(Estimate { plan, self_distance, near, inputs, ..Estimate::new(Some(choice), worth, risk) });
        }
        let best = self.hands(&after, 3).into_iter().next()?;
        let then = best.choice.and_then(Move::discard);
        Some(Estimate { choice: Some(choice), then, ..best })
    }

    /// Each seat's change if this seat makes this win now.
    pub fn changes(&self, tally: &Tally) -> [i32; 4] {
        let board = &self.known.board;
        settle(self.known.seat, (board.way_to_win() != By::SelfDraw).then_some(board.turn), tally.points())
    }

    /// Every option, best first. A win always comes first, since no other is valued above it.
    pub fn options(&self) -> Vec<Estimate> {
        self.options_beside(self.known.tally().filter(|_| self.known.legal.win))
    }

    /// The same, for a seat that may make this win.
    pub fn options_beside(&self, win: Option<Tally>) -> Vec<Estimate> {
        let (known, board) = (self.known, &self.known.board);
        let gain = win.map(|tally| self.changes(&tally)[known.seat] as f32);
        let mut options =
            Vec::from_iter(gain.map(|gain| Estimate::new(Some(Move::Win), Worth::won(gain), Risk::default())));
        if known.legal.discards.is_empty() {
            let to_move = if board.offered.is_some() { board.turn.next() } else { board.turn };
            let standing = self.hands(known, known.seat.turns_after(to_move));
            let choice = known.legal.pass.then_some(Move::Pass);
            options.extend(standing.into_iter().map(|standing| Estimate { choice, ..standing }));
        } else {
            options.extend(self.hands(known, 3));
        }
        let is_meld = |choice: &Move| matches!(choice, Move::Chow { .. } | Move::Pung | Move::Kong { .. });
        options.extend(known.legal.moves().filter(is_meld).filter_map(|choice| self.meld(choice)));

        options.iter_mut().for_each(|option| option.value = option.value.min(gain.unwrap_or(f32::MAX)));
        if self.model.folds {
            fold::refuse_needless_danger(&mut options);
        }
        sort(&mut options);
        options
    }

    /// Weighs again whichever are rough of the first few options, and of those that a person asks about.
    ///
    /// The first stays first, so that advice names the move that level 4 makes.
    pub fn refine_shown(&self, options: &mut [Estimate], is_asked: impl Fn(&Estimate) -> bool) {
        let Some((first, others)) = options.split_first_mut() else { return };
        let is_wanted = |(place, option): &(usize, &mut Estimate)| {
            option.is_rough && (place + 1 < EXACT_OPTIONS || is_asked(option))
        };
        while let Some((_, rough)) = others.iter_mut().enumerate().find(is_wanted) {
            self.refine(self.known, rough);
            rough.value = rough.value.min(first.value);
            sort(others);
        }
    }
}
