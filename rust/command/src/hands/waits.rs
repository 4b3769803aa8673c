//! What the waits of a ready hand are worth.

use super::verdict::Verdict;
use super::{Line, LineError};
use crate::page::{Align, Format, Page, Report};
use mahjong::score::{self, Context, WaitWorth};
use mahjong::shanten::Analysis;
use mahjong::{Bag, Hand, Kind};
use play::advice::{Wait, Waiting};
use serde::Serialize;
use speech::Phrase;

/// What a wait is worth, in points.
#[derive(Serialize)]
pub(super) struct WaitPoints {
    tile: Kind,
    discard: u16,
    #[serde(rename = "self")]
    drawn: u16,
    #[serde(skip)]
    pub worth: WaitWorth,
}

pub(super) fn wait_points(hand: &Hand, context: &Context, seen: Bag) -> Result<Vec<WaitPoints>, LineError> {
    Ok(score::waits(hand, context, seen)?.into_iter().map(WaitPoints::new).collect())
}

impl WaitPoints {
    fn new(worth: WaitWorth) -> WaitPoints {
        WaitPoints { tile: worth.tile, discard: worth.discard.points(), drawn: worth.drawn.points(), worth }
    }

    /// The waits that an option leaves. After a kong, the next draw is its replacement.
    pub fn all(waiting: &Waiting) -> Vec<WaitPoints> {
        let worth = |&Wait { tile, discard, drawn, replacement, .. }: &Wait| WaitWorth {
            tile,
            discard,
            drawn: replacement.unwrap_or(drawn),
        };
        waiting.waits.iter().map(worth).map(WaitPoints::new).collect()
    }

    fn row(&self, minimum: u16, format: Format) -> Vec<String> {
        let cell = |tally| format.text(speech::score::wait_points(format.lang, tally, minimum));
        let leading = format.fans_of(&self.worth.discard).first().map(score::Scored::label).unwrap_or_default();
        vec![format.tile(self.tile), cell(&self.worth.discard), cell(&self.worth.drawn), leading]
    }
}

pub(super) fn show_waits(page: &mut Page, waits: &[WaitPoints], minimum: u16) {
    let format = page.format;
    let headings = [Phrase::WaitHeading, Phrase::OnADiscardHeading, Phrase::SelfDrawnHeading, Phrase::BestFanHeading];
    page.grid(&headings.map(|heading| (heading, Align::Left)), waits.iter().map(|wait| wait.row(minimum, format)), 0);
}

pub(super) fn distance_from_complete(hand: &Hand, format: Format) -> String {
    let shanten = Analysis::of(hand).map_or(0, |analysis| analysis.shanten());
    say!(format, NotComplete, shanten + 1, format.readiness(shanten))
}

/// What `mahjong score` says of 13 tiles.
#[derive(Serialize)]
pub(super) struct Waits<'a> {
    hand: &'a Hand,
    waits: Vec<WaitPoints>,
    #[serde(skip)]
    line: &'a Line,
}

pub(super) fn report(line: &Line) -> Result<Waits<'_>, LineError> {
    Ok(Waits { hand: &line.hand, waits: wait_points(&line.hand, &line.context(), line.seen)?, line })
}

impl Report for Waits<'_> {
    fn show(&self, page: &mut Page) {
        let (format, context) = (page.format, self.line.context());
        if self.waits.is_empty() {
            let verdict = say!(format, Clauses, say!(format, NoWaits), distance_from_complete(self.hand, format));
            return page.title(&say!(format, Labelled, format.hand(self.hand), verdict));
        }
        let (unseen, minimum) = (self.hand.unseen(self.line.seen).unwrap_or_default(), self.line.minimum());
        let verdict = Verdict::of_waits(&self.waits, unseen, minimum).words(0, minimum, format);
        page.title(&say!(format, Labelled, format.hand(self.hand), verdict));
        show_waits(page, &self.waits, self.line.minimum());

        let rules = context.rules.other();
        let others = wait_points(self.hand, &Context { rules, ..context }, self.line.seen).unwrap_or_default();
        let differing = others.iter().zip(&self.waits).filter(|(a, b)| (a.discard, a.drawn) != (b.discard, b.drawn));
        let totals: Vec<_> = differing
            .map(|(wait, _)| say!(format, TileAndTotals, format.tile(wait.tile), wait.discard, wait.drawn))
            .collect();
        if !totals.is_empty() {
            page.note(&say!(format, WaitsUnderOtherRules, rules, format.lang.joined(Phrase::List, totals)));
        }
    }
}
