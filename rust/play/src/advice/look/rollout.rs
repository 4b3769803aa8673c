//! Plays samples on from one option, by the quick model's moves. Wins and losses on the way are not drawn but counted
//! by their chances, so that only the tiles that change the hand are left to luck.

use super::chance::{Source, Unseen};
use super::future::{Future, Settled};
use crate::advice::model::worth::Worth;
use mahjong::Hand;

/// One sample of one option, as far as it has gone.
pub(super) struct Rollout {
    held: Settled,
    /// The chance that the hand is still going on, and what the ways in which it has ended add up to.
    alive: f32,
    ended: Worth,
    /// The tiles before this place in the sample do not come, since a claim has cut their go-round short.
    next: usize,
}

impl Rollout {
    /// Begins with 13 tiles, at this place in the first go-round.
    pub fn new(held: Settled, first: usize) -> Rollout {
        Rollout { held, alive: 1.0, ended: Worth::default(), next: first }
    }

    fn end(&mut self, chance: f32, worth: Worth) {
        self.ended = self.ended.moved(self.alive * chance, Worth::default(), worth);
        self.alive *= 1.0 - chance;
    }

    /// Each hand of 14 that could be made with the tile at this place. One that wins has been counted already.
    pub fn choices(&self, place: usize, source: Source, Unseen { kind, copy }: Unseen) -> Vec<Hand> {
        let Settled { hand, supply, wins, .. } = &self.held;
        if place < self.next || copy >= supply.count(kind) || wins[source as usize].0.contains(kind) {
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
        if place < self.next {
            return;
        }
        let (won, (chance, lost)) = (self.held.wins[source as usize].1, future.ending(source));
        self.end(chance, lost);
        self.end(won.win, Worth::won(won.gain / won.win.max(1e-9)));
        let best =
            choices.iter().filter_map(|hand| future.settled(hand)).max_by(|a, b| a.value().total_cmp(&b.value()));
        if let Some(best) = best.filter(|best| source == Source::Wall || best.value() > self.held.worth.value()) {
            self.end(best.risk.danger, Worth::lost(best.risk.cost));
            (self.held, self.next) = (best.clone(), (place + 1).next_multiple_of(Source::ALL.len()));
        }
    }

    /// What has happened, and the quick model's word for the rest.
    pub fn worth(&self) -> Worth {
        self.ended.moved(self.alive, Worth::default(), self.held.worth)
    }
}
