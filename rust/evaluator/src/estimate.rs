//! What each move is worth.

use crate::branch::{Shares, shares_of};
use crate::hand::{INPUTS, Inputs};
use crate::rivals::{Reading, Risk};
use crate::{Model, Next, Scene, Worth};
use mahjong::{Hand, Kind, KindSet};
use std::cmp::Ordering;
use table::game::Move;
use table::seat::Knowledge;

/// What one move is expected to bring.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The move; `None` for a seat that can only wait.
    pub choice: Option<Move>,
    /// The discard after a chow or pung.
    pub then: Option<Kind>,
    /// The 13 tiles that it leaves.
    pub kept: Hand,
    /// What the tile thrown risks.
    pub risk: Risk,
    /// How the hand is expected to end if nobody wins on that tile.
    pub if_safe: Worth,
}

impl Estimate {
    /// How the hand is expected to end.
    pub fn worth(&self) -> Worth {
        self.risk.before(self.if_safe)
    }

    /// The expected change in score.
    pub fn value(&self) -> f32 {
        self.worth().value()
    }

    /// The order in which the best comes first.
    pub fn by_value(&self, other: &Estimate) -> Ordering {
        other.value().total_cmp(&self.value())
    }
}

/// Keeps each move once, with its best discard, and puts the best first.
pub fn ranked(mut estimates: Vec<Estimate>) -> Vec<Estimate> {
    estimates.sort_by(Estimate::by_value);
    let mut met = Vec::with_capacity(estimates.len());
    estimates.retain(|estimate| {
        let is_new = !met.contains(&estimate.choice);
        met.push(estimate.choice);
        is_new
    });
    estimates
}

impl Model {
    /// Reads the rivals.
    pub fn scene(&self, known: &Knowledge) -> Scene {
        Scene::new(known, Reading::of(known, &self.rivals))
    }

    /// Every move but a win, best first.
    pub fn estimates(&self, known: &Knowledge) -> Vec<Estimate> {
        self.estimates_in(known, &self.scene(known))
    }

    /// The same, once the rivals have been read.
    pub fn estimates_in(&self, known: &Knowledge, scene: &Scene) -> Vec<Estimate> {
        let mut estimates = Vec::with_capacity(Hand::FULL + 1);
        self.each_estimate(known, scene, |estimate, _, _| estimates.push(estimate));
        ranked(estimates)
    }

    /// The best move, which is a win if there is one.
    pub fn choose(&self, known: &Knowledge) -> Option<Move> {
        if known.legal.win { Some(Move::Win) } else { self.estimates(known).first()?.choice }
    }

    /// Visits every move but a win, and a chow or pung once for each discard. Each comes with its row of inputs.
    pub fn each_estimate(&self, known: &Knowledge, scene: &Scene, mut visit: impl FnMut(Estimate, &Inputs, usize)) {
        let (board, unseen) = (&known.board, known.unseen());
        let first_to_draw = if board.offered.is_some() { board.turn.next() } else { board.turn };
        let must_throw = known.hand.total() > Hand::FULL;
        let next = if must_throw { Next::AFTER_DISCARD } else { Next::After(known.seat.turns_after(first_to_draw)) };
        let inputs = Inputs::of(scene, &known.hand, unseen, next);
        self.each_row(scene, &known.hand, &inputs, |row, estimate| {
            let choice = estimate.then.map(|tile| Move::Discard { tile }).or(known.legal.pass.then_some(Move::Pass));
            if estimate.then.is_none_or(|tile| known.legal.discards.contains(tile)) {
                visit(Estimate { choice, then: None, ..estimate }, &inputs, row);
            }
        });

        let is_meld = |choice: &Move| matches!(choice, Move::Chow { .. } | Move::Pung | Move::Kong { .. });
        for choice in known.legal.moves().filter(is_meld) {
            let Some(hand) = known.hand_after(choice) else { continue };
            let (next, promoted) = match choice {
                Move::Kong { tile } => (Next::Replacement, tile.filter(|tile| is_melded(&known.hand, *tile))),
                _ => (Next::AfterClaim, None),
            };
            let inputs = Inputs::of(scene, &hand, unseen, next);
            self.each_row(scene, &hand, &inputs, |row, estimate| {
                let risk = promoted.map_or(estimate.risk, |tile| scene.reading.risk(tile).if_robbed());
                visit(Estimate { choice: Some(choice), risk, ..estimate }, &inputs, row);
            });
        }
    }

    /// Which way the wins of a row with these inputs should come.
    pub fn shares(&self, inputs: &[f32; INPUTS]) -> Shares {
        shares_of(&self.routes.run_flat(&self.hand.first_layer(inputs), 1, &[])[0])
    }

    /// Visits the estimate of each row, with its discard as `then`.
    pub(crate) fn each_row(&self, scene: &Scene, hand: &Hand, inputs: &Inputs, mut visit: impl FnMut(usize, Estimate)) {
        for (row, (outputs, &then)) in
            self.hand.run(&inputs.values, &inputs.shared).iter().zip(&inputs.rows).enumerate()
        {
            let estimate = Estimate {
                choice: None,
                then,
                kept: then.and_then(|tile| hand.without(tile).ok()).unwrap_or(*hand),
                risk: then.map_or(Risk::default(), |tile| scene.reading.risk(tile)),
                if_safe: inputs.worth(row, Worth::of(outputs)),
            };
            visit(row, estimate);
        }
    }
}

fn is_melded(hand: &Hand, tile: Kind) -> bool {
    hand.melded().at_least(3).meets(KindSet::of(tile))
}
