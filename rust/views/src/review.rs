//! Reviews as a page shows them. Its script draws what is worked out and worded here.

use speech::review::{false_calls, moment, who};

use crate::counsel::Row;
use crate::scene::{Closing, Placing, Scene, Viewer};
use crate::web::{self, Vocabulary};
use mahjong::Kind;
use play::advice::Choice;
use play::game::Move;
use play::records::Foul;
use play::review::{Decision, Grade, MISTAKE, Omission, Outcome, Reviewed, Sequel};
use serde::Serialize;
use speech::Phrase;
use speech::percent;
use speech::{Format, capitalised};

/// No further review is added to a page that has this many decisions.
const MOST_DECISIONS: usize = 2000;
const MOST_OMISSIONS: usize = 100;
const COSTLIEST_LISTED: usize = 6;

/// One decision.
#[derive(Clone, Debug, Serialize)]
struct Judged {
    moment: String,
    scene: Scene,
    grade: Grade,
    /// The grade and the cause, in words.
    badge: String,
    verdict: String,
    reason: String,
    /// The tiles that the move made and the first option throw.
    thrown: Option<Kind>,
    advised: Option<Kind>,
    win: f64,
    lost: String,
    options: Vec<Row>,
    /// Which of those was made.
    made: usize,
}

/// One step through a game.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Step {
    Decision {
        hand_no: u8,
        #[serde(flatten)]
        judged: Box<Judged>,
    },
    Close {
        hand_no: u8,
        closing: Box<Closing>,
    },
    Result {
        hand_no: u8,
        placings: Vec<Placing>,
    },
}

/// One player's review.
#[derive(Clone, Debug, Serialize)]
struct Chapter {
    name: Option<String>,
    who: String,
    /// The agreement and the loss a hand, briefly.
    figures: String,
    summary: String,
    causes: String,
    problems: Vec<String>,
    numbers_hands: bool,
    steps: Vec<Step>,
    /// The steps of the costliest decisions.
    costliest: Vec<usize>,
}

fn viewer(reviewed: &Reviewed, format: Format, hand_no: u8) -> Viewer<'_> {
    Viewer {
        format,
        players: reviewed.players.get(&hand_no).map_or(&[], Vec::as_slice),
        numbers_hands: !reviewed.is_one_hand,
    }
}

/// The row of an option. That of a claim that was made has the discard that really followed.
fn row(decision: &Decision, option: &Choice, format: Format) -> Row {
    let row = crate::counsel::row(option, format);
    let (true, Some(Sequel::Threw(tile)), Some(then)) =
        (option.choice == Some(decision.choice), decision.sequel, option.then)
    else {
        return row;
    };
    let words = format.option_words(&Choice { then: Some(tile), ..option.clone() });
    Row { words: if tile == then { words } else { say!(format, FiguresFor, words, format.tile(then)) }, ..row }
}

fn judged(reviewed: &Reviewed, decision: &Decision, format: Format) -> Judged {
    let (Decision { grade, advice, known, .. }, lost) = (decision, format!("{:.1}", decision.lost));
    let made = format.move_words(Some(decision.choice));
    let verdict = match grade {
        Grade::Best => say!(format, BestVerdict, made),
        Grade::Close if decision.lost >= MISTAKE => say!(format, PlaceVerdict, made),
        Grade::Close => say!(format, CloseVerdict, made),
        _ => say!(format, LostVerdict, made, lost),
    };
    let beaten = (decision.sequel == Some(Sequel::Beaten)).then(|| say!(format, Beaten));
    let cause = decision.mistake.then(|| format.cause(decision.cause));
    let discard = |choice| if let Move::Discard { tile } = choice { Some(tile) } else { None };
    Judged {
        moment: moment(reviewed, decision, format),
        scene: viewer(reviewed, format, decision.hand_no).scene(known),
        grade: *grade,
        badge: Vec::from_iter([capitalised(format.grade(*grade)).as_str()].into_iter().chain(cause)).join(" · "),
        verdict: format.sentences([verdict].into_iter().chain(beaten)),
        reason: format.recommendation(known, advice),
        thrown: discard(decision.choice),
        advised: discard(decision.best),
        win: decision.made().win,
        lost,
        options: advice.options.iter().map(|option| row(decision, option, format)).collect(),
        made: advice.options.iter().position(|option| option.choice == Some(decision.choice)).unwrap_or(0),
    }
}

