//! Examples of what rivals really hold, throw and win on, and the fitting of that network.

use crate::adam::{self, Adam};
use fastrand::Rng;
use mahjong::score::By;
use mahjong::shanten::Analysis;
use mahjong::{Bag, Kind, KindSet, Seat};
use play::advice::model::RIVAL_SIZES;
use play::advice::model::net::{Net, chance_of};
use play::advice::model::rival::{FEATURES, Rival};
use play::game::{Game, Move, Played};
use play::seat::Knowledge;

/// The share of the harmless tiles that is kept. Every winning tile is kept.
const KEPT: f32 = 0.03;
/// How often the table is hidden, as it is when a person types only a hand.
const HIDDEN: f32 = 0.08;
/// How many of a rival's next discards show what it throws.
const AHEAD: usize = 3;
const PASSES: usize = 4;

pub struct Example {
    features: [f32; FEATURES],
    weight: f32,
    wins: bool,
    /// How many copies the rival holds, and how many it would if all unseen tiles were alike.
    held: [f32; 2],
    /// The same for its next discards.
    thrown: [f32; 2],
}

fn with_table_hidden(known: &Knowledge) -> Knowledge<'static> {
    let mut board = known.board.clone().into_owned();
    board.unlisted = Seat::ALL.map(|seat| board.turns_of(seat) as u8);
    board.discards.clear();
    known.rivals().into_iter().for_each(|seat| board.melds[seat].clear());
    board.visible = board.exposed_of(known.seat).map(|meld| meld.tiles()).fold(Bag::EMPTY, Bag::plus);
    Knowledge::at(board, known.seat, known.hand, known.drawn)
}

fn observe(game: &Game, known: &Knowledge, seat: Seat, later: &[Played], rng: &mut Rng, examples: &mut Vec<Example>) {
    let (rival, unseen, hand) = (Rival::of(known, seat), known.unseen(), &game.table().hands[seat]);
    let waits = Analysis::of(hand).map_or(KindSet::EMPTY, |analysis| analysis.waits());
    let discard = |played: &Played| if let Move::Discard { tile } = played.choice { Some(tile) } else { None };
    let next: Vec<Kind> = later.iter().filter(|played| played.seat == seat).filter_map(discard).take(AHEAD).collect();

    for kind in unseen.kinds() | known.hand.concealed().kinds() {
        let tally = || game.board().tally(seat, hand, Some(kind), By::Discard);
        let wins = waits.contains(kind) && tally().is_some_and(|tally| tally.minimum_met());
        if wins || rng.f32() < KEPT {
            let share = unseen.count(kind) as f32 / unseen.len() as f32;
            let thrown = next.iter().filter(|tile| **tile == kind).count().min(unseen.count(kind));
            examples.push(Example {
                features: rival.features(kind),
                weight: if wins { KEPT } else { 1.0 },
                wins,
                held: [hand.concealed().count(kind) as f32, share * rival.concealed() as f32],
                thrown: [thrown as f32, share * next.len() as f32],
            });
        }
    }
}

/// What each seat saw of the others before each discard of a finished hand, beside the truth.
pub fn examples_of(finished: &Game, rng: &mut Rng) -> Vec<Example> {
    let (mut game, mut examples) = (finished.opening(), Vec::new());
    for (index, played) in finished.played().iter().enumerate() {
        if matches!(played.choice, Move::Discard { .. }) {
            let known = Knowledge::of(&game, played.seat);
            let known = if rng.f32() < HIDDEN { with_table_hidden(&known) } else { known };
            for seat in known.rivals() {
                observe(&game, &known, seat, &finished.played()[index..], rng, &mut examples);
            }
        }
        game.apply(played.seat, played.choice).expect("it was legal the first time");
    }
    examples
}

/// A logistic loss for the win, and Poisson losses for the two counts.
pub fn fit(examples: &[Example], rng: &mut Rng) -> Net {
    let mut net = adam::fresh(RIVAL_SIZES, rng);
    let mut adam = Adam::new(&net);
    let slope = |example: &Example, [wins, holds, throws]: [f32; 3]| {
        let counted = |log: f32, [found, even]: [f32; 2]| example.weight * (libm::expf(log.min(4.0)) * even - found);
        // Wins are rare, and this makes them count for as much as the other two.
        let wins = 10.0 * example.weight * (chance_of(wins) - f32::from(u8::from(example.wins)));
        [wins, counted(holds, example.held), counted(throws, example.thrown)]
    };
    for pass in 0..PASSES {
        adam.pass(&mut net, examples, adam::rates(0.004, pass, PASSES), rng, |example| &example.features, slope);
    }
    net
}
