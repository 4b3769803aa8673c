//! Plays one hand, and keeps each seat's story of it.

use crate::deals::{Deal, Start, erratic_move};
use crate::examples::{Lesson, Sighting};
use crate::lessons::{Finding, Teacher, toss};
use crate::sightings::Sightings;
use crate::story::{Moment, Story};
use crate::veil::{VEILED, veil};
use crate::waits::luck_of_draw;
use anyhow::Result;
use evaluator::rivals::Signs;
use evaluator::{Model, Worth};
use fastrand::Rng;
use mahjong::score::By;
use mahjong::{Kind, Seat};
use table::game::{Board, Deed, Game, Move};
use table::seat::Knowledge;

/// The share of discards at which the rivals are noted.
const SIGHTED: f32 = 0.25;
/// How much of the luck of a draw is taken out. A tile that would let a rival win is not always thrown.
const FOR_LUCK: [(By, f32); 2] = [(By::SelfDraw, 1.0), (By::Discard, 0.65)];
/// The share of decisions that release 0.40 is asked about, while it teaches.
const ASKED: f32 = 0.5;

/// A hand that is being played, or has been.
pub struct Table<'a> {
    pub deal: &'a Deal,
    pub model: &'a Model,
    pub teacher: Teacher<'a>,
    pub random: Rng,
    /// The board at each turn so far.
    pub boards: Vec<Board>,
    pub stories: [Story; 4],
    /// The lessons of release 0.40.
    pub lessons: Vec<Lesson>,
    sightings: Sightings,
}

impl<'a> Table<'a> {
    pub fn play(deal: &'a Deal, model: &'a Model, teacher: Teacher<'a>) -> Result<Table<'a>> {
        let (mut game, (stories, lessons, sightings)) = (deal.game(), Default::default());
        let (random, boards) = (deal.random("play"), vec![game.board().clone()]);
        let mut table = Table { deal, model, teacher, random, boards, stories, lessons, sightings };
        while let Some(seat) = game.next_in_first_hand() {
            let known = Knowledge::of(&game, seat);
            if known.board.offered.is_none() {
                table.note_turn(&game, &known);
            }
            let choice = if known.legal.win { Move::Win } else { table.decide(seat) };
            if deal.start == Start::Ordinary && choice != Move::Win {
                table.ask_yardstick(&game, seat)?;
            }
            table.note_move(&game, &known, choice);
            game.apply(seat, choice).expect("an estimate's move is legal");
            if let Some(tile) = choice.discard().filter(|_| game.history().is_empty()) {
                table.sightings.hear_discard(&game, seat, tile);
            }
        }

        let end = &game.history()[0];
        for (seat, story) in Seat::ALL.into_iter().zip(&mut table.stories) {
            story.ending = (end.from != Some(seat)).then(|| Worth::ended(end.deltas[seat] as f32));
            // An answer is valued as if no rival won on the tile.
            if end.by == Some(By::Discard) && ![end.winner, end.from].contains(&Some(seat)) {
                story.moments.pop();
            }
        }
        Ok(table)
    }

    /// Some of what the rivals really held and did.
    pub fn sightings(&mut self) -> Vec<Sighting> {
        self.sightings.some(&mut self.random).collect()
    }

    fn ask_yardstick(&mut self, game: &Game, seat: Seat) -> Result<()> {
        if let (Teacher::Yardstick(yardstick), true) = (self.teacher, self.random.f32() < ASKED) {
            let view = self.stories[seat].moments.last().expect("it has moved").view(self.model);
            let found = Finding::of_answer(&view.rows, &yardstick.answer(game, seat)?, &mut self.random);
            self.lessons.extend(found.lesson(view));
        }
        Ok(())
    }

    fn note_turn(&mut self, game: &Game, known: &Knowledge) {
        for (by, part) in FOR_LUCK {
            for (share, changes) in luck_of_draw(game, by) {
                // The risk of a seat's own discard is counted by its chance already.
                for seat in Seat::ALL.into_iter().filter(|seat| by == By::SelfDraw || *seat != known.seat) {
                    if let Some(latest) = self.stories[seat].moments.iter_mut().rfind(|moment| moment.made.is_some()) {
                        latest.luck.add(part * share, Worth::ended(changes[seat] as f32));
                    }
                }
            }
        }
        self.boards.push(game.board().clone());
        self.stories[known.seat].moments.push(Moment::new(known.clone().into_owned(), self.boards.len()));
    }

    fn decide(&mut self, seat: Seat) -> Move {
        let moment = self.stories[seat].moments.last_mut().expect("its turn or the offer has been noted");
        let (known, rows, random) = (&moment.known, &moment.view(self.model).rows, &mut self.random);
        let (place, toss) = if known.board.turns_of(seat) < self.deal.erratic_turns(seat) {
            let choice = Some(erratic_move(known, random).sorted());
            (rows.iter().position(|(own, _)| own.choice.map(Move::sorted) == choice), None)
        } else {
            let toss = toss(rows, random);
            (toss.filter(|toss| random.f32() < toss.chance).map(|toss| toss.other), toss)
        };
        let choice = rows[place.unwrap_or(0)].0.choice;
        (moment.made, moment.toss) = (place.or(Some(0)), toss);
        choice.expect("the seat is waited on")
    }

    fn note_move(&mut self, game: &Game, known: &Knowledge, choice: Move) {
        match choice {
            Move::Discard { tile } => self.note_discard(game, known, tile),
            Move::Pung | Move::Kong { tile: None } => {
                for overruled in known.rivals().into_iter().filter(|rival| *rival != known.board.turn) {
                    self.stories[overruled].moments.last_mut().expect("the offer has been noted").made = None;
                }
            }
            _ => {}
        }
    }

    /// The referee goes on at once from a tile that nobody can use, but a shadow may have a use for it.
    fn note_discard(&mut self, game: &Game, known: &Knowledge, tile: Kind) {
        let mut board = game.board().clone();
        board.hear(&Deed::Moved(Move::Discard { tile }));
        for rival in known.rivals() {
            let offer = Knowledge::at(board.clone(), rival, game.table().hands[rival], None);
            self.stories[rival].moments.push(Moment::new(offer, self.boards.len()));
        }
        if self.random.f32() < SIGHTED {
            let hidden = (self.random.f32() < 1.5 * VEILED).then(|| veil(known, &self.boards, &mut self.random));
            let seen = hidden.as_ref().unwrap_or(known);
            for (rival, signs) in Signs::of_rivals(seen) {
                if self.deal.is_as_it_seems(rival, game.board()) {
                    self.sightings.see(game, seen, rival, signs);
                }
            }
        }
    }
}
