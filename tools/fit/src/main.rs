//! Trains the weights of the advice by self-play, and plays two sets of weights against each other.
//!
//! Every hand has its own seed, so the result does not depend on the number of cores.

mod adam;
mod calibration;
mod deals;
mod drills;
mod duel;
mod fans;
mod glances;
mod hands;
mod judge;
mod lessons;
mod rivals;
mod routes;
mod self_play;
mod shapes;
mod teaching;
mod training;

use argh::FromArgs;
use play::advice::model::Model;
use std::error::Error;
use std::fs;

/// Trains the weights of the advice. docs/advice.md has the method.
#[derive(FromArgs)]
struct Arguments {
    #[argh(subcommand)]
    task: Task,
}

#[derive(FromArgs)]
#[argh(subcommand)]
enum Task {
    Train(training::Training),
    Glance(glances::Glances),
    Teach(teaching::Teaching),
    Duel(Duel),
    Judge(judge::Judge),
    Drills(drills::Drills),
    Routes(routes::Routes),
    Fans(fans::Fans),
}

/// Play one set of weights against three of another.
#[derive(FromArgs)]
#[argh(subcommand, name = "duel")]
struct Duel {
    #[argh(positional)]
    first: String,
    #[argh(positional)]
    second: String,
    /// how many deals, each played four times
    #[argh(option, default = "2000")]
    deals: usize,
    /// what the deals are made from
    #[argh(option, default = "\"duel\".into()")]
    seed: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    match argh::from_env::<Arguments>().task {
        Task::Train(training) => training.run(),
        Task::Glance(glances) => glances.run(),
        Task::Teach(teaching) => teaching.run(),
        Task::Judge(judge) => judge.run(),
        Task::Drills(drills) => drills.run(),
        Task::Routes(routes) => routes.run(),
        Task::Fans(fans) => fans.run(),
        Task::Duel(Duel { first, second, deals, seed }) => {
            let load = |path| Ok::<_, Box<dyn Error>>(Model::from_json(&fs::read_to_string(path)?)?);
            let (gain, margin) = duel::duel(&load(first)?, &load(second)?, deals, &seed);
            println!("the first gains {gain:+.2} ± {margin:.2} a hand");
            Ok(())
        }
    }
}
