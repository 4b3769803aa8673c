//! `mahjong score`: the fans, the total, and who pays what.

use super::waits::{distance_from_complete, waiting};
use super::{Line, LineError};
use crate::page::{Align, Format, Page, Report};
use mahjong::score::{Dropped, Scored, Tally};
use mahjong::{Hand, Kind};
use play::line::Win;
use serde::Serialize;
use speech::Phrase;
use views::score::{Counted, ScoreView};

#[derive(Serialize)]
struct Heading {
    hand: Hand,
    win: Option<Kind>,
    complete: bool,
}

#[derive(Serialize)]
struct Breakdown {
    points: u16,
    basic: u16,
    minimum_met: bool,
    fans: Vec<Scored>,
    dropped: Vec<Dropped>,
    #[serde(skip)]
    tally: Tally,
    #[serde(skip)]
    minimum: u16,
}

/// The answer for 14 tiles.
#[derive(Serialize)]
pub(super) struct Scoring {
    #[serde(flatten)]
    heading: Heading,
    #[serde(flatten)]
    breakdown: Option<Breakdown>,
    /// Of 13 tiles with an offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    waits: Option<play::advice::Waiting>,
    #[serde(skip)]
    win_is_assumed: bool,
}

pub(super) fn report(line: &Line, format: Format) -> Result<Scoring, LineError> {
    let (Win { hand, tile: win, tally }, minimum) = (line.scored()?, line.minimum());
    let breakdown = tally.map(|tally| Breakdown {
        points: tally.points(),
        basic: tally.basic(),
        minimum_met: tally.basic() >= minimum,
        fans: format.fans_of(&tally),
        dropped: tally.dropped(),
        tally,
        minimum,
    });
    let waits = line.settings.offer().and_then(|_| waiting(line, &line.context()).ok());
    let heading = Heading { hand, win, complete: breakdown.is_some() };
    Ok(Scoring { heading, breakdown, waits, win_is_assumed: line.named.is_none() })
}

impl Report for Scoring {
    fn show(&self, page: &mut Page) {
        let (format, hand) = (page.format, &self.heading.hand);
        let Some(Breakdown { tally, minimum, .. }) = &self.breakdown else {
            return page.title(&say!(format, Labelled, format.hand(hand), distance_from_complete(hand, format)));
        };
        let ScoreView { points, verdict, circumstances, fans, dropped, outcome, .. } =
            ScoreView::of(tally, *minimum, self.win_is_assumed, format.lang);
        page.title(&say!(format, Labelled, format.hand(hand), verdict));
        page.note(&format.text(circumstances));
        show_fans(page, hand, &fans, points);
        dropped.iter().chain(&outcome).for_each(|line| page.note(&format.text(line)));
    }
}

/// The table of fans, with the tiles that made each, and the total.
fn show_fans(page: &mut Page, hand: &Hand, fans: &[Counted], points: u16) {
    let (format, held) = (page.format, hand.held().len());
    let row = |fan: &Counted| {
        let is_whole_hand = fan.sets.iter().map(|tiles| tiles.len()).sum::<usize>() == held;
        let sets: Vec<_> = fan.sets.iter().map(|tiles| format.tiles(tiles.tiles())).collect();
        vec![
            format.text(&fan.words),
            fan.total.to_string(),
            if is_whole_hand { say!(format, WholeHand) } else { sets.join(" ") },
        ]
    };
    let rows = fans.iter().map(row).chain([vec![say!(format, Total), points.to_string(), String::new()]]);
    page.grid(
        &[
            (Phrase::FanHeading, Align::Left),
            (Phrase::PointsHeading, Align::Right),
            (Phrase::TilesHeading, Align::Left),
        ],
        rows,
        0,
    );
}
