//! Plays one hand, and gathers all that can be learnt from it.

use crate::deals::{Deal, erratic_move};
use crate::examples::{Lesson, Outcome, Row, Sighting, rows};
use crate::finding::{Finding, Transcript};
use crate::sightings::Sightings;
use crate::veil::veiled;
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::hand::INPUTS;
use evaluator::{Estimate, Look, Model, Worth};
use fastrand::Rng;
use mahjong::Seat;
use table::game::{Board, Game, Move};
use table::seat::Knowledge;

/// How much of a target is what really followed, and not the next estimate: the λ of temporal differences.
const LAMBDA: f32 = 0.55;
/// The share of moves that are picked at random from those within so many points of the best.
const EXPLORED: f32 = 0.03;
const EXPLORED_GAP: f32 = 4.0;
/// The share of decisions that are learnt behind a veil too, and of turns at which the rivals are noted.
const VEILED: f32 = 0.2;
const SIGHTED: f32 = 0.3;
/// A hand of four melds is unlike any other, and soon changes or wins. So each of its turns is learnt this often.
const FOR_FOUR_MELDS: usize = 4;
/// The share of decisions that get a look, the most moves in it, how far behind they may be, and its samples.
const LOOKED_AT: f32 = 0.3;
const LOOKED_MOVES: usize = 4;
const LOOKED_GAP: f32 = 3.5;
const SAMPLES: usize = 24;

/// Who values the moves.
#[derive(Clone, Copy)]
pub enum Teacher<'a> {
    /// Nobody. The network plays, and learns only what came of it.
    Nobody,
    /// Release 0.40, which plays too.
    Yardstick(&'a Yardstick),
    /// The network's own look ahead.
    Look,
}

#[derive(Default)]
pub struct Harvest {
    pub transcripts: Vec<Transcript>,
    pub lessons: Vec<Lesson>,
    pub outcomes: Vec<Outcome>,
    pub sightings: Vec<Sighting>,
}

impl Harvest {
    pub fn with(mut self, other: Harvest) -> Harvest {
        self.transcripts.extend(other.transcripts);
        self.lessons.extend(other.lessons);
        self.outcomes.extend(other.outcomes);
        self.sightings.extend(other.sightings);
        self
    }
}

/// One move of a seat.
struct Step {
    made: Estimate,
    /// The inputs of the tiles that it kept, as they were and perhaps behind a veil.
    inputs: Vec<[f32; INPUTS]>,
    /// What the best move was worth, if this was another.
    if_best: Option<Worth>,
}

/// The risk of a discard is counted by its chance, so one that really dealt in teaches the kept tiles nothing.
fn outcomes(steps: &[Step], mut later: Option<Worth>) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for Step { made, inputs, if_best } in steps.iter().rev() {
        outcomes
            .extend(later.into_iter().flat_map(|worth| inputs.iter().map(move |&inputs| Outcome { inputs, worth })));
        later = if_best.or(Some(made.risk.before(made.if_safe.unless(LAMBDA, later.unwrap_or(made.if_safe)))));
    }
    outcomes
}

/// Looks ahead from the best few moves, and now and then from one that the network thinks less of.
fn look(model: &Model, known: &Knowledge, rows: &[Row], random: &mut Rng) -> Option<Finding> {
    let mut moves = Vec::from_iter(rows.iter().map(|(estimate, _)| *estimate).filter(Look::follows));
    let best = moves.first()?.value();
    let close = moves.iter().take(LOOKED_MOVES).filter(|estimate| estimate.value() > best - LOOKED_GAP).count();
    let other = (close < moves.len() && random.f32() < 0.25).then(|| moves[random.usize(close..moves.len())]);
    moves.truncate(close);
    moves.extend(other);
    let samples = (moves.len() > 1).then(|| Look::new(model, known))??.sample(&moves, SAMPLES, random);

    let mean =
        |samples: &[Worth]| samples.iter().fold(Worth::default(), |sum, each| sum.plus(1.0 / SAMPLES as f32, *each));
    let noise = |own: &Vec<Worth>| {
        let gap = mean(own).value() - mean(&samples[0]).value();
        let squares = own.iter().zip(&samples[0]).map(|(own, first)| (own.value() - first.value() - gap).powi(2));
        squares.sum::<f32>() / (SAMPLES * (SAMPLES - 1)) as f32
    };
    let valued = moves.iter().zip(&samples).filter_map(|(made, own)| Some((made.choice?, made.then, mean(own))));
    let noise = samples[1..].iter().map(noise).sum::<f32>() / (moves.len() - 1) as f32;
    Some(Finding { moves: valued.collect(), noise })
}

struct Table<'a> {
    deal: &'a Deal,
    model: &'a Model,
    teacher: Teacher<'a>,
    random: Rng,
    /// The board at each turn so far.
    boards: Vec<Board>,
    steps: [Vec<Step>; 4],
    sightings: Sightings,
    findings: Vec<(usize, Finding)>,
    lessons: Vec<Lesson>,
}

