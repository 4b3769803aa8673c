use play::advice::{Advice, Brief, Effort, estimates};
use play::game::{Game, Seed, Setup, TableRules, Terms};
use play::players::Level;
use play::seat::Knowledge;
use plumbing::parallel::Cores;

/// The quick form of the benchmark's calibration, on seeds that were not fitted to.
#[test]
fn the_stated_chances_are_near_what_happens() {
    let hands = Cores::ALL.map(&Vec::from_iter(0..300), |number| {
        let seed = Seed::new(format!("calibration test {number}").as_bytes()).unwrap();
        let (mut game, mut stated) = (
            Game::new(Setup { terms: Terms { table: TableRules::Duplicate, ..Terms::USUAL }, ..Setup::new(seed) })
                .unwrap(),
            Vec::new(),
        );
        while let Some(seat) = game.waiting_on().next() {
            let best = estimates(&Knowledge::of(&game, seat)).remove(0);
            assert!(*number > 20 || best.choice == Advice::of(&Knowledge::of(&game, seat)).unwrap().options[0].choice);
            assert!(*number > 3 || best.choice == Level::Advised.choose(&Knowledge::of(&game, seat)));
            stated.push((seat, best.worth().win));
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

#[test]
fn a_look_is_the_same_on_any_number_of_cores_and_level_five_plays_it() {
    for (text, offer) in [("345m 4568p 5679s EE 9m", None), ("2356m 456p 78s NN 99p", Some("4m"))] {
        let known = format!("{text} ; {}", offer.map_or(String::new(), |tile| format!("offer={tile}")))
            .parse::<Knowledge>()
            .unwrap();
        let brief = |jobs| Brief { effort: Effort::Deep, cores: Cores::up_to(jobs), ..Brief::default() };
        let [alone, shared] = [1, 3].map(|jobs| Advice::toward(&known, &brief(jobs)).unwrap());
        assert_eq!(serde_json::to_string(&alone).unwrap(), serde_json::to_string(&shared).unwrap());
        assert_eq!(Level::Searching.choose(&known), alone.options[0].choice);
        assert!(alone.options.is_sorted_by(|a, b| a.value >= b.value));
    }
}

/// The line must be at the first turn, where rivals that are dealt afresh are as far on as real ones.
fn assert_near_playing_on(line: &str) {
    const HANDS: usize = 150;
    let known: Knowledge = line.parse().unwrap();
    let wins = |number: &usize| {
        let mut game = play::onward::game_from(&known, Seed::new(&number.to_le_bytes()).unwrap()).unwrap();
        while let Some(seat) = game.next_in_first_hand() {
            game.apply(seat, Level::Advised.choose(&Knowledge::of(&game, seat)).unwrap()).unwrap();
        }
        f64::from(game.history()[0].winner == Some(known.seat))
    };
    let won = Cores::ALL.map(&Vec::from_iter(0..HANDS), wins).iter().sum::<f64>() / HANDS as f64;
    let (stated, luck) = (Advice::of(&known).unwrap().options[0].win, (won * (1.0 - won) / HANDS as f64).sqrt());
    assert!((stated - won).abs() < 0.06 + 2.5 * luck, "{line}: {stated} and {won}");
}

#[test]
fn the_stated_chance_of_an_odd_hand_is_near_the_share_that_is_won_by_playing_on() {
    assert_near_playing_on("4p 9m chow(234p) chow(456s) chow(678m) pung(222s) ; turn=1");
    assert_near_playing_on("chow(234m) chow(567p) pung(888s) chow(345s) 9m N ; turn=1");
    assert_near_playing_on("ckong(6666s) pung(222m) chow(456m) 789m N ; offer=9m turn=1");
}

const FAR_FROM_SIXTEEN: &str = "pung(222p) chow(456s) 246m 146p 1s ; offer=3m turn=1 minimum=16";

#[test]
fn a_chow_that_leaves_no_hand_of_a_high_minimum_has_no_hope() {
    let options = estimates(&FAR_FROM_SIXTEEN.parse().unwrap());
    assert!(options[0].choice == Some(play::game::Move::Pass) && options[1].worth().win < 0.02, "{options:?}");
}

#[test]
fn the_stated_chance_of_a_hand_far_from_a_high_minimum_is_near_it_too() {
    assert_near_playing_on(FAR_FROM_SIXTEEN);
}
