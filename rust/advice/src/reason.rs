//! Why the first option is first. Every reason follows from the figures that the options show.

use super::Choice;
use serde::Serialize;
use table::game::Move;

/// The least difference in value, in points, that the model can tell.
pub const TELLABLE: f64 = 0.5;
/// The same in table points.
pub const TELLABLE_FOR_PLACE: f64 = 0.02;
/// A hand with less of a chance than this is as good as given up.
const HOPELESS: f64 = 0.01;
/// A choice that danger changed is a fold if it keeps less than this chance, and under half of the chance that it had.
const GIVEN_UP: f64 = 0.06;
/// The least risk, in points, for which a seat is said to be careful.
const NOTABLE_RISK: f64 = 0.2;

named_enum! {
    /// How the first option plays the hand.
    #[derive(Default)]
    pub enum Stance as "stance" {
        #[default]
        Attack = "attack",
        Careful = "careful",
        Fold = "fold",
        Win = "win",
    }
}

named_enum! {
    /// What makes most of the difference between two options.
    pub enum Because as "reason" {
        Chance = "chance",
        Size = "size",
        Danger = "danger",
        Close = "close",
    }
}

/// The first option against another.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Versus {
    /// The other.
    #[serde(rename = "move")]
    pub choice: Move,
    /// Why the first is better.
    pub because: Because,
}

/// The option that would be first if no tile could be won on.
pub fn boldest(options: &[Choice]) -> Option<&Choice> {
    options.iter().rev().max_by(|a, b| a.value_if_safe.total_cmp(&b.value_if_safe))
}

impl Stance {
    pub(super) fn of(options: &[Choice]) -> Stance {
        let (Some(best), Some(boldest)) = (options.first(), boldest(options)) else { return Stance::Attack };
        let is_for_safety = boldest.risk() - best.risk() >= NOTABLE_RISK;
        let is_given_up = best.win < GIVEN_UP && best.win < boldest.win / 2.0;
        let is_safest =
            options.iter().all(|other| other.thrown().is_none() || best.risk() <= other.risk() + NOTABLE_RISK);
        match best.choice {
            Some(Move::Win) => Stance::Win,
            _ if is_for_safety && is_given_up || best.win < HOPELESS && is_safest => Stance::Fold,
            _ if is_for_safety => Stance::Careful,
            _ => Stance::Attack,
        }
    }
}

impl Because {
    /// Why `best` comes before `other`.
    pub fn of(best: &Choice, other: &Choice) -> Because {
        let is_close = match best.table_points.zip(other.table_points) {
            Some((best, other)) => best - other < TELLABLE_FOR_PLACE,
            None => best.value - other.value < other.least_tellable(),
        };
        if is_close && best.choice != Some(Move::Win) { Because::Close } else { Because::leading(best, other) }
    }

    /// The same, however small the difference. It is `Close` only if `best` leads in nothing.
    pub fn leading(best: &Choice, other: &Choice) -> Because {
        /// What a hand that is not won loses, roughly.
        const USUAL_LOSS: f64 = 12.0;
        let gain = best.gain.max(other.gain);
        let parts = [
            (Because::Chance, (best.win_if_safe() - other.win_if_safe()) * (gain + USUAL_LOSS), best.win > other.win),
            (Because::Size, best.win.min(other.win) * (best.gain - other.gain), true),
            (Because::Danger, other.stake() - best.stake(), best.risk() < other.risk()),
        ];
        let leads = parts.into_iter().filter(|(_, points, is_seen)| *is_seen && *points > 0.0);
        leads.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Because::Close, |(because, ..)| because)
    }
}
