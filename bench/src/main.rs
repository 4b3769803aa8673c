//! The Rust half of the benchmarks. `bench/run.pl` runs it, and reads a name and a figure from each line.

mod advice;
mod plan;
mod play;
mod score;
mod shanten;

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

fn main() {
    match env::args().nth(1).as_deref() {
        Some("shanten") => shanten::run(),
        Some("score") => score::run(),
        Some("play") => play::run(),
        Some("plan") => plan::run(),
        Some("agreement") => advice::agreement(),
        Some("calibration") => advice::calibration(&env::args().nth(2).unwrap_or_default()),
        _ => eprintln!("run bench/run.pl instead"),
    }
}

fn corpus_path(name: &str) -> String {
    env::var("GAME_MAHJONG_CORPUS").expect("GAME_MAHJONG_CORPUS names the folder of outside data") + "/" + name
}

fn corpus(name: &str) -> String {
    fs::read_to_string(corpus_path(name)).expect("the data is readable")
}

fn real_hands() -> Vec<mahjong::Hand> {
    corpus("hands.txt").lines().map(|line| line.parse().expect("each line is a hand")).collect()
}

/// Prints the nanoseconds for one item, in the quickest pass of a third of a second.
fn time<T, R>(name: &str, items: &[T], mut work: impl FnMut(&T) -> R) {
    let (start, mut passes) = (Instant::now(), Vec::new());
    while passes.len() < 3 || start.elapsed().as_millis() < 333 {
        let pass = Instant::now();
        for item in items {
            black_box(&work(black_box(item)));
        }
        passes.push(pass.elapsed().as_nanos());
    }
    println!("{name} {}", passes.into_iter().min().unwrap_or_default() as f64 / items.len() as f64);
}
