//! Reads the records of tziakcha: one hand, as it is served or decoded, a session, or a list of hands.

use super::damage;
use super::log::{Action, Log, Problem, Seated, Site};
use super::online::{self, BLESSING, Dealt, Reading, quoted};
use base64::Engine;
use mahjong::score::result::{BASE, HANDS, seating};
use mahjong::tiles::{Suit, TILES};
use mahjong::{Kind, KindSet, Seat};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde_json::Value;
use table::game::DEALT;

/// A real hand has under a twentieth of this.
const MOST_HAND_BYTES: usize = 256 << 10;
const FIRST_FLOWER: u64 = 136;
/// The type of a call to win.
const WIN: u64 = 6;
/// The numbers of the fans that a table may add to the official ones.
const BLESSINGS: [&str; 4] = ["85", "86", "87", "88"];

fn kind(number: u64) -> Result<Kind, String> {
    let in_suit = |suit, first| Kind::of(suit, (number - first + 1) as u8);
    let kind = match number {
        0..9 => in_suit(Suit::NUMBERED[0], 0),
        9..18 => in_suit(Suit::Bamboo, 9),
        18..27 => in_suit(Suit::Dots, 18),
        27..31 => in_suit(Suit::Wind, 27),
        31..34 => in_suit(Suit::Dragon, 31),
        _ => None,
    };
    kind.ok_or_else(|| format!("{number} is no kind of tile"))
}

/// Each of the 144 tiles has its own number.
fn tile(number: u64) -> Result<Kind, String> {
    let Some(flower) = number.checked_sub(FIRST_FLOWER) else { return kind(number / 4) };
    (KindSet::ALL - KindSet::PLAYING).into_iter().nth(flower as usize).ok_or_else(|| format!("{number} is no tile"))
}

/// The wall from where the dice break it.
fn wall(step: &Value) -> Result<Vec<Kind>, String> {
    let numbers = step["w"].as_str().and_then(|digits| hex::decode(digits).ok()).filter(|tiles| tiles.len() == TILES);
    let numbers = numbers.ok_or("the wall, w, must be 144 bytes in hexadecimal")?;
    let dice = step["d"].as_u64().ok_or("the dice, d, must be a number")?;
    let [a, b, c, d] = [0, 4, 8, 12].map(|shift| (dice >> shift & 15) as i64);
    let mut wall = numbers.into_iter().map(|number| tile(number.into())).collect::<Result<Vec<_>, _>>()?;
    wall.rotate_left((36 * (1 - a - b).rem_euclid(4) + 2 * (a + b + c + d)) as usize % TILES);
    Ok(wall)
}

/// What the result of a hand says of the wins that were called in it.
struct Calls {
    /// The winner, and the index of the call that won.
    winning: Option<(Seat, usize)>,
    is_blessed: bool,
    /// By seat, whether it called falsely.
    is_false: [bool; 4],
}

impl Calls {
    fn of(step: &Value) -> Calls {
        let bits =
            |first: usize| Seat::ALL.map(|seat| step["b"].as_u64().unwrap_or(0) >> (first + seat.index()) & 1 == 1);
        let (has_won, is_false) = (bits(0), bits(8));
        let call_to_win = |(index, action): (usize, &Value)| {
            let seat = Seat::ALL.into_iter().find(|seat| action[0] == 16 * seat.index() as u64 + WIN)?;
            // Without a result, a call that has a total is taken to have won.
            let is_winning = if step["b"].is_u64() { has_won[seat] } else { action[1].as_u64()? / 2 > 0 };
            is_winning.then_some((seat, index))
        };
        let winning = step["a"].as_array().into_iter().flatten().enumerate().filter_map(call_to_win).last();
        let has_fan = |seat: Seat, number: &str| !step["y"][seat.index()]["t"][number].is_null();
        let is_blessed = winning.is_some_and(|(seat, _)| BLESSINGS.iter().any(|number| has_fan(seat, number)));
        Calls { winning, is_blessed, is_false }
    }

    /// A call that is neither the win nor false was only announced, or lost to a nearer seat's.
    fn outcome(&self, seat: Seat, index: usize) -> Result<Option<Action>, String> {
        match self.winning == Some((seat, index)) {
            true if self.is_blessed => Err(BLESSING.into()),
            true => Ok(Some(Action::Win(None))),
            false => Ok(self.is_false[seat].then_some(Action::FalseWin)),
        }
    }
}

