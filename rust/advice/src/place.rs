//! The last hand of a game, which is played for the table points of a place.
//!
//! A win is worth the place that it leads to. So each option is estimated again toward the few minimums that would
//! pass a rival, and is given the table points of the best of those ways to play on.

use super::Estimator;
use evaluator::rivals::RivalReading;
use evaluator::{Estimate, Model, Worth};
use mahjong::Seat;
use mahjong::score::Tally;
use mahjong::score::result::{self, BASE};
use table::game::Move;
use table::seat::Knowledge;

/// The share of wins that are self-drawn.
const SELF_DRAWN: f32 = 0.3;
/// What each point of a win gains, on average.
const GAIN_PER_POINT: f32 = 1.0 + 2.0 * SELF_DRAWN;
/// The most further minimums that are tried, and the highest. A hand is seldom steered further than that.
const MOST_MINIMUMS: usize = 3;
const HIGHEST_MINIMUM: i64 = 24;
/// The points of wins around their mean, in four equally likely steps of a spread.
const STEPS: [f32; 4] = [-0.87, -0.53, 0.0, 1.4];
const MOST_SPREAD: f32 = 3.0;

struct Standings<'a> {
    seat: Seat,
    totals: [i32; 4],
    rivals: &'a [RivalReading; 3],
}

impl Standings<'_> {
    fn after(&self, changes: [i32; 4]) -> f32 {
        result::table_points(Seat::ALL.map(|seat| self.totals[seat] + changes[seat]))[self.seat] as f32
    }

    /// The table points after a win of about so many points, and at least `least`.
    fn after_win(&self, winner: Seat, from: Option<Seat>, mean: f32, least: f32) -> f32 {
        let spread = (mean - least).clamp(0.0, MOST_SPREAD);
        let points = |step: f32| (mean.max(least) + spread * step).round() as u16;
        STEPS.iter().map(|step| self.after(result::settle(winner, from, points(*step)))).sum::<f32>()
            / STEPS.len() as f32
    }

    fn if_won(&self, worth: Worth, least: f32) -> f32 {
        let mean = (worth.gain / worth.win.max(1e-6) - 3.0 * BASE as f32) / GAIN_PER_POINT;
        let from = |giver| self.after_win(self.seat, giver, mean, least);
        let on_discards: f32 = self.rivals.iter().map(|rival| from(Some(rival.seat))).sum();
        SELF_DRAWN * from(None) + (1.0 - SELF_DRAWN) * on_discards / 3.0
    }

    /// The mean loss says how often the hand is won at all, and how often on this seat's tile.
    fn if_not_won(&self, worth: Worth) -> f32 {
        let (loss, base) = (worth.loss / (1.0 - worth.win).max(1e-6), BASE as f32);
        let by_rival = |rival: &RivalReading| {
            let from = |giver| self.after_win(rival.seat, giver, rival.size, base);
            let is_won = (loss / (base + SELF_DRAWN * rival.size)).clamp(0.0, 1.0);
            let from_me = ((loss - base) / rival.size - SELF_DRAWN).clamp(0.0, 1.0 - SELF_DRAWN);
            let others = self.rivals.iter().filter(|other| other.seat != rival.seat);
            let from_others = others.map(|other| from(Some(other.seat))).sum::<f32>() / 2.0;
            let won =
                SELF_DRAWN * from(None) + from_me * from(Some(self.seat)) + (1.0 - SELF_DRAWN - from_me) * from_others;
            is_won * won + (1.0 - is_won) * self.after([0; 4])
        };
        let likelihood = |rival: &RivalReading| 0.3 + rival.ready;
        let sum: f32 = self.rivals.iter().map(|rival| likelihood(rival) * by_rival(rival)).sum();
        sum / self.rivals.iter().map(likelihood).sum::<f32>()
    }

    fn of_option(&self, Estimate { if_safe, risk, .. }: &Estimate, least: f32) -> f32 {
        let played_on = if_safe.win * self.if_won(*if_safe, least) + (1.0 - if_safe.win) * self.if_not_won(*if_safe);
        self.rivals.iter().zip(risk.perils).rev().fold(played_on, |otherwise, (rival, peril)| {
            let dealt_in = self.after_win(rival.seat, Some(self.seat), peril.points, BASE as f32);
            otherwise + peril.chance * (dealt_in - otherwise)
        })
    }
}

/// The minimums above the table's own that would pass some rival, lowest first.
fn minimums(known: &Knowledge, totals: [i32; 4]) -> Vec<u16> {
    let needed =
        result::needs(totals, known.seat).flat_map(|(_, need)| [need.self_drawn, need.from_them, need.from_others]);
    let basic = needed.map(|points| points - known.hand.flowers().len() as i64);
    let is_worth_trying = |points: &i64| (i64::from(known.board.terms.minimum) + 1..=HIGHEST_MINIMUM).contains(points);
    let mut minimums: Vec<u16> = basic.filter(is_worth_trying).map(|points| points as u16).collect();
    minimums.sort_unstable();
    minimums.dedup();
    minimums.truncate(MOST_MINIMUMS);
    minimums
}

/// The expected table points of each option.
pub(super) fn table_points(estimator: &Estimator, options: &[Estimate], win: Option<Tally>) -> Vec<f32> {
    let (Estimator { known, scene, .. }, totals) = (estimator, estimator.known.board.totals);
    let standings = Standings { seat: known.seat, totals, rivals: &scene.reading.rivals };
    let least = |minimum: u16| f32::from(minimum) + known.hand.flowers().len() as f32;
    let of_option = |option: &Estimate| match win.filter(|_| option.choice == Some(Move::Win)) {
        Some(tally) => standings.after(estimator.changes(&tally)),
        None => standings.of_option(option, least(known.board.terms.minimum)),
    };
    let mut expected: Vec<f32> = options.iter().map(of_option).collect();

    for minimum in minimums(known, totals) {
        let greedier = scene.playing_for(minimum).map(|scene| Model::trained().estimates_in(known, &scene));
        for (option, expected) in options.iter().zip(&mut expected) {
            let same =
                greedier.iter().flatten().filter(|other| (option.choice, option.then) == (other.choice, other.then));
            let soberer = same.min_by(|a, b| a.if_safe.win.total_cmp(&b.if_safe.win));
            *expected = soberer.map_or(*expected, |other| standings.of_option(other, least(minimum)).max(*expected));
        }
    }
    expected
}
