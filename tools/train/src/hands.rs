//! Plays one hand, and notes what can only be learnt while it is in play.

use crate::deals::{Deal, Start};
use crate::harvest::Harvest;
use crate::lessons::{Finding, Teacher, wanted};
use crate::play::Play;
use crate::sightings::Sightings;
use crate::story::{Story, View};
use crate::veil::{VEILED, typed_line, veil};
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::Model;
use evaluator::rivals::Signs;
use fastrand::Rng;
use mahjong::Seat;
use table::game::{Board, Move};

/// The share of discards at which the rivals are noted.
const SIGHTED: f32 = 0.25;
/// The share of decisions that release 0.40 is asked about, while it teaches.
const ASKED: f32 = 0.5;
/// The share of discards that get a look. Calls are fewer, and all get one.
const LOOKED: f32 = 0.7;
/// The share that are learnt as typed hands, by their distance from ready.
const TYPED: [f32; 4] = [1.0, 1.0, 0.25, 0.15];

/// What came of another call than the seat's own, at one place of its story.
pub struct Fork {
    pub place: usize,
    pub row: usize,
    pub story: Story,
}

/// A hand that has been played.
pub struct Table<'a> {
    pub play: Play<'a>,
    pub teacher: Teacher<'a>,
    pub random: Rng,
    /// The board at the deal, and at each turn.
    pub boards: Vec<Board>,
    /// By seat.
    pub forks: [Vec<Fork>; 4],
    /// The lessons that are given while it is in play.
    pub harvest: Harvest,
    pub sightings: Sightings,
}

impl<'a> Table<'a> {
    pub fn play(deal: &'a Deal, model: &'a Model, teacher: Teacher<'a>) -> Result<Table<'a>> {
        let (play, (forks, harvest, sightings)) = (Play::new(deal, model), Default::default());
        let (random, boards) = (deal.random("notes"), vec![play.game.board().clone()]);
        let mut table = Table { play, teacher, random, boards, forks, harvest, sightings };
        let sights_rivals = !matches!(teacher, Teacher::Looks(..));
        while let Some((seat, choice)) = table.play.decide() {
            let board = table.play.game.board();
            table.boards.extend(board.offered.is_none().then(|| board.clone()));
            if choice != Move::Win {
                table.compare(seat)?;
                if let Teacher::Looks(shadowed, yardstick) = teacher {
                    table.look(seat);
                    table.type_hand(seat, shadowed, yardstick.filter(|_| deal.start == Start::Ordinary))?;
                }
            }
            if choice.discard().is_some() && sights_rivals && table.random.f32() < SIGHTED {
                table.sight_rivals(seat);
            }
            table.play.apply(seat, choice);
            if let Some(tile) = choice.discard().filter(|_| sights_rivals && table.play.game.history().is_empty()) {
                table.sightings.hear_discard(&table.play.game, seat, tile);
            }
        }
        Ok(table)
    }

    /// Asks release 0.40 about the move that a seat has decided on, or plays on from another call.
    fn compare(&mut self, seat: Seat) -> Result<()> {
        let Table { play, random, .. } = self;
        let (moment, place) = (play.latest(seat), play.stories[seat].moments.len() - 1);
        let view = moment.view(play.model);
        match self.teacher {
            Teacher::Yardstick(yardstick) if play.deal.start == Start::Ordinary && random.f32() < ASKED => {
                let found = Finding::of_answer(&view.rows, &yardstick.answer(&play.game, seat)?, random);
                self.harvest.lessons.extend(found.lesson(view));
            }
            Teacher::Shadows | Teacher::Looks(..) if moment.made == Some(0) && play.deal.teaches(&moment.known) => {
                let other = wanted(&view.rows, true, random).first().copied();
                self.forks[seat].extend(other.map(|row| Fork { place, row, story: play.fork(seat, row) }));
            }
            _ => {}
        }
        Ok(())
    }

    /// Looks on from a seat's decision.
    fn look(&mut self, seat: Seat) {
        let (Play { deal, model, .. }, moment, random) = (&self.play, self.play.latest(seat), &mut self.random);
        let (known, view) = (&moment.known, moment.view(model));
        if deal.teaches(known) && (known.board.offered.is_some() || random.f32() < LOOKED) {
            let found = Finding::of_look(model, known, &view.rows, random);
            self.harvest.looks.extend(found.and_then(|found| found.lesson(view)));
        }
    }

    /// Asks about a seat's discard as a hand that is typed with no table.
    fn type_hand(&mut self, seat: Seat, shadowed: &Model, yardstick: Option<&Yardstick>) -> Result<()> {
        let (moment, random) = (self.play.latest(seat), &mut self.random);
        let distance = moment.view(self.play.model).rows[0].1.distance;
        if moment.known.board.offered.is_none() && random.f32() < TYPED[distance] {
            let line = typed_line(&moment.known);
            let typed = View::of(shadowed, &line.parse()?);
            let answer = yardstick.map(|yardstick| yardstick.answer_line(&line)).transpose()?;
            self.harvest.typed.extend(Finding::of_typed(&typed.rows, answer.as_ref(), random).lesson(&typed));
        }
        Ok(())
    }

    fn sight_rivals(&mut self, seat: Seat) {
        let (Play { deal, game, .. }, known) = (&self.play, &self.play.latest(seat).known);
        let hidden = (self.random.f32() < 1.5 * VEILED).then(|| veil(known, &self.boards, &mut self.random));
        let seen = hidden.as_ref().unwrap_or(known);
        for (rival, signs) in Signs::of_rivals(seen) {
            if deal.is_as_it_seems(rival, game.board()) {
                self.sightings.see(game, seen, rival, signs);
            }
        }
    }
}
