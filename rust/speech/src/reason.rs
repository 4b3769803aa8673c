//! The sentence that opens advice: the move, its aim, the comparison and any threat.
//!
//! Each clause only puts the advice's own figures into words, so that it is true of the position.

use crate::Format;
use crate::percent;
use crate::phrase::Phrase;
use mahjong::KindSet;
use mahjong::plan::Target;
use mahjong::score::{self, Fan, Tally};

use play::advice::{Advice, Because, Choice, Stance, Standing, Way};
use play::game::Move;
use play::seat::Knowledge;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A cost from which a tile is warned of.
const GRAVE_COST: f64 = 40.0;
/// The least points of a fan that explains such a cost.
const GRAVE_FAN: u16 = 12;
/// The least chance of a win for which a hand that is short of the minimum is said to be waiting.
const REAL_CHANCE: f64 = 0.005;

/// What one piece of advice is put into words from.
#[derive(Clone, Copy)]
struct Reason<'a> {
    format: Format,
    known: &'a Knowledge<'a>,
    advice: &'a Advice,
    best: &'a Choice,
}

/// Two figures, with as many decimals as it takes to see that they differ.
fn told_apart(a: f64, b: f64, least_places: usize) -> [String; 2] {
    let with = |places: usize| [a, b].map(|figure| format!("{figure:.places$}"));
    (least_places..=3).map(with).find(|[a, b]| a != b).unwrap_or_else(|| with(least_places))
}

