//! The Rust half of the benchmarks. `bench/run.pl` runs it, and reads a name and a figure from each line.

mod advice;
mod plan;
mod play;
mod score;
mod shanten;
mod trust;

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

fn main() {
    match env::args().nth(1).as_deref() {
        Some("shanten") => shanten::run(),
        Some("score") => score::run(),
        Some("play") => play::run(),
        Some("plan") => plan::run(),
        Some("danger") => advice::danger(),
        Some("calibration") => advice::calibration(&env::args().nth(2).unwrap_or_default()),
        Some("endings") => trust::endings(),
        Some("independence") => trust::independence(),
        Some("look") => trust::look(),
        Some("losses") => trust::losses(),
        Some("place") => trust::place(),
        _ => eprintln!("run bench/run.pl instead"),
    }
}

/// The mean of what is added to it.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    squares: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        (self.sum, self.squares, self.count) = (self.sum + value, self.squares + value * value, self.count + 1);
    }

    /// Prints it, with its count and half of its 95% interval.
    fn print(self, name: &str) {
        let count = f64::from(self.count.max(1));
        let (mean, mean_square) = (self.sum / count, self.squares / count);
        let margin = 1.96 * ((mean_square - mean * mean).max(0.0) / count).sqrt();
        println!("{name} {mean}\n{name}_count {}\n{name}_margin {margin}", self.count);
    }
}

impl<T: Into<f64>> FromIterator<T> for Mean {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Mean {
        let mut mean = Mean::default();
        values.into_iter().for_each(|value| mean.add(value));
        mean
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
