//! Level 4 of release 0.40, as a program. `train` builds this file inside that release's source.
//!
//! It reads a seat and a saved game on each line, and writes that seat's move and the time that it took.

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
        println!("{}", serde_json::to_string(&(options.first().and_then(|best| best.choice), seconds))?);
    }
    Ok(())
}
