//! `mahjong replay`: whether a match holds, and its steps.

use crate::page::{Format, Page, Report, counted, write_json};
use mahjong::Seat;
use play::game::Move;
use play::records::{self, FalseWin, Match, Slip, shown_name};
use play::seat::View;
use plumbing::Excerpt;
use serde::Serialize;

/// What is said of a match that does not hold.
pub(super) fn failure(replayed: &Match) -> Option<String> {
    let problem = replayed.problem.as_ref()?;
    Some(if problem.place.is_some() { format!("FAILED at {problem}") } else { format!("FAILED: {problem}") })
}

#[derive(Serialize)]
struct Replayed<'a> {
    #[serde(skip)]
    replayed: &'a Match,
    #[serde(flatten)]
    report: &'a records::Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Vec<Slip>>,
}

pub(super) fn verdict(replayed: &Match, review: Option<Seat>, format: Format) -> Vec<u8> {
    Replayed { replayed, report: &replayed.report, review: review.map(|seat| replayed.slips(seat)) }.written(format)
}

#[derive(Serialize)]
struct Step<'a> {
    #[serde(rename = "match")]
    id: Option<&'a str>,
    seat: Seat,
    view: View<'a>,
    #[serde(rename = "move")]
    choice: Move,
    change: Option<i32>,
}

/// Every decision, a line to each.
pub(super) fn steps(replayed: &Match, format: Format) -> Vec<u8> {
    let (id, mut text) = (replayed.report.id.as_deref(), Vec::new());
    replayed.each_step(|known, choice, place| {
        if format.json {
            let change = replayed.changes_in(known.board.hand_no).map(|changes| changes[known.seat]);
            return write_json(&Step { id, seat: known.seat, view: known.view(), choice, change }, &mut text);
        }
        let (name, hand, choice) = (shown_name(id), format.hand(&known.hand), format.text(choice));
        Page::new(format, &mut text).line(&format!("{name}, {place}: seat {} holds {hand}: {choice}", known.seat));
    });
    text
}

impl Report for Replayed<'_> {
    fn show(&self, page: &mut Page) {
        let (records::Report { id, winner, points, scores, .. }, format) = (self.report, page.format);
        let scores = scores.unwrap_or_default().map(|score| format!("{score:+}")).join(" ");
        let outcome = match (failure(self.replayed), winner, points) {
            (Some(failure), ..) => failure,
            (None, None, Some(_)) => "ok, drawn".into(),
            (None, None, None) => format!("ok ({scores})"),
            (None, Some(seat), None) => format!("ok, seat {seat} wins ({scores})"),
            (None, Some(seat), Some(points)) => {
                format!("ok, seat {seat} wins with {} ({scores})", counted(*points, "point"))
            }
        };
        page.line(&format!("{}: {outcome}", shown_name(id.as_deref())));
        for FalseWin { seat, place, .. } in &self.replayed.false_wins {
            let name = self.replayed.player(*seat).map(|name| format!(" ({})", Excerpt::of(name).as_str()));
            page.note(&format!(
                "At {place}, seat {seat}{} calls a false win, and play goes on.",
                name.unwrap_or_default()
            ));
        }
        let row = |slip: &Slip| {
            let (left, best) = (format.distance(slip.distance), format.distance(Some(slip.best_distance)));
            [
                (slip.turn - 1).to_string(),
                format.hand(&slip.hand),
                format!("{}: {left}", format.tile(slip.tile)),
                format!("{}: {best}", format.tiles(slip.best)),
            ]
        };
        match self.review.as_deref() {
            None => {}
            Some([]) => page.line("  No discard left this seat further from a legal win than the best one."),
            Some(slips) => page.table([">Turn", "Hand", "Threw", "Better"], slips.iter().map(row), 0),
        }
    }
}
