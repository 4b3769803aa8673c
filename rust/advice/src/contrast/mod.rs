//! What a teacher would say against one move: the first thing, in a fixed order, that accounts for its being worse.

use super::route::main_fan;
use super::route::own::Prospects;
use super::{Advice, Because, Choice, Stance, Standing, Threat, boldest};
use mahjong::KindSet;
use mahjong::score::Fan;
use mahjong::shanten::Analysis;
use serde::Serialize;
use std::cmp::Reverse;
use table::game::Move;
use table::seat::{Knowledge, Side};

/// A route with less of a share is no reason for anything.
const TELLING_SHARE: f64 = 0.25;
/// A rival's route with less of a chance explains no danger.
const TELLING_CHANCE: f64 = 0.15;

/// The fans that no hand with a meld can make.
const UNMELDED: [Fan; 6] = [
    Fan::SevenPairs,
    Fan::SevenShiftedPairs,
    Fan::ThirteenOrphans,
    Fan::NineGates,
    Fan::GreaterHonoursAndKnittedTiles,
    Fan::LesserHonoursAndKnittedTiles,
];

/// What is wrong with a move, beside the first option. They stand in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each sort describes its fields")]
pub enum Ground {
    /// Nothing that can be told.
    Close,
    /// It gives up a win.
    Win,
    /// It is worth more points, and fewer table points.
    Place,
    /// The first is ready, with this main fan, and it is less so.
    Ready { fan: Option<Fan> },
    /// It leaves no hand of the minimum within reach.
    Minimum,
    /// It opens a hand that reaches the minimum only if it stays concealed.
    Concealment,
    /// It is further from this fan, which is one of the first's likely routes.
    SetsBack { fan: Fan },
    /// It is further from ready.
    Distance,
    /// It heads for this fan, and the first does not.
    OtherRoute { fan: Option<Fan> },
    /// It is as near, with fewer useful tiles. These kinds are useful only to the first.
    Useful { tiles: KindSet },
    /// It wins less often, and no exact fact shows why.
    Chance,
    /// It gains less by a win, for want of this fan if one is known.
    Size { fan: Option<Fan> },
    /// Its tile is likelier to be won on, by this rival, and for this fan if the tile fits one.
    Danger { side: Side, fan: Option<Fan> },
    /// Its tile is dearer if this rival wins on it.
    Cost { side: Side },
}

/// The first option against the one move that is most worth comparing it with.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Reason {
    /// That move.
    #[serde(rename = "move")]
    pub choice: Move,
    /// What is wrong with it.
    #[serde(flatten)]
    pub ground: Ground,
    /// A fan that it may well make, and that the first option's meld makes impossible.
    pub given_up: Option<Fan>,
}

/// How a player who only counts tiles would rank an option, the best first.
fn by_counting(known: &Knowledge, option: &Choice) -> Option<(i8, Reverse<usize>)> {
    let analysis = Analysis::of(&option.kept).ok()?;
    Some((analysis.shanten(), Reverse(known.unseen().count_of(analysis.ukeire()))))
}

impl Advice {
    /// The move to set against the first, if nobody has asked about one. It is the likeliest wrong one.
    pub(super) fn likeliest_other(&self, known: &Knowledge) -> Option<&Choice> {
        let (best, others) = self.options.split_first().filter(|_| self.stance != Stance::Win)?;
        let is_wary = matches!(self.stance, Stance::Careful | Stance::Fold);
        let ruled_out =
            boldest(&self.options).filter(|bold| is_wary && bold.risk() > best.risk() && bold.win > best.win);
        let passed = self.option(Move::Win).or(self.option(Move::Pass)).filter(|other| other.choice != best.choice);
        if passed.is_some() || best.discard().is_none() {
            return passed.or(others.first());
        }
        let mut wrong = others.iter().filter(|other| Because::of(best, other) != Because::Close);
        let shanten = |option| by_counting(known, option).map(|(shanten, _)| shanten);
        let tempting = wrong.clone().filter(|other| !is_wary && shanten(other) <= shanten(best));
        let tempting = tempting.min_by_key(|other| by_counting(known, other));
        ruled_out.filter(|bold| Because::of(best, bold) != Because::Close).or(tempting).or_else(|| {
            // Beside moves that are as good, one that nobody would make needs no word.
            wrong.next().filter(|other| other.choice == others[0].choice)
        })
    }
}

