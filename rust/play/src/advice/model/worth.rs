//! What 13 tiles are worth, from their outlook and the state of the table.

use super::flag;
use super::net::{OUTPUTS, chance_of};
use super::rival::Reading;
use crate::advice::reach::{Outlook, Reach};
use crate::game::TableRules;
use crate::seat::Knowledge;

const OF_HAND: usize = 14;
const OF_TABLE: usize = 19;
/// How many numbers describe a position.
pub const FEATURES: usize = OF_HAND + OF_TABLE;

/// What a win gains, and what another seat's win costs, roughly. The network scales these.
pub const USUAL_GAIN: f32 = 40.0;
/// See [`USUAL_GAIN`].
pub const USUAL_LOSS: f32 = 12.0;

/// How a hand is expected to end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    /// The chance of winning it.
    pub win: f32,
    /// The expected gain from winning, with 0 for not winning.
    pub gain: f32,
    /// The expected loss from not winning, with 0 for winning.
    pub loss: f32,
}

impl Worth {
    /// Reads the network's outputs: the log-odds of a win, its size, and the size of a loss.
    pub fn of([win, size, loss]: [f32; OUTPUTS]) -> Worth {
        let win = chance_of(win);
        Worth {
            win,
            gain: win * USUAL_GAIN * (1.0 + size).clamp(0.5, 8.0),
            loss: (1.0 - win) * USUAL_LOSS * (1.0 + loss).clamp(0.0, 3.0),
        }
    }

    /// The expected change in score.
    pub fn value(self) -> f32 {
        self.gain - self.loss
    }
}

/// A logarithm, near the range of -1 to 1 for the weights and chances that occur.
fn scaled_log(value: f32) -> f32 {
    (libm::logf(value + 1e-7) + 4.0) / 4.0
}

/// The numbers that tell one discard from another. They are few and smooth, so that the network cannot rank close
/// discards by accident.
fn of_hand(outlook: &Outlook) -> [f32; OF_HAND] {
    let Outlook { weights, squares, pay, unclaimed, spread, bottleneck, race, .. } = outlook;
    let weight = weights[1] + 1e-12;
    let size = |gain: f32, chance: f32| libm::logf((gain + USUAL_GAIN * 1e-9) / (chance + 1e-9) / USUAL_GAIN) * 2.0;
    // Where the search has too few aims to say anything, its figure falls back on a little of the sum.
    let chance = |hazard| scaled_log(race.chance(hazard) + weights[0].min(1.0) * 0.01);
    [
        scaled_log(weights[0]),
        scaled_log(weights[1]),
        scaled_log(weights[2]) - 1.0,
        scaled_log(squares.sqrt()),
        scaled_log(spread * spread),
        size(*pay, weights[1]),
        unclaimed / weight,
        bottleneck / weight,
        chance(0),
        chance(1),
        chance(2),
        chance(3),
        race.chance(1) * 2.0,
        size(race.gain(1), race.chance(1)),
    ]
}

/// The numbers that are the same for every discard.
fn of_table(known: &Knowledge, reading: &Reading, reach: &Reach, seats_before_draw: usize) -> [f32; OF_TABLE] {
    let board = &known.board;
    let (wall, nearest) = (board.left.total() as f32, reach.outlooks[None].nearest.unwrap_or(8));
    let rivals = known.rivals();
    let (melds, threats) = (rivals.map(|seat| board.melds[seat].len() as f32), reading.threats);
    let is_duplicate = board.table_rules() == TableRules::Duplicate;
    let own_draws = f32::from(board.left.of(known.seat)) / if is_duplicate { 1.0 } else { 4.0 };
    [
        f32::from(nearest) / 2.0 - 1.5,
        flag(nearest == 1),
        flag(nearest > 5),
        f32::from(reach.outlooks[None].furthest.saturating_sub(nearest)) - 1.0,
        known.hand.melds().len() as f32 / 2.0,
        flag(known.hand.is_concealed()),
        known.hand.flowers().len() as f32 / 2.0,
        rivals.map(|seat| board.turns_of(seat)).iter().sum::<usize>().min(72) as f32 / 18.0 - 1.0,
        wall / 40.0 - 1.0,
        8.0 / (4.0 + wall),
        own_draws.min(6.0) / 6.0 - 1.0,
        flag(is_duplicate),
        seats_before_draw as f32 / 3.0,
        melds.iter().sum::<f32>() / 4.0,
        melds.into_iter().fold(0.0, f32::max) / 2.0,
        threats.iter().sum::<f32>().sqrt() * 5.0,
        threats.into_iter().fold(0.0, f32::max) * 20.0,
        libm::logf(threats.iter().sum::<f32>() + 1e-4) / 3.0 + 2.0,
        known.unseen().len() as f32 / 40.0 - 2.5,
    ]
}

/// The network's inputs for one outlook, when this many other seats will move before the next draw.
pub fn features(
    known: &Knowledge,
    reading: &Reading,
    reach: &Reach,
    seats_before_draw: usize,
) -> impl Fn(&Outlook) -> [f32; FEATURES] + use<> {
    let table = of_table(known, reading, reach, seats_before_draw);
    move |outlook| {
        let hand = of_hand(outlook);
        std::array::from_fn(|index| if index < OF_HAND { hand[index] } else { table[index - OF_HAND] })
    }
}
