//! Reads the records of salasasa, each a whole game.

use super::Seated;
use super::log::Action;
use super::online::{self, Ending, OnlineHand, Step, quoted};
use mahjong::score::result::HANDS;
use mahjong::tiles::Suit;
use mahjong::{Kind, KindSet, Seat};
use serde_json::Value;

/// A record has this key.
pub(super) const MARKS: [&str; 1] = ["\"game_title\""];
const FALSE_WIN: &str = "错和";

fn tile(value: &Value) -> Result<Kind, String> {
    let kind = |number: u8| match (number / 10, number % 10) {
        (suit @ 1..=3, rank) => Kind::of(Suit::NUMBERED[usize::from(suit) - 1], rank),
        (4, wind @ 1..=4) => Kind::of(Suit::Wind, wind),
        // Its white dragon comes before the green.
        (4, dragon @ 5..=7) => Kind::of(Suit::Dragon, [1, 3, 2][usize::from(dragon) - 5]),
        (5, flower @ 1..) => (KindSet::ALL - KindSet::PLAYING).into_iter().nth(usize::from(flower) - 1),
        _ => None,
    };
    value
        .as_u64()
        .and_then(|number| kind(number.try_into().ok()?))
        .ok_or_else(|| format!("{} is no tile", quoted(value)))
}

fn tiles(round: &Value, key: &str) -> Result<Vec<Kind>, String> {
    round[key].as_array().ok_or_else(|| format!("it has no {key}"))?.iter().map(tile).collect()
}

fn seat(value: &Value) -> Result<Seat, String> {
    let seat = value.as_u64().and_then(|number| Seat::ALL.get(number as usize));
    seat.copied().ok_or_else(|| format!("{} is no seat", quoted(value)))
}

/// Most actions name no seat, so this follows whose turn it is.
struct Ticks {
    turn: Seat,
    /// The seat that last laid down a flower.
    flowering: Seat,
    ending: Ending,
}

impl Ticks {
    fn win(&mut self, tick: &Value) -> Step {
        if tick[3].as_array().is_some_and(|fans| fans.iter().any(|fan| fan == FALSE_WIN)) {
            return Step::FalseWin;
        }
        self.ending.points = tick[2].as_u64().and_then(|points| points.try_into().ok());
        Step::Act(Action::Win(tile(&tick[5]).ok()))
    }

    fn step(&mut self, tick: &Value) -> Result<Option<(Seat, Step)>, String> {
        let (word, named) = (tick[0].as_str().unwrap_or_default(), || tile(&tick[1]));
        let chow =
            |away| named()?.shifted(away).map(Action::Chow).ok_or_else(|| format!("{} is no chow", quoted(tick)));
        let seat_or = |usual| if tick[2].is_u64() { seat(&tick[2]) } else { Ok(usual) };
        let (seat, action) = match word {
            "ca" | "liuju" | "end" => return Ok(None),
            "bh" => {
                self.flowering = seat_or(self.turn)?;
                return Ok(Some((self.flowering, Step::Flower(named()?))));
            }
            "bd" => return Ok(Some((seat_or(self.flowering)?, Step::Replace(named()?)))),
            "gd" => return Ok(Some((self.turn, Step::Replace(named()?)))),
            "hu_self" | "hu_first" | "hu_second" | "hu_third" => return Ok(Some((seat(&tick[1])?, self.win(tick)))),
            "d" => (self.turn.next(), Action::Draw(named()?)),
            "c" => (self.turn, Action::Discard(named()?)),
            "cl" => (seat_or(self.turn.next())?, chow(-1)?),
            "cm" => (seat_or(self.turn.next())?, chow(0)?),
            "cr" => (seat_or(self.turn.next())?, chow(1)?),
            "p" => (seat(&tick[2])?, Action::Pung(Some(named()?))),
            "g" => (seat(&tick[2])?, Action::ClaimedKong(Some(named()?))),
            "ag" => (self.turn, Action::ConcealedKong(named()?)),
            "jg" => (self.turn, Action::PromotedKong(named()?)),
            _ => return Err(format!("{} is no action", quoted(tick))),
        };
        self.turn = seat;
        Ok(Some((seat, Step::Act(action))))
    }
}

