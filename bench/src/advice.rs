//! The advice, against real matches and against what happens in self-play.

use crate::{Mean, corpus_path};
use ::play::advice::estimates;
use ::play::game::{Game, Move, Seed, Setup, TableRules, Terms};
use ::play::records::{Match, Splitter, Unread};
use ::play::seat::Knowledge;
use mahjong::score::By;
use mahjong::{Kind, Named, Seat};
use plumbing::parallel::Cores;
use std::fs;

const CALIBRATION_HANDS: usize = 5000;
/// The real matches are too few to tell one network's ranking of danger from another's.
const DANGER_HANDS: usize = 2000;

fn real_matches() -> Vec<Match> {
    let read = |entry: fs::DirEntry| {
        let mut splitter = Splitter::new("real");
        [splitter.feed(&fs::read(entry.path()).unwrap()), splitter.feed(&[])].concat()
    };
    fs::read_dir(corpus_path("botzone"))
        .unwrap()
        .flatten()
        .flat_map(read)
        .flat_map(Unread::parts)
        .map(|part| part.replay())
        .collect()
}

/// Whether some other seat would win on the tile.
fn would_lose(game: &Game, seat: Seat, tile: Kind) -> bool {
    let tally = |rival: &Seat| game.board().tally(*rival, &game.table().hands[*rival], Some(tile), By::Discard);
    seat.around()[1..].iter().filter_map(tally).any(|tally| tally.minimum_met())
}

#[derive(Default)]
struct Danger {
    stated: Mean,
    real: Mean,
    /// Over each pair of a winning and a safe tile in one decision.
    rank: Mean,
}

impl Danger {
    /// Counts the tiles that a seat could throw, unless it can win. Gives the move that level 4 would make.
    fn add(&mut self, game: &Game, seat: Seat) -> Move {
        let (known, mut winning, mut safe) = (Knowledge::of(game, seat), Vec::new(), Vec::new());
        let options = estimates(&known);
        for option in options.iter().filter(|_| !known.legal.win) {
            let Some(Move::Discard { tile }) = option.choice else { continue };
            let loses = would_lose(game, seat, tile);
            self.stated.add(option.risk.danger);
            self.real.add(loses);
            if loses { &mut winning } else { &mut safe }.push(option.risk.danger);
        }
        for (winning, safe) in winning.iter().flat_map(|winning| safe.iter().map(move |safe| (winning, safe))) {
            self.rank.add(if winning == safe { 0.5 } else { f64::from(winning > safe) });
        }
        options[0].choice.unwrap()
    }
}

pub fn danger() {
    let mut danger = Danger::default();
    for real in real_matches() {
        let mut game = real.opening().unwrap();
        for played in real.game.unwrap().played() {
            danger.add(&game, played.seat);
            game.apply(played.seat, played.choice).unwrap();
        }
    }
    danger.stated.print("danger_stated");
    danger.real.print("danger_true");
    danger.rank.print("danger_rank");

    let mut own = Danger::default();
    for number in 0..DANGER_HANDS {
        let mut game = Game::new(Setup::new(Seed::new(format!("danger {number}").as_bytes()).unwrap())).unwrap();
        while let Some(seat) = game.next_in_first_hand() {
            let choice = own.add(&game, seat);
            game.apply(seat, choice).unwrap();
        }
    }
    own.rank.print("own_danger_rank");
}

/// The stated chance of each move that level 4 makes in one hand, but for a win, and whether that seat then won.
fn stated_and_won(table: TableRules, number: usize) -> Vec<(f32, bool)> {
    let usual = Setup::new(Seed::new(format!("calibration {number}").as_bytes()).unwrap());
    let terms = if table == TableRules::Duplicate { Terms::BOTZONE } else { Terms::USUAL };
    let (mut game, mut stated) =
        (Game::new(Setup { terms, hand_no: 1 + number as u8 % 16, ..usual }).unwrap(), Vec::new());
    while let Some(seat) = game.next_in_first_hand() {
        let best = estimates(&Knowledge::of(&game, seat)).remove(0);
        stated.extend((best.choice != Some(Move::Win)).then_some((seat, best.worth().win)));
        game.apply(seat, best.choice.unwrap()).unwrap();
    }
    stated.into_iter().map(|(seat, win)| (win, game.history()[0].winner == Some(seat))).collect()
}

pub fn calibration(table: &str) {
    let table = TableRules::from_name(table).unwrap();
    let mut bands = [(Mean::default(), Mean::default()); 10];
    for (win, won) in
        Cores::ALL.map(&Vec::from_iter(0..CALIBRATION_HANDS), |number| stated_and_won(table, *number)).concat()
    {
        let (stated, real) = &mut bands[((win * 10.0) as usize).min(9)];
        stated.add(win);
        real.add(won);
    }
    for (band, (stated, real)) in bands.into_iter().enumerate() {
        stated.print(&format!("stated_{band}"));
        real.print(&format!("won_{band}"));
        println!("count_{band} {}", real.count);
    }
}
