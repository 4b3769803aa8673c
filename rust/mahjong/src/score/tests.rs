use super::*;
use crate::samples::{Dealer, hand, kind};
use crate::tiles::Suit;
use crate::{Bag, Meld, Named, Seat, Wind};

fn wins(seed: u8, count: usize) -> impl Iterator<Item = Tally> {
    let mut dealer = Dealer::new(seed);
    let attempts = std::iter::repeat_with(move || {
        let hand = dealer.complete_hand();
        let context = Context {
            by: Some(By::ALL[dealer.below(3)]),
            prevailing: Some(Wind::ALL[dealer.below(4)]),
            seat: Some(Wind::ALL[dealer.below(4)]),
            flowers: Some(dealer.below(3) as u8),
            rules: RuleSet::ALL[dealer.below(2)],
            ..Context::default()
        };
        Some(score(&hand, Some(dealer.pick(hand.concealed().kinds())), &context).ok()?.expect("it is complete"))
    });
    attempts.flatten().take(count)
}

fn described(text: &str, winning: &str, by: By, rules: RuleSet) -> String {
    score(&hand(text), Some(kind(winning)), &Context { by: Some(by), rules, ..Context::default() })
        .unwrap()
        .unwrap()
        .to_string()
}

#[test]
fn the_explanation_accounts_for_the_total() {
    for tally in wins(7, 30_000) {
        let (fans, held) = (tally.fans(), tally.hand.held());
        assert_eq!(fans.iter().map(|fan| fan.total).sum::<u16>(), tally.points(), "{tally:?}");
        assert!(fans.iter().all(|fan| fan.key == Fan::FlowerTiles || !fan.sets.is_empty()), "{tally:?}");
        assert!(fans.iter().flat_map(|fan| &fan.sets).all(|tiles| !tiles.is_empty() && tiles.minus(held).is_empty()));
        let counts = |key| fans.iter().any(|fan| fan.key == key);
        assert!(
            tally.dropped().iter().all(|dropped| !counts(dropped.key) && dropped.by.is_none_or(counts)),
            "{tally:?}"
        );
    }
}

#[test]
fn both_code_paths_agree_and_floor_never_exceeds_the_score() {
    for tally in wins(8, 50_000) {
        let portable = best_split_portably(&tally.hand, tally.winning, &tally.context, Luck::Counted).unwrap();
        assert_eq!((portable.points, portable.fans), (tally.basic(), tally.best.fans));
        let mut early = Hand::default();
        for meld in tally.hand.melds() {
            early.add_meld(*meld).unwrap();
            assert!(floor(&early, &tally.context) <= tally.basic(), "{tally:?}");
        }
    }
}

#[test]
fn the_quick_test_for_an_only_wait_equals_the_full_one() {
    for Tally { hand, winning, context, best } in wins(10, 50_000) {
        if matches!(best.split.form, crate::Form::Standard | crate::Form::KnittedStraight) {
            let tile = winning.unwrap();
            assert_eq!(
                finish::is_only_wait(&hand, tile, &context),
                finish::is_only_wait_in_any_form(&hand, tile),
                "{hand}"
            );
        }
    }
}

#[test]
fn swapping_suits_matters_only_to_green_and_reversible_hands() {
    for (tally, order) in wins(9, 30_000).zip([[1, 0, 2], [0, 2, 1], [1, 2, 0]].into_iter().cycle()) {
        let swap = |tile: Kind| {
            let suit = Suit::NUMBERED.iter().position(|suit| *suit == tile.suit());
            suit.and_then(|suit| Kind::of(Suit::NUMBERED[order[suit]], tile.rank())).unwrap_or(tile)
        };
        let mut swapped = Hand::from_bag(Bag::from_tiles(tally.hand.concealed().tiles().map(swap)).unwrap());
        for meld in tally.hand.melds() {
            let exposed = Meld::new(meld.kind(), &meld.tiles().tiles().map(swap).collect::<Vec<_>>()).unwrap();
            swapped.add_meld(if meld.is_concealed() { exposed.concealing() } else { exposed }).unwrap();
        }
        let other = score(&swapped, tally.winning.map(swap), &tally.context).unwrap().unwrap();
        if (tally.best.fans | other.best.fans) & FanSet::of(&[Fan::AllGreen, Fan::ReversibleTiles]) == FanSet::EMPTY {
            assert_eq!(other.points(), tally.points(), "{tally:?}");
        }
    }
}

