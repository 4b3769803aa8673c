//! Reads the sentences of thousands of real decisions back, and checks each clause against the position.

use crate::Lang;
use mahjong::score::{By, Context, Fan, score};
use mahjong::{Hand, Kind, Named};
use play::advice::{Advice, Brief, Choice, Stance, Standing, Why};
use play::game::{Game, Move, Seed, Setup};
use play::seat::Knowledge;
use plumbing::parallel::Cores;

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

/// Checks the figures of a comparison, and says whether its wording was known. The advice's tests check its ground.
fn check_comparison(clause: &str, best: &Choice, other: &Choice) -> bool {
    let claims = [
        ("wins less often", other.win < best.win, true),
        ("wins more often", other.win > best.win, false),
        ("likelier to deal in", other.danger > best.danger, false),
        ("costs more", other.cost > best.cost, false),
        ("gains less", other.gain < best.gain, true),
        ("about as good", best.value - other.value < 1.0, true),
        ("is nearer to ready", other.standing() < best.standing(), true),
        ("keeps more useful", other.helpful().1 > best.helpful().1, true),
        ("gives up a win", best.choice == Some(Move::Win), true),
    ];
    let made = Vec::from_iter(claims.into_iter().filter(|(words, ..)| clause.contains(words)));
    for (words, holds, is_less) in &made {
        let shows_it = |(theirs, own)| if *is_less { theirs < own } else { theirs > own };
        assert!(*holds && figures_after(clause, words).is_none_or(shows_it), "{clause}");
    }
    !made.is_empty()
}

/// Each "on TILES it is N points" against the scorer.
fn check_waits(clause: &str, known: &Knowledge, kept: Hand) {
    let by = if clause.contains("but only self-drawn") { By::SelfDraw } else { By::Discard };
    let for_all = clause.split_once("ready for ").zip(clause.split_once("waiting on "));
    let for_all = for_all.map(|((_, points), (_, waits))| (waits.split(';').next().unwrap(), points));
    let for_each = clause.split(" on ").filter_map(|part| part.split_once(" it is "));
    for (waits, points) in for_each.chain(for_all).filter(|_| !clause.contains("replacement")) {
        for tile in tiles(waits) {
            let last_tile = known.unseen().count(tile) == 1 && !kept.concealed().kinds().contains(tile);
            let last_of_wall = known.board.left.total() <= 1;
            let context = Context { by: Some(by), last_tile, last_of_wall, ..known.goal().context() };
            let tally = score(&kept.with(tile).unwrap(), Some(tile), &context).unwrap().unwrap();
            assert!(known.unseen().kinds().contains(tile) && tally.minimum_met(), "{clause}");
            assert!(points.starts_with(&format!("{} points", tally.points())), "{clause}");
        }
    }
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
    }
    if ["aiming at", "heading for", "likelier to win with"].iter().any(|words| clause.contains(words)) {
        let first = best.routes.first();
        let (target, distance) =
            first.map_or((&best.targets[0], best.distance.unwrap()), |first| (&first.target, first.distance));
        let needs = target.hand.concealed().minus(kept.concealed());
        assert!(needs.minus(known.unseen()).is_empty() && needs.len() == usize::from(distance) + 1, "{clause}");
        assert!(clause.contains(&format!("{distance} from ready")) && distance >= best.distance.unwrap(), "{clause}");
        let fan = first.and_then(|first| first.fan);
        assert!(fan.is_none_or(|fan| clause.contains(fan.title()) && target.fans.contains(&fan)), "{clause}");
    }
    check_waits(clause, known, kept);
}

fn is_danger_true(clause: &str, advice: &Advice) -> bool {
    let best = &advice.options[0];
    let Some((tile, threat)) = best.thrown().zip(advice.threats.iter().find(|threat| Some(threat.side) == best.feared))
    else {
        return false;
    };
    let is_wanted = threat.routes.iter().any(|route| route.wants.contains(tile) && clause.contains(route.fan.title()));
    let is_safest = advice
        .options
        .iter()
        .all(|other| !matches!(other.choice, Some(Move::Discard { .. })) || other.danger > best.danger - 0.03);
    clause.contains(&format!("is {:.0}% dangerous", 100.0 * best.danger))
        && (is_wanted || !clause.contains("may want"))
        && (is_safest || !clause.contains("nothing much safer"))
        && figures_after(clause, "wins less often").is_none_or(|(safer, own)| safer < own)
}

/// Whether a clause that compares nothing is true; `None` if its wording is not known.
fn is_true(clause: &str, advice: &Advice) -> Option<bool> {
    let best = &advice.options[0];
    let is_safest = advice.options.iter().all(|other| other.thrown().is_none() || other.danger >= best.danger);
    let claims = [
        ("is the safest tile", is_safest),
        ("is probably ready", advice.threats.iter().any(|threat| threat.ready > 0.5)),
        ("whose melds point to", advice.options.iter().any(|option| option.cost >= 40.0)),
        (
            "whose melds make",
            advice.threats.iter().any(|threat| clause.ends_with(&format!("at least {} points", threat.least))),
        ),
        (
            "is probably building",
            advice
                .threats
                .iter()
                .flat_map(|threat| &threat.routes)
                .any(|route| route.chance > 0.5 && clause.contains(route.fan.title())),
        ),
        ("leave a single wait", advice.threats.iter().any(|threat| threat.single_wait.is_some())),
        ("That gives up", !best.kept.melds().is_empty()),
        ("dangerous, because", is_danger_true(clause, advice)),
        ("The wall is empty", advice.wall == 0),
        ("It has little chance left", best.win < 0.06),
        ("Only a further claim", best.standing() == Standing::Nowhere && best.win > 0.0),
        ("No hand within reach", best.standing() == Standing::Nowhere),
    ];
    claims.into_iter().find(|(words, _)| clause.contains(words)).map(|(_, holds)| holds)
}

