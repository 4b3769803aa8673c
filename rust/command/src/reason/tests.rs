//! Reads the sentences of thousands of real decisions back, and checks each clause against the position.

use crate::Format;
use mahjong::score::{By, Fan};
use mahjong::{Hand, Kind, Named};
use play::advice::{Advice, Brief, Choice, Stance, Why};
use play::game::{Game, Move, Seed, Setup};
use play::parallel::Cores;
use play::seat::Knowledge;

/// The two numbers in the brackets that follow these words.
fn figures_after(clause: &str, words: &str) -> Option<(f64, f64)> {
    let inside = clause.split_once(words)?.1.split_once('(')?.1.split_once(')')?.0;
    let number = |text: &str| {
        if text.contains('<') { 0.5 } else { text.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap() }
    };
    inside.split_once(" against ").map(|(other, best)| (number(other), number(best)))
}

fn tiles(text: &str) -> Vec<Kind> {
    mahjong::notation::parse_tiles(text, Default::default()).unwrap()
}

fn check_comparison(clause: &str, best: &Choice, other: &Choice) {
    let claims = [
        ("wins less often", other.win < best.win, true),
        ("wins more often", other.win > best.win, false),
        ("fewer useful tiles", other.left < best.left && other.distance == best.distance, true),
        ("more useful tiles", other.left > best.left && other.distance == best.distance, false),
        ("likelier to deal in", other.danger > best.danger, false),
        ("costs more", other.cost > best.cost, false),
        ("gains less", other.gain < best.gain, true),
    ];
    for (words, holds, is_less) in claims {
        if let Some((theirs, own)) = figures_after(clause, words) {
            assert!(holds && if is_less { theirs <= own } else { theirs >= own }, "{clause}");
        }
    }
    assert!(!clause.contains("about as good") || best.value - other.value < 1.0, "{clause}");
    assert!(!clause.contains("leaves you") || other.distance > best.distance, "{clause}");
}

fn check_aim(clause: &str, known: &Knowledge, best: &Choice, kept: Hand) {
    if let Some((before, fans)) = clause.split_once(" points (") {
        let stated: u16 = before.rsplit(' ').next().unwrap().parse().unwrap();
        let parts = fans
            .split_once(')')
            .unwrap()
            .0
            .split(", ")
            .map(|fan| fan.rsplit_once(' ').unwrap().1.parse::<u16>().unwrap());
        assert!(stated >= 8 && parts.sum::<u16>() == stated, "{clause}");
        let needs = best.targets[0].hand.concealed().minus(kept.concealed());
        assert!(
            needs.minus(known.unseen()).is_empty() && needs.len() == usize::from(best.distance.unwrap()) + 1,
            "{clause}"
        );
    }
    for tile in
        clause.split_once("waiting on ").into_iter().flat_map(|(_, rest)| tiles(rest.split(';').next().unwrap()))
    {
        let tally = known.board.tally(known.seat, &kept, Some(tile), By::Discard);
        assert!(known.unseen().kinds().contains(tile) && tally.is_some(), "{clause}");
    }
}

fn check(known: &Knowledge, advice: &Advice) {
    let (sentence, best) = (Format::default().recommendation(known, advice), &advice.options[0]);
    let names_aim = Fan::ALL.iter().any(|fan| sentence.contains(&format!("({} ", fan.title())));
    assert_eq!(
        sentence.contains("give up") || sentence.contains("only safety"),
        advice.stance == Stance::Fold && best.thrown().is_some()
    );
    assert!(!(advice.stance == Stance::Fold && names_aim), "{sentence}");
    for clause in sentence.trim_end_matches('.').split(". ") {
        let choice = match clause.split(' ').collect::<Vec<_>>()[..] {
            ["Throwing", tile, ..] => Move::Discard { tile: tiles(tile)[0] },
            ["Passing", ..] => Move::Pass,
            ["The", "pung", ..] => Move::Pung,
            ["The", "chow", "with", held, ..] => Move::Chow { tiles: tiles(held).try_into().unwrap() },
            ["You", ..] => {
                check_aim(clause, known, best, crate::advice::hand_left(known, best).unwrap());
                continue;
            }
            _ => continue,
        };
        assert!(known.legal.allows(choice) && Some(choice) != best.choice, "{sentence}");
        check_comparison(clause, best, advice.option(choice).unwrap());
    }
}

#[test]
fn every_clause_is_true_of_its_position() {
    let counts = Cores::ALL.map(&Vec::from_iter(0..60), |number| {
        let mut game = Game::new(Setup::new(Seed::new(format!("sentences {number}").as_bytes()).unwrap())).unwrap();
        while let Some(seat) = game.waiting_on().next().filter(|_| game.history().is_empty()) {
            let known = Knowledge::of(&game, seat);
            let why = known.legal.moves().nth(game.played().len() % 16).map(Why::Move);
            let advice = Advice::toward(&known, &Brief { why, targets: 1, ..Brief::default() }).unwrap();
            check(&known, &advice);
            game.apply(seat, advice.options[0].choice.unwrap()).unwrap();
        }
        game.played().len()
    });
    assert!(counts.iter().sum::<usize>() > 3000);
}
