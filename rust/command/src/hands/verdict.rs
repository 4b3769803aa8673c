//! Whether a hand can win as it stands, or with one more tile.

use super::{Line, LineError};
use crate::Format;
use mahjong::score::{self, By, Context, Tally};
use mahjong::shanten::Discards;
use mahjong::{Hand, Kind, KindSet};
use play::advice::{Waiting, Way};
use serde::Serialize;

named_enum! {
    /// How a hand stands, the best first.
    pub(super) enum Verdict as "verdict" {
        Wins = "wins",
        WinsSelfDrawn = "wins_only_self_drawn",
        Ready = "ready",
        ReadySelfDrawn = "ready_only_self_drawn",
        Short = "ready_but_short",
        Dead = "ready_but_dead",
        NotReady = "not_ready",
    }
}

impl Verdict {
    /// Of 13 tiles with these waits. A wait with no copy left counts for nothing.
    pub fn of(waiting: &Waiting) -> Verdict {
        match waiting.way() {
            Some(Way::Discard) => Verdict::Ready,
            Some(_) => Verdict::ReadySelfDrawn,
            None if waiting.waits.iter().any(|wait| wait.left > 0) => Verdict::Short,
            None if waiting.is_empty() => Verdict::NotReady,
            None => Verdict::Dead,
        }
    }

    /// How it is said of a hand with this shanten. "Ready" always means that the hand can have the minimum.
    pub fn words(self, shanten: i8, minimum: u16, format: Format) -> String {
        match self {
            Verdict::Ready => say!(format, Ready),
            Verdict::ReadySelfDrawn => say!(format, ReadyOnlySelfDrawn),
            Verdict::Short => say!(format, WaitingButShort, minimum),
            Verdict::Dead => say!(format, WaitingButDead),
            _ => format.readiness(shanten),
        }
    }
}

/// A discard that leaves the hand ready.
#[derive(Serialize)]
pub(super) struct Readying {
    pub tile: Kind,
    pub verdict: Verdict,
    pub waits: Waiting,
}

impl Readying {
    pub fn all(line: &Line, discards: &Discards) -> Vec<Readying> {
        let after = |tile| -> Result<Readying, LineError> {
            let (hand, seen) = (line.hand.without(tile)?, line.seen.with(KindSet::of(tile)));
            let waits = Waiting::new(&hand, &line.context(), seen, line.minimum())?;
            Ok(Readying { tile, verdict: Verdict::of(&waits), waits })
        };
        let ready = discards.iter().filter(|row| row.shanten == 0 && !row.ukeire.is_empty());
        // A setting that one discard makes impossible only leaves that discard's waits out.
        ready.filter_map(|row| after(row.tile).ok()).collect()
    }
}

/// A complete hand of 14, scored as the settings say it was won, and self-drawn.
#[derive(Serialize)]
pub(super) struct Complete {
    pub win: Kind,
    points: u16,
    #[serde(skip)]
    pub given: Tally,
    #[serde(skip)]
    pub drawn: Tally,
}

impl Complete {
    pub fn of(line: &Line) -> Option<Complete> {
        let is_held = |tile: &Kind| line.hand.total() > Hand::FULL && line.hand.concealed().kinds().contains(*tile);
        let win = line.named.filter(is_held).or(line.last_written)?;
        let context = line.context().with_seen(&line.hand, Some(win), line.seen).ok()?;
        let tally = |context| score::score(&line.hand, Some(win), &context).ok().flatten();
        let (given, drawn) = (tally(context)?, tally(Context { by: Some(By::SelfDraw), ..context })?);
        Some(Complete { win, points: given.points(), given, drawn })
    }

    /// `None` if it is short however it is won.
    pub fn verdict(&self, minimum: u16) -> Option<Verdict> {
        let ways = [(self.given, Verdict::Wins), (self.drawn, Verdict::WinsSelfDrawn)];
        ways.into_iter().find_map(|(tally, verdict)| (tally.basic() >= minimum).then_some(verdict))
    }
}
