//! Scoring the wins of the corpus, and counting what that allocates.

use crate::{corpus, time};
use mahjong::decompose::is_complete;
use mahjong::notation::{Dialect, parse_tiles};
use mahjong::score::{By, Context, Replacement, RuleSet, score};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, Named, Wind};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

fn win(row: &str) -> (Hand, Kind, Context) {
    let (hand, settings) = row.split('\t').next().unwrap().split_once(" ; ").unwrap();
    let setting = |key: &str| settings.split(' ').find_map(|word| word.strip_prefix(key));
    let context = Context {
        by: By::from_name(setting("by=").unwrap()).ok(),
        prevailing: Wind::parse(setting("prevailing=").unwrap()).ok(),
        seat: Wind::parse(setting("seat=").unwrap()).ok(),
        last_tile: setting("last_tile").is_some(),
        last_of_wall: setting("last_of_wall").is_some(),
        replacement: setting("replacement=").map(|_| Replacement::Kong),
        rules: RuleSet::Botzone,
        ..Context::default()
    };
    (hand.parse().unwrap(), parse_tiles(setting("win=").unwrap(), Dialect::Native).unwrap()[0], context)
}

pub fn run() {
    let wins: Vec<_> = corpus("scores.tsv").lines().filter(|row| !row.starts_with('#')).map(win).collect();
    let points = |(hand, winning, context): &(Hand, Kind, Context)| {
        score(hand, Some(*winning), context).unwrap().unwrap().points()
    };
    time("score", &wins, points);

    // The stages, by leaving some out: a context that gives the waits needs no wait check.
    time("splitting", &wins, |(hand, ..)| is_complete(hand));
    let with_waits = |&(hand, winning, context): &(Hand, Kind, Context)| {
        let waits = Analysis::of(&hand.without(winning).unwrap()).unwrap().waits();
        (hand, winning, Context { waits: Some(waits), ..context })
    };
    time("waits_given", &wins.iter().map(with_waits).collect::<Vec<_>>(), points);

    let region = Region::new(ALLOCATOR);
    std::hint::black_box(wins.iter().map(points).max());
    println!("allocations {}", region.change().allocations);
}
