//! What is said of a game as it goes: each event, how a hand stands, and how it ended.

use crate::{Lang, Message, Phrase, option};
use mahjong::score::result::BASE;
use mahjong::score::{By, Fan, Tally};
use mahjong::{Kind, Seat};
use play::advice::{Standing, Waiting};
use play::game::{Deed, HandEnd, KongSort, Move};
use play::seat::Heard;

crate::phrases! {
    /// A sentence about a game.
    pub enum Said {
        You "you" "你"
        RightName "Tiger" "老虎"
        AcrossName "Crane" "仙鹤"
        LeftName "Panda" "熊猫"
        NotFlowers "{0} Flowers do not count toward the minimum." "{0}花牌不计入起和番数。"
        Glossed "{0} ({1})" "{0}（{1}）"
        Throws "{0} throws {1}" "{0}打出 {1}"
        YouThrow "you throw {0}" "你打出 {0}"
        LaysDown "{0} lays down {1}" "{0}补花 {1}"
        YouLayDown "you lay down {0}" "你补花 {0}"
        Claims "{0} claims a {1}: {2}" "{0}{1} {2}"
        YouClaim "you claim a {0}: {1}" "你{0} {1}"
        Declares "{0} declares a {1}" "{0}{1}"
        YouDeclare "you declare a {0}" "你{0}"
        HiddenKong "concealed kong" "暗杠"
        ConcealedKong "concealed kong of {0}" "暗杠 {0}"
        PromotedKong "promoted kong of {0}" "加杠 {0}"
        Threw "{0} threw {1}" "{0}打出 {1}"
        AddsToPung "{0} adds to a pung {1}" "{0}加杠 {1}"

        Wins "{0} wins {1}" "{0}{1}"
        YouWin "you win {0}" "你{0}"
        OnDiscard "on {0}, thrown by {1}" "和 {0}，{1}点炮"
        OnRobbed "on {0}, robbing the kong of {1}" "抢杠和 {0}，{1}被抢"
        OnDraw "on {0}, self-drawn" "自摸 {0}"
        WithDealtHand "with the dealt hand" "起手成和"
        WallIsEmpty "the wall is empty; nobody wins" "荒庄，无人和牌"
        AllPayForDraw "Each loser pays {0} for any win. This one was self-drawn, so each also pays its {1 point}: {2}." "无论谁和牌，其余三家都要付 {0} 分底分。这次是自摸，所以每家再付 {1} 番，共 {2} 分。"
        GiverPays "Each loser pays {0} for any win. Whoever gave the tile also pays its {1 point}: {2}." "无论谁和牌，其余三家都要付 {0} 分底分。点炮者再付 {1} 番，共 {2} 分。"

        CanWin "you can win, for {0 point}" "可以和牌，{0} 番"
        AtBest "at best you are {0}" "最快是{0}"
        WaitsShort "you are waiting, but no tile gives you {0 point}" "牌型已听，但和哪张都不足 {0} 番"
        NoWay "no hand of {0 point} is within reach" "已做不到 {0} 番"
        Leaves "throwing {0}: {1}" "打 {0}：{1}"
        DrawnShort "Your hand is complete with {0}, but it has only {1 point}, and a win needs {2}." "摸到 {0} 后牌型已成，但只有 {1} 番，起和需要 {2} 番。"
        OfferedShort "{0} completes your hand, but it has only {1 point}, and a win needs {2}." "{0} 能让你牌型成和，但只有 {1} 番，起和需要 {2} 番。"
        WentByShort "{0} went by. It completed your hand, but that had only {1 point}, and a win needs {2}." "刚才的 {0} 能让你牌型成和，但只有 {1} 番，起和需要 {2} 番，所以不能和。"
    }
}

/// How a seat is named in a sentence; `None` for the listener, who is then spoken to.
pub type Name = Option<String>;

