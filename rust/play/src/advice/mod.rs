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

mod brief;
mod endgame;
mod estimate;
mod fold;
pub mod look;
pub mod model;
mod place;
#[cfg(test)]
mod rare_tests;
mod reach;
pub mod reading;
mod reason;
pub mod route;
mod showing;
#[cfg(test)]
mod tests;
mod waiting;

pub use brief::{AdviceError, Aim, Brief, Call, Effort, Why};
pub use estimate::{Estimate, Estimator};
pub use reason::{Because, Stance, TELLABLE, TELLABLE_FOR_PLACE, Versus, boldest};
pub use waiting::{Wait, Waiting, Way};

use crate::game::Move;
use crate::parallel::Cores;
use crate::seat::{Knowledge, Side};
use look::Correction;
use mahjong::plan::{Plan, Target};
use mahjong::score::result::{self, Need};
use mahjong::score::{Fan, MINIMUM, Tally};
use mahjong::{Hand, Kind, KindSet, Seat};
use model::Model;
use reading::RivalReading;
use route::rival::Signs;
use route::{RivalRoute, Route};
use serde::{Serialize, Serializer};
use showing::Showing;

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

/// How much there is to fear from one rival.
#[derive(Clone, Debug, Serialize)]
pub struct Threat {
    /// Where it sits.
    pub side: Side,
    /// The chance that it is ready.
    pub ready: f64,
    /// The fewest points that a win of its could have.
    pub least: u16,
    /// The fans that its melds show or begin, highest first.
    pub fans: Vec<Fan>,
    /// What its melds and discards point to, the likeliest first.
    pub routes: Vec<RivalRoute>,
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
    /// What this seat expects to pay if it is; 0 where the danger is.
    pub cost: f64,
    /// The expected table points, if the hand is played for a place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table_points: Option<f64>,
    /// Half the 95% interval of its gap to the first option, if it has had a second look.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// The expected gain, if the hand is won.
    #[serde(skip)]
    pub gain: f64,
    /// The value, if the tile thrown goes by.
    #[serde(skip)]
    pub value_if_safe: f64,
    /// The rival from which that tile has most to fear.
    #[serde(skip)]
    pub feared: Option<Side>,
    /// Whether so few tiles are left that its figures were counted.
    #[serde(skip)]
    pub is_counted: bool,
    /// The waits of the hand that it leaves.
    #[serde(skip)]
    pub waiting: Waiting,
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
    /// Its ways to a win, the likeliest first. Only the first option and the one that it is compared with have them.
    #[serde(skip)]
    pub routes: Vec<Route>,
    /// The same, if it is the move that was asked about.
    #[serde(rename = "routes", skip_serializing_if = "Option::is_none")]
    pub asked_routes: Option<Vec<Route>>,
    /// The main fan of the route that it heads for, if one is known.
    #[serde(skip)]
    pub heading: Option<Option<Fan>>,
}

/// How near a hand is to a legal win, the nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It wins now.
    Wins,
    /// It waits on a win in this way.
    Ready(Way),
    /// It is this many tiles from waiting on a win on a discard.
    Away(u8),
    /// The same, for a win that must be self-drawn.
    AwayIfDrawn(u8),
    /// No hand within reach has the minimum.
    Nowhere,
}

impl Standing {
    /// Of 13 tiles with these waits, and these distances to a win on a discard and to a self-drawn one.
    pub fn of(waiting: &Waiting, distance: Option<u8>, self_distance: Option<u8>) -> Standing {
        match (waiting.way(), distance, self_distance) {
            (Some(way), ..) => Standing::Ready(way),
            (_, Some(distance), _) => Standing::Away(distance),
            (_, _, Some(distance)) => Standing::AwayIfDrawn(distance),
            _ => Standing::Nowhere,
        }
    }
}

fn move_or_wait<S: Serializer>(choice: &Option<Move>, serializer: S) -> Result<S::Ok, S::Error> {
    match choice {
        Some(choice) => choice.serialize(serializer),
        None => serializer.collect_map([("kind", "wait")]),
    }
}

/// The estimates alone, best first: quicker than [`Advice`], which adds the plans.
pub fn estimates(known: &Knowledge) -> Vec<Estimate> {
    Estimator::new(known, Model::fitted()).options()
}

