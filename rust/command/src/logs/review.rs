//! `mahjong review`: how well a player played, and what cost them most.

use crate::advice::percent;
use crate::page::{Format, Page, Report, capitalised};
use crate::phrase::Phrase;
use mahjong::Seat;
use play::advice::{Choice, Stance, Threat, Versus};
use play::records::shown_name;
use play::review::{Cause, Decision, FalseCall, Fault, Figures, Grade, MISTAKE, Reviewed};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use words::Excerpt;

const MISTAKES_SHOWN: usize = 5;

/// A sentence for each false win.
pub(super) fn false_calls(reviewed: &Reviewed, format: Format) -> impl Iterator<Item = String> {
    reviewed.false_wins.iter().map(move |FalseCall { hand_no, seat, player }| {
        let who = player.as_ref().map_or_else(|| say!(format, Seat, seat), |name| Excerpt::of(name).as_str().into());
        say!(format, CalledFalsely, hand_no, who)
    })
}

/// The player's name, or else their seat.
pub(super) fn who(reviewed: &Reviewed, format: Format) -> String {
    reviewed.player.clone().unwrap_or_else(|| say!(format, Seat, reviewed.seat))
}

/// Where a decision stands in its game.
pub(super) fn moment(reviewed: &Reviewed, decision: &Decision, format: Format) -> String {
    let turn = format.turn(decision.shown_turn());
    if reviewed.is_one_hand { capitalised(&turn) } else { say!(format, HandAndTurn, decision.hand_no, turn) }
}

fn show_mistake(reviewed: &Reviewed, page: &mut Page, decision: &Decision) {
    let (Decision { lost, known, advice, .. }, format) = (decision, page.format);
    let hand = format.hand(&known.hand);
    let held = known.board.offered.map(|tile| say!(format, OfferedTile, hand, format.tile(tile))).unwrap_or(hand);
    let (grade, cause) = (format.grade(decision.grade), format.cause(decision.cause));
    page.note(&say!(format, Lost, moment(reviewed, decision, format), format!("{lost:.1}"), grade, cause, held));
    page.line(&format!(
        "    {} {}",
        say!(format, Played),
        say!(format, Sentence, format.move_words(Some(decision.choice)))
    ));
    page.wrapped(&format!("    {}", say!(format, Better)), format.recommendation(known, advice).split(' '));
}

impl Format {
    pub(super) fn grade(self, grade: Grade) -> &'static str {
        [Phrase::Best, Phrase::Close, Phrase::Slip, Phrase::Mistake, Phrase::Blunder][grade as usize].text(self.lang)
    }

    pub(super) fn cause(self, cause: Cause) -> &'static str {
        [Phrase::Speed, Phrase::Size, Phrase::Calls, Phrase::Danger][cause as usize].text(self.lang)
    }

    /// The agreement, the points lost and the mistakes.
    pub(super) fn summary(self, figures: &Figures) -> String {
        let Some(agreement) = figures.agreement() else { return say!(self, NoDecisions) };
        say!(
            self,
            Summary,
            percent(agreement),
            figures.decisions,
            format!("{:.1}", figures.lost_a_hand()),
            figures.mistakes
        )
    }

    pub(super) fn causes(self, figures: &Figures) -> String {
        let causes = figures.causes().into_iter().map(|(cause, lost)| format!("{} {lost:.1}", self.cause(cause)));
        let in_mistakes = figures.lost_in_mistakes() / figures.hands.max(1) as f64;
        say!(self, ByCause, self.joined(Phrase::List, causes), format!("{in_mistakes:.1}"))
    }
}

/// A decision with its options and their reasons.
#[derive(Serialize)]
struct Reasoned<'a> {
    #[serde(flatten)]
    decision: &'a Decision,
    options: &'a [Choice],
    stance: Stance,
    versus: Option<Versus>,
    threats: &'a [Threat; 3],
    sentence: String,
}

#[derive(Serialize)]
struct AsData<'a> {
    #[serde(rename = "match")]
    id: Option<&'a str>,
    player: Option<&'a str>,
    seat: Seat,
    agreement: Option<f64>,
    lost: f64,
    lost_in_mistakes: f64,
    hands: usize,
    mistakes: usize,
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
            let sentence = self.format.recommendation(known, advice);
            Reasoned {
                decision,
                options: &advice.options,
                stance: advice.stance,
                versus: advice.versus,
                threats: &advice.threats,
                sentence,
            }
        };
        let figures = reviewed.review.figures();
        let data = AsData {
            id: reviewed.id.as_deref(),
            player: reviewed.player.as_deref(),
            seat: reviewed.seat,
            agreement: figures.agreement(),
            lost: figures.lost(),
            lost_in_mistakes: figures.lost_in_mistakes(),
            hands: figures.hands,
            mistakes: figures.mistakes,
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
        let whose = format!("{}, {}{player}", shown_name(reviewed.id.as_deref()), say!(format, Seat, reviewed.seat));
        page.title(&say!(format, Labelled, whose, format.summary(&figures)));
        false_calls(reviewed, format).for_each(|sentence| page.note(&sentence));
        let costliest =
            Vec::from_iter(reviewed.review.costliest().into_iter().take(MISTAKES_SHOWN).map(|place| &decisions[place]));
        costliest.iter().for_each(|decision| show_mistake(reviewed, page, decision));
        match costliest.last() {
            None if decisions.is_empty() => {}
            None => page.note(&say!(format, NoMistake, MISTAKE)),
            Some(least) => {
                page.note(&format.causes(&figures));
                if least.grade == Grade::Slip {
                    page.note(&say!(format, SlipsMayBeOurs));
                }
            }
        }
    }
}
