//! The words that a page's scripts need, in one language.

use crate::draft::chow_from;
use mahjong::score::Fan;
use mahjong::{Kind, KindSet, Named, picture};
use serde::Serialize;
use speech::{Label, Lang, Phrase};
use std::collections::BTreeMap;

/// The headings that a page shares with the command's tables.
const HEADINGS: &[(&str, Phrase)] = &[
    ("Wait", Phrase::WaitHeading),
    ("OnADiscard", Phrase::OnADiscardHeading),
    ("SelfDrawn", Phrase::SelfDrawnHeading),
    ("BestFan", Phrase::BestFanHeading),
    ("ToPass", Phrase::ToPassHeading),
    ("FromThem", Phrase::FromThemHeading),
    ("FromOthers", Phrase::FromOthersHeading),
    ("Needs", Phrase::Needs),
    ("E", Phrase::East),
    ("S", Phrase::South),
    ("W", Phrase::West),
    ("N", Phrase::North),
    ("Move", Phrase::MoveHeading),
    ("Win", Phrase::WinHeading),
    ("Value", Phrase::ValueHeading),
    ("Danger", Phrase::DangerHeading),
    ("Cost", Phrase::CostHeading),
    ("Leaves", Phrase::LeavesHeading),
    ("Round", Phrase::Round),
    ("FanPoints", Phrase::Points),
    ("PointsShort", Phrase::PointsShort),
    ("InBrief", Phrase::InBrief),
    ("Total", Phrase::Total),
    ("Result", Phrase::ResultHeading),
    ("TablePoints", Phrase::TablePointsHeading),
    ("Standings", Phrase::Standings),
    ("Games", Phrase::GamesHeading),
];

/// The name of every label, with its text.
pub fn labels(lang: Lang) -> impl Iterator<Item = (&'static str, &'static str)> {
    let headings = HEADINGS.iter().map(move |(name, phrase)| (*name, phrase.text(lang)));
    Label::TABLE.iter().map(move |(name, texts)| (*name, texts[lang as usize])).chain(headings)
}

/// What a page knows of a tile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TileWords {
    code: Kind,
    name: &'static str,
    /// What stands in its corner.
    index: Option<char>,
    /// The chow that a tap on it means.
    chow: Vec<Kind>,
}

/// The labels of a page, and the names of the tiles and the fans.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Vocabulary {
    lang: Lang,
    labels: BTreeMap<&'static str, &'static str>,
    /// In table order.
    tiles: Vec<TileWords>,
    fans: BTreeMap<Fan, &'static str>,
}

impl Vocabulary {
    /// All of them in one language.
    pub fn of(lang: Lang) -> Vocabulary {
        let words =
            |code| TileWords { code, name: lang.tile_name(code), index: picture::index(code), chow: chow_from(code) };
        Vocabulary {
            lang,
            labels: labels(lang).collect(),
            tiles: KindSet::ALL.into_iter().map(words).collect(),
            fans: Fan::ALL.iter().map(|fan| (*fan, lang.fan_name(*fan))).collect(),
        }
    }
}
