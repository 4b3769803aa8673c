//! What to do, and what it is worth. `docs/advice.md` gives the method.
//!
//! ```
//! use advice::Advice;
//!
//! let known = "1234m 456p 78s NN pung(999p)".parse()?;
//! let best = &Advice::of(&known)?.options[0];
//! assert_eq!((best.choice.map(|choice| choice.to_string()), best.distance), (Some("discard 4m".into()), Some(0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
extern crate plumbing;

mod brief;
mod choice;
mod contrast;
mod estimate;
mod fold;
pub mod look;
mod place;
#[cfg(test)]
mod rare_tests;
mod reason;
mod rounding;
pub mod route;
mod showing;
#[cfg(test)]
mod tests;
mod threat;
mod waiting;

pub use brief::{AdviceError, Aim, Brief, Effort, Sort, Why};
pub use choice::{Choice, Standing};
pub use contrast::{Ground, Reason};
pub use estimate::Estimator;
pub use evaluator::Estimate;
pub use reason::{Because, Stance, TELLABLE, TELLABLE_FOR_PLACE, Versus};
pub use rounding::{rounded, rounded_chance};
pub use threat::Threat;
pub use waiting::{Wait, Waiting, Way};

use contrast::Contrast;
use look::Correction;
use mahjong::Hand;
use mahjong::score::Tally;
use mahjong::score::result::{self, Need};
use plumbing::parallel::Cores;
use reason::boldest;
use route::Route;
use serde::Serialize;
use table::game::Move;
use table::seat::{Knowledge, Side};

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
    /// The first option's ways to a win, the likeliest first.
    pub routes: Vec<Route>,
    /// How the first option plays the hand.
    pub stance: Stance,
    /// The first option against the second, or against the move that was asked about.
    pub versus: Option<Versus>,
    /// The first option against the move that was asked about, or else against the likeliest wrong one.
    pub reason: Option<Reason>,
    /// The other moves that cannot be told from the first.
    pub equals: Vec<Move>,
    /// The rivals, in order of play.
    pub threats: [Threat; 3],
    /// What it takes to pass each rival that is not behind, if the totals were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Vec<Needed>>,
    /// Whether `versus` is a move that was asked about.
    #[serde(skip)]
    pub is_asked: bool,
    /// The score of the hand if it is complete now, even if that is under the minimum.
    #[serde(skip)]
    pub tally: Option<Tally>,
    /// The points that a win needs.
    #[serde(skip)]
    pub minimum: u16,
}

/// What it takes to pass one rival.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Needed {
    /// Where it sits.
    pub side: Side,
    /// The points.
    #[serde(flatten)]
    pub need: Need,
}

/// The estimates alone, best first: quicker than [`Advice`], which adds the plans.
pub fn estimates(known: &Knowledge) -> Vec<Estimate> {
    Estimator::new(known).options()
}

/// A short name for the weights, which changes whenever they do.
pub fn identity() -> &'static str {
    evaluator::Model::name_of_trained()
}

/// The estimates after the second look.
pub fn deep_estimates(known: &Knowledge, cores: Cores) -> Vec<Estimate> {
    let estimator = Estimator::new(known);
    let mut options = estimator.options();
    let corrections = estimator.look(&options, |place, _| look::could_be_best(&options, place), cores);
    look::correct(&mut options, &corrections);
    options
}

/// The look that a brief asks for.
fn look_for(brief: &Brief) -> impl FnOnce(&Estimator, &[Estimate]) -> Vec<Correction> {
    |estimator, options| {
        let is_asked = |option: &Estimate| brief.why.is_some_and(|why| why.names(option.choice));
        let is_wanted = |place, option: &Estimate| look::could_be_best(options, place) || is_asked(option);
        if brief.effort == Effort::Deep { estimator.look(options, is_wanted, brief.cores) } else { Vec::new() }
    }
}

/// The options of a seat whose hand has this score, if it is complete. The best comes first.
fn ranked(
    estimator: &Estimator,
    brief: &Brief,
    tally: Option<Tally>,
    look: impl FnOnce(&Estimator, &[Estimate]) -> Vec<Correction>,
) -> Vec<Choice> {
    let Knowledge { board, legal, .. } = estimator.known;
    let win = tally.filter(|tally| tally.basic() >= board.terms.minimum && legal.moves().next().is_some());
    let mut estimates = estimator.options_beside(win);
    let corrections = look(estimator, &estimates);
    look::correct(&mut estimates, &corrections);
    let mut options = choice::of_estimates(estimator, &estimates, &corrections, brief.targets);
    if brief.aim == Aim::Place {
        for (option, points) in options.iter_mut().zip(place::table_points(estimator, &estimates, win)) {
            option.table_points = Some(rounded(points.clamp(0.0, 4.0), 3));
        }
    }
    options.sort_by(|a, b| b.table_points.unwrap_or(0.0).total_cmp(&a.table_points.unwrap_or(0.0)));
    options
}