/// The same after the second look.
pub fn deep_estimates(known: &Knowledge, model: &Model, cores: Cores) -> Vec<Estimate> {
    let estimator = Estimator::new(known, model);
    let mut options = estimator.options();
    estimator.refine_shown(&mut options, |_| false);
    let corrections = estimator.look(&options, |place, _| look::could_be_best(&options, place), cores);
    look::correct(&mut options, &corrections);
    options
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

impl Choice {
    /// Its tile, if it is a discard and nothing more.
    pub fn discard(&self) -> Option<Kind> {
        self.choice?.discard()
    }

    fn new(known: &Knowledge, option: &Estimate, table_points: Option<f32>, minimum: u16) -> Choice {
        let Estimate { choice, then, risk, if_safe, .. } = *option;
        let won = Plan { tile: None, distance: Some(0), useful: KindSet::EMPTY, left: 0, targets: Vec::new() };
        let Plan { distance, useful, left, targets, .. } = option.plan.clone().unwrap_or(won);
        let by_rival = known.rivals().into_iter().zip(risk.perils.map(|peril| peril.chance * peril.points));
        let feared = by_rival.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| risk.danger > 0.0);

        let is_kong = matches!(choice, Some(Move::Kong { .. }));
        Choice {
            choice,
            then,
            waiting: if choice == Some(Move::Win) {
                Waiting::default()
            } else {
                Waiting::of(known, &option.kept(known), minimum, is_kong)
            },
            win: rounded_chance(option.win),
            value: rounded(option.value, 3),
            danger: rounded_chance(risk.danger),
            cost: rounded(risk.cost, 2),
            table_points: table_points.map(|points| rounded(points.clamp(0.0, 4.0), 3)),
            margin: option.margin.map(|margin| rounded(margin, 3)),
            gain: f64::from(if_safe.gain / if_safe.win.max(1e-9)),
            value_if_safe: if_safe.value().into(),
            is_counted: option.inputs.is_none(),
            feared: feared.map(|(rival, _)| Side::seen_from(known.seat, rival)),
            distance,
            useful,
            left,
            targets,
            routes: Vec::new(),
            asked_routes: None,
            heading: None,
            self_distance: if choice == Some(Move::Win) { Some(0) } else { option.self_distance },
        }
    }

    /// The tile that it throws.
    pub fn thrown(&self) -> Option<Kind> {
        self.discard().or(self.then)
    }

    /// How near it leaves the hand to a legal win.
    pub fn standing(&self) -> Standing {
        if self.choice == Some(Move::Win) {
            Standing::Wins
        } else {
            Standing::of(&self.waiting, self.distance, self.self_distance)
        }
    }

    /// The kinds that better that standing, and how many such tiles are unseen. For a ready hand they are its wins.
    pub fn helpful(&self) -> (KindSet, u8) {
        let winning = |way| (self.waiting.kinds(way), self.waiting.winning(way).map(|(wait, _)| wait.left).sum());
        self.waiting.way().map_or((self.useful, self.left), winning)
    }

    /// How far behind the first option it must be before that can be told.
    pub fn least_tellable(&self) -> f64 {
        self.margin.map_or(TELLABLE, |margin| margin.max(TELLABLE))
    }

    /// The points that it expects to pay for that tile.
    pub fn risk(&self) -> f64 {
        self.danger * self.cost
    }

    /// The same, and the worth of the hand that would end with it.
    fn stake(&self) -> f64 {
        self.danger * (self.cost + self.value_if_safe)
    }

    fn win_if_safe(&self) -> f64 {
        self.win / (1.0 - self.danger).max(1e-4)
    }
}

impl Threat {
    fn of(known: &Knowledge, rival: &RivalReading) -> Threat {
        let (showing, flowers) = (Showing::of(known, rival.seat), known.board.flowers[rival.seat].len() as u16);
        let least = showing.least();
        Threat {
            side: Side::seen_from(known.seat, rival.seat),
            ready: if least.is_some() { rounded_chance(rival.ready) } else { 0.0 },
            least: least.unwrap_or(MINIMUM) + flowers,
            fans: showing.shown_or_begun(),
            routes: Signs::of(known, rival.seat).routes(),
        }
    }
}

impl Brief {
    /// For a seat of a game: toward its table's minimum, with one target for each option.
    pub fn at_table(known: &Knowledge) -> Brief {
        Brief { minimum: known.board.minimum(), targets: 1, ..Brief::default() }
    }

    /// The same, with the totals of this seat's table.
    pub fn with_totals_of(self, known: &Knowledge) -> Brief {
        Brief { totals: Some(known.seat.around().map(|seat| known.board.totals[seat])), ..self }
    }

    /// The same, but for the place if this is the last hand of a game.
    pub fn for_hand_of(self, known: &Knowledge) -> Brief {
        if known.board.decides_places() { Brief { aim: Aim::Place, ..self.with_totals_of(known) } } else { self }
    }
}

impl Advice {
    /// Advice for a seat that needs the usual 8 points.
    pub fn of(known: &Knowledge) -> Result<Advice, AdviceError> {
        Advice::toward(known, &Brief::default())
    }