/// What each seat gained, by all the wins that were called in a hand, false ones too.
fn payments(round: &Value) -> Option<[i32; 4]> {
    let ticks = round["action_ticks"].as_array()?;
    let wins = ticks.iter().filter(|tick| tick[0].as_str().is_some_and(|word| word.starts_with("hu_")));
    let paid = wins.filter_map(|tick| online::by_seat(tick[4].as_array()?));
    paid.reduce(|sum, more| Seat::ALL.map(|seat| sum[seat].saturating_add(more[seat])))
}

/// The player in each seat.
fn starts(round: &Value, hand_no: u8) -> Result<[Seat; 4], String> {
    if round["seats"].is_null() {
        return Ok(mahjong::score::result::seating(usize::from(hand_no) - 1));
    }
    let player_in = |seat: Seat| Seat::ALL.into_iter().find(|player| round["seats"][player.index()] == seat.index());
    let players: Option<Vec<Seat>> = Seat::ALL.into_iter().map(player_in).collect();
    players.and_then(|players| players.try_into().ok()).ok_or("its seats must be 0 to 3, each once".into())
}

/// Reads one hand, and adds its payments to each player's total.
fn hand(title: &Value, round: &Value, mut seated: Seated, totals: &mut [i32; 4]) -> Result<OnlineHand, String> {
    if !(1..=HANDS).contains(&seated.hand_no) {
        return Err(format!("a game has {HANDS} hands"));
    }
    seated.starts = starts(round, seated.hand_no)?;
    let (starts, before, payments) = (seated.starts, *totals, payments(round));
    for (player, paid) in starts.into_iter().zip(payments.unwrap_or_default()) {
        totals[player] = totals[player].saturating_add(paid);
    }

    let [east, south, west, north] = Seat::ALL.map(|seat| tiles(round, &format!("p{seat}_tiles")));
    let mut hand = OnlineHand {
        name: format!("{}#{}", seated.game, seated.hand_no),
        seated,
        players: starts.map(|player| title[format!("p{player}_name")].as_str().unwrap_or_default().into()),
        totals: starts.map(|player| before[player]),
        minimum: online::minimum(&title["hepai_limit"])?,
        deal: [east?, south?, west?, north?],
        wall: tiles(round, "tiles_list")?,
        steps: Vec::new(),
        unreadable: None,
        ending: Ending::default(),
    };
    let mut ticks = Ticks { turn: Seat::ALL[0], flowering: Seat::ALL[0], ending: Ending { points: None, payments } };
    hand.read_actions(&round["action_ticks"], |tick| Ok(Vec::from_iter(ticks.step(tick)?)));
    Ok(OnlineHand { ending: ticks.ending, ..hand })
}

/// Each hand, or `None` if this is no record of salasasa's.
pub(super) fn read(json: &Value, name: &str) -> Option<Vec<Result<OnlineHand, String>>> {
    let record = [json, &json["record"]].into_iter().find(|record| record["game_title"].is_object())?;
    let title = &record["game_title"];
    let sub_rule = [&title["sub_rule"], &json["sub_rule"]].into_iter().find(|rule| !rule.is_null());
    let other_rule =
        Some(&title["rule"]).filter(|rule| *rule != "guobiao").or(sub_rule.filter(|rule| *rule != "guobiao/standard"));
    if let Some(rule) = other_rule {
        let cause = format!("the game was played under the rules {}, and only guobiao/standard is read", quoted(rule));
        return Some(vec![Err(cause)]);
    }

    let numbered = |(key, round): (&String, _)| Some((key.strip_prefix("round_index_")?.parse::<u64>().ok()?, round));
    let mut rounds: Vec<(u64, &Value)> =
        record["game_round"].as_object().into_iter().flatten().filter_map(numbered).collect();
    rounds.sort_by_key(|(index, _)| *index);
    let (mut totals, last) = ([0; 4], rounds.last().map(|(index, _)| *index));
    let read_one = |(index, round): (u64, &Value)| {
        let hand_no = round["current_round"].as_u64().unwrap_or(index).try_into().unwrap_or(u8::MAX);
        let seated =
            Seated { game: name.into(), session: None, hand_no, starts: Seat::ALL, closes_game: Some(index) == last };
        hand(title, round, seated, &mut totals).map_err(|cause| format!("hand {hand_no}, the deal: {cause}"))
    };
    Some(rounds.into_iter().map(read_one).collect())
}
