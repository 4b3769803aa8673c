//! `mahjong plan`: the nearest hands that reach the minimum.

use super::{Line, LineError};
use crate::page::{Align, Page, Report};
use mahjong::Hand;
use mahjong::hand::HandError;
use mahjong::plan::{self, Plan, Target};
use serde::Serialize;
use speech::Phrase;
use speech::analysis::Said;

/// How many targets people are shown for each good discard.
const SHOWN: usize = 3;

#[derive(Serialize)]
pub(super) struct Planned<'a> {
    hand: &'a Hand,
    #[serde(flatten)]
    plans: Plans,
    #[serde(skip)]
    minimum: u16,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Plans {
    One(Plan),
    Each { discards: Vec<Plan> },
}

pub(super) fn report(line: &Line) -> Result<Planned<'_>, LineError> {
    let (hand, goal) = (&line.hand, line.planned_goal().map_err(|error| line.placed(error))?);
    let plans = match hand.total() {
        Hand::FULL => Plans::One(plan::plan(hand, &goal)?),
        14 => Plans::Each { discards: plan::discards(hand, &goal)? },
        found => return Err(HandError::Size { found, wanted: "13 or 14" }.into()),
    };
    Ok(Planned { hand, plans, minimum: goal.minimum })
}

pub(super) fn show_targets(page: &mut Page, targets: &[Target]) {
    let format = page.format;
    let row = |target: &Target| {
        let names: Vec<_> = target.fans.iter().take(2).map(|fan| format.fan(*fan)).collect();
        let more = if target.fans.len() > 2 { format!(", +{}", target.fans.len() - 2) } else { String::new() };
        vec![format.target(target), format.tile(target.win), target.points.to_string(), names.join(", ") + &more]
    };
    let [aim, win, fans] =
        [Phrase::AimAtHeading, Phrase::WinOnHeading, Phrase::FansHeading].map(|name| (name, Align::Left));
    page.grid(&[aim, win, (Phrase::PointsHeading, Align::Right), fans], targets.iter().map(row), 0);
}

impl Report for Planned<'_> {
    fn show(&self, page: &mut Page) {
        let format = page.format;
        let best = match &self.plans {
            Plans::One(plan) => plan,
            Plans::Each { discards } => &discards[0],
        };
        let titled = |words: String| say!(format, Labelled, format.hand(self.hand), words);
        if best.distance.is_none() {
            return page.title(&titled(say!(format, Said::NoneInReach, self.minimum)));
        }
        page.title(&titled(say!(format, Said::DistanceFor, format.distance(best.distance), self.minimum)));
        let Plans::Each { discards } = &self.plans else {
            page.note(&say!(format, Said::Useful, format.tiles(best.useful), best.left));
            return show_targets(page, &best.targets);
        };
        let (good, others) = discards.split_at(discards.partition_point(|plan| plan.distance == best.distance));
        let row = |plan: &Plan| {
            [format.tiles(plan.tile), format.distance(plan.distance), plan.left.to_string(), format.tiles(plan.useful)]
        };
        let leading = good.iter().filter(|plan| plan.merit() == best.merit()).count();
        page.discards(Said::UsefulHeading, good.iter().map(row), leading);
        if !others.is_empty() {
            page.note(&say!(format, Said::Further, format.tiles(others.iter().filter_map(|plan| plan.tile))));
        }
        for plan in good {
            page.line(say!(format, Labelled, say!(format, Said::After, format.tiles(plan.tile)), "").trim_end());
            show_targets(page, &plan.targets[..plan.targets.len().min(SHOWN)]);
        }
    }
}
