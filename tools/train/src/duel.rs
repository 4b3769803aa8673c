//! Two players against each other, on the same deals with the seats rotated.

use crate::deals::ordinary;
use crate::waits::luck_of_draw;
use crate::yardstick::Yardstick;
use anyhow::{Context, Result};
use evaluator::Model;
use mahjong::Seat;
use mahjong::score::By;
use plumbing::parallel::Cores;
use table::game::{Game, Move};
use table::seat::Knowledge;

/// How much of the luck of each draw is taken out of a result. That leaves the mean as it is, whatever these are.
const FOR_LUCK: [(By, f32); 2] = [(By::SelfDraw, 0.8), (By::Discard, 0.55)];

#[derive(Clone, Copy)]
pub enum Player<'a> {
    Weights(&'a Model),
    Yardstick(&'a Yardstick),
}

impl Player<'_> {
    fn choose(self, game: &Game, seat: Seat) -> Result<Move> {
        match self {
            _ if game.legal(seat).win => Ok(Move::Win),
            Player::Weights(model) => model.choose(&Knowledge::of(game, seat)).context("it has no move"),
            Player::Yardstick(yardstick) => {
                Ok(yardstick.answer(game, seat)?.options.first().context("it has no move")?.0)
            }
        }
    }
}

/// The mean of some results, and half of its 95% interval.
pub struct Mean {
    pub value: f64,
    pub margin: f64,
}

impl Mean {
    pub fn of(results: &[f64]) -> Mean {
        let count = results.len() as f64;
        let value = results.iter().sum::<f64>() / count;
        let squares: f64 = results.iter().map(|result| (result - value).powi(2)).sum();
        Mean { value, margin: 1.96 * (squares / (count - 1.0) / count).sqrt() }
    }
}

/// What a seat gains by the end of the hand, with some of the luck taken out.
pub fn played_out<'a>(mut game: Game, own: Seat, player_of: impl Fn(Seat) -> Player<'a>) -> Result<f64> {
    let mut luck = 0.0;
    while let Some(seat) = game.next_in_first_hand() {
        for (by, part) in FOR_LUCK {
            let draws = luck_of_draw(&game, by);
            luck += draws.iter().map(|(share, changes)| part * share * changes[own] as f32).sum::<f32>();
        }
        game.apply(seat, player_of(seat).choose(&game, seat)?).expect("a player's move is legal");
    }
    Ok(f64::from(game.history()[0].deltas[own]) - f64::from(luck))
}

/// What the rival loses a hand in one seat against three of the player. Each deal is played with it in each seat.
pub fn duel(player: Player, rival: Player, deals: usize, seed: &str) -> Result<Mean> {
    let lost = |number: usize, own: Seat| {
        let game = ordinary(format!("duel {seed} {number}"));
        Ok(-played_out(game, own, |seat| if seat == own { rival } else { player })? / 4.0)
    };
    let of_deal = |number: &usize| Seat::ALL.into_iter().map(|own| lost(*number, own)).sum::<Result<f64>>();
    Ok(Mean::of(&Cores::ALL.map(&Vec::from_iter(0..deals), of_deal).into_iter().collect::<Result<Vec<_>>>()?))
}

#[test]
fn trained_weights_beat_random_ones_and_tie_with_themselves() {
    let (trained, random) = (Model::trained().clone(), Model::random([[8; 2]; 2], &mut fastrand::Rng::with_seed(1)));
    let against = |rival, deals| duel(Player::Weights(&trained), Player::Weights(rival), deals, "test").unwrap();
    assert!(against(&trained, 3).value.abs() < 1e-4);
    let Mean { value, margin } = against(&random, 12);
    assert!(value > margin, "{value} ± {margin}");
}
