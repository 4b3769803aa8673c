//! `mahjong analyse`: shanten, accepted tiles and the best discards.

use super::verdict::{Complete, Readying, Verdict};
use super::waits::{WaitPoints, show_waits, wait_points};
use super::{Line, LineError};
use crate::page::{Page, Report, counted};
use mahjong::plan::{self, Goal, Plan};
use mahjong::shanten::{Analysis, Discard, Discards, Forms};
use mahjong::{Hand, KindSet};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Analysed<'a> {
    hand: &'a Hand,
    shanten: i8,
    forms: Forms,
    /// What a hand that is to draw accepts, and how many such tiles are unseen.
    #[serde(skip_serializing_if = "Option::is_none")]
    ukeire: Option<KindSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<u8>,
    /// The sets that a short hand is taken to have melded.
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed_melds: Option<u8>,
    /// What each wait of a ready hand of 13 is worth.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waits: Vec<WaitPoints>,
    /// A short hand has none, since its points are not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<Box<Complete>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ready_after: Vec<Readying>,
    #[serde(skip_serializing_if = "Option::is_none")]
    discards: Option<Discards>,
    #[serde(skip)]
    line: &'a Line,
}

pub(super) fn report(line: &Line) -> Result<Analysed<'_>, LineError> {
    let (hand, seen, minimum) = (&line.hand, &line.seen, line.minimum());
    let (analysis, unseen) = (Analysis::of_short(hand)?, hand.unseen(*seen)?);
    let shanten = analysis.shanten();
    let discards = analysis.must_discard().then(|| analysis.discards(*seen)).transpose()?;
    let ukeire = discards.is_none().then(|| analysis.ukeire());

    let (mut waits, mut ready_after, mut complete) = (Vec::new(), Vec::new(), None);
    match &discards {
        _ if !line.is_whole() || shanten > 0 => {}
        None => waits = wait_points(hand, &line.context(), *seen)?,
        Some(discards) => (ready_after, complete) = (Readying::all(line, discards), Complete::of(line).map(Box::new)),
    }
    let verdicts = ready_after.iter().map(|after| after.verdict);
    let verdicts = verdicts.chain(complete.as_ref().and_then(|complete| complete.verdict(minimum)));
    let verdict = verdicts.fold(Verdict::of_waits(&waits, unseen, minimum), Verdict::min);

    Ok(Analysed {
        hand,
        shanten,
        forms: analysis.forms(),
        ukeire,
        left: ukeire.map(|kinds| unseen.count_of(kinds) as u8),
        assumed_melds: Some(4 - hand.total() as u8 / 3).filter(|melds| *melds > 0),
        waits,
        verdict: line.is_whole().then_some(verdict),
        complete,
        ready_after,
        discards,
        line,
    })
}

impl Report for Analysed<'_> {
    fn show(&self, page: &mut Page) {
        let (Analysed { hand, shanten, ukeire, left, waits, .. }, format) = (self, page.format);
        page.title(&format!("{}: {}{}", format.hand(hand), self.heading(page), self.nearest_forms()));
        if let Some(melds) = self.assumed_melds {
            page.line(&format!("  A short hand: taken as having {} melded.", counted(melds, "more set")));
        }
        if let Some((ukeire, left)) = ukeire.zip(*left) {
            let verb = if *shanten == 0 { "Waits on" } else { "Accepts" };
            page.line(&format!("  {verb} {} ({} left)", format.tiles(ukeire), counted(left, "tile")));
        }
        if !waits.is_empty() {
            show_waits(page, waits, self.line.minimum());
        }
        if let Some(discards) = self.discards.as_ref().filter(|_| self.verdict != Some(Verdict::Wins)) {
            self.show_discards(page, discards);
        }
    }
}

