//! Routes, in a player's words.

use crate::phrase::Phrase;
use crate::{Lang, Message, option};
use mahjong::score::Fan;
use mahjong::tiles::Suit;
use mahjong::{KindSet, MeldKind};
use play::advice::route::{RivalRoute, Route};
use play::advice::{Choice, Standing};

/// A fan of more tiles is one of the whole hand, and its name says enough.
const MOST_CORE_TOLD: usize = 9;

/// A route's main fan, or that it has none.
pub fn name(lang: Lang, fan: Option<Fan>) -> Message {
    fan.map_or_else(|| say!(lang, SmallFans), |fan| lang.word(fan))
}

/// Its name, with the tiles that make the fan.
pub(crate) fn with_core(lang: Lang, route: &Route) -> Message {
    let name = name(lang, route.fan);
    if (1..=MOST_CORE_TOLD).contains(&route.core.len()) { say!(lang, FanOn, name, route.core) } else { name }
}

/// The claims that a route wants, such as "chow 3m 5p, pung R".
pub fn calls(lang: Lang, route: &Route) -> Message {
    let of_kind = |kind: MeldKind| {
        let tiles = KindSet::from_iter(route.calls.iter().filter(|call| call.kind == kind).map(|call| call.tile));
        (!tiles.is_empty()).then(|| say!(lang, CallOf, kind, tiles))
    };
    lang.joined(Phrase::List, [MeldKind::Chow, MeldKind::Pung].into_iter().filter_map(of_kind))
}

/// How far a route is, and then those claims.
pub fn way(lang: Lang, route: &Route) -> Message {
    let distance = option::standing(lang, Standing::Away(route.distance));
    if route.calls.is_empty() { distance } else { say!(lang, Clauses, distance, calls(lang, route)) }
}

/// What a rival's route wants, if that can be said briefly.
pub(crate) fn wants(lang: Lang, route: &RivalRoute) -> Option<Message> {
    use Phrase::{AnyBamboo, AnyCharacter, AnyDot};
    let suits = [(Suit::Characters, AnyCharacter), (Suit::Dots, AnyDot), (Suit::Bamboo, AnyBamboo)];
    let suited = route.wants - KindSet::HONOURS;
    let any = suits.into_iter().find(|(suit, _)| !suited.is_empty() && suited.is_within(suit.kinds()));
    match (route.fan, any.map(|(_, any)| lang.say(any, &[]))) {
        (Fan::FullFlush, Some(any)) => Some(any),
        (Fan::HalfFlush, Some(any)) => Some(say!(lang, OrHonour, any)),
        (Fan::HalfFlush, None) if route.is_narrow() => Some(say!(lang, AnyHonour)),
        _ => route.is_narrow().then(|| lang.word(route.wants)),
    }
}

/// Why two options are about as good, as far as their routes show it. A ready hand has its waits instead.
pub(crate) fn likeness(lang: Lang, best: &Choice, other: &Choice) -> Option<Message> {
    let (own, theirs) = (best.routes.first().filter(|_| best.waiting.way().is_none())?, other.routes.first()?);
    // A route may spare one copy of a tile, and use another.
    let is_unused = |tile, route: &Route| !route.target.hand.concealed().kinds().contains(tile);
    let is_idle = |option: &Choice, beside: &Choice| {
        option.discard().is_some_and(|tile| beside.routes.iter().all(|route| is_unused(tile, route)))
    };
    Some(match own.fan {
        _ if is_idle(other, best) && is_idle(best, other) => say!(lang, InNoRoute),
        _ if own.fan != theirs.fan => say!(lang, HeadsInstead, name(lang, theirs.fan)),
        Some(fan) if own.can_spare(other) && theirs.can_spare(best) => say!(lang, CanSpare, fan),
        fan => say!(lang, BothHead, name(lang, fan)),
    })
}
