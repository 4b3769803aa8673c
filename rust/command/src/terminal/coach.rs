//! What the terminal game teaches.

use crate::page::Page;
use mahjong::score::{Fan, RuleSet};
use play::advice::Advice;
use plumbing::parallel::Cores;
use speech::Typed;
use speech::review::tenths;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use study::review::Review;
use study::session::Session;

const OPTIONS_SHOWN: usize = 4;

/// The best move with its reason, the best few options, and the hand to aim at.
pub(super) fn hint(page: &mut Page, session: &Session) {
    let (known, format) = (&session.known(), page.format);
    let Ok(advice) = Advice::toward(known, &session.brief()) else { return };
    page.warnings("", &advice);
    page.paragraph(&say!(format, Typed::Hint), &format.recommendation(known, &advice));
    page.options(&advice, OPTIONS_SHOWN, false);
    page.note(&say!(format, Estimates));
    let Some(best) = advice.options.first() else { return };
    let Some(target) = best.routes.first().map(|route| &route.target).or(best.targets.first()) else { return };
    let mut labelled = |label: String, text: String| page.paragraph(&format!("  {label}"), &text);
    labelled(say!(format, Typed::AimAt), format.hand(&target.hand));
    labelled(say!(format, Typed::Needing), format.text(target.needs));
    labelled(say!(format, Typed::Useful, best.left), format.text(best.useful));
}

/// The person's costliest decision in one hand.
pub(super) fn lesson(page: &mut Page, session: &Session, hand_no: u8, cores: Cores) {
    let (review, format) =
        (Review::of_hands(session.game(), session.seat(), cores, |number| number == hand_no), page.format);
    let Some(decision) = review.costliest().first().map(|place| &review.decisions[*place]) else {
        return page.line(&say!(format, Typed::NothingCostly, review.decisions.len()));
    };
    let (turn, known) = (decision.shown_turn(), &decision.known);
    let moment = if turn == 0 { say!(format, BeforeFirstTurn) } else { say!(format, Typed::AtTurn, turn) };
    page.title(&say!(format, Typed::Costliest, moment, tenths(decision.lost)));
    let held = format.held(known);
    page.paragraph(&format!("  {}", say!(format, Typed::YouHeld)), &held);
    page.warnings("  ", &decision.advice);
    page.note(&say!(format, Typed::YouChose, format.lang.word(decision.choice).capitalised()));
    page.paragraph(&format!("  {}", say!(format, Better)), &format.recommendation(known, &decision.advice));
}

/// The names of the fans, by what they are worth under these rules.
pub(super) fn fans(page: &mut Page, rules: RuleSet) {
    let mut by_points = BTreeMap::<_, Vec<_>>::new();
    for &fan in Fan::numbered() {
        by_points.entry(Reverse(rules.points(fan))).or_default().push(page.format.fan(fan));
    }
    for (Reverse(points), names) in by_points {
        page.wrapped(&format!("{points:>3}"), names.join(",\n").lines());
    }
}