    /// The same, for any brief.
    pub fn toward(known: &Knowledge, brief: &Brief) -> Result<Advice, AdviceError> {
        Advice::corrected_by(known, brief, |estimator, options| {
            let is_asked = |option: &Estimate| brief.why.is_some_and(|why| why.names(option.choice));
            let is_wanted = |place, option: &Estimate| look::could_be_best(options, place) || is_asked(option);
            if brief.effort == Effort::Deep { estimator.look(options, is_wanted, brief.cores) } else { Vec::new() }
        })
    }

    /// The same, with these corrections to the quick estimates in place of the brief's effort.
    pub fn corrected_by(
        known: &Knowledge,
        brief: &Brief,
        look: impl FnOnce(&Estimator, &[Estimate]) -> Vec<Correction>,
    ) -> Result<Advice, AdviceError> {
        known.check()?;
        let (Brief { minimum, targets, why, .. }, tally) = (*brief, brief.win.or_else(|| known.tally()));
        let win = tally.filter(|tally| tally.basic() >= minimum && known.legal.moves().next().is_some());
        let totals = brief.totals.map(|totals| Seat::ALL.map(|seat| totals[seat.turns_after(known.seat)]));
        let for_place = (brief.aim == Aim::Place).then(|| totals.ok_or(AdviceError::NoTotals)).transpose()?;

        let mut estimator = Estimator::new(known, brief.model);
        (estimator.minimum, estimator.targets) = (minimum, Some(targets));
        let mut estimates = estimator.options_beside(win);
        estimator.refine_shown(&mut estimates, |option| why.is_some_and(|why| why.names(option.choice)));
        let corrections = look(&estimator, &estimates);
        look::correct(&mut estimates, &corrections);
        let shares = for_place.map(|totals| place::table_points(known, &estimator, &estimates, win, totals));
        let choice = |(place, option)| {
            Choice::new(known, option, shares.as_ref().map(|shares: &Vec<f32>| shares[place]), minimum)
        };
        let mut options: Vec<_> = estimates.iter().enumerate().map(choice).collect();
        options.sort_by(|a, b| b.table_points.unwrap_or(0.0).total_cmp(&a.table_points.unwrap_or(0.0)));

        let asked =
            why.map(|why| options.iter().position(|option| why.names(option.choice)).ok_or(why.refusal(&known.legal)));
        let asked = asked.transpose()?.filter(|place| *place > 0);
        let other = options.get(asked.unwrap_or(1));
        let needed = |(rival, need)| Needed { side: Side::seen_from(known.seat, rival), need };
        let mut advice = Advice {
            routes: Vec::new(),
            hand: known.hand,
            turn: known.board.turns_of(known.seat),
            wall: known.board.left.total(),
            stance: Stance::of(&options),
            versus: other
                .and_then(|other| Some(Versus { choice: other.choice?, because: Because::of(&options[0], other) })),
            threats: estimator.reading.rivals.each_ref().map(|rival| Threat::of(known, rival)),
            needs: totals.map(|totals| result::needs(totals, known.seat).map(needed).collect()),
            is_asked: asked.is_some(),
            options,
            tally,
            minimum,
        };
        advice.find_routes(&estimates);
        Ok(advice)
    }

    /// Gives their routes to the first option and to the one that it is compared with. To find more would take too long,
    /// so any other discard heads for the first of the best option's routes that can spare it.
    fn find_routes(&mut self, estimates: &[Estimate]) {
        let routes_of = |choice| {
            let prospects = estimates.iter().find(|estimate| estimate.choice == choice).and_then(Estimate::prospects);
            prospects.map(|prospects| prospects.routes()).unwrap_or_default()
        };
        let compared = self.compared().map(|(other, _)| other.choice);
        let Some((best, others)) = self.options.split_first_mut() else { return };
        best.routes = routes_of(best.choice);
        best.heading = best.routes.first().map(|route| route.fan);
        for other in others {
            if Some(other.choice) == compared {
                other.routes = routes_of(other.choice);
                other.asked_routes = self.is_asked.then(|| other.routes.clone());
            }
            let kept = best.routes.iter().find(|route| best.discard().is_some() && route.can_spare(other));
            other.heading = other.routes.first().or(kept).map(|route| route.fan);
        }
        self.routes = best.routes.clone();
    }

    /// The one option that a sentence compares the first with: the one that was asked about, or else the one that
    /// danger ruled out, or else the second.
    pub fn compared(&self) -> Option<(&Choice, Because)> {
        let (best, versus) = (self.options.first()?, self.versus?);
        let is_wary = matches!(self.stance, Stance::Careful | Stance::Fold) && !self.is_asked;
        match boldest(&self.options).filter(|bold| is_wary && bold.risk() > best.risk() && bold.win > best.win) {
            Some(ruled_out) => Some((ruled_out, Because::Danger)),
            // A win needs no defence against a move that nobody asked about.
            None if self.stance == Stance::Win && !self.is_asked => None,
            None => Some((self.option(versus.choice)?, versus.because)),
        }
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
