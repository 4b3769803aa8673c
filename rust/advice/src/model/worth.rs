//! What 13 tiles are worth, from their outlook and the state of the table.

use super::flag;
use super::net::chance_of;
use crate::reach::Outlook;
use crate::reading::Reading;
use mahjong::{Kind, KindSet};
use table::game::TableRules;
use table::seat::Knowledge;

/// What a small win gains, and what another seat's win costs, roughly.
const USUAL_GAIN: f32 = 40.0;
/// See [`Worth::of`].
pub const USUAL_LOSS: f32 = 12.0;
/// What one more point adds to a win, of which about three in ten are self-drawn and so paid three times.
pub const GAIN_PER_POINT: f32 = 1.6;

features! {
    /// What tells one discard from another. These are few and smooth, so that the network cannot rank close discards
    /// by accident. [`Outlook`] explains most of them.
    struct OfHand {
        short_weight,
        middle_weight,
        long_weight,
        squares,
        spread,
        size,
        unclaimed,
        bottleneck,
        /// The log of the race's chance at each hazard, from the lowest.
        slow_race,
        usual_race,
        quick_race,
        last_race,
        race_chance,
        race_size,
        nearest,
        is_ready,
        is_far,
        /// How many levels of hands beyond the nearest were counted.
        extra_levels,
        /// The danger of the tiles that must still be thrown, and the same against an average tile's.
        burden,
        relative_burden,
        /// The danger of the safest tile that is kept, against an average tile's.
        safest_kept,
    }
}

features! {
    /// What is the same for every discard.
    struct OfTable {
        melds,
        is_concealed,
        flowers,
        rivals_turns,
        wall,
        wall_shortness,
        own_draws,
        is_duplicate,
        seats_before_draw,
        rivals_melds,
        most_melds,
        /// The chance that some rival would win on a tile picked at random, on three scales.
        threat_root,
        worst_threat,
        threat_log,
        unseen,
        /// How much dearer than usual such a win would be.
        threat_size,
    }
}

pub(super) fn names() -> Vec<&'static str> {
    [OfHand::NAMES, OfTable::NAMES].concat()
}

/// All that the network is told of 13 tiles.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    hand: [f32; OfHand::NAMES.len()],
    table: [f32; OfTable::NAMES.len()],
    /// What a win from these tiles gains, by the hands in reach. The network only corrects it, so that it values
    /// hands that are bigger than any that it was trained on.
    pub gain: f32,
    /// The feature of that name.
    pub(super) nearest: f32,
}

/// How a hand is expected to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Worth {
    /// The chance of winning it.
    pub win: f32,
    /// The expected gain from winning, with 0 for not winning.
    pub gain: f32,
    /// The expected loss from not winning, with 0 for winning.
    pub loss: f32,
}

impl Worth {
    /// Reads the network's outputs: the log-odds of a win, and corrections to the sizes of a win and of a loss.
    pub fn of([win, size, loss]: [f32; 3], inputs: &Inputs) -> Worth {
        let win = chance_of(win);
        Worth {
            win,
            gain: win * inputs.gain * (1.0 + size).clamp(0.6, 1.6),
            loss: (1.0 - win) * USUAL_LOSS * (1.0 + loss).clamp(0.0, 8.0),
        }
    }

    /// A certain win.
    pub const fn won(gain: f32) -> Worth {
        Worth { win: 1.0, gain, loss: 0.0 }
    }

    /// A certain loss.
    pub const fn lost(loss: f32) -> Worth {
        Worth { win: 0.0, gain: 0.0, loss }
    }

    /// The expected change in score.
    pub fn value(self) -> f32 {
        self.gain - self.loss
    }

    /// The same, if the odds of a win were so many times as high.
    pub fn with_odds_times(self, factor: f32) -> Worth {
        let total = 1.0 + self.win * (factor - 1.0);
        Worth { win: self.win * factor / total, gain: self.gain * factor / total, loss: self.loss / total }
    }

    /// This, and so much of the difference between two others.
    pub fn moved(self, share: f32, from: Worth, to: Worth) -> Worth {
        Worth {
            win: self.win + share * (to.win - from.win),
            gain: self.gain + share * (to.gain - from.gain),
            loss: self.loss + share * (to.loss - from.loss),
        }
    }

    /// This, unless the other comes first, which it does with this chance.
    pub fn unless(self, chance: f32, other: Worth) -> Worth {
        self.moved(chance, self, other)
    }
}

/// A logarithm, near the range of -1 to 1 for the weights and chances that occur.
fn scaled_log(value: f32) -> f32 {
    (libm::logf(value + 1e-7) + 4.0) / 4.0
}