fn actions(calls: &Calls, index: usize, action: &Value) -> Result<Vec<(Seat, Action)>, String> {
    let (head, data) =
        action[0].as_u64().zip(action[1].as_u64()).ok_or_else(|| format!("{} is no action", quoted(action)))?;
    let seat = *Seat::ALL.get((head / 16) as usize).ok_or_else(|| format!("there is no seat {}", head / 16))?;
    let (low_byte, melded) = (|| tile(data & 0xff), || kind(data & 63));
    let (is_added, is_concealed) = (data >> 8 & 3 == 3, data >> 6 & 3 == 0);
    let actions = match head % 16 {
        0 | 8 | 9 => vec![],
        // A call is announced with no data before it is made.
        3..=5 if data == 0 => vec![],
        1 => vec![Action::Flower(tile(FIRST_FLOWER + (data >> 8 & 15))?), Action::Replace(low_byte()?)],
        2 => vec![Action::Discard(low_byte()?)],
        3 => vec![Action::Chow(melded()?)],
        4 => vec![Action::Pung(Some(melded()?))],
        5 if is_added => vec![Action::PromotedKong(melded()?)],
        5 if is_concealed => vec![Action::ConcealedKong(melded()?)],
        5 => vec![Action::ClaimedKong(Some(melded()?))],
        WIN => Vec::from_iter(calls.outcome(seat, index)?),
        7 if data >> 8 & 1 == 1 => vec![Action::Replace(low_byte()?)],
        7 => vec![Action::Draw(low_byte()?)],
        other => return Err(format!("there is no action of type {other}")),
    };
    Ok(actions.into_iter().map(|action| (seat, action)).collect())
}

fn dealt(step: &Value) -> Result<Dealt, String> {
    let options = &step["g"];
    if options["b"].as_i64().is_some_and(|base| base != i64::from(BASE)) {
        return Err(format!("its table pays a base of {}, and only the standard rules are read", options["b"]));
    }
    let (mut wall, mut hands) = (wall(step)?, <[Vec<Kind>; 4]>::default());
    for (place, tile) in wall.drain(..DEALT).enumerate() {
        hands[if place < 48 { place / 4 } else { place } % 4].push(tile);
    }
    Ok(Dealt { hands, wall, minimum: online::minimum(&options["l"])? })
}

fn hand(step: &Value, id: String, game: String, session: Option<String>) -> Result<Log, String> {
    let index = step["i"].as_u64().filter(|index| *index < u64::from(HANDS));
    let index = index.ok_or("a hand's number, i, must be from 0 to 15")? as u8;
    let (player, calls) = (|seat: Seat| &step["p"][seat.index()], Calls::of(step));
    let seated = Seated {
        site: Site::Tziakcha,
        game,
        session,
        hand_no: index + 1,
        terms: online::terms(step["g"]["n"].as_u64(), index + 1),
        starts: seating(index.into()),
        totals: online::by_seat(Seat::ALL.map(|seat| &player(seat)["s"])).unwrap_or_default(),
        payments: step["s"].as_array().and_then(online::by_seat),
    };
    let players = Seat::ALL.map(|seat| player(seat)["n"].as_str().unwrap_or_default().into());
    let points = calls.winning.and_then(|(seat, _)| step["y"][seat.index()]["f"].as_u64()?.try_into().ok());
    let log = online::begin(id, players, seated, dealt(step));
    Ok(online::with_actions(log, &step["a"], points, |index, action| actions(&calls, index, action)))
}

/// Unpacks a served hand, within what is left of the allowance.
fn unpacked(script: &str, reading: &mut Reading) -> Result<Value, String> {
    let digits: Vec<u8> = script.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = base64::prelude::BASE64_STANDARD
        .decode(digits)
        .map_err(|error| format!("the script is not base64: {error}"))?;
    let json = reading.allowance.inflate(&packed, MOST_HAND_BYTES, decompress_to_vec_zlib_with_limit)?;
    let mut json = json.ok_or("the script is damaged, and does not unpack")?;
    json.retain(|byte| *byte != 0);
    serde_json::from_slice(&json).map_err(|error| damage::cause(&json, &error, "a packed tziakcha hand", 0))
}

/// Some tools save a hand's `step` alone.
fn step_of(record: &Value) -> &Value {
    if record["w"].is_string() && record["a"].is_array() { record } else { &record["step"] }
}

fn has_moves(record: &Value) -> bool {
    step_of(record).is_object() || record["script"].is_string()
}

/// Each hand of a session, of a list, or of a file of one.
fn session(json: &Value, reading: &mut Reading) -> Vec<Log> {
    let list = json["records"].as_array().or(json.as_array());
    let read_one = |(number, record): (usize, &Value)| {
        let session = record["belongs"].as_str().or(json["sessionId"].as_str()).map(String::from);
        let game = session.clone().unwrap_or(reading.name.into());
        let id = if list.is_some() { format!("{}#{number}", reading.name) } else { reading.name.into() };
        let log = match (step_of(record), record["script"].as_str()) {
            (step @ Value::Object(_), _) => hand(step, id.clone(), game, session),
            (_, Some(script)) => unpacked(script, reading).and_then(|step| hand(&step, id.clone(), game, session)),
            _ => Err(format!("record {number} has neither a step nor a script")),
        };
        log.unwrap_or_else(|cause| Log::refused(&id, Problem::of_file(cause)))
    };
    (1..).zip(list.map_or(std::slice::from_ref(json), Vec::as_slice)).map(read_one).collect()
}

pub(super) fn read(json: &Value, reading: &mut Reading) -> Vec<Log> {
    let holds_hands = |json: &Value| {
        has_moves(json) || json["records"].as_array().or(json.as_array()).is_some_and(|list| list.iter().any(has_moves))
    };
    online::unwrapped(json, &holds_hands).into_iter().flat_map(|(_, json)| session(json, reading)).collect()
}
