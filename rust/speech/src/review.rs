//! The words of a review.

use crate::option::{self, percent};
use crate::{Lang, Message, Phrase, Refused, reason};
use play::records::Foul;
use plumbing::Excerpt;
use study::review::{Decision, FalseCall, Fault, Figures, Grade, Omission, Reviewed, Sequel};

/// Points, as a review gives them.
pub fn tenths(points: f64) -> String {
    format!("{points:.1}")
}

/// A sentence for each false win.
pub fn false_calls(lang: Lang, reviewed: &Reviewed) -> impl Iterator<Item = Message> {
    reviewed.false_wins.iter().map(move |FalseCall { hand_no, seat, player, tiles, change }| {
        let who = player.as_ref().map_or_else(|| say!(lang, Seat, seat), |name| Excerpt::of(name).as_str().into());
        let cost = change.filter(|change| *change < 0).map(|change| say!(lang, HandCost, -change));
        say!(lang, CalledFalsely, hand_no, who, tiles.map(|tiles| say!(lang, Holding, tiles)), cost)
    })
}

/// What stops one hand of a game.
pub fn fault(lang: Lang, Fault { name, problem }: &Fault) -> Message {
    name.as_ref().map_or_else(|| problem.words(lang), |name| say!(lang, Labelled, name, problem.words(lang)))
}

/// Who forfeited a hand, and how.
pub fn forfeit(lang: Lang, who: &str, foul: Foul) -> Message {
    let how = match foul {
        Foul::IllegalMove => say!(lang, IllegalMove),
        Foul::FalseWin => say!(lang, FalseWin),
        Foul::OutOfTime => say!(lang, OutOfTime),
        Foul::Breakdown => say!(lang, Breakdown),
    };
    lang.sentences([say!(lang, Forfeited, who, how)])
}

/// Why a match is in no review.
pub fn omission(lang: Lang, omission: &Omission) -> Message {
    match omission {
        Omission::Repeated(name) => say!(lang, Sentence, say!(lang, Repeated, name)),
        Omission::Unreadable { name, problem } => say!(lang, NotRead, name, problem.words(lang)),
    }
}

/// The player's seat, or that it is the person's own.
pub fn seat(lang: Lang, reviewed: &Reviewed) -> Message {
    lang.say(if reviewed.is_own { Phrase::OwnSeat } else { Phrase::Seat }, &[&reviewed.seat])
}

/// Where a decision stands in its game.
pub fn moment(lang: Lang, reviewed: &Reviewed, decision: &Decision) -> Message {
    let turn = option::turn(lang, decision.shown_turn());
    if reviewed.is_one_hand { turn.capitalised() } else { say!(lang, HandAndTurn, decision.hand_no, turn) }
}

fn loss(lang: Lang, Decision { choice, best, lost, advice, .. }: &Decision) -> Message {
    match advice.tally.filter(|_| *best == play::game::Move::Win) {
        Some(tally) => say!(lang, MissedWin, choice, tally.points()),
        None => say!(lang, LostVerdict, choice, tenths(*lost)),
    }
}

/// How a move compares with the best.
pub fn verdict(lang: Lang, decision: &Decision) -> Message {
    let Decision { choice, lost, .. } = *decision;
    let verdict = match decision.grade {
        Grade::Best => say!(lang, BestVerdict, choice),
        Grade::Close if lost >= decision.made().least_tellable() => say!(lang, PlaceVerdict, choice),
        Grade::Close => say!(lang, CloseVerdict, choice),
        _ => loss(lang, decision),
    };
    let beaten = (decision.sequel == Some(Sequel::Beaten)).then(|| say!(lang, Beaten));
    lang.sentences([verdict].into_iter().chain(beaten))
}

/// What a coach says of a mistake: what it gave up, the better move, and why.
pub fn remark(lang: Lang, decision: &Decision) -> Message {
    let mut clauses = reason::clauses(lang, &decision.known, &decision.advice);
    clauses[0] = say!(lang, BetterWas, clauses[0]);
    lang.sentences([loss(lang, decision)].into_iter().chain(clauses))
}

/// The agreement, the points lost and the mistakes.
pub fn summary(lang: Lang, figures: &Figures) -> Message {
    let Some(agreement) = figures.agreement() else { return say!(lang, NoDecisions) };
    let [slips, mistakes, blunders] =
        [Grade::Slip, Grade::Mistake, Grade::Blunder].map(|grade| figures.grades()[&grade]);
    say!(lang, Summary, percent(agreement), figures.decisions, tenths(figures.lost_a_hand()), slips, mistakes, blunders)
}

/// The points lost a hand to each cause.
pub fn causes(lang: Lang, figures: &Figures) -> Message {
    let causes = figures.causes().into_iter().map(|(cause, lost)| say!(lang, CauseAndLoss, cause, tenths(lost)));
    say!(
        lang,
        ByCause,
        lang.joined(Phrase::List, causes),
        tenths(figures.lost_in_mistakes() / figures.hands.max(1) as f64)
    )
}

/// What a player is called. One with no name goes by its seat, unless it is the person who saved the game.
pub fn player(lang: Lang, reviewed: &Reviewed) -> String {
    let nameless = || if reviewed.is_own { say!(lang, You) } else { seat(lang, reviewed) }.to_string();
    reviewed.player.clone().unwrap_or_else(nameless)
}

/// A player's name over their games at one minimum. Games at another are counted apart.
pub fn at_minimum(lang: Lang, player: &str, minimum: u16) -> String {
    if minimum == play::game::Terms::USUAL.minimum {
        player.into()
    } else {
        say!(lang, AtMinimum, player, minimum).to_string()
    }
}
