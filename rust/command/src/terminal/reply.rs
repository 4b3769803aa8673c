//! The prompt, and what comes of each line that the person types at it.

use super::table::rack;
use super::typed::{Word, held_for_chow, split, tiles_in};
use super::{Terminal, coach};
use crate::page::lines;
use mahjong::Kind;
use play::game::Move;
use serde::Serialize;
use speech::{Message, Refused, Typed};

named_enum! {
    /// What the game does after a reply.
    pub enum Sequel as "sequel" {
        /// The person is asked again.
        Ask = "ask",
        /// The same, with the table already shown.
        Shown = "shown",
        /// The game has moved on, or back.
        Moved = "moved",
        Quit = "quit",
    }
}

/// The answer to a typed line.
#[derive(Clone, Debug, Serialize)]
pub struct Reply {
    lines: Vec<String>,
    sequel: Sequel,
}

impl Terminal {
    fn calls_of(&self, sort: &str) -> Vec<Move> {
        self.session.calls().into_iter().filter(|call| call.word() == sort).collect()
    }

    /// A call as it is typed.
    fn typed(&self, call: Move) -> String {
        let chows = self.calls_of("chow");
        match (call, chows.iter().position(|chow| *chow == call)) {
            (Move::Chow { tiles }, Some(place)) if chows.len() > 1 => {
                format!("chow {} ({})", place + 1, self.text(tiles))
            }
            (Move::Chow { tiles }, _) => format!("chow ({})", self.text(tiles)),
            (Move::Kong { tile: Some(tile) }, _) => format!("kong {}", self.text(tile)),
            _ => call.word().into(),
        }
    }

    /// What the person may type.
    pub fn prompt(&self) -> Vec<String> {
        let (label, others) = match self.scene().offer {
            Some(offer) => (say!(self.format.lang, Typed::Colon, offer.words), vec!["hint".into()]),
            None => (
                say!(self.format.lang, Typed::YourTurn),
                vec![say!(self.format, Typed::ANumber), "hint".into(), "undo".into(), "help".into()],
            ),
        };
        let choices = Vec::from_iter(self.session.calls().into_iter().map(|call| self.typed(call)).chain(others));
        lines(self.format, |page| page.wrapped(&self.text(label), choices.join(",\n").lines()))
    }

    /// A tile, by its number in the rack or in notation.
    fn read_tile(&self, text: &str) -> Result<Kind, Message> {
        let by_number = |number: usize| rack(&self.scene().places[0]).get(number.checked_sub(1)?).copied();
        let tile =
            text.parse().map_or_else(|_| <[Kind; 1]>::try_from(tiles_in(text)).ok().map(|[tile]| tile), by_number);
        tile.ok_or_else(|| say!(self.format.lang, Typed::NotAMove))
    }

    fn read_kong(&self, text: &str) -> Result<Move, Message> {
        match self.calls_of("kong")[..] {
            _ if !text.is_empty() && self.session.game().board().offered.is_none() => {
                Ok(Move::Kong { tile: Some(self.read_tile(text)?) })
            }
            [only] => Ok(only),
            [] => Err(say!(self.format.lang, Typed::NoKong)),
            _ => Err(say!(self.format.lang, Typed::WhichKong)),
        }
    }

    /// A chow is chosen by its number, by the two tiles held or all three, or by both.
    fn read_chow(&self, text: &str) -> Result<Move, Message> {
        let (chows, lang) = (self.calls_of("chow"), self.format.lang);
        let (first, bracketed) = text.split_once('(').unwrap_or((text, ""));
        let number = first.trim().parse::<usize>().ok();
        let named = if number.is_some() { bracketed } else { text };
        let held = held_for_chow(named, self.session.game().board().offered);
        let is_meant = |(place, chow): &(usize, &Move)| {
            let has_tiles = named.trim().is_empty() || held == Some(**chow);
            has_tiles && number.is_none_or(|number| number == *place)
        };
        match Vec::from_iter((1..).zip(&chows).filter(is_meant))[..] {
            [(_, only)] => Ok(*only),
            _ if chows.is_empty() => Err(say!(lang, Typed::NoChow)),
            _ => {
                let choices =
                    chows.iter().map(|chow| lang.word(self.typed(*chow))).reduce(|a, b| say!(lang, Typed::Or, a, b));
                Err(say!(lang, Typed::WhichChow, choices))
            }
        }
    }

    fn make(&mut self, choice: Result<Move, Message>) -> (Sequel, Vec<String>) {
        let (lang, terms) = (self.format.lang, self.session.game().board().terms);
        match choice.and_then(|choice| {
            self.session.apply(choice).map_err(|refusal| lang.sentences([(refusal, terms).words(lang)]))
        }) {
            Ok(()) => (Sequel::Moved, Vec::new()),
            Err(cause) => (Sequel::Ask, lines(self.format, |page| page.paragraph(" ", &self.text(cause)))),
        }
    }

    /// Makes the move that a line gives, or answers its question.
    pub fn hear(&mut self, line: &str) -> Reply {
        let ((word, rest), format) = (split(line), self.format);
        let (sequel, lines) = match word.unwrap_or(Word::Discard) {
            Word::Discard => self.make(self.read_tile(&rest).map(|tile| Move::Discard { tile })),
            Word::Chow => self.make(self.read_chow(&rest)),
            Word::Kong => self.make(self.read_kong(&rest)),
            Word::Plain(choice) => self.make(Ok(choice)),
            Word::Table => (Sequel::Shown, self.table()),
            Word::Hint => (Sequel::Ask, lines(format, |page| coach::hint(page, &self.session))),
            Word::Fans => {
                (Sequel::Ask, lines(format, |page| coach::fans(page, self.session.game().board().terms.rules)))
            }
            Word::Undo if self.session.undo() => (Sequel::Moved, vec![say!(format, Typed::TakenBack)]),
            Word::Undo => (Sequel::Ask, lines(format, |page| page.note(&say!(format, Typed::NoMoveYet)))),
            Word::Help => (Sequel::Ask, lines(format, |page| page.line(&say!(format, Typed::Help)))),
            Word::Quit => (Sequel::Quit, Vec::new()),
        };
        Reply { lines, sequel }
    }
}
