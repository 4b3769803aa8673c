//! What the readers of the sites for people share.

use super::Allowance;
use super::log::{Action, Log, Place, Problem, Record, Seated, SiteTable};
use mahjong::score::RuleSet;
use mahjong::score::result::HANDS;
use mahjong::{Kind, Seat};
use plumbing::Excerpt;
use serde_json::Value;
use table::game::Terms;

/// The highest minimum that the sites offer.
const HIGHEST_MINIMUM: u64 = 64;
/// Several times what the longest hand has.
const MOST_ACTIONS: usize = 2000;
/// The cause for a win that only a table's own option allows.
pub(super) const BLESSING: &str =
    "the win counts a blessing (of heaven, earth or man), which is no fan of the Competition Rules";

/// One text that is being read.
pub(super) struct Reading<'a> {
    /// What its game is called, if it does not say.
    pub name: &'a str,
    pub allowance: &'a mut Allowance,
}

impl Reading<'_> {
    /// The log of a text, or of a part of one, that has no match to replay.
    pub fn refused(&self, problem: Problem) -> Log {
        Log::refused(self.name, problem)
    }
}

/// The tiles and the terms with which a hand begins.
pub(super) struct Dealt {
    /// With their bonus tiles. East has 14.
    pub hands: [Vec<Kind>; 4],
    /// The rest, front first.
    pub wall: Vec<Kind>,
    pub minimum: u16,
}

/// The log of a hand up to its deal. Even if that cannot be read, the hand keeps its place in the game.
pub(super) fn begin(id: String, players: [String; 4], seated: Seated, dealt: Result<Dealt, String>) -> Log {
    let mut log = Log::new(Some(id), Place::Action { hand: seated.hand_no, number: 0 });
    let mut table = SiteTable { seated, wall: Vec::new() };
    match dealt {
        Ok(Dealt { hands, wall, minimum }) => {
            Seat::ALL.into_iter().zip(hands).for_each(|(seat, tiles)| log.push(Record::Deal(seat, tiles)));
            (table.wall, table.seated.terms.minimum) = (wall, minimum);
        }
        Err(cause) => log = log.stopped(cause),
    }
    Log { players: players.into(), site: Some(table.into()), ..log }
}

/// Adds what `read` finds in each action, up to the first that it cannot read, and then the hand's close.
pub(super) fn with_actions(
    mut log: Log,
    actions: &Value,
    points: Option<u16>,
    mut read: impl FnMut(usize, &Value) -> Result<Vec<(Seat, Action)>, String>,
) -> Log {
    let (Place::Action { hand, .. }, None) = (log.end, &log.unreadable) else { return log };
    if actions.as_array().is_some_and(|actions| actions.len() > MOST_ACTIONS) {
        return log.stopped(format!("the hand has more than {MOST_ACTIONS} actions, which no real one has"));
    }
    for (index, action) in actions.as_array().into_iter().flatten().enumerate() {
        let place = Place::Action { hand, number: index + 1 };
        match read(index, action) {
            Ok(found) => {
                for (seat, action) in found {
                    log.end = place;
                    log.push(Record::plain(seat, action));
                }
            }
            Err(cause) => return Log { end: place, ..log }.stopped(cause),
        }
    }
    log.push(Record::Close(points));
    log
}

/// Each record of a file, through any lists and the wrappers of the sites' answers, after the objects that hold it.
pub(super) fn unwrapped<'a>(json: &'a Value, is_record: &impl Fn(&Value) -> bool) -> Vec<(Vec<&'a Value>, &'a Value)> {
    match json {
        _ if is_record(json) => vec![(Vec::new(), json)],
        Value::Array(items) => items.iter().flat_map(|item| unwrapped(item, is_record)).collect(),
        Value::Object(fields) => {
            let inner = ["data", "record", "records"].into_iter().filter_map(|key| fields.get(key));
            let mut records: Vec<_> = inner.flat_map(|inner| unwrapped(inner, is_record)).collect();
            records.iter_mut().for_each(|(wrappers, _)| wrappers.push(json));
            records
        }
        _ => Vec::new(),
    }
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
        None if value.is_null() => Ok(Terms::USUAL.minimum),
        _ => Err(format!("the minimum must be from 0 to {HIGHEST_MINIMUM}, not {}", quoted(value))),
    }
}

/// The terms of a game of so many hands. A length that is missing, or that this hand is beyond, is the usual one. Both
/// sites score as Botzone does.
pub(super) fn terms(hands: Option<u64>, hand_no: u8) -> Terms {
    let last_hand = hands.and_then(|hands| u8::try_from(hands).ok()).filter(|hands| (hand_no..HANDS).contains(hands));
    Terms { rules: RuleSet::Botzone, last_hand: last_hand.unwrap_or(HANDS), ..Terms::USUAL }
}
