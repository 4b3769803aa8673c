use super::race::HAZARDS;
use super::*;
use mahjong::samples::{hand, kind};
use mahjong::{Bag, notation};

const EVEN: Flows = [Flow { drawn: 0.01, from_left: 0.01, from_others: 0.02, danger: 0.0 }; KINDS];

fn race(text: &str, seen: &str) -> Race {
    let seen = Bag::from_tiles(notation::parse_tiles(seen, Default::default()).unwrap()).unwrap();
    Reach::of(&hand(text), &Goal { seen, ..Goal::default() }, &EVEN, false).unwrap().outlooks[None].race
}

fn assert_near(found: f32, expected: f32) {
    assert!((found / expected - 1.0).abs() < 1e-4, "{found} is not {expected}");
}

#[test]
fn a_ready_hand_wins_in_the_share_of_its_flow_against_the_hazard() {
    // Four copies of 9s, each drawn or thrown by three seats; 6s is a win too small.
    let race = race("123m 456p 78s NN pung(999p)", "6666s");
    let flow = 4.0 * 0.04;
    assert_near(race.chance(3), flow / (flow + HAZARDS[3]));
    // A mixed straight and a pung of nines are 9 points, or 10 self-drawn.
    assert_near(race.gain(3), (0.04 * 54.0 + 0.12 * 33.0) / (flow + HAZARDS[3]));
}

#[test]
fn the_last_tile_of_a_kind_can_make_a_wait_legal() {
    assert!(race("123m 567p 34678s 99s", "555s").chance(3) >= 0.04 / (0.04 + HAZARDS[3]));
    assert!(race("123m 567p 34678s 99s", "").chance(3) < 0.04 / (0.04 + HAZARDS[3]));
}

#[test]
fn the_discard_that_keeps_the_points_has_the_better_outlook() {
    let outlooks = Reach::of(&hand("1234m 456p 78s NN pung(999p)"), &Goal::default(), &EVEN, false).unwrap().outlooks;
    let [keeps, breaks] = ["4m", "1m"].map(|tile| outlooks[Some(kind(tile))]);
    assert!(keeps.weights[0] > 5.0 * breaks.weights[0] && keeps.race.chance(1) > breaks.race.chance(1));
}

#[test]
fn the_shared_walk_gives_the_plans_that_separate_searches_do() {
    let mut dealer = mahjong::samples::Dealer::new(31);
    for round in 0..300 {
        let (held, goal) = (dealer.hand(13 + round % 2), Goal { minimum: [8, 8, 16][round % 3], ..Goal::default() });
        let plans = Reach::of(&held, &goal, &EVEN, true).unwrap().plans.unwrap();
        let apart = |goal| {
            mahjong::plan::discards(&held, &goal).or_else(|_| mahjong::plan::plan(&held, &goal).map(|plan| vec![plan]))
        };
        for plan in apart(goal).unwrap() {
            assert_eq!(plans.on_discard[plan.tile].as_ref(), Some(&plan), "{held}");
        }
        for plan in apart(Goal { is_self_drawn: true, ..goal }).unwrap() {
            assert_eq!(plans.self_distance[plan.tile], plan.distance, "{held}");
        }
    }
}
