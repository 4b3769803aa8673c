//! The reason of advice in words: the first option against one other.

use crate::option::{self, percent};
use crate::phrase::Phrase;
use crate::{Lang, Message, route, warning};
use mahjong::score::Fan;
use play::advice::{Advice, Choice, Ground, Stance, Standing, Way};
use play::game::Move;

/// More kinds than this are counted, and not named.
const MOST_NAMED: usize = 5;
/// The least gap that is quoted between two chances, and between two dangers.
const LEAST_GAPS: [f64; 2] = [0.01, 0.005];

/// Two chances, if they differ by enough to show it. Small ones get a decimal.
fn chances(lang: Lang, other: f64, best: f64, least_gap: f64) -> Option<Message> {
    let is_fine = (other - best).abs() < 0.01 || percent(other) == percent(best) || other.max(best) < 0.03;
    let [shown, own] =
        [other, best].map(|chance| if is_fine { format!("{:.1}%", 100.0 * chance) } else { percent(chance) });
    ((other - best).abs() >= least_gap).then(|| say!(lang, Against, shown, own))
}

/// Another option's chance of a win against the first's.
pub(crate) fn wins(lang: Lang, other: f64, best: f64) -> Option<Message> {
    chances(lang, other, best, LEAST_GAPS[0])
}

fn amounts(lang: Lang, other: f64, best: f64, places: usize) -> Option<Message> {
    let [other, best] = [other, best].map(|amount| format!("{amount:.places$}"));
    (other != best).then(|| say!(lang, Against, other, best))
}

/// A move, as the subject of a clause.
fn subject(lang: Lang, choice: Option<Move>, best: &Choice) -> Message {
    match choice {
        Some(Move::Discard { tile }) => say!(lang, Throwing, tile),
        Some(Move::Chow { tiles }) => say!(lang, TheChow, tiles),
        Some(Move::Pung) => say!(lang, ThePung),
        Some(Move::Kong { tile: Some(tile) }) => say!(lang, TheKongOf, tile),
        Some(Move::Kong { tile: None }) => say!(lang, TheKong),
        Some(Move::Win) => say!(lang, Winning),
        Some(Move::Pass) | None => match best.choice {
            Some(Move::Chow { .. }) => say!(lang, PassingChow),
            Some(Move::Pung) => say!(lang, PassingPung),
            Some(Move::Kong { .. }) => say!(lang, PassingKong),
            _ => say!(lang, PassingWin),
        },
    }
}

/// The discards that are as good as the first option, unless a move was asked about.
pub(crate) fn equals(lang: Lang, advice: &Advice) -> Option<Message> {
    let tiles = Vec::from_iter(advice.equals.iter().filter_map(|choice| choice.discard()).take(MOST_NAMED));
    let (last, others) = tiles.split_last().filter(|_| !advice.is_asked && advice.options[0].discard().is_some())?;
    let named =
        if others.is_empty() { lang.word(last) } else { say!(lang, EitherOf, lang.joined(Phrase::List, others), last) };
    Some(say!(lang, AsGood, say!(lang, Throwing, named), ""))
}

/// What the exact plans show against a move that wins less often.
fn fault(lang: Lang, advice: &Advice, other: &Choice, ground: Ground) -> Option<Message> {
    let (best, is_pass) = (&advice.options[0], other.choice == Some(Move::Pass));
    let ((useful, own), (still_useful, theirs)) = (best.helpful(), other.helpful());
    let gained = still_useful - useful;
    let is_first = |fan| best.routes.first().is_some_and(|first| first.fan == Some(fan));
    let as_route = |fan| if is_first(fan) { lang.word(fan) } else { say!(lang, OtherWay, fan) };
    Some(match ground {
        Ground::Ready { .. } if other.standing() == Standing::Ready(Way::Draw) => say!(lang, OnlyDrawn),
        Ground::Ready { fan: Some(fan) } if best.choice == Some(Move::Pass) => say!(lang, BreaksReady, fan),
        Ground::Ready { fan: None } if best.choice == Some(Move::Pass) => say!(lang, BreaksReadyHand),
        Ground::Ready { .. } => say!(lang, MissesReady),
        Ground::Minimum => say!(lang, LeavesNoWay, advice.minimum),
        Ground::Concealment => say!(lang, LosesConcealment, Fan::ConcealedHand, advice.minimum),
        Ground::SetsBack { fan } if is_pass => say!(lang, IsSlowerFor, as_route(fan)),
        Ground::SetsBack { fan } => say!(lang, SetsBackFan, as_route(fan)),
        Ground::Distance => say!(lang, LeavesYou, option::standing(lang, other.standing())),
        Ground::OtherRoute { fan } => say!(lang, HeadsFor, route::name(lang, fan)),
        Ground::Useful { tiles } if tiles.is_empty() || tiles.len().max(gained.len()) > MOST_NAMED => {
            say!(lang, FewerUseful, theirs, own)
        }
        Ground::Useful { tiles } if !gained.is_empty() => say!(lang, SwapsUseful, gained, tiles, theirs, own),
        Ground::Useful { tiles } if best.waiting.way().is_some() => say!(lang, LosesWaits, tiles, theirs, own),
        Ground::Useful { tiles } => say!(lang, LosesUseful, tiles, theirs, own),
        _ => return None,
    })
}

/// What looks good about a move that wins less often all the same.
fn lure(lang: Lang, best: &Choice, other: &Choice) -> Option<Message> {
    match other.standing() {
        standing if standing < best.standing() => Some(say!(lang, LooksNearer)),
        standing => {
            (standing == best.standing() && other.helpful().1 > best.helpful().1).then(|| say!(lang, MoreUseful))
        }
    }
}

/// Why the compared option comes after the first.
pub(crate) fn comparison(lang: Lang, advice: &Advice) -> Option<Message> {
    let (best, (other, ground)) = (advice.options.first()?, advice.compared()?);
    let (subject, wins) = (subject(lang, other.choice, best), wins(lang, other.win, best.win));
    let drawback = match ground {
        Ground::Close => {
            let likeness = route::likeness(lang, best, other).filter(|_| advice.stance != Stance::Fold);
            return Some(say!(lang, AsGood, subject, likeness));
        }
        Ground::Win => return Some(say!(lang, GivesUpWin, subject, advice.tally?.points())),
        Ground::Place => {
            return Some(say!(
                lang,
                TablePointsAgainst,
                subject,
                amounts(lang, other.table_points?, best.table_points?, 2)
            ));
        }
        Ground::Size { fan } => {
            let less = say!(lang, GainsLess, amounts(lang, other.gain, best.gain, 0));
            fan.map_or(less.clone(), |fan| say!(lang, LacksFan, fan, less))
        }
        Ground::Danger { .. } => {
            let cause = warning::cause(lang, advice, other).map(|cause| say!(lang, Since, cause));
            say!(lang, Riskier, chances(lang, other.danger, best.danger, LEAST_GAPS[1]), cause)
        }
        Ground::Cost { side } => say!(lang, Dearer, side, amounts(lang, other.cost, best.cost, 0)),
        _ => {
            return Some(match (fault(lang, advice, other, ground), lure(lang, best, other)) {
                (Some(fault), _) => say!(lang, AndWinsLess, subject, fault, wins),
                (_, Some(lure)) => say!(lang, ButWinsLess, subject, lure, wins),
                _ => say!(lang, WinsLess, subject, wins),
            });
        }
    };
    Some(match wins.filter(|_| other.win > best.win) {
        Some(wins) => say!(lang, OftenerBut, subject, wins, drawback),
        None => say!(lang, Does, subject, drawback),
    })
}
