//! `mahjong analyse`: shanten, accepted tiles and the best discards.

use super::page::{Page, counted, distance_words, readiness};
use super::score::{WaitPoints, show_waits, wait_points};
use super::{Line, LineError, Report};
use mahjong::plan::{self, Goal};
use mahjong::shanten::{Analysis, Discard, Discards, Forms};
use mahjong::{Hand, KindSet};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Analysed<'a> {
    hand: &'a Hand,
    shanten: i8,
    forms: Forms,
    #[serde(flatten)]
    outlook: Outlook,
    /// The sets that a short hand is taken to have melded.
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed_melds: Option<u8>,
    /// What each wait of a ready hand of 13 is worth.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waits: Vec<WaitPoints>,
    #[serde(skip)]
    line: &'a Line,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outlook {
    Draw { ukeire: KindSet, left: u8 },
    Discard { discards: Box<Discards> },
}

pub(crate) fn report(line: &Line) -> Result<Analysed<'_>, LineError> {
    let Line { hand, settings, .. } = line;
    let analysis = Analysis::of_short(hand)?;
    let outlook = if analysis.must_discard() {
        Outlook::Discard { discards: Box::new(analysis.discards(settings.seen)?) }
    } else {
        let ukeire = analysis.ukeire();
        Outlook::Draw { ukeire, left: hand.unseen(settings.seen)?.count_of(ukeire) as u8 }
    };
    let assumed_melds = Some(4 - hand.total() as u8 / 3).filter(|melds| *melds > 0);
    let waits = if hand.total() == Hand::FULL { wait_points(hand, &settings.context)? } else { Vec::new() };
    Ok(Analysed { hand, shanten: analysis.shanten(), forms: analysis.forms(), outlook, assumed_melds, waits, line })
}

impl Report for Analysed<'_> {
    fn show(&self, page: &mut Page) {
        page.title(&format!("{}: {}{}", page.hand(self.hand), readiness(self.shanten), self.nearest_forms()));
        if let Some(melds) = self.assumed_melds {
            page.line(&format!("  A short hand: taken as having {} melded.", counted(melds, "more set")));
        }
        match &self.outlook {
            Outlook::Draw { ukeire, left } => {
                let verb = if self.shanten == 0 { "Waits on" } else { "Accepts" };
                page.line(&format!("  {verb} {} ({} left)", page.tiles(*ukeire), counted(*left, "tile")));
                if !self.waits.is_empty() {
                    show_waits(page, &self.waits, self.line.settings.minimum);
                }
            }
            Outlook::Discard { discards } => {
                let cells = |row: &Discard| {
                    [page.tile(row.tile), readiness(row.shanten), row.left.to_string(), page.tiles(row.ukeire)]
                };
                let best =
                    discards.iter().filter(|row| (row.shanten, row.left) == (discards[0].shanten, discards[0].left));
                page.table(
                    ["Discard", "Leaves", ">Left", "Accepts"],
                    discards.iter().map(cells).collect::<Vec<_>>(),
                    best.count(),
                );
                self.show_ready_discards(page, discards);
                self.warn_of_dead_end(page, &discards[0]);
            }
        }
    }
}

impl Analysed<'_> {
    /// Warns if none of the hands that the best discard is nearest to can win.
    fn warn_of_dead_end(&self, page: &mut Page, best: &Discard) {
        let goal = Goal { targets: 0, ..self.line.settings.goal() };
        let Ok(plans) = plan::discards(self.hand, &goal) else { return };
        let own = plans.iter().find(|plan| plan.tile == Some(best.tile)).and_then(|plan| plan.distance);
        if own.is_some_and(|distance| distance as i8 == best.shanten) {
            return;
        }
        let (tile, minimum) = (page.tile(best.tile), counted(goal.minimum, "point"));
        page.title(&format!("Warning: discarding {tile} leads to no legal win by the shortest way."));
        let leading = plans.iter().filter(|plan| plan.merit() == plans[0].merit()).filter_map(|plan| plan.tile);
        page.line(&match plans[0].distance {
            Some(_) => format!(
                "  For {minimum}, discard {}: {}. See 'mahjong plan'.",
                page.tiles(leading),
                distance_words(plans[0].distance)
            ),
            None => format!("  No hand within reach has {minimum}."),
        });
    }

    /// Shows what the waits are worth after each discard that leaves the hand ready.
    fn show_ready_discards(&self, page: &mut Page, discards: &Discards) {
        let settings = &self.line.settings;
        for row in discards.iter().filter(|row| row.shanten == 0 && !row.ukeire.is_empty()) {
            if let Some(waits) =
                self.hand.without(row.tile).ok().and_then(|hand| wait_points(&hand, &settings.context).ok())
            {
                page.line(&format!("After discarding {}:", page.tile(row.tile)));
                show_waits(page, &waits, settings.minimum);
            }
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
        let names: Vec<_> =
            irregular.into_iter().filter(|(shanten, _)| *shanten == self.shanten).map(|(_, name)| name).collect();
        let also = if standard == self.shanten { "also " } else { "" };
        if names.is_empty() { String::new() } else { format!(" ({also}as {})", names.join(" or ")) }
    }
}
