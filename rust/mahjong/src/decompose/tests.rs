use super::*;
use crate::KindSet;
use crate::samples::{Dealer, hand, kind};
use crate::shanten::Analysis;

/// Counts the ways to use up the tiles by trying every set in order.
fn ways(tiles: Bag, sets: &[Set]) -> usize {
    let fitting = sets.iter().enumerate().filter(|(_, set)| set.tiles().minus(tiles).is_empty());
    usize::from(tiles.is_empty())
        + fitting.map(|(index, set)| ways(tiles.minus(set.tiles()), &sets[index..])).sum::<usize>()
}

#[test]
fn no_hand_of_one_suit_has_more_splits_than_there_is_room_for() {
    let counts =
        |key: usize| std::array::from_fn(|rank| if rank < 9 { (key / 5_usize.pow(rank as u32) % 5) as u8 } else { 0 });
    let hands = (0..5_usize.pow(9)).map(|key| Hand::from_bag(Bag::from_counts(&counts(key)).unwrap()));
    assert_eq!(hands.filter(is_complete).filter(|hand| splits_of(hand)[0].form == Form::Standard).count(), 13_259);
}

#[test]
fn every_standard_split_is_found_once() {
    let chows = KindSet::CHOW_STARTS.into_iter().map(|tile| Set { tile, is_pung: false });
    let sets: Vec<_> = chows.chain(KindSet::PLAYING.into_iter().map(|tile| Set { tile, is_pung: true })).collect();
    let mut dealer = Dealer::new(5);
    for _ in 0..20_000 {
        let hand = dealer.complete_hand();
        let tiles = hand.concealed();
        let expected: usize =
            tiles.at_least(2).into_iter().map(|pair| ways(tiles.without_pairs(KindSet::of(pair)), &sets)).sum();
        let readings = decompose(&hand, None).unwrap();
        assert!(!readings.is_empty(), "{hand}");
        assert_eq!(readings.iter().filter(|reading| reading.form == Form::Standard).count(), expected, "{hand}");
    }
}

#[test]
fn a_hand_is_complete_when_its_shanten_says_so() {
    let mut dealer = Dealer::new(6);
    for _ in 0..100_000 {
        let hand = dealer.hand(14);
        assert_eq!(is_complete(&hand), Analysis::of(&hand).unwrap().shanten() == -1, "{hand}");
    }
}

#[test]
fn the_winning_tile_takes_each_different_place() {
    let waits = |text, tile| -> Vec<_> {
        decompose(&hand(text), Some(kind(tile))).unwrap().iter().filter_map(|reading| reading.placement.wait).collect()
    };
    assert_eq!(waits("123345m 789p 789s EE", "3m"), [Wait::Edge, Wait::TwoSided]);
    assert_eq!(waits("112233m 789p 789s EE", "2m"), [Wait::Closed]);
    assert_eq!(waits("11147m 258p 369s EEE", "1m"), [Wait::Knit, Wait::Pair]);
}
