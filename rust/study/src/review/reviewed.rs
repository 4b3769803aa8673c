//! One player's review, with what is known of their game.

use super::{Decision, Review, Reviewer};
use mahjong::{Bag, Seat};
use records::{FalseWin, Foul, Match, Problem, Seated};
use serde::Serialize;
use std::collections::BTreeMap;
use table::game::{Game, Left, Phase, Terms};

/// A false win, after which its hand went on.
#[derive(Clone, Debug, Serialize)]
pub struct FalseCall {
    /// The number of that hand.
    pub hand_no: u8,
    /// The seat in which the caller began the game.
    pub seat: Seat,
    /// The caller's name.
    pub player: Option<String>,
    /// All that they held, melds and all.
    #[serde(skip)]
    pub tiles: Option<Bag>,
    /// What that hand changed their score by, with the penalty.
    #[serde(skip)]
    pub change: Option<i32>,
}

/// What stops one hand of a game.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The hand's name, if too little of it was read for the problem to say which it is.
    pub name: Option<String>,
    /// What is wrong.
    pub problem: Problem,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.iter().try_for_each(|name| write!(f, "{name}: "))?;
        self.problem.fmt(f)
    }
}

/// The totals where a game, or the record of it, stops.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The number of its last hand.
    pub hand_no: u8,
    /// The player's seat in that hand.
    pub seat: Seat,
    /// By seat.
    pub totals: [i32; 4],
    /// Only a whole game awards table points.
    pub is_whole_game: bool,
}

/// The review of one player, with what is known of their game.
#[derive(Clone, Debug)]
pub struct Reviewed {
    /// The game's name.
    pub id: Option<String>,
    /// The player's name.
    pub player: Option<String>,
    /// The seat in which they began.
    pub seat: Seat,
    /// What game it is.
    pub terms: Terms,
    /// Their decisions.
    pub review: Review,
    /// The faults at which hands stop.
    pub problems: Vec<Fault>,
    /// Who forfeited the hand, and how.
    pub forfeit: Option<(Seat, Foul)>,
    /// Every seat's false wins.
    pub false_wins: Vec<FalseCall>,
    /// For a game of several hands.
    pub outcome: Option<Outcome>,
    /// By hand, the name of the player in each seat.
    pub players: BTreeMap<u8, Vec<String>>,
    /// Whether the player is the person who saved the game.
    pub is_own: bool,
    /// Whether it is a single match, whose hand's number only stands for its wind.
    pub is_one_hand: bool,
}

/// A game as it was after so many moves.
pub(super) fn after(game: &Game, moves: usize) -> Game {
    let mut again = game.opening();
    game.played().iter().take(moves).for_each(|played| _ = again.apply(played.seat, played.choice));
    again
}

impl Reviewed {
    /// Reviews one seat of a game.
    pub fn of_game(game: &Game, seat: Seat, reviewer: Reviewer) -> Reviewed {
        Reviewed::new(Review::of(game, seat, reviewer), Some(game), seat)
    }

    /// One decision, with no record about it.
    pub fn of_decision(decision: Decision) -> Reviewed {
        let (seat, terms) = (decision.known.seat, decision.known.board.terms);
        let review = Review { decisions: vec![decision], closes: Vec::new() };
        Reviewed { terms, is_one_hand: true, ..Reviewed::new(review, None, seat) }
    }

    fn new(review: Review, game: Option<&Game>, seat: Seat) -> Reviewed {
        let is_one_hand = game.is_some_and(|game| matches!(game.board().left, Left::Separate(_)));
        let is_whole_game = game.is_some_and(|game| game.phase() == Phase::Finished);
        let last = review.closes.last().filter(|_| review.closes.len() > 1);
        let outcome = last.map(|last| Outcome {
            hand_no: last.end.hand,
            seat: last.known.seat,
            totals: last.end.totals,
            is_whole_game,
        });
        let (id, player, problems, forfeit, false_wins, players, is_own) = Default::default();
        let terms = game.map_or(Terms::USUAL, |game| game.board().terms);
        Reviewed {
            id,
            player,
            seat,
            terms,
            review,
            problems,
            forfeit,
            false_wins,
            outcome,
            players,
            is_own,
            is_one_hand,
        }
    }

    /// Reviews one seat of a match, for the player who began the game in the seat `start`.
    pub(super) fn of_match(replayed: &Match, seat: Seat, start: Seat, reviewer: Reviewer) -> Reviewed {
        let Match { report, problem, game, players, seated, forfeit, false_wins, .. } = replayed;
        let hand_no = seated.as_ref().map(|seated| seated.hand_no).or(game.as_ref().map(|game| game.setup().hand_no));
        let false_call = |&FalseWin { seat, moves, .. }: &FalseWin| {
            let (Seated { hand_no, starts, payments, .. }, player) =
                (seated.as_ref()?, replayed.player(seat).map(String::from));
            let tiles = game.as_ref().map(|game| after(game, moves).table().hands[seat].held());
            Some(FalseCall {
                hand_no: *hand_no,
                seat: starts[seat],
                player,
                tiles,
                change: payments.map(|paid| paid[seat]),
            })
        };
        Reviewed {
            id: seated.as_ref().map(|seated| seated.game.clone()).or(report.id.clone()),
            player: replayed.player(seat).map(String::from),
            seat: start,
            terms: game
                .as_ref()
                .map(|game| game.board().terms)
                .or(seated.as_ref().map(|seated| seated.terms))
                .unwrap_or_default(),
            problems: Vec::from_iter(problem.clone().map(|problem| Fault { name: None, problem })),
            forfeit: *forfeit,
            is_own: replayed.own_seat == Some(seat),
            false_wins: false_wins.iter().filter_map(false_call).collect(),
            players: hand_no.map(|hand_no| (hand_no, players.clone())).into_iter().collect(),
            ..Reviewed::new(Review::of_match(replayed, seat, reviewer), game.as_ref(), seat)
        }
    }

    /// Takes the outcome from a site's own payments, once all the hands of its record have come.
    pub(super) fn conclude(&mut self, hands: &[Seated]) {
        let ended = Vec::from_iter(hands.iter().filter_map(|hand| Some((hand, hand.totals_after()?))));
        let Some(&(last, totals)) = ended.iter().max_by_key(|(hand, _)| hand.hand_no).filter(|_| ended.len() > 1)
        else {
            return;
        };
        let is_whole_game = last.hand_no == last.terms.last_hand && ended.len() == usize::from(last.terms.last_hand);
        let seat = Seat::ALL.into_iter().find(|seat| last.starts[*seat] == self.seat);
        self.outcome = seat.map(|seat| Outcome { hand_no: last.hand_no, seat, totals, is_whole_game });
    }

    /// Takes in the same player's review of another hand.
    pub(super) fn merge(&mut self, other: Reviewed) {
        self.review.merge(other.review);
        self.problems.extend(other.problems);
        self.false_wins.extend(other.false_wins);
        self.players.extend(other.players);
    }
}
