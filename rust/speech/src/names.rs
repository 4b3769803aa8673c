//! What the things of the game are called.

use crate::{Lang, Message, Phrase, Piece};
use mahjong::score::{By, Fan};
use mahjong::{Kind, MeldKind, Wind};
use play::game::Move;
use play::seat::Side;
use study::review::{Cause, Grade};

/// Lets each value of an enum fill a slot with its phrase.
macro_rules! named_by {
    ($type:ident: $($value:ident $phrase:ident),+) => {
        impl Piece for $type {
            fn add_to(&self, message: &mut Message, lang: Lang) {
                message.push_text(match self { $($type::$value => Phrase::$phrase),+ }.text(lang));
            }
        }
    };
}

named_by!(Wind: East East, South South, West West, North North);
named_by!(Side: Left Left, Across Across, Right Right);
named_by!(By: SelfDraw SelfDrawn, Discard OnADiscard, Rob Robbed);
named_by!(MeldKind: Chow Chow, Pung Pung, Kong Kong);
named_by!(Grade: Best Best, Close Close, Slip Slip, Mistake Mistake, Blunder Blunder);
named_by!(Cause: Speed Speed, Size Size, Call Calls, Danger Danger);

impl Piece for Move {
    fn add_to(&self, message: &mut Message, lang: Lang) {
        let words = match *self {
            Move::Discard { tile } => say!(lang, Throw, tile),
            Move::Kong { tile: Some(tile) } => say!(lang, KongOf, tile),
            Move::Kong { tile: None } => say!(lang, Kong),
            Move::Chow { tiles } => say!(lang, ChowWith, tiles),
            Move::Pung => say!(lang, Pung),
            Move::Pass => say!(lang, Pass),
            Move::Win => say!(lang, Win),
        };
        words.add_to(message, lang);
    }
}

impl Lang {
    /// A tile's name in full.
    pub fn tile_name(self, tile: Kind) -> &'static str {
        if self == Lang::Zh { tile.chinese_name() } else { tile.name() }
    }

    /// A fan's name.
    pub fn fan_name(self, fan: Fan) -> &'static str {
        if self == Lang::Zh { fan.chinese() } else { fan.title() }
    }
}
