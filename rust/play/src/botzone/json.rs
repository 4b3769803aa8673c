//! Reads a match log as the Botzone site gives it.

use super::log::{Action, Log, Place, Problem, Record, tile};
use crate::game::json_fault;
use mahjong::{Kind, Seat, Wind};
use serde::Deserialize;
use words::Excerpt;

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
    fan_cnt: Option<u16>,
    score: Option<[i32; 4]>,
}

fn need<T>(field: Option<T>, name: &str) -> Result<T, String> {
    field.ok_or_else(|| format!("it has no '{name}'"))
}

impl Display {
    /// `drawer` is the seat whose draw came just before, if one did.
    fn records(&self, drawer: Option<Seat>) -> Result<Vec<Record>, String> {
        let named = |word: &Option<String>, name| -> Result<Kind, String> { tile(need(word.as_deref(), name)?) };
        let act = |action, judged| {
            Ok::<_, String>(Record::Action { seat: need(self.player, "player")?, action, ignored: Vec::new(), judged })
        };
        let judged =
            |action: fn(Kind) -> Action| act(action(named(&self.tile, "tile")?), self.can_hu.unwrap_or_default());
        let plain = |action| act(action, [0; 4]);
        Ok(match &*self.action {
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
                Record::Points(need(self.fan_cnt, "fanCnt")?),
                Record::Scores(need(self.score, "score")?),
            ],
            "HUANG" => vec![Record::Exhausted, Record::Scores(self.score.unwrap_or_default())],
            other => {
                let who = self.player.map_or("a player".into(), |seat| format!("seat {seat}"));
                return Err(format!("forfeit: {who} lost the match by {}", Excerpt::of(other)));
            }
        })
    }
}

pub(super) fn read(bytes: &[u8], id: &str) -> Log {
    let mut log = Log { id: Some(id.into()), records: Vec::new(), unreadable: None, end: Place::Entry(1) };
    let entries: Vec<Entry> = serde_json::from_slice(bytes).unwrap_or_else(|error| {
        let cause = format!("the JSON is damaged: {}", json_fault(&error));
        log.unreadable = Some(Problem { place: Place::Line(error.line() as u64), cause });
        Vec::new()
    });
    let mut drawer = None;
    for (number, entry) in (1..).zip(entries) {
        let Some(display) = entry.output.and_then(|output| output.display) else { continue };
        log.end = Place::Entry(number);
        match display.records(drawer) {
            Ok(records) => log.records.extend(records.into_iter().map(|record| (log.end, record))),
            Err(cause) => return Log { unreadable: Some(Problem { place: log.end, cause }), ..log },
        }
        drawer = display.player.filter(|_| display.action == "DRAW");
    }
    log
}
