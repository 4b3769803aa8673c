//! Measures the advice, the reviews and the drills by playing hands on. `docs/evaluator.md` says how.

mod drills;
mod fans;
mod moves;
mod routes;

use argh::FromArgs;
use play::game::{Game, Seed, Setup};

/// Measures the advice, the reviews and the drills by playing hands on.
#[derive(FromArgs)]
struct Options {
    #[argh(subcommand)]
    task: Task,
}

#[derive(FromArgs)]
#[argh(subcommand)]
enum Task {
    Moves(moves::Moves),
    Drills(drills::Drills),
    Routes(routes::Routes),
    Fans(fans::Fans),
}

/// One of a seed's deals, with each dealer and round in turn.
fn deal(seed: &str, number: usize) -> Game {
    let seed = Seed::new(format!("{seed}:{number}").as_bytes()).expect("it is short");
    Game::new(Setup { hand_no: 1 + (number % 16) as u8, ..Setup::new(seed) }).expect("it is ordinary")
}

fn main() -> anyhow::Result<()> {
    match argh::from_env::<Options>().task {
        Task::Moves(moves) => moves.run(),
        Task::Drills(drills) => drills.run(),
        Task::Routes(routes) => routes.run(),
        Task::Fans(fans) => fans.run(),
    }
}
