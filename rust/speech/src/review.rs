//! The words of a review.

use crate::{Format, Phrase, capitalised, percent};
use play::review::{Cause, Decision, FalseCall, Figures, Grade, Reviewed};
use words::Excerpt;

/// A sentence for each false win.
pub fn false_calls(reviewed: &Reviewed, format: Format) -> impl Iterator<Item = String> {
    reviewed.false_wins.iter().map(move |FalseCall { hand_no, seat, player }| {
        let who = player.as_ref().map_or_else(|| say!(format, Seat, seat), |name| Excerpt::of(name).as_str().into());
        say!(format, CalledFalsely, hand_no, who)
    })
}

/// The player's name, or else their seat.
pub fn who(reviewed: &Reviewed, format: Format) -> String {
    reviewed.player.clone().unwrap_or_else(|| say!(format, Seat, reviewed.seat))
}

/// Where a decision stands in its game.
pub fn moment(reviewed: &Reviewed, decision: &Decision, format: Format) -> String {
    let turn = format.turn(decision.shown_turn());
    if reviewed.is_one_hand { capitalised(&turn) } else { say!(format, HandAndTurn, decision.hand_no, turn) }
}

impl Format {
    pub fn grade(self, grade: Grade) -> &'static str {
        [Phrase::Best, Phrase::Close, Phrase::Slip, Phrase::Mistake, Phrase::Blunder][grade as usize].text(self.lang)
    }

    pub fn cause(self, cause: Cause) -> &'static str {
        [Phrase::Speed, Phrase::Size, Phrase::Calls, Phrase::Danger][cause as usize].text(self.lang)
    }

    /// The agreement, the points lost and the mistakes.
    pub fn summary(self, figures: &Figures) -> String {
        let Some(agreement) = figures.agreement() else { return say!(self, NoDecisions) };
        say!(
            self,
            Summary,
            percent(agreement),
            figures.decisions,
            format!("{:.1}", figures.lost_a_hand()),
            figures.mistakes
        )
    }

    pub fn causes(self, figures: &Figures) -> String {
        let causes = figures.causes().into_iter().map(|(cause, lost)| format!("{} {lost:.1}", self.cause(cause)));
        let in_mistakes = figures.lost_in_mistakes() / figures.hands.max(1) as f64;
        say!(self, ByCause, self.joined(Phrase::List, causes), format!("{in_mistakes:.1}"))
    }
}
