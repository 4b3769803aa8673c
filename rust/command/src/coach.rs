//! What the terminal game teaches. Its lines fit 80 columns.

use crate::page::{Format, Page, capitalised, counted};
use mahjong::plan::discards;
use mahjong::score::{Fan, RuleSet};
use mahjong::{Kind, Seat};
use play::advice::Advice;
use play::game::Game;
use play::parallel::Cores;
use play::review::Review;
use play::seat::Knowledge;
use play::session::Session;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const OPTIONS_SHOWN: usize = 4;

fn lines(format: Format, write: impl FnOnce(&mut Page)) -> Vec<String> {
    let mut text = Vec::new();
    write(&mut Page::new(format, &mut text));
    String::from_utf8_lossy(&text).lines().map(String::from).collect()
}

/// The best move with its reason, the best few options, and the hand to aim at.
pub fn hint(session: &Session, format: Format) -> Vec<String> {
    let known = &session.known();
    let Ok(advice) = Advice::toward(known, &session.brief()) else { return Vec::new() };
    let options = &advice.options;
    lines(format, |page| {
        page.wrapped("Hint:", format.recommendation(known, &advice).split(' '));
        page.options(&advice, OPTIONS_SHOWN, false);
        page.note(&say!(format, Estimates));
        let Some((best, target)) = options.first().and_then(|best| Some((best, best.targets.first()?))) else { return };
        page.wrapped("  Aim at", format.hand(&target.hand).split(' '));
        page.wrapped("  needing", format.tiles(target.needs.tiles()).split(' '));
        page.wrapped(&format!("  Useful ({} left):", best.left), format.tiles(best.useful).split(' '));
    })
}

/// For each discard, the distance that it leaves to a legal win, as the hint counts it.
pub fn distances(known: &Knowledge) -> BTreeMap<Kind, Option<u8>> {
    let plans = discards(&known.hand, &known.goal()).unwrap_or_default();
    plans.into_iter().filter_map(|plan| Some((plan.tile?, plan.distance))).collect()
}

/// The seat's costliest decision in one hand.
pub fn lesson(game: &Game, seat: Seat, hand_no: u8, cores: Cores, format: Format) -> Vec<String> {
    let review = Review::of_hands(game, seat, cores, |number| number == hand_no);
    lines(format, |page| match review.costliest().first().map(|place| &review.decisions[*place]) {
        None => {
            let count = counted(review.decisions.len() as u64, "decision");
            page.line(&format!("No costly decision: you made {count}, and no mistake."));
        }
        Some(decision) => {
            let (turn, lost, known) = (decision.shown_turn(), decision.lost, &decision.known);
            let moment = if turn == 0 { format.turn(turn) } else { format!("at {}", format.turn(turn)) };
            page.title(&format!("Your costliest decision, {moment}, gave up about {lost:.1} points."));
            let offer = known.board.offered.map(|tile| format!(", offered {}", format.tile(tile))).unwrap_or_default();
            page.wrapped("  You held", (format.hand(&known.hand) + &offer).split(' '));
            page.line(&format!("  You chose: {}.", capitalised(&format.move_words(Some(decision.choice)))));
            page.wrapped("  Better:", format.recommendation(known, &decision.advice).split(' '));
        }
    })
}

/// The names of the fans, by what they are worth under these rules.
pub fn fans(rules: RuleSet, format: Format) -> Vec<String> {
    let mut by_points = BTreeMap::<_, Vec<_>>::new();
    for &fan in Fan::numbered() {
        by_points.entry(Reverse(rules.points(fan))).or_default().push(format.fan(fan));
    }
    lines(format, |page| {
        for (Reverse(points), names) in by_points {
            page.wrapped(&format!("{points:>3}"), names.join(",\n").lines());
        }
    })
}
