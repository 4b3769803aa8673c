//! Advice, as a screen shows it.

use crate::route::RouteView;
use crate::score::WaitView;
use mahjong::{Kind, KindSet};
use play::advice::{Advice, Choice, Stance};
use play::game::Move;
use play::seat::Knowledge;
use serde::Serialize;
use speech::{Lang, Message, option, reason, warning};

/// One option, as a table shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct OptionRow {
    /// The move, and any discard after it.
    pub words: Message,
    /// The chance of winning the hand.
    pub win: f64,
    /// The points to expect from it.
    pub value: f64,
    /// Half the 95% interval of its gap to the first option, if it has had a second look.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub margin: Option<f64>,
    /// The chance of dealing in, if a tile is given up.
    pub danger: Option<f64>,
    /// What that would cost, if it can happen.
    pub cost: Option<f64>,
    /// How far it leaves the hand from a legal win.
    pub leaves: Message,
    /// How many useful tiles are unseen.
    pub left: u8,
    /// What it plays for.
    pub aim: Message,
}

impl OptionRow {
    /// The row of an option.
    pub fn of(choice: &Choice, lang: Lang) -> OptionRow {
        OptionRow {
            words: option::words(lang, choice),
            win: choice.win,
            value: choice.value,
            margin: choice.margin.filter(|margin| *margin > 0.0),
            danger: (choice.thrown().is_some() || choice.danger > 0.0).then_some(choice.danger),
            cost: (choice.danger > 0.0).then_some(choice.cost),
            leaves: option::standing(lang, choice.standing()),
            left: choice.helpful().1,
            aim: option::aim(lang, choice),
        }
    }
}

/// The best move, its reasons, and every option.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Counsel {
    best: Option<Move>,
    /// The tile that it throws at once.
    advised: Option<Kind>,
    warnings: Vec<Message>,
    headline: Message,
    reason: Message,
    routes: Vec<RouteView>,
    /// The chance that each tile of the hand deals in.
    dangers: Vec<(Kind, f64)>,
    options: Vec<OptionRow>,
    /// The option that was asked about.
    asked: Option<usize>,
    /// The kinds that bring the first option nearer, and the waits that it leaves.
    useful: KindSet,
    waits: Vec<WaitView>,
}

impl Counsel {
    /// Shows the advice that a seat with this knowledge was given.
    pub fn of(advice: &Advice, known: &Knowledge, lang: Lang) -> Counsel {
        let (best, mut clauses) = (advice.options.first(), reason::clauses(lang, known, advice).into_iter());
        let asked = advice.versus.filter(|_| advice.is_asked).map(|versus| versus.choice);
        Counsel {
            best: best.and_then(|best| best.choice),
            advised: best.and_then(Choice::discard),
            headline: clauses.next().unwrap_or_default().capitalised(),
            reason: lang.sentences(clauses),
            warnings: warning::warnings(lang, advice),
            routes: advice.open_routes().iter().map(|route| RouteView::of(route, lang)).collect(),
            dangers: advice.options.iter().filter_map(|option| Some((option.discard()?, option.danger))).collect(),
            options: advice.options.iter().map(|option| OptionRow::of(option, lang)).collect(),
            asked: advice.options.iter().position(|option| asked.is_some() && option.choice == asked),
            useful: best.filter(|_| advice.stance != Stance::Fold).map_or(KindSet::EMPTY, |best| best.helpful().0),
            waits: best.map(|best| WaitView::all(&best.waiting)).unwrap_or_default(),
        }
    }
}
