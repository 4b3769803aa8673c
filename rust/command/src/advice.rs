//! The options of advice in a player's words, for the command, the terminal game and the review.

use crate::page::{Align, Format, Page, capitalised};
use mahjong::score::result::Need;
use mahjong::score::{Fan, Tally};
use mahjong::{Kind, KindSet};
use play::advice::{Advice, Choice, Stance};
use play::game::Move;
use play::seat::Knowledge;
use serde::Serialize;
use speech::Phrase;
use speech::percent;

/// Advice with its reason in words.
#[derive(Clone, Debug, Serialize)]
pub struct Explained {
    /// The figures and the reason as data.
    #[serde(flatten)]
    pub advice: Advice,
    /// The move, its aim, the comparison and any threat.
    pub sentence: String,
}

impl Explained {
    /// Words the advice that a seat with this knowledge was given.
    pub fn new(advice: Advice, known: &Knowledge, format: Format) -> Explained {
        Explained { sentence: format.recommendation(known, &advice), advice }
    }
}

/// The highest fan of the best win that an option waits on, or else of the likeliest hand that it leads to.
fn main_fan(option: &Choice) -> Option<Fan> {
    let best_win = |way| option.waiting.winning(way).map(|(_, tally)| tally).max_by_key(Tally::points);
    match option.waiting.way().and_then(best_win) {
        Some(tally) => tally.keys().first().copied(),
        None => option.targets.first()?.fans.first().copied(),
    }
}

/// One option, as a table shows it.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// The move, and any discard after it.
    pub words: String,
    /// The chance, value, danger and cost.
    pub figures: [String; 4],
    /// How far it leaves the hand from a legal win.
    pub leaves: String,
    /// How many useful tiles are unseen.
    pub left: u8,
    /// The highest fan of the likeliest hand that it leads to.
    pub aim: &'static str,
}

/// Advice, as a screen shows it.
#[derive(Clone, Debug, Serialize)]
pub struct Counsel {
    /// The first option's move, and the tile that it throws at once.
    best: Option<Move>,
    advised: Option<Kind>,
    /// The sentence, in two: the move, and its reasons.
    headline: String,
    reason: String,
    options: Vec<Row>,
    /// The option that was asked about.
    asked: Option<usize>,
    /// The kinds that bring the first option nearer.
    useful: KindSet,
}

impl Counsel {
    pub(crate) fn new(advice: &Advice, known: &Knowledge, format: Format) -> Counsel {
        let (best, mut clauses) = (advice.options.first(), format.clauses(known, advice).into_iter());
        let asked = advice.versus.filter(|_| advice.is_asked).map(|versus| versus.choice);
        Counsel {
            best: best.and_then(|best| best.choice),
            advised: best.filter(|best| best.then.is_none()).and_then(Choice::thrown),
            headline: capitalised(&clauses.next().unwrap_or_default()),
            reason: format.sentences(clauses),
            options: advice.options.iter().map(|option| row(option, format)).collect(),
            asked: advice.options.iter().position(|option| asked.is_some() && option.choice == asked),
            useful: best.filter(|_| advice.stance != Stance::Fold).map_or(KindSet::EMPTY, |best| best.helpful().0),
        }
    }
}

pub(crate) fn row(option: &Choice, format: Format) -> Row {
    let danger = if option.thrown().is_some() || option.danger > 0.0 { percent(option.danger) } else { "-".into() };
    let cost = if option.danger > 0.0 { format!("{:.0}", option.cost) } else { "-".into() };
    // A fan such as Concealed Hand is no plan by itformat.
    let aim = |fan: &Fan| if fan.points() < 4 { Phrase::SmallFans.text(format.lang) } else { format.fan(*fan) };
    Row {
        words: format.option_words(option),
        figures: [percent(option.win), format!("{:+.1}", option.value), danger, cost],
        leaves: format.standing(option),
        left: option.helpful().1,
        aim: main_fan(option).as_ref().map_or("", aim),
    }
}

impl Page<'_> {
    /// A table of the first few options. Passing, and the move that the first is compared with, are always among them.
    pub fn options(&mut self, advice: &Advice, most: usize, with_aims: bool) {
        use Phrase::*;
        let (format, compared) = (self.format, advice.compared().and_then(|(other, _)| other.choice));
        let is_shown = |(place, option): &(usize, &Choice)| {
            *place < most || format.all || option.choice == Some(Move::Pass) || option.choice == compared
        };
        let cells = |(_, option): (usize, &Choice)| {
            let Row { words, figures, leaves, left, aim } = row(option, format);
            let for_place = option.table_points.map(|points| format!("{points:.2}"));
            let rest = [leaves, left.to_string()].into_iter().chain(with_aims.then(|| aim.into()));
            [words].into_iter().chain(for_place).chain(figures).chain(rest).collect()
        };

        let mut headings = vec![(MoveHeading, Align::Left)];
        headings.extend(
            advice.options.first().and_then(|best| best.table_points).map(|_| (TablePointsHeading, Align::Right)),
        );
        headings.extend([WinHeading, ValueHeading, DangerHeading, CostHeading].map(|heading| (heading, Align::Right)));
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
