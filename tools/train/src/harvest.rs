//! All that can be learnt from a hand that has been played.

use crate::examples::{Case, Lesson, Outcome, Sighting};
use crate::hands::{Fork, Table};
use crate::lessons::{Finding, Teacher, wanted};
use crate::play::Play;
use crate::shadow::follow;
use crate::story::{Row, Story, Turn, View, steadiness, surprise, surprise_of_call};
use crate::veil::{VEILED, veil};
use evaluator::Model;
use fastrand::Rng;
use mahjong::Seat;
use table::game::Move;

/// The most shadows of one decision.
const SHADOWS: usize = 2;
/// How much a fork counts beside a shadow, which has less luck in it.
const FORK_WEIGHT: f32 = 0.3;
/// The share of outcomes that are kept. Those of one hand are much alike.
const OUTCOMES: f32 = 0.5;
/// The lessons of ordinary hands would pull the odd ones about, if those were not kept oftener and counted for more.
const ODD_WEIGHT: f32 = 2.0;

#[derive(Default)]
pub struct Harvest {
    pub lessons: Vec<Lesson>,
    pub looks: Vec<Lesson>,
    pub typed: Vec<Lesson>,
    pub outcomes: Vec<Outcome>,
    pub sightings: Vec<Sighting>,
}

/// What the shadows of the discard at this place find. They have none if it was another move.
fn by_shadows(model: &Model, story: &Story, place: usize, random: &mut Rng) -> Option<Finding> {
    let rows = &story.moments[place].view(model).rows;
    let discard = |row: usize| Some(&rows[row]).filter(|(own, _)| own.choice.and_then(Move::discard).is_some());
    let made = discard(story.moments[place].made?)?;
    let compared = [0].into_iter().chain(wanted(rows, false, random)).take(1 + SHADOWS).filter_map(discard);
    let worth = |row @ (own, _): &Row| match own.choice == made.0.choice {
        true => (*own, own.if_safe),
        false => (*own, made.0.if_safe.plus(1.0, follow(model, story, place, [made, row]))),
    };
    let compared = Vec::from_iter(compared);
    Some(Finding { weight: steadiness(&compared), worths: compared.into_iter().map(worth).collect() })
}

/// What a fork finds, beside the turns that followed the best of these rows. It finds nothing if it was overruled.
fn by_fork(model: &Model, rows: &[Row], turns: &[Turn], Fork { row, story, .. }: &Fork, trust: f32) -> Option<Finding> {
    let (others, steadiness) = (story.turns(model), steadiness(&[&rows[0], &rows[*row]]));
    let worth = |(own, _): &Row, turns| (*own, own.if_safe.plus(trust, surprise_of_call(turns, steadiness)));
    (others.first()?.place == 0).then(|| Finding {
        worths: vec![worth(&rows[0], turns), worth(&rows[*row], &others)],
        weight: FORK_WEIGHT * steadiness,
    })
}

impl Harvest {
    pub fn of(mut table: Table) -> Harvest {
        let sightings = table.sightings.some(&mut table.random).collect();
        let mut harvest = Harvest { sightings, ..std::mem::take(&mut table.harvest) };
        Seat::ALL.into_iter().for_each(|seat| harvest.gather(&mut table, seat));
        harvest
    }

    fn gather(&mut self, table: &mut Table, seat: Seat) {
        let Table { play: Play { deal, model, stories, .. }, teacher, random, boards, forks, .. } = table;
        let (story, weight) = (&stories[seat], if deal.is_odd(seat) { ODD_WEIGHT } else { 1.0 });
        let turns = story.turns(model);
        for (at, &Turn { place, .. }) in turns.iter().enumerate() {
            let moment = &story.moments[place];
            let Some(row) = moment.made.filter(|_| deal.teaches(&moment.known)) else { continue };
            let (view, is_veiled) = (moment.view(model), random.f32() < VEILED * weight * weight);
            let hidden = is_veiled.then(|| View::of(model, &veil(&moment.known, &boards[..=moment.turns], random)));

            let (made, fork) = (view.rows[row].0, forks[seat].iter().find(|fork| fork.place == place));
            let findings = [
                fork.and_then(|fork| by_fork(model, &view.rows, &turns[at..], fork, teacher.trust())),
                matches!(teacher, Teacher::Shadows).then(|| by_shadows(model, story, place, random)).flatten(),
            ];
            let worth = made.if_safe.plus(teacher.trust(), surprise(&turns[at..]));
            for view in [view].into_iter().chain(&hidden) {
                self.lessons.extend(findings.iter().flatten().filter_map(|found| found.lesson(view)));
                let kept = view.case_of(&made).filter(|_| random.f32() < OUTCOMES * weight);
                self.outcomes.extend(kept.map(|&Case { inputs, scale, .. }| Outcome {
                    inputs,
                    worth: worth.scaled(1.0 / scale),
                    weight,
                }));
            }
        }
    }

    pub fn add(&mut self, more: Harvest) {
        self.lessons.extend(more.lessons);
        self.looks.extend(more.looks);
        self.typed.extend(more.typed);
        self.outcomes.extend(more.outcomes);
        self.sightings.extend(more.sightings);
    }
}
