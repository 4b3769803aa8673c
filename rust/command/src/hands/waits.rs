//! What the waits of a ready hand are worth.

use super::{Line, LineError};
use crate::page::{Format, Page, Report, counted};
use mahjong::score::{self, Context, Tally, WaitWorth};
use mahjong::shanten::Analysis;
use mahjong::{Bag, Hand, Kind};
use serde::Serialize;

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
    let points = |worth: WaitWorth| WaitPoints {
        tile: worth.tile,
        discard: worth.discard.points(),
        drawn: worth.drawn.points(),
        worth,
    };
    Ok(score::waits(hand, context, seen)?.into_iter().map(points).collect())
}

pub(super) fn show_waits(page: &mut Page, waits: &[WaitPoints], minimum: u16) {
    let format = page.format;
    let cell = |tally: &Tally| match minimum.saturating_sub(tally.basic()) {
        0 => tally.points().to_string(),
        short => format!("{} ({short} short)", tally.points()),
    };
    let row = |WaitPoints { tile, worth, .. }: &WaitPoints| {
        let leading = format.fans_of(&worth.discard).first().map(score::Scored::label).unwrap_or_default();
        [format.tile(*tile), cell(&worth.discard), cell(&worth.drawn), leading]
    };
    page.table(["Wait", "On a discard", "Self-drawn", "Best fan"], waits.iter().map(row), 0);
}

pub(super) fn distance_from_complete(hand: &Hand, format: Format) -> String {
    let shanten = Analysis::of(hand).map_or(0, |analysis| analysis.shanten());
    format!("not complete; it lacks {} ({})", counted(shanten.unsigned_abs() + 1, "tile"), format.readiness(shanten))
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
            return page.title(&format!(
                "{}: no waits; {}",
                format.hand(self.hand),
                distance_from_complete(self.hand, format)
            ));
        }
        page.title(&format!("{}: ready", format.hand(self.hand)));
        show_waits(page, &self.waits, self.line.minimum());

        let rules = context.rules.other();
        let others = wait_points(self.hand, &Context { rules, ..context }, self.line.seen).unwrap_or_default();
        let differing = others.iter().zip(&self.waits).filter(|(a, b)| (a.discard, a.drawn) != (b.discard, b.drawn));
        let totals: Vec<_> = differing
            .map(|(wait, _)| format!("{} {} and {}", format.tile(wait.tile), wait.discard, wait.drawn))
            .collect();
        if !totals.is_empty() {
            page.line(&format!("  Under the {rules} rules: {}.", totals.join(", ")));
        }
    }
}
