//! Rebuilds the weights of the advice from seeds, by self-play alone:  fit OUTPUT
//!
//! Level 3 plays first, which gives a first reading of rivals and a first worth of hands. Then the model plays
//! itself for some rounds, and a last one corrects its chances. Every hand has its own seed, so the result does not
//! depend on the number of cores.

mod adam;
mod calibration;
mod hands;
mod rivals;
mod self_play;

use fastrand::Rng;
use hands::Path;
use play::advice::model::{Model, RIVAL_SIZES, WORTH_SIZES};
use play::game::Game;
use play::parallel::Cores;
use self_play::Mover;
use std::collections::VecDeque;
use std::time::Instant;
use std::{env, fs};

/// The hands that level 3 plays alone, and with the model looking on.
const OPENING: [usize; 2] = [2000, 800];
/// The hands of each round of self-play.
const ROUNDS: [usize; 7] = [1500, 3000, 5000, 7000, 9000, 11_000, 13_000];
/// The hands of the last round, which has no trials.
const CLOSING: usize = 8000;
/// The rounds after which rivals are read afresh. Later ones leave that alone, since the hands' numbers rest on it.
const RIVAL_ROUNDS: usize = 3;
/// How many of the latest rounds the worth of hands is fitted to.
const REMEMBERED: usize = 4;
/// The passes over those positions after each round.
const PASSES: usize = 10;

/// Plays one round, and says how it went.
fn play(round: usize, hands: usize, mover: Mover) -> (Vec<Game>, Vec<Path>) {
    let (start, numbers) = (Instant::now(), Vec::from_iter(0..hands));
    let played = Cores::ALL.map(&numbers, |number| {
        let mut rng = Rng::with_seed((round << 32 | number) as u64);
        self_play::play_hand(mover, &format!("fit:{round}:{number}"), &mut rng)
    });
    let (games, paths): (Vec<Game>, Vec<[Path; 4]>) = played.into_iter().unzip();
    let moves: usize = paths.iter().flatten().map(|path| path.positions.len()).sum();
    let drawn = games.iter().filter(|game| game.history()[0].winner.is_none()).count();
    println!("round {round}: {hands} hands, {drawn} drawn, {moves} positions, {} s", start.elapsed().as_secs());
    (games, paths.into_iter().flatten().collect())
}

fn fit_rivals(model: &mut Model, games: &[Game], rng: &mut Rng) {
    let examples: Vec<_> = games.iter().flat_map(|game| rivals::examples_of(game, rng)).collect();
    model.rival = rivals::fit(&examples, rng);
}

fn save(model: &Model, path: &str) {
    let weights = model.rival.weights.iter().chain(&model.worth.weights);
    fs::write(path, weights.flat_map(|weight| weight.to_le_bytes()).collect::<Vec<_>>())
        .expect("the output is writable");
}

fn main() {
    let output = env::args().nth(1).expect("give the path of the weights to write");
    let mut rng = Rng::with_seed(144);
    let mut model = Model { rival: adam::fresh(RIVAL_SIZES, &mut rng), worth: adam::fresh(WORTH_SIZES, &mut rng) };

    let (games, _) = play(0, OPENING[0], Mover::Planner(None));
    fit_rivals(&mut model, &games, &mut rng);
    let (_, paths) = play(1, OPENING[1], Mover::Planner(Some(&model)));
    hands::fit(&mut model.worth, paths.iter(), 3 * PASSES, &mut rng);

    let (mut games, mut remembered) = (Vec::new(), VecDeque::new());
    for (round, hands) in ROUNDS.into_iter().enumerate() {
        let (mut new_games, paths) = play(OPENING.len() + round, hands, Mover::Learner(&model));
        remembered.push_back(paths);
        if remembered.len() > REMEMBERED {
            remembered.pop_front();
        }
        hands::fit(&mut model.worth, remembered.iter().flatten(), PASSES, &mut rng);
        if round < RIVAL_ROUNDS {
            games.append(&mut new_games);
            fit_rivals(&mut model, &games, &mut rng);
        }
    }

    let (_, paths) = play(OPENING.len() + ROUNDS.len(), CLOSING, Mover::Advised(&model));
    calibration::fit(&mut model.worth, &paths);
    save(&model, &output);
}
