//! Every decision of a seat, judged by what it could see.

use crate::advice::{Advice, Because, Brief, Choice, TELLABLE, TELLABLE_FOR_PLACE, Why, rounded};
use crate::game::{Game, HandEnd, Move};
use crate::parallel::Cores;
use crate::records::Match;
use crate::seat::Knowledge;
use mahjong::{Hand, Kind, Named, Seat};
use serde::Serialize;
use std::collections::BTreeMap;

/// The least loss, in points, that is called a mistake. The model cannot tell closer options apart.
pub const MISTAKE: f64 = TELLABLE;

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
    /// The first option.
    pub best: Move,
    /// The value given up.
    pub lost: f64,
    /// Whether that is at least [`MISTAKE`], unless it is the last hand and the move is as good for the place.
    pub mistake: bool,
    /// The same in five steps.
    pub grade: Grade,
    /// What sets the move apart from the first option, or the first from the second.
    pub cause: Cause,
    /// The advice, against the move made. Each option has one target.
    #[serde(skip)]
    pub advice: Advice,
    /// What the seat knew.
    #[serde(skip)]
    pub known: Knowledge<'static>,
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

/// Whether a hint for the place would give this move, or one that is no better.
fn is_good_for_place(known: &Knowledge, choice: Move) -> bool {
    let shortfall = || {
        let for_place = Some(Brief::at_table(known).for_hand_of(known)).filter(|brief| brief.totals.is_some())?;
        let advice = Advice::toward(known, &for_place).ok()?;
        Some(advice.options[0].table_points? - advice.option(choice)?.table_points?)
    };
    shortfall().is_some_and(|shortfall| shortfall < TELLABLE_FOR_PLACE)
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
    /// Judges a move; `None` if it was no option.
    pub fn of(known: &Knowledge, choice: Move) -> Option<Decision> {
        let brief = Brief { why: Some(Why::Move(choice)), ..Brief::at_table(known) };
        let advice = Advice::toward(known, &brief).ok()?;
        let (first, made) = (&advice.options[0], advice.option(choice)?);
        let (best, lost) = (first.choice?, rounded((first.value - made.value) as f32, 3));
        let mistake = lost >= MISTAKE && !is_good_for_place(known, choice);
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
        Some(Decision { hand_no, turn, choice, best, lost, mistake, grade, cause, advice, known, sequel: None })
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

/// A hand as it ended, with every seat's tiles.
#[derive(Clone, Debug)]
pub struct Close {
    /// Who won, and what each seat paid.
    pub end: HandEnd,
    /// The four hands, without a winning tile that another seat gave.
    pub hands: [Hand; 4],
    /// What the reviewed seat saw last.
    pub known: Knowledge<'static>,
}

impl Close {
    /// Makes a legal move, and gives the close of the hand for this seat if that ends it.
    pub fn after(game: &mut Game, seat: Seat, (mover, choice): (Seat, Move)) -> Option<Close> {
        let (hands_before, mut board) = (game.history().len(), game.board().clone());
        game.apply(mover, choice).expect("the move is legal");
        let (end, hands) = (game.history().get(hands_before)?.clone(), *game.last_hands()?);
        let of_this_hand =
            game.events().iter().take_while(|event| !matches!(event.deed, crate::game::Deed::HandEnd(_)));
        of_this_hand.for_each(|event| board.hear(&event.deed));
        Some(Close { end, hands, known: Knowledge::at(board, seat, hands[seat], None) })
    }
}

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
            self.lost_by_cause[decision.cause as usize] += decision.lost;
            self.lost_in_mistakes += if decision.mistake { decision.lost } else { 0.0 };
        }
    }

    /// The share of the moves that were the first option; `None` if there were none.
    pub fn agreement(&self) -> Option<f64> {
        (self.decisions > 0).then(|| rounded(self.agreed as f32 / self.decisions as f32, 4))
    }

    /// The value given up in all.
    pub fn lost(&self) -> f64 {
        rounded(self.lost_by_cause.iter().sum::<f64>() as f32, 3)
    }

    /// The part of that which was given up in mistakes. It is nearer to what the player really loses, because the
    /// smaller gaps are mostly the model's own error, and never count in the player's favour.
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
    pub fn of(game: &Game, seat: Seat, cores: Cores) -> Review {
        Review::of_hands(game, seat, cores, |_| true)
    }

    /// The same, for the hands whose numbers are wanted.
    pub fn of_hands(game: &Game, seat: Seat, cores: Cores, is_wanted: impl Fn(u8) -> bool) -> Review {
        Review::of_moves(game, seat, cores, is_wanted, usize::MAX)
    }

    /// Reviews one seat of a record, whose own payments then close the hand.
    pub fn of_match(replayed: &Match, seat: Seat, cores: Cores) -> Review {
        let Some(game) = &replayed.game else { return Review::default() };
        let barred = replayed.false_wins.iter().find(|called| called.seat == seat);
        let mut review =
            Review::of_moves(game, seat, cores, |_| true, barred.map_or(usize::MAX, |called| called.moves));
        let paid = replayed.seated.as_ref().and_then(|seated| seated.payments.zip(seated.totals_after()));
        if let (Some(Close { end, .. }), Some(paid)) = (review.closes.first_mut(), paid) {
            (end.deltas, end.totals) = paid;
        }
        review
    }

    /// Judges the seat's decisions among the game's first so many moves.
    fn of_moves(game: &Game, seat: Seat, cores: Cores, is_wanted: impl Fn(u8) -> bool, moves: usize) -> Review {
        let (mut replayed, mut closes) = (game.opening(), Vec::new());
        let mut made: Vec<(Knowledge, Move, Option<Sequel>)> = Vec::new();
        // The claim whose outcome is not known yet, as its place among those made.
        let mut claim: Option<usize> = None;
        for (index, played) in game.played().iter().enumerate() {
            let (is_own, is_wanted) = (played.seat == seat, is_wanted(replayed.board().hand_no));
            if let (Some(place), None) = (claim, replayed.board().offered) {
                let thrown = if let Move::Discard { tile } = played.choice { Some(Sequel::Threw(tile)) } else { None };
                made[place].2 = if is_own { thrown } else { Some(Sequel::Beaten) };
                claim = None;
            }
            if is_own && is_wanted && index < moves && !replayed.holds_flower(seat) {
                let is_claim = replayed.board().offered.is_some() && played.choice != Move::Pass;
                claim = is_claim.then_some(made.len());
                made.push((Knowledge::of(&replayed, seat).into_owned(), played.choice, None));
            }
            if let Some(close) = Close::after(&mut replayed, seat, (played.seat, played.choice)) {
                if let Some(place) = claim.take().filter(|_| close.end.winner.is_some_and(|winner| winner != seat)) {
                    made[place].2 = Some(Sequel::Beaten);
                }
                closes.extend(is_wanted.then_some(close));
            }
        }
        let judged = cores
            .map(&made, |(known, choice, sequel)| Some(Decision { sequel: *sequel, ..Decision::of(known, *choice)? }));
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
