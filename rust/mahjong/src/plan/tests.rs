use super::model::{Answer, by_enumeration, by_exchanges, reaches};
use super::*;
use crate::Named;
use crate::samples::{Dealer, hand};
use crate::shanten::Analysis;

fn answer(plan: &Plan) -> Answer {
    plan.distance.map(|distance| (distance, plan.useful))
}

fn random_goal(dealer: &mut Dealer, hand: &Hand) -> Goal {
    let dead =
        (0..dealer.below(4) * 25).fold(Bag::EMPTY, |dead, _| dead.with(KindSet::of(dealer.pick(KindSet::PLAYING))));
    Goal {
        prevailing: Some(Wind::ALL[dealer.below(4)]),
        seat: Some(Wind::ALL[dealer.below(4)]),
        rules: RuleSet::ALL[dealer.below(2)],
        is_self_drawn: dealer.below(3) == 0,
        minimum: [8, 8, 8, 8, 8, 1, 6, 12, 24, 88][dealer.below(10)],
        seen: dead.minus(hand.held()),
        targets: [5, 0][dealer.below(2)],
    }
}

/// The 13 tiles that a discard leaves, with that tile seen.
fn after(hand: &Hand, goal: &Goal, tile: Kind) -> (Hand, Goal) {
    (hand.without(tile).unwrap(), Goal { seen: goal.seen.with(KindSet::of(tile)), ..*goal })
}

fn check_targets(hand: &Hand, goal: &Goal, plan: &Plan) {
    assert!(plan.distance.is_none_or(|distance| distance as i8 >= Analysis::of(hand).unwrap().shanten()));
    assert_eq!(plan.targets.is_empty(), plan.distance.is_none() || goal.targets == 0);
    for (index, target) in plan.targets.iter().enumerate() {
        let lacked = target.hand.concealed().minus(hand.concealed());
        assert_eq!(target.needs, lacked.with(KindSet::of(target.win) - lacked.kinds()));
        assert_eq!(Some(target.needs.len() as u8 - 1), plan.distance);
        assert!(
            target.needs.minus(hand.unseen(goal.seen).unwrap()).is_empty() && target.needs.kinds().contains(target.win)
        );
        assert!(reaches(&target.hand, target.win, goal) && target.hand.melds() == hand.melds());
        assert!(plan.targets[..index].iter().all(|earlier| earlier.hand != target.hand));
    }
}

fn check_against_enumeration(cases: &[(Hand, Goal)]) {
    cases.iter().for_each(|(hand, goal)| {
        let plans = discards(hand, goal).unwrap();
        let rows: Vec<_> = plans.iter().map(|plan| after(hand, goal, plan.tile.unwrap())).collect();
        assert_eq!(plans.iter().map(answer).collect::<Vec<_>>(), by_enumeration(&rows), "{hand} {goal:?}");
        rows.iter().zip(&plans).for_each(|((hand, goal), plan)| check_targets(hand, goal, plan));
    });
}

/// A complete hand with up to five of its tiles swapped for others.
fn nearly_complete(dealer: &mut Dealer) -> Hand {
    let mut near = dealer.complete_hand();
    for _ in 0..dealer.below(6) {
        near.remove(dealer.pick(near.concealed().kinds())).unwrap();
        while near.add(dealer.pick(KindSet::PLAYING)).is_err() {}
    }
    near
}

#[test]
fn one_walk_gives_the_plans_of_two_searches() {
    let mut dealer = Dealer::new(12);
    for _ in 0..100 {
        let near = nearly_complete(&mut dealer);
        let goal = random_goal(&mut dealer, &near);
        let both = both_plans(&near, &goal, &mut Default::default()).unwrap();
        for plan in discards(&near, &Goal { is_self_drawn: false, ..goal }).unwrap() {
            assert_eq!(both.on_discard[plan.tile].as_ref().map(answer), Some(answer(&plan)), "{near} {goal:?}");
        }
        for plan in discards(&near, &Goal { is_self_drawn: true, ..goal }).unwrap() {
            assert_eq!(both.self_distance[plan.tile], plan.distance, "{near} {goal:?}");
        }
    }
}

#[test]
fn an_enumerator_that_has_served_other_hands_gives_the_same_plans() {
    let (mut dealer, used) = (Dealer::new(13), &mut enumerate::Enumerator::default());
    for _ in 0..40 {
        let near = nearly_complete(&mut dealer);
        let goal = random_goal(&mut dealer, &near);
        let kept = near.concealed().kinds().into_iter().map(|tile| after(&near, &goal, tile));
        for (hand, goal) in [(near, goal)].into_iter().chain(kept).chain([(near, goal)]) {
            let [again, afresh] =
                [&mut *used, &mut Default::default()].map(|own| both_plans(&hand, &goal, own).unwrap());
            assert_eq!(format!("{again:?}"), format!("{afresh:?}"), "{hand} {goal:?}");
        }
    }
}

#[test]
fn near_hands_equal_the_exhaustive_search() {
    let mut dealer = Dealer::new(11);
    for _ in 0..150 {
        let mut near = dealer.complete_hand();
        for _ in 0..dealer.below(3) {
            near.remove(dealer.pick(near.concealed().kinds())).unwrap();
            while near.add(dealer.pick(KindSet::PLAYING)).is_err() {}
        }
        near.remove(dealer.pick(near.concealed().kinds())).unwrap();
        let goal = random_goal(&mut dealer, &near);
        let plan = plan(&near, &goal).unwrap();
        assert_eq!(
            answer(&plan).filter(|(distance, _)| *distance <= 2),
            by_exchanges(&near, &goal, 2),
            "{near} {goal:?}"
        );
        check_targets(&near, &goal, &plan);
    }
}

