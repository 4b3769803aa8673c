//! Chooses which of the nearest targets to show.

use super::Target;
use crate::score::{Context, Fan, Luck, Tally};
use crate::{Bag, Hand, Kind, KindSet};
use std::cmp::Reverse;

/// A hand that reaches the minimum.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Its concealed tiles.
    pub tiles: Bag,
    pub win: Kind,
    pub leading: Fan,
    /// In how many ways the unseen tiles can supply what it needs.
    pub ways: u64,
}

/// What a target needs in all. A winning tile that it does not lack is thrown, and must come again.
fn with_winning(lacked: Bag, win: Kind) -> Bag {
    lacked.with(KindSet::of(win) - lacked.kinds())
}

impl Candidate {
    pub fn target(self, hand: &Hand, kept: Bag, context: &Context) -> Target {
        let hand = hand.with_concealed(self.tiles).with_flowers(KindSet::EMPTY);
        let tally = Tally::new(&hand, Some(self.win), context, Luck::Ignored).expect("a target is complete");
        Target {
            hand,
            win: self.win,
            needs: with_winning(self.tiles.minus(kept), self.win),
            points: tally.basic(),
            fans: tally.keys(),
        }
    }
}

/// The likeliest candidates of each leading fan, in memory that does not grow with the number offered.
#[derive(Default)]
pub(super) struct Shortlist(Vec<Vec<Candidate>>);

fn merit(candidate: &Candidate) -> (Reverse<u64>, Bag) {
    (Reverse(candidate.ways), candidate.tiles)
}

impl Shortlist {
    pub fn offer(&mut self, candidate: Candidate, needs: Bag, unseen: Bag, wanted: usize) {
        if wanted == 0 {
            return;
        }
        let candidate = Candidate { ways: unseen.ways_to_supply(with_winning(needs, candidate.win)), ..candidate };
        let Some(rivals) = self.0.iter_mut().find(|rivals| rivals[0].leading == candidate.leading) else {
            return self.0.push(vec![candidate]);
        };
        if rivals.get(wanted - 1).is_some_and(|last| merit(last) < merit(&candidate)) {
            return;
        }
        // A hand with two splits is offered twice, and found here the second time.
        if let Err(place) = rivals.binary_search_by_key(&merit(&candidate), merit) {
            rivals.insert(place, candidate);
            rivals.truncate(wanted);
        }
    }

    /// The likeliest of each leading fan, and then the others, each by their ways.
    pub fn best(self, wanted: usize) -> impl Iterator<Item = Candidate> {
        let marked = self
            .0
            .into_iter()
            .flat_map(|rivals| rivals.into_iter().enumerate().map(|(place, found)| (place > 0, found)));
        let mut all: Vec<_> = marked.collect();
        all.sort_unstable_by_key(|(is_repeat, found)| (*is_repeat, merit(found)));
        all.into_iter().take(wanted).map(|(_, found)| found)
    }
}
