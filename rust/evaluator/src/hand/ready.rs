//! What 13 tiles win on, exactly.

use super::GREATEST_PAY;
use super::weigh::Rate;
use crate::lanes::log2;
use crate::net::Put;
use crate::scene::Draws;
use crate::{Scene, USUAL_GAIN, Worth, gain};
use mahjong::plan::Goal;
use mahjong::score::{self, Fan, Tally, WaitWorth};
use mahjong::{Bag, Hand, Kind};

/// The size of a win, as an input.
#[inline(always)]
fn of_pay(gain: f32, chance: f32) -> f32 {
    if chance > 0.0 { 1.4 * log2((gain / chance).min(GREATEST_PAY) / USUAL_GAIN) } else { 0.0 }
}

/// A tile that completes a hand, with what a win on it gains. That is 0 if it is under the minimum.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    /// Its kind.
    pub tile: Kind,
    /// The gain on a rival's discard.
    pub if_thrown: f32,
    /// The gain on the seat's own draw.
    pub if_drawn: f32,
    /// The same two, for the last tile of the wall or a kong's replacement, which add a fan.
    pub(crate) if_lucky: [f32; 2],
}

pub(crate) fn waits(hand: &Hand, goal: &Goal, unseen: Bag) -> Vec<Wait> {
    let gained = |tally: Tally, is_drawn, more: u16| {
        let basic = tally.basic() + more;
        f32::from(basic >= goal.minimum) * gain(basic + hand.flowers().len() as u16, is_drawn)
    };
    let for_luck = Fan::LastTileDraw.points();
    let wait = |WaitWorth { tile, discard, drawn }| Wait {
        tile,
        if_thrown: gained(discard, false, 0),
        if_drawn: gained(drawn, true, 0),
        if_lucky: [gained(discard, false, for_luck), gained(drawn, true, for_luck)],
    };
    let seen = unseen.plus(hand.held()).rest().only(mahjong::KindSet::PLAYING);
    score::waits(hand, &goal.context(), seen).unwrap_or_default().into_iter().map(wait).collect()
}

/// The chance and the gain of the wins on these waits, if the hand never changed and the rivals stayed as they are.
fn counted(kept: &Hand, waits: &[Wait], unseen: Bag, scene: &Scene, draws: Draws) -> Worth {
    /// The chance that a rival wins on a tile, beyond its present threat.
    const GROWING_THREAT: f32 = 0.01;
    let ([mut usual, mut last, mut replacing], let_go) = ([Worth::default(); 3], scene.let_go(kept));
    for wait in waits {
        let (flow, copies) = (scene.reading.flows[wait.tile.index()], unseen.count(wait.tile) as f32);
        let (thrown, drawn) = (copies * let_go * (flow.from_left + flow.from_others) / 3.0, copies * flow.drawn);
        usual = usual.plus(draws.rivals * thrown, Worth::ended(wait.if_thrown));
        usual = usual.plus(draws.own * drawn, Worth::ended(wait.if_drawn));
        let (way, ordinary) = if draws.is_last_own { (1, wait.if_drawn) } else { (0, wait.if_thrown) };
        let chance = f32::from(ordinary == 0.0 && draws.own + draws.rivals > 0.0) * [thrown, drawn][way];
        last = last.plus(chance, Worth::ended(wait.if_lucky[way]));
        replacing = replacing.plus(f32::from(draws.is_replacement) * drawn, Worth::ended(wait.if_lucky[1]));
    }
    let tiles = (draws.own + draws.rivals).max(1.0);
    let endings = usual.win + tiles * (scene.reading.threat() + GROWING_THREAT);
    let goes_on = 1.0 - (endings / tiles).min(0.9);
    let reaches_last = libm::powf(goes_on, tiles - 1.0);
    let later = Worth::default().plus((1.0 - reaches_last * goes_on) / endings, usual).plus(reaches_last, last);
    replacing.plus(1.0 - replacing.win, later)
}

/// Gives the wins that it has counted too, and those of one go-round.
#[inline(always)]
pub(super) fn describe(
    kept: &Hand,
    waits: &[Wait],
    unseen: Bag,
    scene: &Scene,
    draws: Draws,
    put: &mut impl Put,
) -> (Worth, Rate) {
    let ([mut drawn, mut thrown, mut pay, mut complete, mut danger], flows) = ([0.0; 5], &scene.reading.flows);
    for Wait { tile, if_thrown, if_drawn, .. } in waits {
        let (flow, copies) = (flows[tile.index()], unseen.count(*tile) as f32);
        let (by_draw, by_discard) = (copies * flow.drawn, copies * (flow.from_left + flow.from_others));
        drawn += f32::from(*if_drawn > 0.0) * by_draw;
        thrown += f32::from(*if_thrown > 0.0) * by_discard;
        pay += by_draw * if_drawn + by_discard * if_thrown;
        complete += by_draw;
        danger += by_discard * flow.later;
    }
    let (either, to_the_end) = (drawn + thrown, draws.own * drawn + draws.rivals * thrown / 3.0);
    put("ready", f32::from(either > 0.0));
    put("ready_for_discard", f32::from(thrown > 0.0));
    put("ready_log", 0.4 * log2(1.0 + 100.0 * either));
    put("ready_root", (3.0 * either.sqrt()).min(2.4));
    put("ready_by_draw", (15.0 * drawn).min(2.2));
    put("ready_pay", of_pay(pay, either));
    put("ready_to_the_end", 0.3 * log2(1.0 + 50.0 * to_the_end));
    put("ready_contested", (150.0 * danger).min(2.0));
    // The last tile of the wall, and a kong's replacement, lift any complete hand to the usual minimum.
    put("complete", (4.0 * complete.sqrt()).min(1.7));
    put("complete_by_luck", (8.0 * complete * (1.0 / (1.0 + draws.own) + f32::from(draws.is_replacement))).min(2.0));
    let worth @ Worth { win, gain, .. } =
        if waits.is_empty() { Worth::default() } else { counted(kept, waits, unseen, scene, draws) };
    put("counted", 0.3 * log2(1.0 + 100.0 * win));
    put("counted_at_end", 0.6 * log2(1.0 + 100.0 * win) / (1.0 + (draws.own + draws.rivals) / 8.0));
    put("counted_pay", of_pay(gain, win));
    (worth, Rate { chance: either, pay })
}