#[test]
fn hands_with_melds_and_dead_tiles_equal_the_enumeration() {
    let mut dealer = Dealer::new(12);
    let mut cases = Vec::new();
    while cases.len() < 200 {
        let hand = if cases.len() % 4 == 0 { dealer.complete_hand() } else { dealer.hand(14) };
        if hand.melds().len() > usize::from(cases.len() % 5 != 0) || cases.len() < 2 && hand.melds().is_empty() {
            cases.push((hand, random_goal(&mut dealer, &hand)));
        }
    }
    check_against_enumeration(&cases);
}

#[test]
fn one_search_for_all_discards_equals_a_search_for_each() {
    let mut dealer = Dealer::new(13);
    for _ in 0..150 {
        let hand = dealer.hand(14);
        let goal = Goal { minimum: 8, ..random_goal(&mut dealer, &hand) };
        let plans = discards(&hand, &goal).unwrap();
        for row in &plans {
            let (hand, goal) = after(&hand, &goal, row.tile.unwrap());
            assert_eq!(answer(row), answer(&plan(&hand, &goal).unwrap()), "{hand} {goal:?}");
        }
        let nearest = plans.iter().filter(|row| row.distance.is_some() && row.distance == plans[0].distance);
        assert!(nearest.eq(&nearest_discards(&hand, &goal).unwrap()), "{hand} {goal:?}");
    }
}

#[test]
fn no_leading_fan_repeats_while_another_has_no_target() {
    let hand = hand("358m 479p 13568s WN");
    let leading = |targets| -> Vec<_> {
        plan(&hand, &Goal { targets, ..Goal::default() }).unwrap().targets.iter().map(|target| target.fans[0]).collect()
    };
    let different = |fans: Vec<Fan>| fans.into_iter().collect::<std::collections::BTreeSet<_>>().len();
    assert_eq!(different(leading(5)), different(leading(1000)).min(5));
}

/// Counts the splits of four sets and a pair that could reach a bar, with or without the shortcut.
struct Census {
    bar: big_hands::Bar,
    takes_shortcut: bool,
    count: usize,
}

impl enumerate::Visitor for Census {
    fn wants_pairs_with(&self, _: &Bag) -> bool {
        false
    }

    fn bar(&self) -> Option<big_hands::Bar> {
        self.takes_shortcut.then_some(self.bar)
    }

    fn visit(&mut self, form: crate::Form, hand: &piece::Piece, _: KindSet) {
        let big_hands::Bar { scorer, melded, points } = self.bar;
        let could_reach = scorer.could_reach(points, &hand.tiles.plus(melded), form, hand.sets, hand.pair);
        let is_big = scorer.plain_points(&hand.tiles.plus(melded), form, hand.sets, hand.pair) + 1 >= points;
        self.count += usize::from(form == crate::Form::Standard && could_reach && is_big);
    }
}

#[test]
fn the_shortcut_for_a_high_minimum_misses_no_hand() {
    for (text, points) in [("358m 479p 13568s WN", 32), ("147m 258p 369s ESWN", 70), ("2468m 13579p E ckong(RRRR)", 40)]
    {
        let hand = hand(text);
        let scorer = crate::score::count::Scorer::new(&hand, &Goal::default().context());
        let (stock, bar) =
            (piece::Stock::of(&hand, hand.held().rest()), big_hands::Bar { scorer, melded: hand.melded(), points });
        let count = |takes_shortcut| {
            let (mut census, mut enumerator) =
                (Census { bar, takes_shortcut, count: 0 }, enumerate::Enumerator::default());
            (7..=14)
                .for_each(|lack| enumerator.each_hand(stock, scorer.melds, 4 - hand.melds().len(), lack, &mut census));
            census.count
        };
        assert!(count(true) == count(false) && count(true) > 0, "{text}");
    }
}

/// `GAME_MAHJONG_STRIDE=1` tries every hand, which takes about an hour of processor time.
#[test]
#[ignore = "needs outside data; xt/plan.t runs it"]
fn real_hands_equal_the_enumeration() {
    let text = std::fs::read_to_string(std::env::var("GAME_MAHJONG_CORPUS").unwrap() + "/hands.txt").unwrap();
    let stride = std::env::var("GAME_MAHJONG_STRIDE").map_or(103, |stride| stride.parse().unwrap());
    let goal = Goal { prevailing: Some(Wind::East), seat: Some(Wind::South), ..Goal::default() };
    check_against_enumeration(&text.lines().step_by(stride).map(|line| (hand(line), goal)).collect::<Vec<_>>());
}

#[test]
fn no_draw_and_discard_lowers_a_distance_by_more_than_one() {
    let (mut dealer, goal) = (Dealer::new(21), Goal { targets: 0, ..Goal::default() });
    let thrown_and_won_on = hand("pung(222m) chow(345p) chow(678s) 4567m");
    assert_eq!(plan(&thrown_and_won_on, &goal).unwrap().distance, Some(2));
    let one_short = |dealer: &mut Dealer| {
        let complete = dealer.complete_hand();
        complete.without(dealer.pick(complete.concealed().kinds())).unwrap()
    };
    for held in Vec::from_iter((0..40).map(|_| one_short(&mut dealer))).into_iter().chain([thrown_and_won_on]) {
        let before = plan(&held, &goal).unwrap().distance.unwrap_or(u8::MAX);
        for drawn in held.unseen(Bag::EMPTY).unwrap().kinds() & KindSet::PLAYING {
            let after = nearest_discards(&held.with(drawn).unwrap(), &goal).unwrap();
            assert!(after.iter().all(|plan| plan.distance.unwrap() + 1 >= before), "{held} and {drawn}");
        }
    }
}
