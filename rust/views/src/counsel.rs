//! Advice, as a screen shows it.

use mahjong::score::{Fan, Tally};
use mahjong::{Kind, KindSet};
use play::advice::{Advice, Choice, Stance};
use play::game::Move;
use play::seat::Knowledge;
use serde::Serialize;
use speech::{Format, Phrase, capitalised, percent};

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
    pub fn new(advice: &Advice, known: &Knowledge, format: Format) -> Counsel {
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

pub fn row(option: &Choice, format: Format) -> Row {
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
