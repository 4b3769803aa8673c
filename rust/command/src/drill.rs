//! `mahjong drill`: a question at the terminal, and what comes of the answer that is typed.

use crate::page::{Format, Page, Report};
use crate::terminal::names_call;
use mahjong::Named;
use mahjong::notation::{Dialect, parse_tiles, plain_form};
use play::line::Settings;
use play::seat::{Knowledge, Side};
use plumbing::parallel::Cores;
use serde::Serialize;
use speech::Phrase;
use speech::drill::{self, Asking};
use study::learn::{Answer, Drill, DrillError, Exhibit, Order, Topic};

/// A drill in words. It serializes as `drill --json` prints it.
#[derive(Clone, Debug, Serialize)]
pub struct Posed {
    kind: Topic,
    seed: String,
    grade: u8,
    line: String,
    question: String,
    choices: Vec<Answer>,
    answers: Vec<Answer>,
    why: String,
    #[serde(skip)]
    drill: Drill,
}

fn show_table(page: &mut Page, known: &Knowledge) {
    let (format, board) = (page.format, &known.board);
    let moment = speech::option::turn(format.lang, board.turns_of(known.seat));
    let moment = say!(format, TurnAndWall, moment, "", board.left.total(), "");
    page.note(&say!(format, Clauses, say!(format, Winds, board.prevailing, board.wind_of(known.seat)), moment));
    for &side in Side::ALL {
        let seat = side.of(known.seat);
        let melds = board.exposed_of(seat).map(|meld| format!("{}({})", meld.kind(), format.text(meld.tiles())));
        let pieces = Vec::from_iter(melds.chain(board.pool_of(seat).into_iter().map(|tile| format.tile(tile))));
        page.wrapped(&format!("  {}", say!(format, Labelled, side, "").trim_end()), pieces.iter().map(String::as_str));
    }
}

impl Report for Posed {
    fn show(&self, page: &mut Page) {
        let hand = match &self.drill.position {
            Exhibit::Won(tally) => tally.inputs().0,
            Exhibit::Waiting(hand, ..) => hand,
            Exhibit::Table(known, _) => {
                show_table(page, known);
                &known.hand
            }
        };
        page.note(&page.format.hand(hand));
        page.title(&self.question);
        if matches!(self.kind, Topic::Route | Topic::Call) {
            (1..)
                .zip(&self.choices)
                .for_each(|(number, choice)| page.note(&format!("{number}  {}", page.format.text(choice))));
        }
    }
}

impl Posed {
    /// Finds the drill that is ordered.
    pub fn new(order: &Order, format: Format, cores: Cores) -> Result<Posed, DrillError> {
        Ok(Posed::of(order.topic, order.seed.clone(), order.find(cores)?.0, format))
    }

    /// The drill of a mistake that was made in the position of this line, unless every move is now about as good.
    pub fn of_mistake(line: &str, seed: String, format: Format, cores: Cores) -> Option<Posed> {
        let disguise = plumbing::luck::number_of(&seed) as u32;
        let (kind, drill) =
            views::drill::of_mistake(&play::line::read_line(line, &Settings::default()).ok()?, disguise, cores)?;
        Some(Posed::of(kind, seed, drill, format))
    }

    fn of(kind: Topic, seed: String, drill: Drill, format: Format) -> Posed {
        Posed {
            kind,
            seed,
            grade: drill.grade,
            line: views::drill::line(&drill),
            question: format.text(drill::question(format.lang, kind, &drill)),
            choices: drill.choices.clone(),
            answers: drill.answers.clone(),
            why: format.text(drill::why(format.lang, kind, &drill, None)),
            drill,
        }
    }

    /// The drill as it is asked under this number, or its JSON.
    pub fn asked(&self, number: usize, format: Format) -> Vec<u8> {
        let heading =
            format!("\n{}\n", say!(format, Asking::Numbered, number, plumbing::printable(&self.seed).to_string()));
        [if format.json { Vec::new() } else { heading.into_bytes() }, self.written(format)].concat()
    }

    /// A choice by its number, its name or the word for its move.
    fn read_choice(&self, text: &str) -> Option<Answer> {
        let is_named = |choice: &&Answer| match choice {
            Answer::Fan(fan) => crate::fans::named(text) == Ok(*fan),
            Answer::Move(choice) => names_call(text, *choice),
            _ => false,
        };
        let named = || <[_; 1]>::try_from(Vec::from_iter(self.choices.iter().filter(is_named))).ok().map(|[one]| one);
        text.parse::<usize>().map_or_else(|_| named(), |number| self.choices.get(number.checked_sub(1)?)).copied()
    }

    fn read(&self, typed: &str) -> Result<Vec<Answer>, Asking> {
        let plain = String::from_iter(typed.chars().map(plain_form));
        let (text, is_offered) = (plain.trim(), |answer: &Answer| self.choices.contains(answer));
        match self.kind {
            Topic::Score => text.parse().map(|points| vec![Answer::Points(points)]).or(Err(Asking::ANumber)),
            Topic::Route | Topic::Call => self.read_choice(text).map(|choice| vec![choice]).ok_or(Asking::AChoice),
            Topic::Waits | Topic::Throw | Topic::Safe => {
                let tiles = Vec::from_iter(
                    parse_tiles(text, Dialect::Native).unwrap_or_default().into_iter().map(Answer::Tile),
                );
                let fits =
                    if self.drill.takes_all() { !tiles.is_empty() } else { tiles.len() == 1 && is_offered(&tiles[0]) };
                fits.then_some(tiles).ok_or(Asking::SomeTiles)
            }
        }
    }

    /// Whether the typed answer is right, unless it is no answer at all; and what to say to it.
    pub fn hear(&self, typed: &str, format: Format) -> (Option<bool>, Vec<u8>) {
        let mut text = Vec::new();
        let (mut page, given) = (Page::new(format, &mut text), self.read(typed));
        let wrong = given.iter().flatten().copied().find(|answer| !self.answers.contains(answer));
        let mark = given.map(|given| self.drill.is_right(&given));
        match mark {
            Ok(true) => page.paragraph(&say!(format, Asking::Right), &self.why),
            Ok(false) => {
                page.line(&say!(format, Asking::Wrong, format.lang.joined(Phrase::List, &self.answers)));
                page.paragraph(" ", &format.text(drill::why(format.lang, self.kind, &self.drill, wrong)));
            }
            Err(wanted) => page.line(&say!(format, Asking::NotAnAnswer, wanted.text(format.lang))),
        }
        (mark.ok(), text)
    }

    /// The last line of a run of drills.
    pub fn tally(right: usize, asked: usize, format: Format) -> String {
        format!("\n{}\n", say!(format, Asking::Tally, right, asked))
    }
}
