//! Each player's progress over the library, which the page counts one game or record at a time.

use super::review::{RecordFile, replayed};
use super::{Answered, Asker};
use crate::message::read;
use command::Stats;
use mahjong::Seat;
use plumbing::luck::number_of;
use serde::{Deserialize, Serialize};
use speech::say;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use study::review::{Checks, Close, Gathering, Reviewed, Reviewer, Scrutiny, Whose, key};
use views::progress::ProgressView;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ProgressQuestion {
    /// One more game or record; none, to see another player.
    files: Vec<RecordFile>,
    /// Whether it is a game that the person played here.
    is_own: bool,
    /// What `check` has answered of it.
    checks: String,
    /// What was answered last.
    so_far: Option<String>,
    player: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progressed {
    /// The person first, and then whoever has most hands.
    players: Vec<String>,
    /// The player that was asked for, or else the first.
    shown: Option<(String, ProgressView)>,
    so_far: String,
    /// The decisions that must be checked first. While there are any, it has not been counted.
    unchecked: Vec<String>,
}

fn reviews(
    files: &[RecordFile],
    is_own: bool,
    checks: &Checks,
    Asker { lang, cores }: Asker,
) -> Answered<Vec<Reviewed>> {
    let mut matches = replayed(files, lang)?;
    // A hand that was played on from a position has been counted with its own game, and one for practice was rigged.
    matches.retain(|played| !is_own || played.game.as_ref().is_none_or(|game| game.setup().position.is_none()));
    // The app seats the person first in a game that names no seat as theirs.
    for game in matches.iter_mut().filter(|_| is_own) {
        game.own_seat.get_or_insert(Seat::ALL[0]);
    }
    Ok(Gathering::all(matches, &Whose::Usual, Reviewer { scrutiny: Scrutiny::Recalled(checks), cores }).0)
}

/// Leaves only the hands that have ended and have not been met before, as in an earlier copy of the same game.
fn keep_new(Reviewed { review, .. }: &mut Reviewed, met: &mut BTreeSet<u64>) {
    review
        .closes
        .retain(|Close { hands, known, .. }| met.insert(number_of(&format!("{} {known} {hands:?}", known.seat))));
    review.decisions.retain(|made| review.closes.iter().any(|close| close.end.hand == made.hand_no));
}

pub(super) fn progress(
    ProgressQuestion { files, is_own, checks, so_far, player }: ProgressQuestion,
    asker @ Asker { lang, .. }: Asker,
) -> Answered<Progressed> {
    let (mut stats, mut met): (Stats, BTreeSet<u64>) =
        so_far.map(|sums| read(sums.as_bytes())).transpose()?.unwrap_or_default();
    let mut reviews =
        if files.is_empty() { Vec::new() } else { reviews(&files, is_own, &Checks::read(&checks), asker)? };
    let decisions = reviews.iter().flat_map(|played| &played.review.decisions).filter(|made| made.is_unchecked());
    let unchecked = Vec::from_iter(decisions.map(|made| key(&made.known, made.choice)));
    for played in reviews.iter_mut().filter(|_| unchecked.is_empty()) {
        keep_new(played, &mut met);
        if !played.review.closes.is_empty() {
            stats.add(played, lang);
        }
    }

    let (you, mut players) = (say!(lang, You).to_string(), Vec::from_iter(stats.progress()));
    players.sort_by_key(|(name, _, own)| (*name != you, Reverse(own.hands)));
    let as_shown = |name: &str| if name == you { say!(lang, You).capitalised().to_string() } else { name.into() };
    let named = |(name, minimum, own)| (speech::review::at_minimum(lang, &as_shown(name), minimum), own);
    let players = Vec::from_iter(players.into_iter().map(named));
    let shown = players.iter().find(|(name, _)| Some(name) == player.as_ref()).or(players.first());
    Ok(Progressed {
        shown: shown.map(|(name, own)| (name.clone(), ProgressView::of(name, own, lang))),
        players: players.iter().map(|(name, _)| name.clone()).collect(),
        so_far: serde_json::to_string(&(&stats, met)).expect("its keys are names"),
        unchecked,
    })
}
