//! One row of a sheet.

use super::fan_list;
use mahjong::notation::plain_form;
use mahjong::score::{By, RuleSet};
use mahjong::{Named, UnknownName};
use play::line::Settings;
use play::line::{Line, LineError};
use plumbing::Excerpt;
use sheet::{Entry, MOST_DEDUCTED, MOST_POINTS, MOST_TOTAL, SELF, Sheet, SheetError, Sitter};

named_enum! {
    enum Keyword as "row" {
        Win = "win",
        Draw = "draw",
        Short = "short",
        False = "false",
        Penalty = "penalty",
        Total = "total",
        Result = "result",
        Deduct = "deduct",
        End = "end",
    }
}

/// Why a row is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RowError {
    #[error(transparent)]
    Keyword(#[from] UnknownName),
    #[error("the row must be {form}, and it has {found} cells; put a cell in quotes if it holds the separator")]
    Cells { form: &'static str, found: usize },
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("in the winning hand, {0}")]
    Hand(#[from] LineError),
    #[error("the winning hand is not complete; for a win called with no complete hand, write false,NAME")]
    Incomplete,
    #[error("the winning hand has 13 tiles; add the winning tile, as in + 5p")]
    NoWinningTile,
    #[error("a quote opens here, and is not closed before the next row")]
    OpenQuote,
    #[error("the winning hand's {0} is not what the sheet gives; leave that setting out")]
    Contradiction(&'static str),
    #[error("no fan is called {0}{1}")]
    NoFan(Excerpt, String),
    #[error("{0} and {1} cannot both count")]
    Excluded(&'static str, &'static str),
    #[error("{0} counts only once")]
    Repeated(&'static str),
    #[error("{0} does not fit the way that the row says the hand was won")]
    WrongWay(&'static str),
    #[error("the header has no column {0}; it needs Table, Player and Score")]
    NoColumn(&'static str),
}

impl Keyword {
    const fn form(self) -> &'static str {
        match self {
            Keyword::Win => "win,WINNER,FROM,POINTS",
            Keyword::Draw => "draw",
            Keyword::Short => "short,NAME",
            Keyword::False => "false,NAME",
            Keyword::Penalty => "penalty,NAME,POINTS",
            Keyword::Total => "total,FIRST,SECOND,THIRD,FOURTH",
            Keyword::Result => "result,FIRST,SECOND,THIRD,FOURTH",
            Keyword::Deduct => "deduct,NAME,TABLE_POINTS",
            Keyword::End => "end",
        }
    }
}

/// How many cells the row of this keyword has, if it is one.
pub(super) fn cells_of(keyword: &str) -> Option<usize> {
    Keyword::from_name(&narrow(keyword)).ok().map(|keyword| keyword.form().split(',').count())
}

/// A keyword or a number, without the full-width forms that a Chinese keyboard types.
pub(super) fn narrow(cell: &str) -> String {
    cell.chars().map(|c| if c.is_ascii() { c } else { plain_form(c) }).collect()
}

/// A spreadsheet may write 12 as 12.00, and a word processor a minus as a dash.
fn whole_number<T: std::str::FromStr>(cell: &str) -> Option<T> {
    let text = narrow(cell).replace(['−', '–'], "-");
    let is_no_fraction = |decimals: &str| decimals.bytes().all(|digit| digit == b'0');
    let whole = text.split_once('.').filter(|(_, decimals)| is_no_fraction(decimals));
    whole.map_or(&*text, |(whole, _)| whole).parse().ok()
}

fn points(cell: &str) -> Result<u16, SheetError> {
    whole_number(cell).filter(|points| *points <= MOST_POINTS).ok_or_else(|| SheetError::Points(Excerpt::of(cell)))
}

fn hundredths(cell: &str) -> Result<u16, SheetError> {
    let points = narrow(cell)
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|points| (0.0..=MOST_DEDUCTED.into()).contains(points));
    points.map(|points| (100.0 * points).round() as u16).ok_or_else(|| SheetError::Deduction(Excerpt::of(cell)))
}

pub(super) fn total(cell: &str) -> Result<i32, SheetError> {
    let total = whole_number(cell).filter(|total| (-MOST_TOTAL..=MOST_TOTAL).contains(total));
    total.ok_or_else(|| SheetError::Total(Excerpt::of(cell)))
}

/// The points of a line that `mahjong score` reads, with its winds and its way to win from the sheet.
fn scored(sheet: &Sheet, winner: Sitter, is_drawn: bool, text: &str, rules: RuleSet) -> Result<u16, RowError> {
    let hand = sheet.current()?;
    let (prevailing, seat) = (Some(hand.prevailing), Some(hand.winds[winner]));
    let by = Some(if is_drawn { By::SelfDraw } else { By::Discard });
    let mut settings = Settings::default();
    (settings.by, settings.prevailing, settings.seat, settings.rules) = (by, prevailing, seat, Some(rules));
    let line = Line::read(text, &settings)?;

    let given = &line.settings;
    match () {
        () if given.prevailing != prevailing => return Err(RowError::Contradiction("prevailing")),
        () if given.seat != seat => return Err(RowError::Contradiction("seat")),
        () if (given.by == Some(By::SelfDraw)) != is_drawn => return Err(RowError::Contradiction("by")),
        () if line.is_waiting() => return Err(RowError::NoWinningTile),
        () => {}
    }
    let tally = line.scored()?.tally.ok_or(RowError::Incomplete)?;
    if tally.minimum_met() { Ok(tally.points()) } else { Err(SheetError::UnderMinimum(tally.basic()).into()) }
}

fn win(sheet: &Sheet, [winner, from, worth]: [&str; 3], rules: RuleSet) -> Result<Entry, RowError> {
    let player = sheet.player(winner)?;
    let from = if narrow(from).eq_ignore_ascii_case(SELF) { None } else { Some(sheet.player(from)?) };
    let is_number = narrow(worth).chars().all(|c| c.is_ascii_digit() || c.is_ascii_punctuation());
    let (points, flowers) = match is_number {
        true => (points(worth)?, 0),
        false => match scored(sheet, player, from.is_none(), worth, rules) {
            Err(RowError::Hand(_)) if fan_list::is_one(worth) => fan_list::points(worth, from.is_none(), rules)?,
            points => (points?, 0),
        },
    };
    Ok(Entry::Win { player, from, points: points.into(), flowers })
}

/// Adds a row, whose first cell is its keyword, and gives what it says. A row that is refused changes nothing.
pub fn add_row(sheet: &mut Sheet, cells: &[&str], rules: RuleSet) -> Result<Entry, RowError> {
    let (keyword, rest) = cells.split_first().unwrap_or((&"", &[]));
    let entry = match (Keyword::from_name(&narrow(keyword))?, rest) {
        (Keyword::Win, &[winner, from, worth]) => win(sheet, [winner, from, worth], rules)?,
        (Keyword::Win, [winner, from, fans @ ..]) if fans.first().is_some_and(|first| fan_list::is_one(first)) => {
            win(sheet, [winner, from, &fans.join(", ")], rules)?
        }
        (Keyword::Result, [a, b, c, d]) => Entry::Result { totals: [total(a)?, total(b)?, total(c)?, total(d)?] },
        (Keyword::Deduct, [name, taken]) => {
            Entry::Deduct { player: sheet.player(name)?, hundredths: hundredths(taken)? }
        }
        (Keyword::End, []) => Entry::End,
        (Keyword::Draw, []) => Entry::Draw,
        (Keyword::Short, [name]) => Entry::Short { player: sheet.player(name)? },
        (Keyword::False, [name]) => Entry::False { player: sheet.player(name)? },
        (Keyword::Penalty, [name, taken]) => {
            Entry::Penalty { player: sheet.player(name)?, points: points(taken)?.into() }
        }
        (Keyword::Total, [a, b, c, d]) => Entry::Total { totals: [total(a)?, total(b)?, total(c)?, total(d)?] },
        (keyword, _) => return Err(RowError::Cells { form: keyword.form(), found: cells.len() }),
    };
    sheet.enter(entry)?;
    Ok(entry)
}

/// The cells that [`add_row`] reads as this entry.
pub(super) fn cells(entry: Entry, names: &[String; 4]) -> Vec<String> {
    let name = |player: Sitter| names[player].clone();
    let (keyword, rest) = match entry {
        Entry::Win { player, from, points, .. } => {
            (Keyword::Win, vec![name(player), from.map_or(SELF.into(), name), points.to_string()])
        }
        Entry::Result { totals } => (Keyword::Result, totals.map(|total| total.to_string()).into()),
        Entry::Deduct { player, hundredths } => {
            (Keyword::Deduct, vec![name(player), (f64::from(hundredths) / 100.0).to_string()])
        }
        Entry::End => (Keyword::End, Vec::new()),
        Entry::Draw => (Keyword::Draw, Vec::new()),
        Entry::Short { player } => (Keyword::Short, vec![name(player)]),
        Entry::False { player } => (Keyword::False, vec![name(player)]),
        Entry::Penalty { player, points } => (Keyword::Penalty, vec![name(player), points.to_string()]),
        Entry::Total { totals } => (Keyword::Total, totals.map(|total| total.to_string()).into()),
    };
    [keyword.to_string()].into_iter().chain(rest).collect()
}
