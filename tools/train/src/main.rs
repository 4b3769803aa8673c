//! Trains the evaluator's weights, and tests them. `docs/evaluator.md` says how.

mod check;
mod deals;
mod duel;
mod examples;
mod hands;
mod harvest;
mod learner;
mod lessons;
mod luck;
mod optimiser;
mod play;
mod puzzles;
mod recipe;
mod routes;
mod schedule;
mod shadow;
mod shelf;
mod sightings;
mod speed;
mod store;
mod story;
mod veil;
mod waits;
mod yardstick;

use anyhow::Result;
use argh::FromArgs;
use duel::Player;
use evaluator::rivals::Risk;
use recipe::Run;
use schedule::Size;
use std::path::PathBuf;
use store::{Store, read_weights};
use yardstick::Yardstick;

/// Trains the evaluator's weights, and tests them.
#[derive(FromArgs)]
struct Options {
    #[argh(subcommand)]
    task: Task,
}

#[derive(FromArgs)]
#[argh(subcommand)]
enum Task {
    Train(Train),
    Duel(Duel),
    Check(Check),
    Puzzles(Puzzles),
    Ask(Ask),
    Time(Time),
}

/// Trains from random weights, or goes on from the latest round in the folder, and leaves weights.bin there.
#[derive(FromArgs)]
#[argh(subcommand, name = "run")]
struct Train {
    #[argh(positional)]
    folder: PathBuf,
    /// the number of rounds after which it stops
    #[argh(option, default = "schedule::ROUNDS")]
    rounds: usize,
    /// what decides the first weights and every deal
    #[argh(option, default = "String::from(\"train\")")]
    seed: String,
}

/// Prints what release 0.40 loses a hand in one seat, against three that play by these weights.
#[derive(FromArgs)]
#[argh(subcommand, name = "duel")]
struct Duel {
    #[argh(positional)]
    weights: PathBuf,
    /// other weights, in place of release 0.40
    #[argh(option)]
    against: Option<PathBuf>,
    /// how many deals to play, each four times
    #[argh(option, default = "10_000")]
    deals: usize,
    /// what decides the deals
    #[argh(option)]
    seed: String,
}

/// Prints the stated chance of a win beside the share that is won, in each odd kind of position.
#[derive(FromArgs)]
#[argh(subcommand, name = "check")]
struct Check {
    #[argh(positional)]
    weights: PathBuf,
    /// how many hands to play
    #[argh(option, default = "20_000")]
    hands: usize,
    /// what decides the deals
    #[argh(option)]
    seed: String,
}

/// Prints what the weights gain by their own answers to the puzzles that they miss.
#[derive(FromArgs)]
#[argh(subcommand, name = "puzzles")]
struct Puzzles {
    #[argh(positional)]
    weights: PathBuf,
    #[argh(positional)]
    file: PathBuf,
    /// at how many tables each is played on
    #[argh(option, default = "400")]
    tables: usize,
}

/// Prints the estimates for a line, as `mahjong advise` takes it.
#[derive(FromArgs)]
#[argh(subcommand, name = "ask")]
struct Ask {
    #[argh(positional)]
    weights: PathBuf,
    #[argh(positional)]
    line: String,
}

/// Prints the time of a decision beside that of release 0.40.
#[derive(FromArgs)]
#[argh(subcommand, name = "time")]
struct Time {
    #[argh(positional)]
    weights: PathBuf,
}

fn main() -> Result<()> {
    match argh::from_env::<Options>().task {
        Task::Train(Train { folder, rounds, seed }) => {
            let model = Run::until(&Store::open(&folder)?, &seed, Size::USUAL, Some(&Yardstick::build()?), rounds)?;
            std::fs::write(folder.join("weights.bin"), model.to_bytes())?;
        }
        Task::Duel(Duel { weights, against, deals, seed }) => {
            let own = read_weights(&weights)?;
            let gain = match against {
                Some(path) => duel::duel(Player::Weights(&own), Player::Weights(&read_weights(&path)?), deals, &seed)?,
                None => duel::duel(Player::Weights(&own), Player::Yardstick(&Yardstick::build()?), deals, &seed)?,
            };
            println!("the weights gain {:+.2} ± {:.2} a hand, in {} hands", gain.value, gain.margin, 4 * deals);
        }
        Task::Check(Check { weights, hands, seed }) => check::report(&read_weights(&weights)?, hands, &seed),
        Task::Puzzles(Puzzles { weights, file, tables }) => {
            puzzles::report(&read_weights(&weights)?, &std::fs::read_to_string(file)?, tables)?;
        }
        Task::Ask(Ask { weights, line }) => {
            for estimate in read_weights(&weights)?.estimates(&line.parse()?) {
                let choice = estimate.choice.map_or("wait".into(), |choice| choice.to_string());
                let (worth, Risk { danger, cost, .. }) = (estimate.worth(), estimate.risk);
                println!(
                    "{choice:16} win {:.3}  value {:+7.2}  danger {danger:.3}  cost {cost:.0}",
                    worth.win,
                    worth.value()
                );
            }
        }
        Task::Time(Time { weights }) => speed::compare(&read_weights(&weights)?, &Yardstick::build()?)?,
    }
    Ok(())
}
