//! The tables and the bit tricks, against a plain model.

use super::tables::Class;
use super::*;
use crate::samples::{Dealer, hand};
use std::collections::HashMap;

type Counts = [u8; 34];
type Question = ([u8; 9], [u8; 9], usize, [u8; 2]);

fn counts(bag: Bag) -> Counts {
    let mut counts = [0; 34];
    bag.tiles().for_each(|kind| counts[usize::from(kind.id()) - 1] += 1);
    counts
}

/// Tries every choice of chows, pung and pair at each rank of a group, and remembers the answers.
#[derive(Default)]
struct Model(HashMap<Question, [u8; 10]>);

impl Model {
    /// For each goal, the fewest tiles lacking from these ranks. `owed` is what earlier chows need of the first
    /// two ranks, and `reserved` is what a knitting needs of each.
    fn group(&mut self, held: &[u8], reserved: &[u8], has_chows: bool, owed: [u8; 2]) -> [u8; 10] {
        if held.is_empty() {
            return [0, 50, 50, 50, 50, 50, 50, 50, 50, 50];
        }
        let padded = |ranks: &[u8]| std::array::from_fn(|rank| ranks.get(rank).copied().unwrap_or(0));
        let key = (padded(held), padded(reserved), 2 * held.len() + usize::from(has_chows), owed);
        if let Some(known) = self.0.get(&key) {
            return *known;
        }
        let mut best = [50; 10];
        for chows in 0..=if has_chows && held.len() >= 3 { 4 } else { 0 } {
            for (pung, pair) in [(0, 0), (1, 0), (0, 1)] {
                let need = reserved[0] + owed[0] + chows + 3 * pung + 2 * pair;
                if need <= 4 {
                    let later = self.group(&held[1..], &reserved[1..], has_chows, [owed[1] + chows, chows]);
                    let (sets, pair) = (usize::from(chows + pung), usize::from(pair));
                    for goal in (0..10).filter(|goal| goal % 5 + sets <= 4 && goal / 5 + pair <= 1) {
                        let slot = &mut best[goal + sets + 5 * pair];
                        *slot = (*slot).min(later[goal] + need.saturating_sub(held[0]));
                    }
                }
            }
        }
        self.0.insert(key, best);
        best
    }

    fn sets_and_pair(&mut self, held: &Counts, reserved: &Counts, sets: usize) -> i8 {
        let mut best = [0, 50, 50, 50, 50, 50, 50, 50, 50, 50];
        for (held, reserved) in held.chunks(9).zip(reserved.chunks(9)) {
            let group = self.group(held, reserved, held.len() == 9, [0, 0]);
            let shares = |goal: usize| (0..=goal).filter(move |own| own % 5 <= goal % 5);
            best = std::array::from_fn(|goal| shares(goal).map(|own| group[own] + best[goal - own]).min().unwrap());
        }
        best[5 + sets] as i8 - 1
    }

    fn forms(&mut self, hand: &Hand) -> Forms {
        let (held, sets) = (counts(hand.concealed()), 4 - hand.melds().len());
        let lack = |target: Counts| (0..34).map(|i| target[i].saturating_sub(held[i]) as i8).sum::<i8>();
        let mut pair_costs: Vec<_> =
            held.iter().flat_map(|&count| [2 - count.min(2), 4 - count.max(2)]).map(|cost| cost as i8).collect();
        pair_costs.sort_unstable();
        let orphans = KindSet::ORPHANS.into_iter().map(|pair| Bag::from(KindSet::ORPHANS).with(KindSet::of(pair)));
        let singles = KindSet::KNITTINGS.map(|knitting| lack(counts((knitting | KindSet::HONOURS).into())) - 2);
        let knitted = |knitting: KindSet| self.sets_and_pair(&held, &counts(knitting.into()), sets - 3);
        let meldless = |lack: i8| if sets == 4 { lack - 1 } else { 99 };
        Forms {
            knitted_straight: if sets >= 3 { KindSet::KNITTINGS.map(knitted).into_iter().min().unwrap() } else { 99 },
            standard: self.sets_and_pair(&held, &[0; 34], sets),
            seven_pairs: meldless(pair_costs[..7].iter().sum()),
            thirteen_orphans: meldless(orphans.map(|target| lack(counts(target))).min().unwrap()),
            honours_knitted: meldless(singles.into_iter().min().unwrap()),
        }
    }
}

