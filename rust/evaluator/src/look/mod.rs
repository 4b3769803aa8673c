//! Plays a few turns on from a move, many times over, by the network's own moves. It knows only what the seat knows.
//!
//! The rivals are read once for what they will do in those turns, and once for their end, where every hand is valued.
//! So a hand's worth does not depend on the way to it, and samples and moves share their work. Wins and losses on the
//! way are not drawn but counted by their chances, so that only the tiles that change the hand are left to luck.

mod odds;

use crate::hand::{Inputs, ready};
use crate::rivals::Reading;
use crate::{Estimate, Model, Next, Scene, Worth};
use fastrand::Rng;
use mahjong::score::result::BASE;
use mahjong::{Bag, Hand, KindSet};
use odds::{LEFT, Odds, SOURCES, Unseen, WALL};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::Mutex;
use table::game::{Board, Move, Phase};
use table::seat::Knowledge;

/// How much each turn that a rival loses raises the odds of the seat's win. A whole go-round is worth about a seventh.
const FOR_LOST_TURN: f32 = 1.045;
/// How much a new chow or pung lowers them. The rivals see it and keep its tiles back, which their reading does not yet know.
const FOR_MELD: f32 = 0.975;
/// The more the rivals threaten, the more they keep back from one another. This is how fast that holds their wins down.
const CAUTION: f32 = 7.0;
/// The share of their wins that are self-drawn, among those that are not on this seat's tile.
const SELF_DRAWN: f32 = 0.45;

/// The best that can be made of a hand: of 13 tiles as they are, or of 14 by a discard.
#[derive(Clone, Copy, Debug)]
struct Settled {
    best: Estimate,
    /// The copies that it can still get.
    supply: Bag,
    /// By source: the kinds that win, and the chance and the expected gain of its next tile being one.
    wins: [(KindSet, Worth); SOURCES],
    /// That chance and gain for a kong's replacement.
    if_replaced: Worth,
}

/// One seat's next few turns. Several threads may take samples of it at once.
pub struct Look<'a> {
    model: &'a Model,
    now: &'a Knowledge<'a>,
    /// The places of the tiles that come, where a go-round has four and ends with the seat's own draw.
    places: std::ops::Range<usize>,
    /// See [`hazard`], for each go-round.
    hazards: Vec<(f32, f32)>,
    end: Scene,
    odds: Odds,
    /// By the concealed tiles, the melded ones, and the melded pungs.
    settled: Mutex<FxHashMap<(Bag, Bag, KindSet), Settled>>,
}

/// The table once the tiles at these places have come. Their discards are not known.
fn later<'a>(known: &Knowledge, places: std::ops::Range<usize>) -> Option<Knowledge<'a>> {
    let mut board = Board { turn: known.seat, phase: Phase::Discard, offered: None, ..Board::clone(&known.board) };
    for seat in places.map(|place| known.seat.around()[(place + 1) % SOURCES]) {
        (board.left, board.unlisted[seat]) = (board.left.after_draw(seat)?, board.unlisted[seat].saturating_add(1));
    }
    Some(Knowledge { board: Cow::Owned(board), ..*known })
}

/// The place after the seat's turn, if it claims the tile before this place, and the turns that its rivals then lose.
fn after_claim(next: usize) -> (usize, i32) {
    let after = next.next_multiple_of(SOURCES);
    (after, (after - next).saturating_sub(1) as i32)
}

/// The chance that a rival's turn ends the hand, by its draw or on its discard, and that times what the seat pays. The
/// turn is so far on the way from one reading to another.
fn hazard(first: &Reading, last: &Reading, share: f32) -> (f32, f32) {
    let between = |of: fn(&Reading) -> f32| of(first) + share * (of(last) - of(first));
    let (threat, stakes) = (between(Reading::threat), between(Reading::stakes));
    let held_down = 1.0 / (1.0 + CAUTION * threat);
    (threat * held_down, (threat * BASE as f32 + SELF_DRAWN * stakes) * held_down)
}

