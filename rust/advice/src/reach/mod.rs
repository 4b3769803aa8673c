//! How easily a hand reaches a legal win, given how readily each tile comes. These are the figures behind advice.
//!
//! Unlike the plan they are estimates, and they count every way in: claims, self-draws, wait fans, the last tile
//! of a kind, a fully melded hand.
//!
//! # A worked hand
//!
//! Take `123m 46p 78s NN 5m pung(999p)`. The nearest hand of 8 points is a Mixed Straight, which *lacks* two tiles,
//! 5p and 9s. Its two unfinished chows are its *gaps*. The gap of 5p is *narrow*: if it is filled last, it earns a
//! wait fan.
//!
//! 1. Each kind has a [`Flow`]: the chance that one unseen copy comes in one go-round, from the wall, from the left,
//!    or from the other two seats. With four copies and flows of 0.01, 5p is drawn with a chance of 0.04 a go-round.
//! 2. `weigh` multiplies those chances for the missing tiles, and adds up the orders and claims that still reach 8
//!    points. That is the hand's *weight*. Given a *span* of three go-rounds for each tile, it is 3 × 3 times as great.
//! 3. `survey` does so for every hand that lacks two tiles, and then three, and adds up the weights.
//! 4. Sums count overlapping hands twice. So `race` takes the heaviest hands as its *aims*, and searches the draws and
//!    claims toward them tile by tile, while each go-round may end the hand with a fixed chance, the *hazard*.

mod race;
mod survey;
#[cfg(test)]
mod tests;
mod weigh;

pub use race::Race;

use mahjong::hand::HandError;
use mahjong::plan::walk::{Plans, walk, walk_and_plan};
use mahjong::plan::{ByDiscard, Goal, rows_of};
use mahjong::score::result::BASE;
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, KindSet};
use survey::Survey;

/// The chance that one unseen copy of a kind comes in one go-round, by each way, and what it risks to throw one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flow {
    /// From the wall. It must be above 0.
    pub drawn: f32,
    /// Thrown by the seat on the left.
    pub from_left: f32,
    /// Thrown by either other seat.
    pub from_others: f32,
    /// The chance that it is won on, if this seat throws it.
    pub danger: f32,
}

/// The flow of each playing kind, by its index.
pub type Flows = [Flow; KINDS];

/// The spans, in go-rounds, over which [`Outlook::weights`] let each needed tile come.
const SPANS: [f32; 3] = [1.0, 3.0, 8.0];

/// What 13 tiles have within reach. The figures after `weights` use the middle span.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The fewest tiles that a hand in reach lacks; `None` if none was met.
    pub nearest: Option<u8>,
    /// The most that any hand counted lacks.
    pub furthest: u8,
    /// Whether these 13 tiles, weighed by themselves, would get a fuller outlook than they did among the 14.
    pub is_rough: bool,
    /// The summed weight of the hands, for a short, a middle and a long span.
    pub weights: [f32; 3],
    /// The sum of their squares, which is high if a few hands have most of it.
    pub squares: f32,
    /// The sum of each weight times what that hand pays.
    pub pay: f32,
    /// The part of the weight that needs no meld to be claimed.
    pub unclaimed: f32,
    /// The sum of each weight times the danger of the tiles that must be thrown on the way.
    pub burden: f32,
    /// The mean over the next tile of the root of the weight that then remains, so that many ways in count most.
    pub spread: f32,
    /// The weight that depends on the one most needed kind.
    pub bottleneck: f32,
    /// The search's result.
    pub race: Race,
}

/// A complete hand that was weighed.
#[derive(Clone, Copy, Debug)]
pub struct Met {
    /// Its concealed tiles, and the lowest tile of each pung and chow among them.
    pub tiles: Bag,
    pub pungs: KindSet,
    pub chows: KindSet,
    /// The kinds that it can do with one fewer of.
    pub spare: KindSet,
    /// How many tiles it lacks.
    pub lack: u8,
    /// Its weight, and that of all the hands that it stands for in a sample of them.
    pub weight: f32,
    pub stands_for: f32,
}

/// The outlook of a hand of 13, or of a hand of 14 after each discard.
#[derive(Clone, Debug)]
pub struct Reach {
    /// By discard.
    pub outlooks: ByDiscard<Outlook>,
    /// The exact plans, if they were asked for.
    pub plans: Option<Plans>,
    /// How many complete hands were weighed.
    pub work: usize,
    /// Those that could win, the nearest first, if they were asked for.
    pub met: Vec<Met>,
}

/// What the winner gains for these points.
#[inline(always)]
pub fn gain(points: u16, is_drawn: bool) -> f32 {
    (3 * BASE + i32::from(points) * if is_drawn { 3 } else { 1 }) as f32
}

impl Reach {
    /// Weighs a hand of 13 or 14.
    pub fn of(hand: &Hand, goal: &Goal, flows: &Flows, with_plans: bool) -> Result<Reach, HandError> {
        Reach::keeping(hand, goal, flows, with_plans, with_plans)
    }

    /// The same, with a choice of whether the hands that it meets are kept.
    pub fn keeping(
        hand: &Hand,
        goal: &Goal,
        flows: &Flows,
        with_plans: bool,
        keeps_hands: bool,
    ) -> Result<Reach, HandError> {
        let unseen = hand.unseen(goal.seen)?;
        let mut survey = Survey::new(hand, goal, unseen, flows);
        survey.met = keeps_hands.then(Vec::new);
        let plans = if with_plans {
            Some(walk_and_plan(hand, goal, &mut survey)?)
        } else {
            walk(hand, goal, &mut survey).map(|()| None)?
        };
        let likeliest = survey.finish();
        let mut racer = race::Racer::new(hand, goal, unseen, flows, &likeliest);

        let mut outlooks = ByDiscard::default();
        for discard in rows_of(hand) {
            let outlook = survey.outlook(discard);
            let race =
                if outlook.nearest.is_some_and(survey::is_raced) { racer.after(discard) } else { Race::default() };
            outlooks[discard] = Outlook { race, ..outlook };
        }
        Ok(Reach { outlooks, plans, work: survey.weighed, met: survey.met.unwrap_or_default() })
    }
}
