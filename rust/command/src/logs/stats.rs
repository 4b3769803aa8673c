//! `mahjong stats`: each player's results and mistakes over many games.

use crate::page::{Page, Report};
use plumbing::Excerpt;
use serde::{Deserialize, Serialize};
use speech::option::percent;
use speech::progress::{self, Summed};
use speech::{Lang, route};
use std::collections::BTreeMap;
use study::learn::{Example, GameLoss, Interval, MainFan, Progress, Theme};
use study::review::Reviewed;

const FANS_SHOWN: usize = 6;

/// The progress of each player at each minimum. It serializes only so that a page can hand it back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stats(BTreeMap<String, BTreeMap<u16, Progress>>);

#[derive(Serialize)]
struct Intervals {
    wins: Option<Interval>,
    self_drawn: Option<Interval>,
    dealt_in: Option<Interval>,
    mean_score: Option<Interval>,
}

/// One player's figures. It serializes as `stats --json` prints it.
#[derive(Serialize)]
pub struct PlayerStats<'a> {
    player: &'a str,
    minimum: u16,
    games: usize,
    hands: usize,
    wins: usize,
    self_drawn: usize,
    dealt_in: usize,
    mean_win: Option<f64>,
    mean_score: Option<f64>,
    table_points: Option<f64>,
    intervals: Intervals,
    fans: Vec<MainFan>,
    themes: BTreeMap<Theme, f64>,
    costliest: Option<Theme>,
    examples: &'a [Example],
    trend: &'a [GameLoss],
    #[serde(skip)]
    progress: &'a Progress,
}

impl<'a> PlayerStats<'a> {
    fn of((player, minimum, progress): (&'a str, u16, &'a Progress)) -> PlayerStats<'a> {
        let (&Progress { hands, wins, self_drawn, dealt_in, table_points, .. }, costliest) =
            (progress, progress.costliest());
        PlayerStats {
            player,
            minimum,
            games: progress.trend.len(),
            hands,
            wins,
            self_drawn,
            dealt_in,
            mean_win: progress.mean_win(),
            mean_score: progress.mean_score(),
            table_points,
            intervals: Intervals {
                wins: progress.rate(wins),
                self_drawn: progress.rate(self_drawn),
                dealt_in: progress.rate(dealt_in),
                mean_score: progress.score_interval(),
            },
            fans: progress.fans(),
            themes: progress.themes(),
            costliest,
            examples: costliest.map_or(&[], |theme| progress.examples(theme)),
            trend: &progress.trend,
            progress,
        }
    }

    fn show_tables(&self, page: &mut Page) {
        let (format, lang) = (page.format, page.format.lang);
        let right = |heading: Summed| format!(">{}", heading.text(lang));
        if !self.fans.is_empty() {
            let row = |&MainFan { fan, wins, share, usual }: &MainFan| {
                [
                    format.text(route::name(lang, fan)),
                    wins.to_string(),
                    percent(share),
                    percent(usual.max(f64::MIN_POSITIVE)),
                ]
            };
            let [wins, share, usual] = [Summed::WinsHeading, Summed::ShareHeading, Summed::UsualHeading].map(right);
            page.table(
                [Summed::MainFanHeading.text(lang), &wins, &share, &usual],
                self.fans.iter().take(FANS_SHOWN).map(row),
                0,
            );
        }
        let mut themes = Vec::from_iter(self.themes.iter().filter(|(_, lost)| **lost > 0.0));
        themes.sort_by(|a, b| b.1.total_cmp(a.1));
        if !themes.is_empty() {
            let rows = themes.into_iter().map(|(theme, lost)| [format.text(theme), format!("{lost:.2}")]);
            page.table([Summed::ThemeHeading.text(lang), &right(Summed::LostHeading)], rows, 0);
        }
    }
}

impl Report for PlayerStats<'_> {
    fn show(&self, page: &mut Page) {
        let (format, lang) = (page.format, page.format.lang);
        let name = speech::review::at_minimum(lang, Excerpt::of(self.player).as_str(), self.minimum);
        page.title(&format.text(progress::heading(lang, &name, self.progress)));
        page.paragraph(" ", &format.text(progress::results(lang, self.progress)));
        self.show_tables(page);
        page.paragraph(" ", &format.text(progress::verdict(lang, self.progress)));
        if let Some(theme) = self.costliest {
            for example in self.examples {
                page.note(&format!("  {}", example.line));
                page.paragraph("     ", &format.text(progress::example(lang, example)));
            }
            page.note(&say!(format, Summed::Practise, theme.drill().to_string()));
        }
        page.line("");
    }
}

impl Stats {
    /// Counts one more game of a player.
    pub fn add(&mut self, reviewed: &Reviewed, lang: Lang) {
        let by_minimum = self.0.entry(speech::review::player(lang, reviewed)).or_default();
        by_minimum.entry(reviewed.terms.minimum).or_default().add(reviewed);
    }

    /// Each player's sums at each minimum, in order of name.
    pub fn progress(&self) -> impl Iterator<Item = (&str, u16, &Progress)> {
        self.0
            .iter()
            .flat_map(|(player, own)| own.iter().rev().map(|(minimum, sums)| (player.as_str(), *minimum, sums)))
    }

    /// Each player's figures, in order of name.
    pub fn players(&self) -> impl Iterator<Item = PlayerStats<'_>> {
        self.progress().map(PlayerStats::of)
    }
}
