//! Plays one hand, and gathers all that can be learnt from it.

use crate::deals::{Deal, Start, erratic_move};
use crate::examples::{Case, Lesson, Outcome, Sighting};
use crate::lessons::{Row, by_look, by_yardstick, rows_of};
use crate::sightings::Sightings;
use crate::veil::{showing, veiled};
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::rivals::Signs;
use evaluator::{Estimate, Model, Scene, Worth};
use fastrand::Rng;
use mahjong::Seat;
use table::game::{Board, Game, Move};
use table::seat::Knowledge;

/// A move that is picked at random is within so many points of the best.
const EXPLORED_GAP: f32 = 3.0;
/// The share of decisions that are learnt behind a veil, and of discards at which the rivals are noted.
const VEILED: f32 = 0.12;
const SIGHTED: f32 = 0.5;
/// The share of lessons that are behind a veil. The end of every look is, so the network must be as good there.
const VEILED_LESSONS: f32 = 0.3;
/// A decision with a kong or a big win in sight, or in an odd hand, is so many times as likely to get a look.
const FOR_RARE: f32 = 3.0;
/// The lessons of ordinary hands would pull the odd ones about, if those did not count for more.
const ODD_WEIGHT: f32 = 3.0;

/// How a hand is learnt from.
#[derive(Clone, Copy)]
pub struct Method<'a> {
    /// How much of a target is what really followed, and not the next estimate.
    pub lambda: f32,
    /// What plays and values the hands of a look, and the share of decisions that get one.
    pub critic: &'a Model,
    pub looked_at: f32,
    /// Release 0.40, and the share of ordinary decisions that it is asked about.
    pub asked: Option<(&'a Yardstick, f32)>,
    /// The share of moves that are picked at random. That weakens the rivals, and so flatters every chance.
    pub explored: f32,
}

#[derive(Default)]
pub struct Harvest {
    pub lessons: Vec<Lesson>,
    pub outcomes: Vec<Outcome>,
    pub sightings: Vec<Sighting>,
}

/// One move of a seat.
struct Step {
    made: Estimate,
    /// The inputs of the tiles that it kept, as they were and perhaps behind a veil.
    inputs: Vec<Case>,
    /// What the best move was worth, if this was another.
    if_best: Option<Worth>,
}

/// The risk of a discard is counted by its chance, so one that really dealt in teaches the kept tiles nothing, and what
/// a claim of it is expected to cost is given back.
fn outcomes(steps: &[Step], mut later: Option<Worth>, lambda: f32, weight: f32) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for Step { made, inputs, if_best } in steps.iter().rev() {
        later = later.map(|worth| made.risk.unfed(worth));
        outcomes.extend(later.into_iter().flat_map(|worth| {
            inputs.iter().map(move |case| Outcome {
                inputs: case.inputs,
                worth: worth.scaled(1.0 / case.scale),
                weight,
            })
        }));
        later = if_best.or(Some(made.risk.before(made.if_safe.unless(lambda, later.unwrap_or(made.if_safe)))));
    }
    outcomes
}

struct Table<'a> {
    deal: &'a Deal,
    model: &'a Model,
    random: Rng,
    /// The board at each turn so far.
    boards: Vec<Board>,
    steps: [Vec<Step>; 4],
    sightings: Sightings,
    lessons: Vec<Lesson>,
}

impl Table<'_> {
    /// The table of a few turns ago, as a look has it, or as little of it as a typed hand has.
    fn veil<'k>(&mut self, known: &Knowledge) -> Knowledge<'k> {
        let (boards, random) = (&self.boards, &mut self.random);
        match random.usize(..8) {
            0..4 => veiled(known, &boards[boards.len().saturating_sub(random.usize(4..=14))]),
            4 => veiled(known, &boards[random.usize(..boards.len())]),
            5 => veiled(known, &boards[0]),
            sort => veiled(known, &showing(&boards[0], &known.board, known.rivals()[random.usize(..3)], sort == 6)),
        }
    }

    fn note_rivals(&mut self, game: &Game, known: &Knowledge, choice: Move) {
        let Some(thrown) = choice.discard().filter(|_| self.random.f32() < SIGHTED) else { return };
        let hidden = (self.random.f32() < 1.5 * VEILED).then(|| self.veil(known));
        let seen = hidden.as_ref().unwrap_or(known);
        for (rival, signs) in Signs::of_rivals(seen) {
            if self.deal.is_as_it_seems(rival, game.board()) {
                self.sightings.see(game, seen, rival, signs, thrown);
            }
        }
    }

    fn look(&mut self, critic: &Model, known: &Knowledge, scene: &Scene, rows: &[Row]) {
        let lesson = if self.random.f32() < VEILED_LESSONS {
            let hidden = &self.veil(known);
            let scene = &self.model.scene(hidden);
            by_look(critic, hidden, scene, &rows_of(self.model, hidden, scene), &mut self.random)
        } else {
            by_look(critic, known, scene, rows, &mut self.random)
        };
        self.lessons.extend(lesson);
    }

    fn note_claim(&mut self, known: &Knowledge, rows: &[Row]) {
        let pass = rows.iter().find(|(estimate, _)| estimate.choice == Some(Move::Pass));
        if let Some((tile, pass)) = known.board.offered.zip(pass) {
            self.sightings.hear_claim(known.seat, tile, [pass, &rows[0]].map(|(estimate, _)| estimate.worth().win));
        }
    }

    fn decide(&mut self, known: &Knowledge, rows: &[Row], explored: f32) -> Move {
        let (best, is_erratic) = (rows[0].0, known.board.turns_of(known.seat) < self.deal.erratic_turns(known.seat));
        let place = if is_erratic {
            let choice = Some(erratic_move(known, &mut self.random).sorted());
            rows.iter().position(|(own, _)| own.choice.map(Move::sorted) == choice).unwrap_or(0)
        } else if self.random.f32() < explored {
            self.random.usize(..rows.partition_point(|(own, _)| own.value() > best.value() - EXPLORED_GAP).max(1))
        } else {
            0
        };
        let (made, inputs) = rows[place];

        // After a chow or pung the discard is a decision of its own, and the tiles are learnt then.
        let is_learnt = made.then.is_none() && self.deal.teaches(known);
        let mut inputs = Vec::from_iter(is_learnt.then_some(inputs));
        if is_learnt && self.random.f32() < VEILED * if self.deal.is_odd(known.seat) { 4.0 } else { 1.0 } {
            let veiled = &self.veil(known);
            let hidden = rows_of(self.model, veiled, &self.model.scene(veiled));
            inputs.extend(hidden.iter().find(|(own, _)| own.choice == made.choice).map(|(_, inputs)| *inputs));
        }
        if made.then.is_none() || place > 0 {
            self.steps[known.seat].push(Step { made, inputs, if_best: (place > 0).then(|| best.worth()) });
        }
        made.choice.expect("the seat is waited on")
    }
}

