//! What another discard would have come to, with the same draws and the same discards of the rivals.
//!
//! One hand's result varies by 27 points, while two good discards differ by half a point. A *shadow* keeps the other
//! tile, and meets all the same luck, so nearly all of that cancels.

use crate::lessons::is_call;
use crate::story::{Moment, Row, Story, View, blame, steadiness, until_next};
use evaluator::{Estimate, Model, Worth, gain};
use mahjong::{Bag, Kind};
use table::game::{Board, Move};
use table::seat::Knowledge;

/// The shadow gives up so many points to make the seat's own move, or to be left with the same tiles.
const FOR_COMPANY: f32 = 0.15;
/// It is followed until what comes next counts for less.
const LEAST_BLAME: f32 = 0.2;

/// How the shadow differs from the seat.
#[derive(Default)]
struct Shadow {
    /// The tiles that it has in place of others.
    has: Bag,
    lacks: Bag,
    /// What it threw, by place among the discards of the table.
    thrown: Vec<(usize, Kind)>,
}

impl Shadow {
    fn throw(&mut self, board: &Board, real: &Estimate, own: &Estimate) {
        self.thrown.extend(own.choice.and_then(Move::discard).map(|tile| (board.discards.len(), tile)));
        let [real, own] = [real, own].map(|estimate| estimate.kept.concealed());
        (self.has, self.lacks) = (own.minus(real), real.minus(own));
    }

    /// Each has thrown what the other holds, so the same tiles are unseen. It must not see the seat's discards go by,
    /// or it would know that its own copies are safe.
    fn at(&self, real: &Knowledge) -> Knowledge<'static> {
        let mut board = Board::clone(&real.board);
        board.visible = board.visible.minus(self.has).plus(self.lacks);
        for (place, tile) in self.thrown.iter().filter(|(place, _)| !real.board.discards[*place].is_claimed) {
            board.discards[*place].tile = *tile;
        }
        let hand = real.hand.with_concealed(real.hand.concealed().minus(self.lacks).plus(self.has));
        Knowledge::at(board, real.seat, hand, real.drawn)
    }
}

fn win(known: &Knowledge) -> Option<Worth> {
    let tally = known.legal.win.then(|| known.tally())??;
    Some(Worth::ended(gain(tally.points(), known.board.offered.is_none())))
}

/// How much more the shadow is worth than the seat at this moment, and the move of each, unless they part here.
fn compare(model: &Model, moment: &Moment, shadow: &Knowledge) -> (Worth, Option<[Row; 2]>) {
    let (own_win, real_win) = (win(shadow), win(&moment.known));
    let best = real_win.unwrap_or_else(|| moment.view(model).rows[0].0.worth());
    if let Some(won) = own_win {
        return (won.plus(-1.0, best), None);
    }
    let rows = View::of(model, shadow).rows;
    let ahead = rows[0].0.worth().plus(-1.0, best);
    if real_win.is_some() {
        return (ahead, None);
    }
    let real = moment.view(model).rows[moment.made.unwrap_or(0)].clone();
    let is_alike = |(own, _): &&Row| {
        let [own_move, real_move] = [own, &real.0].map(|own| own.choice.unwrap_or(Move::Pass));
        own_move == real_move || own.kept == real.0.kept
    };
    let mut close = rows.iter().take_while(|(own, _)| own.value() > rows[0].0.value() - FOR_COMPANY);
    let reply = close.find(is_alike).unwrap_or(&rows[0]).clone();
    (ahead, (!is_call(&real.0, &reply.0)).then_some([real, reply]))
}

/// How much more the tiles that the other discard keeps came to, than those of the one that was made at this place.
pub fn follow(model: &Model, story: &Story, place: usize, first @ [(made, _), (other, _)]: [&Row; 2]) -> Worth {
    let (mut shadow, mut said) = (Shadow::default(), other.if_safe.plus(-1.0, made.if_safe));
    let (mut found, mut draws, mut share, mut rows) = (said, 0, 1.0, first.map(Row::clone));
    shadow.throw(&story.moments[place].known.board, made, other);
    for moment in &story.moments[place + 1..] {
        let known = &shadow.at(&moment.known);
        found =
            found.plus(share, rows[0].1.prospects.luck(&moment.known)).plus(-share, rows[1].1.prospects.luck(known));
        if known.board.offered.is_some() && !known.legal.pass && !moment.known.legal.pass {
            continue;
        }
        let (ahead, next) = compare(model, moment, known);
        (found, draws) = (found.plus(share, ahead.plus(-1.0, said)), draws + usize::from(known.drawn.is_some()));
        let Some(next) = next else { return found };
        (share, rows) = (blame(draws, steadiness(&next.each_ref()) / steadiness(&first)), next);
        let [(real, _), (reply, _)] = &rows;
        said = until_next(reply).plus(-1.0, until_next(real));
        if real.choice.and_then(Move::discard).is_some() {
            shadow.throw(&known.board, real, reply);
            if shadow.has.is_empty() {
                return found;
            }
        }
        if share < LEAST_BLAME {
            return found;
        }
    }
    // A rival's win costs both the same.
    story.ending.map_or(found, |_| found.plus(-share, said))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deals::{Deal, Start, ordinary};
    use crate::hands::Table;
    use table::game::Game;

    #[test]
    fn a_shadow_knows_what_the_seat_would_have_known() {
        let (model, opening) = (Model::trained(), ordinary("shadow".into()));
        let seat = opening.board().turn;
        let estimates = model.estimates(&Knowledge::of(&opening, seat));
        let a_turn_after = |first: &Estimate| {
            let mut game: Game = opening.clone();
            game.apply(seat, first.choice.unwrap()).unwrap();
            while game.board().turn != seat || game.board().offered.is_some() {
                let next = game.next_in_first_hand().unwrap();
                let drawn = Knowledge::of(&game, next).drawn.filter(|_| game.board().offered.is_none());
                game.apply(next, drawn.map_or(Move::Pass, |tile| Move::Discard { tile })).unwrap();
            }
            Knowledge::of(&game, seat).into_owned()
        };
        for other in &estimates[1..] {
            let mut shadow = Shadow::default();
            shadow.throw(opening.board(), &estimates[0], other);
            let (found, wanted) = (shadow.at(&a_turn_after(&estimates[0])), a_turn_after(other));
            assert_eq!((found.hand, found.legal), (wanted.hand, wanted.legal));
            assert_eq!((&found.board.discards, found.board.visible), (&wanted.board.discards, wanted.board.visible));
        }
    }

    #[test]
    fn a_shadow_of_the_same_discard_comes_to_the_same_and_those_of_the_worst_come_to_less() {
        let (model, deal) = (Model::trained(), Deal { start: Start::Ordinary, seed: "shadow".into() });
        let (mut alike, mut worst) = (0, 0.0);
        for story in &Table::play(&deal, model, crate::lessons::Teacher::Shadows).unwrap().play.stories {
            for (place, moment) in story.moments.iter().enumerate().step_by(3) {
                let Some(made) = moment.made.filter(|_| moment.known.board.offered.is_none()) else { continue };
                let rows = &moment.view(model).rows;
                let [made, last] = [made, rows.len() - 1].map(|row| &rows[row]);
                if [made, last].iter().all(|(own, _)| own.choice.and_then(Move::discard).is_some()) {
                    assert!(follow(model, story, place, [made, made]).value().abs() < 1e-3);
                    alike += 1;
                    worst += follow(model, story, place, [made, last]).value();
                }
            }
        }
        assert!(alike > 2 && worst < -5.0, "{alike} {worst}");
    }
}
