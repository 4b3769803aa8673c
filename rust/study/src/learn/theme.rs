//! What a mistake was about, more finely than its cause.

use super::Topic;
use crate::review::{Cause, Decision};
use table::game::Move;

/// A discard with this much less danger than the best was chosen for its safety.
const SAFER: f64 = 0.02;

named_enum! {
    /// What a mistake was about.
    pub enum Theme as "theme" {
        WrongRoute = "wrong_route",
        SlowerShape = "slower_shape",
        MissedCall = "missed_call",
        BadCall = "bad_call",
        NeedlessRisk = "needless_risk",
        NeedlessFold = "needless_fold",
        PassedWin = "passed_win",
    }
}

impl Theme {
    /// The drill that practises it.
    pub const fn drill(self) -> Topic {
        match self {
            Theme::WrongRoute => Topic::Route,
            Theme::SlowerShape | Theme::NeedlessFold => Topic::Throw,
            Theme::MissedCall | Theme::BadCall => Topic::Call,
            Theme::NeedlessRisk => Topic::Safe,
            Theme::PassedWin => Topic::Waits,
        }
    }

    /// Of a decision that was a mistake.
    pub fn of(decision: &Decision) -> Theme {
        let (best, made) = (&decision.advice.options[0], decision.made());
        match (decision.best, decision.choice) {
            (Move::Win, _) => Theme::PassedWin,
            _ if decision.cause == Cause::Danger => Theme::NeedlessRisk,
            (Move::Discard { .. }, Move::Discard { .. }) if made.danger < best.danger - SAFER => Theme::NeedlessFold,
            (Move::Discard { .. }, Move::Discard { .. }) if made.heading != best.heading => Theme::WrongRoute,
            (Move::Discard { .. }, Move::Discard { .. }) => Theme::SlowerShape,
            (_, Move::Pass | Move::Discard { .. }) => Theme::MissedCall,
            _ => Theme::BadCall,
        }
    }
}
