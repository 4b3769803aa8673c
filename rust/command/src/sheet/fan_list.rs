//! A win that is written as its fans: `Mixed Straight, All Chows, Flower Tiles x2`.

use super::RowError;
use super::row::narrow;
use crate::fans::{exactly, nearest};
use mahjong::Named;
use mahjong::score::{Fan, RuleSet};
use plumbing::Excerpt;

/// The most times that a fan can count: the flowers.
const MOST_TIMES: u16 = 8;

/// A fan, with how often it counts if that follows as in `x2`.
fn counted(piece: &str) -> Option<(Fan, u16)> {
    let with_times = || {
        let piece = narrow(piece);
        let (name, times) = piece.rsplit_once(['x', 'X', '*', '×'])?;
        Some((exactly(name)?, times.trim().parse().ok().filter(|times| (1..=MOST_TIMES).contains(times))?))
    };
    exactly(piece).map(|fan| (fan, 1)).or_else(with_times)
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = move |c: char| {
        ",;+，；、＋\n".contains(c) || c.is_whitespace() && !text.contains(|c: char| c.is_ascii_alphabetic())
    };
    text.split(is_gap).map(str::trim).filter(|piece| !piece.is_empty()).take(Fan::ALL.len())
}

/// Whether the text names a fan, and so is no hand.
pub(super) fn is_one(text: &str) -> bool {
    pieces(text).next().is_some_and(|first| {
        counted(first).is_some() || !nearest(first).is_empty() && !first.contains(char::is_numeric)
    })
}

/// The points of the fans, and how many of those are for flowers.
pub(super) fn points(text: &str, is_drawn: bool, rules: RuleSet) -> Result<(u16, u8), RowError> {
    let fan_of = |piece| counted(piece).ok_or_else(|| RowError::NoFan(Excerpt::of(piece), nearest(piece)));
    let listed: Vec<(Fan, u16)> = pieces(text).map(fan_of).collect::<Result<_, _>>()?;
    let times_of = |wanted: Fan| listed.iter().filter(|(fan, _)| *fan == wanted).map(|(_, times)| times).sum::<u16>();
    for &(fan, _) in &listed {
        if let Some((other, _)) = listed.iter().find(|(other, _)| rules.rules_out(fan, *other)) {
            return Err(RowError::Excluded(fan.title(), other.title()));
        }
        if times_of(fan) > 1 && fan.points() > 2 {
            return Err(RowError::Repeated(fan.title()));
        }
        if fan.is_self_drawn().is_some_and(|must_be| must_be != is_drawn) {
            return Err(RowError::WrongWay(fan.title()));
        }
    }
    Ok((
        listed.iter().map(|(fan, times)| rules.points(*fan) * times).sum(),
        times_of(Fan::FlowerTiles).min(MOST_TIMES) as u8,
    ))
}
