//! One hand as one seat saw it, kept until it has ended.

use crate::examples::Case;
use evaluator::{Estimate, Model, Worth};
use std::cell::OnceCell;
use table::seat::Knowledge;

/// By a hand's distance from ready, how little luck there is in its next turn. That of a ready hand varies by 11 points,
/// and that of a far one by one.
pub const STEADINESS: [f32; 4] = [0.03, 0.2, 0.55, 1.0];

/// How much of a turn's surprise is put down to a move that was made so many draws before. It also takes how steady the
/// hand is at that turn, beside what it was at the move.
pub type Blame = fn(i32, f32) -> f32;

/// Half of an error between two moves shows by the next draw, while most of the luck comes later, once the hand is near
/// ready. So the estimates there stand in for what followed.
pub fn for_differences(draws: i32, steadiness: f32) -> f32 {
    0.65_f32.powi(draws) * steadiness.min(1.0)
}

/// A small bias in each turn would add up in the level, so a part of every surprise counts.
pub fn for_level(draws: i32, steadiness: f32) -> f32 {
    0.3 + 0.7 * for_differences(draws, steadiness)
}

/// A move's estimate, with its inputs.
pub type Row = (Estimate, Case);

/// What the networks make of a position.
pub struct View {
    /// Every move but a win, with a chow or pung once for each discard. The best comes first.
    pub rows: Vec<Row>,
}

impl View {
    pub fn of(model: &Model, known: &Knowledge) -> View {
        let (scene, mut rows) = (model.scene(known), Vec::with_capacity(16));
        model.each_estimate(known, &scene, |estimate, inputs, row| {
            let (scale, distance, next_wins) = (inputs.scale(row), inputs.distance(row), inputs.next_wins(row));
            rows.push((estimate, Case { inputs: inputs.of_row(row), scale, distance, next_wins }));
        });
        rows.sort_by_cached_key(|(estimate, _)| (-1e6 * estimate.value()) as i64);
        View { rows }
    }

    /// The inputs of the same move.
    pub fn case_of(&self, wanted: &Estimate) -> Option<Case> {
        self.rows.iter().find(|(own, _)| (own.choice, own.then) == (wanted.choice, wanted.then)).map(|(_, case)| *case)
    }
}

/// A choice that was left to chance, between the best row and another.
#[derive(Clone, Copy)]
pub struct Toss {
    pub other: usize,
    /// The chance that it was the other.
    pub chance: f32,
}

/// How much oftener some endings came than they should have. It comes to nothing in the long run.
#[derive(Clone, Copy, Default)]
pub struct Luck {
    share: f32,
    paid: Worth,
}

impl Luck {
    pub fn add(&mut self, share: f32, ending: Worth) {
        *self = Luck { share: self.share + share, paid: self.paid.plus(share, ending) };
    }

    /// What it brought to a hand that was worth so much.
    pub fn brought(self, worth: Worth) -> Worth {
        self.paid.plus(-self.share, worth)
    }
}

/// One of the seat's turns, or a rival's discard.
pub struct Moment {
    pub known: Knowledge<'static>,
    /// How many turns all the seats had begun.
    pub turns: usize,
    view: OnceCell<View>,
    /// The row that it played, unless it won, had no choice, or was overruled.
    pub made: Option<usize>,
    pub toss: Option<Toss>,
    /// That of the draws from here to its next move.
    pub luck: Luck,
}

impl Moment {
    pub fn new(known: Knowledge<'static>, turns: usize) -> Moment {
        Moment { known, turns, view: OnceCell::new(), made: None, toss: None, luck: Luck::default() }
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
    /// `None` if it dealt in. The risk of a discard is counted by its chance, so that teaches the kept tiles nothing.
    pub ending: Option<Worth>,
}

impl Story {
    /// For each moment with a move, how much more the seat was worth at its next than had been said, luck aside. An
    /// erratic move counts as the best one would have. A toss counts as it fell, or the seat would seem stronger than its
    /// rivals, who toss too.
    pub fn turns(&self, model: &Model) -> Vec<Turn> {
        let (mut turns, mut later) = (Vec::new(), self.ending);
        for (place, moment) in self.moments.iter().enumerate().rev() {
            let Some(made) = moment.made else { continue };
            let rows = &moment.view(model).rows;
            let (said, steadiness) = (until_next(&rows[made].0), STEADINESS[rows[made].1.distance]);
            let surprise = later.map(|worth| worth.plus(-1.0, said).plus(-1.0, moment.luck.brought(said)));
            let is_drawn = moment.known.drawn.is_some();
            turns.extend(surprise.map(|surprise| Turn { place, is_drawn, steadiness, surprise }));
            later = Some(rows[moment.toss.map_or(0, |_| made)].0.worth());
        }
        turns.reverse();
        turns
    }
}

/// From one of the seat's moves to its next.
pub struct Turn {
    /// The place of its moment.
    pub place: usize,
    is_drawn: bool,
    steadiness: f32,
    surprise: Worth,
}

/// How much more came of the first of these turns than was said.
pub fn surprise(turns: &[Turn], blame: Blame) -> Worth {
    let (first, mut draws) = (&turns[0], 0);
    turns[1..].iter().fold(first.surprise, |sum, turn| {
        draws += i32::from(turn.is_drawn);
        sum.plus(blame(draws, turn.steadiness / first.steadiness), turn.surprise)
    })
}

#[test]
fn a_surprise_is_what_followed_less_the_estimate_and_the_luck() {
    let (model, ending) = (Model::trained(), Worth::ended(40.0));
    let moment = |made| {
        let known = Knowledge {
            drawn: mahjong::KindSet::HONOURS.first(),
            .."123m 456p 78s 22s 5m 9p EN ; turn=4".parse().unwrap()
        };
        Moment { made: Some(made), ..Moment::new(known, 0) }
    };
    let mut story = Story { moments: vec![moment(0), moment(2)], ending: Some(ending) };
    let [best, third] = [0, 2].map(|row| story.moments[0].view(model).rows[row].0);
    let values = |story: &Story| {
        let turns = story.turns(model);
        Vec::from_iter((0..turns.len()).map(|at| surprise(&turns[at..], |draws, _| 0.5_f32.powi(draws)).value()))
    };
    let (passed, last) = (best.value() - best.if_safe.value(), 40.0 - third.if_safe.value());
    let is_about = |found: Vec<f32>, wanted: &[f32]| {
        found.len() == wanted.len() && found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 1e-4)
    };
    assert!(is_about(values(&story), &[passed + 0.5 * last, last]));
    story.moments[1].luck.add(1.0 - 0.1, ending);
    assert!(is_about(values(&story), &[passed + 0.5 * 0.1 * last, 0.1 * last]), "it drew a win of one in ten");
    story.ending = None;
    assert!(is_about(values(&story), &[passed]), "it dealt in");
    story.moments[1].toss = Some(Toss { other: 2, chance: 0.5 });
    assert!(is_about(values(&story), &[third.value() - best.if_safe.value()]), "by a toss");
}
