//! Self-play in which some decisions get one batch of the second look. The findings are what `teach` learns from.

use crate::deals;
use argh::FromArgs;
use fastrand::Rng;
use mahjong::Seat;
use play::advice::look::Glance;
use play::advice::model::Model;
use play::advice::{Estimate, Estimator};
use play::game::Move;
use play::seat::Knowledge;
use plumbing::parallel::Cores;
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

/// The share of the discards, and of the claims, that get a glance. A hand's decisions are too alike to take them all.
const OF_DISCARDS: f32 = 0.25;
const OF_CLAIMS: f32 = 0.5;
/// How many options are compared, and how far behind the first they may be.
const CLOSE_OPTIONS: usize = 4;
const WIDEST_GAP: f32 = 2.0;
/// How often one more option is picked at random, so that the network also learns what a poor move looks like.
const WITH_OUTSIDER: f32 = 0.1;

/// Play hands, look at some of their decisions, and write a line of findings for each hand.
#[derive(FromArgs)]
#[argh(subcommand, name = "glance")]
pub struct Glances {
    #[argh(positional)]
    output: String,
    /// the weights that play and look
    #[argh(positional)]
    weights: String,
    /// how many hands
    #[argh(option, default = "4000")]
    hands: usize,
    /// what the deals are made from
    #[argh(option, default = "\"glance\".into()")]
    seed: String,
}

/// One hand, from which each position can be set up again.
#[derive(Serialize, Deserialize)]
pub struct Findings {
    pub seed: String,
    pub number: u64,
    /// Each move, and what was found before it.
    pub moves: Vec<(Seat, Move, Vec<Glance>)>,
}

fn glance(estimator: &mut Estimator, options: &[Estimate], rng: &mut Rng) -> Vec<Glance> {
    estimator.luck = rng.u64(..);
    let outsider = (rng.f32() < WITH_OUTSIDER).then(|| rng.usize(..options.len()));
    let is_close = |place, option: &Estimate| place < CLOSE_OPTIONS && options[0].value - option.value < WIDEST_GAP;
    estimator.glance(options, |place, option| is_close(place, option) || outsider == Some(place))
}

pub fn play_hand(model: &Model, seed: String, number: u64) -> Findings {
    let rng = &mut Rng::with_seed(number);
    let (mut game, mut moves) = (deals::ordinary(&seed, rng), Vec::new());
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat);
        let mut estimator = Estimator::new(&known, model);
        let options = estimator.options();
        let is_studied = rng.f32() < if known.legal.pass { OF_CLAIMS } else { OF_DISCARDS };
        let found = if is_studied { glance(&mut estimator, &options, rng) } else { Vec::new() };
        let choice = options[0].choice.expect("the seat is waited on");
        moves.push((seat, choice, found));
        game.apply(seat, choice).expect("an option is legal");
    }
    Findings { seed, number, moves }
}

impl Glances {
    /// Writes as it goes, so that a long run can be stopped at any time.
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let (model, mut output) = (Model::from_json(&fs::read_to_string(&self.weights)?)?, File::create(&self.output)?);
        let played = |number: &u64| play_hand(&model, format!("{}:{number}", self.seed), *number);
        for some in Vec::from_iter(0..self.hands as u64).chunks(25 * Cores::ALL.count()) {
            for findings in Cores::ALL.map(some, played) {
                output.write_all((serde_json::to_string(&findings)? + "\n").as_bytes())?;
            }
        }
        Ok(())
    }
}
