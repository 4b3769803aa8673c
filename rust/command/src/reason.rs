//! The sentence that opens advice: the move, its aim, the comparison and any threat.
//!
//! Each clause only puts the advice's own figures into words, so that it is true of the position.

use crate::advice::{hand_left, percent};
use crate::page::Format;
use crate::phrase::Phrase;
use mahjong::KindSet;
use mahjong::plan::Target;
use mahjong::score::{self, Fan};
use mahjong::shanten::Analysis;
use play::advice::{Advice, Because, Choice, Stance, boldest};
use play::game::Move;
use play::seat::Knowledge;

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

    /// The unseen kinds that would complete the hand that is left, whatever it then scored.
    fn shape_waits(&self) -> KindSet {
        let waits = hand_left(self.known, self.best).and_then(|hand| Some(Analysis::of(&hand).ok()?.waits()));
        waits.unwrap_or_default() & self.known.unseen().kinds()
    }

    /// Where the first option leads.
    fn prospect(&self) -> String {
        let (Reason { format, best, advice, .. }, waits) = (*self, self.shape_waits());
        let is_waiting = !waits.is_empty() && best.win >= REAL_CHANCE;
        match (best.distance, best.self_distance, best.targets.first()) {
            (Some(0), _, Some(target)) if best.useful.len() == 1 => {
                say!(format, ReadyFor, self.aim(target), format.tiles(best.useful))
            }
            (Some(0), _, Some(target)) => {
                say!(format, ReadyOnSeveral, format.tiles(best.useful), format.tile(target.win), self.aim(target))
            }
            (Some(0), ..) => say!(format, YouAre, format.standing(best)),
            (_, Some(0), _) => say!(format, ReadyOnlyDrawn),
            _ if is_waiting && best.is_counted && advice.minimum <= score::MINIMUM => {
                say!(format, ReadyForLastTile, format.tiles(waits))
            }
            _ if is_waiting && matches!(best.choice, Some(Move::Kong { .. })) => {
                say!(format, ReadyForLuck, format.tiles(waits))
            }
            (Some(distance), _, Some(target)) => {
                say!(format, Aiming, format.readiness(distance as i8), self.aim(target))
            }
            (Some(_), ..) | (_, Some(_), _) => say!(format, YouAre, format.standing(best)),
            _ if best.win > 0.0 => say!(format, OnlyByLuck, advice.minimum),
            _ => say!(format, NothingInReach, advice.minimum),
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
            Some(Move::Kong { .. }) => say!(self.format, TheKong),
            Some(Move::Win) => say!(self.format, Winning),
            Some(Move::Pass) | None => say!(self.format, Passing),
        }
    }

    /// Another option's chance against the first's, with a decimal if they would otherwise look alike.
    fn chances(&self, other: f64, best: f64) -> String {
        let finely = |chance: f64| format!("{:.*}%", if (other - best).abs() < 0.001 { 2 } else { 1 }, 100.0 * chance);
        let (other, best) = if percent(other) == percent(best) {
            (finely(other), finely(best))
        } else {
            (percent(other), percent(best))
        };
        say!(self.format, Against, other, best)
    }

    fn amounts(&self, other: f64, best: f64) -> String {
        let places = usize::from(other.round() == best.round());
        say!(self.format, Against, format!("{other:.places$}"), format!("{best:.places$}"))
    }

    /// Why another option wins less often, as far as the exact plans show it.
    fn for_chance(&self, other: &Choice) -> String {
        let (Reason { format, known, best, .. }, subject) = (*self, self.subject(other));
        let (chances, useful) = (self.chances(other.win, best.win), say!(format, Against, other.left, best.left));
        let needs_concealment = best.targets.first().is_some_and(|target| target.fans.contains(&Fan::ConcealedHand));
        let opens = other.choice.and_then(|choice| known.hand_after(choice)).is_some_and(|hand| !hand.is_concealed());
        match (best.distance, other.distance) {
            _ if best.choice == Some(Move::Win) => say!(format, GivesUpWin, subject),
            _ if best.is_counted => say!(format, WinsLess, subject, chances),
            (Some(_), None) => say!(format, NoWayAndLess, subject, self.advice.minimum, chances),
            _ if opens && needs_concealment => {
                say!(format, OpensAndLess, subject, format.fan(Fan::ConcealedHand), chances)
            }
            (Some(near), Some(far)) if far > near => {
                say!(format, FurtherAndLess, subject, format.standing(other), chances)
            }
            (Some(far), Some(near)) if far > near => say!(format, NearerButLess, subject, chances),
            (Some(_), _) if other.left < best.left => say!(format, FewerUseful, subject, useful, chances),
            (Some(_), _) if other.left > best.left => say!(format, MoreUseful, subject, useful, chances),
            _ => say!(format, WinsLess, subject, chances),
        }
    }

    /// Why another option comes after the first.
    fn comparison(&self, other: &Choice, because: Because) -> String {
        let (Reason { format, best, .. }, subject) = (*self, self.subject(other));
        let (wins_more, chances) = (other.win > best.win + 0.01, self.chances(other.win, best.win));
        let (gains, dangers) = (self.amounts(other.gain, best.gain), self.chances(other.danger, best.danger));
        let is_for_cost = other.cost * best.danger > other.danger * best.cost && other.cost > best.cost;
        match (because, other.table_points.zip(best.table_points)) {
            (_, Some((theirs, own))) if other.value > best.value && own > theirs => {
                say!(format, WorseForPlace, subject, say!(format, Against, format!("{theirs:.2}"), format!("{own:.2}")))
            }
            (Because::Close, _) => say!(format, AsGood, subject),
            (Because::Chance, _) => self.for_chance(other),
            (Because::Size, _) if wins_more => say!(format, OftenerButLess, subject, chances, gains),
            (Because::Size, _) => say!(format, PaysLess, subject, gains),
            (Because::Danger, _) if is_for_cost => say!(format, Dearer, subject, self.amounts(other.cost, best.cost)),
            (Because::Danger, _) if wins_more => say!(format, OftenerButRiskier, subject, chances, dangers),
            (Because::Danger, _) => say!(format, Riskier, subject, dangers),
        }
    }

    /// The comparison that was asked for, after one with the move that danger ruled out.
    fn comparisons(&self) -> Vec<String> {
        let advice = self.advice;
        let versus = advice.versus.and_then(|versus| Some((advice.option(versus.choice)?, versus.because)));
        // A win needs no defence against a move that nobody asked about.
        let versus = versus.filter(|_| advice.stance != Stance::Win || advice.is_asked);
        let is_wary = matches!(advice.stance, Stance::Careful | Stance::Fold);
        let ruled_out = boldest(&advice.options)
            .filter(|bold| is_wary && bold.risk() > self.best.risk() && bold.win > self.best.win);
        let ruled_out = ruled_out.filter(|bold| versus.is_none_or(|(other, _)| other.choice != bold.choice));
        let compared = ruled_out.map(|bold| (bold, Because::Danger)).into_iter().chain(versus);
        compared.map(|(other, because)| self.comparison(other, because)).collect()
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
    pub(crate) fn clauses(self, known: &Knowledge, advice: &Advice) -> Vec<String> {
        let Some(best) = advice.options.first() else { return vec![say!(self, NoMove)] };
        let reason = Reason { format: self, known, advice, best };
        reason.opening().into_iter().chain(reason.comparisons()).chain(reason.threat()).collect()
    }

    /// The same, as sentences.
    pub(crate) fn recommendation(self, known: &Knowledge, advice: &Advice) -> String {
        self.sentences(self.clauses(known, advice))
    }
}

#[cfg(test)]
mod tests;
