//! All that can be learnt from a hand that has been played.

use crate::examples::{Case, Lesson, Outcome, Sighting};
use crate::hands::Table;
use crate::lessons::{Finding, others};
use crate::shadow::follow;
use crate::story::{FOR_DIFFERENCES, FOR_LEVEL, Story, View};
use crate::veil::{VEILED, veil};
use evaluator::{Estimate, Model};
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
    let discard = |row: usize| Some(rows[row].0).filter(|own| own.choice.and_then(Move::discard).is_some());
    let made = discard(story.moments[place].made?)?;
    let wanted = others(rows, random).into_iter().filter(|(_, interest)| random.f32() < interest / GREAT_INTEREST);
    let compared = [0].into_iter().chain(wanted.map(|(row, _)| row).take(SHADOWS)).filter_map(discard);
    let worth = |own: Estimate| match own.choice == made.choice {
        true => (own, own.if_safe),
        false => (own, made.if_safe.plus(1.0, follow(model, story, place, [&made, &own]))),
    };
    Some(Finding { worths: compared.map(worth).collect(), weight: 1.0 })
}

impl Harvest {
    pub fn of(mut table: Table) -> Harvest {
        let (sightings, lessons) = (table.sightings(), std::mem::take(&mut table.lessons));
        let mut harvest = Harvest { lessons, outcomes: Vec::new(), sightings };
        Seat::ALL.into_iter().for_each(|seat| harvest.gather(&mut table, seat));
        harvest
    }

    fn gather(&mut self, table: &mut Table, seat: Seat) {
        let Table { deal, model, teachers, random, boards, stories, .. } = table;
        let (story, weight) = (&stories[seat], if deal.is_odd(seat) { ODD_WEIGHT } else { 1.0 });
        let [of_tosses, surprises] = [FOR_DIFFERENCES, FOR_LEVEL].map(|trust| story.surprises(model, trust));
        for (place, moment) in story.moments.iter().enumerate().filter(|(_, moment)| deal.teaches(&moment.known)) {
            let Some(row) = moment.made else { continue };
            let (view, surprise) = (moment.view(model), surprises[place]);
            let is_veiled = random.f32() < VEILED * weight * weight;
            let hidden = is_veiled.then(|| View::of(model, &veil(&moment.known, &boards[..moment.turns], random)));

            let (made, _) = view.rows[row];
            let tossed =
                moment.toss.map(|toss| Finding::of_toss(&view.rows, toss, row, of_tosses[place].unwrap_or_default()));
            let findings =
                if teachers.itself { [tossed, by_shadows(model, story, place, random)] } else { [None, None] };
            for view in [view].into_iter().chain(&hidden) {
                self.lessons.extend(findings.iter().flatten().filter_map(|found| found.lesson(view)));
                let kept = view.case_of(&made).zip(surprise).filter(|_| random.f32() < OUTCOMES * weight);
                self.outcomes.extend(kept.map(|(Case { inputs, scale }, surprise)| Outcome {
                    inputs,
                    worth: made.if_safe.plus(1.0, surprise).scaled(1.0 / scale),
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
