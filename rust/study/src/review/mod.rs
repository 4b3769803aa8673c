//! Every decision of a seat, judged by what it could see.

mod close;
mod decision;
mod figures;
mod gathering;
mod reviewed;
mod reviewer;

pub use close::Close;
pub use decision::{Cause, Decision, Grade, MISTAKE, Sequel};
pub use figures::Figures;
pub use gathering::{Gathered, Gathering, Judged, Omission, Whose};
pub use reviewed::{FalseCall, Fault, Outcome, Reviewed};
pub use reviewer::{Checks, Reviewer, Scrutiny, key};

use mahjong::{Bag, Seat};
use plumbing::parallel::Cores;
use records::Match;
use table::game::{Game, Move};
use table::seat::Knowledge;

/// A move that is still to be judged.
struct Made {
    known: Knowledge<'static>,
    choice: Move,
    hindsight: [Bag; 4],
    sequel: Option<Sequel>,
}

/// One player's part in a game.
#[derive(Clone, Debug, Default)]
pub struct Review {
    /// In order.
    pub decisions: Vec<Decision>,
    /// The hands that reached their end.
    pub closes: Vec<Close>,
}

impl Review {
    /// Reviews the moves that a seat has made so far.
    pub fn of<'a>(game: &Game, seat: Seat, reviewer: impl Into<Reviewer<'a>>) -> Review {
        Review::of_hands(game, seat, reviewer, |_| true)
    }

    /// The same, for the hands whose numbers are wanted.
    pub fn of_hands<'a>(
        game: &Game,
        seat: Seat,
        reviewer: impl Into<Reviewer<'a>>,
        is_wanted: impl Fn(u8) -> bool,
    ) -> Review {
        Review::of_moves(game, seat, reviewer, is_wanted, usize::MAX)
    }

    /// Reviews one seat of a record, whose own payments then close the hand.
    pub fn of_match<'a>(replayed: &Match, seat: Seat, reviewer: impl Into<Reviewer<'a>>) -> Review {
        let Some(game) = &replayed.game else { return Review::default() };
        let barred = replayed.false_wins.iter().find(|called| called.seat == seat);
        let mut review =
            Review::of_moves(game, seat, reviewer, |_| true, barred.map_or(usize::MAX, |called| called.moves));
        let paid = replayed.seated.as_ref().and_then(|seated| seated.payments.zip(seated.totals_after()));
        if let (Some(Close { end, .. }), Some(paid)) = (review.closes.first_mut(), paid) {
            (end.deltas, end.totals) = paid;
        }
        review
    }

    /// Judges the decisions among the game's first so many moves, of the player who has this seat in the first round.
    fn of_moves<'a>(
        game: &Game,
        player: Seat,
        reviewer: impl Into<Reviewer<'a>>,
        is_wanted: impl Fn(u8) -> bool,
        moves: usize,
    ) -> Review {
        let (mut replayed, mut closes) = (game.opening(), Vec::new());
        let mut made: Vec<Made> = Vec::new();
        // The claim whose outcome is not known yet, as its place among those made.
        let mut claim: Option<usize> = None;
        for (index, played) in game.played().iter().enumerate() {
            let seat = game.setup().seat_of(player, replayed.board().hand_no);
            let (is_own, is_wanted) = (played.seat == seat, is_wanted(replayed.board().hand_no));
            if let (Some(place), None) = (claim, replayed.board().offered) {
                let thrown = played.choice.discard().map(Sequel::Threw);
                made[place].sequel = if is_own { thrown } else { Some(Sequel::Beaten) };
                claim = None;
            }
            if is_own && is_wanted && index < moves && !replayed.holds_flower(seat) {
                let is_claim = replayed.board().offered.is_some() && played.choice != Move::Pass;
                claim = is_claim.then_some(made.len());
                let (known, hands) = (Knowledge::of(&replayed, seat).into_owned(), replayed.table().hands);
                made.push(Made {
                    known,
                    choice: played.choice,
                    hindsight: hands.map(|hand| hand.concealed()),
                    sequel: None,
                });
            }
            if let Some(close) = Close::after(&mut replayed, seat, (played.seat, played.choice)) {
                if let Some(place) = claim.take().filter(|_| close.end.winner.is_some_and(|winner| winner != seat)) {
                    made[place].sequel = Some(Sequel::Beaten);
                }
                closes.extend(is_wanted.then_some(close));
            }
        }
        // The cores share the decisions, so each look has one.
        let Reviewer { scrutiny, cores } = reviewer.into();
        let allotted = Vec::from_iter(made.iter().map(|made| (made, scrutiny.allot(&made.known, made.choice))));
        let judged = cores.map(&allotted, |&(&Made { ref known, choice, hindsight, sequel }, scrutiny)| {
            let decision = Decision::judged_by(Reviewer { scrutiny, cores: Cores::ONE }, known, choice)?;
            Some(Decision { sequel, hindsight: Some(hindsight), ..decision })
        });
        Review { decisions: judged.into_iter().flatten().collect(), closes }
    }

    /// What the decisions add up to.
    pub fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        figures.add(&self.decisions);
        figures
    }

    /// The places of the mistakes among the decisions, costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let mut mistakes: Vec<_> = (0..self.decisions.len()).filter(|place| self.decisions[*place].mistake).collect();
        mistakes.sort_by(|a, b| self.decisions[*b].lost.total_cmp(&self.decisions[*a].lost));
        mistakes
    }

    /// Takes in the review of more hands, which may have come before these.
    pub fn merge(&mut self, other: Review) {
        self.decisions.extend(other.decisions);
        self.closes.extend(other.closes);
        self.decisions.sort_by_key(|decision| decision.hand_no);
        self.closes.sort_by_key(|close| close.end.hand);
    }
}
