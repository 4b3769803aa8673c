//! `mahjong review`: how well a player played, and what cost them most.

use crate::page::{Format, Page, Report};
use mahjong::Seat;
use mahjong::score::RuleSet;
use play::advice::route::Route;
use play::advice::{Choice, Effort, Reason, Stance, Threat, Versus};
use play::records::shown_name;
use play::seat::Side;
use plumbing::Excerpt;
use serde::{Serialize, Serializer};
use speech::review;
use std::collections::BTreeMap;
use study::review::{Cause, Decision, FalseCall, Fault, Grade, MISTAKE, Reviewed};

const MISTAKES_SHOWN: usize = 5;

fn show_mistake(reviewed: &Reviewed, page: &mut Page, decision: &Decision) {
    let (Decision { lost, known, advice, grade, cause, .. }, format) = (decision, page.format);
    let held = format.held(known);
    page.note(&say!(
        format,
        Lost,
        review::moment(format.lang, reviewed, decision),
        review::tenths(*lost),
        grade,
        cause,
        held
    ));
    for seat in known.rivals().into_iter().filter(|_| *cause == Cause::Danger) {
        let melds = Vec::from_iter(known.board.exposed_of(seat).map(|meld| format.tiles(meld.tiles().tiles())));
        let shown = say!(format, Shows, Side::seen_from(known.seat, seat), melds.join(" "));
        if !melds.is_empty() {
            page.line(&format!("    {}", speech::capitalised(&say!(format, Sentence, shown))));
        }
    }
    page.warnings("    ", advice);
    page.line(&format!("    {} {}", say!(format, Played), say!(format, Sentence, decision.choice)));
    page.paragraph(&format!("    {}", say!(format, Better)), &format.recommendation(known, advice));
}

/// A decision with its options and their reasons.
#[derive(Serialize)]
struct Reasoned<'a> {
    #[serde(flatten)]
    decision: &'a Decision,
    /// The position, as a line for advice.
    line: String,
    options: &'a [Choice],
    stance: Stance,
    versus: Option<Versus>,
    reason: Option<Reason>,
    threats: &'a [Threat; 3],
    routes: &'a [Route],
    sentence: String,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct AsData<'a> {
    #[serde(rename = "match")]
    id: Option<&'a str>,
    player: Option<&'a str>,
    seat: Seat,
    rules: RuleSet,
    agreement: Option<f64>,
    lost: f64,
    lost_in_mistakes: f64,
    hands: usize,
    mistakes: usize,
    unchecked: usize,
    grades: BTreeMap<Grade, usize>,
    causes: BTreeMap<Cause, f64>,
    decisions: Vec<Reasoned<'a>>,
    problem: Option<String>,
    false_wins: &'a [FalseCall],
}

/// A review with its sentences. It serializes as `review --json` prints it.
#[derive(Clone, Copy, Debug)]
pub struct Commentary<'a> {
    /// The review.
    pub reviewed: &'a Reviewed,
    /// How its sentences are worded.
    pub format: Format,
}

impl Serialize for Commentary<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reviewed = self.reviewed;
        let reasoned = |decision| {
            let Decision { advice, known, .. }: &Decision = decision;

            Reasoned {
                decision,
                line: decision.exact_line(),
                options: &advice.options,
                stance: advice.stance,
                versus: advice.versus,
                reason: advice.reason,
                threats: &advice.threats,
                routes: &advice.routes,
                sentence: self.format.sentence(known, advice),
                warnings: self.format.warnings(advice),
            }
        };
        let figures = reviewed.review.figures();
        let data = AsData {
            id: reviewed.id.as_deref(),
            player: reviewed.player.as_deref(),
            seat: reviewed.seat,
            rules: reviewed.terms.rules,
            agreement: figures.agreement(),
            lost: figures.lost(),
            lost_in_mistakes: figures.lost_in_mistakes(),
            hands: figures.hands,
            mistakes: figures.mistakes,
            unchecked: figures.unchecked,
            grades: figures.grades(),
            causes: figures.causes(),
            decisions: reviewed.review.decisions.iter().map(reasoned).collect(),
            problem: (!reviewed.problems.is_empty())
                .then(|| Vec::from_iter(reviewed.problems.iter().map(Fault::to_string)).join("; ")),
            false_wins: &reviewed.false_wins,
        };
        data.serialize(serializer)
    }
}

impl Report for Commentary<'_> {
    fn show(&self, page: &mut Page) {
        let reviewed = self.reviewed;
        let (format, figures, decisions) = (page.format, reviewed.review.figures(), &reviewed.review.decisions);
        let player = reviewed.player.as_ref().map(|name| format!(" {}", Excerpt::of(name))).unwrap_or_default();
        let whose = format!(
            "{}, {}{player}",
            shown_name(reviewed.id.as_deref()),
            format.text(review::seat(format.lang, reviewed))
        );
        page.title(&say!(format, Labelled, whose, review::summary(format.lang, &figures)));
        review::false_calls(format.lang, reviewed).for_each(|sentence| page.note(&format.text(sentence)));
        let costliest =
            Vec::from_iter(reviewed.review.costliest().into_iter().take(MISTAKES_SHOWN).map(|place| &decisions[place]));
        costliest.iter().for_each(|decision| show_mistake(reviewed, page, decision));
        match costliest.last() {
            None if decisions.is_empty() => {}
            None => page.note(&say!(format, NoMistake, MISTAKE)),
            Some(_) => {
                page.note(&format.text(review::causes(format.lang, &figures)));
                if costliest.iter().any(|decision| decision.effort == Effort::Quick) {
                    page.note(&say!(format, SlipsMayBeOurs));
                }
            }
        }
    }
}
