use super::*;
use mahjong::KindSet;
use mahjong::samples::{Dealer, kind};
use mahjong::score::Fan;
use table::game::{Board, Left};

fn position(hand: &str, table: &str) -> Knowledge<'static> {
    format!("{hand} ; {table}").parse().unwrap()
}

fn best(hand: &str, table: &str) -> Choice {
    Advice::of(&position(hand, table)).unwrap().options.remove(0)
}

#[test]
fn every_legal_move_is_an_option_with_figures_in_range() {
    let mut dealer = Dealer::new(12);
    for round in 0..300 {
        let (held, offer) = (dealer.hand(13 + round % 2), (round % 4 == 0).then(|| dealer.pick(KindSet::PLAYING)));
        let offer = offer.filter(|tile| held.held().count(*tile) < 4);
        let moment = if round % 7 == 0 { "turn=20 wall=0".into() } else { format!("turn={}", round % 20) };
        let offer = offer.map_or(String::new(), |tile| format!(" offer={}", KindSet::of(tile)));
        let known = position(&held.to_string(), &(moment + &offer));

        let options = Advice::of(&known).unwrap().options;
        assert_eq!(options.len(), known.legal.moves().count().max(1), "{held}");
        assert!(options.is_sorted_by(|a, b| a.value >= b.value));
        for Choice { choice, win, value, danger, cost, .. } in options {
            assert!(if danger == 0.0 { cost == 0.0 } else { (16.0..400.0).contains(&cost) }, "{held}");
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
    let advised = best("5678m 56p 67899s kong(9999p)", "");
    assert_eq!((advised.choice, advised.distance), (Some(Move::Discard { tile: kind("8m") }), Some(0)));
}

#[test]
fn a_claim_is_made_only_if_it_leaves_a_way_to_the_minimum() {
    let offered = "offer=3m";
    assert!(matches!(best("12m 456p 789s 55s RR N", offered).choice, Some(Move::Chow { .. })));
    assert_eq!(best("33m 22p 77p 44s 99s NN W", offered).choice, Some(Move::Pass));
}

#[test]
fn with_nothing_to_play_for_the_safest_tile_comes_first() {
    let known = position("1479m 258p 369s ESWN", "wall=0");
    let options = Advice::of(&known).unwrap().options;
    assert!(options.iter().all(|option| option.win == 0.0 && option.risk() >= options[0].risk() - 0.01));
}

#[test]
fn the_discard_before_an_empty_wall_is_the_last_though_other_walls_have_tiles() {
    let known = position("1234m 456p 78s NN pung(999p)", "");
    let board = Board { left: Left::Separate([2, 0, 1, 1]), ..known.board.into_owned() };
    let options = Advice::of(&Knowledge::at(board, known.seat, known.hand, None)).unwrap().options;
    assert!(options.iter().all(|option| option.win == 0.0 && option.risk() >= options[0].risk() - 0.01));
}

#[test]
fn an_added_kong_is_as_dangerous_as_throwing_its_tile() {
    let known = position("123m 46p 5789s NN pung(555s)", "");
    let options = Advice::of(&known).unwrap().options;
    let danger_of = |choice| options.iter().find(|option| option.choice == Some(choice)).unwrap().danger;
    let (kong, thrown) =
        (danger_of(Move::Kong { tile: Some(kind("5s")) }), danger_of(Move::Discard { tile: kind("5s") }));
    assert!(kong > 0.5 * thrown && kong < 2.0 * thrown, "{kong} against {thrown}");
}

fn across(laid: &str) -> String {
    format!("across={laid} turn=10")
}

fn advice(text: &str, table: &str, brief: Brief) -> Result<Advice, AdviceError> {
    Advice::toward(&position(text, table), &brief)
}

#[test]
fn the_honour_that_a_rivals_pungs_lack_is_dear_and_is_kept() {
    for (melds, tile, fan) in [
        ("pung(EEE) pung(SSS) pung(WWW)", "N", Fan::LittleFourWinds),
        ("pung(RRR) pung(BBB)", "G", Fan::BigThreeDragons),
    ] {
        let advice =
            advice("24m 345p 456s 79s 55m NG", &across(&format!("1p 9p 2s 5p 7m 3s {melds}")), Brief::default())
                .unwrap();
        let (thrown, threat) = (advice.option(Move::Discard { tile: kind(tile) }).unwrap(), &advice.threats[1]);
        assert!(thrown.cost >= 72.0 && advice.options[0].thrown() != Some(kind(tile)), "{thrown:?}");
        assert!(threat.side == Side::Across && threat.fans.contains(&fan) && threat.ready > advice.threats[0].ready);
    }
}

#[test]
fn the_last_draw_is_counted_with_its_fan() {
    let before_last = |offer: &str| format!("wall=1 offer={offer}");
    let pass =
        |text, offer| advice(text, &before_last(offer), Brief::default()).unwrap().option(Move::Pass).unwrap().clone();
    // The rivals are likelier to hold some tiles than others, so the chance is near the share of the unseen tiles.
    let is_near = |win: f64, copies: f64| (win / (copies / 122.0) - 1.0).abs() < 0.3;
    let short = pass("23456m 99p 678s chow(234p)", "9s");
    assert!(is_near(short.win, 11.0), "{short:?}");
    let orphans = pass("19m 19p 19s ESWNRGB", "5m");
    assert!(is_near(orphans.win, 39.0) && orphans.gain > 288.0, "{orphans:?}");
    assert_ne!(best("1124455668899m", &before_last("3m")).choice.unwrap().word(), "chow");
}

#[test]
fn an_option_has_the_figures_of_the_tiles_that_it_leaves() {
    let (held, east) = ("19m 19p 19s ESWNRGB 5m", kind("E"));
    let brief = Brief { why: Some(Why::throw(east)), ..Brief::default() };
    let thrown = advice(held, "", brief).unwrap().option(Move::Discard { tile: east }).unwrap().clone();
    let alone = best("19m 19p 19s SWNRGB 5m", "seen=E");
    assert!((thrown.value / alone.value - 1.0).abs() < 0.1, "{} against {}", thrown.value, alone.value);
    // Thirteen Orphans gains at least 112, and no other win is near.
    assert!(thrown.gain > 112.0, "{}", thrown.gain);
}

#[test]
fn a_win_that_leaves_the_seat_last_is_passed_if_a_self_draw_would_not() {
    let first = |totals: &str, aim| {
        let (table, brief) = (format!("offer=9s totals={totals}"), Brief { aim, ..Brief::default() });
        advice("123m 456p 78s NN pung(999p)", &table, brief).unwrap().options[0].choice.unwrap()
    };
    assert_eq!(first("-45,15,15,15", Aim::Place), Move::Pass);
    assert_eq!(first("-45,15,15,15", Aim::Points), Move::Win);
    assert_eq!(first("0,10,10,10", Aim::Place), Move::Win);
}

#[test]
fn a_move_that_is_not_possible_is_refused() {
    let refusal = |brief| advice("1234m 456p 78s NN pung(999p)", "", brief).unwrap_err();
    for why in [Why::throw(kind("9p")), Why::Call(Sort::Pung), Why::Call(Sort::Pass), Why::Call(Sort::Kong)] {
        assert!(matches!(refusal(Brief { why: Some(why), ..Brief::default() }), AdviceError::Why { .. }));
    }
}

#[test]
fn a_rival_with_four_melds_is_feared_at_a_minimum_that_they_can_reach() {
    let threat = |minimum| {
        let table = format!("minimum={minimum} turn=10 left=chow(123p),chow(567m),pung(222s),chow(678s)");
        advice("234m 78m 345p 88p 456s N", &table, Brief::default()).unwrap().threats[2].ready
    };
    assert!(threat(0) == 1.0 && threat(8) < 1.0);
}

#[test]
fn a_rival_who_has_called_a_false_win_is_no_danger() {
    let perils = |barred| {
        let table = across("1p 9p 2s pung(RRR) pung(BBB) pung(EEE)") + barred;
        let rival = Estimator::new(&position("24m 345p 456s 79s 55m NG", &table)).scene.reading.rivals[1].clone();
        (rival.ready, rival.threat, rival.perils.iter().map(|peril| peril.chance).sum::<f32>())
    };
    assert!(perils("").2 > 0.1);
    assert_eq!(perils(" barred=across"), (0.0, 0.0, 0.0));
}

#[test]
fn a_hand_that_is_ready_by_the_last_tile_has_no_distance() {
    let ready = best("chow(567p) 888s 2234s 888m 4m", "seen=555s");
    assert_eq!((ready.standing(), ready.distance), (Standing::Ready(Way::Discard), Some(0)));
    assert_eq!((ready.useful, ready.left, ready.targets[0].win), (KindSet::of(kind("5s")), 1, kind("5s")));
}
