//! The time of a decision, beside that of release 0.40 on the same ones.

use crate::deals::ordinary;
use crate::yardstick::Yardstick;
use anyhow::Result;
use evaluator::Model;
use std::hint::black_box;
use std::time::Instant;
use table::game::Move;
use table::seat::Knowledge;

const HANDS: usize = 40;
const ROUNDS: usize = 5;

pub fn compare(model: &Model, yardstick: &Yardstick) -> Result<()> {
    let mut decisions = Vec::new();
    for number in 0..HANDS {
        let mut game = ordinary(format!("time {number}"));
        while let Some(seat) = game.next_in_first_hand() {
            let choice = if game.legal(seat).win { Move::Win } else { yardstick.answer(&game, seat)?.options[0].0 };
            decisions.extend((choice != Move::Win).then(|| (game.clone(), seat)));
            game.apply(seat, choice).expect("its move is legal");
        }
    }
    for _ in 0..ROUNDS {
        let theirs =
            decisions.iter().map(|(game, seat)| Ok(yardstick.answer(game, *seat)?.seconds)).sum::<Result<f64>>()?;
        let began = Instant::now();
        decisions.iter().for_each(|(game, seat)| _ = black_box(model.choose(&Knowledge::of(game, *seat))));
        let [ours, theirs] = [began.elapsed().as_secs_f64(), theirs].map(|all| 1e6 * all / decisions.len() as f64);
        println!("{ours:.0} µs a decision against {theirs:.0}: {:.1} times the rate", theirs / ours);
    }
    Ok(())
}
