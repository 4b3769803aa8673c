//! Two sets of weights against each other.

use crate::deals;
use crate::judge::Tally;
use fastrand::Rng;
use mahjong::Seat;
use play::advice::Estimator;
use play::advice::model::Model;
use play::seat::Knowledge;
use plumbing::parallel::Cores;

/// What the first model gains a hand in one seat against three of the second, and half of its 95% interval.
///
/// Each deal is played four times, with the first model in each seat, so that the luck of the deal cancels.
pub fn duel(first: &Model, second: &Model, deals: usize, seed: &str) -> (f64, f64) {
    let gains = Cores::ALL.map(&Vec::from_iter(0..deals), |number| {
        let in_seat = |own: Seat| {
            let mut game = deals::ordinary(&format!("{seed}:{number}"), &mut Rng::with_seed(*number as u64));
            while let Some(seat) = game.next_in_first_hand() {
                let known = Knowledge::of(&game, seat);
                let best = Estimator::new(&known, if seat == own { first } else { second }).options()[0].choice;
                game.apply(seat, best.expect("the seat is waited on")).expect("an option is legal");
            }
            f64::from(game.history()[0].deltas[own])
        };
        Seat::ALL.map(in_seat).iter().sum::<f64>() / 4.0
    });
    let mut tally = Tally::default();
    gains.into_iter().for_each(|gain| tally.add(gain));
    tally.over(deals)
}

#[test]
fn trained_weights_beat_random_ones_and_tie_with_themselves() {
    let (trained, random) = (Model::fitted(), crate::shapes::fresh_model(&[8], &mut Rng::with_seed(4)));
    assert_eq!(duel(trained, trained, 2, "test"), (0.0, 0.0));
    let (gain, margin) = duel(trained, &random, 12, "test");
    assert!(gain > margin, "{gain} ± {margin}");
}
