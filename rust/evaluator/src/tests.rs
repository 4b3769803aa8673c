//! What holds for any weights, tried with random ones.

use crate::hand::{Inputs, ready};
use crate::{Estimate, Flow, Look, Model, Next, Scene, USUAL_GAIN, Worth};
use fastrand::Rng;
use mahjong::samples::kind;
use mahjong::tiles::KINDS;
use mahjong::{Bag, Hand, KindSet};
use table::game::{Game, Move, Seed, Setup, Terms};
use table::seat::Knowledge;

fn model() -> Model {
    Model::random([[16, 8], [32, 16]], &mut Rng::with_seed(1))
}

fn position(line: &str) -> Knowledge<'static> {
    line.parse().unwrap()
}

/// The decisions of some hands in which the seats call whatever they can, at either table and several minimums.
fn decisions() -> Vec<Knowledge<'static>> {
    let (random, mut all) = (&mut Rng::with_seed(2), Vec::new());
    for (terms, minimum) in [(Terms::USUAL, 8), (Terms::BOTZONE, 8), (Terms::USUAL, 0), (Terms::USUAL, 88)] {
        let setup = Setup { terms: Terms { minimum, ..terms }, ..Setup::new(Seed::new(&[minimum as u8]).unwrap()) };
        let mut game = Game::new(setup).unwrap();
        while let Some(seat) = game.next_in_first_hand() {
            all.push(Knowledge::of(&game, seat).into_owned());
            let moves = Vec::from_iter(game.legal(seat).moves());
            game.apply(seat, moves[random.u8(..moves.len() as u8) as usize]).unwrap();
        }
    }
    all
}

#[test]
fn every_move_but_a_win_has_one_estimate_and_the_best_is_first() {
    let model = model();
    for known in decisions() {
        let estimates = model.estimates(&known);
        let moves = Vec::from_iter(known.legal.moves().filter(|choice| *choice != Move::Win));
        assert!(moves.len() == estimates.len() && estimates.iter().all(|each| moves.contains(&each.choice.unwrap())));
        let is_finite = |inputs: &Inputs, row: usize| inputs.of_row(row).iter().all(|input| input.abs() < 50.0);
        model.each_estimate(&known, &model.scene(&known), |_, inputs, row| assert!(is_finite(inputs, row), "{known}"));
        assert!(estimates.is_sorted_by(|a, b| a.value() >= b.value()));
        assert!(estimates.iter().all(|each| each.kept.total() == 13 && (0.0..1.0).contains(&each.worth().win)));
    }
}

#[test]
fn a_discard_has_the_family_weights_of_the_tiles_that_it_leaves() {
    let model = model();
    for known in decisions().iter().filter(|known| !known.legal.discards.is_empty()).step_by(3) {
        let scene = model.scene(known);
        let inputs_of = |hand| Inputs::of(&scene, &hand, known.unseen(), Next::AFTER_DISCARD);
        let (all, families) =
            (inputs_of(known.hand), Inputs::names(&scene).iter().position(|name| *name == "near").unwrap());
        for (row, tile) in all.rows.iter().enumerate() {
            let alone = inputs_of(known.hand.without(tile.unwrap()).unwrap());
            assert_eq!(all.values[row][..families], alone.values[0][..families], "{} less {tile:?}", known.hand);
        }
    }
}

#[test]
fn a_hand_is_still_near_after_a_discard_that_it_must_get_back() {
    let model = model();
    let near = |line: &str, name: &str| {
        let (known, scene) = (position(line), model.scene(&position("123m 456p 789s 1234s ; turn=6")));
        let inputs = Inputs::of(&scene, &known.hand, known.unseen(), Next::AFTER_DISCARD).values[0];
        inputs[Inputs::names(&scene).iter().position(|own| *own == name).unwrap()]
    };
    for name in ["near_log", "race"] {
        let (thrown, alone) = (near("19m 19p 19s ESWNRGB 5m", name), near("9m 19p 19s ESWNRGB 5m ; seen=1m", name));
        assert!(alone > 0.0 && (thrown / alone - 1.0).abs() < 0.01, "{name}: {thrown} against {alone}");
    }
}

