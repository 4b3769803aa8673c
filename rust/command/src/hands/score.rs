//! `mahjong score`: the fans, the total, and who pays what.

use super::page::{Page, counted, readiness};
use super::{Line, LineError, Report};
use mahjong::score::{self, By, Context, Dropped, Scored, Tally, WaitWorth, result};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, Seat};
use serde::Serialize;

/// The answer for 14 tiles.
#[derive(Serialize)]
pub(crate) struct Win {
    hand: Hand,
    win: Option<Kind>,
    complete: bool,
    #[serde(flatten)]
    breakdown: Option<Breakdown>,
    #[serde(skip)]
    win_is_assumed: bool,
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

pub(crate) fn win(line: &Line) -> Result<Win, LineError> {
    let (hand, win) = line.with_winning_tile()?;
    if hand.total() != Hand::FULL + 1 {
        return Err(mahjong::hand::HandError::Size { found: line.hand.total(), wanted: "13 or 14" }.into());
    }
    let (win_is_assumed, win, minimum) = (win.is_none(), win.or(line.last_written), line.settings.minimum);
    let breakdown = score::score(&hand, win, &line.settings.context)?.map(|tally| {
        let (points, basic) = (tally.points(), tally.basic());
        Breakdown {
            points,
            basic,
            minimum_met: basic >= minimum,
            fans: tally.fans(),
            dropped: tally.dropped(),
            tally,
            minimum,
        }
    });
    Ok(Win { hand, win, complete: breakdown.is_some(), breakdown, win_is_assumed })
}

fn distance_from_complete(hand: &Hand) -> String {
    let shanten = Analysis::of(hand).map_or(0, |analysis| analysis.shanten());
    format!("not complete; it lacks {} ({})", counted(shanten.unsigned_abs() + 1, "tile"), readiness(shanten))
}

impl Report for Win {
    fn show(&self, page: &mut Page) {
        let (Some(breakdown), Some(win)) = (&self.breakdown, self.win) else {
            return page.title(&format!("{}: {}", page.hand(&self.hand), distance_from_complete(&self.hand)));
        };
        let (Breakdown { points, basic, minimum, tally, .. }, context) = (breakdown, breakdown.tally.inputs().2);
        page.title(&format!("{}: {}", page.hand(&self.hand), counted(*points, "point")));
        let assumed = if self.win_is_assumed { " (the last tile written)" } else { "" };
        let how = ["self-drawn", "on a discard", "robbed from a kong"][context.by.unwrap_or(By::Discard) as usize];
        let [round, seat] = [context.prevailing, context.seat].map(|wind| wind.unwrap_or_default().word());
        page.line(&format!("  Winning tile {}{assumed}, {how}; {round} round, {seat} seat", page.tile(win)));
        show_fans(page, tally);
        for Dropped { key, by } in &breakdown.dropped {
            let cause = by.map_or("its sets are already linked".into(), |fan| format!("{} covers it", fan.title()));
            page.line(&format!("  Not counted: {} ({cause})", key.title()));
        }
        if breakdown.minimum_met {
            page.line(&format!("  {}", payments(context, *points)));
        } else {
            let flowers = if points > basic { " (flowers do not count toward it)" } else { "" };
            page.line(&format!("  Cannot win: {} short of {minimum}{flowers}.", counted(minimum - basic, "point")));
        }
        let rules = context.rules.other();
        let other = score::score(&self.hand, self.win, &Context { rules, ..*context }).ok().flatten();
        if let Some(other) = other.filter(|other| other.points() != *points) {
            page.line(&format!("  Under the {rules} rules the total is {}.", other.points()));
        }
    }
}

/// The table of fans, with the tiles that made each, and the total.
fn show_fans(page: &mut Page, tally: &Tally) {
    let held = tally.inputs().0.held().len();
    let row = |fan: &Scored| {
        let is_whole_hand = fan.sets.iter().map(|tiles| tiles.len()).sum::<usize>() == held;
        let sets: Vec<_> = fan.sets.iter().map(|tiles| page.tiles(tiles.tiles())).collect();
        [fan.label(), fan.total.to_string(), if is_whole_hand { "the whole hand".into() } else { sets.join(" ") }]
    };
    let rows: Vec<_> =
        tally.fans().iter().map(row).chain([["Total".into(), tally.points().to_string(), String::new()]]).collect();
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

/// What a wait is worth, in points.
#[derive(Serialize)]
pub(crate) struct WaitPoints {
    tile: Kind,
    discard: u16,
    #[serde(rename = "self")]
    drawn: u16,
    #[serde(skip)]
    worth: WaitWorth,
}

pub(crate) fn wait_points(hand: &Hand, context: &Context) -> Result<Vec<WaitPoints>, LineError> {
    let points = |worth: WaitWorth| WaitPoints {
        tile: worth.tile,
        discard: worth.discard.points(),
        drawn: worth.drawn.points(),
        worth,
    };
    Ok(score::waits(hand, context)?.into_iter().map(points).collect())
}

pub(crate) fn show_waits(page: &mut Page, waits: &[WaitPoints], minimum: u16) {
    let cell = |tally: &Tally| match minimum.saturating_sub(tally.basic()) {
        0 => tally.points().to_string(),
        short => format!("{} ({short} short)", tally.points()),
    };
    let row = |wait: &WaitPoints| {
        let leading = wait.worth.discard.fans().first().map(Scored::label).unwrap_or_default();
        [page.tile(wait.tile), cell(&wait.worth.discard), cell(&wait.worth.drawn), leading]
    };
    page.table(["Wait", "On a discard", "Self-drawn", "Best fan"], waits.iter().map(row).collect::<Vec<_>>(), 0);
}

/// The answer for 13 tiles.
#[derive(Serialize)]
pub(crate) struct Waits<'a> {
    hand: &'a Hand,
    waits: Vec<WaitPoints>,
    #[serde(skip)]
    settings: &'a super::Settings,
}

pub(crate) fn waits(line: &Line) -> Result<Waits<'_>, LineError> {
    Ok(Waits { hand: &line.hand, waits: wait_points(&line.hand, &line.settings.context)?, settings: &line.settings })
}

impl Report for Waits<'_> {
    fn show(&self, page: &mut Page) {
        if self.waits.is_empty() {
            return page.title(&format!("{}: no waits; {}", page.hand(self.hand), distance_from_complete(self.hand)));
        }
        page.title(&format!("{}: ready", page.hand(self.hand)));
        show_waits(page, &self.waits, self.settings.minimum);
        let rules = self.settings.context.rules.other();
        let others = wait_points(self.hand, &Context { rules, ..self.settings.context }).unwrap_or_default();
        let differing = others.iter().zip(&self.waits).filter(|(a, b)| (a.discard, a.drawn) != (b.discard, b.drawn));
        let totals: Vec<_> = differing
            .map(|(wait, _)| format!("{} {} and {}", page.tile(wait.tile), wait.discard, wait.drawn))
            .collect();
        if !totals.is_empty() {
            page.line(&format!("  Under the {rules} rules: {}.", totals.join(", ")));
        }
    }
}
