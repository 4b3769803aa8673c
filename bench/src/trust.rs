//! Whether the figures of advice and of reviews come true, on seeds that training never used.

use crate::{Mean, real_hands};
use ::play::advice::{Advice, Brief, deep_estimates, estimates};
use ::play::game::{Game, Left, Move, Seed, Setup};
use ::play::players::Level;
use ::play::seat::Knowledge;
use mahjong::Seat;
use mahjong::score::result::{HANDS, table_points};
use plumbing::parallel::Cores;
use study::review::{Decision, Figures};

const ENDING_HANDS: usize = 16_000;
/// What is really lost has far more luck in it than what a review states, so only the first deals are reviewed.
const LOSS_DEALS: usize = 5000;
const REVIEWED_DEALS: usize = 400;
const LOOK_HANDS: usize = 200;
const PLACE_GAMES: usize = 6000;
/// The cost from which a stated cost is in the dear band.
const DEAR: f32 = 40.0;

fn setup(name: &str, number: usize) -> Setup {
    Setup { hand_no: 1 + number as u8 % 15, ..Setup::new(Seed::new(format!("{name} {number}").as_bytes()).unwrap()) }
}

/// Plays one hand, and gives the game as it ends.
fn play(setup: Setup, mut choose: impl FnMut(&Knowledge) -> Move) -> Game {
    let mut game = Game::new(setup).unwrap();
    while let Some(seat) = game.next_in_first_hand() {
        game.apply(seat, choose(&Knowledge::of(&game, seat))).unwrap();
    }
    game
}

fn each<R: Send>(count: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
    Cores::ALL.map(&Vec::from_iter(0..count), |number| work(*number))
}

/// The chance of a win with one draw left, and the cost of the tile that was won on, against what happened.
pub fn endings() {
    let hands = each(ENDING_HANDS, |number| {
        let (mut late, mut last_cost) = (Vec::new(), 0.0);
        let game = play(setup("endings", number), |known| {
            let best = estimates(known).remove(0);
            let choice = best.choice.unwrap();
            if let Move::Discard { tile } = choice {
                last_cost = best.risk.cost;
                if matches!(known.board.left, Left::Shared(4..=7)) {
                    let plan = mahjong::plan::plan(&known.hand.without(tile).unwrap(), &known.goal());
                    late.push((known.seat, best.worth().win, !plan.is_ok_and(|plan| plan.distance == Some(0))));
                }
            }
            choice
        });
        let end = &game.history()[0];
        let giver = end.from.filter(|_| end.by == Some(mahjong::score::By::Discard));
        let late =
            Vec::from_iter(late.into_iter().map(|(seat, win, is_short)| (win, end.winner == Some(seat), is_short)));
        (late, giver.map(|giver| (last_cost, -end.deltas[giver])))
    });
    for (name, is_short) in [("ready", false), ("short", true)] {
        let late = hands.iter().flat_map(|(late, _)| late).filter(|(.., short)| *short == is_short);
        Mean::from_iter(late.clone().map(|(win, ..)| *win)).print(&format!("{name}_stated"));
        Mean::from_iter(late.map(|(_, won, _)| *won)).print(&format!("{name}_true"));
    }
    for (name, band) in [("cheap", 0.0..22.0), ("middling", 22.0..DEAR), ("dear", DEAR..f32::MAX)] {
        let paid = hands.iter().filter_map(|(_, paid)| *paid).filter(|(cost, _)| band.contains(cost));
        Mean::from_iter(paid.clone().map(|(cost, _)| cost)).print(&format!("{name}_stated"));
        Mean::from_iter(paid.map(|(_, paid)| paid)).print(&format!("{name}_true"));
    }
}

/// The share of the first three options that are within a point, or a tenth, of their own 13 tiles.
pub fn independence() {
    let mut near = Mean::default();
    for hand in real_hands() {
        for option in Advice::of(&hand.to_string().parse().unwrap()).unwrap().options.iter().take(3) {
            let Some(Move::Discard { tile }) = option.choice else { continue };
            let known = format!("{} ; seen={}", hand.without(tile).unwrap(), mahjong::KindSet::of(tile))
                .parse::<Knowledge>()
                .unwrap();
            let alone = f64::from(estimates(&known)[0].value());
            near.add((option.value_if_safe - alone).abs() <= (alone.abs() / 10.0).max(1.0));
        }
    }
    near.print("near");
}

/// What the second look expects a seat to gain in a hand by overruling level 4. Its own errors flatter that.
pub fn look() {
    let gains = each(LOOK_HANDS, |number| {
        let mut gain = 0.0;
        play(setup("look", number), |known| {
            let (quick, deep) = (estimates(known)[0].choice, deep_estimates(known, Cores::ONE));
            gain += deep[0].value() - deep.iter().find(|option| option.choice == quick).unwrap().value();
            quick.unwrap()
        });
        gain / 4.0
    });
    Mean::from_iter(gains).print("gain");
}

/// What a review says that levels 2 and 3 lose in a hand, and what they lose to three of level 4.
pub fn losses() {
    for level in [Level::Eager, Level::Planner] {
        let deals = each(LOSS_DEALS, |number| {
            Seat::ALL.map(|own| {
                let mut decisions = Vec::new();
                let game = play(setup("losses", number), |known| {
                    let choice = if known.seat == own { level } else { Level::Advised }.choose(known).unwrap();
                    if known.seat == own && number < REVIEWED_DEALS {
                        decisions.push(Decision::of(known, choice).unwrap());
                    }
                    choice
                });
                let mut figures = Figures::default();
                figures.add(&decisions);
                [figures.lost(), figures.lost_in_mistakes(), -f64::from(game.history()[0].deltas[own])]
            })
        });
        let parts = [("stated", REVIEWED_DEALS), ("mistakes", REVIEWED_DEALS), ("true", LOSS_DEALS)];
        for (part, (name, count)) in parts.into_iter().enumerate() {
            let of_deals = deals[..count].iter().map(|seats| seats.iter().map(|lost| lost[part]).sum::<f64>() / 4.0);
            Mean::from_iter(of_deals).print(&format!("{name}_{}", level as u8));
        }
    }
}

/// What playing for the place gains in table points, in last hands that follow fifteen played by level 3.
pub fn place() {
    let gains = each(PLACE_GAMES, |number| {
        let mut game = Game::new(Setup { hand_no: 1, ..setup("place", number) }).unwrap();
        while let Some(seat) = game.waiting_on().next().filter(|_| game.board().hand_no < HANDS) {
            game.apply(seat, Level::Planner.choose(&Knowledge::of(&game, seat)).unwrap()).unwrap();
        }
        let with = |own: Seat| {
            let last = Setup { hand_no: HANDS, totals: game.board().totals, ..setup("place", number) };
            let ended = play(last, |known| {
                let for_place = || Advice::toward(known, &Brief { targets: 0, ..Brief::at_table(known) }).unwrap();
                if known.seat == own { for_place().options[0].choice } else { Level::Advised.choose(known) }.unwrap()
            });
            table_points(ended.board().totals)[own]
        };
        // Four players of level 4 would share the seven table points.
        (Seat::ALL.map(with).iter().sum::<f64>() - 7.0) / 4.0
    });
    Mean::from_iter(gains).print("gain");
}
