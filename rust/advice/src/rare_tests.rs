//! Positions that play seldom reaches, drawn by kind, and what must be true of them all.

use super::*;
use mahjong::samples::{Dealer, hand};
use mahjong::shanten::Analysis;
use mahjong::tiles::Suit;
use mahjong::{Bag, MeldKind, notation};
use mahjong::{Kind, KindSet};

fn first_option(held: &Hand, table: &str) -> Choice {
    Advice::of(&format!("{held} ; {table}").parse().unwrap()).unwrap().options.remove(0)
}

fn seeing(tiles: &str) -> String {
    if tiles.is_empty() { String::new() } else { format!("seen={tiles}") }
}

#[test]
fn a_hand_of_four_melds_has_a_fair_chance() {
    let hands = [
        ("4p 9m chow(234p) chow(456s) chow(678m) pung(222s)", ""),
        ("chow(234m) chow(567p) pung(888s) chow(345s) 9m N", ""),
        ("N pung(222p) pung(RRR) pung(333p) pung(888p)", "NNN"),
    ];
    for (text, seen) in hands {
        let win = first_option(&hand(text), &seeing(seen)).win;
        assert!((0.25..0.75).contains(&win), "{text}: {win}");
    }
}

#[test]
fn a_concealed_kong_rules_out_a_melded_hand() {
    let chance_by_chow = |kong: &str| {
        let advice = Advice::of(&format!("{kong}(6666s) pung(222m) chow(456m) 789m N ; offer=9m").parse().unwrap());
        advice.unwrap().options.iter().find(|option| option.then.is_some()).unwrap().win
    };
    let [concealed, exposed] = ["ckong", "kong"].map(chance_by_chow);
    assert!(concealed < 0.1 && exposed > 0.25, "{concealed} and {exposed}");
}

/// 13 or 14 tiles with this many melds, which are a tile or two from complete.
fn near_hand(dealer: &mut Dealer, melds: usize) -> Hand {
    let complete = std::iter::repeat_with(|| dealer.complete_hand()).find(|hand| hand.melds().len() == melds).unwrap();
    let mut near = complete;
    for _ in 0..=dealer.below(2) {
        let fewer = near.without(dealer.pick(near.concealed().kinds())).unwrap();
        near = fewer.with(dealer.pick(fewer.held().rest().kinds() & KindSet::PLAYING)).unwrap();
    }
    if dealer.below(2) == 0 { near } else { near.without(dealer.pick(near.concealed().kinds())).unwrap() }
}

fn in_next_suit(tile: Kind) -> Kind {
    let place = Suit::NUMBERED.iter().position(|suit| *suit == tile.suit());
    place.and_then(|place| Kind::of(Suit::NUMBERED[(place + 1) % 3], tile.rank())).unwrap_or(tile)
}

fn with_suits_swapped(held: &Hand) -> Hand {
    let spelt = |tiles: Bag| notation::print_tiles(tiles.tiles().map(in_next_suit), Default::default());
    let melds = held.melds().iter().map(|meld| {
        let word = if meld.is_concealed() { "ckong".into() } else { meld.kind().to_string() };
        format!(" {word}({})", spelt(meld.tiles()))
    });
    hand(&(spelt(held.concealed()) + &melds.collect::<String>()))
}

/// Whether All Green or Reversible Tiles, which know the suits apart, could be among the nearest hands.
fn is_near_a_fan_of_suits(held: &Hand) -> bool {
    let families = ["23468s G", "1234589p 245689s B"].map(|tiles| hand(tiles).concealed().kinds());
    let is_near = |family: KindSet| held.melded().kinds().is_within(family) && held.held().only(family).len() >= 7;
    families.into_iter().any(is_near)
}

#[test]
fn a_live_way_to_the_minimum_has_a_chance_whatever_the_suits() {
    let (mut dealer, mut swapped, mut kongs, mut dead_waits) = (Dealer::new(26), 0, 0, 0);
    for round in 0..1500 {
        let held = near_hand(&mut dealer, round % 5);
        let waits = Analysis::of(&held).unwrap().waits().when(held.total() == Hand::FULL && round % 3 == 0);
        let wall = [None, Some(24), Some(12)][round % 7 % 3];
        let seen = Vec::from_iter(held.held().rest().only(waits).tiles());
        let table = |seen: Vec<Kind>| {
            seeing(&notation::print_tiles(seen, Default::default()))
                + &wall.map_or(String::new(), |wall| format!(" wall={wall}"))
        };
        let options = Advice::of(&format!("{held} ; {}", table(seen.clone())).parse().unwrap()).unwrap().options;
        // Among the last draws, only a hand within one tile of ready has the time.
        let has_way = |option: &&Choice| option.distance.is_some_and(|distance| distance <= 1 || wall != Some(12));
        assert!(options.iter().take(3).filter(has_way).all(|option| option.win > 0.0), "{held} {seen:?} {wall:?}");
        kongs += usize::from(held.melds().iter().any(|meld| meld.kind() == MeldKind::Kong));
        dead_waits += usize::from(!waits.is_empty());

        let other = with_suits_swapped(&held);
        if !is_near_a_fan_of_suits(&held) && !is_near_a_fan_of_suits(&other) {
            let twin = first_option(&other, &table(seen.into_iter().map(in_next_suit).collect()));
            assert!((twin.value - options[0].value).abs() < 0.3, "{held}: {} and {}", options[0].value, twin.value);
            swapped += 1;
        }
    }
    assert!(swapped > 700 && kongs > 100 && dead_waits > 30, "{swapped} {kongs} {dead_waits}");
}
