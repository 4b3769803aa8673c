//! A player's progress, as a screen shows it.

use serde::Serialize;
use speech::{Lang, Message, progress, route};
use study::learn::{Example, MainFan, Progress, Theme, Topic};

/// A player's figures over many games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ProgressView {
    heading: Message,
    results: Message,
    /// Each main fan, with its share of the player's wins and of level 4's.
    fans: Vec<(Message, f64, f64)>,
    /// Each theme that has cost anything, with its points a hand, the costliest first.
    themes: Vec<(Message, f64)>,
    verdict: Message,
    /// The costliest theme's mistakes, each with its line, and the drill that practises it.
    examples: Vec<(Message, String)>,
    drill: Option<Topic>,
    /// The points that each game's mistakes gave up a hand.
    trend: Vec<f64>,
}

impl ProgressView {
    /// Shows the progress of the player of this name.
    pub fn of(player: &str, own: &Progress, lang: Lang) -> ProgressView {
        let mut themes = Vec::from_iter(own.themes().into_iter().filter(|(_, lost)| *lost > 0.0));
        themes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let fan = |MainFan { fan, share, usual, .. }| (route::name(lang, fan).capitalised(), share, usual);
        let example = |example: &Example| (progress::example(lang, example), example.line.clone());
        ProgressView {
            heading: progress::heading(lang, player, own),
            results: progress::results(lang, own),
            fans: own.fans().into_iter().map(fan).collect(),
            themes: themes.into_iter().map(|(theme, lost)| (lang.word(theme).capitalised(), lost)).collect(),
            verdict: progress::verdict(lang, own),
            examples: own.costliest().iter().flat_map(|theme| own.examples(*theme)).map(example).collect(),
            drill: own.costliest().map(Theme::drill),
            trend: own.trend.iter().map(|game| game.lost).collect(),
        }
    }
}
