//! Plays samples on from one option, by the quick model's moves. Wins and losses on the way are not drawn but counted
//! by their chances, so that only the tiles that change the hand are left to luck.

use super::chance::{Source, Unseen};
use super::future::{Future, Settled};
use crate::model::worth::Worth;
use mahjong::Hand;

/// How much each turn that a rival loses raises the odds of the seat's win. A whole go-round is worth about a seventh.
const FOR_LOST_TURN: f32 = 1.045;

/// Where a sample stands in its go-rounds. Every sample must end after the same number, since the table at the end is
/// the same for all. One that had more would draw more tiles while its rivals stood still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    /// The place of the next tile that comes.
    pub next: usize,
    /// The turns that the seat's claims have taken from its rivals.
    pub lost_turns: usize,
}

impl Clock {
    pub const fn at(next: usize) -> Clock {
        Clock { next, lost_turns: 0 }
    }

    /// After a claim, which is the seat's turn in this go-round. Whoever had yet to move in it does not.
    pub fn after_own_turn(self) -> Clock {
        let next = self.next.next_multiple_of(Source::ALL.len());
        Clock { next, lost_turns: self.lost_turns + (next - self.next).saturating_sub(1) }
    }
}

/// One sample of one option, as far as it has gone.
pub(super) struct Rollout {
    held: Settled,
    /// The chance that the hand is still going on, and what the ways in which it has ended add up to.
    alive: f32,
    ended: Worth,
    clock: Clock,
}

impl Rollout {
    /// Begins with 13 tiles.
    pub fn new(held: Settled, clock: Clock) -> Rollout {
        Rollout { held, alive: 1.0, ended: Worth::default(), clock }
    }

    fn end(&mut self, chance: f32, worth: Worth) {
        self.ended = self.ended.moved(self.alive * chance, Worth::default(), worth);
        self.alive *= 1.0 - chance;
    }

    /// Each hand of 14 that could be made with the tile at this place. One that wins has been counted already.
    pub fn choices(&self, place: usize, source: Source, Unseen { kind, copy }: Unseen) -> Vec<Hand> {
        let Settled { hand, supply, wins, .. } = &self.held;
        if place < self.clock.next || copy >= supply.count(kind) || wins[source as usize].0.contains(kind) {
            return Vec::new();
        }
        let (mut punged, shapes) = (*hand, hand.chow_shapes(kind).filter(|_| source == Source::Left));
        let chow = |pair| {
            let mut claimed = *hand;
            claimed.claim_chow(kind, pair, None).ok().map(|_| claimed)
        };
        match source {
            Source::Wall => Vec::from_iter(hand.with(kind)),
            _ => {
                punged.claim_pung(kind, None).ok().map(|_| punged).into_iter().chain(shapes.filter_map(chow)).collect()
            }
        }
    }

    /// Lets the tile at this place come. Its choices must have been prepared.
    pub fn step(&mut self, future: &Future, place: usize, source: Source, choices: &[Hand]) {
        if place < self.clock.next {
            return;
        }
        let (won, (chance, lost)) = (self.held.wins[source as usize].1, future.ending(source));
        self.end(chance, lost);
        self.end(won.win, Worth::won(won.gain / won.win.max(1e-9)));
        let best =
            choices.iter().filter_map(|hand| future.settled(hand)).max_by(|a, b| a.value().total_cmp(&b.value()));
        if let Some(best) = best.filter(|best| source == Source::Wall || best.value() > self.held.worth.value()) {
            self.end(best.risk.danger, Worth::lost(best.risk.cost));
            (self.held, self.clock) = (best.clone(), Clock { next: place + 1, ..self.clock }.after_own_turn());
        }
    }

    /// What has happened, and the quick model's word for the rest.
    pub fn worth(&self) -> Worth {
        let rest = (0..self.clock.lost_turns).fold(self.held.worth, |rest, _| rest.with_odds_times(FOR_LOST_TURN));
        self.ended.moved(self.alive, Worth::default(), rest)
    }
}