/// The inputs of 13 tiles that have this name, at a table that may first be changed.
fn inputs_at(line: &str, name: &str, change: impl FnOnce(&mut Scene)) -> Vec<f32> {
    let known = position(line);
    let mut scene = model().scene(&known);
    change(&mut scene);
    let inputs = Inputs::of(&scene, &known.hand, known.unseen(), Next::AFTER_DISCARD).of_row(0);
    Inputs::names(&scene).into_iter().zip(inputs).filter(|(own, _)| *own == name).map(|(_, input)| input).collect()
}

fn inputs_named(line: &str, name: &str) -> Vec<f32> {
    inputs_at(line, name, |_| ())
}

/// Where each unseen tile is as likely to be drawn, none is thrown, and these are dangerous.
fn inputs_fearing(line: &str, dangerous: &str, name: &str) -> Vec<f32> {
    inputs_at(line, name, |scene| {
        scene.reading.flows = [Flow { drawn: 0.01, ..Flow::default() }; KINDS];
        dangerous.split_whitespace().for_each(|tile| scene.reading.flows[kind(tile).index()].later = 0.05);
    })
}

#[test]
fn only_a_tile_that_must_be_thrown_is_a_burden() {
    for (line, spare, name) in [
        ("12m 456p 78s 55s pung(RRR) N", "N", "race_burden"),
        ("12m 456p 78s 5s pung(RRR) WN", "W N 5s", "ahead_burden"),
        ("12m 456p 78s 55s pung(RRR) N", "N", "cheapest_discard"),
    ] {
        let [calm, beside, feared] = ["", "5p", spare].map(|dangerous| inputs_fearing(line, dangerous, name)[0]);
        assert!(feared > calm + 0.1 && beside - calm < 0.2 * (feared - calm), "{name}: {calm} {beside} {feared}");
    }
}

#[test]
fn the_shapes_count_the_tiles_that_fit_them() {
    let of = |name: &str| inputs_fearing("12m 46m 9m 123p 55s 9s EE", "5s", name);
    let is_about = |found: f32, wanted: f32| (found - wanted).abs() < 1e-5;
    // 3m, 5m and 4p would finish a chow, and four of each are unseen. 9m and 9s stand alone, with three of each.
    assert!(is_about(of("fillers")[0], 12.0 * 0.08) && is_about(of("lone_tiles")[0], 6.0 * 0.08));
    // 7m, 8m, 4s, 6s and 8s are next to a tile, and finish nothing.
    assert!(is_about(of("neighbours")[0], 5.0 * 0.2));
    assert!(is_about(of("lone_pairs")[1], 5.0 * 0.05) && of("joined_pairs")[1] == 0.0);
}

#[test]
fn four_melds_may_reach_the_minimum_as_a_melded_hand_on_another_wait() {
    let is_stuck = |first: &str| inputs_named(&format!("{first} chow(567p) pung(888s) chow(345s) N"), "is_stuck")[1];
    assert_eq!([is_stuck("chow(234m)"), is_stuck("chow(789m)")], [0.0, 1.0]);
}

#[test]
fn hands_that_lack_two_tiles_or_three_are_listed() {
    let are_listed = |line| inputs_named(line, "near");
    assert_eq!(are_listed("12m 456p 78s 55s 39p EN"), [0.0, 0.0]);
    assert_eq!(are_listed("12m 456p 78s 555s 9p EN"), [0.0, 1.0]);
    assert_eq!(are_listed("123m 456p 78s 555s EN"), [1.0, 1.0]);
    assert_eq!(are_listed("chow(123m) 456p 78s 555s EN"), [1.0, 1.0]);
}

#[test]
fn a_tile_that_leads_back_to_the_same_waits_is_no_step() {
    // Each turn has other flows, and so other rounding.
    for turn in 1..16 {
        let line = format!("23m 44s ckong(9999m) kong(4444p) kong(GGGG) ; seen=3s turn={turn}");
        assert_eq!(inputs_named(&line, "race_steps"), [0.0, 0.0], "{line}");
    }
}

