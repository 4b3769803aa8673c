//! Level 4 of release 0.40, as a program. `train` builds this file inside that release's source.
//!
//! Each line has a seat and a saved game, or a typed hand and its settings. It writes the options and the time that they took.

use mahjong::Named;
use mahjong::notation::{Dialect, parse_hand};
use play::game::Game;
use play::question::{Key, Settings, Situation};
use play::seat::Knowledge;
use std::error::Error;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn typed(tiles: &str, words: &str) -> Fallible<Knowledge<'static>> {
    let mut settings = Settings::default();
    for (key, value) in words.split(' ').filter_map(|word| word.split_once('=')) {
        settings.set(Key::with_name(key.as_bytes()).ok_or("a setting is unknown")?, value)?;
    }
    Ok(Situation::new(parse_hand(tiles, Dialect::Native)?, settings)?.seated()?.0)
}

fn answer<'a>(known: impl FnOnce() -> Fallible<Knowledge<'a>>) -> Fallible<()> {
    let began = std::time::Instant::now();
    let options = play::advice::estimates(&known()?);
    let seconds = began.elapsed().as_secs_f64();
    let found = Vec::from_iter(options.iter().map(|option| (option.choice, option.then, option.if_safe)));
    println!("{}", serde_json::to_string(&(found, seconds))?);
    Ok(())
}

fn main() -> Fallible<()> {
    for line in std::io::stdin().lines() {
        let line = line?;
        if let Some((tiles, words)) = line.split_once(" ; ") {
            answer(|| typed(tiles, words))?;
        } else {
            let (seat, saved) = line.split_once(' ').ok_or("a line has a seat and a game")?;
            let game = Game::from_json(saved)?;
            answer(|| Ok(Knowledge::of(&game, serde_json::from_str(seat)?)))?;
        }
    }
    Ok(())
}