/// The options of the advice, in half of its time. They have no routes, unless a move is asked about.
pub fn options(known: &Knowledge, brief: &Brief) -> Result<Vec<Choice>, AdviceError> {
    if brief.why.is_some() {
        return Ok(Advice::toward(known, brief)?.options);
    }
    known.check()?;
    Ok(ranked(&Estimator::new(known), brief, brief.win.or_else(|| known.tally()), look_for(brief)))
}

impl Advice {
    /// Quick advice, for the points.
    pub fn of(known: &Knowledge) -> Result<Advice, AdviceError> {
        Advice::toward(known, &Brief::default())
    }

    /// The same, for any brief.
    pub fn toward(known: &Knowledge, brief: &Brief) -> Result<Advice, AdviceError> {
        Advice::corrected_by(known, brief, look_for(brief))
    }

    /// The same, with these corrections to the quick estimates in place of the brief's effort.
    pub fn corrected_by(
        known: &Knowledge,
        brief: &Brief,
        look: impl FnOnce(&Estimator, &[Estimate]) -> Vec<Correction>,
    ) -> Result<Advice, AdviceError> {
        known.check()?;
        let (estimator, tally) = (Estimator::new(known), brief.win.or_else(|| known.tally()));
        let (options, why) = (ranked(&estimator, brief, tally, look), brief.why);

        let asked =
            why.map(|why| options.iter().position(|option| why.names(option.choice)).ok_or(why.refusal(&known.legal)));
        let asked = asked.transpose()?.filter(|place| *place > 0);
        let other = options.get(asked.unwrap_or(1));
        let is_equal = |other: &&Choice| Because::of(&options[0], other) == Because::Close;
        let needed = |(rival, need)| Needed { side: Side::seen_from(known.seat, rival), need };
        let mut advice = Advice {
            routes: Vec::new(),
            reason: None,
            equals: options.iter().skip(1).filter(is_equal).filter_map(|other| other.choice).collect(),
            hand: known.hand,
            turn: known.board.turns_of(known.seat),
            wall: known.board.left.total(),
            stance: Stance::of(&options),
            versus: other
                .and_then(|other| Some(Versus { choice: other.choice?, because: Because::of(&options[0], other) })),
            threats: estimator.scene.reading.rivals.each_ref().map(|rival| Threat::of(known, rival)),
            needs: brief.lists_needs.then(|| result::needs(known.board.totals, known.seat).map(needed).collect()),
            is_asked: asked.is_some(),
            options,
            tally,
            minimum: known.board.terms.minimum,
        };
        advice.explain(&estimator);
        Ok(advice)
    }

    /// Gives their routes to the first option and to the one that it is compared with, and finds the reason. To find more
    /// routes would take too long, so any other discard heads for the first of the best option's that can spare it.
    fn explain(&mut self, estimator: &Estimator) {
        let asked = self.versus.filter(|_| self.is_asked).map(|versus| versus.choice);
        let compared = asked.or_else(|| self.likeliest_other(estimator.known)?.choice);
        let Some((best, others)) = self.options.split_first_mut() else { return };
        if best.choice != Some(Move::Win) {
            best.routes = estimator.prospects(&best.kept).routes();
        }
        best.heading = best.routes.first().map(|route| route.fan);
        for other in others {
            if other.choice == compared {
                let reach = &estimator.prospects(&other.kept);
                other.routes = reach.routes();
                other.asked_routes = self.is_asked.then(|| other.routes.clone());
                self.reason = Contrast { best, other, reach, threats: &self.threats, minimum: self.minimum }.reason();
            }
            let kept = best.routes.iter().find(|route| best.discard().is_some() && route.can_spare(other));
            other.heading = other.routes.first().or(kept).map(|route| route.fan);
        }
        self.routes = best.routes.clone();
    }

    /// The same figures, with the first option set against another of them.
    pub fn about(&self, known: &Knowledge, choice: Move) -> Option<Advice> {
        let (best, other) = (self.options.first()?, self.option(choice)?);
        let versus =
            Versus { choice: other.choice.filter(|_| other.choice != best.choice)?, because: Because::of(best, other) };
        let mut advice = Advice { versus: Some(versus), is_asked: true, ..self.clone() };
        advice.explain(&Estimator::new(known));
        Some(advice)
    }

    /// The option that the reason is about, and what is wrong with it.
    pub fn compared(&self) -> Option<(&Choice, Ground)> {
        let Reason { choice, ground, .. } = self.reason?;
        Some((self.option(choice)?, ground))
    }

    /// The rival who is likeliest to be ready.
    pub fn readiest(&self) -> &Threat {
        self.threats.iter().max_by(|a, b| a.ready.total_cmp(&b.ready)).expect("there are three")
    }

    /// The routes that are worth showing: a hand that is given up has none, and one that is ready has its waits.
    pub fn open_routes(&self) -> &[Route] {
        let is_ready = self.options.first().is_some_and(|best| best.waiting.way().is_some());
        if is_ready || self.stance == Stance::Fold { &[] } else { &self.routes }
    }

    /// The option that makes this move.
    pub fn option(&self, choice: Move) -> Option<&Choice> {
        self.options.iter().find(|option| option.choice.map(Move::sorted) == Some(choice.sorted()))
    }
}
