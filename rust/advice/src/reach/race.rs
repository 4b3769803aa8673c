//! A search of draws, claims and discards toward a few complete hands, the *aims*.
//!
//! Each go-round, the hand ends with a fixed chance (the *hazard*), or a tile comes that is worth taking. So a hand
//! is worth the mean of what those tiles lead to, each by its flow, with the hazard in the divisor. A tile is worth
//! taking if it leads to more than that. The aims only say which moves to try: a ready hand is valued by the scorer.
//!
//! Each tile taken must bring the furthest aims nearer, or give them up. That bounds the depth.

use super::weigh::last_tiles;
use super::{Flows, gain};
use mahjong::plan::Goal;
use mahjong::score::{self, By, Context};
use mahjong::shanten::Analysis;
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, Kind, KindSet, cpu};
use rustc_hash::FxHashMap;
use std::array::from_fn;
use tinyvec::ArrayVec;

/// The chances a go-round that the hand ends, for which the race is run at once.
pub(super) const HAZARDS: [f32; 4] = [0.05, 0.12, 0.25, 0.6];
pub(super) const MOST_AIMS: usize = AimSet::BITS as usize;
/// Aims that lack this many tiles, or more, are left out.
const LEVELS: usize = 4;

/// A bit for each aim.
type AimSet = u64;

/// A complete hand to race toward.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// Its concealed tiles.
    pub tiles: Bag,
    pub lack: u8,
    pub weight: f32,
    /// The sets that may be claimed on the way.
    pub pungs: KindSet,
    pub chows: KindSet,
}

impl Aim {
    /// Orders aims of equal weight, so that every machine keeps the same ones.
    pub fn key(&self) -> (Bag, KindSet, KindSet) {
        (self.tiles, self.pungs, self.chows)
    }
}

/// The result of a race at each of four hazards. Its first four *lanes* are played for the chance, the rest for the gain.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Race([f32; 8]);

impl Race {
    /// The chance of winning.
    pub fn chance(&self, hazard: usize) -> f32 {
        self.0[hazard]
    }

    /// The expected gain from winning.
    pub fn gain(&self, hazard: usize) -> f32 {
        self.0[HAZARDS.len() + hazard]
    }

    fn won(gain: f32) -> Race {
        Race(from_fn(|lane| if lane < HAZARDS.len() { 1.0 } else { gain }))
    }

    #[inline(always)]
    fn or(self, other: Race) -> Race {
        Race(from_fn(|lane| if other.0[lane] > self.0[lane] { other.0[lane] } else { self.0[lane] }))
    }

    /// What it is worth to wait for the best of these outcomes, each with its flow.
    #[inline(always)]
    fn of_waiting(outcomes: &[(f32, Race)]) -> Race {
        let mut worth = [0.0; 8];
        // Each round drops the outcomes that are worse than waiting on. Three leave little to gain.
        for _ in 0..outcomes.len().min(3) {
            let (mut sum, mut flows): ([f32; 8], [f32; 8]) = ([0.0; 8], from_fn(|lane| HAZARDS[lane % HAZARDS.len()]));
            for (flow, outcome) in outcomes {
                for lane in 0..8 {
                    let taken = if outcome.0[lane] > worth[lane] { *flow } else { 0.0 };
                    sum[lane] += taken * outcome.0[lane];
                    flows[lane] += taken;
                }
            }
            worth = from_fn(|lane| sum[lane] / flows[lane]);
        }
        Race(worth)
    }
}

/// The aims still in play, by how many tiles each lacks.
#[derive(Clone, Copy, Default)]
struct Live([AimSet; LEVELS]);

impl Live {
    #[inline(always)]
    fn all(&self) -> AimSet {
        self.0.iter().fold(0, |all, level| all | level)
    }

    #[inline(always)]
    fn only(&self, aims: AimSet) -> Live {
        Live(from_fn(|lack| self.0[lack] & aims))
    }

