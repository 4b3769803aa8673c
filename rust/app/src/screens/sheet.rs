//! The Sheet screen.

use super::{Answered, Asker};
use crate::limits::MOST_ROWS;
use crate::message::Refusal;
use command::sheet::{kept_as_csv, kept_from_csv};
use serde::{Deserialize, Serialize};
use speech::{Cause, Lang, Refused, say};
use views::sheet::{Evening, Kept};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SheetQuestion {
    games: Vec<Kept>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SheetAnswer {
    evening: Evening,
    /// The file that `mahjong sheet` reads.
    csv: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CsvQuestion {
    text: String,
}

fn check_size(games: &[Kept], lang: Lang) -> Answered<()> {
    let rows: usize = games.iter().map(|game| 1 + game.entries.len()).sum();
    if rows > MOST_ROWS { Err(Refusal::shown(413, lang, say!(lang, Cause::MostRows, MOST_ROWS))) } else { Ok(()) }
}

pub(super) fn sheet(SheetQuestion { games }: SheetQuestion, Asker { lang, .. }: Asker) -> Answered<SheetAnswer> {
    check_size(&games, lang)?;
    Ok(SheetAnswer { evening: Evening::of(&games, lang)?, csv: kept_as_csv(&games) })
}

pub(super) fn csv(CsvQuestion { text }: CsvQuestion, Asker { lang, .. }: Asker) -> Answered<Vec<Kept>> {
    let games = kept_from_csv(&text).map_err(|error| Refusal::shown(422, lang, error.words(lang)))?;
    check_size(&games, lang).map(|()| games)
}
