//! Reads the records of salasasa, each a whole game.

use super::log::{Action, Log, Problem, Seated, Site};
use super::online::{self, BLESSING, Dealt, Reading, quoted};
use mahjong::score::result::HANDS;
use mahjong::tiles::Suit;
use mahjong::{Kind, KindSet, Seat};
use serde_json::Value;

const FALSE_WIN: &str = "错和";
/// The fans that the option `tian_di_ren_he` adds.
const BLESSINGS: [&str; 3] = ["天和", "地和", "人和"];
const STANDARD_RULES: [&str; 2] = ["guobiao/standard", "guobiao"];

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

fn is_win(tick: &Value) -> bool {
    tick[0].as_str().is_some_and(|word| word.starts_with("hu_"))
}

fn lists_fan(win: &Value, name: &str) -> bool {
    win[3].as_array().into_iter().flatten().filter_map(Value::as_str).any(|fan| fan.starts_with(name))
}

/// Most actions name no seat, so this follows whose turn it is.
struct Ticks {
    turn: Seat,
    /// The seat that last laid down a flower.
    flowering: Seat,
}

impl Ticks {
    fn action(&mut self, tick: &Value) -> Result<Option<(Seat, Action)>, String> {
        let (word, named) = (tick[0].as_str().unwrap_or_default(), || tile(&tick[1]));
        let chow =
            |away| named()?.shifted(away).map(Action::Chow).ok_or_else(|| format!("{} is no chow", quoted(tick)));
        let seat_or = |usual| if tick[2].is_u64() { seat(&tick[2]) } else { Ok(usual) };
        let (seat, action) = match word {
            "ca" | "liuju" | "end" => return Ok(None),
            "reset" => {
                self.turn = seat(&tick[1])?;
                return Ok(None);
            }
            "bh" => {
                self.flowering = seat_or(self.turn)?;
                return Ok(Some((self.flowering, Action::Flower(named()?))));
            }
            "bd" => return Ok(Some((seat_or(self.flowering)?, Action::Replace(named()?)))),
            _ if is_win(tick) && lists_fan(tick, FALSE_WIN) => return Ok(Some((seat(&tick[1])?, Action::FalseWin))),
            _ if is_win(tick) && BLESSINGS.iter().any(|name| lists_fan(tick, name)) => return Err(BLESSING.into()),
            "hu_self" | "hu_first" | "hu_second" | "hu_third" => (seat(&tick[1])?, Action::Win(tile(&tick[5]).ok())),
            "gd" => (self.turn, Action::Replace(named()?)),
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
        Ok(Some((seat, action)))
    }
}

fn ticks(round: &Value) -> impl Iterator<Item = &Value> {
    round["action_ticks"].as_array().into_iter().flatten()
}

fn true_win(round: &Value) -> Option<&Value> {
    ticks(round).find(|tick| is_win(tick) && !lists_fan(tick, FALSE_WIN))
}

/// What each seat gained in a hand that has ended, by all the wins that were called in it, false ones too.
fn payments(round: &Value, starts: [Seat; 4]) -> Option<[i32; 4]> {
    true_win(round).or_else(|| ticks(round).find(|tick| tick[0] == "liuju"))?;
    let add = |sum: [i32; 4], win: &Value| {
        let paid = online::by_seat(win[4].as_array()?)?;
        Some(Seat::ALL.map(|seat| sum[seat].saturating_add(paid[seat])))
    };
    let listed = ticks(round).filter(|tick| is_win(tick)).try_fold([0; 4], add)?;
    // An older record has no seats, and lists its payments by each player's first seat.
    Some(if round["seats"].is_null() { starts.map(|player| listed[player]) } else { listed })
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

fn dealt(title: &Value, round: &Value) -> Result<Dealt, String> {
    let [east, south, west, north] = Seat::ALL.map(|seat| tiles(round, &format!("p{seat}_tiles")));
    let (hands, wall) = ([east?, south?, west?, north?], tiles(round, "tiles_list")?);
    Ok(Dealt { hands, wall, minimum: online::minimum(&title["hepai_limit"])? })
}

/// One game that is being read.
struct Game<'a> {
    name: String,
    title: &'a Value,
    /// By player, after the hands so far.
    totals: [i32; 4],
}

impl Game<'_> {
    fn hand(&mut self, number: u64, round: &Value) -> Result<Log, String> {
        let hand_no = u8::try_from(number).ok().filter(|hand_no| (1..=HANDS).contains(hand_no));
        let hand_no = hand_no.ok_or_else(|| format!("a game has {HANDS} hands"))?;
        let (title, starts) = (self.title, starts(round, hand_no)?);
        let seated = Seated {
            site: Site::Salasasa,
            game: self.name.clone(),
            session: None,
            hand_no,
            terms: online::terms(title["max_round"].as_u64().map(|rounds| rounds.saturating_mul(4)), hand_no),
            starts,
            totals: starts.map(|player| self.totals[player]),
            payments: payments(round, starts),
        };
        for (player, paid) in starts.into_iter().zip(seated.payments.unwrap_or_default()) {
            self.totals[player] = self.totals[player].saturating_add(paid);
        }
        let players = starts.map(|player| title[format!("p{player}_name")].as_str().unwrap_or_default().into());
        let log = online::begin(format!("{}#{hand_no}", self.name), players, seated, dealt(title, round));
        let points = true_win(round).and_then(|win| win[2].as_u64()?.try_into().ok());
        let mut ticks = Ticks { turn: Seat::ALL[0], flowering: Seat::ALL[0] };
        Ok(online::with_actions(log, &round["action_ticks"], points, |_, tick| Ok(Vec::from_iter(ticks.action(tick)?))))
    }
}

