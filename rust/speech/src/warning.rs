//! What advice says of the rivals: the warnings that come before it, and the danger of the tile that it throws.

use crate::option::percent;
use crate::phrase::Phrase;
use crate::{Lang, Message, route};
use mahjong::KindSet;
use mahjong::score::{Fan, result::BASE};
use play::advice::route::RivalRoute;
use play::advice::{Advice, Choice, Stance, Threat};

/// A cost from which a tile is warned of.
const GRAVE_COST: f64 = 40.0;
/// The least points of a fan that explains such a cost.
const GRAVE_FAN: u16 = 12;
/// A route with this chance is probable, and so is a rival's readiness.
const PROBABLE: f64 = 0.5;
/// A rival who is less likely to be ready is not warned of for an ordinary route.
const NEARLY_READY: f64 = 0.25;
/// A route with less of a chance explains no danger.
const LEAST_REASON: f64 = 0.1;

/// The rival's dearest tile in this hand, if its melds explain the cost.
fn of_cost(lang: Lang, advice: &Advice, threat: &Threat) -> Option<Message> {
    let grave = advice.options.iter().filter(|option| option.cost >= GRAVE_COST && option.feared == Some(threat.side));
    let dearest = grave.max_by(|a, b| a.risk().total_cmp(&b.risk()))?;
    let within_cost = f64::from(GRAVE_FAN)..=dearest.cost - f64::from(BASE);
    let fan = threat.fans.iter().position(|fan| within_cost.contains(&fan.points().into()))?;
    // The same melds may begin a still greater fan, or one that is nearly as great.
    let akin = threat.fans.iter().skip(fan.saturating_sub(1)).take(2);
    let fans = akin.filter(|own| 2 * own.points() > threat.fans[fan].points()).rev().map(|fan| lang.word(fan));
    let fans = fans.reduce(|lesser, greater| say!(lang, EitherOf, lesser, greater));
    Some(say!(lang, Beware, threat.side, fans, dearest.thrown()?, dearest.cost.round()))
}

/// A large fan that lies on the table already.
fn of_melds(lang: Lang, threat: &Threat) -> Option<Message> {
    let is_made = |fan: &&Fan| (GRAVE_FAN..=threat.least).contains(&fan.points()) && threat.ready > 0.0;
    Some(say!(lang, BewareOfMelds, threat.side, *threat.fans.iter().find(is_made)?, threat.least))
}

fn of_route(lang: Lang, threat: &Threat) -> Option<Message> {
    let likeliest = threat.routes.first().filter(|route| route.chance > PROBABLE && threat.ready >= NEARLY_READY)?;
    let is_suit_unknown = likeliest.fan == Fan::HalfFlush && likeliest.wants.is_within(KindSet::HONOURS);
    let wants =
        route::wants(lang, likeliest).map(|wants| if is_suit_unknown { say!(lang, HonoursOnly) } else { wants });
    Some(say!(lang, BewareOfRoute, threat.side, likeliest.fan, wants?))
}

/// A rival with four melds has one tile, and wins on its twin.
fn of_single_wait(lang: Lang, advice: &Advice, threat: &Threat) -> Option<Message> {
    let thrown = threat.single_wait.filter(|_| threat.ready > PROBABLE)?;
    let is_made = |fan: &&Fan| {
        **fan == Fan::AllPungs
            || fan.points() <= threat.least
                && threat.routes.iter().any(|route| route.fan == **fan && route.wants.is_empty())
    };
    let fan = threat.fans.iter().find(is_made).map(|fan| say!(lang, MakeAnd, fan));
    let (warning, held) = (say!(lang, BewareOfSingle, threat.side, fan), thrown & advice.hand.concealed().kinds());
    Some(if held.is_empty() { warning } else { say!(lang, OwnAreSafest, warning, held) })
}

fn of_readiness(lang: Lang, advice: &Advice, threat: &Threat) -> Option<Message> {
    (threat.ready > PROBABLE && advice.stance != Stance::Attack).then(|| say!(lang, ProbablyReady, threat.side))
}

/// At most one sentence for each rival, the readiest first.
pub fn warnings(lang: Lang, advice: &Advice) -> Vec<Message> {
    let mut threats = Vec::from_iter(advice.threats.iter().filter(|_| advice.stance != Stance::Win));
    threats.sort_by(|a, b| b.ready.total_cmp(&a.ready));
    let warning = |threat| {
        of_cost(lang, advice, threat)
            .or_else(|| of_melds(lang, threat))
            .or_else(|| of_single_wait(lang, advice, threat))
            .or_else(|| of_route(lang, threat))
            .or_else(|| of_readiness(lang, advice, threat))
    };
    threats.into_iter().filter_map(warning).map(|warning| lang.sentences([warning])).collect()
}

/// Why the rival that an option has most to fear from may win on its tile.
pub(crate) fn cause(lang: Lang, advice: &Advice, option: &Choice) -> Option<Message> {
    let (tile, threat) = (option.thrown()?, advice.threats.iter().find(|threat| Some(threat.side) == option.feared)?);
    let wanted = |route: &RivalRoute| Some(say!(lang, WantsFor, route::wants(lang, route)?, route.fan));
    let fits_cost = |route: &&RivalRoute| option.cost < GRAVE_COST || route.fan.points() >= GRAVE_FAN;
    let explaining = threat.routes.iter().filter(|route| route.chance >= LEAST_REASON && route.wants.contains(tile));
    let mut explaining = Vec::from_iter(explaining.filter(fits_cost));
    // Two flushes want the same tiles, so the likelier speaks for both.
    let is_flush = |route: &RivalRoute| matches!(route.fan, Fan::HalfFlush | Fan::FullFlush);
    explaining.dedup_by(|later, earlier| is_flush(later) && is_flush(earlier));
    Some(match Vec::from_iter(explaining.into_iter().filter_map(wanted).take(2)) {
        wants if wants.is_empty() => say!(lang, ReadyByChance, threat.side, percent(threat.ready)),
        wants => say!(lang, MayWant, threat.side, lang.joined(Phrase::Or, wants)),
    })
}

/// The danger of an option's tile, with its cause.
pub(crate) fn danger(lang: Lang, advice: &Advice, option: &Choice) -> Option<Message> {
    Some(say!(lang, Dangerous, option.thrown()?, percent(option.danger), cause(lang, advice, option)?))
}
