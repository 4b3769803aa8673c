//! Reviews, as a page steps through them.

use crate::closing::{Closing, Placing};
use crate::counsel::OptionRow;
use crate::route::RouteView;
use crate::scene::{Naming, Scene, Viewer};
use mahjong::{Bag, Kind, Seat};
use play::advice::Choice;
use play::seat::Side;
use serde::Serialize;
use speech::{Lang, Message, option, reason, review, warning};
use study::learn::Return;
use study::review::{Decision, Grade, Omission, Outcome, Reviewed, Sequel, key};

/// No further review is added to a page that has this many decisions.
const MOST_DECISIONS: usize = 2000;
const MOST_OMISSIONS: usize = 100;
const COSTLIEST_LISTED: usize = 6;
/// A mistake lists every option. The other decisions are most of a page, and list no more than this.
const OPTIONS_LISTED: usize = 5;

/// One decision.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct DecisionView {
    moment: Message,
    scene: Scene,
    /// The rivals' concealed tiles in order of play, which the player could not see.
    hindsight: Option<[Bag; 3]>,
    /// The position, as a line for advice.
    line: String,
    grade: Grade,
    /// What to ask a second look for, if the move is blamed and has had none.
    unchecked: Option<String>,
    /// The grade and the cause, in words.
    badge: Message,
    verdict: Message,
    warnings: Vec<Message>,
    /// The first option against another, and then the rest of what advice says of it.
    reason: [Message; 2],
    /// Those of the first option: every one for a mistake, and otherwise the likeliest.
    routes: Vec<RouteView>,
    /// The tiles that the move made and the first option throw.
    thrown: Option<Kind>,
    advised: Option<Kind>,
    win: f64,
    lost: f64,
    options: Vec<OptionRow>,
    /// Which of those was made.
    made: usize,
}

/// One step through a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Step {
    Decision { hand_no: u8, decision: Box<DecisionView> },
    Close { hand_no: u8, closing: Box<Closing> },
    Result { hand_no: u8, placings: Vec<Placing> },
}

/// One player's review.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Chapter {
    name: Option<String>,
    who: String,
    /// The seat in which they began.
    seat: Seat,
    /// The share of their moves that were the advised ones, unless they made none.
    agreement: Option<f64>,
    lost_a_hand: f64,
    summary: Message,
    causes: Message,
    problems: Vec<Message>,
    numbers_hands: bool,
    steps: Vec<Step>,
    /// The steps of the costliest decisions.
    costliest: Vec<usize>,
    /// The lines of the mistakes that make drills, and when those are first due.
    drills: Vec<String>,
    first_return: Return,
}

fn viewer(reviewed: &Reviewed, hand_no: u8, lang: Lang) -> Viewer<'_> {
    let players = reviewed.players.get(&hand_no).map_or(&[][..], Vec::as_slice);
    Viewer { lang, naming: Naming::BySide(players), numbers_hands: !reviewed.is_one_hand }
}

/// The row of an option. That of a claim that was made has the discard that really followed.
fn row(decision: &Decision, choice: &Choice, lang: Lang) -> OptionRow {
    let row = OptionRow::of(choice, lang);
    match (decision.sequel, choice.then) {
        (Some(Sequel::Threw(tile)), Some(then)) if choice.choice == Some(decision.choice) && tile != then => {
            let words = option::words(lang, &Choice { then: Some(tile), ..choice.clone() });
            OptionRow { words: say!(lang, FiguresFor, words, then), ..row }
        }
        _ => row,
    }
}

impl DecisionView {
    fn of(reviewed: &Reviewed, decision: &Decision, lang: Lang) -> DecisionView {
        let Decision { grade, advice, known, .. } = decision;
        let made = advice.options.iter().position(|option| option.choice == Some(decision.choice)).unwrap_or(0);
        let listed = if decision.mistake { usize::MAX } else { OPTIONS_LISTED.max(made + 1) };
        let badge = if decision.mistake { say!(lang, GradeAndCause, grade, decision.cause) } else { lang.word(grade) };
        DecisionView {
            moment: review::moment(lang, reviewed, decision),
            scene: viewer(reviewed, decision.hand_no, lang).scene(known),
            hindsight: decision.hindsight.map(|hands| known.rivals().map(|seat| hands[seat])),
            line: decision.line(),
            grade: *grade,
            unchecked: decision.is_unchecked().then(|| key(known, decision.choice)),
            badge: badge.capitalised(),
            verdict: review::verdict(lang, decision),
            warnings: warning::warnings(lang, advice),
            reason: reason::brief_and_rest(lang, known, advice),
            routes: advice
                .open_routes()
                .iter()
                .take(if decision.mistake { usize::MAX } else { 1 })
                .map(|route| RouteView::of(route, lang))
                .collect(),
            thrown: decision.choice.discard(),
            advised: decision.best.discard(),
            win: decision.made().win,
            lost: decision.lost,
            options: advice.options.iter().take(listed).map(|choice| row(decision, choice, lang)).collect(),
            made,
        }
    }
}

