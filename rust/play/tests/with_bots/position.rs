//! A position's line loses nothing, and a game goes on from it.

use mahjong::score::RuleSet;
use mahjong::{MeldKind, Seat};
use play::advice::{Advice, Brief};
use play::line::{Settings, read_line};
use play::onward::game_from;
use play::players::Level;
use plumbing::parallel::Cores;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use study::review::Decision;
use table::game::{Game, Move, Seed, Setup, TableRules, Terms};
use table::seat::Knowledge;

/// Every decision of hands on all sorts of terms, in which any kong is taken and most wins are passed.
static DECISIONS: LazyLock<Vec<(Knowledge, Move)>> = LazyLock::new(|| {
    let (mut random, mut decisions) = (fastrand::Rng::with_seed(35), Vec::new());
    for number in 0..48_u8 {
        let table = if number % 3 == 0 { TableRules::Duplicate } else { TableRules::Standard };
        let rules = if number % 5 == 0 { RuleSet::Botzone } else { RuleSet::Wmo };
        let terms =
            Terms { table, rules, minimum: (number % 9).into(), last_hand: [16, 4][usize::from(number % 3 == 1)] };
        let hand_no =
            if table == TableRules::Duplicate { 1 } else { random.u8(1..=terms.last_hand + 2).min(terms.last_hand) };
        let totals = if hand_no == 1 { [0; 4] } else { [-40, 10, 60, -30] };
        let mut game =
            Game::new(Setup { terms, hand_no, totals, ..Setup::new(Seed::new(&[number]).unwrap()) }).unwrap();
        while let Some(seat) = game.next_in_first_hand() {
            let known = Knowledge::of(&game, seat).into_owned();
            let greedy = known.legal.moves().find(|choice| matches!(choice, Move::Kong { .. } | Move::Pung));
            let usual = Level::Eager.choose(&known).filter(|choice| *choice != Move::Win || random.u8(..4) == 0);
            let choice = greedy.or(usual).or(known.legal.moves().find(|choice| *choice != Move::Win)).unwrap();
            game.apply(seat, choice).unwrap();
            decisions.push((known, choice));
        }
    }
    let robbing = "123m 456p 789s 46s NN ; offer=5s by=rob from=across across=pung(555s) 1p mine=5s* wall=40";
    decisions.push((robbing.parse().unwrap(), Move::Win));
    decisions
});

fn figures(advice: &Advice) -> String {
    serde_json::to_string(&(&advice.options, &advice.threats, &advice.routes, advice.stance, advice.versus)).unwrap()
}

#[test]
fn a_line_gives_back_all_that_a_seat_knows() {
    let mut words = BTreeSet::new();
    for (known, _) in DECISIONS.iter() {
        let line = known.to_string();
        let read: Knowledge = line.parse().unwrap_or_else(|error| panic!("{line}: {error}"));
        let facts = |known: &Knowledge| {
            let (board, around) = (&known.board, known.seat.around());
            let discards =
                board.discards.iter().map(|thrown| (board.wind_of(thrown.seat), thrown.tile, thrown.is_claimed));
            let melds = |seat: Seat| {
                Vec::from_iter(board.exposed_of(seat).map(|meld| (meld.kind() == MeldKind::Kong, meld.tiles())))
            };
            let seats = around.map(|seat| {
                (melds(seat), board.melds[seat].len(), board.flowers[seat], board.left.of(seat), board.totals[seat])
            });
            let table = (
                board.terms,
                board.prevailing,
                board.decides_places(),
                board.visible,
                board.wind_of(board.turn),
                board.phase,
            );
            (
                known.legal,
                known.drawn,
                known.tally().map(|tally| tally.points()),
                Vec::from_iter(discards),
                seats,
                table,
            )
        };
        assert_eq!((facts(&read), read.to_string()), (facts(known), line.clone()));
        words.extend(
            ["*", "ckong(?)", "by=rob", "by=self", "came=claim", "walls=", "turns=", "hand_no=4/4", "wall=0"]
                .into_iter()
                .filter(|word| line.contains(word)),
        );
    }
    assert_eq!(words.len(), 9, "{words:?}");
}

#[test]
fn advice_on_a_reviews_line_has_the_reviews_figures() {
    let is_rare = |known: &Knowledge| known.legal.win || known.board.left.total() < 6 || !known.legal.kongs.is_empty();
    let sample = (0..).zip(DECISIONS.iter()).filter(|(place, (known, _))| place % 9 == 0 || is_rare(known));
    Cores::up_to(2).map(&Vec::from_iter(sample), |(_, (known, choice))| {
        let decision = Decision::of(known, *choice).unwrap();
        let line = read_line(&(decision.line() + " targets=1"), &Settings::default()).unwrap();
        let advice = play::asked::advise(&line, Cores::ONE).unwrap().1;
        assert_eq!(figures(&advice), figures(&decision.advice), "{}", decision.line());
    });
}

#[test]
fn a_game_goes_on_from_a_line_on_its_terms_and_is_saved_whole() {
    for (known, _) in DECISIONS.iter().rev().step_by(7) {
        let line = known.to_string();
        let known: Knowledge = line.parse().unwrap();
        let game = game_from(&known, Seed::new(b"onward").unwrap()).unwrap_or_else(|error| panic!("{line}: {error}"));
        let mut game = Game::from_json(&game.to_json(None)).unwrap();
        assert_eq!(Knowledge::of(&game, known.seat).to_string(), line);
        assert!(game.waits_on(known.seat) && game.played().iter().all(|played| played.seat != known.seat), "{line}");
        while let Some(seat) = game.next_in_first_hand() {
            assert_eq!(game.broken_invariants(), [""; 0], "{line}");
            game.apply(seat, Level::Naive.choose(&Knowledge::of(&game, seat)).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_hint_takes_a_win_in_a_hand_that_is_played_on_and_is_not_the_last() {
    let best = |hand_no| {
        let known: Knowledge =
            format!("123m 456p 78s NN pung(999p) ; offer=9s totals=-45,15,15,15 hand_no={hand_no}").parse().unwrap();
        let game = game_from(&known, Seed::new(b"onward").unwrap()).unwrap();
        let known = Knowledge::of(&game, known.seat);
        Advice::toward(&known, &Brief::at_table(&known)).unwrap().options[0].choice.unwrap()
    };
    assert_eq!(["3", "3/3"].map(best), [Move::Win, Move::Pass]);
}

#[test]
fn a_line_that_no_table_fits_is_refused_with_its_cause() {
    for (table, cause) in [
        ("left=5p*", "in left, p5 is marked as claimed"),
        ("left=1p 2p order=N", "in order, each seat's wind must stand once"),
        ("left=ckong(?) ckong(?) ckong(?) ckong(?) ckong(?)", "in left, a seat has four melds at most"),
        ("seen=ckong(?)", "seen cannot hold a meld"),
        ("left=*", "'*' is not a tile"),
        ("hand_no=5/4", "hand_no must be from 1 to 16"),
        ("walls=1,2,3", "walls must be four whole numbers from 0 to 21"),
        ("walls=1,2,3,4 wall=10", "wall and walls contradict each other"),
        ("aim=place", "aim=place needs the scores so far"),
    ] {
        let line = read_line(&format!("123m 456p 789s 1122s ; {table}"), &Settings::default())
            .map_err(|error| error.to_string());
        let refusal = line
            .and_then(|line| play::asked::advise(&line, Cores::ONE).map_err(|error| error.to_string()))
            .unwrap_err();
        assert!(refusal.contains(cause), "{table}: {refusal}");
    }
}