impl Table<'_> {
    /// The table of a few turns ago, as a look has it, or of any time since the deal, as a typed hand has.
    fn veil<'k>(&mut self, known: &Knowledge) -> Knowledge<'k> {
        let (count, random) = (self.boards.len(), &mut self.random);
        let earlier = [count.saturating_sub(random.usize(4..=14)), random.usize(..count), 0];
        veiled(known, &self.boards[earlier[[0, 0, 0, 1, 2][random.usize(..5)]]])
    }

    fn note_rivals(&mut self, game: &Game, known: &Knowledge) {
        let hidden = (self.random.f32() < VEILED).then(|| self.veil(known));
        for rival in known.rivals().into_iter().filter(|rival| self.deal.is_as_it_seems(*rival, game.board())) {
            self.sightings.see(game, hidden.as_ref().unwrap_or(known), rival, &mut self.random);
        }
    }

    /// Lets the teacher value the moves. Release 0.40 also plays, so its order and its worths replace the network's.
    fn consult(&mut self, game: &Game, known: &Knowledge, rows: &mut Vec<Row>) -> Result<()> {
        let finding = match self.teacher {
            Teacher::Yardstick(yardstick) => {
                Some(Finding { moves: yardstick.answer(game, known.seat)?.options, noise: 0.0 })
            }
            Teacher::Look if self.deal.teaches(known) && self.random.f32() < LOOKED_AT => {
                look(self.model, known, rows, &mut self.random)
            }
            _ => None,
        };
        let Some(finding) = finding else { return Ok(()) };
        self.lessons.extend(Lesson::of(rows, &finding));
        if let Teacher::Yardstick(_) = self.teacher {
            *rows = Vec::from_iter(finding.moves.iter().filter_map(|&(choice, then, if_safe)| {
                let is_same =
                    |(own, _): &&Row| own.choice.map(Move::sorted) == Some(choice.sorted()) && own.then == then;
                rows.iter().find(is_same).map(|(own, inputs)| (Estimate { if_safe, ..*own }, *inputs))
            }));
        }
        self.findings.push((game.played().len(), finding));
        Ok(())
    }

    fn decide(&mut self, game: &Game, known: &Knowledge) -> Result<Move> {
        let mut rows = rows(self.model, known);
        self.consult(game, known, &mut rows)?;
        let (best, is_erratic) = (rows[0].0, known.board.turns_of(known.seat) < self.deal.erratic_turns(known.seat));
        let place = if is_erratic {
            let choice = Some(erratic_move(known, &mut self.random).sorted());
            rows.iter().position(|(own, _)| own.choice.map(Move::sorted) == choice).unwrap_or(0)
        } else if self.random.f32() < EXPLORED {
            self.random.usize(..rows.partition_point(|(own, _)| own.value() > best.value() - EXPLORED_GAP).max(1))
        } else {
            0
        };
        let (made, inputs) = rows[place];

        // After a chow or pung the discard is a decision of its own, and the tiles are learnt then.
        let is_learnt = made.then.is_none() && self.deal.teaches(known);
        let mut inputs = Vec::from_iter(is_learnt.then_some(inputs));
        if is_learnt && self.random.f32() < VEILED {
            let hidden = crate::examples::rows(self.model, &self.veil(known));
            inputs.extend(hidden.iter().find(|(own, _)| own.choice == made.choice).map(|(_, inputs)| *inputs));
        }
        if made.kept.melds().len() == 4 {
            inputs = inputs.repeat(FOR_FOUR_MELDS);
        }
        if made.then.is_none() || place > 0 {
            self.steps[known.seat].push(Step { made, inputs, if_best: (place > 0).then(|| best.worth()) });
        }
        Ok(made.choice.expect("the seat is waited on"))
    }
}

pub fn play(deal: &Deal, model: &Model, teacher: Teacher) -> Result<Harvest> {
    let (mut game, (steps, sightings, findings, lessons)) = (deal.game(), Default::default());
    let (random, boards) = (deal.random("play"), vec![game.board().clone()]);
    let mut table = Table { deal, model, teacher, random, boards, steps, sightings, findings, lessons };
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat);
        if known.board.offered.is_none() {
            table.boards.push(game.board().clone());
            if table.random.f32() < SIGHTED {
                table.note_rivals(&game, &known);
            }
        }
        let choice = if known.legal.win { Move::Win } else { table.decide(&game, &known)? };
        choice.discard().into_iter().for_each(|tile| table.sightings.hear(seat, tile));
        game.apply(seat, choice).expect("an estimate's move is legal");
    }

    let end = &game.history()[0];
    let of_seat = |seat: Seat| {
        outcomes(&table.steps[seat], (end.from != Some(seat)).then(|| Worth::ended(end.deltas[seat] as f32)))
    };
    let outcomes = Seat::ALL.into_iter().flat_map(of_seat).collect();
    let transcript = Transcript { deal: deal.clone(), played: game.played().to_vec(), findings: table.findings };
    let transcripts = Vec::from_iter(Some(transcript).filter(|transcript| !transcript.findings.is_empty()));
    Ok(Harvest { transcripts, lessons: table.lessons, outcomes, sightings: table.sightings.all })
}

#[test]
fn a_target_is_part_what_followed_and_part_the_next_estimate() {
    use evaluator::rivals::Risk;
    let step = |win, danger, if_best| {
        let (if_safe, risk) = (Worth { win, ..Worth::default() }, Risk { danger, cost: 20.0, ..Risk::default() });
        let made = Estimate { choice: None, then: None, kept: Default::default(), risk, if_safe };
        Step { made, inputs: vec![[0.0; INPUTS]], if_best }
    };
    let chances =
        |steps: &[Step], end| Vec::from_iter(outcomes(steps, end).iter().rev().map(|outcome| outcome.worth.win));
    let (won, explored) = (Some(Worth::ended(40.0)), Some(Worth { win: 0.75, ..Worth::default() }));
    assert_eq!(chances(&[step(0.1, 0.0, None), step(0.0, 0.5, None)], won), [LAMBDA / 2.0, 1.0]);
    assert_eq!(chances(&[step(0.1, 0.0, None), step(0.5, 0.0, explored)], won), [0.75, 1.0]);
    assert_eq!(chances(&[step(0.1, 0.0, None), step(0.5, 0.5, None)], None), [0.25], "it dealt in");
}