#[test]
fn two_suits_that_no_fan_tells_apart_may_be_swapped() {
    let values = |line: &str| Vec::from_iter(model().estimates(&position(line)).iter().map(Estimate::value));
    let line = "1345m 2278p 469s pung(EEE) ; left=9m, 1p, chow(345m) right=2m, N, 7p across=8s, 5p, S";
    let (before, after) =
        (values(line), values(&line.replace('m', "#").replace("p ", "m ").replace("p,", "m,").replace('#', "p")));
    assert!(before.len() == 10 && before.iter().zip(&after).all(|(a, b)| (a - b).abs() < 1e-4), "{before:?} {after:?}");
}

/// The figure is that of x86-64, whichever vectors it has. Any change to the inputs changes it.
#[test]
fn every_processor_gives_the_same_bits() {
    let (model, mut digest) = (model(), 0_u32);
    for estimate in decisions().iter().flat_map(|known| model.estimates(known)) {
        let Worth { win, gain, loss } = estimate.worth();
        digest =
            [win, gain, loss].iter().fold(digest, |digest, part| (digest ^ part.to_bits()).wrapping_mul(16_777_619));
    }
    assert_eq!(digest, 309_439_845);
}

#[test]
fn a_tile_that_no_set_or_pair_could_use_is_safe_against_melded_hands() {
    let line = "123m 456p 78s NN 5m 9p EE ; left=E, pung(111s), pung(222p) across=E, pung(333s), pung(888m) right=S, chow(456s), chow(567s)";
    let (known, model) = (position(line), model());
    let is_safe = |tile: &_| model.scene(&known).reading.risk(*tile).danger == 0.0;
    assert_eq!(known.hand.concealed().kinds().into_iter().filter(is_safe).collect::<KindSet>(), KindSet::of(kind("E")));
}

#[test]
fn a_look_gives_each_move_the_same_luck_and_counts_the_wins_on_the_way() {
    let (known, model) = (position("123m 456p 78s NN 9m pung(RRR) ; turn=4"), model());
    let throwing = |tile: &str| {
        let choice = Some(Move::Discard { tile: kind(tile) });
        *model.estimates(&known).iter().find(|estimate| estimate.choice == choice).unwrap()
    };
    let moves = ["9m", "5p", "9m"].map(throwing);
    let samples =
        Look::new(&model, &known, &model.scene(&known), 3).unwrap().sample(&moves, 16, &mut Rng::with_seed(3));
    assert_eq!(samples[0], samples[2]);
    assert!(samples[0].iter().zip(&samples[1]).filter(|(ready, broken)| ready.win > broken.win).count() > 12);
}

#[test]
fn a_look_counts_a_win_on_a_kongs_replacement() {
    // It has too few points for any other win.
    let (known, model) = (position("chow(234m) chow(678p) 9999s 45s NN ; turn=4"), model());
    let (estimates, scene) = (model.estimates(&known), model.scene(&known));
    let moves = [Move::Kong { tile: Some(kind("9s")) }, Move::Discard { tile: kind("9s") }]
        .map(|choice| *estimates.iter().find(|estimate| estimate.choice == Some(choice)).unwrap());
    let samples = Look::new(&model, &known, &scene, 1).unwrap().sample(&moves, 64, &mut Rng::with_seed(3));
    let chance = |move_: usize| samples[move_].iter().map(|worth| worth.win).sum::<f32>() / 64.0;
    assert!(chance(0) > chance(1) + 0.02, "{} against {}", chance(0), chance(1));
}

