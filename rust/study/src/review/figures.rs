//! The sums of a player's decisions.

use super::{Cause, Decision, Grade};
use advice::rounded;
use mahjong::Named;
use std::collections::BTreeMap;

/// What a player's decisions add up to.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    /// How many there were.
    pub decisions: usize,
    /// How many of them were the first option.
    pub agreed: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// In how many hands they were made.
    pub hands: usize,
    /// How many of the mistakes have had no second look.
    pub unchecked: usize,
    by_grade: [usize; 5],
    lost_by_cause: [f64; 4],
    lost_in_mistakes: f64,
}

impl Figures {
    /// Adds the decisions of some more hands.
    pub fn add(&mut self, decisions: &[Decision]) {
        self.hands += decisions.chunk_by(|a, b| a.hand_no == b.hand_no).count();
        for decision in decisions {
            self.decisions += 1;
            self.agreed += usize::from(decision.choice == decision.best);
            self.mistakes += usize::from(decision.mistake);
            self.unchecked += usize::from(decision.is_unchecked());
            self.by_grade[decision.grade as usize] += 1;
            self.lost_by_cause[decision.cause as usize] += decision.lost;
            self.lost_in_mistakes += if decision.mistake { decision.lost } else { 0.0 };
        }
    }

    /// The share of the moves that were the first option; `None` if there were none.
    pub fn agreement(&self) -> Option<f64> {
        (self.decisions > 0).then(|| rounded(self.agreed as f32 / self.decisions as f32, 4))
    }

    /// How many decisions had each grade.
    pub fn grades(&self) -> BTreeMap<Grade, usize> {
        Grade::ALL.iter().copied().zip(self.by_grade).collect()
    }

    /// The value given up in all.
    pub fn lost(&self) -> f64 {
        rounded(self.lost_by_cause.iter().sum::<f64>() as f32, 3)
    }

    /// The part of that which was given up in mistakes.
    pub fn lost_in_mistakes(&self) -> f64 {
        rounded(self.lost_in_mistakes as f32, 3)
    }

    /// The value given up a hand.
    pub fn lost_a_hand(&self) -> f64 {
        self.lost() / self.hands.max(1) as f64
    }

    /// The same, by cause.
    pub fn causes(&self) -> BTreeMap<Cause, f64> {
        let a_hand = |cause: Cause| rounded((self.lost_by_cause[cause as usize] / self.hands.max(1) as f64) as f32, 3);
        Cause::ALL.iter().map(|cause| (*cause, a_hand(*cause))).collect()
    }
}