/// The first option and another, with the hands within reach of the other.
pub(super) struct Contrast<'a> {
    pub best: &'a Choice,
    pub other: &'a Choice,
    pub reach: &'a Prospects,
    pub threats: &'a [Threat; 3],
    pub minimum: u16,
}

impl Contrast<'_> {
    pub fn reason(&self) -> Option<Reason> {
        let Contrast { best, other, .. } = *self;
        let ground = match Because::of(best, other) {
            _ if best.choice == Some(Move::Win) => Ground::Win,
            _ if other.choice == Some(Move::Win) => Ground::Place,
            Because::Close => Ground::Close,
            _ if other.value > best.value => Ground::Place,
            Because::Chance => self.of_chance(),
            Because::Size => Ground::Size { fan: best.aim().into_iter().find(|fan| !other.aim().contains(fan)) },
            Because::Danger => self.of_danger().unwrap_or(Ground::Close),
        };
        let is_ended = |fan: &Fan| UNMELDED.contains(fan) && !best.kept.melds().is_empty();
        let mut telling =
            other.routes.iter().filter(|route| route.share >= TELLING_SHARE).filter_map(|route| route.fan);
        Some(Reason { choice: other.choice?, ground, given_up: telling.find(is_ended) })
    }

    fn of_chance(&self) -> Ground {
        let Contrast { best, other, .. } = *self;
        let (own, theirs, is_open) = (best.standing(), other.standing(), !best.is_late && best.waiting.way().is_none());
        let ((useful, count), (still_useful, their_count)) = (best.helpful(), other.helpful());
        let heading = |option: &Choice| option.routes.first().filter(|_| is_open).map(|route| route.fan);
        match (self.set_back().filter(|_| is_open), heading(best).zip(heading(other))) {
            _ if theirs > own && matches!(own, Standing::Ready(_)) => Ground::Ready { fan: main_fan(best.aim()) },
            _ if theirs > own && theirs == Standing::Nowhere => Ground::Minimum,
            _ if theirs > own && self.loses_concealment() => Ground::Concealment,
            (Some(fan), _) => Ground::SetsBack { fan },
            _ if theirs > own => Ground::Distance,
            (_, Some((own, fan))) if own != fan => Ground::OtherRoute { fan },
            _ if theirs == own && their_count < count => Ground::Useful { tiles: useful - still_useful },
            _ => Ground::Chance,
        }
    }

    fn loses_concealment(&self) -> bool {
        let Some(aim) = self.best.routes.first().map(|route| &route.target) else { return false };
        let is_needed = aim.points < self.minimum + Fan::ConcealedHand.points();
        is_needed && aim.fans.contains(&Fan::ConcealedHand) && !self.other.kept.is_concealed()
    }

    fn set_back(&self) -> Option<Fan> {
        let telling = self.best.routes.iter().filter(|route| route.share >= TELLING_SHARE);
        let is_further = |fan, distance| self.reach.is_further(fan, distance, self.other.distance);
        telling.filter_map(|route| route.fan.filter(|fan| is_further(*fan, route.distance))).next()
    }

    fn of_danger(&self) -> Option<Ground> {
        let Contrast { best, other, threats, .. } = *self;
        let threat = threats.iter().find(|threat| Some(threat.side) == other.feared)?;
        if other.cost * best.danger > other.danger * best.cost && other.cost > best.cost {
            return Some(Ground::Cost { side: threat.side });
        }
        let tile = other.thrown().or(other.kept.melds().last().map(|meld| meld.tile()))?;
        let fitting = threat.routes.iter().filter(|route| route.is_narrow() && route.wants.contains(tile));
        let fan = fitting.filter(|route| route.chance >= TELLING_CHANCE).map(|route| route.fan).next();
        Some(Ground::Danger { side: threat.side, fan })
    }
}

#[cfg(test)]
mod tests;
