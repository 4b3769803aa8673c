//! One line of input: `HAND` or `HAND ; SETTINGS`.

use super::{SettingError, Settings, wording};
use mahjong::hand::HandError;
use mahjong::notation::{Dialect, NotationError, TEXT_LIMIT, parse_hand, plain_form};
use mahjong::plan::Goal;
use mahjong::score::{self, By, Context, ScoreError, Tally};
use mahjong::{Bag, Hand, Kind, KindSet, Named};
use play::seat::{Knowledge, Part, Sketch, SketchError, ViewError};

/// Why a line has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LineError {
    #[error("the line is longer than the limit of {TEXT_LIMIT} bytes (4 KiB)")]
    TooLong,
    #[error("the text is not UTF-8 (column {column}); save it as UTF-8")]
    NotUtf8 { column: usize },
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("{error} (column {column})")]
    Setting { error: SettingError, column: usize },
    #[error(transparent)]
    Hand(#[from] HandError),
    #[error(transparent)]
    Score(#[from] ScoreError),
    #[error("'|' is not a tile (column {column}); for the Chinese calculators' form, use dialect 'bracket'")]
    Suffix { column: usize },
    #[error("{error} (column {column})")]
    Table { error: SketchError, column: usize },
    #[error(transparent)]
    View(#[from] ViewError),
    #[error("the hand marks one winning tile with '+', and win= names another")]
    TwoWinningTiles,
}

impl LineError {
    /// Where the caret goes, in characters from 1.
    pub(crate) fn column(&self) -> usize {
        match self {
            LineError::NotUtf8 { column } | LineError::Suffix { column } | LineError::Setting { column, .. } => *column,
            LineError::Table { column, .. } => *column,
            LineError::Notation(error) => error.column,
            _ => 1,
        }
    }
}

pub(crate) struct Line {
    pub hand: Hand,
    /// The concealed tile that was written last.
    pub last_written: Option<Kind>,
    /// The tile that was written after a `+`.
    pub marked: Option<Kind>,
    /// The tiles that the settings put in sight.
    pub seen: Bag,
    pub settings: Settings,
    /// Where each part of the table was written.
    columns: Vec<(Part, usize)>,
}

impl Line {
    pub fn read(text: &str, defaults: &Settings) -> Result<Line, LineError> {
        let text = unquoted(text);
        let (before, rest) = split_at_mark(&text, ';').unwrap_or((&text, ""));
        let rest = wording::plain(rest);
        let typed = wording::settings(&rest);
        let column_of = |index: usize| before.chars().count() + 2 + rest[..typed[index].start].chars().count();
        let pairs: Vec<_> = typed.iter().map(|setting| (setting.name, setting.value.as_deref())).collect();
        let apply_own = |settings: &mut Settings| {
            settings.apply(&pairs).map_err(|(index, error)| LineError::Setting { error, column: column_of(index) })
        };

        let mut settings = defaults.clone();
        apply_own(&mut settings)?;
        let (tiles, suffix) = split_at_mark(before, '|').map_or((before, None), |(tiles, rest)| (tiles, Some(rest)));
        if let Some(suffix) = suffix {
            read_suffix(tiles, suffix, &mut settings)?;
            // The suffix overrides the options, and the line's own settings override the suffix.
            apply_own(&mut settings)?;
        }

        let written = parse_hand(tiles, settings.dialect)?;
        let (hand, marked) = (written.hand, written.winning);
        if marked.zip(settings.win).is_some_and(|(marked, named)| marked != named) {
            return Err(LineError::TwoWinningTiles);
        }
        let last_written = marked.or(written.loose.into_iter().rfind(|kind| KindSet::PLAYING.contains(*kind)));
        let mut line = Line { hand, last_written, marked, seen: settings.seen, settings, columns: Vec::new() };
        if line.settings.table.is_some() {
            let named = |index: usize| Some((Part::from_name(typed[index].name).ok()?, column_of(index)));
            line.columns = (0..typed.len()).filter_map(named).collect();
            let before_offer = Sketch { offer: None, ..line.settings.sketch() };
            line.seen = before_offer.all_seen(&hand).map_err(|error| line.placed(error))?;
        }
        Ok(line)
    }

    fn placed(&self, error: SketchError) -> LineError {
        let column = self.columns.iter().find(|(part, _)| *part == error.part).map_or(1, |(_, column)| *column);
        LineError::Table { error, column }
    }

    /// Whether the hand has 13 or 14 tiles.
    pub fn is_whole(&self) -> bool {
        (Hand::FULL..=Hand::FULL + 1).contains(&self.hand.total())
    }

    pub fn goal(&self) -> Goal {
        let Context { prevailing, seat, rules, by, .. } = self.settings.context;
        let (is_self_drawn, minimum) = (by == Some(By::SelfDraw), self.settings.minimum);
        Goal { prevailing, seat, rules, is_self_drawn, minimum, seen: self.seen, ..Goal::default() }
    }

    /// What a seat with this hand knows at the table that the settings describe.
    pub fn knowledge(&self) -> Result<Knowledge<'static>, LineError> {
        let is_held = |tile: &Kind| self.hand.concealed().kinds().contains(*tile);
        let drawn = self.settings.win.filter(is_held).or(self.last_written);
        let sketch = Sketch { drawn, ..self.settings.sketch() };
        sketch.knowledge(&self.hand).map_err(|error| self.placed(error))
    }

    /// The hand and the winning tile that the line names. A hand of 13 takes the tile of `win=`.
    pub fn with_winning_tile(&self) -> Result<(Hand, Option<Kind>), HandError> {
        let added = self.settings.win.filter(|_| self.hand.total() == Hand::FULL && self.marked.is_none());
        Ok((added.map_or(Ok(self.hand), |tile| self.hand.with(tile))?, self.settings.win.or(self.marked)))
    }

    /// The 14 tiles, the winning one, and their score if they are complete.
    pub fn scored(&self) -> Result<(Hand, Option<Kind>, Option<Tally>), LineError> {
        let (hand, win) = self.with_winning_tile()?;
        if hand.total() != Hand::FULL + 1 {
            return Err(HandError::Size { found: self.hand.total(), wanted: "13 or 14" }.into());
        }
        let win = win.or(self.last_written);
        let context = self.settings.context.with_seen(&hand, win, self.seen)?;
        Ok((hand, win, score::score(&hand, win, &context)?))
    }
}

/// The text before and after the first of this mark, in its plain or its full-width form.
fn split_at_mark(text: &str, mark: char) -> Option<(&str, &str)> {
    if text.is_ascii() { text.split_once(mark) } else { text.split_once(|c| plain_form(c) == mark) }
}

/// Reads what follows the first bar in the Chinese calculators' form.
fn read_suffix(tiles: &str, suffix: &str, settings: &mut Settings) -> Result<(), LineError> {
    let (column, has_brackets) = (tiles.chars().count() + 1, tiles.chars().any(|c| plain_form(c) == '['));
    if settings.dialect != Dialect::Bracket && !(settings.dialect.is_default() && has_brackets) {
        return Err(LineError::Suffix { column });
    }
    let suffix: String = suffix.chars().map(plain_form).filter(|c| *c != ' ').collect();
    settings.apply_suffix(&suffix).map_err(|error| LineError::Setting { error, column })
}

/// Blanks the quotes that a spreadsheet or a word processor puts around a line, so that columns stay true.
fn unquoted(text: &str) -> std::borrow::Cow<'_, str> {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let trimmed = text.trim_matches(|c| plain_form(c) == ' ');
    let inside = QUOTES.iter().find_map(|(open, close)| trimmed.strip_prefix(*open)?.strip_suffix(*close));
    let indent = || text.chars().take_while(|c| plain_form(*c) == ' ').count() + 1;
    inside.map_or(text.into(), |inside| (" ".repeat(indent()) + inside).into())
}
