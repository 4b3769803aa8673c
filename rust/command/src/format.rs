//! What an answer looks like, and how a message is written as text.

use mahjong::notation::{Dialect, print_hand, print_tiles};
use mahjong::plan::Target;
use mahjong::score::{Fan, Scored, Tally};
use mahjong::{Group, Hand, Kind, KindSet};
use play::advice::{Advice, Standing};
use play::seat::Knowledge;
use serde::Deserialize;
use speech::{Lang, Piece, Template, option, reason, warning};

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
    /// Whether a picture has an index on each tile.
    pub indices: bool,
    /// Whether advice lists every option, and not just the first few.
    pub all: bool,
}

impl Format {
    /// A message, or any part of one, as text.
    pub(crate) fn text(self, piece: impl Piece) -> String {
        self.lang.word(piece).spelt(|tiles| self.tiles(tiles.iter().copied()), |fan| self.fan(fan))
    }

    pub(crate) fn say(self, sentence: impl Template, values: &[&dyn Piece]) -> String {
        self.text(self.lang.say(sentence, values))
    }

    /// The advice's move and its reasons, as sentences.
    pub(crate) fn recommendation(self, known: &Knowledge, advice: &Advice) -> String {
        self.text(reason::recommendation(self.lang, known, advice))
    }

    /// The same and then its warnings, as the data give them.
    pub(crate) fn sentence(self, known: &Knowledge, advice: &Advice) -> String {
        self.text(reason::with_warnings(self.lang, known, advice))
    }

    pub(crate) fn warnings(self, advice: &Advice) -> Vec<String> {
        warning::warnings(self.lang, advice).into_iter().map(|warning| self.text(warning)).collect()
    }

    /// The target's concealed tiles, with those still needed in square brackets, as in `12[3]m [E]E`.
    pub(crate) fn target(self, target: &Target) -> String {
        let group = |group: Group| {
            let tiles = target.hand.concealed().only(group.kinds());
            let (mut held, mut text, mut suit) = (tiles.minus(target.needs), String::new(), "");
            for tile in tiles.tiles() {
                let spelling = self.tile(tile);
                suit = tile.suit().letter().filter(|letter| spelling.ends_with(letter)).unwrap_or_default();
                let own = spelling.trim_end_matches(suit);
                text += &if held.kinds().contains(tile) { own.into() } else { format!("[{own}]") };
                held = held.without(KindSet::of(tile));
            }
            text.replace("][", "") + suit
        };
        Group::ALL.into_iter().map(group).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// The distance to a legal win, in a player's words.
    pub(crate) fn distance(self, distance: Option<u8>) -> String {
        self.text(option::standing(self.lang, distance.map_or(Standing::Nowhere, Standing::Away)))
    }

    /// The same for a shanten.
    pub(crate) fn readiness(self, shanten: i8) -> String {
        self.text(option::readiness(self.lang, shanten))
    }

    fn dialect(self) -> Dialect {
        if self.glyphs { Dialect::Unicode } else { Dialect::Native }
    }

    pub(crate) fn hand(self, hand: &Hand) -> String {
        print_hand(hand, self.dialect())
    }

    /// A seat's hand, with any tile that is on offer to it.
    pub(crate) fn held(self, known: &Knowledge) -> String {
        let hand = self.hand(&known.hand);
        known.board.offered.map(|tile| say!(self, OfferedTile, hand, tile)).unwrap_or(hand)
    }

    pub(crate) fn tiles(self, tiles: impl IntoIterator<Item = Kind>) -> String {
        Some(print_tiles(tiles, self.dialect())).filter(|text| !text.is_empty()).unwrap_or_else(|| "-".into())
    }

    pub(crate) fn tile(self, tile: Kind) -> String {
        self.tiles([tile])
    }

    pub(crate) fn fan(self, fan: Fan) -> &'static str {
        if self.names == Names::Chinese { fan.chinese() } else { self.lang.fan_name(fan) }
    }

    pub(crate) fn fans_of(self, tally: &Tally) -> Vec<Scored> {
        let mut fans = tally.fans();
        fans.iter_mut().for_each(|fan| fan.name = self.fan(fan.key));
        fans
    }
}
