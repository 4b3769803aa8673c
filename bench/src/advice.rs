//! The advice, against real matches and against what happens in self-play.

use crate::{Mean, corpus_path};
use ::play::advice::{Estimate, estimates};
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

/// The stated danger of each tile that a seat could throw, and whether it would lose. A seat that can win has none.
fn dangers(game: &Game, seat: Seat, options: &[Estimate]) -> Vec<(f32, bool)> {
    let can_win = options[0].choice == Some(Move::Win);
    let of_discard = |option: &Estimate| match option.choice {
        Some(Move::Discard { tile }) if !can_win => Some((option.risk.danger, would_lose(game, seat, tile))),
        _ => None,
    };
    options.iter().filter_map(of_discard).collect()
}

/// How often a losing tile has more danger than a safe one of the same decision.
fn rank(decisions: &[Vec<(f32, bool)>]) -> Mean {
    let mut rank = Mean::default();
    for tiles in decisions {
        for (losing, _) in tiles.iter().filter(|(_, loses)| *loses) {
            for (safe, _) in tiles.iter().filter(|(_, loses)| !loses) {
                rank.add(if losing == safe { 0.5 } else { f64::from(losing > safe) });
            }
        }
    }
    rank
}

/// One hand of level 4 in every seat. Gives its winner, and what was noted of each decision.
fn self_play<T>(
    table: TableRules,
    number: usize,
    note: impl Fn(&Game, Seat, &[Estimate]) -> T,
) -> (Option<Seat>, Vec<T>) {
    let usual = Setup::new(Seed::new(format!("calibration {number}").as_bytes()).unwrap());
    let terms = if table == TableRules::Duplicate { Terms::BOTZONE } else { Terms::USUAL };
    let (mut game, mut notes) =
        (Game::new(Setup { terms, hand_no: 1 + number as u8 % 16, ..usual }).unwrap(), Vec::new());
    while let Some(seat) = game.next_in_first_hand() {
        let options = estimates(&Knowledge::of(&game, seat));
        notes.push(note(&game, seat, &options));
        game.apply(seat, options[0].choice.unwrap()).unwrap();
    }
    (game.history()[0].winner, notes)
}

pub fn danger() {
    let (mut decisions, mut stated, mut lost) = (Vec::new(), Mean::default(), Mean::default());
    for real in real_matches() {
        let mut game = real.opening().unwrap();
        for played in real.game.unwrap().played() {
            decisions.push(dangers(&game, played.seat, &estimates(&Knowledge::of(&game, played.seat))));
            game.apply(played.seat, played.choice).unwrap();
        }
    }
    for (danger, loses) in decisions.concat() {
        stated.add(danger);
        lost.add(loses);
    }
    stated.print("danger_stated");
    lost.print("danger_true");
    rank(&decisions).print("danger_rank");

    let of_hand = |number: &usize| self_play(TableRules::Standard, *number, dangers).1;
    rank(&Cores::ALL.map(&Vec::from_iter(0..DANGER_HANDS), of_hand).concat()).print("own_danger_rank");
}

/// The stated chance of each move that level 4 makes in one hand, but for a win, and whether that seat then won.
fn stated_and_won(table: TableRules, number: usize) -> Vec<(f32, bool)> {
    let (winner, moves) = self_play(table, number, |_, seat, options| (seat, options[0]));
    let stated = moves.into_iter().filter(|(_, best)| best.choice != Some(Move::Win));
    stated.map(|(seat, best)| (best.worth().win, winner == Some(seat))).collect()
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
