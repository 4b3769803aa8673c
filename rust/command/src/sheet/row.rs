//! One row of a sheet.

use mahjong::notation::plain_form;
use mahjong::score::{By, RuleSet};
use mahjong::{Named, UnknownName};
use play::line::Settings;
use play::line::{Line, LineError};
use plumbing::Excerpt;
use sheet::{Entry, MOST_POINTS, MOST_TOTAL, SELF, Sheet, SheetError, Sitter};

named_enum! {
    enum Keyword as "row" {
        Win = "win",
        Draw = "draw",
        Short = "short",
        False = "false",
        Penalty = "penalty",
        Total = "total",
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

fn total(cell: &str) -> Result<i32, SheetError> {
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
    let points = if is_number { points(worth)? } else { scored(sheet, player, from.is_none(), worth, rules)? };
    Ok(Entry::Win { player, from, points: points.into(), flowers: 0 })
}

/// Adds a row, whose first cell is its keyword, and gives what it says. A row that is refused changes nothing.
pub fn add_row(sheet: &mut Sheet, cells: &[&str], rules: RuleSet) -> Result<Entry, RowError> {
    let (keyword, rest) = cells.split_first().unwrap_or((&"", &[]));
    let entry = match (Keyword::from_name(&narrow(keyword))?, rest) {
        (Keyword::Win, &[winner, from, worth]) => win(sheet, [winner, from, worth], rules)?,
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
        Entry::Draw => (Keyword::Draw, Vec::new()),
        Entry::Short { player } => (Keyword::Short, vec![name(player)]),
        Entry::False { player } => (Keyword::False, vec![name(player)]),
        Entry::Penalty { player, points } => (Keyword::Penalty, vec![name(player), points.to_string()]),
        Entry::Total { totals } => (Keyword::Total, totals.map(|total| total.to_string()).into()),
    };
    [keyword.to_string()].into_iter().chain(rest).collect()
}
