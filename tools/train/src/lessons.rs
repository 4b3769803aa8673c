//! Which moves of a decision are compared, and what they are taught to be worth.

use crate::examples::Lesson;
use crate::story::{Row, View, steadiness};
use crate::yardstick::{Answer, Yardstick};
use evaluator::{Estimate, Look, Model, Worth};
use fastrand::Rng;
use table::game::Move;
use table::seat::Knowledge;

/// A move that is so many points behind is compared about a third as often as one that is level.
const USUAL_GAP: f32 = 0.6;
const WIDEST_GAP: f32 = 2.5;
/// A call's figures are less sure than a discard's. So are those of a hand that expects to gain more than this.
const FOR_CALLS: f32 = 2.0;
const USUAL_STAKES: f32 = 10.0;
/// A move of this interest is sure to be compared.
const GREAT_INTEREST: f32 = 0.7;

/// The say of release 0.40 in a typed hand. Its errors are not the network's, and it has no luck to upset near ties.
const FOR_YARDSTICK: f32 = 2.0 / 3.0;

/// The most moves of one look.
const LOOKED_AT: usize = 4;
/// A look knows nothing of the last tile's fans, so it needs a few draws after it.
const LEAST_DRAWS: usize = 8;

/// How far a look goes, with how many samples, and how much it counts beside a shadow.
struct Reach {
    turns: usize,
    samples: usize,
    weight: f32,
}

/// So many samples meet every tile that could come in one turn.
const OF_DISCARDS: Reach = Reach { turns: 1, samples: 200, weight: 8.0 };
/// A claim takes the place of a draw, so only a second turn shows what comes of it.
const OF_CALLS: Reach = Reach { turns: 2, samples: 72, weight: 4.0 };

/// Who gives the lessons.
#[derive(Clone, Copy)]
pub enum Teacher<'a> {
    Yardstick(&'a Yardstick),
    /// The network itself, by shadows and forks.
    Shadows,
    /// The same, by looks and forks. A typed hand is taught by the network that the shadows left, and by release 0.40.
    Looks(&'a Model, Option<&'a Yardstick>),
}

impl Teacher<'_> {
    /// The part of a result's surprise that is taught. Beside looks, all of its luck would drown what they find.
    pub fn trust(self) -> f32 {
        if matches!(self, Teacher::Looks(..)) { 0.3 } else { 1.0 }
    }
}

/// Whether the two moves leave different melds.
pub fn is_call(best: &Estimate, other: &Estimate) -> bool {
    best.kept.melded() != other.kept.melded()
}

/// How much there is to learn from a row beside the best, from 0 to 1.
fn interest((best, first): &Row, (other, second): &Row) -> f32 {
    let stakes = (best.if_safe.gain / USUAL_STAKES).max(if is_call(best, other) { FOR_CALLS } else { 1.0 });
    let gap = (best.value() - other.value()) / stakes;
    let apart: f32 = first.inputs.iter().zip(second.inputs).map(|(a, b)| (a - b) * (a - b)).sum();
    if gap < WIDEST_GAP { (-gap / USUAL_GAP).exp() * apart.min(1.0) } else { 0.0 }
}

/// The place of each other move that is of interest, with its interest. The more it has, the likelier it is to be first.
fn others(rows: &[Row], random: &mut Rng) -> Vec<(usize, f32)> {
    let is_new = |place: &usize| rows[..*place].iter().all(|(own, _)| own.choice != rows[*place].0.choice);
    let each = (1..rows.len()).filter(is_new).map(|place| (place, interest(&rows[0], &rows[place])));
    let mut others = Vec::from_iter(each.filter(|(_, interest)| *interest > 0.0));
    others.sort_by_cached_key(|(_, interest)| ((1.0 - random.f32()).ln().abs() / interest).to_bits());
    others
}

/// Some of those, to set against the best. They are calls or not, as asked.
pub fn wanted(rows: &[Row], are_calls: bool, random: &mut Rng) -> Vec<usize> {
    let of_kind = others(rows, random).into_iter().filter(|(row, _)| is_call(&rows[0].0, &rows[*row].0) == are_calls);
    of_kind.filter(|(_, interest)| random.f32() < interest / GREAT_INTEREST).map(|(row, _)| row).collect()
}

/// Some moves, each with what the tiles that it keeps are worth, and how much that counts.
pub struct Finding {
    pub worths: Vec<(Estimate, Worth)>,
    pub weight: f32,
}

impl Finding {
    /// From release 0.40.
    pub fn of_answer(rows: &[Row], answer: &Answer, random: &mut Rng) -> Finding {
        let worth = |place: usize| Some((rows[place].0, answer.worth_of(&rows[place].0)?));
        let places = [0].into_iter().chain(others(rows, random).into_iter().map(|(place, _)| place).take(3));
        Finding { worths: places.filter_map(worth).collect(), weight: 1.0 }
    }