    /// After taking a tile that these aims need. Of the others, those that lack the most are given up.
    #[inline(always)]
    fn after_taking(&self, needing: AimSet) -> Live {
        let furthest = self.0.iter().rposition(|level| *level != 0).unwrap_or(0);
        let level = |lack: usize| self.0[(lack + 1) % LEVELS] & needing | self.0[lack] & !needing;
        Live(from_fn(|lack| if lack > 0 && lack < furthest { level(lack) } else { 0 }))
    }
}

pub(super) struct Racer<'a> {
    root: &'a Hand,
    context: Context,
    minimum: u16,
    unseen: Bag,
    last_tiles: KindSet,
    flows: &'a Flows,
    at_root: Live,
    /// By kind and number: the aims that have more than that many of it, counting the melds.
    beyond: [[AimSet; 5]; KINDS],
    /// By lowest tile: the aims for which that set may be claimed.
    with_pung: [AimSet; KINDS],
    with_chow: [AimSet; KINDS],
    /// The kinds that some aim has.
    wanted: KindSet,
    known: FxHashMap<(AimSet, Bag, Bag), Race>,
    /// The outcomes of every hand on the way down, so that none allocates.
    outcomes: Vec<(f32, Race)>,
}

impl<'a> Racer<'a> {
    pub fn new(root: &'a Hand, goal: &Goal, unseen: Bag, flows: &'a Flows, aims: &[Aim]) -> Racer<'a> {
        let mut racer = Racer {
            root,
            context: Context { flowers: Some(0), ..goal.context() },
            minimum: goal.minimum,
            unseen,
            last_tiles: last_tiles(root, unseen),
            flows,
            at_root: Live::default(),
            beyond: [[0; 5]; KINDS],
            with_pung: [0; KINDS],
            with_chow: [0; KINDS],
            wanted: KindSet::EMPTY,
            known: FxHashMap::with_capacity_and_hasher(8 * aims.len(), Default::default()),
            outcomes: Vec::with_capacity(256),
        };
        for (place, aim) in aims.iter().enumerate().filter(|(_, aim)| usize::from(aim.lack) < LEVELS) {
            let (bit, tiles) = (1 << place, aim.tiles.plus(root.melded()));
            racer.at_root.0[usize::from(aim.lack)] |= bit;
            racer.wanted |= aim.tiles.kinds();
            for copies in 0..4 {
                tiles.at_least(copies + 1).into_iter().for_each(|kind| racer.beyond[kind.index()][copies] |= bit);
            }
            aim.pungs.into_iter().for_each(|kind| racer.with_pung[kind.index()] |= bit);
            aim.chows.into_iter().for_each(|kind| racer.with_chow[kind.index()] |= bit);
        }
        racer
    }

    /// The race of the root after this discard, or of a root of 13.
    pub fn after(&mut self, discard: Option<Kind>) -> Race {
        let Some(tile) = discard else { return self.search(self.root, &self.at_root.clone(), true) };
        let live = self.at_root.only(self.sparing(self.root.held(), tile));
        self.root.without(tile).map_or(Race::default(), |hand| self.search(&hand, &live, true))
    }

    /// The aims that can do with one fewer of this kind than is held.
    #[inline(always)]
    fn sparing(&self, held: Bag, kind: Kind) -> AimSet {
        !self.beyond[kind.index()][held.count(kind) - 1]
    }

    #[inline(always)]
    fn recall(&mut self, hand: &Hand, live: &Live) -> Race {
        // Tiles that no aim uses cannot matter, so hands that differ only in those are one.
        let (all, held) = (live.all(), hand.held());
        let idle = hand.concealed().kinds().into_iter().filter(|kind| all & !self.sparing(held, *kind) == 0).collect();
        let key = (all, hand.concealed().without(idle), hand.melded());
        if let Some(race) = self.known.get(&key) {
            return *race;
        }
        let race = self.search(hand, live, live.0[1] != 0);
        self.known.insert(key, race);
        race
    }

    #[inline(never)]
    fn search(&mut self, hand: &Hand, live: &Live, may_be_ready: bool) -> Race {
        cpu::fastest(
            #[inline(always)]
            || {
                let (first, held) = (self.outcomes.len(), hand.held());
                let supply = self.unseen.minus(held.minus(self.root.held()));
                let analysis = if may_be_ready { Analysis::of(hand).ok() } else { None };
                let waits = analysis.map_or(KindSet::EMPTY, |ready| ready.waits());
                let unready = live.all() & !live.0[1];

                for kind in (self.wanted.when(unready != 0) | waits) & supply.kinds() {
                    let needing = self.beyond[kind.index()][held.count(kind)] & unready;
                    let mut ways = if waits.contains(kind) { self.wins(hand, kind) } else { [Race::default(); 3] };
                    if needing != 0 && ways[1].chance(0) == 0.0 {
                        self.take(hand, &live.after_taking(needing), needing, kind, &mut ways);
                    }
                    let (flow, copies) = (self.flows[kind.index()], supply.count(kind) as f32);
                    for (flow, race) in [flow.drawn, flow.from_left, flow.from_others].into_iter().zip(ways) {
                        if race.chance(0) > 0.0 {
                            self.outcomes.push((flow * copies, race));
                        }
                    }
                }
                let race = Race::of_waiting(&self.outcomes[first..]);
                self.outcomes.truncate(first);
                race
            },
        )
    }

    /// What a wait is worth when it is drawn, thrown by the left seat, and thrown by another.
    #[inline(always)]
    fn wins(&self, hand: &Hand, kind: Kind) -> [Race; 3] {
        let Ok(complete) = hand.with(kind) else { return [Race::default(); 3] };
        let won = |by| {
            let context = Context { by: Some(by), last_tile: self.last_tiles.contains(kind), ..self.context };
            let points = score::points(&complete, Some(kind), &context).ok().flatten();
            let points = points.filter(|points| *points >= self.minimum);
            points.map_or(Race::default(), |points| Race::won(gain(points, by == By::SelfDraw)))
        };
        let thrown = won(By::Discard);
        [won(By::SelfDraw), thrown, thrown]
    }

    /// Raises each of the three ways for a tile to come to the worth of keeping or claiming it.
    #[inline(always)]
    fn take(&mut self, hand: &Hand, next: &Live, needing: AimSet, kind: Kind, ways: &mut [Race; 3]) {
        if let Some(drawn) = hand.with(kind).ok().filter(|_| ways[0].chance(0) == 0.0) {
            ways[0] = self.best_discard(&drawn, next, kind);
        }
        let (mut claimed, for_pung) = (*hand, needing & self.with_pung[kind.index()]);
        if for_pung != 0 && hand.concealed().at_least(2).contains(kind) && claimed.claim_pung(kind, None).is_ok() {
            ways[2] = self.best_discard(&claimed, &next.only(self.with_pung[kind.index()]), kind);
            ways[1] = ways[2];
        }
        for pair in hand.chow_shapes(kind) {
            let (mut claimed, with_chow) = (*hand, self.with_chow[pair[0].min(kind).index()]);
            if needing & with_chow != 0 && claimed.claim_chow(kind, pair, None).is_ok() {
                ways[1] = ways[1].or(self.best_discard(&claimed, &next.only(with_chow), kind));
            }
        }
    }

    /// The best of the discards, but for those that keep only aims that another keeps too.
    #[inline(always)]
    fn best_discard(&mut self, hand: &Hand, live: &Live, taken: Kind) -> Race {
        let (all, held) = (live.all(), hand.held());
        let mut choices = ArrayVec::<[(Kind, AimSet); 14]>::new();
        for tile in hand.concealed().kinds() - KindSet::of(taken) {
            let kept = all & self.sparing(held, tile);
            if kept != 0 && !choices.iter().any(|(_, other)| kept & !other == 0) {
                choices.retain(|(_, other)| other & !kept != 0);
                choices.push((tile, kept));
            }
        }
        let mut best = Race::default();
        for (tile, kept) in choices {
            if let Ok(after) = hand.without(tile) {
                best = best.or(self.recall(&after, &live.only(kept)));
            }
        }
        best
    }
}
