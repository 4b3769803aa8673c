//! Reviews as one self-contained page. The script draws what is worked out and worded here.

use super::Reviewed;
use crate::Format;
use crate::page::counted;
use mahjong::{Bag, Kind, KindSet, Seat, picture};
use play::advice::Choice;
use play::game::HandEnd;
use play::review::Decision;
use play::seat::Knowledge;
use serde::Serialize;
use std::collections::BTreeMap;

/// No further review is added to a page that has this many decisions.
const MOST_DECISIONS: usize = 2000;

#[derive(Serialize)]
struct Row {
    words: String,
    /// The chance, value and danger.
    figures: [String; 3],
    leaves: String,
    left: u8,
    is_made: bool,
}

#[derive(Serialize)]
struct Place {
    wind: &'static str,
    total: i32,
    /// A hidden kong has no tiles.
    melds: Vec<Vec<Kind>>,
    flowers: KindSet,
    discards: Vec<Kind>,
    /// Which of those were claimed, from 0.
    claimed: Vec<usize>,
}

#[derive(Serialize)]
struct Scene {
    hand_no: u8,
    turn: usize,
    round: &'static str,
    wall: usize,
    /// The seat's own place, then those to its right, across and left.
    places: [Place; 4],
    tiles: Bag,
    drawn: Option<Kind>,
    offered: Option<Kind>,
    /// The place of the seat on turn, or whose tile is on offer.
    mover: usize,
    made: play::game::Move,
    best: play::game::Move,
    played: String,
    reason: String,
    win: f64,
    lost: f64,
    mistake: bool,
    options: Vec<Row>,
}

#[derive(Serialize)]
struct Chapter<'a> {
    name: Option<&'a str>,
    seat: Seat,
    players: &'a [String],
    summary: String,
    problem: Option<&'a str>,
    /// By hand.
    endings: BTreeMap<u8, String>,
    scenes: Vec<Scene>,
}

fn place(known: &Knowledge, seat: Seat) -> Place {
    let board = &known.board;
    Place {
        wind: board.wind_of(seat).word(),
        total: board.totals[seat],
        melds: known.melds_of(seat).into_iter().map(|meld| meld.tiles).collect(),
        flowers: board.flowers[seat],
        discards: board.discards_of(seat).map(|thrown| thrown.tile).collect(),
        claimed: (0..)
            .zip(board.discards_of(seat))
            .filter_map(|(at, thrown)| thrown.is_claimed.then_some(at))
            .collect(),
    }
}

fn scene(decision: &Decision, format: Format) -> Scene {
    let Decision { hand_no, choice, best, lost, mistake, ref advice, ref known, .. } = *decision;
    let row = |option: &Choice| Row {
        words: format.option_words(option),
        figures: std::array::from_fn(|column| format.row(option).figures[column].clone()),
        leaves: format.standing(option),
        left: option.left,
        is_made: option.choice == Some(choice),
    };
    Scene {
        hand_no,
        turn: decision.shown_turn(),
        round: known.board.prevailing.word(),
        wall: known.board.left.total(),
        places: known.seat.around().map(|seat| place(known, seat)),
        tiles: known.hand.concealed().without(known.drawn.into_iter().collect()),
        drawn: known.drawn,
        offered: known.board.offered,
        mover: known.board.turn.turns_after(known.seat),
        made: choice,
        best,
        played: format.move_words(Some(choice)),
        reason: format.recommendation(known, advice),
        win: decision.made().win,
        lost,
        mistake,
        options: advice.options.iter().map(row).collect(),
    }
}

fn ending(end: &HandEnd, seat: Seat) -> String {
    let Some(winner) = end.winner else { return "The wall ran out.".into() };
    let who = ["You", "The seat on your right", "The seat across", "The seat on your left"][winner.turns_after(seat)];
    let how = match end.from {
        None => ", self-drawn",
        Some(giver) if giver == seat => " on your tile",
        Some(_) => "",
    };
    format!("{who} won with {}{how}: {:+} for you.", counted(end.points, "point"), end.deltas[seat])
}

/// Gathers reviews for one page.
#[derive(Clone, Debug, Default)]
pub struct ReviewPage {
    format: Format,
    /// The JSON of each review.
    chapters: Vec<String>,
    decisions: usize,
    /// How many reviews did not fit.
    pub left_out: usize,
}

impl ReviewPage {
    /// An empty page, with the fans' names of this format.
    pub fn new(format: Format) -> ReviewPage {
        ReviewPage { format: Format { names: format.names, ..Format::default() }, ..ReviewPage::default() }
    }

    /// Whether it has no review.
    pub fn is_empty(&self) -> bool {
        self.chapters.is_empty()
    }

    /// Adds a review, if there is room.
    pub fn add(&mut self, reviewed: &Reviewed) {
        if self.decisions >= MOST_DECISIONS {
            return self.left_out += 1;
        }
        let (seat, decisions) = (reviewed.review.seat, &reviewed.review.decisions);
        let chapter = Chapter {
            name: reviewed.id.as_deref(),
            seat,
            players: &reviewed.players,
            summary: reviewed.summary(),
            problem: reviewed.problem.as_deref(),
            endings: reviewed.endings.iter().map(|end| (end.hand, ending(end, seat))).collect(),
            scenes: decisions.iter().map(|decision| scene(decision, self.format)).collect(),
        };
        self.chapters.push(serde_json::to_string(&chapter).expect("its keys are strings or numbers"));
        self.decisions += decisions.len().max(1);
    }

    /// The page.
    pub fn to_html(&self) -> String {
        // With no `<` in it, no name from a log can end the element that holds the data.
        let chapters = self.chapters.join(",").replace('<', "\\u003c");
        let data = format!("{{\"left_out\":{},\"reviews\":[{chapters}]}}", self.left_out);
        // The data goes in last, so that nothing in it is taken for a slot.
        include_str!("review.html")
            .replace("/*STYLE*/", include_str!("review.css"))
            .replace("/*SCRIPT*/", include_str!("review.js"))
            .replace("<!--TILES-->", &picture::symbols())
            .replace("/*DATA*/", &data)
    }
}
