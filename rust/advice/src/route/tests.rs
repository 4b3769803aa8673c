use super::main_fan;
use crate::Advice;
use mahjong::Hand;
use mahjong::score::{Fan, score};
use table::game::{Game, Move, Seed, Setup};
use table::seat::Knowledge;

fn deal(number: usize) -> Game {
    Game::new(Setup::new(Seed::new(format!("routes {number}").as_bytes()).unwrap())).unwrap()
}

/// Visits the advice of every decision of some hands of self-play.
fn each_advice(hands: usize, mut visit: impl FnMut(&Knowledge, &Advice)) {
    for number in 0..hands {
        let mut game = deal(number);
        while let Some(seat) = game.next_in_first_hand() {
            let advice = Advice::of(&Knowledge::of(&game, seat)).unwrap();
            visit(&Knowledge::of(&game, seat), &advice);
            game.apply(seat, advice.options[0].choice.unwrap()).unwrap();
        }
    }
}

#[test]
fn every_route_is_a_legal_win_with_its_fan_and_no_nearer_than_the_plan() {
    let mut routes = 0;
    each_advice(12, |known, advice| {
        let best = &advice.options[0];
        assert!(best.routes.iter().map(|route| route.share).sum::<f64>() <= 1.001);
        for route in &best.routes {
            let tally = score(&route.target.hand, Some(route.target.win), &known.goal().context()).unwrap().unwrap();
            assert_eq!((main_fan(tally.keys()), tally.points()), (route.fan, route.target.points));
            assert!(tally.minimum_met() && Some(route.distance) >= best.distance && best.distance.is_some());
            assert_eq!(
                (route.target.needs.len(), route.spare.len()),
                (usize::from(route.distance) + 1, route.distance.into())
            );
            assert!(
                route.core.minus(route.target.hand.held()).is_empty() && route.core.is_empty() == route.fan.is_none()
            );
            assert!(route.calls.iter().all(|claim| route.target.needs.kinds().contains(claim.tile)));
            routes += 1;
        }
    });
    assert!(routes > 1000, "{routes}");
}

#[test]
fn the_routes_of_a_hand_that_waits_on_any_main_fan_have_most_of_its_wins() {
    for fan in Fan::numbered().iter().filter(|fan| main_fan([**fan]).is_some()) {
        let whole: Hand = fan.example().split(';').next().unwrap().parse().unwrap();
        for tile in whole.concealed().kinds() {
            let advice = Advice::of(&whole.without(tile).unwrap().to_string().parse().unwrap()).unwrap();
            let shares: f64 = advice.routes.iter().map(|route| route.share).sum();
            assert!((0.6..1.001).contains(&shares), "{fan:?} less {tile}: {shares}");
        }
    }
}

#[test]
fn a_hand_that_cannot_win_throws_no_tile_that_is_far_from_its_safest() {
    let mut hopeless = 0;
    for number in 0..500 {
        let mut game = deal(number);
        while let Some(seat) = game.next_in_first_hand() {
            let options = crate::estimates(&Knowledge::of(&game, seat));
            let (best, are_discards) =
                (options[0], options.iter().all(|own| own.choice.and_then(Move::discard).is_some()));
            if are_discards && best.worth().win < 0.02 {
                assert!(options.iter().all(|option| best.risk.danger <= option.risk.danger + 0.0502), "{options:?}");
                hopeless += 1;
            }
            game.apply(seat, best.choice.unwrap()).unwrap();
        }
    }
    assert!(hopeless > 5, "{hopeless}");
}