fn shanten(hand: &Hand) -> i8 {
    Analysis::of(hand).unwrap().shanten()
}

fn ukeire_by_trying(hand: &Hand) -> KindSet {
    let lowers = |kind: &crate::Kind| hand.with(*kind).is_ok_and(|drawn| shanten(&drawn) < shanten(hand));
    KindSet::PLAYING.into_iter().filter(lowers).collect()
}

#[test]
fn the_tables_equal_the_model_for_every_holding() {
    let mut model = Model::default();
    for (group, ranks) in [(crate::Group::Characters, 9), (crate::Group::Honours, 7)] {
        for key in 0..5_u32.pow(ranks) {
            let held: Vec<_> = (0..ranks).map(|rank| (key / 5_u32.pow(rank) % 5) as u8).collect();
            if held.iter().sum::<u8>() <= 14 {
                let class = Class::of(group, key);
                let distances = std::array::from_fn(|goal| class.distance(goal % 5, goal >= 5));
                assert_eq!(distances, model.group(&held, &[0; 9][..held.len()], ranks == 9, [0, 0]), "{held:?}");
            }
        }
    }
}

#[test]
fn shanten_equals_the_model_on_a_million_hands() {
    let (mut model, mut dealer) = (Model::default(), Dealer::new(1));
    for round in 0..1_000_000 {
        let hand = dealer.hand(if round % 10 == 0 { round / 10 % 15 } else { 13 + round % 2 });
        let forms = model.forms(&hand);
        assert_eq!(Analysis::of(&hand).unwrap().forms(), forms, "{hand}");
        let each = [forms.seven_pairs, forms.thirteen_orphans, forms.honours_knitted, forms.knitted_straight];
        assert_eq!(shanten(&hand), each.into_iter().fold(forms.standard, i8::min), "{hand}");
    }
}

#[test]
fn ukeire_is_every_draw_that_lowers_shanten() {
    let mut dealer = Dealer::new(2);
    for round in 0..200_000 {
        let hand = dealer.hand(if round % 4 == 0 { round / 4 % 13 } else { 13 });
        assert_eq!(Analysis::of(&hand).unwrap().ukeire(), ukeire_by_trying(&hand), "{hand}");
    }
}

#[test]
fn the_discard_table_is_each_discard_tried_on_both_code_paths() {
    let mut dealer = Dealer::new(3);
    for _ in 0..30_000 {
        let hand = dealer.hand(14);
        let seen = dealer.hand(12).held().minus(hand.held());
        let row = |tile| {
            let after = hand.without(tile).unwrap();
            let ukeire = ukeire_by_trying(&after);
            let left: usize = ukeire.into_iter().map(|kind| 4 - hand.held().count(kind) - seen.count(kind)).sum();
            Discard { tile, shanten: shanten(&after), ukeire, left: left as u8 }
        };
        let mut expected: Vec<_> = hand.concealed().kinds().into_iter().map(row).collect();
        expected.sort_by_key(|row| (row.shanten, std::cmp::Reverse(row.left)));
        let analysis = Analysis::of(&hand).unwrap();
        assert_eq!(*analysis.discards(seen).unwrap(), expected, "{hand}");
        assert_eq!(analysis.best_discard(seen).unwrap(), expected[0], "{hand}");
        let portable = discards::table(&analysis.shape(), hand.held().at_least(4), hand.unseen(seen).unwrap());
        assert_eq!(*portable, expected, "{hand}");
    }
}

#[test]
fn a_hand_cannot_wait_on_a_fifth_concealed_tile() {
    assert_eq!(shanten(&hand("123456789m 1111p")), 1);
}

#[test]
fn counts_have_the_shanten_of_their_tiles() {
    let mut dealer = Dealer::new(4);
    for round in 0..50_000 {
        let tiles = dealer.hand(round % 15).concealed();
        let expected = Analysis::of_short(&Hand::from_bag(tiles)).ok().map(|analysis| analysis.shanten());
        assert_eq!(of_counts(&counts(tiles)), expected, "{tiles:?}");
    }
    assert_eq!(of_counts(&[4; 34]), None);
}

#[test]
fn a_short_hand_can_be_taken_as_melded() {
    let short = hand("2345m");
    assert_eq!(Analysis::of_short(&short).unwrap().waits().to_string(), "25m");
    assert_eq!(shanten(&short), 9);
}
