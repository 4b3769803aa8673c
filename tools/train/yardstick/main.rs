//! Level 4 of release 0.40, as a program. `train` builds this file inside that release's source.
//!
//! It reads a seat and a saved game on each line, and writes that seat's options and the time that they took.

use play::game::Game;
use play::seat::Knowledge;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let (seat, saved) = line.split_once(' ').ok_or("a line has a seat and a game")?;
        let game = Game::from_json(saved)?;
        let began = std::time::Instant::now();
        let options = play::advice::estimates(&Knowledge::of(&game, serde_json::from_str(seat)?));
        let seconds = began.elapsed().as_secs_f64();
        let found = Vec::from_iter(options.iter().map(|option| (option.choice, option.then, option.if_safe)));
        println!("{}", serde_json::to_string(&(found, seconds))?);
    }
    Ok(())
}
