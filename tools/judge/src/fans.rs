//! Counts how often each fan wins in self-play.

use crate::deal;
use anyhow::Result;
use argh::FromArgs;
use play::players::Level;
use play::seat::Knowledge;
use plumbing::parallel::Cores;
use study::learn::Usage;

/// Counts the fans of level 4's wins.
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
    pub fn run(&self) -> Result<()> {
        let mut wins = Cores::ALL.map(&Vec::from_iter(0..self.hands), |number| {
            let mut game = deal("fans", *number);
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