/// A seat's player by name, or else by where they sit.
fn who(reviewed: &Reviewed, viewer: Viewer, own: mahjong::Seat, seat: mahjong::Seat) -> String {
    let by_side = || match seat == own {
        true if reviewed.is_own => say!(viewer.lang, You),
        true => review::seat(viewer.lang, reviewed),
        false => viewer.lang.word(Side::seen_from(own, seat)),
    };
    viewer.player(seat).unwrap_or_else(|| by_side().capitalised().to_string())
}

/// The faults, with a forfeit in the table's own words.
fn problems(reviewed: &Reviewed, lang: Lang) -> Vec<Message> {
    let Some((seat, foul)) = reviewed.forfeit else {
        let faults = reviewed.problems.iter().map(|fault| review::fault(lang, fault));
        return faults.chain(review::false_calls(lang, reviewed)).collect();
    };
    let viewer = viewer(reviewed, reviewed.players.keys().next().copied().unwrap_or(0), lang);
    vec![review::forfeit(lang, &who(reviewed, viewer, reviewed.seat, seat), foul)]
}

/// Each hand's decisions and its close, and then the game's result.
fn steps(reviewed: &Reviewed, lang: Lang) -> Vec<Step> {
    let decisions = reviewed.review.decisions.iter().map(|made| {
        (
            made.hand_no,
            Step::Decision { hand_no: made.hand_no, decision: DecisionView::of(reviewed, made, lang).into() },
        )
    });
    let closes = reviewed.review.closes.iter().map(|close| {
        let hand_no = close.end.hand;
        (hand_no, Step::Close { hand_no, closing: Closing::of(close, viewer(reviewed, hand_no, lang)).into() })
    });
    let result = reviewed.outcome.map(|Outcome { hand_no, seat: own, totals, is_whole_game }| {
        let name_of = |seat| who(reviewed, viewer(reviewed, hand_no, lang), own, seat);
        (u8::MAX, Step::Result { hand_no, placings: Placing::all(totals, own, is_whole_game, name_of) })
    });
    let mut steps: Vec<_> = decisions.chain(closes).chain(result).collect();
    steps.sort_by_key(|(hand_no, _)| *hand_no);
    steps.into_iter().map(|(_, step)| step).collect()
}

impl Chapter {
    fn of(reviewed: &Reviewed, lang: Lang) -> Chapter {
        let (played, figures) = (&reviewed.review, reviewed.review.figures());
        let step_of = |place: usize| {
            place + played.closes.iter().filter(|close| close.end.hand < played.decisions[place].hand_no).count()
        };
        Chapter {
            name: reviewed.id.clone(),
            who: review::player(lang, reviewed),
            seat: reviewed.seat,
            agreement: figures.agreement(),
            lost_a_hand: figures.lost_a_hand(),
            summary: lang.sentences([review::summary(lang, &figures)]),
            causes: review::causes(lang, &figures),
            problems: problems(reviewed, lang),
            numbers_hands: !reviewed.is_one_hand,
            steps: steps(reviewed, lang),
            drills: crate::drill::lines_of_mistakes(played).collect(),
            first_return: Return::FIRST,
            costliest: played.costliest().into_iter().take(COSTLIEST_LISTED).map(step_of).collect(),
        }
    }
}

/// The reviews of one page.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[derive(Default)]
pub struct Reviews {
    /// Their language.
    pub lang: Lang,
    reviews: Vec<Chapter>,
    /// A sentence for each file or hand that is in no review.
    omissions: Vec<Message>,
    /// How many reviews did not fit.
    pub left_out: usize,
    #[serde(skip)]
    decisions: usize,
}

impl Reviews {
    /// With none yet.
    pub fn new(lang: Lang) -> Reviews {
        Reviews { lang, ..Reviews::default() }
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
        self.reviews.push(Chapter::of(reviewed, self.lang));
        self.decisions += reviewed.review.decisions.len().max(1);
    }

    /// Names a match that is in no review.
    pub fn omit(&mut self, omission: &Omission) {
        if self.omissions.len() < MOST_OMISSIONS {
            self.omissions.push(review::omission(self.lang, omission));
        }
    }
}
