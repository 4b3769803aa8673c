//! Each player's figures over many games.

use crate::page::{Align, Format, Page};
use plumbing::Excerpt;
use speech::Phrase;
use speech::option::percent;
use std::collections::BTreeMap;
use study::review::{Figures, Reviewed};

/// By player, the number of games and their figures.
#[derive(Clone, Debug, Default)]
pub(super) struct Players {
    games: usize,
    by_name: BTreeMap<String, (usize, Figures)>,
}

impl Players {
    /// Adds the reviews of whole games, which come in order of seat.
    pub fn add(&mut self, reviews: &[Reviewed], format: Format) {
        self.games += reviews.chunk_by(|a, b| a.seat < b.seat).count();
        for reviewed in reviews {
            let player = reviewed.player.clone().unwrap_or_else(|| say!(format, Seat, reviewed.seat));
            let name = speech::review::at_minimum(format.lang, &player, reviewed.terms.minimum);
            let (games, figures) = self.by_name.entry(name).or_default();
            *games += 1;
            figures.add(&reviewed.review.decisions);
        }
    }

    /// A row for each player, the least loss first; nothing unless there were several games.
    pub fn table(&self, format: Format) -> Vec<u8> {
        use Phrase::*;
        let mut text = Vec::new();
        if self.games < 2 || format.json {
            return text;
        }
        let mut rows = Vec::from_iter(&self.by_name);
        rows.sort_by(|(_, (_, a)), (_, (_, b))| a.lost_a_hand().total_cmp(&b.lost_a_hand()));
        let row = |(name, (games, figures)): (&String, &(usize, Figures))| {
            let counts = [Excerpt::of(name).as_str().into(), games.to_string(), figures.hands.to_string()];
            let losses = [figures.lost_a_hand()].into_iter().chain(figures.causes().into_values());
            let agreement = figures.agreement().map_or("-".into(), percent);
            counts.into_iter().chain([agreement]).chain(losses.map(|lost| format!("{lost:.1}"))).collect()
        };
        let figures = [GamesHeading, HandsHeading, AgreementHeading, LostHeading, Speed, Size, Calls, Danger];
        let headings = [(PlayerHeading, Align::Left)].into_iter().chain(figures.map(|heading| (heading, Align::Right)));
        let mut page = Page::new(format, &mut text);
        page.title(&say!(format, AllGames));
        page.grid(&Vec::from_iter(headings), rows.into_iter().map(row), 0);
        text
    }
}
