//! The sentence that opens advice: the move, its aim, its danger and the comparison.
//!
//! Each clause only puts the advice's own figures into words, so that it is true of the position.

use crate::phrase::Phrase;
use crate::{Lang, Message, contrast, option, route, warning};
use mahjong::KindSet;
use mahjong::plan::Target;
use mahjong::score::{self, Fan, Tally};
use play::advice::{Advice, Choice, Ground, Stance, Standing, Way};
use play::game::Move;
use play::seat::Knowledge;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The danger of the advised tile is told from here up.
const TOLD_DANGER: f64 = 0.05;
/// A tile with this much less danger is a safer choice.
const MUCH_SAFER: f64 = 0.02;
/// The least chance of a win for which a hand that is short of the minimum is said to be waiting.
const REAL_CHANCE: f64 = 0.005;

/// What one piece of advice is put into words from.
#[derive(Clone, Copy)]
struct Reason<'a> {
    lang: Lang,
    known: &'a Knowledge<'a>,
    advice: &'a Advice,
    best: &'a Choice,
}

/// The points of a win, with the fans that make them up.
pub(crate) fn worth(lang: Lang, tally: &Tally) -> Message {
    let fans = tally.fans().into_iter().map(|fan| say!(lang, FanAndPoints, fan.key, fan.total));
    say!(lang, Aim, tally.points(), lang.joined(Phrase::List, fans))
}

impl Reason<'_> {
    /// The points of a hand, with the fans that make them up.
    fn aim(&self, target: &Target) -> Message {
        let (lang, context) = (self.lang, self.known.goal().context());
        let scored = score::score(&target.hand, Some(target.win), &context).ok().flatten().map(|tally| tally.fans());
        let points = |fan: Fan| {
            scored
                .iter()
                .flatten()
                .find(|scored| scored.key == fan)
                .map_or(context.rules.points(fan), |scored| scored.total)
        };
        let fans = target.fans.iter().map(|fan| say!(lang, FanAndPoints, fan, points(*fan)));
        say!(lang, Aim, target.points, lang.joined(Phrase::List, fans))
    }

    /// The first option's winning tiles by their worth, highest first. Only the first group names its fans.
    fn worths(&self, way: Way) -> Vec<(KindSet, Message)> {
        let mut by_points = BTreeMap::<_, Vec<_>>::new();
        for (wait, tally) in self.best.waiting.winning(way) {
            by_points.entry(Reverse(tally.points())).or_default().push((wait.tile, tally));
        }
        let group = |(place, wins): (usize, Vec<(_, Tally)>)| {
            let (tiles, tally) = (KindSet::from_iter(wins.iter().map(|(tile, _)| *tile)), wins[0].1);
            let names_fans = place == 0 && wins.iter().all(|(_, other)| other.keys() == tally.keys());
            (tiles, if names_fans { worth(self.lang, &tally) } else { say!(self.lang, Points, tally.points()) })
        };
        by_points.into_values().enumerate().map(group).collect()
    }

    /// What a ready hand waits on, and what each wait is worth.
    fn readiness(&self, way: Way) -> Message {
        let (lang, waiting, worths) = (self.lang, &self.best.waiting, self.worths(way));
        let each = || lang.joined(Phrase::And, worths.iter().map(|(tiles, worth)| say!(lang, OnItIs, tiles, worth)));
        let tiles = waiting.kinds(way);
        let opening = match (way, &worths[..]) {
            (Way::Discard, [(_, worth)]) => say!(lang, ReadyFor, worth, tiles),
            (Way::Discard, _) => say!(lang, ReadyOnSeveral, tiles, each()),
            (Way::Draw, _) => say!(lang, ReadyOnlyDrawn, each()),
            (Way::Replacement, _) => say!(lang, ReadyOnReplacement, tiles, each()),
        };
        let only_drawn = Some(waiting.kinds(Way::Draw) - waiting.kinds(way)).filter(|kinds| !kinds.is_empty());
        let only_drawn = only_drawn.map(|kinds| say!(lang, WinsOnlyDrawn, kinds));
        lang.joined(Phrase::Clauses, [opening].into_iter().chain(only_drawn))
    }

    /// The likeliest route of a hand that is this far from ready.
    fn heading(&self, distance: u8, nearest: &Target) -> Message {
        let (lang, away) = (self.lang, |distance| option::standing(self.lang, Standing::Away(distance)));
        match self.best.routes.first() {
            Some(first) if first.distance > distance => {
                say!(lang, HeadingFurther, away(distance), route::with_core(lang, first), away(first.distance))
            }
            Some(first) if first.fan.is_some() => say!(lang, Heading, away(distance), route::with_core(lang, first)),
            first => say!(lang, Aiming, away(distance), self.aim(first.map_or(nearest, |first| &first.target))),
        }
    }

    /// Where the first option leads.
    fn prospect(&self) -> Message {
        let Reason { lang, best, advice, .. } = *self;
        let live: KindSet = best.waiting.waits.iter().filter(|wait| wait.left > 0).map(|wait| wait.tile).collect();
        let needs_last_tile = !live.is_empty() && best.is_late && best.win >= REAL_CHANCE;
        match (best.standing(), best.targets.first()) {
            (Standing::Ready(way), _) => self.readiness(way),
            _ if needs_last_tile && advice.minimum <= score::MINIMUM => {
                say!(lang, ReadyForLastTile, live)
            }
            (Standing::Away(distance), Some(nearest)) => self.heading(distance, nearest),
            (Standing::Nowhere, _) if best.win >= REAL_CHANCE && advice.minimum <= score::MINIMUM => {
                say!(lang, OnlyByLuck, advice.minimum)
            }
            (Standing::Nowhere, _) => say!(lang, NothingInReach, advice.minimum),
            _ => say!(lang, YouAre, option::standing(lang, best.standing())),
        }
    }

    /// The move, and what it is for.
    fn opening(&self) -> Vec<Message> {
        let (Reason { lang, known, advice, best }, words) = (*self, option::words(self.lang, self.best));
        if let Some(tally) = advice.tally.filter(|_| advice.stance == Stance::Win) {
            let phrase = if known.board.offered.is_some() { Phrase::WinsFor } else { Phrase::WinsDrawnFor };
            return vec![lang.say(phrase, &[&tally.points(), &tally.keys()[0]])];
        }
        let passed = advice.tally.filter(|_| advice.option(Move::Win).is_some());
        let words = passed.map_or(words.clone(), |tally| say!(lang, LetWinGo, tally.points(), words));
        match (advice.stance, best.thrown()) {
            (Stance::Fold, Some(tile)) => {
                let is_safest =
                    advice.options.iter().all(|other| other.thrown().is_none() || other.danger >= best.danger);
                let opening = match best.distance.or(best.self_distance) {
                    _ if known.board.is_last_of_wall() => vec![words, say!(lang, WallIsEmpty)],
                    None => vec![say!(lang, GiveUp, words), self.prospect()],
                    Some(_) => vec![say!(lang, GiveUp, words)],
                };
                opening.into_iter().chain(is_safest.then(|| say!(lang, Safest, tile))).collect()
            }
            (Stance::Fold, None) if best.distance.is_some() => vec![words, say!(lang, LittleChance)],
            _ => vec![words, self.prospect()],
        }
    }

    /// The danger of the advised tile, and why it is thrown all the same.
    fn danger(&self) -> Option<Message> {
        let Reason { lang, advice, best, .. } = *self;
        let danger = warning::danger(lang, advice, best).filter(|_| best.danger >= TOLD_DANGER)?;
        let is_safer = |other: &&Choice| other.danger <= best.danger - MUCH_SAFER;
        let safer = advice.options.iter().filter(is_safer).find_map(|other| Some((other.discard()?, other.win)));
        let compared =
            advice.compared().filter(|(_, ground)| *ground != Ground::Close).and_then(|(other, _)| other.discard());
        let excuse = match safer {
            // The discard is part of a claim, and the comparison speaks for that.
            _ if best.then.is_some() => None,
            Some((tile, _)) if Some(tile) == compared => Some(say!(lang, StillWorth)),
            Some((tile, win)) if win < best.win => {
                Some(say!(lang, SaferWinsLess, tile, contrast::wins(lang, win, best.win)))
            }
            Some((tile, _)) => Some(say!(lang, SaferIsWorse, tile)),
            None => (advice.stance != Stance::Fold).then(|| say!(lang, NothingSafer)),
        };
        Some(lang.joined(Phrase::Clauses, [danger].into_iter().chain(excuse)))
    }
}

