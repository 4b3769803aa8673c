//! Which moves of a decision are compared, and what they are taught to be worth.

use crate::examples::Lesson;
use crate::story::{Row, View};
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
/// A move of this interest is sure to be compared.
const GREAT_INTEREST: f32 = 0.7;

/// Who gives the lessons.
#[derive(Clone, Copy)]
pub enum Teacher<'a> {
    Yardstick(&'a Yardstick),
    /// The network itself, by shadows and forks.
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
    pub fn of_answer(rows: &[Row], Answer { options, .. }: &Answer, random: &mut Rng) -> Finding {
        let worth = |place: usize| {
            let own = rows[place].0;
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
