//! `mahjong review`: how well a seat played, and what cost it most.

use super::replay::shown_name;
use crate::advice::percent;
use crate::page::{Page, Report, counted};
use mahjong::Seat;
use play::game::{Game, HandEnd};
use play::parallel::Cores;
use play::records::Match;
use play::review::{Decision, MISTAKE, Review};
use serde::Serialize;
use words::Excerpt;

const MISTAKES_SHOWN: usize = 5;

/// The review of one seat, with what is known of its match.
#[derive(Clone, Debug, Serialize)]
pub struct Reviewed {
    #[serde(rename = "match")]
    pub(super) id: Option<String>,
    #[serde(flatten)]
    pub(super) review: Review,
    /// The fault at which the log stops.
    pub(super) problem: Option<String>,
    #[serde(skip)]
    pub(super) players: Vec<String>,
    #[serde(skip)]
    pub(super) endings: Vec<HandEnd>,
}

impl Reviewed {
    /// Reviews one seat, or else all four.
    pub fn of_game(game: &Game, seat: Option<Seat>, cores: Cores) -> Vec<Reviewed> {
        let reviewed = |seat| {
            let (review, endings) = (Review::of(game, seat, cores), game.history().to_vec());
            Reviewed { id: None, review, problem: None, players: Vec::new(), endings }
        };
        Seat::ALL.into_iter().filter(|other| seat.is_none_or(|seat| seat == *other)).map(reviewed).collect()
    }

    /// The same for a match, as far as it holds. With no seat given, a person's own comes before all four.
    pub fn of_match(replayed: &Match, seat: Option<Seat>, cores: Cores) -> Vec<Reviewed> {
        let Match { report, game, players, own_seat, .. } = replayed;
        let reviews = game.iter().flat_map(|game| Reviewed::of_game(game, seat.or(*own_seat), cores));
        let named = |reviewed| Reviewed {
            id: report.id.clone(),
            problem: report.problem.clone(),
            players: players.clone(),
            ..reviewed
        };
        reviews.map(named).collect()
    }

    /// The agreement, the points lost and the mistakes.
    pub(super) fn summary(&self) -> String {
        let Review { agreement, lost, hands, mistakes, decisions, .. } = &self.review;
        let Some(agreement) = agreement else { return "no decisions".into() };
        let (count, mistakes) = (counted(decisions.len() as u64, "decision"), counted(*mistakes as u64, "mistake"));
        let per_hand = lost / *hands as f64;
        format!("{} agreement in {count}; {per_hand:.1} points lost a hand; {mistakes}", percent(*agreement))
    }
}

fn show_mistake(page: &mut Page, decision: &Decision) {
    let (Decision { hand_no, lost, known, advice, .. }, format, turn) = (decision, page.format, decision.shown_turn());
    let offer = known.board.offered.map(|tile| format!(", offered {}", format.tile(tile))).unwrap_or_default();
    page.line(&format!("  Hand {hand_no}, turn {turn}, {lost:.1} lost: {}{offer}", format.hand(&known.hand)));
    page.line(&format!("    Played: {}.", format.move_words(Some(decision.choice))));
    page.wrapped("    Better:", format.recommendation(known, advice).split(' '));
}

impl Report for Reviewed {
    fn show(&self, page: &mut Page) {
        let (seat, costliest) = (self.review.seat, self.review.costliest());
        let player = self.players.get(seat.index()).map(|name| format!(" {}", Excerpt::of(name))).unwrap_or_default();
        page.title(&format!("{}, seat {seat}{player}: {}", shown_name(self.id.as_deref()), self.summary()));
        costliest.iter().take(MISTAKES_SHOWN).for_each(|decision| show_mistake(page, decision));
        if costliest.is_empty() && !self.review.decisions.is_empty() {
            page.line(&format!(
                "  No decision gave up as much as {MISTAKE} points, the least that the model can tell."
            ));
        }
    }
}
