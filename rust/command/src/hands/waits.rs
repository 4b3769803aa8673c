//! What the waits of a ready hand are worth.

use super::verdict::Verdict;
use super::{Line, LineError};
use crate::page::{Align, Format, Page, Report};
use mahjong::Hand;
use mahjong::score::Context;
use mahjong::shanten::Analysis;
use play::advice::{Wait, Waiting};
use serde::Serialize;
use speech::Phrase;
use views::score::{WaitView, Worth};

/// The waits of a line's own tiles.
pub(super) fn waiting(line: &Line, context: &Context) -> Result<Waiting, LineError> {
    Ok(Waiting::new(&line.hand, context, line.seen, line.minimum())?)
}

pub(super) fn show_waits(page: &mut Page, waiting: &Waiting) {
    let format = page.format;
    let cell = |Worth { points, short }| {
        if short == 0 { points.to_string() } else { say!(format, PointsShort, points, short) }
    };
    let row = |WaitView { tile, discard, drawn, fan, .. }| {
        vec![
            format.tile(tile),
            cell(discard),
            drawn.map_or("-".into(), cell),
            fan.map(|fan| format.fan(fan)).unwrap_or_default().into(),
        ]
    };
    let headings = [Phrase::WaitHeading, Phrase::OnADiscardHeading, Phrase::SelfDrawnHeading, Phrase::BestFanHeading];
    page.grid(&headings.map(|heading| (heading, Align::Left)), WaitView::all(waiting).into_iter().map(row), 0);
}

pub(super) fn distance_from_complete(hand: &Hand, format: Format) -> String {
    let shanten = Analysis::of(hand).map_or(0, |analysis| analysis.shanten());
    say!(format, NotComplete, shanten + 1, format.readiness(shanten))
}

/// What `mahjong score` says of 13 tiles.
#[derive(Serialize)]
pub(super) struct Waits<'a> {
    hand: &'a Hand,
    waits: Waiting,
    #[serde(skip)]
    line: &'a Line,
}

pub(super) fn report(line: &Line) -> Result<Waits<'_>, LineError> {
    Ok(Waits { hand: &line.hand, waits: waiting(line, &line.context())?, line })
}

impl Report for Waits<'_> {
    fn show(&self, page: &mut Page) {
        let (format, context) = (page.format, self.line.context());
        if self.waits.waits.is_empty() {
            let verdict = say!(format, Clauses, say!(format, NoWaits), distance_from_complete(self.hand, format));
            return page.title(&say!(format, Labelled, format.hand(self.hand), verdict));
        }
        let verdict = Verdict::of(&self.waits).words(0, self.waits.minimum, format);
        page.title(&say!(format, Labelled, format.hand(self.hand), verdict));
        show_waits(page, &self.waits);

        let rules = context.rules.other();
        let others = waiting(self.line, &Context { rules, ..context }).unwrap_or_default().waits;
        let points = |wait: &Wait| (wait.discard.points(), wait.drawn.map(|tally| tally.points()));
        let differing = others.iter().zip(&self.waits.waits).filter(|(a, b)| points(a) != points(b));
        let totals: Vec<_> = differing
            .map(|(wait, _)| say!(format, TileAndTotals, format.tile(wait.tile), points(wait).0, points(wait).1))
            .collect();
        if !totals.is_empty() {
            page.note(&say!(format, WaitsUnderOtherRules, rules, format.lang.joined(Phrase::List, totals)));
        }
    }
}
