//! Puts the drills whose answers are estimates before the judge, who knows the hidden hands.

use crate::moves::{Tally, gain, played_on, reshuffled};
use anyhow::Result;
use argh::FromArgs;
use mahjong::score::Fan;
use mahjong::{Named, Seat};
use play::advice::Advice;
use play::advice::route::main_fan;
use play::game::{Game, Move};
use plumbing::parallel::Cores;
use std::collections::BTreeMap;
use study::learn::{Answer, Drill, Exhibit, Order, Topic};

/// Checks drills of the kinds route, throw, call or safe against what really happens.
#[derive(FromArgs)]
#[argh(subcommand, name = "drills")]
pub struct Drills {
    #[argh(positional)]
    kind: String,
    /// how many drills, a third at each grade
    #[argh(option, default = "300")]
    count: usize,
    /// how often each is played on
    #[argh(option, default = "16")]
    samples: u64,
}

/// One drill, and the game that it was taken from.
struct Trial<'a> {
    drill: &'a Drill,
    advice: &'a Advice,
    game: &'a Game,
    seat: Seat,
}

/// Figures that are to be averaged, each under its heading.
type Figures = Vec<(&'static str, f64)>;

impl Trial<'_> {
    /// The best of the options that are right, or of those that are wrong.
    fn best(&self, is_right: bool) -> Option<(Move, f64)> {
        let mut options = self.advice.options.iter().filter_map(|option| Some((option.choice?, option.value)));
        options.find(|(choice, _)| self.drill.is_right(&[Answer::of_move(*choice)]) == is_right)
    }

    fn of_move(&self, samples: u64) -> Option<Figures> {
        let ((right, high), (wrong, low)) = (self.best(true)?, self.best(false)?);
        Some(vec![("stated lead", high - low), ("real lead", gain(self.game, self.seat, [right, wrong], samples))])
    }

    fn of_route(&self, samples: u64) -> Option<Figures> {
        let (choice, mut figures) =
            (self.advice.options[0].choice?, vec![("stated share", self.advice.routes[0].share)]);
        for number in 0..samples {
            let game = played_on(reshuffled(self.game, number), self.seat, choice);
            let end = &game.history()[0];
            if end.winner == Some(self.seat) {
                let fan: Option<Fan> = main_fan(end.fans.iter().map(|scored| scored.key));
                figures
                    .push(("real share", f64::from(fan.is_some_and(|fan| self.drill.is_right(&[Answer::Fan(fan)])))));
            }
        }
        Some(figures)
    }

    fn of_safety(&self) -> Option<Figures> {
        let figure = |answer: &Answer| {
            let (&Answer::Tile(tile), mut game) = (answer, self.game.clone()) else { return None };
            game.apply(self.seat, Move::Discard { tile }).ok()?;
            let heading = if self.drill.is_right(&[*answer]) { "the answer loses" } else { "another loses" };
            Some((
                heading,
                f64::from(
                    game.waiting_on()
                        .any(|rival| rival != self.seat && game.legal(rival).win && game.board().offered.is_some()),
                ),
            ))
        };
        self.drill.choices.iter().map(figure).collect()
    }
}

impl Drills {
    fn figures(&self, topic: Topic, number: usize) -> Option<(u8, Figures)> {
        let order = Order { topic, seed: format!("judge {number}{}", ["", "/2", "/3"][number % 3]), fan: None };
        let (drill, game, seat) = order.find(Cores::ONE).ok()?;
        let Exhibit::Table(_, advice) = &drill.position else { return None };
        let trial = Trial { drill: &drill, advice, game: &game, seat };
        let figures = match topic {
            Topic::Route => trial.of_route(self.samples),
            Topic::Safe => trial.of_safety(),
            _ => trial.of_move(self.samples),
        };
        Some((drill.grade, figures?))
    }

    pub fn run(&self) -> Result<()> {
        let (topic, mut tallies) = (Topic::from_name(&self.kind)?, BTreeMap::<_, Tally>::new());
        let trials = Cores::ALL.map(&Vec::from_iter(0..self.count), |number| self.figures(topic, *number));
        for (grade, figures) in trials.into_iter().flatten() {
            for (heading, figure) in figures {
                tallies.entry((heading, format!("grade {grade}"))).or_default().add(figure);
                tallies.entry((heading, "all".into())).or_default().add(figure);
            }
        }
        for ((heading, grade), tally) in tallies {
            let (mean, margin) = tally.over(tally.count);
            println!("{heading:17} {grade:8} {:5} {mean:7.3} ± {margin:.3}", tally.count);
        }
        Ok(())
    }
}
