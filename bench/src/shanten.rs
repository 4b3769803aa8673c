//! Shanten and the discard table, beside xiangting.

use crate::{real_hands, time};
use mahjong::shanten::Analysis;
use mahjong::{Bag, Hand, KindSet};
use std::hint::black_box;
use xiangting::{PlayerCount, calculate_necessary_tiles, calculate_replacement_number};

fn counts(hand: &Hand) -> [u8; 34] {
    let mut kinds = KindSet::PLAYING.into_iter();
    std::array::from_fn(|_| hand.concealed().count(kinds.next().unwrap()) as u8)
}

pub fn run() {
    let hands = real_hands();
    let counts: Vec<_> = hands.iter().map(counts).collect();
    time("peer_shanten", &counts, |counts| calculate_replacement_number(counts, PlayerCount::Four).unwrap());
    time("held", &hands, |hand| Analysis::of(hand).unwrap().shanten());
    time("raw", &counts, |counts| mahjong::shanten::of_counts(counts).unwrap());
    time("peer_discards", &counts, |counts| {
        for tile in (0..34).filter(|tile| counts[*tile] > 0) {
            let mut after = *counts;
            after[tile] -= 1;
            black_box(calculate_necessary_tiles(&after, PlayerCount::Four).unwrap());
        }
    });
    time("discards", &hands, |hand| Analysis::of(hand).unwrap().discards(black_box(Bag::EMPTY)).unwrap());
}
