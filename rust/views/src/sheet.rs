//! An evening's score sheets, as the app keeps them: for each game four names, and rows of which any can be corrected.

use crate::complaint::Complaint;
use ::sheet::{Entry, League, LeagueRow, PlayerNeed, Sheet, SheetError, Sitter, Summary};
use mahjong::score::result::{HANDS, ROUNDS};
use mahjong::{Named, Seat};
use serde::{Deserialize, Serialize};
use speech::{Cause, Lang, Message, Refused, sheet};

/// A win of more points is more often a slip of the finger. It is more than any one fan gives with its usual company.
const MOST_UNQUESTIONED: i32 = 130;

/// How many games may begin before a player sits down again.
const MOST_TABLES: usize = 50;

/// One game. The app stores this, so its JSON is a released format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Kept {
    /// As they sit at the start.
    pub players: [String; 4],
    /// The rows.
    pub entries: Vec<Entry>,
}

/// The winds of a hand.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Seating {
    hand: u8,
    /// The round's wind and each player's, as a setting names them.
    prevailing: &'static str,
    winds: [&'static str; 4],
    /// Who sits where, if a new round begins with this hand.
    change: Option<Message>,
}

/// One row, added up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SheetRow {
    seating: Option<Seating>,
    words: Message,
    changes: [i32; 4],
    /// A question to ask before such a row is kept.
    doubt: Option<Message>,
}

/// The points with which one player passes another in the last hand.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NeedRow {
    player: Sitter,
    rival: Sitter,
    from_them: i32,
    from_others: i32,
    self_drawn: i32,
}

/// A game, added up. Each list of four is by player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Tallied {
    rows: Vec<SheetRow>,
    totals: [i32; 4],
    places: [u8; 4],
    table_points: [f64; 4],
    /// The hand to be played next, unless the game is over.
    seating: Option<Seating>,
    needs: Vec<NeedRow>,
}

/// An evening, added up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Evening {
    games: Vec<Tallied>,
    standings: Vec<LeagueRow>,
    /// The number of each game that is still in play, and so is not in them.
    in_play: Vec<usize>,
}

impl Seating {
    fn next(sheet: &Sheet, lang: Lang) -> Option<Seating> {
        let hand = sheet.current().ok()?;
        let opens_round = hand.hand > 1 && hand.hand % (HANDS / ROUNDS) == 1;
        Some(Seating {
            hand: hand.hand,
            prevailing: hand.prevailing.name(),
            winds: hand.winds.map(Named::name),
            change: opens_round.then(|| sheet::change_of_seats(lang, &hand, sheet.summary().players)),
        })
    }
}

fn need_rows(needs: [Vec<PlayerNeed>; 4]) -> Vec<NeedRow> {
    let row = |player, PlayerNeed { player: rival, need }| {
        let [from_them, from_others, self_drawn] =
            [need.from_them, need.from_others, need.self_drawn].map(|points| points as i32);
        NeedRow { player, rival, from_them, from_others, self_drawn }
    };
    Seat::ALL
        .into_iter()
        .zip(needs)
        .flat_map(|(player, needs)| needs.into_iter().map(move |need| row(player, need)))
        .collect()
}

fn complaint(error: &SheetError, row: Option<usize>, lang: Lang) -> Complaint {
    let about = match error {
        SheetError::Names => "names",
        SheetError::UnderMinimum(_) | SheetError::Points(_) => "points",
        _ => "entry",
    };
    let cause = row.map_or_else(|| error.words(lang), |row| say!(lang, Cause::InRow, row, error.words(lang)));
    Complaint::new(lang, cause, Some(about))
}

impl Kept {
    fn tally(&self, lang: Lang) -> Result<(Sheet, Tallied), Complaint> {
        let mut sheet = Sheet::new(self.players.clone()).map_err(|error| complaint(&error, None, lang))?;
        let mut rows = Vec::new();
        for (number, &entry) in (1..).zip(&self.entries) {
            let (seating, before) = (Seating::next(&sheet, lang), sheet.summary().totals);
            sheet
                .enter(entry)
                .map_err(|error| complaint(&error, (number < self.entries.len()).then_some(number), lang))?;
            let after = sheet.summary().totals;
            let doubt = match entry {
                Entry::Win { points, .. } if points > MOST_UNQUESTIONED => Some(say!(lang, RareWin, points)),
                _ => None,
            };
            let (words, changes) =
                (sheet::entry(lang, entry, &self.players), Seat::ALL.map(|at| after[at].saturating_sub(before[at])));
            rows.push(SheetRow { seating, words, changes, doubt });
        }
        let Summary { totals, places, table_points, needs, .. } = sheet.summary();
        let (seating, needs) = (Seating::next(&sheet, lang), needs.map(need_rows).unwrap_or_default());
        Ok((sheet, Tallied { rows, totals, places, table_points, seating, needs }))
    }
}

impl Evening {
    /// Adds up each game, and the standings over all of them.
    pub fn of(games: &[Kept], lang: Lang) -> Result<Evening, Complaint> {
        let (sheets, games): (Vec<_>, _) = games.iter().map(|game| game.tally(lang)).collect::<Result<_, _>>()?;
        let mut league = League::default();
        let mut in_play = Vec::new();
        for (number, sheet) in (1..).zip(&sheets) {
            // A game is over once any of its players has gone on to another.
            match sheet.current().is_ok()
                && !sheets[number..].iter().take(MOST_TABLES).any(|later| later.shares_a_player_with(sheet))
            {
                true => in_play.push(number),
                false => league.add(sheet),
            }
        }
        Ok(Evening { games, standings: league.standings(), in_play })
    }
}