/// Gives how many clauses and comparisons were checked.
fn check(known: &Knowledge, advice: &Advice) -> [usize; 2] {
    let (sentence, best) = (super::with_warnings(Lang::En, known, advice).to_string(), &advice.options[0]);
    let names_aim = Fan::ALL.iter().any(|fan| sentence.contains(&format!("({} ", fan.title())));
    assert_eq!(
        sentence.contains("give up") || sentence.contains("only safety"),
        advice.stance == Stance::Fold && best.thrown().is_some()
    );
    assert!(!(advice.stance == Stance::Fold && names_aim), "{sentence}");
    assert_eq!(sentence.contains("% dangerous"), best.thrown().is_some() && best.danger >= 0.05, "{sentence}");
    let mut clauses = sentence.trim_end_matches('.').split(". ");
    assert!(
        clauses
            .next()
            .unwrap()
            .to_lowercase()
            .starts_with(best.choice.unwrap().word().replace("discard", "throw").as_str())
    );
    let (mut checked, mut compared) = (1, 0);
    for clause in clauses {
        checked += 1;
        let choice = match clause.split(' ').collect::<Vec<_>>()[..] {
            ["Throwing", ref rest @ ..] if !advice.is_asked && clause.ends_with("is about as good") => {
                let named = rest.iter().take_while(|word| **word != "is").filter(|word| **word != "or");
                let thrown = |word: &&str| Move::Discard { tile: tiles(word.trim_end_matches(','))[0] };
                assert!(named.map(thrown).all(|choice| check_comparison(clause, best, advice.option(choice).unwrap())));
                continue;
            }
            ["Throwing", tile, ..] => Move::Discard { tile: tiles(tile)[0] },
            ["Passing", ..] => Move::Pass,
            ["Winning", ..] => Move::Win,
            ["The", "pung", ..] => Move::Pung,
            ["The", "kong", "of", tile, ..] => Move::Kong { tile: Some(tiles(tile)[0]) },
            ["The", "kong", ..] => Move::Kong { tile: None },
            ["The", "chow", "with", held, ..] => Move::Chow { tiles: tiles(held).try_into().unwrap() },
            ["You", ..] => {
                let melded = known.hand_after(best.choice.unwrap()).unwrap_or(known.hand);
                check_aim(clause, known, best, best.thrown().map_or(melded, |tile| melded.without(tile).unwrap()));
                continue;
            }
            _ => {
                assert_eq!(is_true(clause, advice), Some(true), "{clause}");
                continue;
            }
        };
        assert!(known.legal.allows(choice) && Some(choice) != best.choice, "{sentence}");
        assert!(check_comparison(clause, best, advice.option(choice).unwrap()), "unknown wording: {clause}");
        compared += 1;
    }
    assert!(compared <= 1, "{sentence}");
    [checked, compared]
}

#[test]
fn every_clause_is_true_of_its_position() {
    let counts = Cores::ALL.map(&Vec::from_iter(0..60), |number| {
        let mut game = Game::new(Setup::new(Seed::new(format!("sentences {number}").as_bytes()).unwrap())).unwrap();
        let mut counts = Vec::new();
        while let Some(seat) = game.next_in_first_hand() {
            let known = Knowledge::of(&game, seat);
            let why = known.legal.moves().nth(game.played().len() % 16).map(Why::Move);
            let advice = Advice::toward(&known, &Brief { why, targets: 1, ..Brief::default() }).unwrap();
            counts.push(check(&known, &advice));
            game.apply(seat, advice.options[0].choice.unwrap()).unwrap();
        }
        counts
    });
    let [clauses, comparisons] = [0, 1].map(|sort| counts.iter().flatten().map(|counts| counts[sort]).sum::<usize>());
    assert!(clauses > 9000 && comparisons > 2500, "{clauses} {comparisons}");
}

fn said(line: &str) -> String {
    let (seated, advice) =
        play::asked::advise(&play::line::read_line(line, &Default::default()).unwrap(), Cores::ONE).unwrap();
    super::with_warnings(Lang::En, &seated.known, &advice).to_string()
}

#[test]
fn it_says_what_a_teacher_would() {
    let four_pungs = "left=pung(111s),pung(222m),pung(333s),pung(333m),E,S,9p,8p,6s,5m,7m,R,G,B";
    for (line, words) in [
        ("12356789m 22p 456s ; offer=5m turn=8", "breaks a ready Pure Straight"),
        ("123m 456p 78s NN pung(999p) ; offer=9s totals=-45,15,15,15 aim=place", "Let this win of 9 points go"),
        (
            &format!("4568m 2346p 5678s 1m N ; turn=10 {four_pungs}"),
            "four melds make All Pungs and leave a single wait",
        ),
        ("345s 67s 456m 99m 234p R ; right=pung(GGG),pung(BBB) turn=9", "Little Three Dragons or Big Three Dragons"),
    ] {
        assert!(said(line).contains(words), "{}", said(line));
    }
    let dragons = said("345s 67s 456m 99m 234p R ; right=pung(GGG),pung(BBB) turn=9 why=R");
    assert!(!dragons.contains("Half Flush"), "a small fan does not explain a dear tile: {dragons}");
    let winds = said("234m 78m 345p 88p 456s N ; left=pung(EEE),pung(SSS)");
    assert!(!winds.contains("123456789"), "{winds}");
}
