//! The stated chance of a win against what happens when the hand is played on, in each odd kind of position.

use crate::deals::{Deal, Start, erratic_move};
use crate::duel::Mean;
use crate::veil::veiled;
use evaluator::{Estimate, Model};
use mahjong::plan::plan;
use mahjong::{Seat, score};
use plumbing::parallel::Cores;
use table::game::{Board, Move};
use table::seat::Knowledge;

/// A mean can hide errors that cancel, so each kind is cut into so many bands of the stated chance.
const BANDS: usize = 4;
/// The share of decisions that are noted.
const NOTED: f32 = 0.15;

/// A decision, and the best move there.
struct Case<'a> {
    deal: &'a Deal,
    known: &'a Knowledge<'a>,
    best: &'a Estimate,
}

impl Case<'_> {
    fn is_dead(&self) -> bool {
        let goal = mahjong::plan::Goal { is_self_drawn: true, ..self.known.goal() };
        self.best.kept.melds().len() >= 3 && plan(&self.best.kept, &goal).is_ok_and(|plan| plan.distance.is_none())
    }

    fn faces_big_melds(&self) -> bool {
        self.known.rivals().into_iter().any(|rival| {
            let mut hand = mahjong::Hand::default();
            self.known.board.exposed_of(rival).for_each(|meld| _ = hand.add_meld(meld));
            score::floor(&hand, &score::Context::default()) >= 12
        })
    }
}

type Kind = (&'static str, fn(&Case) -> bool);

const KINDS: [Kind; 10] = [
    ("ordinary", |case| case.deal.start == Start::Ordinary && case.known.board.unlisted == [0; 4]),
    ("typed with no table", |case| case.known.board.unlisted != [0; 4]),
    ("near a big hand", |case| case.deal.start == Start::Big && case.deal.odd_seat() == case.known.seat),
    ("three melds", |case| case.deal.erratic_turns(case.known.seat) > 0 && case.best.kept.melds().len() == 3),
    ("four melds", |case| case.best.kept.melds().len() == 4),
    ("dead", |case| case.is_dead()),
    ("facing big melds", |case| case.faces_big_melds()),
    ("the last three draws", |case| case.known.board.left.total() <= 12),
    ("a minimum of 0", |case| case.known.board.terms.minimum == 0),
    ("a minimum of 16 or more", |case| case.known.board.terms.minimum >= 16),
];

/// For each kind and seat, the first decision that was noted: the stated chance, and whether the seat won. A choice
/// among the later ones would know how long the hand went on.
fn play(deal: &Deal, model: &Model) -> Vec<(usize, f32, bool)> {
    let (mut game, random) = (deal.game(), &mut deal.random("check"));
    let (opening, mut stated): (Board, [[Option<f32>; 4]; KINDS.len()]) = (game.board().clone(), Default::default());
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat);
        let is_erratic = known.board.turns_of(seat) < deal.erratic_turns(seat);
        let choice = match () {
            () if known.legal.win => Some(Move::Win),
            () if is_erratic => Some(erratic_move(&known, random)),
            () => model.choose(&known),
        };
        if !known.legal.win && !is_erratic && random.f32() < NOTED {
            let is_typed = deal.start == Start::Ordinary && random.bool();
            let known = &if is_typed { veiled(&known, &opening) } else { known };
            let best = &model.estimates(known)[0];
            for (place, _) in KINDS.iter().enumerate().filter(|(_, kind)| kind.1(&Case { deal, known, best })) {
                stated[place][seat].get_or_insert(best.worth().win);
            }
        }
        game.apply(seat, choice.expect("the seat is waited on")).expect("its move is legal");
    }

    let winner = game.history()[0].winner;
    let of_kind = |kind: usize| Seat::ALL.map(|seat| Some((kind, stated[kind][seat]?, winner == Some(seat))));
    (0..KINDS.len()).flat_map(of_kind).flatten().collect()
}

/// Prints a line for each kind.
pub fn report(model: &Model, hands: usize, seed: &str) {
    let starts = [Start::Ordinary, Start::Big, Start::Erratic, Start::Erratic, Start::OtherMinimum, Start::Melded];
    let deals = (0..hands)
        .zip(starts.into_iter().cycle())
        .map(|(number, start)| Deal { start, seed: format!("check {seed} {number}") });
    let mut cases = Cores::ALL.map(&Vec::from_iter(deals), |deal| play(deal, model)).concat();
    cases.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    println!("{:24} {:>6}  stated and won, in {BANDS} bands of as many cases", "", "cases");
    for kind in cases.chunk_by(|a, b| a.0 == b.0) {
        print!("{:24} {:6}", KINDS[kind[0].0].0, kind.len());
        for band in kind.chunks(kind.len().div_ceil(BANDS)) {
            let stated = band.iter().map(|case| case.1).sum::<f32>() / band.len() as f32;
            let won = Mean::of(&Vec::from_iter(band.iter().map(|case| f64::from(case.2))));
            print!("  {stated:.3} {:.3} ±{:.3}", won.value, won.margin);
        }
        println!();
    }
}