impl Analysed<'_> {
    fn heading(&self, page: &Page) -> String {
        let (Analysed { shanten, verdict, complete, .. }, minimum) = (self, self.line.minimum());
        let Some(Complete { win, given, drawn, .. }) = complete.as_deref() else {
            return verdict.unwrap_or(Verdict::NotReady).words(*shanten, minimum, page.format);
        };
        let (tile, points) = (page.format.tile(*win), |tally: &mahjong::score::Tally| counted(tally.points(), "point"));
        match verdict {
            Some(Verdict::Wins) => {
                format!("wins for {} with {tile}, {}", points(given), page.format.text(self.line.context().by))
            }
            Some(Verdict::WinsSelfDrawn) => format!("wins for {} with {tile}, but only self-drawn", points(drawn)),
            _ => format!("complete, but cannot win with {}; it needs {minimum}", points(given)),
        }
    }

    fn show_discards(&self, page: &mut Page, discards: &Discards) {
        let (format, minimum, best) = (page.format, self.line.minimum(), &discards[0]);
        let cells = |row: &Discard| {
            let is_ready =
                self.ready_after.iter().any(|after| after.tile == row.tile && after.verdict == Verdict::Ready);
            let leaves = if is_ready { say!(format, Ready) } else { format.readiness(row.shanten) };
            [format.tile(row.tile), leaves, row.left.to_string(), format.tiles(row.ukeire)]
        };
        let leading = discards.iter().filter(|row| (row.shanten, row.left) == (best.shanten, best.left)).count();
        page.table(["Discard", "Leaves", ">Left", "Accepts"], discards.iter().map(cells), leading);

        for Readying { tile, verdict, waits } in &self.ready_after {
            page.line(&format!("After discarding {}: {}", format.tile(*tile), verdict.words(0, minimum, format)));
            show_waits(page, waits, minimum);
        }
        let can_win = |after: &Readying| after.tile == best.tile && after.verdict <= Verdict::ReadySelfDrawn;
        if !self.ready_after.iter().any(can_win) {
            self.show_way_to_minimum(page, best);
        }
    }

    /// Speaks up if the hands that the best discard is nearest to cannot win on a discard.
    fn show_way_to_minimum(&self, page: &mut Page, best: &Discard) {
        let goal = Goal { targets: 0, ..self.line.goal() };
        let Ok(plans) = plan::discards(&self.line.hand, &goal) else { return };
        let distance = |plans: &[Plan]| plans.iter().find(|plan| plan.tile == Some(best.tile))?.distance;
        let is_shortest = |plans: &[Plan]| distance(plans) == Some(best.shanten.unsigned_abs());
        if is_shortest(&plans) {
            return;
        }

        let (tile, minimum) = (page.format.tile(best.tile), counted(goal.minimum, "point"));
        let drawn = plan::discards(&self.line.hand, &Goal { is_self_drawn: true, ..goal }).unwrap_or_default();
        let leading = plans.iter().filter(|plan| plan.merit() == plans[0].merit()).filter_map(|plan| plan.tile);
        let (leading, nearest) = (page.format.tiles(leading), page.format.distance(plans[0].distance));
        if is_shortest(&drawn) {
            page.line(&format!("After discarding {tile}, the shortest way reaches {minimum} only self-drawn."));
        } else if plans[0].distance.is_none() {
            page.line(&format!("No hand within reach has {minimum}."));
        } else if distance(&plans) == plans[0].distance {
            page.line(&format!("For {minimum}, discarding {tile} leaves the hand {nearest}, and none is nearer."));
        } else {
            page.title(&format!("Warning: discarding {tile} leads to no legal win by the shortest way."));
            page.line(&format!("  For {minimum}, discard {leading}: {nearest}. See 'mahjong advise'."));
        }
    }

    /// Names the irregular forms that are as near as any.
    fn nearest_forms(&self) -> String {
        let Forms { standard, seven_pairs, thirteen_orphans, honours_knitted, knitted_straight } = self.forms;
        let irregular = [
            (seven_pairs, "seven pairs"),
            (thirteen_orphans, "thirteen orphans"),
            (honours_knitted, "honours and knitted tiles"),
            (knitted_straight, "a knitted straight"),
        ];
        let least = self.shanten;
        let names: Vec<_> =
            irregular.into_iter().filter(|(shanten, _)| *shanten == least).map(|(_, name)| name).collect();
        let also = if standard == least { "also " } else { "" };
        if names.is_empty() { String::new() } else { format!(" ({also}as {})", names.join(" or ")) }
    }
}
