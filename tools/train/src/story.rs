//! One hand as one seat saw it, kept until it has ended.

use crate::examples::Case;
use crate::luck::{Luck, Prospects};
use evaluator::{Estimate, Model, Worth};
use std::cell::OnceCell;
use table::seat::Knowledge;

/// By a hand's distance from ready, how little luck there is in its next turn. That of a ready hand varies by 11 points,
/// and that of a far one by one.
const STEADINESS: [f32; 4] = [0.03, 0.2, 0.55, 1.0];
/// The same between two hands that meet the same tiles, once the luck of their [`Prospects`] is out.
const STEADINESS_OF_PAIR: [f32; 4] = [0.25, 0.4, 0.75, 1.0];
/// The go-rounds for which a call is followed.
pub const FOLLOWED: usize = 3;

/// How much of a turn's surprise is put down to a move that was made so many go-rounds before. It also takes how steady
/// the hand is at that turn, beside what it was at the move.
///
/// Half of an error between two moves shows by the next draw, while most of the luck comes later, once the hand is near
/// ready. So the estimates there stand in for what followed.
pub fn blame(go_rounds: usize, steadiness: f32) -> f32 {
    0.75_f32.powi(go_rounds as i32) * steadiness.min(1.0)
}

/// How little luck there is between these in their next turn.
pub fn steadiness(rows: &[&Row]) -> f32 {
    rows.iter().map(|(_, case)| STEADINESS_OF_PAIR[case.distance]).fold(1.0, f32::min)
}

/// A move's estimate, with its inputs.
pub type Row = (Estimate, Case);

/// What the networks make of a position.
#[derive(Clone)]
pub struct View {
    /// Every move but a win, with a chow or pung once for each discard. The best comes first.
    pub rows: Vec<Row>,
}

impl View {
    pub fn of(model: &Model, known: &Knowledge) -> View {
        let (scene, mut rows) = (model.scene(known), Vec::with_capacity(16));
        model.each_estimate(known, &scene, |estimate, inputs, row| {
            let (scale, distance) = (inputs.scale(row), inputs.distance(row));
            let prospects = Prospects::of(&estimate, (inputs, row), known, &scene);
            rows.push((estimate, Case { inputs: inputs.of_row(row), scale, distance, prospects }));
        });
        rows.sort_by_cached_key(|(estimate, _)| (-1e6 * estimate.value()) as i64);
        View { rows }
    }

    /// The inputs of the same move.
    pub fn case_of(&self, wanted: &Estimate) -> Option<&Case> {
        self.rows.iter().find(|(own, _)| (own.choice, own.then) == (wanted.choice, wanted.then)).map(|(_, case)| case)
    }
}

/// One of the seat's turns, or a rival's discard.
#[derive(Clone)]
pub struct Moment {
    pub known: Knowledge<'static>,
    /// How many turns all the seats had begun.
    pub turns: usize,
    view: OnceCell<View>,
    /// The row that it played, unless it won, had no choice, or was overruled.
    pub made: Option<usize>,
    /// The luck of the wall from here to its next move: in its own wins, and in those of the rivals.
    pub luck: [Luck; 2],
}

impl Moment {
    pub fn new(known: Knowledge<'static>, turns: usize) -> Moment {
        Moment { known, turns, view: OnceCell::new(), made: None, luck: Default::default() }
    }

    pub fn view(&self, model: &Model) -> &View {
        self.view.get_or_init(|| View::of(model, &self.known))
    }
}

/// What a move is thought to be worth until the seat's next. After a chow or pung, that is its discard.
pub fn until_next(made: &Estimate) -> Worth {
    if made.then.is_some() { made.worth() } else { made.if_safe }
}

#[derive(Default)]
pub struct Story {
    pub moments: Vec<Moment>,
    /// `None` until the hand ends, and if it dealt in. The risk of a discard is counted by its chance, so that teaches
    /// the kept tiles nothing.
    pub ending: Option<Worth>,
}