impl Reason<'_> {
    /// The points of a hand, with the fans that make them up.
    fn aim(&self, target: &Target) -> String {
        let (format, context) = (self.format, self.known.goal().context());
        let scored = score::score(&target.hand, Some(target.win), &context).ok().flatten().map(|tally| tally.fans());
        let points = |fan: Fan| {
            scored
                .iter()
                .flatten()
                .find(|scored| scored.key == fan)
                .map_or(context.rules.points(fan), |scored| scored.total)
        };
        let fans = target.fans.iter().map(|fan| format!("{} {}", format.fan(*fan), points(*fan)));
        say!(format, Aim, target.points, format.joined(Phrase::List, fans))
    }

    /// The same for a win that is waited on.
    fn worth(&self, tally: &Tally) -> String {
        let fans = tally.fans().into_iter().map(|fan| format!("{} {}", self.format.fan(fan.key), fan.total));
        say!(self.format, Aim, tally.points(), self.format.joined(Phrase::List, fans))
    }

    /// The first option's winning tiles by their worth, highest first. Only the first group names its fans.
    fn worths(&self, way: Way) -> Vec<(String, String)> {
        let mut by_points = BTreeMap::<_, Vec<_>>::new();
        for (wait, tally) in self.best.waiting.winning(way) {
            by_points.entry(Reverse(tally.points())).or_default().push((wait.tile, tally));
        }
        let group = |(place, wins): (usize, Vec<(_, Tally)>)| {
            let (tiles, tally) = (self.format.tiles(wins.iter().map(|(tile, _)| *tile)), wins[0].1);
            let names_fans = place == 0 && wins.iter().all(|(_, other)| other.keys() == tally.keys());
            (tiles, if names_fans { self.worth(&tally) } else { say!(self.format, Points, tally.points()) })
        };
        by_points.into_values().enumerate().map(group).collect()
    }

    /// What a ready hand waits on, and what each wait is worth.
    fn readiness(&self, way: Way) -> String {
        let (format, waiting, worths) = (self.format, &self.best.waiting, self.worths(way));
        let each =
            || format.joined(Phrase::And, worths.iter().map(|(tiles, worth)| say!(format, OnItIs, tiles, worth)));
        let tiles = format.tiles(waiting.kinds(way));
        let opening = match (way, &worths[..]) {
            (Way::Discard, [(_, worth)]) => say!(format, ReadyFor, worth, tiles),
            (Way::Discard, _) => say!(format, ReadyOnSeveral, tiles, each()),
            (Way::Draw, _) => say!(format, ReadyOnlyDrawn, each()),
            (Way::Replacement, _) => say!(format, ReadyOnReplacement, tiles, each()),
        };
        let only_drawn = Some(waiting.kinds(Way::Draw) - waiting.kinds(way)).filter(|kinds| !kinds.is_empty());
        let only_drawn = only_drawn.map(|kinds| say!(format, WinsOnlyDrawn, format.tiles(kinds)));
        format.joined(Phrase::Clauses, [opening].into_iter().chain(only_drawn))
    }

    /// Where the first option leads.
    fn prospect(&self) -> String {
        let Reason { format, best, advice, .. } = *self;
        let live: KindSet = best.waiting.waits.iter().filter(|wait| wait.left > 0).map(|wait| wait.tile).collect();
        let needs_last_tile = !live.is_empty() && best.is_counted && best.win >= REAL_CHANCE;
        match (best.standing(), best.targets.first()) {
            (Standing::Ready(way), _) => self.readiness(way),
            _ if needs_last_tile && advice.minimum <= score::MINIMUM => {
                say!(format, ReadyForLastTile, format.tiles(live))
            }
            (Standing::Away(_), Some(target)) => say!(format, Aiming, format.standing(best), self.aim(target)),
            (Standing::Nowhere, _) if best.win > 0.0 => say!(format, OnlyByLuck, advice.minimum),
            (Standing::Nowhere, _) => say!(format, NothingInReach, advice.minimum),
            _ => say!(format, YouAre, format.standing(best)),
        }
    }

    /// The move, and what it is for.
    fn opening(&self) -> Vec<String> {
        let (Reason { format, known, advice, best }, words) = (*self, self.format.option_words(self.best));
        if let Some(tally) = advice.tally.filter(|_| advice.stance == Stance::Win) {
            let phrase = if known.board.offered.is_some() { Phrase::WinsFor } else { Phrase::WinsDrawnFor };
            return vec![format.say(phrase, &[&tally.points(), &format.fan(tally.keys()[0])])];
        }
        match (advice.stance, best.thrown()) {
            (Stance::Fold, Some(tile)) => {
                let is_safest =
                    advice.options.iter().all(|other| other.thrown().is_none() || other.danger >= best.danger);
                let opening = match best.distance.or(best.self_distance) {
                    _ if known.board.is_last_of_wall() => vec![words, say!(format, WallIsEmpty)],
                    None => vec![say!(format, GiveUp, words), self.prospect()],
                    Some(_) => vec![say!(format, GiveUp, words)],
                };
                opening.into_iter().chain(is_safest.then(|| say!(format, Safest, format.tile(tile)))).collect()
            }
            (Stance::Fold, None) if best.distance.is_some() => vec![words, say!(format, LittleChance)],
            _ => vec![words, self.prospect()],
        }
    }

    /// Another option, as the subject of a clause.
    fn subject(&self, option: &Choice) -> String {
        match option.choice {
            Some(Move::Discard { tile }) => say!(self.format, Throwing, self.format.tile(tile)),
            Some(Move::Chow { tiles }) => say!(self.format, TheChow, self.format.tiles(tiles)),
            Some(Move::Pung) => say!(self.format, ThePung),
            Some(Move::Kong { tile: Some(tile) }) => say!(self.format, TheKongOf, self.format.tile(tile)),
            Some(Move::Kong { tile: None }) => say!(self.format, TheKong),
            Some(Move::Win) => say!(self.format, Winning),
            Some(Move::Pass) | None => say!(self.format, Passing),
        }
    }

    /// Another option's chance against the first's, with decimals if they would otherwise look alike.
    fn chances(&self, other: f64, best: f64) -> String {
        let finely = || told_apart(100.0 * other, 100.0 * best, 1).map(|figure| figure + "%");
        let [other, best] = if percent(other) == percent(best) { finely() } else { [other, best].map(percent) };
        say!(self.format, Against, other, best)
    }

    fn amounts(&self, other: f64, best: f64, least_places: usize) -> String {
        let [other, best] = told_apart(other, best, least_places);
        say!(self.format, Against, other, best)
    }

    /// Why another option wins less often, as far as the exact plans show it.
    fn for_chance(&self, other: &Choice) -> String {
        let (Reason { format, known, best, .. }, subject) = (*self, self.subject(other));
        let ((_, theirs), (_, own)) = (other.helpful(), best.helpful());
        let (chances, useful) = (self.chances(other.win, best.win), say!(format, Against, theirs, own));
        let needs_concealment = best.targets.first().is_some_and(|target| target.fans.contains(&Fan::ConcealedHand));
        let opens = other.choice.and_then(|choice| known.hand_after(choice)).is_some_and(|hand| !hand.is_concealed());
        match (best.standing(), other.standing()) {
            (Standing::Wins, _) => say!(format, GivesUpWin, subject),
            _ if best.is_counted => say!(format, WinsLess, subject, chances),
            (Standing::Ready(_) | Standing::Away(_), Standing::Nowhere) => {
                say!(format, NoWayAndLess, subject, self.advice.minimum, chances)
            }
            _ if opens && needs_concealment => {
                say!(format, OpensAndLess, subject, format.fan(Fan::ConcealedHand), chances)
            }
            (near, far) if far > near && far != Standing::Nowhere => {
                say!(format, FurtherAndLess, subject, format.standing(other), chances)
            }
            (far, near) if far > near => say!(format, NearerButLess, subject, chances),
            (near, far) if far != near => say!(format, WinsLess, subject, chances),
            _ if theirs < own => say!(format, FewerUseful, subject, useful, chances),
            _ if theirs > own => say!(format, MoreUseful, subject, useful, chances),
            _ => say!(format, WinsLess, subject, chances),
        }
    }

    /// Why another option comes after the first.
    fn comparison(&self, other: &Choice, because: Because) -> String {
        let (Reason { format, best, .. }, subject) = (*self, self.subject(other));
        let (wins_more, chances) = (other.win > best.win + 0.01, self.chances(other.win, best.win));
        let (gains, dangers) = (self.amounts(other.gain, best.gain, 0), self.chances(other.danger, best.danger));
        let is_for_cost = other.cost * best.danger > other.danger * best.cost && other.cost > best.cost;
        match (because, other.table_points.zip(best.table_points)) {
            (Because::Close, _) => say!(format, AsGood, subject),
            (_, Some((theirs, own))) if other.value > best.value && own > theirs => {
                say!(format, WorseForPlace, subject, self.amounts(theirs, own, 2))
            }
            (Because::Chance, _) => self.for_chance(other),
            (Because::Size, _) if wins_more => say!(format, OftenerButLess, subject, chances, gains),
            (Because::Size, _) => say!(format, PaysLess, subject, gains),
            (Because::Danger, _) if is_for_cost => {
                say!(format, Dearer, subject, self.amounts(other.cost, best.cost, 0))
            }
            (Because::Danger, _) if wins_more => say!(format, OftenerButRiskier, subject, chances, dangers),
            (Because::Danger, _) => say!(format, Riskier, subject, dangers),
        }
    }

    /// The tile that would cost most, if a rival's melds explain that; or else the rival that made the seat careful.
    fn threat(&self) -> Option<String> {
        let Reason { format, advice, .. } = *self;
        let warning = |option: &Choice| {
            let threat = advice.threats.iter().find(|threat| Some(threat.side) == option.feared)?;
            let fan =
                threat.fans.iter().find(|fan| (f64::from(GRAVE_FAN)..option.cost).contains(&fan.points().into()))?;
            let (side, tile, cost) = (format.side(threat.side), format.tile(option.thrown()?), option.cost.round());
            Some(say!(format, Beware, side, format.fan(*fan), tile, cost))
        };
        let dearest = advice
            .options
            .iter()
            .filter(|option| option.cost >= GRAVE_COST)
            .max_by(|a, b| a.risk().total_cmp(&b.risk()));
        let readiest = advice.threats.iter().max_by(|a, b| a.ready.total_cmp(&b.ready));
        let ready = readiest.filter(|threat| threat.ready > 0.5 && advice.stance != Stance::Attack);
        let threat = dearest.and_then(warning).or_else(|| Some(say!(format, ProbablyReady, format.side(ready?.side))));
        threat.filter(|_| advice.stance != Stance::Win)
    }
}

impl Format {
    /// The first option, and then each of its reasons.
    pub fn clauses(self, known: &Knowledge, advice: &Advice) -> Vec<String> {
        let Some(best) = advice.options.first() else { return vec![say!(self, NoMove)] };
        let reason = Reason { format: self, known, advice, best };
        let comparison = advice.compared().map(|(other, because)| reason.comparison(other, because));
        reason.opening().into_iter().chain(comparison).chain(reason.threat()).collect()
    }

    /// The same, as sentences.
    pub fn recommendation(self, known: &Knowledge, advice: &Advice) -> String {
        self.sentences(self.clauses(known, advice))
    }
}

#[cfg(test)]
mod tests;