/// The first option, and then each of its reasons.
pub fn clauses(lang: Lang, known: &Knowledge, advice: &Advice) -> Vec<Message> {
    let Some(best) = advice.options.first() else { return vec![say!(lang, NoMove)] };
    let reason = Reason { lang, known, advice, best };
    let given_up = advice.reason.and_then(|reason| reason.given_up).map(|fan| say!(lang, GivesUpFan, fan));
    let rest = [given_up, reason.danger(), contrast::equals(lang, advice), contrast::comparison(lang, advice)];
    reason.opening().into_iter().chain(rest.into_iter().flatten()).collect()
}

/// The same as sentences in two parts, for a small screen: the move with its comparison, and then the rest.
pub fn brief_and_rest(lang: Lang, known: &Knowledge, advice: &Advice) -> [Message; 2] {
    let mut rest = clauses(lang, known, advice);
    let first = rest.remove(0);
    let comparison = if advice.reason.is_some() { rest.pop() } else { None };
    [lang.sentences([first].into_iter().chain(comparison)), lang.sentences(rest)]
}

/// All of them, as sentences.
pub fn recommendation(lang: Lang, known: &Knowledge, advice: &Advice) -> Message {
    lang.sentences(clauses(lang, known, advice))
}

/// The same with the warnings after it, for a reader that gets one text.
pub fn with_warnings(lang: Lang, known: &Knowledge, advice: &Advice) -> Message {
    let sentences = [recommendation(lang, known, advice)].into_iter().chain(warning::warnings(lang, advice));
    lang.joined(Phrase::Sentences, sentences)
}

#[cfg(test)]
mod tests;