impl Story {
    /// One for each moment with a move, if it is known what came next. An erratic move counts as the best one would have.
    pub fn turns(&self, model: &Model) -> Vec<Turn> {
        let (mut turns, mut later, mut next) = (Vec::new(), self.ending, self.moments.len());
        for (place, moment) in self.moments.iter().enumerate().rev() {
            let Some(made) = moment.made else { continue };
            let rows = &moment.view(model).rows;
            let (said, case) = (until_next(&rows[made].0), &rows[made].1);
            if let Some(later) = later {
                let [own_luck, rivals_luck] = moment.luck.map(|luck| luck.brought(said));
                let plain = later.plus(-1.0, said).plus(-1.0, rivals_luck);
                let tiles = self.moments[place + 1..next].iter().map(|moment| case.prospects.luck(&moment.known));
                let steadied = tiles.fold(plain, |sum, luck| sum.plus(-1.0, luck));
                let surprise = plain.plus(-1.0, own_luck);
                turns.push(Turn { place, time: moment.turns, distance: case.distance, surprise, steadied });
            }
            (later, next) = (Some(rows[0].0.worth()), place + 1);
        }
        turns.reverse();
        turns
    }
}

/// From one of the seat's moves to its next.
pub struct Turn {
    /// The place of its moment.
    pub place: usize,
    /// See [`Moment::turns`].
    time: usize,
    distance: usize,
    /// How much more the seat was worth at its end than had been said, but for the luck of the wall.
    surprise: Worth,
    /// The same but for the luck of its [`Prospects`]. That varies far less, and is only as true as their chances.
    steadied: Worth,
}

/// The go-rounds from the first of these turns to each.
fn timed(turns: &[Turn]) -> impl Iterator<Item = (usize, &Turn)> {
    turns.iter().map(|turn| ((turn.time - turns[0].time) / 4, turn))
}

/// How much more came of the first of these turns than was said. A small bias in each would add up, so a part of every
/// surprise counts.
pub fn surprise(turns: &[Turn]) -> Worth {
    timed(turns).fold(Worth::default(), |sum, (go_rounds, turn)| {
        let steadiness = STEADINESS[turn.distance] / STEADINESS[turns[0].distance];
        sum.plus(0.3 + 0.7 * blame(go_rounds, steadiness), turn.surprise)
    })
}

/// The same for a move that is set against another, and has this steadiness with it.
pub fn surprise_of_call(turns: &[Turn], steadiness: f32) -> Worth {
    timed(turns).take_while(|(go_rounds, _)| *go_rounds < FOLLOWED).fold(Worth::default(), |sum, (go_rounds, turn)| {
        sum.plus(blame(go_rounds, STEADINESS_OF_PAIR[turn.distance] / steadiness), turn.steadied)
    })
}

#[test]
fn a_surprise_is_what_followed_less_the_estimate_and_the_luck() {
    let (model, ending) = (Model::trained(), Worth::ended(40.0));
    let known = Knowledge { drawn: None, .."123m 456p 78s 22s 5m 9p EN ; turn=4".parse().unwrap() };
    let moment = |turns| Moment { made: Some(2), ..Moment::new(known.clone(), turns) };
    let mut story = Story { moments: vec![moment(0), moment(4)], ending: Some(ending) };
    let [best, third] = [0, 2].map(|row| story.moments[0].view(model).rows[row].0);
    let is_about = |story: &Story, of_level: f32, of_call: f32| {
        let turns = story.turns(model);
        let errors = [surprise(&turns).value() - of_level, surprise_of_call(&turns, 0.0).value() - of_call];
        errors.iter().all(|error| error.abs() < 1e-4)
    };
    let (first, last, later) = (best.value() - third.if_safe.value(), 40.0 - third.if_safe.value(), blame(1, 1.0));
    assert!(is_about(&story, first + (0.3 + 0.7 * later) * last, first + later * last));
    let is_second = |story: &Story, wanted: f32| (surprise(&story.turns(model)[1..]).value() - wanted).abs() < 1e-4;
    assert!(story.turns(model).len() == 2 && is_second(&story, last));
    story.moments[1].luck[0].add(1.0 - 0.1, ending);
    assert!(is_second(&story, 0.1 * last));
    assert!(is_about(&story, first + (0.3 + 0.7 * later) * 0.1 * last, first + later * last), "a win of one in ten");
    story.moments[1].turns = 4 * FOLLOWED;
    assert!(is_about(&story, first + (0.3 + 0.7 * blame(FOLLOWED, 1.0)) * 0.1 * last, first), "it came much later");
    story.ending = None;
    assert!(story.turns(model).len() == 1 && is_about(&story, first, first), "it dealt in");
}
