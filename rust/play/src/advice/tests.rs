use super::*;
use crate::game::{Board, Game, Left, Seed, Setup, TableRules};
use crate::parallel::Cores;
use crate::players::Level;
use crate::seat::Sketch;
use mahjong::samples::{Dealer, hand, kind};

fn best(text: &str, sketch: &Sketch) -> Choice {
    Advice::of(&sketch.knowledge(&hand(text)).unwrap()).unwrap().options.remove(0)
}

#[test]
fn every_legal_move_is_an_option_with_figures_in_range() {
    let mut dealer = Dealer::new(12);
    for round in 0..300 {
        let (held, offer) = (dealer.hand(13 + round % 2), (round % 4 == 0).then(|| dealer.pick(KindSet::PLAYING)));
        let offer = offer.filter(|tile| held.held().count(*tile) < 4);
        let (turn, wall) = if round % 7 == 0 { (20, Some(0)) } else { (round as u8 % 20, None) };
        let known = Sketch { offer, turn: Some(turn), wall, ..Sketch::default() }.knowledge(&held).unwrap();

        let options = Advice::of(&known).unwrap().options;
        assert_eq!(options.len(), known.legal.moves().count().max(1), "{held}");
        assert!(options.is_sorted_by(|a, b| a.value >= b.value));
        for Choice { choice, win, value, danger, .. } in options {
            assert!(choice.is_none_or(|choice| known.legal.allows(choice)));
            assert!(
                (0.0..=1.0).contains(&win) && (0.0..1.0).contains(&danger) && (-40.0..1000.0).contains(&value),
                "{held}"
            );
        }
    }
}

#[test]
fn a_discard_that_can_win_comes_before_one_that_is_only_ready() {
    let advised = best("5678m 56p 67899s kong(9999p)", &Sketch::default());
    assert_eq!((advised.choice, advised.distance), (Some(Move::Discard { tile: kind("8m") }), Some(0)));
}

#[test]
fn a_claim_is_made_only_if_it_leaves_a_way_to_the_minimum() {
    let offered = Sketch { offer: Some(kind("3m")), ..Sketch::default() };
    assert!(matches!(best("12m 456p 789s 55s RR N", &offered).choice, Some(Move::Chow { .. })));
    assert_eq!(best("33m 22p 77p 44s 99s NN W", &offered).choice, Some(Move::Pass));
}

#[test]
fn with_nothing_to_play_for_the_safest_tile_comes_first() {
    let known = Sketch { wall: Some(0), ..Sketch::default() }.knowledge(&hand("1479m 258p 369s ESWN")).unwrap();
    let options = Advice::of(&known).unwrap().options;
    assert!(options.iter().all(|option| option.win == 0.0 && option.danger >= options[0].danger));
}

#[test]
fn the_discard_before_an_empty_wall_is_the_last_though_other_walls_have_tiles() {
    let known = Sketch::default().knowledge(&hand("1234m 456p 78s NN pung(999p)")).unwrap();
    let board = Board { left: Left::Separate([2, 0, 1, 1]), ..known.board.into_owned() };
    let options = Advice::of(&Knowledge::at(board, known.seat, known.hand, None)).unwrap().options;
    assert!(options.iter().all(|option| option.win == 0.0 && option.danger >= options[0].danger));
}

#[test]
fn an_added_kong_is_as_dangerous_as_throwing_its_tile() {
    let known = Sketch::default().knowledge(&hand("123m 46p 5789s NN pung(555s)")).unwrap();
    let options = Advice::of(&known).unwrap().options;
    let danger_of = |choice| options.iter().find(|option| option.choice == Some(choice)).unwrap().danger;
    let (kong, thrown) =
        (danger_of(Move::Kong { tile: Some(kind("5s")) }), danger_of(Move::Discard { tile: kind("5s") }));
    assert!(kong > 0.5 * thrown && kong < 2.0 * thrown, "{kong} against {thrown}");
}

/// The quick form of the benchmark's calibration, on seeds that were not fitted to.
#[test]
fn the_stated_chances_are_near_what_happens() {
    let hands = Cores::ALL.map(&Vec::from_iter(0..300), |number| {
        let seed = Seed::new(format!("calibration test {number}").as_bytes()).unwrap();
        let (mut game, mut stated) =
            (Game::new(Setup { table: TableRules::Duplicate, ..Setup::new(seed) }).unwrap(), Vec::new());
        while let Some(seat) = game.waiting_on().next() {
            let best = estimates(&Knowledge::of(&game, seat))[0];
            assert!(*number > 3 || best.choice == Level::Advised.choose(&Knowledge::of(&game, seat)));
            stated.push((seat, best.win));
            game.apply(seat, best.choice.unwrap()).unwrap();
        }
        Vec::from_iter(stated.into_iter().map(|(seat, win)| (win, game.history()[0].winner == Some(seat))))
    });
    // One seat in four wins whatever the luck, so the mean of all can be held closer than any band.
    for (band, allowed) in [(0.0..0.15, 0.04), (0.15..0.35, 0.04), (0.35..1.0, 0.04), (0.0..1.0, 0.015)] {
        let within: Vec<_> = hands.iter().flatten().filter(|(win, _)| band.contains(win)).collect();
        let error = within.iter().map(|(win, won)| win - f32::from(u8::from(*won))).sum::<f32>() / within.len() as f32;
        assert!(error.abs() < allowed, "{band:?}: {error}");
    }
}