/// What an event tells the players, if anything.
pub fn news(lang: Lang, heard: &Heard, name_of: impl Fn(Seat) -> Name) -> Option<Message> {
    let told = |seat, [of_other, of_listener]: [Said; 2], what: Message, more: Message| match name_of(seat) {
        Some(name) => lang.say(of_other, &[&name, &what, &more]),
        None => lang.say(of_listener, &[&what, &more]),
    };
    let none = Message::default;
    let clause = match heard.deed {
        Deed::Moved(Move::Discard { tile }) => {
            told(heard.actor?, [Said::Throws, Said::YouThrow], lang.word(tile), none())
        }
        Deed::Flower { seat, tile } => told(seat, [Said::LaysDown, Said::YouLayDown], lang.word(tile), none()),
        Deed::Claimed { seat, meld, tiles, .. } => {
            told(seat, [Said::Claims, Said::YouClaim], lang.word(meld), lang.word(tiles))
        }
        Deed::Kong { tile, how } => {
            told(heard.actor?, [Said::Declares, Said::YouDeclare], kong(lang, tile, how), none())
        }
        _ => return None,
    };
    Some(lang.sentences([clause]))
}

fn kong(lang: Lang, tile: Option<Kind>, how: KongSort) -> Message {
    match (tile, how) {
        (None, _) => say!(lang, Said::HiddenKong),
        (Some(tile), KongSort::Concealed) => say!(lang, Said::ConcealedKong, tile),
        (Some(tile), KongSort::Promoted) => say!(lang, Said::PromotedKong, tile),
    }
}

/// Who won a hand, and on what.
pub fn ending(lang: Lang, end: &HandEnd, name_of: impl Fn(Seat) -> Name) -> Message {
    let Some(winner) = end.winner else { return say!(lang, Said::WallIsEmpty) };
    let giver = end.from.map(|seat| name_of(seat).unwrap_or(Said::You.text(lang).into()));
    let how = match (end.tile, giver) {
        (None, _) => say!(lang, Said::WithDealtHand),
        (Some(tile), None) => say!(lang, Said::OnDraw, tile),
        (Some(tile), Some(giver)) if end.by == Some(By::Rob) => say!(lang, Said::OnRobbed, tile, giver),
        (Some(tile), Some(giver)) => say!(lang, Said::OnDiscard, tile, giver),
    };
    name_of(winner).map_or_else(|| say!(lang, Said::YouWin, how), |name| say!(lang, Said::Wins, name, how))
}

/// Why a win costs more than its points.
pub fn payment(lang: Lang, end: &HandEnd) -> Option<Message> {
    let rule = if end.from.is_some() { Said::GiverPays } else { Said::AllPayForDraw };
    end.winner.map(|_| lang.say(rule, &[&BASE, &end.points, &(BASE + i32::from(end.points))]))
}

/// How 13 tiles stand.
pub fn stand(lang: Lang, standing: Standing, waiting: &Waiting) -> Message {
    match standing {
        Standing::Ready(_) => option::standing(lang, standing),
        _ if waiting.waits.iter().any(|wait| wait.left > 0) => say!(lang, Said::WaitsShort, waiting.minimum),
        Standing::Nowhere => say!(lang, Said::NoWay, waiting.minimum),
        _ => option::standing(lang, standing),
    }
}

/// That a hand is complete and yet cannot win, and the fans that it has.
pub fn short(lang: Lang, how: Said, tally: &Tally, minimum: u16) -> Message {
    let fans = tally
        .fans()
        .into_iter()
        .filter(|fan| fan.key != Fan::FlowerTiles)
        .map(|fan| say!(lang, FanAndPoints, fan.key, fan.total));
    let verdict = lang.say(how, &[&tally.inputs().1, &tally.basic(), &minimum]);
    let words = say!(lang, WithItsFans, verdict, lang.joined(Phrase::List, fans));
    if tally.points() > tally.basic() { say!(lang, Said::NotFlowers, words) } else { words }
}
