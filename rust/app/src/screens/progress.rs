//! Each player's progress over the library, which the page counts one game or record at a time.

use super::review::{RecordFile, replayed};
use super::{Answered, Asker};
use crate::message::read;
use command::Stats;
use mahjong::Seat;
use serde::{Deserialize, Serialize};
use speech::say;
use std::cmp::Reverse;
use study::review::{Checks, Gathering, Reviewed, Reviewer, Scrutiny, Whose, key};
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
    // The app seats the person first in a game that names no seat as theirs.
    for game in matches.iter_mut().filter(|_| is_own) {
        game.own_seat.get_or_insert(Seat::ALL[0]);
    }
    Ok(Gathering::all(matches, &Whose::Usual, Reviewer { scrutiny: Scrutiny::Recalled(checks), cores }).0)
}

pub(super) fn progress(
    ProgressQuestion { files, is_own, checks, so_far, player }: ProgressQuestion,
    asker @ Asker { lang, .. }: Asker,
) -> Answered<Progressed> {
    let mut stats: Stats = so_far.map(|sums| read(sums.as_bytes())).transpose()?.unwrap_or_default();
    let reviews = if files.is_empty() { Vec::new() } else { reviews(&files, is_own, &Checks::read(&checks), asker)? };
    let decisions = reviews.iter().flat_map(|played| &played.review.decisions).filter(|made| made.is_unchecked());
    let unchecked = Vec::from_iter(decisions.map(|made| key(&made.known, made.choice)));
    let counted = reviews.iter().filter(|played| unchecked.is_empty() && !played.review.closes.is_empty());
    counted.for_each(|played| stats.add(played, lang));

    let (you, mut players) = (say!(lang, You).to_string(), Vec::from_iter(stats.progress()));
    players.sort_by_key(|(name, _, own)| (*name != you, Reverse(own.hands)));
    let as_shown = |name: &str| if name == you { say!(lang, You).capitalised().to_string() } else { name.into() };
    let named = |(name, minimum, own)| (speech::review::at_minimum(lang, &as_shown(name), minimum), own);
    let players = Vec::from_iter(players.into_iter().map(named));
    let shown = players.iter().find(|(name, _)| Some(name) == player.as_ref()).or(players.first());
    Ok(Progressed {
        shown: shown.map(|(name, own)| (name.clone(), ProgressView::of(name, own, lang))),
        players: players.iter().map(|(name, _)| name.clone()).collect(),
        so_far: serde_json::to_string(&stats).expect("its keys are names"),
        unchecked,
    })
}
