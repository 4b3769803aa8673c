//! `mahjong advise`: every option, with its chance, worth and danger.

use super::analyse::{self, Analysed};
use super::plan::show_targets;
use super::waits::show_waits;
use super::{Line, LineError};
use crate::advice::Explained;
use crate::page::{Format, Page, Report};
use mahjong::KindSet;
use mahjong::score::By;
use play::advice::route::Route;
use play::advice::{Advice, Choice, Needed, Stance, Threat, Versus};
use play::game::{Move, Phase};
use play::line::{Key, Seated};
use play::seat::{Knowledge, Side};
use plumbing::parallel::Cores;
use serde::Serialize;
use speech::Phrase;

const OPTIONS_SHOWN: usize = 6;
const TARGETS_SHOWN: usize = 3;

#[derive(Serialize)]
pub(super) struct Advised {
    #[serde(flatten)]
    explained: Explained,
    /// The settings that were not given, and so were guessed.
    assumed: Vec<Key>,
    #[serde(skip)]
    known: Knowledge<'static>,
}

pub(super) fn report(line: &Line, format: Format, cores: Cores) -> Result<Advised, LineError> {
    let (Seated { known, assumed, .. }, advice) =
        play::asked::advise(line, cores).map_err(|error| line.placed(error))?;
    let advice = Advice { hand: line.hand, ..advice };
    Ok(Advised { explained: Explained::new(advice, &known, format), assumed, known })
}

impl Advised {
    fn show_situation(&self, page: &mut Page) {
        let (format, board, advice) = (page.format, &self.known.board, &self.explained.advice);
        let (hand, from) = (format.hand(&self.known.hand), Side::seen_from(self.known.seat, board.turn));
        let how = if board.phase == Phase::Rob { Phrase::OfferedToRob } else { Phrase::Offered };
        page.note(&board.offered.map(|tile| format.say(how, &[&hand, &format.tile(tile), &from])).unwrap_or(hand));
        let [round, seat] = [board.prevailing, board.wind_of(self.known.seat)];
        let mark = |name| if self.assumed.contains(&name) { say!(format, Assumed) } else { String::new() };
        let moment = say!(
            format,
            TurnAndWall,
            speech::option::turn(format.lang, advice.turn),
            mark(Key::Turn),
            advice.wall,
            mark(Key::Wall)
        );
        page.note(&say!(format, Clauses, say!(format, Winds, round, seat), moment));
    }

    /// A complete hand of 14 is taken as self-drawn, so this says what else it could be.
    fn show_completeness(&self, page: &mut Page) {
        let (format, known, Advice { minimum, tally, .. }) = (page.format, &self.known, &self.explained.advice);
        let Some(tally) = tally else { return };
        if tally.basic() < *minimum {
            return page.note(&say!(format, CompleteButShort, minimum - tally.basic(), minimum));
        }
        let Some(tile) = known.drawn else { return };
        let taken = known
            .hand
            .without(tile)
            .ok()
            .and_then(|hand| known.board.tally(known.seat, &hand, Some(tile), By::Discard));
        if let Some(taken) = taken {
            let phrase = if taken.basic() >= *minimum { Phrase::OnADiscardToo } else { Phrase::NotOnADiscard };
            page.note(&format.say(phrase, &[&format.tile(tile), &taken.points()]));
        }
    }

    /// The waits of the hand that the best option leaves, or else the hands that it could become.
    fn show_way_on(&self, page: &mut Page, best: &Choice) {
        let format = page.format;
        let dead: KindSet = best.waiting.waits.iter().filter(|wait| wait.left == 0).map(|wait| wait.tile).collect();
        if !dead.is_empty() {
            page.note(&say!(format, DeadWait, format.tiles(dead)));
        }
        if best.waiting.way().is_some() {
            return show_waits(page, &best.waiting);
        }
        if !best.targets.is_empty() && self.explained.advice.stance != Stance::Fold {
            let useful = format.tiles(best.useful);
            page.note(&match best.thrown() {
                Some(tile) => say!(format, UsefulAfter, format.tile(tile), useful, best.left),
                None => say!(format, Useful, useful, best.left),
            });
            match &best.routes[..] {
                [] => show_targets(page, &best.targets[..best.targets.len().min(TARGETS_SHOWN)]),
                routes => page.routes(routes),
            }
        }
    }
}

impl Report for Advised {
    fn show(&self, page: &mut Page) {
        let (advice, format) = (&self.explained.advice, page.format);
        page.warnings("", advice);
        page.title(&format.recommendation(&self.known, advice));
        self.show_situation(page);
        let Some(best) = advice.options.first() else { return };
        self.show_completeness(page);
        if best.choice != Some(Move::Win) || advice.is_asked || format.all {
            page.line("");
            page.options(advice, OPTIONS_SHOWN, true);
            page.note(&(say!(format, Estimates) + "\n"));
            self.show_way_on(page, best);
        }
        if let Some(needs) = advice.needs.as_ref().filter(|needs| !needs.is_empty()) {
            page.line("");
            page.needs(&[Phrase::ToPassHeading], needs.iter().map(|row| (vec![format.text(row.side)], row.need)));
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
    routes: Vec<Route>,
    stance: Stance,
    versus: Option<Versus>,
    threats: [Threat; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<Vec<Needed>>,
    sentence: String,
    warnings: Vec<String>,
    #[serde(skip)]
    advised: Advised,
}

pub(super) fn with_analysis(line: &Line, format: Format, cores: Cores) -> Result<AdvisedAndAnalysed<'_>, LineError> {
    let (advised, analysis) = (report(line, format, cores)?, analyse::report(line)?);
    let Explained {
        advice: Advice { turn, wall, options, routes, stance, versus, threats, needs, .. },
        sentence,
        warnings,
    } = advised.explained.clone();
    Ok(AdvisedAndAnalysed {
        analysis,
        turn,
        wall,
        options,
        routes,
        stance,
        versus,
        threats,
        needs,
        sentence,
        warnings,
        advised,
    })
}

impl Report for AdvisedAndAnalysed<'_> {
    fn show(&self, page: &mut Page) {
        self.advised.show(page);
    }
}
