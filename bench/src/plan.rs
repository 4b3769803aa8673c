//! The plan, beside the plain enumeration that the tests check it against.

#[path = "../../rust/mahjong/src/plan/model.rs"]
#[expect(dead_code, reason = "only one of the two models is timed")]
mod model;

use crate::{real_hands, time};
use mahjong::plan::{Goal, discards};
use mahjong::{Bag, Hand, KindSet};
use std::time::Instant;

pub fn run() {
    let hands: Vec<Hand> = real_hands().into_iter().step_by(100).collect();
    time("plan", &hands, |hand| discards(hand, &Goal::default()));
    let start = Instant::now();
    for hand in &hands {
        let after =
            |tile| (hand.without(tile).unwrap(), Goal { seen: Bag::from(KindSet::of(tile)), ..Goal::default() });
        std::hint::black_box(model::by_enumeration(
            &hand.concealed().kinds().into_iter().map(after).collect::<Vec<_>>(),
        ));
    }
    println!("enumeration {}", start.elapsed().as_nanos() / hands.len() as u128);
}