/// The faults, with a forfeit in the table's own words.
fn faults(reviewed: &Reviewed, format: Format) -> Vec<String> {
    let Some((seat, foul)) = reviewed.forfeit else {
        return reviewed.problems.iter().map(ToString::to_string).chain(false_calls(reviewed, format)).collect();
    };
    let how = match foul {
        Foul::IllegalMove => Phrase::IllegalMove,
        Foul::FalseWin => Phrase::FalseWin,
        Foul::OutOfTime => Phrase::OutOfTime,
        Foul::Breakdown => Phrase::Breakdown,
    };
    let viewer = self::viewer(reviewed, format, reviewed.players.keys().next().copied().unwrap_or(0));
    vec![format.sentences([say!(format, Forfeited, viewer.who(reviewed.seat, seat), how.text(format.lang))])]
}

fn chapter(reviewed: &Reviewed, format: Format) -> Chapter {
    let (review, figures) = (&reviewed.review, reviewed.review.figures());
    let decisions = review.decisions.iter().map(|decision| {
        (
            decision.hand_no,
            Step::Decision { hand_no: decision.hand_no, judged: judged(reviewed, decision, format).into() },
        )
    });
    let closes = review.closes.iter().map(|close| {
        let hand_no = close.end.hand;
        (hand_no, Step::Close { hand_no, closing: viewer(reviewed, format, hand_no).closing(close).into() })
    });
    let result = reviewed.outcome.map(|Outcome { hand_no, seat, totals, is_whole_game }| {
        (
            u8::MAX,
            Step::Result { hand_no, placings: viewer(reviewed, format, hand_no).result(seat, totals, is_whole_game) },
        )
    });
    let mut steps: Vec<_> = decisions.chain(closes).chain(result).collect();
    steps.sort_by_key(|(hand_no, _)| *hand_no);

    let step_of = |place: usize| {
        place + review.closes.iter().filter(|close| close.end.hand < review.decisions[place].hand_no).count()
    };
    Chapter {
        name: reviewed.id.clone(),
        who: who(reviewed, format),
        figures: figures.agreement().map_or_else(String::new, |share| {
            say!(format, InBrief, percent(share), format!("{:.1}", figures.lost_a_hand()))
        }),
        summary: format.sentences([format.summary(&figures)]),
        causes: format.causes(&figures),
        problems: faults(reviewed, format),
        numbers_hands: !reviewed.is_one_hand,
        steps: steps.into_iter().map(|(_, step)| step).collect(),
        costliest: review.costliest().into_iter().take(COSTLIEST_LISTED).map(step_of).collect(),
    }
}

/// Gathers reviews for one page. It serializes as the page's script reads it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ReviewPage {
    #[serde(skip)]
    format: Format,
    reviews: Vec<Chapter>,
    /// A sentence for each file or hand that is in no review.
    omissions: Vec<String>,
    #[serde(skip)]
    decisions: usize,
    /// How many reviews did not fit.
    pub left_out: usize,
}

impl ReviewPage {
    /// An empty page, in the language of this format.
    pub fn new(format: Format) -> ReviewPage {
        ReviewPage { format: format.for_page(), ..ReviewPage::default() }
    }

    /// Whether it has no review.
    pub fn is_empty(&self) -> bool {
        self.reviews.is_empty()
    }

    /// Adds a review, if there is room.
    pub fn add(&mut self, reviewed: &Reviewed) {
        if self.decisions >= MOST_DECISIONS {
            return self.left_out += 1;
        }
        self.reviews.push(chapter(reviewed, self.format));
        self.decisions += reviewed.review.decisions.len().max(1);
    }

    /// Names a match that is in no review.
    pub fn omit(&mut self, omission: &Omission) {
        if self.omissions.len() < MOST_OMISSIONS {
            self.omissions.push(match omission {
                Omission::Repeated(name) => say!(self.format, Sentence, say!(self.format, Repeated, name)),
                Omission::Unreadable { name, problem } => say!(self.format, NotRead, name, problem),
            });
        }
    }

    /// The page, as one self-contained file.
    pub fn to_html(&self) -> String {
        #[derive(Serialize)]
        struct Data<'a> {
            vocabulary: Vocabulary,
            #[serde(flatten)]
            page: &'a ReviewPage,
        }
        web::review_page(&Data { vocabulary: Vocabulary::new(self.format, &[]), page: self })
    }
}
