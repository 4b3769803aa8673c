//! A move or a command as a person types it.

use mahjong::Kind;
use mahjong::notation::{Dialect, parse_tiles, plain_form};
use play::game::{Legal, Move};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Discard,
    Chow,
    Kong,
    Plain(Move),
    Table,
    Hint,
    Fans,
    Undo,
    Help,
    Quit,
}

const WORDS: [(Word, &[&str]); 12] = [
    (Word::Discard, &["discard", "throw", "d", "打"]),
    (Word::Chow, &["chow", "chi", "吃", "用"]),
    (Word::Kong, &["kong", "杠"]),
    (Word::Plain(Move::Pung), &["pung", "peng", "碰"]),
    (Word::Plain(Move::Pass), &["pass", "过"]),
    (Word::Plain(Move::Win), &["win", "hu", "和", "和牌", "自摸和牌"]),
    (Word::Table, &["table", "牌桌"]),
    (Word::Hint, &["hint", "提示"]),
    (Word::Fans, &["fans", "番种"]),
    (Word::Undo, &["undo", "撤回"]),
    (Word::Help, &["help", "?", "帮助"]),
    (Word::Quit, &["quit", "exit", "q", "退出"]),
];

/// What joins a call to the discard after it.
const JOINTS: [&str; 2] = ["then", "再打"];

/// The line's first word if it is a command, and the rest. What a prompt or a hint offers can be typed as it is shown,
/// so the rest ends at a comma that a discard follows, and loses its punctuation.
pub(super) fn split(line: &str) -> (Option<Word>, String) {
    let plain: String = line.chars().map(plain_form).collect();
    let first_move = JOINTS.iter().fold(&*plain, |text, joint| text.split(joint).next().unwrap_or(text));
    let text = first_move.trim_matches([' ', '.', ':', '。']);
    let word = text.split([' ', '(']).next().unwrap_or_default();
    // Chinese needs no space after the word.
    let fits = |known: &str| known.eq_ignore_ascii_case(word) || !known.is_ascii() && word.starts_with(known);
    let spellings = WORDS.iter().flat_map(|(word, spellings)| spellings.iter().map(move |known| (*word, *known)));
    let Some((word, known)) = spellings.filter(|(_, known)| fits(known)).max_by_key(|(_, known)| known.len()) else {
        return (None, text.into());
    };
    let rest = text[known.len()..].trim();
    let linking =
        rest.split_once(' ').filter(|(link, _)| ["with", "of"].iter().any(|each| each.eq_ignore_ascii_case(link)));
    (Some(word), linking.map_or(rest, |(_, tiles)| tiles).trim().into())
}

pub(super) fn tiles_in(text: &str) -> Vec<Kind> {
    parse_tiles(&text.replace(['(', ')', '吃'], " "), Dialect::Native).unwrap_or_default()
}

/// Whether a typed line could mean this answer to a discard.
pub(crate) fn names_call(line: &str, call: Move) -> bool {
    match (split(line), call) {
        ((Some(Word::Chow), rest), Move::Chow { tiles }) => rest.is_empty() || tiles_in(&rest) == tiles,
        ((word, rest), _) => word == Some(Word::Plain(call)) && rest.is_empty(),
    }
}

/// The chow of the two tiles held, which may be named with the one on offer.
pub(super) fn held_for_chow(text: &str, offered: Option<Kind>) -> Option<Move> {
    let mut tiles = tiles_in(text);
    tiles.retain(|tile| Some(*tile) != offered);
    Some(Move::Chow { tiles: tiles.try_into().ok()? }.sorted())
}

/// The one move that a line means, legal or not. A chow or kong needs no tiles if the seat has only one.
pub fn read_move(line: &str, legal: Legal, offered: Option<Kind>) -> Option<Move> {
    let lower = line.to_lowercase();
    let (word, rest) = Some(split(line)).filter(|_| !JOINTS.iter().any(|joint| lower.contains(joint)))?;
    let tile = <[Kind; 1]>::try_from(tiles_in(&rest)).ok().map(|[tile]| tile);
    let only = |sort| match Vec::from_iter(legal.moves().filter(|choice| choice.word() == sort))[..] {
        [only] => Some(only),
        _ => None,
    };
    let fits_offer = rest.is_empty() || tile.is_some() && tile == offered;
    match word.unwrap_or(Word::Discard) {
        Word::Discard => Some(Move::Discard { tile: tile? }),
        Word::Chow if rest.is_empty() => only("chow"),
        Word::Chow => held_for_chow(&rest, offered),
        Word::Kong if offered.is_some() => fits_offer.then_some(Move::Kong { tile: None }),
        Word::Kong if rest.is_empty() => only("kong"),
        Word::Kong => Some(Move::Kong { tile: Some(tile?) }),
        Word::Plain(choice) => fits_offer.then_some(choice),
        _ => None,
    }
}