pub fn play(
    deal: &Deal,
    model: &Model,
    Method { lambda, critic, looked_at, asked, explored }: Method,
) -> Result<Harvest> {
    let (mut game, (steps, sightings, lessons)) = (deal.game(), Default::default());
    let (random, boards) = (deal.random("play"), vec![game.board().clone()]);
    let (mut table, mut before_offer) = (Table { deal, model, random, boards, steps, sightings, lessons }, [0; 4]);
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat);
        let is_on_turn = known.board.offered.is_none();
        if is_on_turn {
            table.boards.push(game.board().clone());
            table.sightings.hear_turn();
        }
        let choice = if known.legal.win {
            Move::Win
        } else {
            let scene = model.scene(&known);
            let rows = rows_of(model, &known, &scene);
            let is_unusual = |(own, case): &Row| case.scale > 1.0 || matches!(own.choice, Some(Move::Kong { .. }));
            let is_rare = deal.is_odd(seat) || rows.iter().take(3).any(is_unusual);
            if deal.teaches(&known) && table.random.f32() < looked_at * if is_rare { FOR_RARE } else { 1.0 } {
                table.look(critic, &known, &scene, &rows);
            }
            if let Some((yardstick, _)) =
                asked.filter(|(_, share)| deal.start == Start::Ordinary && table.random.f32() < *share)
            {
                table.lessons.extend(by_yardstick(&yardstick.answer(&game, seat)?, &rows, &mut table.random));
            }
            table.note_claim(&known, &rows);
            table.decide(&known, &rows, explored)
        };
        if is_on_turn {
            before_offer = table.steps.each_ref().map(Vec::len);
            table.note_rivals(&game, &known, choice);
        }
        game.apply(seat, choice).expect("an estimate's move is legal");
        if let Some(tile) = choice.discard().filter(|_| game.history().is_empty()) {
            table.sightings.hear_discard(&game, seat, tile);
        }
    }

    // A claim is learnt only if nobody wins on its tile, so a pass must be too.
    let end = &game.history()[0];
    let ending = |seat: Seat| (end.from != Some(seat)).then(|| Worth::ended(end.deltas[seat] as f32));
    let of_seat = |seat: Seat| {
        outcomes(
            &table.steps[seat][..before_offer[seat]],
            ending(seat),
            lambda,
            if deal.is_odd(seat) { ODD_WEIGHT } else { 1.0 },
        )
    };
    let outcomes = Seat::ALL.into_iter().flat_map(of_seat).collect();
    Ok(Harvest { lessons: table.lessons, outcomes, sightings: table.sightings.some(&mut table.random).collect() })
}

#[test]
fn a_target_is_part_what_followed_and_part_the_next_estimate() {
    use evaluator::rivals::Risk;
    let step = |win, danger, if_best| {
        let (if_safe, risk) = (Worth { win, ..Worth::default() }, Risk { danger, cost: 20.0, ..Risk::default() });
        let made = Estimate { choice: None, then: None, kept: Default::default(), risk, if_safe };
        Step { made, inputs: vec![Case { inputs: [0.0; evaluator::hand::INPUTS], scale: 1.0 }], if_best }
    };
    let chances = |steps: &[Step], end| {
        Vec::from_iter(outcomes(steps, end, 0.5, 1.0).iter().rev().map(|outcome| outcome.worth.win))
    };
    let (won, explored) = (Some(Worth::ended(40.0)), Some(Worth { win: 0.75, ..Worth::default() }));
    assert_eq!(chances(&[step(0.1, 0.0, None), step(0.0, 0.5, None)], won), [0.25, 1.0]);
    assert_eq!(chances(&[step(0.1, 0.0, None), step(0.5, 0.0, explored)], won), [0.75, 1.0]);
    assert_eq!(chances(&[step(0.1, 0.0, None), step(0.5, 0.5, None)], None), [0.25], "it dealt in");
}
