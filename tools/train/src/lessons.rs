//! Lessons from release 0.40, which is the first teacher, and then from the network's own look ahead.
//!
//! One hand's result varies by 27 points, while two good discards differ by half a point. A look gives its moves the
//! same luck, so it tells them apart in a small part of the time that results would take.

use crate::examples::{Case, Lesson};
use crate::yardstick::Answer;
use evaluator::{Estimate, Look, Model, Scene, Worth};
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
pub fn rows_of(model: &Model, known: &Knowledge, scene: &Scene) -> Vec<Row> {
    let mut rows = Vec::with_capacity(16);
    model.each_estimate(known, scene, |estimate, inputs, row| {
        rows.push((estimate, Case { inputs: inputs.of_row(row), counted_gain: inputs.counted_gain(row) }));
    });
    rows.sort_by_cached_key(|(estimate, _)| (-1e6 * estimate.value()) as i64);
    rows
}

/// The best few moves, and now and then one that the network thinks less of.
fn worth_comparing<'a>(rows: &'a [Row], random: &mut Rng) -> Vec<&'a Row> {
    let (mut chosen, mut others) = (Vec::<&Row>::new(), Vec::new());
    for row @ (estimate, Case { inputs, .. }) in rows {
        let is_alike =
            |(_, own): &&Row| own.inputs.iter().zip(inputs).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() < ALIKE;
        let is_close = chosen.first().is_none_or(|(best, _)| {
            let is_call = best.kept.melded().len() != estimate.kept.melded().len();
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
pub fn by_look(model: &Model, known: &Knowledge, scene: &Scene, rows: &[Row], random: &mut Rng) -> Option<Lesson> {
    let (moves, cases): (Vec<Estimate>, Vec<Case>) = worth_comparing(rows, random).into_iter().copied().unzip();
    let samples = (moves.len() > 1).then(|| Look::new(model, known, scene))??.sample(&moves, SAMPLES, random);
    let mean =
        |own: Vec<Worth>| own.into_iter().fold(Worth::default(), |sum, each| sum.plus(1.0 / SAMPLES as f32, each));
    lesson(cases.iter().zip(samples.into_iter().map(mean)))
}

/// The same.
pub fn by_yardstick(Answer { options, .. }: &Answer, rows: &[Row], random: &mut Rng) -> Option<Lesson> {
    let taught = |own: &Estimate| {
        let wanted = (own.choice.map(Move::sorted), own.then);
        options.iter().find(|(choice, then, _)| (Some(choice.sorted()), *then) == wanted).map(|(.., worth)| *worth)
    };
    lesson(worth_comparing(rows, random).into_iter().filter_map(|(own, case)| Some((case, taught(own)?))))
}

fn lesson<'a>(taught: impl Iterator<Item = (&'a Case, Worth)>) -> Option<Lesson> {
    let (inputs, worths): (Vec<_>, Vec<_>) = taught.map(|(case, worth)| (case.inputs, case.target(worth))).unzip();
    (worths.len() > 1).then(|| Lesson { inputs: inputs.concat(), worths })
}