impl<'a> Look<'a> {
    /// Over so many of the seat's own draws, unless that is over a third of those that are left. `None` if it has none.
    pub fn new(model: &'a Model, now: &'a Knowledge, Scene { reading, .. }: &Scene, turns: usize) -> Option<Look<'a>> {
        let turns = (now.board.left.total() / (3 * SOURCES)).clamp(1, turns);
        let places = now.board.turn.turns_after(now.seat)..turns * SOURCES;
        let mut end = model.scene(&later(now, places.clone()).filter(|_| !now.unseen().is_empty())?);
        // A tile that is thrown on the way goes well before the end, and most often on the next turn.
        for (flow, now) in end.reading.flows.iter_mut().zip(&reading.flows).filter(|_| turns > 1) {
            flow.danger = flow.danger.min(0.3 * now.danger + 0.7 * now.later);
        }
        let odds = Odds::of(now.unseen(), reading);
        let hazards = (0..turns).map(|turn| hazard(reading, &end.reading, turn as f32 / turns as f32)).collect();
        Some(Look { model, now, places, hazards, end, odds, settled: Mutex::default() })
    }

    /// For each move, so many samples of what the tiles that it keeps are worth. All meet the same luck.
    pub fn sample(&self, moves: &[Estimate], count: usize, random: &mut Rng) -> Vec<Vec<Worth>> {
        let sources = (0..self.places.end).map(|place| place % SOURCES).chain([WALL]);
        let luck = Vec::from_iter(sources.map(|source| self.odds.spread(source, count, random)));
        let samples_of = |estimate: &Estimate| {
            let (start, is_kong) = (self.settle(&estimate.kept), matches!(estimate.choice, Some(Move::Kong { .. })));
            let is_claim = is_kong || estimate.then.is_some();
            let clock = if is_claim { after_claim(self.places.start) } else { (self.places.start, 0) };
            let sample = |sample: usize| {
                let replaced = is_kong.then(|| self.take(&start, WALL, luck[self.places.end][sample])).flatten();
                let rest = self.play_on(replaced.unwrap_or(start), clock, |place| luck[place][sample]);
                let rest = replaced.map_or(rest, |replaced| replaced.best.risk.before(rest));
                if is_kong { start.if_replaced.plus(1.0 - start.if_replaced.win, rest) } else { rest }
            };
            (0..count).map(sample).collect()
        };
        moves.iter().map(samples_of).collect()
    }

    fn play_on(&self, mut held: Settled, clock: (usize, i32), tile_at: impl Fn(usize) -> Unseen) -> Worth {
        let ((mut place, mut lost_turns), mut alive, mut ended) = (clock, 1.0, Worth::default());
        let mut end = |chance: f32, worth: Worth| {
            ended = ended.plus(alive, worth);
            alive *= 1.0 - chance;
        };
        while place < self.places.end {
            let (source, tile) = (place % SOURCES, tile_at(place));
            if source != WALL {
                let (chance, loss) = self.hazards[place / SOURCES];
                end(chance, Worth { loss, ..Worth::default() });
            }
            end(held.wins[source].1.win, held.wins[source].1);
            place += 1;
            if let Some(taken) = self.take(&held, source, tile) {
                end(taken.best.risk.danger, taken.best.risk.before(Worth::default()));
                let (next, lost) = after_claim(place);
                (held, place, lost_turns) = (taken, next, lost_turns + lost);
            }
        }
        let shown = |hand: &Hand| hand.melds().iter().filter(|meld| meld.tiles().len() == 3).count();
        let melds = shown(&self.now.hand)..shown(&held.best.kept);
        let factors = (0..lost_turns).map(|_| FOR_LOST_TURN).chain(melds.map(|_| FOR_MELD));
        ended.plus(alive, held.best.if_safe.with_odds_times(factors.product()))
    }

    /// What the seat makes of a tile, unless it lets it go by. One that wins has been counted already.
    fn take(&self, held: &Settled, source: usize, Unseen { kind, copy }: Unseen) -> Option<Settled> {
        let hand = held.best.kept;
        if copy >= held.supply.count(kind) || held.wins[source].0.contains(kind) {
            return None;
        }
        if source == WALL {
            return Some(self.settle(&hand.with(kind).ok()?));
        }
        let claimed = |pair: Option<_>| {
            let mut hand = hand;
            match pair {
                Some(pair) => hand.claim_chow(kind, pair, None).ok()?,
                None => hand.claim_pung(kind, None).ok()?,
            };
            Some(hand)
        };
        let pairs = hand.chow_shapes(kind).filter(|_| source == LEFT).map(Some).chain([None]);
        let claims = pairs.filter_map(claimed).map(|hand| self.settle(&hand));
        let best = claims.max_by(|a, b| a.best.value().total_cmp(&b.best.value()));
        best.filter(|claim| claim.best.value() > held.best.if_safe.value())
    }

    fn settle(&self, hand: &Hand) -> Settled {
        let pungs = hand.melds().iter().filter(|meld| meld.is_pung()).map(|meld| meld.tile()).collect();
        let key = (hand.concealed(), hand.melded(), pungs);
        let settled = || self.settled.lock().expect("no thread panics with it");
        if let Some(settled) = settled().get(&key) {
            return *settled;
        }
        // The tile on offer was in sight already.
        let offered = hand.melded().minus(self.now.hand.melded()).only(self.now.board.offered.into_iter().collect());
        let supply = self.now.unseen().minus(hand.held().minus(self.now.hand.held()).without(offered.kinds()));
        let (inputs, mut best) = (Inputs::of(&self.end, hand, supply, Next::AFTER_DISCARD), None::<Estimate>);
        self.model.each_row(&self.end, hand, &inputs, |_, estimate| {
            best = best.filter(|best| best.value() >= estimate.value()).or(Some(estimate));
        });
        let best = best.expect("a hand has a row");

        let (mut wins, mut if_replaced) = ([(KindSet::EMPTY, Worth::default()); SOURCES], Worth::default());
        let let_go = |source: usize| if source == WALL { 1.0 } else { self.end.let_go(&best.kept) };
        for wait in ready::waits(&best.kept, &self.end.goal, supply) {
            let (at, copies) = (wait.tile.index(), supply.count(wait.tile) as f32);
            let chance = |source: usize| copies * let_go(source) * self.odds.chances[source][at];
            if_replaced = if_replaced.plus(chance(WALL), Worth::ended(wait.if_lucky[1]));
            for (source, (kinds, worth)) in wins.iter_mut().enumerate() {
                let gain = if source == WALL { wait.if_drawn } else { wait.if_thrown };
                (*kinds, *worth) =
                    (*kinds | KindSet::of(wait.tile).when(gain > 0.0), worth.plus(chance(source), Worth::ended(gain)));
            }
        }
        *settled().entry(key).or_insert(Settled { best, supply, wins, if_replaced })
    }
}

#[test]
fn a_claim_takes_the_place_of_a_draw_and_costs_the_rivals_the_turns_that_it_skips() {
    // The places of a go-round are the right, across and left seats' discards, and then the seat's own draw.
    assert_eq!([1, 2, 3, 4].map(after_claim), [(4, 2), (4, 1), (4, 0), (4, 0)]);
}
