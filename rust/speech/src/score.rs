//! The words of a score.

use crate::{Lang, Message};
use mahjong::Seat;
use mahjong::score::{By, Context, Dropped, Fan, Tally, result, score};

/// A fan, and how often it counts if that is more than once.
pub fn counted(lang: Lang, fan: Fan, times: u16) -> Message {
    if times == 1 { lang.word(fan) } else { say!(lang, Times, fan, times) }
}

/// The points, and whether they can win.
pub fn verdict(lang: Lang, tally: &Tally, minimum: u16) -> Message {
    if tally.basic() >= minimum {
        say!(lang, Points, tally.points())
    } else {
        say!(lang, CannotWinWith, tally.points())
    }
}

/// The winning tile, how it came, and the winds.
pub fn circumstances(lang: Lang, tally: &Tally, is_tile_assumed: bool) -> Message {
    let (_, tile, context) = tally.inputs();
    let assumed = is_tile_assumed.then(|| say!(lang, LastWritten));
    let winning = say!(lang, WinningTile, tile, assumed, context.by.unwrap_or(By::Discard));
    say!(
        lang,
        Clauses,
        winning,
        say!(lang, Winds, context.prevailing.unwrap_or_default(), context.seat.unwrap_or_default())
    )
}

/// A fan that is present but not counted, and why.
pub fn dropped(lang: Lang, Dropped { key, by }: &Dropped) -> Message {
    say!(lang, NotCounted, key, by.map_or(say!(lang, AlreadyLinked), |fan| say!(lang, Covers, fan)))
}

/// Who pays what for a win of so many points.
fn payments(lang: Lang, by: Option<By>, points: u16) -> Message {
    let [winner, giver, ..] = Seat::ALL;
    let [gain, given, other, _] =
        result::settle(winner, (by != Some(By::SelfDraw)).then_some(giver), points).map(i32::abs);
    match by {
        Some(By::SelfDraw) => say!(lang, AllPay, other, gain),
        Some(By::Rob) => say!(lang, RobbedPays, given, other, gain),
        _ => say!(lang, DiscarderPays, given, other, gain),
    }
}

/// The payments, or how far short the hand is; and any other total under the other rules.
pub fn outcome(lang: Lang, tally: &Tally, minimum: u16) -> Vec<Message> {
    let ((hand, tile, context), points) = (tally.inputs(), tally.points());
    let outcome = match minimum.saturating_sub(tally.basic()) {
        0 => payments(lang, context.by, points),
        short => say!(lang, ShortOf, short, minimum, (points > tally.basic()).then(|| say!(lang, FlowersAside))),
    };
    let rules = context.rules.other();
    let other = score(hand, tile, &Context { rules, ..*context }).ok().flatten().map(|other| other.points());
    let other = other.filter(|other| *other != points).map(|other| say!(lang, UnderOtherRules, rules, other));
    [outcome].into_iter().chain(other).collect()
}
