//! Teaches the head that says which way a hand's wins will come, from the main fans of the hands that were won.
//!
//! It comes last and leaves the rest of the network as it is, so the routes cost the values nothing.

use crate::deals::Deal;
use crate::examples::Example;
use crate::learner::Learner;
use crate::play::Play;
use crate::schedule::Size;
use crate::shelf::Shelf;
use crate::story::View;
use crate::veil::veiled;
use evaluator::Model;
use evaluator::branch::{Branch, main_fan, shares_of};
use evaluator::net::{Net, Outputs};
use fastrand::Rng;
use plumbing::luck::number_of;
use plumbing::parallel::Cores;

const HIDDEN: [usize; 2] = [32, 32];
/// It plays as many hands as so many rounds do, and takes as many steps.
const ROUNDS: usize = 25;
const BATCH: usize = 1000;
/// The rate falls from this to nothing.
const RATE: f32 = 4e-3;
const MEMORY: f32 = 100.0;
/// The share of moves that are learnt as typed hands.
const TYPED: f32 = 0.3;

/// Some tiles that a winner kept on its way, as the first layer has them.
struct Way {
    features: Vec<f32>,
    branch: Branch,
}

impl Example for Way {
    fn inputs(&self) -> &[f32] {
        &self.features
    }

    fn slopes(&self, outputs: &[Outputs], slopes: &mut [Outputs]) -> f32 {
        let shares = shares_of(&outputs[0]);
        slopes[0] = shares;
        slopes[0][self.branch.index()] -= 1.0;
        -shares[self.branch.index()].ln()
    }
}

fn ways(model: &Model, deal: &Deal) -> Vec<Way> {
    let (mut play, mut random) = (Play::new(deal, model), deal.random("routes"));
    let opening = play.game.board().clone();
    while let Some((seat, choice)) = play.decide() {
        play.apply(seat, choice);
    }
    let end = &play.game.history()[0];
    let Some(winner) = end.winner else { return Vec::new() };
    let branch = Branch::of(main_fan(end.fans.iter().map(|fan| fan.key)));
    let in_earnest = play.stories[winner]
        .moments
        .iter()
        .filter(|moment| moment.made.is_some() && moment.known.board.turns_of(winner) >= deal.erratic_turns(winner));
    let ways = in_earnest.filter_map(|moment| {
        let view = moment.view(model);
        let typed = (random.f32() < TYPED).then(|| View::of(model, &veiled(&moment.known, &opening)));
        let case = typed.as_ref().unwrap_or(view).case_of(&view.rows[0].0)?;
        Some(Way { features: model.hand.first_layer(&case.inputs), branch })
    });
    ways.collect()
}

/// The head for these weights.
pub fn taught(model: &Model, seed: &str, size: Size) -> Net {
    let of_round = |round: usize| {
        let deals = Vec::from_iter(Deal::of_round(&format!("{seed} routes"), round, size.hands));
        Vec::from_iter(Cores::ALL.map(&deals, |deal| ways(model, deal)).into_iter().flatten())
    };
    let (mut shelf, random) = (Shelf::default(), &mut Rng::with_seed(number_of(&format!("{seed} routes"))));
    (0..ROUNDS).for_each(|round| shelf.add(of_round(round), ROUNDS));

    let sizes = [model.hand.0[0].outputs, HIDDEN[0], HIDDEN[1], Branch::COUNT];
    let (mut learner, steps) = (Learner::new(&Net::random(sizes, random)), ROUNDS * size.steps);
    for step in 0..steps {
        learner.step(&shelf.pick(BATCH, random), RATE * (1.0 - step as f32 / steps as f32), MEMORY);
    }
    println!("error on routes {:.3}", learner.error(&of_round(ROUNDS)));
    learner.net()
}

#[test]
fn a_head_learns_that_a_hand_of_one_suit_wins_by_a_flush_oftener_than_one_of_three() {
    let model = Model::trained().clone();
    let model = Model { routes: taught(&model, "test", Size { hands: 6, steps: 8, duel: 0 }), ..model };
    let [one, three] = ["1135668p 99p EE RR 4m", "123m 345p 4578s 22m 6p N"].map(|line| {
        let inputs = View::of(&model, &line.parse().unwrap()).rows[0].1.inputs;
        model.shares(&inputs)[Branch::of(Some(mahjong::score::Fan::HalfFlush)).index()]
    });
    assert!(one > 2.0 * three, "{one} {three}");
}