    /// From a look at the best move and some that are close to it: discards, or the answers to an offer. Kongs get none.
    pub fn of_look(model: &Model, known: &Knowledge, rows: &[Row], random: &mut Rng) -> Option<Finding> {
        let are_calls = known.board.offered.is_some();
        let Reach { turns, samples, weight } = if are_calls { OF_CALLS } else { OF_DISCARDS };
        let plain = |row: usize| Some(&rows[row]).filter(|(own, _)| !matches!(own.choice, Some(Move::Kong { .. })));
        let others = wanted(rows, are_calls, random).into_iter().filter_map(plain);
        let compared = Vec::from_iter([plain(0)?].into_iter().chain(others).take(LOOKED_AT));
        let scene = (compared.len() > 1).then(|| model.scene(known)).filter(|own| own.draws_left() >= LEAST_DRAWS)?;
        let moves = Vec::from_iter(compared.iter().map(|(own, _)| *own));
        let found = Look::new(model, known, &scene, turns)?.sample(&moves, samples, random);
        let mean = |own: Vec<Worth>| own.iter().fold(Worth::default(), |sum, one| sum.plus(1.0 / samples as f32, *one));
        let worths = moves.into_iter().zip(found.into_iter().map(mean)).collect();
        Some(Finding { worths, weight: weight * steadiness(&compared) })
    }

    /// For the best discards of a typed hand: what the network of these rows says, and release 0.40 if it was asked.
    pub fn of_typed(rows: &[Row], answer: Option<&Answer>, random: &mut Rng) -> Finding {
        let worth = |own: Estimate| match answer {
            Some(answer) => Some((own, own.if_safe.unless(FOR_YARDSTICK, answer.worth_of(&own)?))),
            None => Some((own, own.if_safe)),
        };
        let compared = [0].into_iter().chain(wanted(rows, false, random)).take(LOOKED_AT);
        Finding { worths: compared.filter_map(|row| worth(rows[row].0)).collect(), weight: OF_DISCARDS.weight }
    }

    /// With the inputs of this view. `None` if there is nothing to compare.
    pub fn lesson(&self, view: &View) -> Option<Lesson> {
        let cases = self.worths.iter().filter_map(|(estimate, worth)| Some((view.case_of(estimate)?, *worth)));
        let cases = Vec::from_iter(cases);
        (cases.len() > 1).then(|| Lesson {
            inputs: cases.iter().flat_map(|(case, _)| case.inputs).collect(),
            taught: cases.iter().map(|(case, worth)| (*worth, case.scale)).collect(),
            weight: self.weight,
        })
    }
}

#[test]
fn a_look_is_near_what_was_said_and_has_hardly_any_luck() {
    let (model, known) = (Model::trained(), "1289m 2467p 1358s EN ; turn=3".parse().unwrap());
    let rows = View::of(model, &known).rows;
    let gaps = Vec::from_iter((0..12).filter_map(|seed| {
        let worths = Finding::of_look(model, &known, &rows, &mut Rng::with_seed(seed))?.worths;
        let (second, found) = worths.iter().find(|(own, _)| own.choice == rows[1].0.choice)?;
        Some(worths[0].1.value() - found.value() - (rows[0].0.if_safe.value() - second.if_safe.value()))
    }));
    assert!(gaps.len() > 3 && gaps.iter().all(|gap| gap.abs() < 0.5 && (gap - gaps[0]).abs() < 0.12), "{gaps:?}");

    let late = "1289m 2467p 1358s EN ; wall=5".parse().unwrap();
    assert!(Finding::of_look(model, &late, &View::of(model, &late).rows, &mut Rng::with_seed(1)).is_none());
}

#[test]
fn a_look_at_an_offer_sets_a_call_against_a_pass() {
    let (model, known) = (Model::trained(), "1289m 2467p 135s RR ; offer=R turn=3".parse().unwrap());
    let rows = View::of(model, &known).rows;
    let found = (0..200).find_map(|seed| Finding::of_look(model, &known, &rows, &mut Rng::with_seed(seed))).unwrap();
    let [(first, of_first), (second, of_second)] = found.worths[..] else { panic!("there are two moves") };
    let said = first.if_safe.value() - second.if_safe.value();
    assert!(is_call(&first, &second) && (of_first.value() - of_second.value() - said).abs() < 1.5);
}

#[test]
fn a_typed_hand_is_taught_two_thirds_of_what_the_yardstick_says() {
    let rows = View::of(Model::trained(), &"1289m 2467p 1358s EN ; turn=3".parse().unwrap()).rows;
    let greater = |own: &Estimate| Worth { gain: own.if_safe.gain + 3.0, ..own.if_safe };
    let options = rows.iter().map(|(own, _)| (own.choice.unwrap(), own.then, greater(own))).collect();
    for (answer, more) in [(None, 0.0), (Some(Answer { options, seconds: 0.0 }), 2.0)] {
        let worths = Finding::of_typed(&rows, answer.as_ref(), &mut Rng::with_seed(1)).worths;
        assert!(!worths.is_empty());
        assert!(worths.iter().all(|(own, taught)| (taught.gain - own.if_safe.gain - more).abs() < 1e-4));
    }
}
