//! The Rust half of the benchmarks. `bench/run.pl` runs it, and reads a name and a figure from each line.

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
        _ => eprintln!("run bench/run.pl instead"),
    }
}

fn corpus(name: &str) -> String {
    let folder = env::var("GAME_MAHJONG_CORPUS").expect("GAME_MAHJONG_CORPUS names the folder of outside data");
    fs::read_to_string(format!("{folder}/{name}")).expect("the data is readable")
}

fn real_hands() -> Vec<mahjong::Hand> {
    corpus("hands.txt").lines().map(|line| line.parse().expect("each line is a hand")).collect()
}

/// Prints the nanoseconds for one item: the median of the passes that fit in half a second.
fn time<T, R>(name: &str, items: &[T], mut work: impl FnMut(&T) -> R) {
    let (start, mut passes) = (Instant::now(), Vec::new());
    while passes.len() < 3 || start.elapsed().as_millis() < 500 {
        let pass = Instant::now();
        for item in items {
            black_box(&work(black_box(item)));
        }
        passes.push(pass.elapsed());
    }
    passes.sort();
    println!("{name} {}", passes[passes.len() / 2].as_nanos() as f64 / items.len() as f64);
}
