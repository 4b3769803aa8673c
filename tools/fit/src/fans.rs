//! Counts how often each fan wins in self-play.

use argh::FromArgs;
use play::game::{Game, Seed, Setup};
use play::players::Level;
use play::seat::Knowledge;
use plumbing::parallel::Cores;
use std::error::Error;
use study::learn::Usage;

/// Count the fans of level 4's wins.
#[derive(FromArgs)]
#[argh(subcommand, name = "fans")]
pub struct Fans {
    /// where to write the counts
    #[argh(positional)]
    out: String,
    /// how many hands to play
    #[argh(option, default = "2000")]
    hands: usize,
}

impl Fans {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let mut wins = Cores::ALL.map(&Vec::from_iter(0..self.hands), |number| {
            let seed = Seed::new(format!("fans:{number}").as_bytes()).expect("it is short");
            let mut game =
                Game::new(Setup { hand_no: 1 + (number % 16) as u8, ..Setup::new(seed) }).expect("it is ordinary");
            while let Some(seat) = game.next_in_first_hand() {
                let choice = Level::Advised.choose(&Knowledge::of(&game, seat)).expect("it is waited on");
                game.apply(seat, choice).expect("a bot's move is legal");
            }
            Vec::from_iter(game.history()[0].fans.iter().map(|fan| fan.key))
        });
        wins.retain(|fans| !fans.is_empty());
        Ok(std::fs::write(&self.out, serde_json::to_string(&Usage::of(&wins))? + "\n")?)
    }
}
