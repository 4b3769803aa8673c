//! Reads a match log as Botzone's judge writes it, bare or inside the object that the site serves.

use super::log::{Action, Log, NO_FLOWERS, Place, Record, tile};
use super::{Unread, damage};
use mahjong::{Kind, Seat, Wind};
use serde::Deserialize;

pub(super) const WHAT: &str = "a Botzone log";

/// What the site serves.
#[derive(Deserialize)]
struct Download {
    #[serde(alias = "log")]
    logs: Vec<Entry>,
    #[serde(default)]
    players: serde_json::Value,
}

#[derive(Deserialize)]
struct Entry {
    output: Option<Output>,
}

#[derive(Deserialize)]
struct Output {
    display: Option<Box<Display>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Display {
    action: String,
    player: Option<Seat>,
    quan: Option<Wind>,
    hand: Option<[Vec<String>; 4]>,
    tile: Option<String>,
    #[serde(rename = "tileCHI")]
    middle: Option<String>,
    can_hu: Option<[i32; 4]>,
    /// Negative for a false win.
    fan_cnt: Option<i32>,
    score: Option<[i32; 4]>,
}

fn need<T>(field: Option<T>, name: &str) -> Result<T, String> {
    field.ok_or_else(|| format!("it has no '{name}'"))
}

impl Display {
    /// `drawer` is the seat whose draw came just before, if one did. An action that is no move is a forfeit: `None`.
    fn records(&self, drawer: Option<Seat>) -> Result<Option<Vec<Record>>, String> {
        let named = |word: &Option<String>, name| -> Result<Kind, String> { tile(need(word.as_deref(), name)?) };
        let act = |action, judged| {
            Ok::<_, String>(Record::Action { seat: need(self.player, "player")?, action, ignored: Vec::new(), judged })
        };
        let judged =
            |action: fn(Kind) -> Action| act(action(named(&self.tile, "tile")?), self.can_hu.unwrap_or_default());
        let plain = |action| act(action, [0; 4]);
        Ok(Some(match &*self.action {
            "INIT" => vec![Record::Wind(need(self.quan, "quan")?)],
            "DEAL" => {
                let deal = |(seat, words): (Seat, &Vec<String>)| {
                    Ok(Record::Deal(seat, words.iter().map(|word| tile(word)).collect::<Result<_, _>>()?))
                };
                Seat::ALL.into_iter().zip(need(self.hand.as_ref(), "hand")?).map(deal).collect::<Result<_, String>>()?
            }
            "DRAW" => vec![judged(Action::Draw)?],
            "PLAY" => vec![judged(Action::Discard)?],
            "CHI" => vec![plain(Action::Chow(named(&self.middle, "tileCHI")?))?, judged(Action::Discard)?],
            "PENG" => vec![plain(Action::Pung(None))?, judged(Action::Discard)?],
            "GANG" if drawer == self.player => vec![plain(Action::ConcealedKong(named(&self.tile, "tile")?))?],
            "GANG" => vec![plain(Action::ClaimedKong(self.tile.as_deref().map(tile).transpose()?))?],
            "BUGANG" => vec![judged(Action::PromotedKong)?],
            "HU" => vec![
                plain(Action::Win(None))?,
                Record::Points(need(self.fan_cnt.and_then(|points| points.try_into().ok()), "fanCnt")?),
                Record::Scores(need(self.score, "score")?),
            ],
            "HUANG" => vec![Record::Exhausted, Record::Scores(self.score.unwrap_or_default())],
            "BUHUA" => return Err(format!("a flower is replaced here, and {NO_FLOWERS}")),
            _ => return Ok(None),
        }))
    }
}

fn entries(bytes: &[u8]) -> serde_json::Result<Download> {
    if bytes.starts_with(b"{") {
        serde_json::from_slice(bytes)
    } else {
        Ok(Download { logs: serde_json::from_slice(bytes)?, players: serde_json::Value::Null })
    }
}

/// Reads one match.
pub(super) fn read(text: &Unread) -> Log {
    let mut log = Log::new(text.json_name.clone(), Place::Entry(1));
    let Download { logs, players } = match entries(text.bytes.trim_ascii()) {
        Ok(download) => download,
        Err(error) => return Log { unreadable: Some(damage::problem(text, &error, WHAT)), ..log },
    };
    log.players = (0..4).map_while(|seat| Some(players.get(seat)?.get("name")?.as_str()?.to_owned())).collect();

    let mut drawer = None;
    for (number, entry) in (1..).zip(logs) {
        let Some(display) = entry.output.and_then(|output| output.display) else { continue };
        log.end = Place::Entry(number);
        match display.records(drawer) {
            Ok(Some(records)) => log.records.extend(records.into_iter().map(|record| (log.end, record))),
            Ok(None) => return log.forfeited(display.player, &display.action),
            Err(cause) => return log.stopped(cause),
        }
        drawer = display.player.filter(|_| display.action == "DRAW");
    }
    log
}
