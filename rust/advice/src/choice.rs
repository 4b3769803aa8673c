//! What advice says of one option.

use super::look::{self, Correction};
use super::rounding::{rounded, rounded_chance};
use super::route::Route;
use super::{Estimate, Estimator, TELLABLE, Wait, Waiting, Way};
use mahjong::plan::{Plan, Plans, Target};
use mahjong::score::{Fan, Tally};
use mahjong::{Hand, Kind, KindSet};
use serde::{Serialize, Serializer};
use table::game::Move;
use table::seat::Side;

/// With so few draws left at the table, a hand is in its last two go-rounds.
const LAST_DRAWS: usize = 8;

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
    /// Whether so few tiles are left that only a hand which is nearly ready can win.
    #[serde(skip)]
    pub is_late: bool,
    /// The tiles that it leaves.
    #[serde(skip)]
    pub kept: Hand,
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

/// A plan leaves out the fans of luck. At a table some are certain, and they may make the hand ready.
fn with_certain_fans(plan: Plan, waiting: &Waiting) -> Plan {
    let (wins, useful) = (waiting.winning(Way::Discard), waiting.kinds(Way::Discard));
    if useful.is_empty() || plan.distance == Some(0) && plan.useful == useful {
        return plan;
    }
    let target = |(wait, tally): (&Wait, Tally)| Target {
        hand: tally.inputs().0.with_flowers(KindSet::EMPTY),
        win: wait.tile,
        needs: KindSet::of(wait.tile).into(),
        points: tally.basic(),
        fans: tally.keys(),
    };
    let targets = wins.clone().map(target).take(plan.targets.len()).collect();
    Plan { distance: Some(0), useful, left: wins.map(|(wait, _)| wait.left).sum(), targets, ..plan }
}

/// Each estimate, with the plan of the hand that it leaves. A plan lists so many targets.
pub(super) fn of_estimates(
    estimator: &Estimator,
    estimates: &[Estimate],
    corrections: &[Correction],
    targets: usize,
) -> Vec<Choice> {
    let mut unmelded = estimator.plans(&estimator.known.hand, targets);
    let choice = |estimate: &Estimate| {
        let take = |plans: &mut Plans, row| (plans.on_discard[row].take(), plans.self_distance[row]);
        let plans = match estimate.choice {
            Some(Move::Win) => (None, Some(0)),
            Some(Move::Chow { .. } | Move::Pung | Move::Kong { .. }) => {
                take(&mut estimator.plans(&estimate.kept, targets), None)
            }
            choice => take(&mut unmelded, choice.and_then(Move::discard)),
        };
        Choice::new(estimator, [estimate, &estimates[0]], look::of_option(corrections, estimate), plans)
    };
    estimates.iter().map(choice).collect()
}

impl Choice {
    /// Its tile, if it is a discard and nothing more.
    pub fn discard(&self) -> Option<Kind> {
        self.choice?.discard()
    }

    fn new(
        estimator: &Estimator,
        [option, first]: [&Estimate; 2],
        correction: Option<&Correction>,
        (plan, self_distance): (Option<Plan>, Option<u8>),
    ) -> Choice {
        let (known, Estimate { choice, then, kept, risk, if_safe }) = (estimator.known, *option);
        let won = Plan { tile: None, distance: Some(0), useful: KindSet::EMPTY, left: 0, targets: Vec::new() };
        let is_kong = matches!(choice, Some(Move::Kong { .. }));
        let waiting = if choice == Some(Move::Win) { Waiting::default() } else { Waiting::of(known, &kept, is_kong) };
        let Plan { distance, useful, left, targets, .. } = plan.map_or(won, |plan| with_certain_fans(plan, &waiting));
        let wins_if_drawn = waiting.winning(Way::Draw).next().is_some();
        let by_rival = known.rivals().into_iter().zip(risk.perils.map(|peril| peril.chance * peril.points));
        let feared = by_rival.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| risk.danger > 0.0);

        Choice {
            choice,
            then,
            waiting,
            win: rounded_chance(option.worth().win),
            // A win comes first, so nothing is shown as worth more.
            value: rounded(option.value().min(first.value()), 3),
            danger: rounded_chance(risk.danger),
            cost: rounded(risk.cost, 2),
            table_points: None,
            margin: correction.map(|found| rounded(found.margin, 3)),
            gain: f64::from(if_safe.gain / if_safe.win.max(1e-9)),
            value_if_safe: if_safe.value().into(),
            is_late: estimator.scene.draws_left() <= LAST_DRAWS,
            kept,
            feared: feared.map(|(rival, _)| Side::seen_from(known.seat, rival)),
            distance,
            useful,
            left,
            targets,
            routes: Vec::new(),
            asked_routes: None,
            heading: None,
            self_distance: if wins_if_drawn { Some(0) } else { self_distance },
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

    /// The fans of the best win that it waits on, or else of its likeliest route or its nearest hand, highest first.
    pub fn aim(&self) -> Vec<Fan> {
        let best_win = |way| self.waiting.winning(way).map(|(_, tally)| tally).max_by_key(Tally::points);
        let target = self.routes.first().map(|route| &route.target).or(self.targets.first());
        let waited_on = self.waiting.way().and_then(best_win).map(|tally| tally.keys());
        waited_on.or(target.map(|target| target.fans.clone())).unwrap_or_default()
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
    pub(super) fn stake(&self) -> f64 {
        self.danger * (self.cost + self.value_if_safe)
    }

    pub(super) fn win_if_safe(&self) -> f64 {
        self.win / (1.0 - self.danger).max(1e-4)
    }
}
