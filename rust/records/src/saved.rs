//! Our own saved games, as matches.

use super::log::Place;
use super::{Match, Problem, Unread};
use mahjong::Seat;
use mahjong::score::RuleSet;
use serde::de::IgnoredAny;
use table::game::{Game, Phase, Saved};

/// Ours has a seed, and begins with its format, by which one is known that has been cut short.
pub(super) fn is_saved_game(text: &Unread) -> bool {
    let json = text.bytes.trim_ascii_start();
    let is_cut = || json.starts_with(br#"{"format":"#) && serde_json::from_slice::<IgnoredAny>(json).is_err();
    json.starts_with(b"{") && text.has_key(&["format"]) && (text.has_key(&["seed_hex"]) || is_cut())
}

/// A game of several hands has the game's winner, no points, and each seat's change over all of them.
pub(super) fn replay(text: &Unread, rules: Option<RuleSet>) -> Match {
    let (id, problem) = (text.json_name.clone(), |error: &dyn ToString| Problem::of_file(error.to_string()));
    let saved = match Saved::read(&String::from_utf8_lossy(&text.bytes)) {
        Ok(saved) => saved,
        Err(error) => return Match::new(id, None, Vec::new(), Some(problem(&error))),
    };
    let setup = saved.opening.setup().clone().under(rules);
    let mut game = Game::new(setup).expect("the rules have no bearing on a setup");
    let problem = saved.play(|seat, choice| game.apply(seat, choice)).err().map(|error| problem(&error));
    let is_one_hand = game.history().len() == 1 && game.phase() == Phase::Finished;
    let (setup, last) = (game.setup(), game.board().hand_no);
    let (before, after) = (setup.carried(setup.totals, setup.hand_no, 1), setup.carried(game.board().totals, last, 1));
    let (winner, scores) =
        (game.winner().map(|seat| setup.players(last)[seat]), Seat::ALL.map(|player| after[player] - before[player]));
    let places = (1..=game.played().len()).map(Place::Move).collect();
    let mut replayed =
        Match { own_seat: saved.sitting.seat, players: saved.players, ..Match::new(id, Some(game), places, problem) };
    if !is_one_hand {
        replayed.report.void();
        (replayed.report.winner, replayed.report.scores) = (winner, Some(scores));
    }
    replayed
}