/// The plain model takes each tile and each discard in turn, and has the scorer value the hand that is left. The race
/// grants a wait fan to any narrow gap, so none of these hands needs one to reach the minimum.
#[test]
fn the_race_is_that_of_every_draw_and_discard() {
    const HAZARD: f32 = 0.1;
    let model = model();
    for line in ["123m 456p 79s 2355m N", "234m 345p 46s 88s 67m E", "1245789m 99p 555s 1s"] {
        let known = position(&format!("{line} ; turn=5"));
        let mut scene = model.scene(&known);
        // With no claims and no discards, a tile comes only by a draw.
        scene.reading.flows = [Flow { drawn: 0.01, ..Flow::default() }; KINDS];
        let gain_of = |hand: Hand, unseen: Bag| {
            let (chance, pay) =
                ready::waits(&hand, &scene.goal, unseen).iter().fold((0.0, 0.0), |(chance, pay), wait| {
                    let flow = 0.01 * unseen.count(wait.tile) as f32 * f32::from(wait.if_drawn > 0.0);
                    (chance + flow, pay + flow * wait.if_drawn)
                });
            pay / (chance + HAZARD)
        };
        let mut draws = Vec::new();
        for tile in known.unseen().kinds() {
            let (hand, unseen) = (known.hand.with(tile).unwrap(), known.unseen().without(KindSet::of(tile)));
            let each =
                hand.concealed().kinds().into_iter().map(|thrown| gain_of(hand.without(thrown).unwrap(), unseen));
            let (best, flow) = (each.fold(0.0, f32::max), 0.01 * known.unseen().count(tile) as f32);
            draws.push((best, flow));
        }
        draws.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut pay, mut flows) = (0.0, HAZARD);
        for (best, flow) in draws {
            if best > pay / flows {
                (pay, flows) = (pay + flow * best, flows + flow);
            }
        }
        let inputs = Inputs::of(&scene, &known.hand, known.unseen(), Next::AFTER_DISCARD).of_row(0);
        let raced =
            inputs[Inputs::names(&scene).iter().position(|name| *name == "race_plain").unwrap()] * USUAL_GAIN / 2.5;
        assert!(pay > 0.0 && (raced * flows / pay - 1.0).abs() < 0.02, "{line}: {raced} against {}", pay / flows);
    }
}

/// The plain model takes each tile and each discard in turn, and lists the hands that then lack two. The input also counts
/// the ways in which that tile comes last, which may gain a little more or less.
#[test]
fn what_lies_ahead_is_that_of_every_draw_and_discard() {
    let model = model();
    for line in ["123m 456p 7s 55s 9p EE N 2p", "12m 456p 78s 555s 9p ENN", "pung(RRR) 1135p 78p 2s 9m NWW"] {
        let known = position(&format!("{line} ; turn=5 minimum=0"));
        let mut scene = model.scene(&known);
        scene.reading.flows = [Flow { drawn: 0.01, ..Flow::default() }; KINDS];
        let input = |inputs: &Inputs, row: usize, name: &str, nth: usize| {
            let names = Inputs::names(&scene).into_iter().zip(inputs.of_row(row));
            names.filter(|(own, _)| *own == name).nth(nth).unwrap().1
        };
        let of = |hand: &Hand, unseen: Bag| Inputs::of(&scene, hand, unseen, Next::AFTER_DISCARD);
        let near_pay = |inputs: &Inputs, row: usize| {
            let weight = input(inputs, row, "near_root", 0).powi(2) / 64.0;
            weight * USUAL_GAIN * (input(inputs, row, "near_pay", 0) / 1.4).exp2()
        };
        let (all, mut compared) = (of(&known.hand, known.unseen()), 0);
        for (row, thrown) in all.rows.iter().enumerate().filter(|(row, _)| input(&all, *row, "near", 0) == 0.0) {
            let kept = known.hand.without(thrown.unwrap()).unwrap();
            let of_draw = |tile| {
                let next = of(&kept.with(tile).unwrap(), known.unseen().without(KindSet::of(tile)));
                let best = (0..next.rows.len()).map(|row| near_pay(&next, row)).fold(0.0, f32::max);
                0.01 * known.unseen().count(tile) as f32 * best
            };
            let listed: f32 = known.unseen().kinds().into_iter().map(of_draw).sum();
            let summed = ((input(&all, row, "ahead", 0) / 0.3).exp2() - 1.0) / 200.0;
            assert!((summed - listed).abs() <= 0.03 * listed, "{kept}: {summed} against {listed}");
            compared += usize::from(listed > 0.0);
        }
        assert!(compared > 2, "{line}");
    }
}
