//! Every decision of a seat, judged by what it could see.

use crate::advice::{Advice, Brief, Choice, TELLABLE, TELLABLE_FOR_PLACE, Why, rounded};
use crate::game::{Game, Move};
use crate::parallel::Cores;
use crate::seat::Knowledge;
use mahjong::Seat;
use serde::Serialize;

/// The least loss, in points, that is called a mistake. The model cannot tell closer options apart.
pub const MISTAKE: f64 = TELLABLE;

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
    /// Best first, each with one target.
    #[serde(rename = "options", serialize_with = "options_of")]
    pub advice: Advice,
    /// What the seat knew.
    #[serde(skip)]
    pub known: Knowledge<'static>,
}

fn options_of<S: serde::Serializer>(advice: &Advice, serializer: S) -> Result<S::Ok, S::Error> {
    advice.options.serialize(serializer)
}

fn is_good_for_place(known: &Knowledge, brief: &Brief, choice: Move) -> bool {
    let shortfall = || {
        let for_place = Some(brief.for_hand_of(known)).filter(|brief| brief.totals.is_some())?;
        let advice = Advice::toward(known, &for_place).ok()?;
        Some(advice.options[0].table_points? - advice.option(choice)?.table_points?)
    };
    shortfall().is_some_and(|shortfall| shortfall < TELLABLE_FOR_PLACE)
}

impl Decision {
    /// Judges a move; `None` if it was no option.
    pub fn of(known: &Knowledge, choice: Move) -> Option<Decision> {
        let brief = Brief { targets: 1, why: Some(Why::Move(choice)), ..Brief::default() };
        let advice = Advice::toward(known, &brief).ok()?;
        let options = &advice.options;
        let made = options.iter().find(|option| option.choice == Some(choice))?;
        let (best, lost) = (options[0].choice?, rounded((options[0].value - made.value) as f32, 3));
        let (hand_no, turn) = (known.board.hand_no, known.board.turns_of(known.seat) + 1);
        Some(Decision {
            hand_no,
            turn,
            choice,
            best,
            lost,
            mistake: lost >= MISTAKE && !is_good_for_place(known, &brief, choice),
            advice,
            known: known.clone().into_owned(),
        })
    }

    /// The turn as people are shown it, and as a typed hand gives it: how many discards the seat had made.
    pub const fn shown_turn(&self) -> usize {
        self.advice.turn
    }

    /// The option that was taken.
    pub fn made(&self) -> &Choice {
        self.advice.options.iter().find(|option| option.choice == Some(self.choice)).expect("it was judged as one")
    }
}

/// One seat of one game.
#[derive(Clone, Debug, Serialize)]
pub struct Review {
    /// The seat.
    pub seat: Seat,
    /// The share of its moves that were the first option; `None` if it made none.
    pub agreement: Option<f64>,
    /// The value given up in all.
    pub lost: f64,
    /// How many hands it made a decision in.
    pub hands: usize,
    /// How many decisions were mistakes.
    pub mistakes: usize,
    /// In order.
    pub decisions: Vec<Decision>,
}

impl Review {
    /// Reviews the moves that a seat has made so far.
    pub fn of(game: &Game, seat: Seat, cores: Cores) -> Review {
        Review::of_hands(game, seat, cores, |_| true)
    }

    /// The same, for the hands whose numbers are wanted.
    pub fn of_hands(game: &Game, seat: Seat, cores: Cores, is_wanted: impl Fn(u8) -> bool) -> Review {
        let (mut replayed, mut made) = (game.opening(), Vec::new());
        for played in game.played() {
            if played.seat == seat && is_wanted(replayed.board().hand_no) {
                made.push((Knowledge::of(&replayed, seat).into_owned(), played.choice));
            }
            replayed.apply(played.seat, played.choice).expect("it was legal the first time");
        }
        let decisions: Vec<_> =
            cores.map(&made, |(known, choice)| Decision::of(known, *choice)).into_iter().flatten().collect();

        let agreed = decisions.iter().filter(|decision| decision.choice == decision.best).count();
        Review {
            seat,
            agreement: (!decisions.is_empty()).then(|| rounded(agreed as f32 / decisions.len() as f32, 4)),
            lost: rounded(decisions.iter().map(|decision| decision.lost).sum::<f64>() as f32, 3),
            hands: decisions.chunk_by(|a, b| a.hand_no == b.hand_no).count(),
            mistakes: decisions.iter().filter(|decision| decision.mistake).count(),
            decisions,
        }
    }

    /// The mistakes, costliest first.
    pub fn costliest(&self) -> Vec<&Decision> {
        let mut mistakes: Vec<_> = self.decisions.iter().filter(|decision| decision.mistake).collect();
        mistakes.sort_by(|a, b| b.lost.total_cmp(&a.lost));
        mistakes
    }
}
