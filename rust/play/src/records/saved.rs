//! Our own saved games, as matches.

use super::log::Place;
use super::{Match, Report};
use crate::game::{Game, Phase, Saved};
use mahjong::Seat;
use serde::Deserialize;
use serde::de::IgnoredAny;

pub(super) fn is_saved_game(json: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        format: Option<IgnoredAny>,
    }
    // One that has been cut short is known by how it begins.
    let json = json.trim_ascii_start();
    json.starts_with(br#"{"format""#)
        || json.starts_with(b"{") && serde_json::from_slice(json).is_ok_and(|keys: Keys| keys.format.is_some())
}

/// A game of several hands has the game's winner, no points, and each seat's change over all of them.
fn report(game: &Game, id: &str, problem: Option<String>) -> Report {
    let mut report = Report::new(Some(id.into()), game.history().first(), problem);
    if game.history().len() != 1 || game.phase() != Phase::Finished {
        let scores = Seat::ALL.map(|seat| game.board().totals[seat] - game.setup().totals[seat]);
        (report.winner, report.points, report.scores) = (game.winner(), None, Some(scores));
    }
    report
}

pub(super) fn replay(json: &[u8], id: &str) -> Match {
    let saved = match Saved::read(&String::from_utf8_lossy(json)) {
        Ok(saved) => saved,
        Err(error) => return Match::new(Report::new(Some(id.into()), None, Some(error.to_string())), None, Vec::new()),
    };
    let mut game = saved.opening.clone();
    let problem = saved.play(|seat, choice| game.apply(seat, choice)).err().map(|error| error.to_string());
    let places = (1..=game.played().len()).map(Place::Move).collect();
    Match { own_seat: saved.sitting.seat, ..Match::new(report(&game, id, problem), Some(game), places) }
}
