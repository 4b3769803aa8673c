//! Single hands between four copies of one player.

use crate::deals;
use crate::hands::{Path, Position};
use fastrand::Rng;
use mahjong::Seat;
use play::advice::Estimator;
use play::advice::model::Model;
use play::game::{Game, Move};
use play::players::Level;
use play::seat::Knowledge;

/// How often a discard, and a claim, explores another option than the best.
const EXPLORED_DISCARDS: f32 = 0.03;
const EXPLORED_CLAIMS: f32 = 0.06;
/// The share of a learner's hands in which one seat starts near a big hand. Self-play by itself seldom meets one.
const BIG_STARTS: f32 = 0.2;

/// Who makes the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    /// Level 3, while the model looks on.
    Planner,
    /// The model, which now and then explores.
    Learner,
    /// The model as level 4 plays it.
    Advised,
}

/// A finished hand.
pub struct Played {
    pub game: Game,
    pub paths: Vec<Path>,
    /// The seat that started near a big hand.
    favoured: Option<Seat>,
}

impl Played {
    /// Whether this rival is one to learn from. A big start that its melds do not give away would only teach fear.
    pub fn is_telling(&self, known: &Knowledge, rival: Seat) -> bool {
        self.favoured != Some(rival) || known.board.melds[rival].len() >= 2
    }
}

/// The move, and the position that it leaves unless another move of the seat follows at once.
fn decide(mover: Mover, model: &Model, known: &Knowledge, rng: &mut Rng) -> (Move, Option<Position>) {
    if known.legal.win {
        return (Move::Win, None);
    }
    let options = Estimator::new(known, model).options();
    let planned = (mover == Mover::Planner).then(|| Level::Planner.choose(known));
    let best = options.iter().find(|option| planned.is_none_or(|planned| option.choice == planned));
    let best = best.expect("every move is an option");
    let explored = if known.legal.pass { EXPLORED_CLAIMS } else { EXPLORED_DISCARDS };
    let explores = mover != Mover::Advised && rng.f32() < explored;

    // Close options are tried more often than hopeless ones.
    let chosen = if explores { &options[rng.usize(..options.len()).min(rng.usize(..=options.len()))] } else { best };
    let instead_of = best.inputs.filter(|_| chosen.choice != best.choice);
    let inputs = chosen.inputs.filter(|_| chosen.then.is_none() || instead_of.is_some());
    (chosen.choice.expect("the seat is waited on"), inputs.map(|inputs| Position { inputs, instead_of }))
}

/// Plays one hand from this seed.
pub fn play_hand(mover: Mover, model: &Model, seed: &str, rng: &mut Rng) -> Played {
    let favoured = (mover == Mover::Learner && rng.f32() < BIG_STARTS).then(|| Seat::ALL[rng.usize(..4)]);
    let game = favoured.map(|seat| deals::big_for(seat, seed, rng)).unwrap_or_else(|| deals::ordinary(seed, rng));
    let mut played = Played { game, paths: vec![Path::default(); 4], favoured };
    // Positions wait here until the tile that they followed has not been won on.
    let mut unproven: Vec<(Seat, Position)> = Vec::new();
    while let Some(seat) = played.game.next_in_first_hand() {
        if played.game.board().offered.is_none() {
            unproven.drain(..).for_each(|(seat, position)| played.paths[seat.index()].positions.push(position));
        }
        let known = Knowledge::of(&played.game, seat);
        let (choice, position) = decide(mover, model, &known, rng);
        let is_fair = known.rivals().iter().all(|rival| played.is_telling(&known, *rival));
        unproven.extend(position.filter(|_| is_fair).map(|position| (seat, position)));
        played.game.apply(seat, choice).expect("an option is legal");
    }
    for seat in Seat::ALL {
        played.paths[seat.index()].change = played.game.history()[0].deltas[seat];
    }
    played
}
