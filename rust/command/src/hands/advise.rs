//! `mahjong advise`: every option, with its chance, worth and danger.

use super::analyse::{self, Analysed};
use super::plan::show_targets;
use super::waits::{show_waits, wait_points};
use super::{Line, LineError};
use crate::advice::{hand_left, thrown};
use crate::page::{Page, Report, counted};
use mahjong::score::{By, Context};
use mahjong::shanten::Analysis;
use play::advice::{Advice, Choice};
use play::game::{Move, Phase};
use play::seat::{Knowledge, Side};
use serde::Serialize;

const OPTIONS_SHOWN: usize = 6;
const TARGETS_SHOWN: usize = 3;

#[derive(Serialize)]
pub(super) struct Advised<'a> {
    #[serde(flatten)]
    advice: Advice,
    /// The settings that were not given, and so were guessed.
    assumed: Vec<&'static str>,
    #[serde(skip)]
    known: Knowledge<'static>,
    #[serde(skip)]
    line: &'a Line,
}

pub(super) fn report(line: &Line) -> Result<Advised<'_>, LineError> {
    let (known, brief) = line.seated().map_err(|error| line.placed(error))?;
    let advice = Advice { hand: line.hand, ..Advice::toward(&known, &brief)? };
    let has_turn =
        line.settings.surroundings.as_ref().is_some_and(|table| table.turn.is_some() || table.mine.is_some());
    let guessed = [("turn", !has_turn), ("wall", line.settings.wall().is_none())];
    let assumed = guessed.into_iter().filter_map(|(name, is_guessed)| is_guessed.then_some(name)).collect();
    Ok(Advised { advice, assumed, known, line })
}

impl Advised<'_> {
    fn show_situation(&self, page: &mut Page) {
        let (format, board) = (page.format, &self.known.board);
        let how = if board.phase == Phase::Rob { "added to a pung by" } else { "from" };
        let from = || Side::seen_from(self.known.seat, board.turn);
        let offer = board.offered.map(|tile| format!(", offered {} {how} {}", format.tile(tile), from()));
        let [round, seat] = [board.prevailing, board.wind_of(self.known.seat)].map(|wind| wind.word());
        let mark = |name| if self.assumed.contains(&name) { " (assumed)" } else { "" };
        let (turn, wall) = (self.advice.turn, counted(self.advice.wall as u64, "tile"));
        page.line(&format!("  {}{}", format.hand(&self.known.hand), offer.unwrap_or_default()));
        page.line(&format!("  {round} round, {seat} seat; turn {turn}{}, {wall} left{}", mark("turn"), mark("wall")));
    }

    /// A complete hand of 14 is taken as self-drawn, so this says what else it could be.
    fn show_completeness(&self, page: &mut Page, best: &Choice) {
        let (known, minimum) = (&self.known, self.advice.minimum);
        let Some(tally) = self.advice.tally else { return };
        if best.choice != Some(Move::Win) {
            let short = counted(minimum.saturating_sub(tally.basic()), "point");
            return page.line(&format!("  The hand is complete, but {short} short of {minimum}."));
        }
        let Some(tile) = known.drawn else { return };
        let taken = known
            .hand
            .without(tile)
            .ok()
            .and_then(|hand| known.board.tally(known.seat, &hand, Some(tile), By::Discard));
        if let Some(taken) = taken {
            let verdict = if taken.basic() >= minimum { "" } else { ", which cannot win" };
            let (tile, points) = (page.format.tile(tile), counted(taken.points(), "point"));
            page.line(&format!("  The winning tile is {tile}. On a discard it makes {points}{verdict}."));
        }
    }

    /// The waits of the hand that the best option leaves, or else the hands that it could become.
    fn show_way_on(&self, page: &mut Page, best: &Choice) {
        let format = page.format;
        let Some(hand) = hand_left(&self.known, best) else { return };
        let dead = Analysis::of(&hand).map(|ready| ready.waits() - self.known.unseen().kinds()).unwrap_or_default();
        if !dead.is_empty() {
            let dead = format.tiles(dead);
            page.line(&format!("  It waits on {dead}, but no copy is left. Leave out any discard that was claimed."));
        }
        if best.distance == Some(0) || best.self_distance == Some(0) {
            let seen = self.known.hand.held().plus(self.known.seen()).minus(hand.held());
            let later = Context { replacement: None, last_tile: false, waits: None, by: None, ..self.line.context() };
            return show_waits(page, &wait_points(&hand, &later, seen).unwrap_or_default(), self.advice.minimum);
        }
        if !best.targets.is_empty() {
            let after = thrown(best).map_or(String::new(), |tile| format!(" after {}", format.tile(tile)));
            page.line(&format!("  Useful{after}: {} ({} left)", format.tiles(best.useful), counted(best.left, "tile")));
            show_targets(page, &best.targets[..best.targets.len().min(TARGETS_SHOWN)]);
        }
    }
}

impl Report for Advised<'_> {
    fn show(&self, page: &mut Page) {
        let options = &self.advice.options;
        page.title(&page.format.recommendation(&self.known, &self.advice));
        self.show_situation(page);
        let Some(best) = options.first() else { return };
        self.show_completeness(page, best);
        if best.choice != Some(Move::Win) {
            page.line("");
            page.options(options, OPTIONS_SHOWN);
            page.line("  Win, value (points from this hand) and danger are estimates; the rest is exact.\n");
            self.show_way_on(page, best);
        }
    }
}

/// The bare command's answer: advice for people, and in JSON the analysis beside it.
#[derive(Serialize)]
pub(super) struct AdvisedAndAnalysed<'a> {
    #[serde(flatten)]
    analysis: Analysed<'a>,
    turn: usize,
    wall: usize,
    options: Vec<Choice>,
    #[serde(skip)]
    advised: Advised<'a>,
}

pub(super) fn with_analysis(line: &Line) -> Result<AdvisedAndAnalysed<'_>, LineError> {
    let advised = report(line)?;
    let Advice { turn, wall, options, .. } = advised.advice.clone();
    Ok(AdvisedAndAnalysed { analysis: analyse::report(line)?, turn, wall, options, advised })
}

impl Report for AdvisedAndAnalysed<'_> {
    fn show(&self, page: &mut Page) {
        self.advised.show(page);
    }
}
