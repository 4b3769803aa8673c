//! A player's own mistake as a drill, and when it comes back.

use super::posing::{CLEARLY_WORSE, is_plain};
use super::{Answer, Drill, Exhibit, Topic};
use crate::review::Decision;
use advice::{Advice, Brief, Choice, Effort};
use plumbing::parallel::Cores;
use serde::Serialize;
use table::seat::Knowledge;

/// The hours after which a mistake comes back, by how often in a row it has been got right. Then it is learnt.
const HOURS_AWAY: [u16; 3] = [24, 4 * 24, 21 * 24];
const HOURS_AFTER_MISS: u16 = 1;

/// When a mistake is met again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Return {
    /// How often in a row it has been got right.
    pub streak: u8,
    /// In how many hours; `None` once it is learnt.
    pub hours: Option<u16>,
}

impl Return {
    /// Of a mistake that has just been found.
    pub const FIRST: Return = Return { streak: 0, hours: Some(HOURS_AWAY[0]) };

    /// After one more answer to a mistake with this streak.
    pub fn after(streak: u8, is_right: bool) -> Return {
        let streak = if is_right { streak.saturating_add(1) } else { 0 };
        Return {
            streak,
            hours: if is_right { HOURS_AWAY.get(usize::from(streak)).copied() } else { Some(HOURS_AFTER_MISS) },
        }
    }
}

impl Decision {
    /// Whether it is a mistake that the second look has confirmed, and clear enough for a drill.
    pub fn makes_drill(&self) -> bool {
        let is_clear = self.lost >= CLEARLY_WORSE + self.made().margin.unwrap_or(0.0);
        self.mistake && self.effort == Effort::Deep && is_clear && is_plain(&self.known)
    }
}

impl Drill {
    /// Judges any position afresh. Each move that is not clearly worse than the best is right, and some move must be wrong.
    pub fn of_position(known: Knowledge<'static>, cores: Cores) -> Option<(Topic, Drill)> {
        let brief = Brief { effort: Effort::Deep, cores, ..Brief::default() };
        let advice = Advice::toward(&known, &brief).ok().filter(|_| is_plain(&known))?;
        let is_right =
            |option: &&Choice| advice.options[0].value - option.value < CLEARLY_WORSE + option.margin.unwrap_or(0.0);
        let answers = Vec::from_iter(
            advice.options.iter().filter(is_right).filter_map(|option| option.choice).map(Answer::of_move),
        );
        let choices = Vec::from_iter(known.legal.moves().map(Answer::of_move));
        let topic = if known.board.offered.is_some() { Topic::Call } else { Topic::Throw };
        let position = Exhibit::Table(known.into(), advice.into());
        (answers.len() < choices.len()).then_some((topic, Drill { position, grade: 3, choices, answers }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_comes_back_later_each_time_and_soon_after_a_miss() {
        assert_eq!([0, 1, 2].map(|streak| Return::after(streak, true).hours), [Some(96), Some(504), None]);
        assert_eq!(Return::after(2, false), Return { streak: 0, hours: Some(1) });
    }
}
