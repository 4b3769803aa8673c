//! One hand as a site for people records it. The seats are east, south, west and north.

use super::log::Action;
use super::{Match, Report, Seated};
use mahjong::{Kind, Seat};
use serde_json::Value;
use words::Excerpt;

/// The highest minimum of a record that is read. The advice is slow, and of little use, above it.
const HIGHEST_MINIMUM: u64 = 32;

/// Something that a seat did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Act(Action),
    /// It lays down a bonus tile.
    Flower(Kind),
    /// It draws from the back of the wall.
    Replace(Kind),
    FalseWin,
}

/// A step, after the number of its action in the record and the seat that took it.
pub(super) type Numbered = (usize, Seat, Step);

/// How a hand ended, by the site.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    pub points: Option<u16>,
    pub payments: Option<[i32; 4]>,
}

/// One hand.
#[derive(Clone, Debug)]
pub(super) struct OnlineHand {
    pub name: String,
    pub seated: Seated,
    pub players: [String; 4],
    /// Before the hand.
    pub totals: [i32; 4],
    pub minimum: u16,
    /// With their bonus tiles. East has 14.
    pub deal: [Vec<Kind>; 4],
    /// The rest, front first.
    pub wall: Vec<Kind>,
    pub steps: Vec<Numbered>,
    /// The action at which the record could no longer be read, and why.
    pub unreadable: Option<(usize, String)>,
    pub ending: Ending,
}

impl OnlineHand {
    /// Adds the steps that `read` finds in each action, up to the first that it cannot read.
    pub fn read_actions(&mut self, actions: &Value, mut read: impl FnMut(&Value) -> Result<Vec<(Seat, Step)>, String>) {
        for (number, action) in (1..).zip(actions.as_array().into_iter().flatten()) {
            match read(action) {
                Ok(steps) => self.steps.extend(steps.into_iter().map(|(seat, step)| (number, seat, step))),
                Err(cause) => return self.unreadable = Some((number, cause)),
            }
        }
    }
}

/// The match of a record that has no hand to replay.
pub(super) fn refused(name: &str, cause: &str) -> Match {
    Match::new(Report::new(Some(name.into()), None, Some(cause.into())), None, Vec::new())
}

/// A value as a message quotes it.
pub(super) fn quoted(value: &Value) -> Excerpt {
    Excerpt::of(&value.as_str().map_or_else(|| value.to_string(), String::from))
}

/// Four numbers of points.
pub(super) fn by_seat<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<[i32; 4]> {
    let points =
        |value: &Value| i32::try_from(value.as_i64()?).ok().filter(|points| (-1_000_000..=1_000_000).contains(points));
    values.into_iter().map(points).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The minimum that a record names, if it names one.
pub(super) fn minimum(value: &Value) -> Result<u16, String> {
    match value.as_u64() {
        Some(points @ ..=HIGHEST_MINIMUM) => Ok(points as u16),
        None if value.is_null() => Ok(mahjong::score::MINIMUM),
        _ => Err(format!("the minimum must be from 0 to {HIGHEST_MINIMUM}, not {}", quoted(value))),
    }
}
