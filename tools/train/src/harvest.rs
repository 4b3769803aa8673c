//! All that can be learnt from a hand that has been played.

use crate::examples::{Case, Lesson, Outcome, Sighting};
use crate::hands::Table;
use crate::lessons::{Finding, Teacher, others};
use crate::shadow::{follow, steadiness};
use crate::story::{Row, Story, Turn, View, for_differences, for_level, surprise};
use crate::veil::{VEILED, veil};
use evaluator::Model;
use fastrand::Rng;
use mahjong::Seat;
use table::game::Move;

/// The most shadows of one decision, and the interest from which a move is sure to get one.
const SHADOWS: usize = 2;
const GREAT_INTEREST: f32 = 0.7;
/// The share of outcomes that are kept. Those of one hand are much alike.
const OUTCOMES: f32 = 0.5;
/// The lessons of ordinary hands would pull the odd ones about, if those were not kept oftener and counted for more.
const ODD_WEIGHT: f32 = 2.0;

#[derive(Default)]
pub struct Harvest {
    pub lessons: Vec<Lesson>,
    pub outcomes: Vec<Outcome>,
    pub sightings: Vec<Sighting>,
}

/// What the shadows of the discard at this place find. They have none if it was another move.
fn by_shadows(model: &Model, story: &Story, place: usize, random: &mut Rng) -> Option<Finding> {
    let rows = &story.moments[place].view(model).rows;
    let discard = |row: usize| Some(&rows[row]).filter(|(own, _)| own.choice.and_then(Move::discard).is_some());
    let made = discard(story.moments[place].made?)?;
    let wanted = others(rows, random).into_iter().filter(|(_, interest)| random.f32() < interest / GREAT_INTEREST);
    let compared = [0].into_iter().chain(wanted.map(|(row, _)| row).take(SHADOWS)).filter_map(discard);
    let worth = |row @ (own, _): &Row| match own.choice == made.0.choice {
        true => (*own, own.if_safe),
        false => (*own, made.0.if_safe.plus(1.0, follow(model, story, place, [made, row]))),
    };
    let compared = Vec::from_iter(compared);
    Some(Finding { weight: steadiness(&compared), worths: compared.into_iter().map(worth).collect() })
}

impl Harvest {
    pub fn of(mut table: Table) -> Harvest {
        let (sightings, lessons) = (table.sightings(), std::mem::take(&mut table.lessons));
        let mut harvest = Harvest { lessons, outcomes: Vec::new(), sightings };
        Seat::ALL.into_iter().for_each(|seat| harvest.gather(&mut table, seat));
        harvest
    }

    fn gather(&mut self, table: &mut Table, seat: Seat) {
        let Table { deal, model, teacher, random, boards, stories, .. } = table;
        let (story, weight) = (&stories[seat], if deal.is_odd(seat) { ODD_WEIGHT } else { 1.0 });
        let turns = story.turns(model);
        for (at, &Turn { place, .. }) in turns.iter().enumerate() {
            let moment = &story.moments[place];
            let Some(row) = moment.made.filter(|_| deal.teaches(&moment.known)) else { continue };
            let (view, is_veiled) = (moment.view(model), random.f32() < VEILED * weight * weight);
            let hidden = is_veiled.then(|| View::of(model, &veil(&moment.known, &boards[..moment.turns], random)));

            let (made, _) = view.rows[row];
            let of_toss = |toss| Finding::of_toss(&view.rows, toss, row, surprise(&turns[at..], for_differences));
            let findings = match teacher {
                Teacher::Itself => [moment.toss.map(of_toss), by_shadows(model, story, place, random)],
                Teacher::Yardstick(_) => [None, None],
            };
            let worth = made.if_safe.plus(1.0, surprise(&turns[at..], for_level));
            for view in [view].into_iter().chain(&hidden) {
                self.lessons.extend(findings.iter().flatten().filter_map(|found| found.lesson(view)));
                let kept = view.case_of(&made).filter(|_| random.f32() < OUTCOMES * weight);
                self.outcomes.extend(kept.map(|Case { inputs, scale, .. }| Outcome {
                    inputs,
                    worth: worth.scaled(1.0 / scale),
                    weight,
                }));
            }
        }
    }

    pub fn add(&mut self, more: Harvest) {
        self.lessons.extend(more.lessons);
        self.outcomes.extend(more.outcomes);
        self.sightings.extend(more.sightings);
    }
}