fn of_hand(outlook: &Outlook, reading: &Reading, kept: KindSet) -> OfHand {
    let Outlook { weights: [short, middle, long], squares, pay, unclaimed, burden, spread, bottleneck, race, .. } =
        *outlook;
    let (weight, nearest) = (middle + 1e-12, outlook.nearest.unwrap_or(8));
    let size =
        |gain: f32, chance: f32| (libm::logf((gain + USUAL_GAIN * 1e-9) / (chance + 1e-9) / USUAL_GAIN) * 2.0).min(1.5);
    // Where the search has too few aims to say anything, its figure falls back on a little of the sum.
    let raced = |hazard| scaled_log(race.chance(hazard) + short.min(1.0) * 0.01);
    let usual_danger = reading.threat() + 0.002;
    let safest = kept.into_iter().map(|kind| reading.flows[kind.index()].danger).fold(1.0, f32::min);
    OfHand {
        short_weight: scaled_log(short),
        middle_weight: scaled_log(middle),
        long_weight: scaled_log(long) - 1.0,
        squares: scaled_log(squares.sqrt()),
        spread: scaled_log(spread * spread),
        size: size(pay, middle),
        unclaimed: unclaimed / weight,
        bottleneck: bottleneck / weight,
        slow_race: raced(0),
        usual_race: raced(1),
        quick_race: raced(2),
        last_race: raced(3),
        race_chance: race.chance(1) * 2.0,
        race_size: size(race.gain(1), race.chance(1)),
        nearest: f32::from(nearest) / 2.0 - 1.5,
        is_ready: flag(nearest == 1),
        is_far: flag(nearest > 5),
        extra_levels: f32::from(outlook.furthest.saturating_sub(nearest)) - 1.0,
        burden: (4.0 * burden / weight).min(2.0),
        relative_burden: (burden / weight / usual_danger / 6.0).min(2.0),
        safest_kept: (safest / usual_danger).min(2.0) / 2.0,
    }
}

fn of_table(known: &Knowledge, reading: &Reading, seats_before_draw: usize) -> OfTable {
    let (board, rivals) = (&known.board, known.rivals());
    let (wall, threat) = (board.left.total() as f32, reading.threat());
    let melds = rivals.map(|seat| board.melds[seat].len() as f32);
    let is_duplicate = board.terms.table == TableRules::Duplicate;
    let own_draws = f32::from(board.left.of(known.seat)) / if is_duplicate { 1.0 } else { 4.0 };
    let points_at_risk: f32 = reading.rivals.iter().map(|rival| (rival.threat + 1e-3) * rival.size).sum();
    OfTable {
        melds: known.hand.melds().len() as f32 / 2.0,
        is_concealed: flag(known.hand.is_concealed()),
        flowers: known.hand.flowers().len() as f32 / 2.0,
        rivals_turns: rivals.map(|seat| board.turns_of(seat)).iter().sum::<usize>().min(72) as f32 / 18.0 - 1.0,
        wall: wall / 40.0 - 1.0,
        wall_shortness: 8.0 / (4.0 + wall),
        own_draws: own_draws.min(6.0) / 6.0 - 1.0,
        is_duplicate: flag(is_duplicate),
        seats_before_draw: seats_before_draw as f32 / 3.0,
        rivals_melds: melds.iter().sum::<f32>() / 4.0,
        most_melds: melds.into_iter().fold(0.0, f32::max) / 2.0,
        threat_root: threat.sqrt() * 5.0,
        worst_threat: reading.rivals.iter().map(|rival| rival.threat).fold(0.0, f32::max) * 20.0,
        threat_log: libm::logf(threat + 1e-4) / 3.0 + 2.0,
        unseen: known.unseen().len() as f32 / 40.0 - 2.5,
        threat_size: 2.0 * libm::logf(points_at_risk / (threat + 3e-3) / 13.0),
    }
}

impl Inputs {
    /// Gives the inputs for each discard and its outlook, when this many other seats will move before the next draw.
    pub(crate) fn at<'a>(
        known: &'a Knowledge,
        reading: &'a Reading,
        seats_before_draw: usize,
    ) -> impl Fn(Option<Kind>, &Outlook) -> Inputs + 'a {
        let table = of_table(known, reading, seats_before_draw).values();
        move |discard, outlook| {
            let kept = known.hand.concealed().without(discard.into_iter().collect()).kinds();
            let (pay, weight) = match outlook.race.chance(1) {
                0.0 => (outlook.pay, outlook.weights[1]),
                chance => (outlook.race.gain(1), chance),
            };
            let gain = if weight > 0.0 { (pay / weight).max(0.8 * USUAL_GAIN) } else { USUAL_GAIN };
            let for_flowers = GAIN_PER_POINT * known.hand.flowers().len() as f32;
            let hand = of_hand(outlook, reading, kept);
            Inputs { hand: hand.values(), table, gain: gain + for_flowers, nearest: hand.nearest }
        }
    }

    /// The groups of the network's inputs.
    pub fn groups(&self) -> [&[f32]; 2] {
        [&self.hand, &self.table]
    }
}
