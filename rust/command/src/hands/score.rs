//! `mahjong score`: the fans, the total, and who pays what.

use super::waits::{WaitPoints, distance_from_complete, wait_points};
use super::{Line, LineError};
use crate::page::{Align, Format, Page, Report};
use mahjong::score::{self, By, Context, Dropped, Scored, Tally, result};
use mahjong::{Hand, Kind, Seat};
use play::question::Win;
use serde::Serialize;
use speech::Phrase;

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

pub(super) fn way_words(context: &Context, format: Format) -> String {
    match context.by {
        Some(By::SelfDraw) => say!(format, SelfDrawn),
        Some(By::Rob) => say!(format, Robbed),
        _ => say!(format, OnADiscard),
    }
}

/// A complete hand's score, in the words that the command and the app both show.
#[derive(Serialize)]
pub struct Worded {
    can_win: bool,
    points: u16,
    verdict: String,
    circumstances: String,
    fans: Vec<Scored>,
    /// What was present but not counted.
    dropped: Vec<String>,
    /// Who pays what, or how far short the hand is; and any other total under the other rules.
    outcome: Vec<String>,
}

impl Scoring {
    /// Whether the hand is complete and has the minimum.
    pub(super) fn can_win(&self) -> bool {
        self.breakdown.as_ref().is_some_and(|breakdown| breakdown.minimum_met)
    }

    /// `None` if the hand is not complete.
    pub(super) fn worded(&self, format: Format) -> Option<Worded> {
        let (breakdown, win) = self.breakdown.as_ref().zip(self.heading.win)?;
        let (&Breakdown { points, basic, minimum, minimum_met, .. }, context) = (breakdown, breakdown.tally.inputs().2);
        let assumed = if self.win_is_assumed { say!(format, LastWritten) } else { String::new() };
        let [round, seat] = [context.prevailing, context.seat].map(|wind| format.wind(wind.unwrap_or_default()));
        let winning = say!(format, WinningTile, format.tile(win), assumed, way_words(context, format));
        let dropped = |Dropped { key, by }: &Dropped| {
            let cause = by.map_or(say!(format, AlreadyLinked), |fan| say!(format, Covers, format.fan(fan)));
            say!(format, NotCounted, format.fan(*key), cause)
        };

        let flowers = if points > basic { say!(format, FlowersAside) } else { String::new() };
        let outcome = if minimum_met {
            payments(context, points, format)
        } else {
            say!(format, ShortOf, minimum - basic, minimum, flowers)
        };
        let rules = context.rules.other();
        let other = score::score(&self.heading.hand, Some(win), &Context { rules, ..*context }).ok().flatten();
        let other = other
            .filter(|other| other.points() != points)
            .map(|other| say!(format, UnderOtherRules, rules, other.points()));
        Some(Worded {
            can_win: minimum_met,
            points,
            verdict: format.say(if minimum_met { Phrase::Points } else { Phrase::CannotWinWith }, &[&points]),
            circumstances: say!(format, Clauses, winning, say!(format, Winds, round, seat)),
            fans: breakdown.fans.clone(),
            dropped: breakdown.dropped.iter().map(dropped).collect(),
            outcome: [outcome].into_iter().chain(other).collect(),
        })
    }
}

impl Report for Scoring {
    fn show(&self, page: &mut Page) {
        let (format, hand) = (page.format, &self.heading.hand);
        let Some(Worded { points, verdict, circumstances, fans, dropped, outcome, .. }) = self.worded(format) else {
            return page.title(&say!(format, Labelled, format.hand(hand), distance_from_complete(hand, format)));
        };
        page.title(&say!(format, Labelled, format.hand(hand), verdict));
        page.note(&circumstances);
        show_fans(page, hand, &fans, points);
        dropped.iter().chain(&outcome).for_each(|line| page.note(line));
    }
}

/// The table of fans, with the tiles that made each, and the total.
fn show_fans(page: &mut Page, hand: &Hand, fans: &[Scored], points: u16) {
    let (format, held) = (page.format, hand.held().len());
    let row = |fan: &Scored| {
        let is_whole_hand = fan.sets.iter().map(|tiles| tiles.len()).sum::<usize>() == held;
        let sets: Vec<_> = fan.sets.iter().map(|tiles| format.tiles(tiles.tiles())).collect();
        vec![fan.label(), fan.total.to_string(), if is_whole_hand { say!(format, WholeHand) } else { sets.join(" ") }]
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

fn payments(context: &Context, points: u16, format: Format) -> String {
    let [winner, giver, ..] = Seat::ALL;
    let [gain, given, other, _] =
        result::settle(winner, (context.by != Some(By::SelfDraw)).then_some(giver), points).map(i32::abs);
    match context.by {
        Some(By::SelfDraw) => say!(format, AllPay, other, gain),
        Some(By::Rob) => say!(format, RobbedPays, given, other, gain),
        _ => say!(format, DiscarderPays, given, other, gain),
    }
}