#[test]
fn settlements_sum_to_zero() {
    for (winner, from) in Seat::ALL.into_iter().flat_map(|seat| [(seat, None), (seat, Some(seat.next()))]) {
        let changes = result::settle(winner, from, 10);
        assert_eq!((changes.iter().sum::<i32>(), changes[winner]), (0, if from.is_some() { 34 } else { 54 }));
    }
}

#[test]
fn the_rule_sets_differ_where_the_books_do() {
    let both = |text, winning, by| [RuleSet::Wmo, RuleSet::Botzone].map(|rules| described(text, winning, by, rules));
    assert_eq!(
        both("2288m 3377p 1166s NN", "N", By::SelfDraw),
        ["Seven Pairs (24), Fully Concealed Hand (4) = 28", "Seven Pairs (24), Self-Drawn (1) = 25"]
    );
    assert_eq!(
        both("11123455678999m", "5m", By::Discard),
        [
            "Nine Gates (88), Two Concealed Pungs (2) = 90",
            "Nine Gates (88), Two Concealed Pungs (2), Pung of Terminals or Honors (1) = 91"
        ]
    );
}

#[test]
fn a_wait_on_a_fifth_copy_spoils_a_single_wait() {
    // Before the win, 1111234m waited on 4m, and on a fifth 1m for 111m 11m 234m.
    assert!(!described("1111234m 4m 789s pung(NNN)", "4m", By::Discard, RuleSet::Wmo).contains("Wait"));
}

#[test]
fn given_waits_can_leave_a_chicken_hand_the_better_place() {
    let context = Context { by: Some(By::Discard), waits: Some(KindSet::of(kind("3m"))), ..Context::default() };
    let tally = score(&hand("123345m NN chow(678p) pung(222s)"), Some(kind("3m")), &context).unwrap().unwrap();
    assert_eq!(tally.to_string(), "Chicken Hand (8) = 8");
}

#[test]
fn under_wmo_one_or_two_concealed_kongs_add_to_three_kongs() {
    let totals = |text| {
        let context = |rules| Context { by: Some(By::Discard), rules, ..Context::default() };
        RuleSet::ALL
            .iter()
            .map(move |rules| score(&hand(text), Some(kind("8m")), &context(*rules)).unwrap().unwrap().points())
    };
    assert!(totals("ckong(2222s) kong(3333s) kong(5555p) 678m EE").eq([34, 32]));
    assert!(totals("ckong(2222s) ckong(3333s) kong(5555p) 678m EE").eq([40, 34]));
    assert!(totals("ckong(2222s) ckong(3333s) ckong(5555p) 678m EE").eq([50, 50]));
}

#[test]
fn the_wmo_totals_are_those_of_the_plain_model() {
    let (mut compared, mut met) = (0, FanSet::EMPTY);
    for tally in wins(11, 20_000).filter(|tally| tally.context.rules == RuleSet::Wmo) {
        let Some(expected) = model::points(&tally.hand, tally.winning.unwrap(), &tally.context) else { continue };
        assert_eq!(tally.basic(), expected, "{} {:?} {tally}", tally.hand, tally.winning);
        (compared, met) = (compared + 1, met | tally.best.fans);
    }
    assert!(compared > 3000 && met.iter().count() >= 60, "{compared} wins, with {} fans", met.iter().count());
}

#[test]
fn last_tile_follows_from_three_copies_in_sight() {
    let (complete, tile) = (hand("123m 567p 345678s 99s"), Some(kind("5s")));
    let seen =
        |text| Context::default().with_seen(&complete, tile, hand(text).concealed()).map(|context| context.last_tile);
    assert_eq!((seen("55s 222m"), seen("555s")), (Ok(false), Ok(true)));
    assert!(seen("5555s").is_err());
}
