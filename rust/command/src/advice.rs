//! The options of advice in a player's words, for the command, the terminal game and the review.

use crate::page::{Align, Format, Page};
use mahjong::score::result::Need;
use play::advice::route::Route;
use play::advice::{Advice, Choice};
use play::game::Move;
use play::seat::Knowledge;
use serde::Serialize;
use speech::option::percent;
use speech::{Phrase, route};
use views::counsel::OptionRow;

/// Advice with its reason in words.
#[derive(Clone, Debug, Serialize)]
pub struct Explained {
    /// The figures and the reason as data.
    #[serde(flatten)]
    pub advice: Advice,
    /// The move, its aim, the comparison and any threat.
    pub sentence: String,
    /// What there is to fear from each rival, the readiest first.
    pub warnings: Vec<String>,
}

impl Explained {
    /// Words the advice that a seat with this knowledge was given.
    pub fn new(advice: Advice, known: &Knowledge, format: Format) -> Explained {
        Explained { sentence: format.sentence(known, &advice), warnings: format.warnings(&advice), advice }
    }
}

impl Page<'_> {
    /// Each warning on a marked line of its own, after this indent.
    pub fn warnings(&mut self, indent: &str, advice: &Advice) {
        for warning in self.format.warnings(advice) {
            self.paragraph(&format!("{indent}!"), &warning);
        }
    }

    /// A line for each route, with the tiles that it lacks in brackets.
    pub fn routes(&mut self, routes: &[Route]) {
        use Phrase::*;
        let (format, lang) = (self.format, self.format.lang);
        let cells = |route: &Route| {
            let (name, calls) = (route::name(lang, route.fan), route::calls(lang, route));
            let (name, share, aim) = (format.text(name), percent(route.share), format.target(&route.target));
            vec![name, share, aim, format.text(route.spare), format.text(calls)]
        };
        let [name, aim, spare, calls] =
            [RouteHeading, AimAtHeading, SpareHeading, ClaimHeading].map(|name| (name, Align::Left));
        self.grid(&[name, (ShareHeading, Align::Right), aim, spare, calls], routes.iter().map(cells), 0);
    }

    /// A table of the first few options. Passing, and the move that the first is compared with, are always among them.
    pub fn options(&mut self, advice: &Advice, most: usize, with_aims: bool) {
        use Phrase::*;
        let (format, compared) = (self.format, advice.compared().and_then(|(other, _)| other.choice));
        let is_shown = |(place, option): &(usize, &Choice)| {
            *place < most || format.all || option.choice == Some(Move::Pass) || option.choice == compared
        };
        let has_margins = advice.options.iter().any(|option| option.margin.is_some());
        let cells = |(_, option): (usize, &Choice)| {
            let OptionRow { words, win, value, margin, danger, cost, leaves, left, aim } =
                OptionRow::of(option, format.lang);
            let for_place = option.table_points.map(|points| format!("{points:.2}"));
            let risk =
                [danger.map(percent), cost.map(|cost| format!("{cost:.0}"))].map(|cell| cell.unwrap_or("-".into()));
            let margin = has_margins.then(|| margin.map_or("-".into(), |margin| format!("{margin:.1}")));
            let figures = [percent(win), format!("{value:+.1}")].into_iter().chain(margin).chain(risk);
            let rest = [format.text(leaves), left.to_string()].into_iter().chain(with_aims.then(|| format.text(aim)));
            [format.text(words)].into_iter().chain(for_place).chain(figures).chain(rest).collect()
        };
        let mut headings = vec![(MoveHeading, Align::Left)];
        headings.extend(
            advice.options.first().and_then(|best| best.table_points).map(|_| (TablePointsHeading, Align::Right)),
        );
        let figures = [WinHeading, ValueHeading].into_iter().chain(has_margins.then_some(MarginHeading));
        headings.extend(figures.chain([DangerHeading, CostHeading]).map(|heading| (heading, Align::Right)));
        headings.extend([(LeavesHeading, Align::Left), (UsefulHeading, Align::Right)]);
        headings.extend(with_aims.then_some((AimHeading, Align::Left)));
        self.grid(&headings, advice.options.iter().enumerate().filter(is_shown).map(cells), 1);
    }

    /// A table of what it takes to pass rivals, each after the cells that say whose need it is.
    pub fn needs(&mut self, whose: &[Phrase], needs: impl IntoIterator<Item = (Vec<String>, Need)>) {
        let figures =
            [Phrase::GapHeading, Phrase::FromThemHeading, Phrase::FromOthersHeading, Phrase::SelfDrawnHeading];
        let headings =
            whose.iter().map(|heading| (*heading, Align::Left)).chain(figures.map(|heading| (heading, Align::Right)));
        let row = |(cells, Need { gap, from_them, from_others, self_drawn }): (Vec<String>, Need)| {
            cells
                .into_iter()
                .chain([gap, from_them, from_others, self_drawn].map(|points| points.to_string()))
                .collect()
        };
        self.grid(&Vec::from_iter(headings), needs.into_iter().map(row), 0);
    }
}
