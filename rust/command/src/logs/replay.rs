//! `mahjong replay` and `mahjong match`: whole matches, real or between bots.

use super::page::{Page, counted, distance_words};
use super::{Format, Passage, Report};
use mahjong::Seat;
use play::botzone::{self, Slip, Splitter};
use play::contest::Standings;
use play::parallel;
use serde::Serialize;

#[derive(Serialize)]
struct Replayed {
    #[serde(flatten)]
    report: botzone::Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Vec<Slip>>,
}

impl Report for Replayed {
    fn show(&self, page: &mut Page) {
        let botzone::Report { id, winner, points, scores, problem, .. } = &self.report;
        let outcome = match (problem, winner) {
            (Some(problem), _) => format!("FAILED at {problem}"),
            (None, None) => "ok, drawn".into(),
            (None, Some(seat)) => {
                let scores = scores.unwrap_or_default().map(|score| format!("{score:+}")).join(" ");
                format!("ok, seat {seat} wins with {} ({scores})", counted(points.unwrap_or_default(), "point"))
            }
        };
        page.line(&format!("{}: {outcome}", id.as_deref().unwrap_or("(no name)")));
        let row = |slip: &Slip| {
            let (left, best) = (distance_words(slip.distance), distance_words(Some(slip.best_distance)));
            [
                slip.turn.to_string(),
                page.hand(&slip.hand),
                format!("{}: {left}", page.tile(slip.tile)),
                format!("{}: {best}", page.tiles(slip.best)),
            ]
        };
        match self.review.as_deref() {
            None => {}
            Some([]) => page.line("  No discard left this seat further from a legal win than the best one."),
            Some(slips) => {
                page.table([">Turn", "Hand", "Threw", "Better"], slips.iter().map(row).collect::<Vec<_>>(), 0)
            }
        }
    }
}

/// Reports on the matches of one file as it streams by.
#[derive(Clone, Debug)]
pub struct Replays {
    /// Finds the matches.
    pub splitter: Splitter,
    /// How to report.
    pub format: Format,
    /// The seat whose discards to review.
    pub review: Option<Seat>,
    /// How many threads to use; 0 for all cores.
    pub jobs: usize,
}

impl Replays {
    /// Reports on the matches that this piece finishes. An empty piece is the end of the file.
    pub fn feed(&mut self, piece: &[u8]) -> Vec<Passage> {
        let reports = parallel::map(&self.splitter.feed(piece), self.jobs, |unread| {
            let (replayed, mut text) = (unread.replay(), Vec::new());
            let (review, ok) = (self.review.map(|seat| replayed.review(seat)), replayed.report.ok);
            self.format.write(&Replayed { report: replayed.report, review }, &mut text);
            (text, ok)
        });
        let is_failure = reports.iter().any(|(_, ok)| !ok);
        vec![Passage {
            text: reports.into_iter().flat_map(|(text, _)| text).collect(),
            is_complaint: false,
            is_failure,
        }]
    }
}

impl Report for Standings {
    fn show(&self, page: &mut Page) {
        let share = |part: u64, whole: u64| format!("{:.1}%", 100.0 * part as f64 / whole as f64);
        page.title(&format!("{}, {} of hands drawn", counted(self.games, "game"), share(self.hands_drawn, self.hands)));
        let row = |entry: usize| {
            let interval = self.low[entry]
                .zip(self.high[entry])
                .map_or("-".into(), |(low, high)| format!("{low:+.1} to {high:+.1}"));
            let (level, mean) = (u8::from(self.levels[entry]).to_string(), format!("{:+.1}", self.mean[entry]));
            [level, mean, interval, share(self.wins[entry], self.games), share(self.hands_won[entry], self.hands)]
        };
        page.table([">Level", ">Points a game", ">95% interval", ">Games won", ">Hands won"], (0..4).map(row), 0);
    }
}

impl Format {
    /// The result of a contest.
    pub fn standings(self, standings: &Standings) -> Vec<u8> {
        let mut text = Vec::new();
        self.write(standings, &mut text);
        text
    }
}
