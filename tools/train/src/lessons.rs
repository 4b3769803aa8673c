//! Which moves of a decision are compared, and what they are taught to be worth.

use crate::examples::Lesson;
use crate::story::{Row, STEADINESS, Toss, View};
use crate::yardstick::{Answer, Yardstick};
use evaluator::{Estimate, Worth};
use fastrand::Rng;
use table::game::Move;

/// A move that is so many points behind is compared about a third as often as one that is level.
const USUAL_GAP: f32 = 0.6;
const WIDEST_GAP: f32 = 2.5;
/// A call's figures are less sure than a discard's. So are those of a hand that expects to gain more than this.
const FOR_CALLS: f32 = 2.0;
const USUAL_STAKES: f32 = 10.0;
/// How much a toss counts beside a shadow, which has less luck in it.
const TOSS_WEIGHT: f32 = 0.5;

/// Who gives the lessons.
#[derive(Clone, Copy)]
pub enum Teacher<'a> {
    Yardstick(&'a Yardstick),
    /// The network itself, by shadows and tosses.
    Itself,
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
pub fn others(rows: &[Row], random: &mut Rng) -> Vec<(usize, f32)> {
    let is_new = |place: &usize| rows[..*place].iter().all(|(own, _)| own.choice != rows[*place].0.choice);
    let each = (1..rows.len()).filter(is_new).map(|place| (place, interest(&rows[0], &rows[place])));
    let mut others = Vec::from_iter(each.filter(|(_, interest)| *interest > 0.0));
    others.sort_by_cached_key(|(_, interest)| ((1.0 - random.f32()).ln().abs() / interest).to_bits());
    others
}

/// Whether to leave a call to chance. A shadow cannot make one that the seat did not, since the turns would change.
pub fn toss(rows: &[Row], random: &mut Rng) -> Option<Toss> {
    let mut calls = others(rows, random).into_iter().filter(|(other, _)| is_call(&rows[0].0, &rows[*other].0));
    let (other, interest) = calls.next()?;
    (interest > 0.1).then_some(Toss { other, chance: interest / (1.0 + interest) })
}

/// Some moves, each with what the tiles that it keeps are worth, and how much that counts.
pub struct Finding {
    pub worths: Vec<(Estimate, Worth)>,
    pub weight: f32,
}

impl Finding {
    /// From what came of a toss. The move that was not made keeps its estimate, so the other's surprise counts for both.
    pub fn of_toss(rows: &[Row], Toss { other, chance }: Toss, made: usize, surprise: Worth) -> Finding {
        let unmade = if made == other { 1.0 - chance } else { chance };
        let worth = |place: usize| {
            let (estimate, _) = rows[place];
            (estimate, estimate.if_safe.plus(f32::from(place == made) / unmade, surprise))
        };
        let steadiness = STEADINESS[rows[0].1.distance.min(rows[other].1.distance)];
        Finding { worths: vec![worth(0), worth(other)], weight: TOSS_WEIGHT * steadiness * unmade * unmade }
    }

    /// From release 0.40.
    pub fn of_answer(rows: &[Row], Answer { options, .. }: &Answer, random: &mut Rng) -> Finding {
        let worth = |place: usize| {
            let (own, _) = rows[place];
            let wanted = (own.choice.map(Move::sorted), own.then);
            let option = options.iter().find(|(choice, then, _)| (Some(choice.sorted()), *then) == wanted);
            option.map(|(.., worth)| (own, *worth))
        };
        let places = [0].into_iter().chain(others(rows, random).into_iter().map(|(place, _)| place).take(3));
        Finding { worths: places.filter_map(worth).collect(), weight: 1.0 }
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
fn on_average_a_toss_teaches_the_true_difference_whatever_the_level() {
    let rows = View::of(evaluator::Model::trained(), &"123m 456p 78s 22s 5m 9p EN".parse().unwrap()).rows;
    let (toss, mut sum, mut weights) = (Toss { other: 1, chance: 0.2 }, 0.0, 0.0);
    for (made, chance, surprise) in [(0, 0.8, 5.0), (1, 0.2, 7.0)] {
        let Finding { worths, weight } = Finding::of_toss(&rows, toss, made, Worth::ended(surprise));
        sum += chance * weight * (worths[1].1.value() - worths[0].1.value());
        weights += chance * weight;
    }
    assert!((sum / weights - (rows[1].0.if_safe.value() - rows[0].0.if_safe.value()) - 2.0).abs() < 1e-3);
}
