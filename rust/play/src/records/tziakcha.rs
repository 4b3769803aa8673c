//! Reads the records of tziakcha: one hand, as it is served or decoded, a session, or a list of hands.

use super::Seated;
use super::log::Action;
use super::online::{self, Ending, OnlineHand, Step, quoted};
use crate::game::{DEALT, SAVE_LIMIT};
use base64::Engine;
use mahjong::score::result::{BASE, HANDS, seating};
use mahjong::tiles::{Suit, TILES};
use mahjong::{Kind, KindSet, Seat};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

/// A record has one of these keys.
pub(super) const MARKS: [&str; 2] = ["\"step\"", "\"script\""];
const FIRST_FLOWER: u64 = 136;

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

fn steps(action: &Value) -> Result<Vec<(Seat, Step)>, String> {
    let (head, data) =
        action[0].as_u64().zip(action[1].as_u64()).ok_or_else(|| format!("{} is no action", quoted(action)))?;
    let seat = *Seat::ALL.get((head / 16) as usize).ok_or_else(|| format!("there is no seat {}", head / 16))?;
    let (low_byte, melded) = (|| tile(data & 0xff), || kind(data & 63));
    let (is_added, is_concealed) = (data >> 8 & 3 == 3, data >> 6 & 3 == 0);
    let steps = match head % 16 {
        0 | 8 | 9 => vec![],
        // A call is announced with no data before it is made.
        3..=5 if data == 0 => vec![],
        1 => vec![Step::Flower(tile(FIRST_FLOWER + (data >> 8 & 15))?), Step::Replace(low_byte()?)],
        2 => vec![Step::Act(Action::Discard(low_byte()?))],
        3 => vec![Step::Act(Action::Chow(melded()?))],
        4 => vec![Step::Act(Action::Pung(Some(melded()?)))],
        5 if is_added => vec![Step::Act(Action::PromotedKong(melded()?))],
        5 if is_concealed => vec![Step::Act(Action::ConcealedKong(melded()?))],
        5 => vec![Step::Act(Action::ClaimedKong(Some(melded()?)))],
        6 if data / 2 == 0 => vec![Step::FalseWin],
        6 => vec![Step::Act(Action::Win(None))],
        7 if data >> 8 & 1 == 1 => vec![Step::Replace(low_byte()?)],
        7 => vec![Step::Act(Action::Draw(low_byte()?))],
        other => return Err(format!("there is no action of type {other}")),
    };
    Ok(steps.into_iter().map(|step| (seat, step)).collect())
}

fn hand(step: &Value, mut seated: Seated, name: &str) -> Result<OnlineHand, String> {
    let index = step["i"]
        .as_u64()
        .filter(|index| *index < u64::from(HANDS))
        .ok_or("a hand's number, i, must be from 0 to 15")?;
    (seated.hand_no, seated.starts) = (index as u8 + 1, seating(index as usize));
    let at_deal = |cause| format!("hand {}, the deal: {cause}", index + 1);
    if step["g"]["b"].as_i64().is_some_and(|base| base != i64::from(BASE)) {
        return Err(at_deal(format!(
            "its table pays a base of {}, and only the standard rules are read",
            step["g"]["b"]
        )));
    }

    let (mut wall, mut deal) = (wall(step).map_err(at_deal)?, <[Vec<Kind>; 4]>::default());
    for (place, tile) in wall.drain(..DEALT).enumerate() {
        deal[if place < 48 { place / 4 } else { place } % 4].push(tile);
    }
    let winner = Seat::ALL.into_iter().find(|seat| step["b"].as_u64().unwrap_or(0) >> seat.index() & 1 == 1);
    let mut hand = OnlineHand {
        name: name.into(),
        seated,
        players: Seat::ALL.map(|seat| step["p"][seat.index()]["n"].as_str().unwrap_or_default().into()),
        totals: online::by_seat(Seat::ALL.map(|seat| &step["p"][seat.index()]["s"])).unwrap_or_default(),
        minimum: online::minimum(&step["g"]["l"]).map_err(at_deal)?,
        deal,
        wall,
        steps: Vec::new(),
        unreadable: None,
        ending: Ending {
            points: winner.and_then(|seat| step["y"][seat.index()]["f"].as_u64()?.try_into().ok()),
            payments: step["s"].as_array().and_then(online::by_seat),
        },
    };
    hand.read_actions(&step["a"], steps);
    Ok(hand)
}

/// Unpacks a served hand. All the hands of a file share one allowance of bytes.
fn unpacked(script: &str, allowance: &mut usize) -> Result<Value, String> {
    let digits: Vec<u8> = script.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = base64::prelude::BASE64_STANDARD
        .decode(digits)
        .map_err(|error| format!("the script is not base64: {error}"))?;
    let unpacked = decompress_to_vec_zlib_with_limit(&packed, *allowance);
    *allowance = allowance.saturating_sub(unpacked.as_ref().map_or_else(|error| error.output.len(), Vec::len));
    let mut json = unpacked.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => format!("the record unpacks past the limit of {SAVE_LIMIT} bytes (16 MiB)"),
        _ => "the script is damaged, and does not unpack".into(),
    })?;
    json.retain(|byte| *byte != 0);
    serde_json::from_slice(&json)
        .map_err(|error| format!("the script is damaged: {}", crate::game::json_fault(&error, 0)))
}

/// Each hand, or `None` if this is no record of tziakcha's.
pub(super) fn read(json: &Value, name: &str) -> Option<Vec<Result<OnlineHand, String>>> {
    let list = json["records"].as_array().or(json.as_array());
    let records = list.map_or(std::slice::from_ref(json), Vec::as_slice);
    records.iter().find(|record| record["step"].is_object() || record["script"].is_string())?;

    let mut allowance = SAVE_LIMIT;
    let read_one = |(place, record): (usize, &Value)| {
        let session = record["belongs"].as_str().or(json["sessionId"].as_str()).map(String::from);
        let (game, closes_game) =
            (session.clone().unwrap_or(name.into()), json["records"].is_array() && place + 1 == records.len());
        let seated = Seated { game, session, hand_no: 0, starts: Seat::ALL, closes_game };
        let own_name = if list.is_some() { format!("{name}#{}", place + 1) } else { name.into() };
        match (&record["step"], record["script"].as_str()) {
            (step @ Value::Object(_), _) => hand(step, seated, &own_name),
            (_, Some(script)) => hand(&unpacked(script, &mut allowance)?, seated, &own_name),
            _ => Err(format!("record {} has neither a step nor a script", place + 1)),
        }
    };
    Some(records.iter().enumerate().map(read_one).collect())
}
