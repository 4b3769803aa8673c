//! Single hands between four copies of one player, at both tables and under both rule sets.

use crate::hands::{Path, Position};
use fastrand::Rng;
use mahjong::score::{MINIMUM, RuleSet};
use mahjong::{Named, Seat, Wind};
use play::advice::model::Model;
use play::advice::{Estimate, Estimator};
use play::game::{Game, Move, Seed, Setup, TableRules};
use play::players::Level;
use play::seat::Knowledge;

/// How often a discard, and a claim, is a trial of another option than the best.
const TRIED_DISCARDS: f32 = 0.03;
const TRIED_CLAIMS: f32 = 0.06;

/// Who makes the moves.
#[derive(Clone, Copy)]
pub enum Mover<'a> {
    /// Level 3, while the model, if there is one yet, looks on.
    Planner(Option<&'a Model>),
    /// The model, which now and then tries another option than its best.
    Learner(&'a Model),
    /// The model as level 4 plays it.
    Advised(&'a Model),
}

fn deal(seed: &str, rng: &mut Rng) -> Game {
    let standard = Setup::new(Seed::new(seed.as_bytes()).expect("it is not empty"));
    let (rules, table, prevailing) = (RuleSet::Botzone, TableRules::Duplicate, Some(Wind::ALL[rng.usize(..4)]));
    let setup = if rng.bool() {
        Setup { hand_no: rng.u8(1..=16), ..standard }
    } else {
        Setup { rules, table, prevailing, ..standard }
    };
    Game::new(setup).expect("a plain setup is valid")
}

/// The move, and the position that it leaves unless another move of the seat follows at once.
fn decide(mover: Mover, known: &Knowledge, rng: &mut Rng) -> (Move, Option<Position>) {
    let planned = || Level::Planner.choose(known).expect("the seat is waited on");
    let model = match mover {
        Mover::Planner(model) => model,
        Mover::Learner(model) | Mover::Advised(model) => Some(model),
    };
    let Some(model) = model.filter(|_| !known.legal.win) else { return (planned(), None) };
    let options = Estimator { model, minimum: MINIMUM }.options(known);
    let tried = if known.legal.pass { TRIED_CLAIMS } else { TRIED_DISCARDS };
    let is_trial = !matches!(mover, Mover::Advised(_)) && rng.f32() < tried;
    let best = match mover {
        Mover::Learner(_) | Mover::Advised(_) => &options[0],
        Mover::Planner(_) => {
            let choice = Some(planned());
            options.iter().find(|option| option.choice == choice).expect("every move is an option")
        }
    };

    // Close options are tried more often than hopeless ones.
    let chosen = if is_trial { &options[rng.usize(..options.len()).min(rng.usize(..=options.len()))] } else { best };
    let Estimate { choice, features, then, .. } = *chosen;
    let instead_of = best.features.filter(|_| choice != best.choice);
    let position =
        features.filter(|_| then.is_none() || instead_of.is_some()).map(|features| Position { features, instead_of });
    (choice.expect("the seat is waited on"), position)
}

/// Plays the first hand of the game that this seed gives.
pub fn play_hand(mover: Mover, seed: &str, rng: &mut Rng) -> (Game, [Path; 4]) {
    let (mut game, mut paths) = (deal(seed, rng), <[Path; 4]>::default());
    // Positions wait here until the tile that they followed has not been won on.
    let mut unproven: Vec<(Seat, Position)> = Vec::new();
    while let Some(seat) = game.waiting_on().next().filter(|_| game.history().is_empty()) {
        if game.board().offered.is_none() {
            unproven.drain(..).for_each(|(seat, position)| paths[seat].positions.push(position));
        }
        let (choice, position) = decide(mover, &Knowledge::of(&game, seat), rng);
        unproven.extend(position.map(|position| (seat, position)));
        game.apply(seat, choice).expect("an option is legal");
    }
    for seat in Seat::ALL {
        paths[seat].change = game.history()[0].deltas[seat];
    }
    (game, paths)
}
