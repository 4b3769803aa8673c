//! Lessons from the network's own look ahead, and from release 0.40, which errs in other ways.
//!
//! One hand's result varies by 27 points, while two good discards differ by half a point. A look gives its moves the
//! same luck, so it tells them apart in a small part of the time that results would take.

use crate::examples::{Case, Lesson};
use crate::yardstick::Answer;
use evaluator::{Estimate, Look, Model, Worth};
use fastrand::Rng;
use table::game::Move;
use table::seat::Knowledge;

/// The most moves of a lesson, and how many points behind they may be. A call's figures are less sure than a discard's.
const MOST_MOVES: usize = 4;
const WIDEST_GAP: f32 = 2.0;
const FOR_CALLS: f32 = 2.5;
/// The share of lessons that also have a move from further behind.
const WITH_OUTSIDER: f32 = 0.2;
/// Two moves whose inputs are nearer than this would teach nothing.
const ALIKE: f32 = 0.05;
const SAMPLES: usize = 12;

/// A move's estimate, with its inputs.
pub type Row = (Estimate, Case);

/// Every move but a win, with a chow or pung once for each discard. The best comes first.
pub fn rows_of(model: &Model, known: &Knowledge) -> Vec<Row> {
    let mut rows = Vec::with_capacity(16);
    model.each_estimate(known, &model.scene(known), |estimate, inputs, row| {
        rows.push((estimate, Case { inputs: inputs.values[row], counted_gain: inputs.counted_gain(row) }));
    });
    rows.sort_by_cached_key(|(estimate, _)| (-1e6 * estimate.value()) as i64);
    rows
}

/// The best few moves, and now and then one that the network thinks less of.
fn worth_comparing<'a>(rows: &'a [Row], random: &mut Rng) -> Vec<&'a Row> {
    let (mut chosen, mut others) = (Vec::<&Row>::new(), Vec::new());
    for row @ (estimate, Case { inputs, .. }) in rows.iter().filter(|(estimate, _)| Look::follows(estimate)) {
        let is_alike =
            |(_, own): &&Row| own.inputs.iter().zip(inputs).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() < ALIKE;
        let is_close = chosen.first().is_none_or(|(best, _)| {
            let is_call = best.kept.melds().len() != estimate.kept.melds().len();
            best.value() - estimate.value() < WIDEST_GAP * if is_call { FOR_CALLS } else { 1.0 }
        });
        if !chosen.iter().any(is_alike) {
            if is_close && chosen.len() < MOST_MOVES { &mut chosen } else { &mut others }.push(row);
        }
    }
    // Those that are nearer the first are likelier.
    let place = (others.len() as f32 * random.f32() * random.f32()) as usize;
    chosen.extend(others.get(place).filter(|_| random.f32() < WITH_OUTSIDER));
    chosen
}

/// `None` if there is nothing to compare.
pub fn by_look(model: &Model, known: &Knowledge, rows: &[Row], random: &mut Rng) -> Option<Lesson> {
    let (moves, cases): (Vec<Estimate>, Vec<Case>) = worth_comparing(rows, random).into_iter().copied().unzip();
    let samples = (moves.len() > 1).then(|| Look::new(model, known))??.sample(&moves, SAMPLES, random);
    let mean =
        |own: Vec<Worth>| own.into_iter().fold(Worth::default(), |sum, each| sum.plus(1.0 / SAMPLES as f32, each));
    let (inputs, worths) = cases.iter().zip(samples).map(|(case, own)| (case.inputs, case.target(mean(own)))).unzip();
    Some(Lesson { inputs, worths })
}

/// The same.
pub fn by_yardstick(Answer { options, .. }: &Answer, rows: &[Row], random: &mut Rng) -> Option<Lesson> {
    let taught = |(own, case): &Row| {
        let found = options
            .iter()
            .find(|(choice, then, _)| (Some(choice.sorted()), *then) == (own.choice.map(Move::sorted), own.then));
        found.map(|(.., worth)| (case.inputs, case.target(*worth)))
    };
    let (inputs, worths): (Vec<_>, Vec<_>) = worth_comparing(rows, random).into_iter().filter_map(taught).unzip();
    (worths.len() > 1).then_some(Lesson { inputs, worths })
}
