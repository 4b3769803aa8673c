//! What a lesson says.

use crate::{Lang, Message, Piece};
use mahjong::notation::{Dialect, parse_tiles};
use mahjong::score::Fan;
use mahjong::{Kind, Named};
use study::learn::{Slip, Words};

crate::phrases! {
    enum Reply {
        OtherTile "That is {0}, the {1}." "这是 {0}，{1}。"
        MissesWin "You can win right now, and that would let it go." "你现在就能和牌，这样就错过了。"
        LetsGo "You need {0}, and once it has gone by you cannot take it." "{0} 是你要的牌，放过之后就不能再要了。"
        OfFan "{0} is one of the tiles of your {1}: {2}." "{0} 是{1}要用的牌：{2}。"
        BreaksPung "That breaks your pung {0}." "这样会拆掉刻子 {0}。"
        BreaksPair "That breaks your pair {0}." "这样会拆掉对子 {0}。"
        BreaksChow "That breaks your chow {0}." "这样会拆掉顺子 {0}。"
        BreaksStart "{0} lacks only one tile to be a chow, so keep it." "{0} 只差一张就是顺子，应该留着。"
    }
}

/// A lesson's own words, with this tile for that of the answer.
pub fn words(lang: Lang, words: &Words, tile: Option<Kind>) -> Message {
    let mut parts = words[lang as usize].split('{');
    let mut message = Message::from(parts.next().unwrap_or_default());
    for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
        match Fan::with_name(slot.as_bytes()) {
            _ if slot == "0" => tile.add_to(&mut message, lang),
            Some(fan) => fan.add_to(&mut message, lang),
            None => parse_tiles(slot, Dialect::Native).expect("a test says every word").add_to(&mut message, lang),
        }
        message.push_text(rest);
    }
    message
}

/// What is wrong with an answer, which names this tile or lets it go by.
pub fn slip(lang: Lang, slip: Slip, tile: Option<Kind>) -> Message {
    match slip {
        Slip::Told(told) => words(lang, told, tile),
        Slip::OtherTile => say!(lang, Reply::OtherTile, tile, tile.map(|tile| lang.tile_name(tile))),
        Slip::MissesWin => say!(lang, Reply::MissesWin),
        Slip::LetsGo => say!(lang, Reply::LetsGo, tile),
        Slip::OfFan(fan, core) => say!(lang, Reply::OfFan, tile, fan, core),
        Slip::Breaks(tiles) => match (tiles.kinds().len(), tiles.len()) {
            (1, 2) => say!(lang, Reply::BreaksPair, tiles),
            (1, _) => say!(lang, Reply::BreaksPung, tiles),
            (2, _) => say!(lang, Reply::BreaksStart, tiles),
            _ => say!(lang, Reply::BreaksChow, tiles),
        },
    }
}
