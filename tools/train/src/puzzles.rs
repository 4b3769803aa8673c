//! Where the weights answer a puzzle otherwise than its author, this plays both discards on at real tables.

use crate::deals::layout;
use crate::duel::{Mean, Player, played_out};
use anyhow::{Context, Result};
use evaluator::{Estimate, Model};
use fastrand::Rng;
use mahjong::{Hand, Kind, Seat};
use plumbing::luck::number_of;
use plumbing::parallel::Cores;
use table::game::{Game, Move, Seed, Setup};
use table::seat::Knowledge;

const OWN: Seat = Seat::ALL[0];

/// A game in which the seat has held all of the puzzle's tiles but this one from the start, has thrown whatever it
/// drew, and now draws it. `None` if the hand ends first, or the tile goes elsewhere.
fn table_for(puzzle: &Knowledge, last: Kind, model: &Model, random: &mut Rng) -> Option<Game> {
    let mut layout = layout(OWN, puzzle.hand, random);
    layout.hands[OWN] = puzzle.hand.without(last).ok()?;
    let out_of_reach = layout.wall.len() * 3 / 4;
    layout.wall.insert(out_of_reach, last);
    let mut game = Game::new(Setup { position: Some(layout), ..Setup::new(Seed::new(b"puzzle").ok()?) }).ok()?;
    let is_due = |game: &Game| {
        let board = game.board();
        board.turn == OWN && board.offered.is_none() && board.turns_of(OWN) == puzzle.board.turns_of(puzzle.seat)
    };
    loop {
        let known = Knowledge::of(&game, game.next_in_first_hand()?);
        let choice = match known.drawn {
            _ if known.seat != OWN => model.choose(&known)?,
            Some(tile) if !known.legal.pass => Move::Discard { tile },
            _ => Move::Pass,
        };
        let after = |mut game: Game| game.apply(known.seat, choice).ok().map(|_| game);
        let next = after(game.clone())?;
        if is_due(&next) {
            let place = game.table().wall().remaining().iter().rposition(|tile| *tile == last)?;
            return after(game.with_wall_reordered(|tiles| tiles.swap(0, place)));
        }
        game = next;
    }
}

/// What the first discard gains on the second, at each of so many tables.
fn gains(line: &str, discards: [Kind; 2], model: &Model, tables: usize) -> Result<Vec<f64>> {
    let (puzzle, random) = (line.parse()?, &mut Rng::with_seed(number_of(line)));
    let at_table = |game: Game| {
        let [first, second] = discards.map(|tile| {
            let mut game = game.clone();
            game.apply(OWN, Move::Discard { tile }).ok().context("the discard is refused")?;
            played_out(game, OWN, |_| Player::Weights(model))
        });
        Ok(first? - second?)
    };
    let games = (0..10 * tables).filter_map(|number| table_for(&puzzle, discards[number % 2], model, random));
    games.take(tables).map(at_table).collect()
}

/// Each line has 14 tiles, a tab, and the discards that are accepted.
pub fn report(model: &Model, text: &str, tables: usize) -> Result<()> {
    let puzzles =
        Vec::from_iter(text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t')));
    let (mut missed, mut stated) = (Vec::new(), 0.0);
    for (line, accepted) in &puzzles {
        let (estimates, accepted) = (model.estimates(&line.parse()?), accepted.parse::<Hand>()?.concealed().kinds());
        let discard = |own: &Estimate| Some((own.choice?.discard()?, own.value()));
        let discards = Vec::from_iter(estimates.iter().filter_map(discard));
        let theirs = discards.iter().find(|(tile, _)| accepted.contains(*tile)).context("no answer is in the hand")?;
        missed.extend((theirs.0 != discards[0].0).then_some((*line, [discards[0].0, theirs.0])));
        stated += discards[0].1 - theirs.1;
    }
    println!("{} of {} puzzles get another answer than their own", missed.len(), puzzles.len());
    let all = Cores::ALL.map(&missed, |(line, discards)| gains(line, *discards, model, tables));
    let all = all.into_iter().collect::<Result<Vec<_>>>()?.concat();
    if all.len() > 1 {
        let Mean { value, margin } = Mean::of(&all);
        println!("it is said to gain {:.2}, and gains {value:+.2} ± {margin:.2}", stated / missed.len() as f32);
    }
    Ok(())
}

#[test]
fn a_puzzle_is_met_at_its_turn_and_keeping_it_ready_gains() {
    let (line, model) = ("123m 456p 789s 23m 55p N ; turn=3", Model::trained());
    let (puzzle, [north, five]): (Knowledge, _) =
        (line.parse().unwrap(), ["wn", "p5"].map(|tile| tile.parse().unwrap()));
    let game = (0..).find_map(|seed| table_for(&puzzle, north, model, &mut Rng::with_seed(seed))).unwrap();
    let known = Knowledge::of(&game, OWN);
    assert_eq!((known.hand.concealed(), known.board.turns_of(OWN)), (puzzle.hand.concealed(), 3));
    let Mean { value, margin } = Mean::of(&gains(line, [north, five], model, 40).unwrap());
    assert!(value > margin, "{value} ± {margin}");
}
