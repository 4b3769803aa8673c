//! `mahjong score`: the fans, the total, and who pays what.

use super::waits::{WaitPoints, distance_from_complete, wait_points};
use super::{Line, LineError};
use crate::page::{Format, Page, Report, counted};
use mahjong::score::{self, By, Context, Dropped, Scored, Tally, result};
use mahjong::{Hand, Kind, Seat};
use play::question::Win;
use serde::Serialize;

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
    waits: Option<Vec<WaitPoints>>,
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
    let waits = line.settings.offer().and_then(|_| wait_points(&line.hand, &line.context(), line.seen).ok());
    let heading = Heading { hand, win, complete: breakdown.is_some() };
    Ok(Scoring { heading, breakdown, waits, win_is_assumed: line.named.is_none() })
}

pub(super) fn way_words(context: &Context) -> &'static str {
    match context.by {
        Some(By::SelfDraw) => "self-drawn",
        Some(By::Rob) => "robbed from a kong",
        _ => "on a discard",
    }
}

impl Report for Scoring {
    fn show(&self, page: &mut Page) {
        let format = page.format;
        let (Some(breakdown), Some(win)) = (&self.breakdown, self.heading.win) else {
            return page.title(&format!(
                "{}: {}",
                format.hand(&self.heading.hand),
                distance_from_complete(&self.heading.hand, format)
            ));
        };
        let (Breakdown { points, basic, minimum, tally, .. }, context) = (breakdown, breakdown.tally.inputs().2);
        let verdict = if breakdown.minimum_met { "" } else { "cannot win with " };
        page.title(&format!("{}: {verdict}{}", format.hand(&self.heading.hand), counted(*points, "point")));
        let assumed = if self.win_is_assumed { " (the last tile written)" } else { "" };
        let how = way_words(context);
        let [round, seat] = [context.prevailing, context.seat].map(|wind| wind.unwrap_or_default().word());
        page.line(&format!("  Winning tile {}{assumed}, {how}; {round} round, {seat} seat", format.tile(win)));
        show_fans(page, tally, &breakdown.fans);
        for Dropped { key, by } in &breakdown.dropped {
            let cause = by.map_or("its sets are already linked".into(), |fan| format!("{} covers it", format.fan(fan)));
            page.line(&format!("  Not counted: {} ({cause})", format.fan(*key)));
        }
        if breakdown.minimum_met {
            page.line(&format!("  {}", payments(context, *points)));
        } else {
            let flowers = if points > basic { " (flowers do not count toward it)" } else { "" };
            page.line(&format!("  Cannot win: {} short of {minimum}{flowers}.", counted(minimum - basic, "point")));
        }
        let rules = context.rules.other();
        let other = score::score(&self.heading.hand, self.heading.win, &Context { rules, ..*context }).ok().flatten();
        if let Some(other) = other.filter(|other| other.points() != *points) {
            page.line(&format!("  Under the {rules} rules the total is {}.", other.points()));
        }
    }
}

/// The table of fans, with the tiles that made each, and the total.
fn show_fans(page: &mut Page, tally: &Tally, fans: &[Scored]) {
    let (format, held) = (page.format, tally.inputs().0.held().len());
    let row = |fan: &Scored| {
        let is_whole_hand = fan.sets.iter().map(|tiles| tiles.len()).sum::<usize>() == held;
        let sets: Vec<_> = fan.sets.iter().map(|tiles| format.tiles(tiles.tiles())).collect();
        [fan.label(), fan.total.to_string(), if is_whole_hand { "the whole hand".into() } else { sets.join(" ") }]
    };
    let rows: Vec<_> =
        fans.iter().map(row).chain([["Total".into(), tally.points().to_string(), String::new()]]).collect();
    page.table(["Fan", ">Points", "Tiles"], rows, 0);
}

fn payments(context: &Context, points: u16) -> String {
    let [winner, giver, ..] = Seat::ALL;
    let [gain, given, other, _] =
        result::settle(winner, (context.by != Some(By::SelfDraw)).then_some(giver), points).map(i32::abs);
    match context.by {
        Some(By::SelfDraw) => format!("Each of the other three pays {other}; the winner gains {gain}."),
        Some(By::Rob) => {
            format!("The robbed seat pays {given} and the other two {other} each; the winner gains {gain}.")
        }
        _ => format!("The discarder pays {given} and the other two {other} each; the winner gains {gain}."),
    }
}