/// Refuses a game whose rules or walls are not ours. Its title says which they are, or else an object around it.
fn check_terms(record: &Value, wrappers: &[&Value]) -> Result<(), String> {
    let title = &record["game_title"];
    let sources = || [title, record].into_iter().chain(wrappers.iter().copied());
    let sub_rule = sources().map(|source| &source["sub_rule"]).find(|rule| !rule.is_null());
    let other_sub_rule = sub_rule.filter(|rule| !STANDARD_RULES.iter().any(|standard| *rule == standard));
    if let Some(rule) = Some(&title["rule"]).filter(|rule| *rule != "guobiao").or(other_sub_rule) {
        return Err(format!("the game was played under the rules {}, and only guobiao/standard is read", quoted(rule)));
    }
    let is_set = |value: &Value| !(value.is_null() || *value == false || *value == 0 || *value == "");
    let says_duplicate = |(key, value): (&String, &Value)| {
        key.contains("duplicate") && is_set(value) || *value == "duplicate" && key.ends_with("_type")
    };
    let rounds = record["game_round"].as_object().into_iter().flat_map(|rounds| rounds.values());
    if sources().chain(rounds).filter_map(Value::as_object).flatten().any(says_duplicate) {
        return Err("the game was played with duplicate walls, one for each seat, and only one wall is read".into());
    }
    Ok(())
}

fn game(record: &Value, wrappers: &[&Value], name: String) -> Vec<Log> {
    let refused = |cause: String| Log::refused(&name, Problem::of_file(cause));
    if let Err(cause) = check_terms(record, wrappers) {
        return vec![refused(cause)];
    }
    let numbered = |(key, round): (&String, _)| Some((key.strip_prefix("round_index_")?.parse::<u64>().ok()?, round));
    let mut rounds: Vec<(u64, &Value)> =
        record["game_round"].as_object().into_iter().flatten().filter_map(numbered).collect();
    if rounds.is_empty() {
        return vec![refused(
            "this is a salasasa record, but it has no hand; save it again once the game is over".into(),
        )];
    }
    rounds.sort_by_key(|(index, _)| *index);
    let mut game = Game { name: name.clone(), title: &record["game_title"], totals: [0; 4] };
    let read_one = |(index, round): (u64, &Value)| {
        let number = round["current_round"].as_u64().unwrap_or(index);
        game.hand(number, round).unwrap_or_else(|cause| refused(format!("in hand {number}, {cause}")))
    };
    rounds.into_iter().map(read_one).collect()
}

pub(super) fn read(json: &Value, reading: &mut Reading) -> Vec<Log> {
    let records = online::unwrapped(json, &|json| json["game_title"].is_object());
    let name = |number| if number == 1 { reading.name.into() } else { format!("{} ({number})", reading.name) };
    (1..).zip(&records).flat_map(|(number, (wrappers, record))| game(record, wrappers, name(number))).collect()
}
