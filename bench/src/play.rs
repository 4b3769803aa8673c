//! Whole hands between level-2 bots, beside the discard tables that those bots ask for.

use crate::time;
use ::play::contest::{Contest, Entrant, Programme};
use ::play::game::{Game, Seed, Setup};
use ::play::{players::Level, seat::Knowledge};
use mahjong::shanten::Analysis;
use plumbing::parallel::Cores;
use std::time::Instant;

const GAMES: u64 = 512;

pub fn run() {
    for (name, jobs) in [("hand", 1), ("hand_on_two", 2)] {
        let terms = Programme::new([Entrant::Level(Level::Eager); 4], Seed::new(b"bench").unwrap(), GAMES);
        let start = Instant::now();
        let standings = Contest::new(Programme { cores: Cores::up_to(jobs), ..terms }).unwrap().run(&mut []);
        println!("{name} {}", start.elapsed().as_nanos() as u64 / standings.hands);
    }
    let mut hands = vec![Vec::new(); 16 * 64];
    for number in 0..64 {
        let mut game = Game::new(Setup::new(Seed::new(format!("bench:{number}").as_bytes()).unwrap())).unwrap();
        while let Some(seat) = game.waiting_on().next() {
            let view = Knowledge::of(&game, seat);
            if view.board.offered.is_none() {
                hands[16 * number + game.history().len()].push((view.hand, view.seen()));
            }
            game.apply(seat, Level::Eager.choose(&view).unwrap()).unwrap();
        }
    }
    time("tables_of_a_hand", &hands, |turns| {
        turns.iter().map(|(hand, seen)| Analysis::of(hand).unwrap().discards(*seen).unwrap()[0].left).max()
    });
}
