//! `mahjong match`: the result of a contest.

use crate::page::{Format, Page, Report, counted};
use play::contest::{Forfeit, Standings};
use plumbing::Excerpt;
use serde::Serialize;

/// How many forfeits people are told the cause of.
const CAUSES_SHOWN: usize = 10;

#[derive(Serialize)]
struct Contested<'a> {
    #[serde(flatten)]
    standings: &'a Standings,
    #[serde(skip)]
    players: &'a [String],
}

fn share(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

fn interval(low: Option<f64>, high: Option<f64>, places: usize) -> String {
    low.zip(high).map_or("-".into(), |(low, high)| format!("{low:+.places$} to {high:+.places$}"))
}

impl Contested<'_> {
    fn name(&self, entry: usize) -> String {
        let given = || self.players.get(entry).or(self.players.last()).map(|name| Excerpt::of(name).as_str().into());
        let level = self.standings.levels[entry].map(|level| format!("level {}", u8::from(level)));
        level.or_else(given).unwrap_or_default()
    }

    fn show_games(&self, page: &mut Page) {
        let Standings { mean, low, high, wins, games, .. } = self.standings;
        let row = |entry: usize| {
            let interval = interval(low[entry], high[entry], 1);
            [self.name(entry), format!("{:+.1}", mean[entry]), interval, share(wins[entry], *games)]
        };
        page.table(["Player", ">Points a game", ">95% interval", ">Games won"], (0..4).map(row), 0);
    }

    fn show_hands(&self, page: &mut Page) {
        let Standings { per_hand, per_hand_low, per_hand_high, hands, .. } = self.standings;
        let Standings { hands_won, self_drawn, dealt_in, forfeits, .. } = self.standings;
        let row = |entry: usize| {
            let [won, drawn, dealt] = [hands_won, self_drawn, dealt_in].map(|counts| share(counts[entry], *hands));
            let interval = interval(per_hand_low[entry], per_hand_high[entry], 2);
            let (mean, forfeits) = (format!("{:+.2}", per_hand[entry]), forfeits[entry].to_string());
            [self.name(entry), mean, interval, won, drawn, dealt, forfeits]
        };
        let headings = ["Player", ">A hand", ">95% interval", ">Won", ">Self-drawn", ">Dealt in", ">Forfeits"];
        page.table(headings, (0..4).map(row), 0);
    }
}

impl Report for Contested<'_> {
    fn show(&self, page: &mut Page) {
        let Standings { games, hands, hands_drawn, forfeited, forfeits, .. } = self.standings;
        page.title(&format!("{}, {} of hands drawn", counted(*games, "game"), share(*hands_drawn, *hands)));
        if hands > games {
            self.show_games(page);
        }
        self.show_hands(page);

        for Forfeit { game, hand, entry, cause } in forfeited.iter().take(CAUSES_SHOWN) {
            let hand = if hands > games { format!(", hand {hand}") } else { String::new() };
            page.line(&format!("Game {game}{hand}: player {} forfeits: {}", entry + 1, plumbing::printable(cause)));
        }
        let untold = forfeits.iter().sum::<u64>().saturating_sub(CAUSES_SHOWN as u64);
        if untold > 0 {
            page.line(&format!("And {}.", counted(untold, "more forfeit")));
        }
    }
}

/// The result of a contest between players of these names. The last name fills the remaining seats.
pub fn contest_result(standings: &Standings, players: &[String], format: Format) -> Vec<u8> {
    Contested { standings, players }.written(format)
}
