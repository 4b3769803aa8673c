//! One decision, and what it gave up.

use super::{Reviewer, Scrutiny};
use advice::look::Correction;
use advice::{Advice, Aim, Because, Brief, Choice, Effort, TELLABLE, TELLABLE_FOR_PLACE, Why, rounded};
use mahjong::{Bag, Kind};
use plumbing::parallel::Cores;
use serde::Serialize;
use table::game::Move;
use table::seat::Knowledge;

/// The least loss, in points, that is called a mistake. The model cannot tell closer options apart.
pub const MISTAKE: f64 = TELLABLE;

/// The part of a gap in value that is really lost, as the benchmark `losses` measures it. The first option is the highest of
/// many estimates, and so is often one that is overrated.
const REALLY_LOST: f32 = 0.8;

/// The points that a move gives up, if the first option is valued so much higher.
pub(super) fn loss_of(gap: f32) -> f64 {
    rounded(REALLY_LOST * gap.max(0.0), 3)
}

named_enum! {
    /// How much a decision gave up.
    pub enum Grade as "grade" {
        Best = "best",
        Close = "close",
        Slip = "slip",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

named_enum! {
    /// What a decision turned on.
    pub enum Cause as "cause" {
        Speed = "speed",
        Size = "size",
        Call = "call",
        Danger = "danger",
    }
}

/// One decision.
#[derive(Clone, Debug, Serialize)]
pub struct Decision {
    /// The number of the hand.
    pub hand_no: u8,
    /// Which of the seat's discards it was, or came before, from 1.
    pub turn: usize,
    /// The move made.
    #[serde(rename = "move")]
    pub choice: Move,
    /// The first option, which in the last hand of a game is the best for the place.
    pub best: Move,
    /// The value given up, which is somewhat less than the gap to the first option.
    pub lost: f64,
    /// Whether that is at least [`MISTAKE`] and the gap is beyond any margin, unless it is the last hand and the move is as
    /// good for the place.
    pub mistake: bool,
    /// The same in five steps.
    pub grade: Grade,
    /// What sets the move apart from the first option, or the first from the second.
    pub cause: Cause,
    /// `Deep` if any blame has had a second look.
    pub effort: Effort,
    /// What that found.
    #[serde(skip)]
    pub corrections: Vec<Correction>,
    /// The advice, against the move made. Each option has one target.
    #[serde(skip)]
    pub advice: Advice,
    /// What the seat knew.
    #[serde(skip)]
    pub known: Knowledge<'static>,
    /// With hindsight, each seat's concealed tiles.
    #[serde(skip)]
    pub hindsight: Option<[Bag; 4]>,
    /// What became of a claim.
    #[serde(skip)]
    pub sequel: Option<Sequel>,
}

/// What followed a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The seat made its meld, and threw this tile.
    Threw(Kind),
    /// Another seat's claim was stronger.
    Beaten,
}

impl Cause {
    fn of(best: &Choice, other: &Choice) -> Cause {
        let are_discards = [best, other].iter().all(|option| matches!(option.choice, Some(Move::Discard { .. })));
        match Because::leading(best, other) {
            Because::Danger => Cause::Danger,
            _ if !are_discards => Cause::Call,
            Because::Size => Cause::Size,
            Because::Chance | Because::Close => Cause::Speed,
        }
    }
}

impl Decision {
    /// Judges a move quickly; `None` if it was no option.
    pub fn of(known: &Knowledge, choice: Move) -> Option<Decision> {
        Decision::judged_by(Reviewer { scrutiny: Scrutiny::Quick, cores: Cores::ONE }, known, choice)
    }

    /// The same, as hard as this reviewer looks.
    pub fn judged_by(reviewer: Reviewer, known: &Knowledge, choice: Move) -> Option<Decision> {
        let (brief, mut found) = (Brief { why: Some(Why::Move(choice)), ..Brief::at_table(known) }, None);
        let advice = Advice::corrected_by(known, &brief, |estimator, options| {
            found = reviewer.check(known, choice, estimator, options);
            found.clone().unwrap_or_default()
        });
        let (advice, effort) = (advice.ok()?, if found.is_some() { Effort::Deep } else { Effort::Quick });
        let (first, made) = (&advice.options[0], advice.option(choice)?);
        let (best, gap) = (first.choice?, first.value - made.value);
        let lost = loss_of(gap as f32);
        let is_good_for_place =
            first.table_points.zip(made.table_points).is_some_and(|(a, b)| a - b < TELLABLE_FOR_PLACE);
        let mistake = lost >= MISTAKE && gap >= made.least_tellable() && !is_good_for_place;
        let grade = match lost {
            _ if choice == best => Grade::Best,
            _ if !mistake => Grade::Close,
            ..2.0 => Grade::Slip,
            ..6.0 => Grade::Mistake,
            _ => Grade::Blunder,
        };
        let cause = Cause::of(first, advice.versus.and_then(|versus| advice.option(versus.choice)).unwrap_or(made));
        let (hand_no, turn, known) =
            (known.board.hand_no, known.board.turns_of(known.seat) + 1, known.clone().into_owned());
        Some(Decision {
            hand_no,
            turn,
            choice,
            best,
            lost,
            mistake,
            grade,
            cause,
            effort,
            corrections: found.unwrap_or_default(),
            advice,
            known,
            hindsight: None,
            sequel: None,
        })
    }

    /// The position and the move made, as a line for advice.
    pub fn line(&self) -> String {
        self.brief().line(&self.known)
    }

    /// The same with the effort that it had, so that advice gives the same figures.
    pub fn exact_line(&self) -> String {
        let effort = if self.corrections.is_empty() { Effort::Quick } else { Effort::Deep };
        Brief { effort, ..self.brief() }.line(&self.known)
    }

    fn brief(&self) -> Brief {
        let brief = Brief::at_table(&self.known);
        let is_compared = self.choice != self.best || brief.aim == Aim::Place || !self.corrections.is_empty();
        Brief { why: is_compared.then_some(Why::Move(self.choice)), ..brief }
    }

    /// Whether it is blamed, and has had no second look.
    pub fn is_unchecked(&self) -> bool {
        self.mistake && self.effort == Effort::Quick
    }

    /// The turn as people are shown it, and as a typed hand gives it: how many discards the seat had made.
    pub const fn shown_turn(&self) -> usize {
        self.advice.turn
    }

    /// The option that was taken.
    pub fn made(&self) -> &Choice {
        self.advice.option(self.choice).expect("it was judged as one")
    }
}
