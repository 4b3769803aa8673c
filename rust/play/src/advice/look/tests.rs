use crate::advice::model::Model;
use crate::advice::{Advice, Brief, Effort, Estimator, Why};
use crate::parallel::Cores;
use crate::players::Level;
use crate::seat::{Knowledge, Sketch};
use mahjong::samples::{hand, kind};

fn seat(text: &str, offer: Option<&str>) -> Knowledge<'static> {
    Sketch { offer: offer.map(kind), ..Sketch::default() }.knowledge(&hand(text)).unwrap()
}

fn deep(known: &Knowledge, why: Option<Why>, jobs: usize) -> Advice {
    Advice::toward(known, &Brief { effort: Effort::Deep, cores: Cores::up_to(jobs), why, ..Brief::default() }).unwrap()
}

#[test]
fn a_look_is_the_same_on_any_number_of_cores_and_level_five_plays_it() {
    for known in [seat("345m 4568p 5679s EE 9m", None), seat("2356m 456p 78s NN 99p", Some("4m"))] {
        let [alone, shared] = [1, 3].map(|jobs| deep(&known, None, jobs));
        assert_eq!(serde_json::to_string(&alone).unwrap(), serde_json::to_string(&shared).unwrap());
        assert_eq!(Level::Searching.choose(&known), alone.options[0].choice);
        assert!(alone.options.is_sorted_by(|a, b| a.value >= b.value));
    }
}

#[test]
fn a_move_that_is_asked_about_is_looked_at_however_bad_it_is() {
    let advice = deep(&seat("1234m 456p 78s NN pung(999p)", None), Some(Why::throw(kind("5p"))), 0);
    let (best, asked) = (&advice.options[0], advice.option(crate::game::Move::Discard { tile: kind("5p") }).unwrap());
    assert_eq!((best.thrown(), best.margin), (Some(kind("4m")), Some(0.0)));
    assert!(asked.margin.is_some_and(|margin| margin > 0.0 && best.value - asked.value > margin));
}

#[test]
fn a_margin_covers_what_other_luck_finds() {
    let known = seat("2356m 456p 78s NN 99p E", None);
    let found = Vec::from_iter((0..6).map(|luck| {
        let mut estimator = Estimator::new(&known, Model::fitted());
        estimator.luck = luck;
        let corrections = estimator.look(&estimator.options(), |place, _| place == 1, Cores::ALL);
        (corrections[1].shift.value(), corrections[0].margin.max(corrections[1].margin))
    }));
    let mean = found.iter().map(|(shift, _)| shift).sum::<f32>() / found.len() as f32;
    assert!(
        found.iter().all(|(shift, margin)| (shift - mean).abs() < *margin) && found[0].0 != found[1].0,
        "{found:?}"
    );
}
