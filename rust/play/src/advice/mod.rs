//! What to do, and what it is worth. `docs/advice.md` gives the method.
//!
//! ```
//! use play::advice::Advice;
//! use play::seat::Sketch;
//!
//! let known = Sketch::default().knowledge(&"1234m 456p 78s NN pung(999p)".parse()?)?;
//! let best = &Advice::of(&known)?.options[0];
//! assert_eq!((best.choice.map(|choice| choice.to_string()), best.distance), (Some("discard 4m".into()), Some(0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod estimate;
#[cfg(feature = "fitting")]
pub mod model;
#[cfg(not(feature = "fitting"))]
mod model;
mod reach;
#[cfg(test)]
mod tests;

pub use estimate::Estimate;
#[cfg(feature = "fitting")]
pub use estimate::Estimator;
#[cfg(not(feature = "fitting"))]
use estimate::Estimator;

use crate::game::Move;
use crate::seat::{Knowledge, ViewError};
use mahjong::plan::{self, Goal, Plan, Target};
use mahjong::score::{MINIMUM, Tally};
use mahjong::{Hand, Kind, KindSet};
use model::Model;
use serde::{Serialize, Serializer};

/// Every option of one decision.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    /// The seat's tiles.
    pub hand: Hand,
    /// How many discards it has made, or is taken to have made.
    pub turn: usize,
    /// The tiles left, or taken to be left.
    pub wall: usize,
    /// Best first.
    pub options: Vec<Choice>,
    /// The score of the hand if it is complete now, even if that is under the minimum.
    #[serde(skip)]
    pub tally: Option<Tally>,
    /// The points that a win needs.
    #[serde(skip)]
    pub minimum: u16,
}

/// What advice is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Brief {
    /// The points that a win needs. The estimates were fitted to a minimum of 8.
    pub minimum: u16,
    /// How many targets each option lists.
    pub targets: usize,
    /// The score of the hand, if it is complete and the table alone does not give that.
    pub win: Option<Tally>,
}

impl Default for Brief {
    fn default() -> Brief {
        Brief { minimum: MINIMUM, targets: Goal::default().targets, win: None }
    }
}

/// One option: the model's estimates, and beside them the exact plan of the hand that it leaves.
#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    /// The move; `None`, which serializes with the kind `wait`, if the seat has none to make.
    #[serde(rename = "move", serialize_with = "move_or_wait")]
    pub choice: Option<Move>,
    /// The discard after a chow or pung.
    pub then: Option<Kind>,
    /// The chance that this seat wins the hand, against three good players.
    pub win: f64,
    /// The expected change in its score from this hand.
    pub value: f64,
    /// The chance that the tile thrown is won on at once; 0 only if no hand could.
    pub danger: f64,
    /// The plan's distance to a win on a discard.
    pub distance: Option<u8>,
    /// The kinds that bring that nearer.
    pub useful: KindSet,
    /// How many such tiles are unseen.
    pub left: u8,
    /// Some of the nearest hands.
    pub targets: Vec<Target>,
    /// The distance to a self-drawn win.
    pub self_distance: Option<u8>,
}

fn move_or_wait<S: Serializer>(choice: &Option<Move>, serializer: S) -> Result<S::Ok, S::Error> {
    match choice {
        Some(choice) => choice.serialize(serializer),
        None => serializer.collect_map([("kind", "wait")]),
    }
}

/// The estimates alone, best first: quicker than [`Advice`], which adds the plans.
pub fn estimates(known: &Knowledge) -> Vec<Estimate> {
    Estimator { model: Model::fitted(), minimum: MINIMUM }.options(known)
}

/// A figure to the precision that is printed, so that text, JSON and Perl hold the same number.
pub fn rounded(figure: f32, places: i32) -> f64 {
    let scale = (0..places).map(|_| 10.0).product::<f64>();
    (f64::from(figure) * scale).round() / scale + 0.0
}

/// A chance to four places, which is 0 only if it is exactly that.
pub fn rounded_chance(chance: f32) -> f64 {
    if chance > 0.0 { rounded(chance, 4).max(0.0001) } else { 0.0 }
}

/// The plans of the hands that a seat's options leave, for one way of winning.
struct Plans<'a> {
    known: &'a Knowledge<'a>,
    goal: Goal,
    discards: Vec<Plan>,
}

impl<'a> Plans<'a> {
    fn new(known: &'a Knowledge, goal: Goal) -> Plans<'a> {
        Plans { known, goal, discards: plan::discards(&known.hand, &goal).unwrap_or_default() }
    }

    fn after(&self, option: &Estimate) -> Option<Plan> {
        match option.choice {
            Some(Move::Win) => None,
            Some(Move::Discard { tile }) => self.discards.iter().find(|plan| plan.tile == Some(tile)).cloned(),
            Some(Move::Pass) | None => plan::plan(&self.known.hand, &self.goal).ok(),
            Some(meld) => {
                let after = self.known.after_melding(meld)?;
                let kept = option.then.map_or(Ok(after.hand), |tile| after.hand.without(tile)).ok()?;
                plan::plan(&kept, &Goal { seen: after.seen().with(option.then.into_iter().collect()), ..self.goal })
                    .ok()
            }
        }
    }
}

impl Advice {
    /// Advice for a seat that needs the usual 8 points.
    pub fn of(known: &Knowledge) -> Result<Advice, ViewError> {
        Advice::toward(known, &Brief::default())
    }

    /// The same, for any brief.
    pub fn toward(known: &Knowledge, brief: &Brief) -> Result<Advice, ViewError> {
        known.check()?;
        let (Brief { minimum, targets, .. }, tally) = (*brief, brief.win.or_else(|| known.tally()));
        let win = tally.filter(|tally| tally.basic() >= minimum && known.legal.moves().next().is_some());

        let goal = Goal { minimum, targets, ..known.goal() };
        let (thrown, drawn) =
            (Plans::new(known, goal), Plans::new(known, Goal { is_self_drawn: true, targets: 0, ..goal }));
        let choice = |option: Estimate| {
            let won = Plan { tile: None, distance: Some(0), useful: KindSet::EMPTY, left: 0, targets: Vec::new() };
            let Plan { distance, useful, left, targets, .. } = thrown.after(&option).unwrap_or(won);
            Choice {
                choice: option.choice,
                then: option.then,
                win: rounded_chance(option.win),
                value: rounded(option.value, 3),
                danger: rounded_chance(option.danger),
                distance,
                useful,
                left,
                targets,
                self_distance: drawn.after(&option).map_or(Some(0), |plan| plan.distance),
            }
        };
        let options =
            Estimator { model: Model::fitted(), minimum }.options_beside(known, win).into_iter().map(choice).collect();
        Ok(Advice {
            hand: known.hand,
            turn: known.board.turns_of(known.seat),
            wall: known.board.left.total(),
            options,
            tally,
            minimum,
        })
    }
}
