//! Plays one hand by the network's moves, and keeps each seat's story of it.

use crate::deals::{Deal, erratic_move};
use crate::story::{FOLLOWED, Moment, Story};
use crate::waits::luck_of_draw;
use evaluator::{Model, Worth};
use fastrand::Rng;
use mahjong::score::By;
use mahjong::{Kind, Seat};
use table::game::{Deed, Game, Left, Move};
use table::seat::Knowledge;

/// How much of the luck of a draw is taken out. A tile that would let a rival win is not always thrown.
const FOR_LUCK: [(By, f32); 2] = [(By::SelfDraw, 1.0), (By::Discard, 0.65)];

pub struct Play<'a> {
    pub deal: &'a Deal,
    pub model: &'a Model,
    pub game: Game,
    pub stories: [Story; 4],
    /// How many turns all the seats have begun.
    turns: usize,
    random: Rng,
}

impl<'a> Play<'a> {
    pub fn new(deal: &'a Deal, model: &'a Model) -> Play<'a> {
        Play { deal, model, game: deal.game(), stories: Default::default(), turns: 0, random: deal.random("play") }
    }

    pub fn latest(&self, seat: Seat) -> &Moment {
        self.stories[seat].moments.last().expect("its turn or the offer has been noted")
    }

    /// The seat that is waited on, and the move that it means to make. `None` once the hand has ended.
    pub fn decide(&mut self) -> Option<(Seat, Move)> {
        let seat = self.game.next_in_first_hand()?;
        if self.game.board().offered.is_none() {
            self.note_turn(seat);
        }
        if self.game.legal(seat).win {
            return Some((seat, Move::Win));
        }
        let moment = self.stories[seat].moments.last_mut().expect("its turn or the offer has been noted");
        let (known, rows) = (&moment.known, &moment.view(self.model).rows);
        let row = if known.board.turns_of(seat) < self.deal.erratic_turns(seat) {
            let erratic = Some(erratic_move(known, &mut self.random).sorted());
            rows.iter().position(|(own, _)| own.choice.map(Move::sorted) == erratic).unwrap_or(0)
        } else {
            0
        };
        let choice = rows[row].0.choice;
        moment.made = Some(row);
        Some((seat, choice.expect("the seat is waited on")))
    }

    pub fn apply(&mut self, seat: Seat, choice: Move) {
        match choice {
            Move::Discard { tile } => self.note_discard(seat, tile),
            Move::Pung | Move::Kong { tile: None } => {
                for overruled in Seat::ALL.into_iter().filter(|own| ![seat, self.game.board().turn].contains(own)) {
                    self.stories[overruled].moments.last_mut().expect("the offer has been noted").made = None;
                }
            }
            _ => {}
        }
        self.game.apply(seat, choice).expect("an estimate's move is legal");

        let Some(end) = self.game.history().first() else { return };
        for (seat, story) in Seat::ALL.into_iter().zip(&mut self.stories) {
            story.ending = (end.from != Some(seat)).then(|| Worth::ended(end.deltas[seat] as f32));
            // An answer is valued as if no rival won on the tile.
            if end.by == Some(By::Discard) && ![end.winner, end.from].contains(&Some(seat)) {
                story.moments.pop();
            }
        }
    }

    /// The hand once a seat has played this row, in place of the move that it has just decided on. A claim skips some
    /// draws, so the wall is shifted for each seat to get the same tiles either way.
    fn after(&self, seat: Seat, row: usize) -> Play<'a> {
        let (moment, board) = (self.latest(seat), self.game.board());
        let [made, other] = [moment.made.unwrap_or(0), row].map(|row| moment.view(self.model).rows[row].0.choice);
        let skipped = |choice: Option<Move>| match board.left {
            Left::Shared(_) if choice != Some(Move::Pass) => seat.turns_after(board.turn),
            _ => 0,
        };
        let game = self.game.with_wall_reordered(|wall| {
            wall.rotate_right(skipped(made).min(wall.len()));
            wall.rotate_left(skipped(other).min(wall.len()));
        });
        let from_now = |story: &Story| Story { moments: Vec::from_iter(story.moments.last().cloned()), ending: None };
        let mut play =
            Play { game, stories: self.stories.each_ref().map(from_now), random: self.random.clone(), ..*self };

        play.stories[seat].moments[0].made = Some(row);
        play.apply(seat, other.expect("the seat is waited on"));
        play
    }

    /// That seat's story of the next few go-rounds.
    pub fn fork(&self, seat: Seat, row: usize) -> Story {
        let mut play = self.after(seat, row);
        while let Some((mover, choice)) = play.decide() {
            if mover == seat && choice != Move::Win && play.turns >= self.turns + 4 * FOLLOWED {
                break;
            }
            play.apply(mover, choice);
        }
        std::mem::take(&mut play.stories[seat])
    }

    fn note_turn(&mut self, drawer: Seat) {
        for (by, part) in FOR_LUCK {
            for (share, changes) in luck_of_draw(&self.game, by) {
                // The risk of a seat's own discard is counted by its chance already.
                for seat in Seat::ALL.into_iter().filter(|seat| by == By::SelfDraw || *seat != drawer) {
                    if let Some(latest) = self.stories[seat].moments.iter_mut().rfind(|moment| moment.made.is_some()) {
                        let change = changes[seat] as f32;
                        latest.luck[usize::from(change < 0.0)].add(part * share, Worth::ended(change));
                    }
                }
            }
        }
        self.turns += 1;
        self.stories[drawer].moments.push(Moment::new(Knowledge::of(&self.game, drawer).into_owned(), self.turns));
    }

    /// The referee goes on at once from a tile that nobody can use, but a shadow may have a use for it.
    fn note_discard(&mut self, seat: Seat, tile: Kind) {
        let mut board = self.game.board().clone();
        board.hear(&Deed::Moved(Move::Discard { tile }));
        for rival in Seat::ALL.into_iter().filter(|rival| *rival != seat) {
            let offer = Knowledge::at(board.clone(), rival, self.game.table().hands[rival], None);
            self.stories[rival].moments.push(Moment::new(offer, self.turns));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deals::Start;

    /// Visits each offer that a seat could take or leave, and then gives that seat's story from there on.
    fn at_offers<T>(visit: impl Fn(&Play, Seat) -> T) -> Vec<(T, Vec<Moment>)> {
        let of_deal = |number: usize| {
            let deal = Deal { start: Start::Ordinary, seed: format!("fork {number}") };
            let (mut play, mut met) = (Play::new(&deal, Model::trained()), Vec::new());
            while let Some((seat, choice)) = play.decide() {
                if play.game.board().offered.is_some() && choice != Move::Win {
                    met.push((visit(&play, seat), seat, play.stories[seat].moments.len() - 1));
                }
                play.apply(seat, choice);
            }
            Vec::from_iter(met.into_iter().map(|(seen, seat, at)| (seen, play.stories[seat].moments[at..].to_vec())))
        };
        (0..6).flat_map(of_deal).collect()
    }

    #[test]
    fn a_fork_of_the_move_that_is_made_tells_the_same_story_for_a_while() {
        let offers = at_offers(|play, seat| play.fork(seat, 0).moments);
        let told = |moment: &Moment| (moment.turns, moment.known.hand, moment.known.board.offered);
        for (fork, real) in &offers {
            assert_eq!(Vec::from_iter(fork.iter().map(told)), Vec::from_iter(real[..fork.len()].iter().map(told)));
            assert!(fork.len() == real.len() || fork[fork.len() - 1].turns >= fork[0].turns + 4 * FOLLOWED);
        }
        assert!(offers.iter().filter(|(fork, real)| fork.len() < real.len()).count() > 10);
    }

    #[test]
    fn the_next_seat_draws_the_same_tile_after_a_chow_as_after_a_pass() {
        let draws = at_offers(|play, seat| {
            let rows = &play.latest(seat).view(play.model).rows;
            let row_of = |is_it: fn(Move) -> bool| rows.iter().position(|(own, _)| own.choice.is_some_and(is_it));
            let rows = [row_of(|own| own == Move::Pass)?, row_of(|own| matches!(own, Move::Chow { .. }))?];
            let [passed, chowed] = rows.map(|row| {
                let mut fork = play.after(seat, row);
                while let Some((mover, choice)) = fork.decide() {
                    if mover == seat.next() && fork.game.board().offered.is_none() {
                        break;
                    }
                    fork.apply(mover, choice);
                }
                let table = fork.game.table();
                table.drawn.filter(|drawn| drawn.replacement.is_none() && fork.turns == play.turns + 2)
            });
            Some([passed?.tile, chowed?.tile])
        });
        let draws = Vec::from_iter(draws.into_iter().filter_map(|(tiles, _)| tiles));
        assert!(draws.len() > 20 && draws.iter().all(|[passed, chowed]| passed == chowed), "{draws:?}");
    }
}
