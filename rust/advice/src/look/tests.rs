use crate::{Advice, Brief, Effort, Estimator, Why};
use mahjong::samples::kind;
use plumbing::parallel::Cores;
use table::seat::Knowledge;

fn seat(text: &str, offer: Option<&str>) -> Knowledge<'static> {
    format!("{text} ; {}", offer.map_or(String::new(), |tile| format!("offer={tile}"))).parse::<Knowledge>().unwrap()
}

fn deep(known: &Knowledge, why: Option<Why>, jobs: usize) -> Advice {
    Advice::toward(known, &Brief { effort: Effort::Deep, cores: Cores::up_to(jobs), why, ..Brief::default() }).unwrap()
}

#[test]
fn a_move_that_is_asked_about_is_looked_at_however_bad_it_is() {
    let advice = deep(&seat("1234m 456p 78s NN pung(999p)", None), Some(Why::throw(kind("5p"))), 0);
    let (best, asked) = (&advice.options[0], advice.option(table::game::Move::Discard { tile: kind("5p") }).unwrap());
    assert_eq!((best.thrown(), best.margin), (Some(kind("4m")), Some(0.0)));
    assert!(asked.margin.is_some_and(|margin| margin > 0.0 && best.value - asked.value > margin));
}

#[test]
fn a_margin_covers_what_other_luck_finds() {
    let known = seat("2356m 456p 78s NN 99p E", None);
    let found = Vec::from_iter((0..40).map(|luck| {
        let mut estimator = Estimator::new(&known);
        estimator.luck = luck;
        let corrections = estimator.look(&estimator.options(), |place, _| place == 1, Cores::ALL);
        (corrections[1].shift.value(), corrections[0].margin.max(corrections[1].margin))
    }));
    let mean = found.iter().map(|(shift, _)| shift).sum::<f32>() / found.len() as f32;
    let covered = found.iter().filter(|(shift, margin)| (shift - mean).abs() < *margin).count();
    assert!(covered >= 36 && found[0].0 != found[1].0, "an interval of 95% misses one in twenty: {found:?}");
}

#[test]
fn the_look_does_not_on_the_whole_lean_toward_claims() {
    use table::game::{Game, Move, Seed, Setup};
    let mut leanings = Vec::new();
    for seed in ["a", "b", "c", "d", "e", "f"] {
        let mut game = Game::new(Setup::new(Seed::new(seed.as_bytes()).unwrap())).unwrap();
        while let Some(seat) = game.next_in_first_hand().filter(|_| game.played().len() < 40) {
            let known = Knowledge::of(&game, seat);
            let estimator = Estimator::new(&known);
            let options = estimator.options();
            let is_close = known.legal.pass && options.len() == 2 && options[0].value() - options[1].value() < 5.0;
            if let [a, b] = estimator.look(&options, |_, _| is_close, Cores::ALL)[..] {
                let toward_second = b.shift.value() - a.shift.value();
                leanings.push(if a.choice == Move::Pass { toward_second } else { -toward_second });
            }
            game.apply(seat, options[0].choice.unwrap()).unwrap();
        }
    }
    let mean = leanings.iter().sum::<f32>() / leanings.len() as f32;
    assert!(leanings.len() >= 12 && mean.abs() < 0.6, "{mean} from {leanings:?}");
}
