//! `mahjong analyse`: shanten, accepted tiles and the best discards.

use super::verdict::{Complete, Readying, Verdict};
use super::waits::{show_waits, waiting};
use super::{Line, LineError};
use crate::page::{Format, Page, Report};
use mahjong::plan::{self, Goal, Plan};
use mahjong::shanten::{Analysis, Discard, Discards, Forms};
use mahjong::{Hand, KindSet};
use play::advice::Waiting;
use serde::Serialize;
use speech::analysis::Said;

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
    #[serde(skip_serializing_if = "Waiting::is_empty")]
    waits: Waiting,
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

    let (mut waits, mut ready_after, mut complete) = (Waiting::default(), Vec::new(), None);
    match &discards {
        _ if !line.is_whole() || shanten > 0 => {}
        None => waits = waiting(line, &line.context())?,
        Some(discards) => (ready_after, complete) = (Readying::all(line, discards), Complete::of(line).map(Box::new)),
    }
    let verdicts = ready_after.iter().map(|after| after.verdict);
    let verdicts = verdicts.chain(complete.as_ref().and_then(|complete| complete.verdict(minimum)));
    let verdict = verdicts.fold(Verdict::of(&waits), Verdict::min);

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
        page.title(&say!(format, Labelled, format.hand(hand), self.heading(page) + &self.nearest_forms(format)));
        if let Some(melds) = self.assumed_melds {
            page.note(&say!(format, Said::ShortHand, melds));
        }
        if let Some((ukeire, left)) = ukeire.zip(*left) {
            page.note(&if *shanten == 0 {
                say!(format, Said::WaitsOn, format.tiles(ukeire), left)
            } else {
                say!(format, Said::Accepts, format.tiles(ukeire), left)
            });
        }
        if !waits.is_empty() {
            show_waits(page, waits);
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
        let (format, tile) = (page.format, page.format.tile(*win));
        match verdict {
            Some(Verdict::Wins) => say!(format, Said::Wins, given.points(), tile, self.line.context().by),
            Some(Verdict::WinsSelfDrawn) => say!(format, Said::WinsSelfDrawn, drawn.points(), tile),
            _ => say!(format, Said::CannotWin, given.points(), minimum),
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
        page.discards(Said::AcceptsHeading, discards.iter().map(cells), leading);

        for Readying { tile, verdict, waits } in &self.ready_after {
            page.line(&say!(
                format,
                Labelled,
                say!(format, Said::After, format.tile(*tile)),
                verdict.words(0, minimum, format)
            ));
            show_waits(page, waits);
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

        let (format, tile, minimum) = (page.format, page.format.tile(best.tile), goal.minimum);
        let drawn = plan::discards(&self.line.hand, &Goal { is_self_drawn: true, ..goal }).unwrap_or_default();
        let leading = plans.iter().filter(|plan| plan.merit() == plans[0].merit()).filter_map(|plan| plan.tile);
        let (leading, nearest) = (page.format.tiles(leading), page.format.distance(plans[0].distance));
        if is_shortest(&drawn) {
            page.line(&say!(format, Said::OnlyDrawn, tile, minimum));
        } else if plans[0].distance.is_none() {
            page.line(&say!(
                format,
                Sentence,
                format.lang.word(say!(format, Said::NoneInReach, minimum)).capitalised()
            ));
        } else if distance(&plans) == plans[0].distance {
            page.line(&say!(format, Said::NoneNearer, minimum, tile, nearest));
        } else {
            page.title(&say!(format, Said::NoLegalWin, tile));
            page.note(&say!(format, Said::Instead, minimum, leading, nearest));
        }
    }

    /// Names the irregular forms that are as near as any.
    fn nearest_forms(&self, format: Format) -> String {
        let Forms { standard, seven_pairs, thirteen_orphans, honours_knitted, knitted_straight } = self.forms;
        let irregular = [
            (seven_pairs, Said::SevenPairs),
            (thirteen_orphans, Said::ThirteenOrphans),
            (honours_knitted, Said::HonoursKnitted),
            (knitted_straight, Said::KnittedStraight),
        ];
        let least = self.shanten;
        let names = irregular
            .into_iter()
            .filter(|(shanten, _)| *shanten == least)
            .map(|(_, name)| name.text(format.lang).to_owned());
        match names.reduce(|a, b| say!(format, Said::Or, a, b)) {
            Some(names) if standard == least => say!(format, Said::AlsoAs, names),
            Some(names) => say!(format, Said::As, names),
            None => String::new(),
        }
    }
}
