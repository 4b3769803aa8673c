//! What an answer looks like, and the names of things in it.

use crate::language::{Lang, fill};
use crate::phrase::Phrase;
use mahjong::notation::{Dialect, print_hand, print_tiles};
use mahjong::score::{Fan, Scored, Tally};
use mahjong::{Hand, Kind, Wind};
use play::seat::Side;
use serde::Deserialize;
use std::fmt::Display;

named_enum! {
    /// The language of the fans' names.
    #[derive(Default)]
    pub enum Names as "language of names" {
        #[default]
        English = "english",
        Chinese = "chinese",
    }
}

/// What an answer looks like.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Format {
    /// Whether it is JSON, rather than text for people.
    pub json: bool,
    /// Whether to use a terminal's colours.
    pub colour: bool,
    /// Whether to print Unicode tiles.
    pub glyphs: bool,
    /// What the fans are called.
    pub names: Names,
    /// The language of the sentences. In Chinese the fans have their Chinese names too.
    pub lang: Lang,
    /// Whether advice lists every option, and not just the first few.
    pub all: bool,
}

impl Format {
    pub fn say(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        fill(phrase.text(self.lang), values)
    }

    /// Joins the parts with a phrase of two slots.
    pub fn joined(self, phrase: Phrase, parts: impl IntoIterator<Item = String>) -> String {
        parts.into_iter().reduce(|before, part| self.say(phrase, &[&before, &part])).unwrap_or_default()
    }

    /// Makes a sentence of each clause.
    pub fn sentences(self, clauses: impl IntoIterator<Item = String>) -> String {
        let sentences = clauses.into_iter().map(|clause| say!(self, Sentence, capitalised(&clause)));
        Vec::from_iter(sentences).join(if self.lang == Lang::Zh { "" } else { " " })
    }

    /// A wind's name.
    pub fn wind(self, wind: Wind) -> &'static str {
        [Phrase::East, Phrase::South, Phrase::West, Phrase::North][wind as usize].text(self.lang)
    }

    pub fn side(self, side: Side) -> &'static str {
        [Phrase::Left, Phrase::Across, Phrase::Right][side as usize].text(self.lang)
    }

    /// The moment at which a seat has made this many discards.
    pub fn turn(self, discards: usize) -> String {
        if discards == 0 { say!(self, BeforeFirstTurn) } else { say!(self, Turn, discards) }
    }

    /// A shanten in a player's words. It says nothing of points, so a shanten of 0 is not yet ready.
    pub fn readiness(self, shanten: i8) -> String {
        match shanten {
            -1 => say!(self, Complete),
            0 => say!(self, Waiting),
            _ => say!(self, FromReady, shanten),
        }
    }

    /// The distance to a legal win, in the same words.
    pub fn distance(self, distance: Option<u8>) -> String {
        match distance {
            None => say!(self, NoLegalWin),
            Some(0) => say!(self, Ready),
            Some(distance) => say!(self, FromReady, distance),
        }
    }

    fn dialect(self) -> Dialect {
        if self.glyphs { Dialect::Unicode } else { Dialect::Native }
    }

    pub fn hand(self, hand: &Hand) -> String {
        print_hand(hand, self.dialect())
    }

    pub fn tiles(self, tiles: impl IntoIterator<Item = Kind>) -> String {
        Some(print_tiles(tiles, self.dialect())).filter(|text| !text.is_empty()).unwrap_or_else(|| "-".into())
    }

    pub fn tile(self, tile: Kind) -> String {
        self.tiles([tile])
    }

    /// A tile's name in full.
    pub fn tile_name(self, tile: Kind) -> &'static str {
        if self.lang == Lang::Zh { tile.chinese_name() } else { tile.name() }
    }

    /// A fan's name.
    pub fn fan(self, fan: Fan) -> &'static str {
        if self.names == Names::Chinese || self.lang == Lang::Zh { fan.chinese() } else { fan.title() }
    }

    pub fn fans_of(self, tally: &Tally) -> Vec<Scored> {
        let mut fans = tally.fans();
        fans.iter_mut().for_each(|fan| fan.name = self.fan(fan.key));
        fans
    }
}

/// The words with a capital, in a script that has one.
pub fn capitalised(words: &str) -> String {
    let mut words = words.to_owned();
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}

impl Format {
    /// The format of a page's sentences. Their tiles are Unicode's, for which the script puts pictures.
    pub fn for_page(self) -> Format {
        Format { glyphs: true, names: self.names, lang: self.lang, ..Format::default() }
    }
}
