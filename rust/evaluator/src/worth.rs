//! How a hand is expected to end.

use crate::net::{Outputs, chance_of, factor_of};
use mahjong::score::result::BASE;
use serde::{Deserialize, Serialize};

/// The usual gain of a winner, and loss of another seat. The network scales these.
pub const USUAL_GAIN: f32 = 44.0;
/// See [`USUAL_GAIN`].
pub const USUAL_LOSS: f32 = 14.0;

/// What the winner gains for these points.
#[inline(always)]
pub fn gain(points: u16, is_drawn: bool) -> f32 {
    (3 * BASE + i32::from(points) * if is_drawn { 3 } else { 1 }) as f32
}

/// The chance of a win, and the points that are expected from wins and from losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Worth {
    /// The chance of winning the hand.
    pub win: f32,
    /// The expected gain from winning, with 0 for not winning.
    pub gain: f32,
    /// The expected loss from not winning, with 0 for winning.
    pub loss: f32,
}

impl Worth {
    /// Reads the network's outputs: the log-odds of a win, and the logarithms of the sizes of a win and of a loss.
    pub fn of(&[win, size, loss, ..]: &Outputs) -> Worth {
        let win = chance_of(win - 1.0);
        Worth { win, gain: win * USUAL_GAIN * factor_of(size), loss: (1.0 - win) * USUAL_LOSS * factor_of(loss) }
    }

    /// A hand that has ended with this change in score.
    pub fn ended(change: f32) -> Worth {
        Worth { win: f32::from(change > 0.0), gain: change.max(0.0), loss: (-change).max(0.0) }
    }

    /// The expected change in score.
    pub fn value(self) -> f32 {
        self.gain - self.loss
    }

    /// The same, if a win gained so many times as much.
    pub fn scaled(self, scale: f32) -> Worth {
        Worth { gain: self.gain * scale, ..self }
    }

    /// This, and a share of another.
    pub fn plus(self, share: f32, other: Worth) -> Worth {
        Worth {
            win: self.win + share * other.win,
            gain: self.gain + share * other.gain,
            loss: self.loss + share * other.loss,
        }
    }

    /// This, unless the other comes about, which has this chance.
    pub fn unless(self, chance: f32, other: Worth) -> Worth {
        self.plus(-chance, self).plus(chance, other)
    }

    /// The same, if the odds of a win were so many times as great.
    pub(crate) fn with_odds_times(self, factor: f32) -> Worth {
        let total = 1.0 + (factor - 1.0) * self.win;
        Worth { win: self.win * factor / total, gain: self.gain * factor / total, loss: self.loss / total }
    }
}
