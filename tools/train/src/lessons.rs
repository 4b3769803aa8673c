//! Lessons from the network's own look ahead, and from release 0.40, which errs in other ways.
//!
//! One hand's result varies by 27 points, while two good discards differ by half a point. A look of one turn meets
//! every draw, so it has next to no luck. What lies further ahead comes back a turn at a time, as lessons are renewed.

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
/// So are those of a hand that expects to gain more than this.
const USUAL_STAKES: f32 = 10.0;
/// The share of lessons that also have a move from further behind.
const WITH_OUTSIDER: f32 = 0.2;
/// Two moves whose inputs are nearer than this would teach nothing.
const ALIKE: f32 = 0.05;
/// A look that is further from the network than this share has found something.
const MOST_LEVELLED: f32 = 0.1;
const SAMPLES: usize = 160;

/// A move's estimate, with its inputs.
pub type Row = (Estimate, Case);

/// Every move but a win, with a chow or pung once for each discard. The best comes first.
pub fn rows_of(model: &Model, known: &Knowledge, scene: &Scene) -> Vec<Row> {
    let mut rows = Vec::with_capacity(16);
    model.each_estimate(known, scene, |estimate, inputs, row| {
        rows.push((estimate, Case { inputs: inputs.of_row(row), scale: inputs.scale(row) }));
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
            let stakes = (best.if_safe.gain / USUAL_STAKES).max(if is_call { FOR_CALLS } else { 1.0 });
            best.value() - estimate.value() < WIDEST_GAP * stakes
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

/// A look that ends hands a little too often shrinks every difference a little. Lessons build on lessons, so over a
/// whole hand that would add up. Results keep the network's own chances true, so the look is brought to their level.
fn levelled<'a>(moves: &[Estimate], found: &'a [Worth]) -> impl Iterator<Item = Worth> + 'a {
    let said: f32 = moves.iter().map(|own| own.if_safe.win).sum();
    let (chance, loss) = found.iter().fold((1e-6, 0.0), |(chance, loss), own| (chance + own.win, loss + own.loss));
    let lost = Worth::ended(-loss / (found.len() as f32 - chance).max(1e-3));
    let oftener = (1.0 - said / chance).clamp(-MOST_LEVELLED, MOST_LEVELLED);
    found.iter().map(move |own| own.unless(oftener, lost))
}

/// `None` if there is nothing to compare.
pub fn by_look(model: &Model, known: &Knowledge, scene: &Scene, rows: &[Row], random: &mut Rng) -> Option<Lesson> {
    let (moves, cases): (Vec<Estimate>, Vec<Case>) = worth_comparing(rows, random).into_iter().copied().unzip();
    let samples = (moves.len() > 1).then(|| Look::new(model, known, scene, 1))??.sample(&moves, SAMPLES, random);
    let mean =
        |own: Vec<Worth>| own.into_iter().fold(Worth::default(), |sum, each| sum.plus(1.0 / SAMPLES as f32, each));
    let found = Vec::from_iter(samples.into_iter().map(mean));
    lesson(cases.iter().zip(levelled(&moves, &found)))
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
    let (inputs, taught): (Vec<_>, Vec<_>) = taught.map(|(case, worth)| (case.inputs, (worth, case.scale))).unzip();
    (taught.len() > 1).then(|| Lesson { inputs: inputs.concat(), taught })
}

#[test]
fn a_look_that_loses_a_share_of_every_win_teaches_the_same_differences() {
    let worths = [0.3, 0.2].map(|win| Worth { win, gain: 45.0 * win, loss: 14.0 * (1.0 - win) });
    let estimate =
        |if_safe| Estimate { choice: None, then: None, kept: Default::default(), risk: Default::default(), if_safe };
    let found = worths.map(|worth| worth.unless(0.06, Worth::ended(-14.0)));
    assert!(levelled(&worths.map(estimate), &found).zip(worths).all(|(a, b)| (a.value() - b.value()).abs() < 0.01));
}
