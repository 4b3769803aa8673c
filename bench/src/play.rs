//! Whole hands between level-2 bots, beside the discard tables that those bots ask for.

use crate::time;
use ::play::{contest::Contest, players::Level};
use ::play::game::{Game, Seed, Setup};
use mahjong::score::RuleSet;
use mahjong::shanten::Analysis;
use std::time::Instant;

const GAMES: u64 = 2048;

pub fn run() {
    for (name, jobs) in [("hand", 1), ("hand_on_two", 2)] {
        let mut contest = Contest::new([Level::Eager; 4], b"bench", RuleSet::Wmo, GAMES, jobs).unwrap();
        let start = Instant::now();
        while contest.advance() {}
        println!("{name} {}", start.elapsed().as_nanos() as u64 / contest.standings().hands);
    }
    let mut hands = vec![Vec::new(); 16 * 64];
    for number in 0..64 {
        let mut game = Game::new(Setup::new(Seed::new(format!("bench:{number}").as_bytes()).unwrap())).unwrap();
        while let Some(seat) = game.waiting_on().next() {
            let view = game.view(seat);
            if view.offered.is_none() {
                hands[16 * number + game.history().len()].push((view.hand, view.seen()));
            }
            game.apply(seat, Level::Eager.choose(&view).unwrap()).unwrap();
        }
    }
    time("tables_of_a_hand", &hands, |turns| {
        turns.iter().map(|(hand, seen)| Analysis::of(hand).unwrap().discards(*seen).unwrap()[0].left).max()
    });
}
