//! One line of input: `HAND` or `HAND ; SETTINGS`.

use super::suffix::{self, SuffixError};
use super::wording::{self, Typed, TypedError, apply_typed};
use super::{Key, Settings, Situation, SituationError, Win};
use super::{ending, link};
use mahjong::hand::HandError;
use mahjong::notation::{Dialect, NotationError, TEXT_LIMIT, parse_hand, plain_form};
use mahjong::score::{By, Context, ScoreError};
use mahjong::{Hand, Wind};
use plumbing::Excerpt;

/// Why a line has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LineError {
    #[error("the line is longer than the limit of {TEXT_LIMIT} bytes (4 KiB)")]
    TooLong,
    #[error("{key} is limited to {most} here, so that every answer is quick")]
    Capped { key: Key, most: u32 },
    #[error("the text is not UTF-8 (column {column}); save it as UTF-8")]
    NotUtf8 { column: usize },
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("{error} (column {column})")]
    Setting { error: TypedError, column: usize },
    #[error("{error} (column {column})")]
    Ending { error: SuffixError, column: usize },
    #[error(transparent)]
    Hand(#[from] HandError),
    #[error(transparent)]
    Score(#[from] ScoreError),
    #[error("'|' is not a tile (column {column}); for the Chinese calculators' form, use dialect 'bracket'")]
    Bar { column: usize },
    #[error("the link has no hand in it; it needs one after q=")]
    EmptyLink,
    #[error("in the link's hand {hand}, {error}")]
    Link { hand: Excerpt, error: Box<LineError> },
    #[error("no fan matches {0}{1}")]
    NoFan(Excerpt, String),
    #[error("{error}{}", .column.map(|column| format!(" (column {column})")).unwrap_or_default())]
    Situation { error: SituationError, column: Option<usize> },
}

impl LineError {
    /// Where the fault is, in characters from 1.
    pub fn column(&self) -> usize {
        match self {
            LineError::NotUtf8 { column }
            | LineError::Bar { column }
            | LineError::Setting { column, .. }
            | LineError::Ending { column, .. }
            | LineError::Situation { column: Some(column), .. } => *column,
            LineError::Notation(error) => error.column,
            _ => 1,
        }
    }
}

/// Reads a line as a person types it. A setting that it does not give has its default.
pub fn read_line(text: &str, defaults: &Settings) -> Result<Situation, LineError> {
    Line::read(text, defaults).map(|line| line.situation)
}

/// A line that has been read. Unlike a program, a person who gives no winds means east, and a win on a discard.
pub struct Line {
    /// What it says.
    pub situation: Situation,
    /// Where each setting was written.
    columns: Vec<(Key, usize)>,
}

impl std::ops::Deref for Line {
    type Target = Situation;

    fn deref(&self) -> &Situation {
        &self.situation
    }
}

fn placed(columns: &[(Key, usize)], error: SituationError) -> LineError {
    let column = columns.iter().find(|(key, _)| Some(*key) == error.key()).map(|(_, column)| *column);
    LineError::Situation { error, column }
}

impl Line {
    /// A setting that the text does not give has its default.
    pub fn read(text: &str, defaults: &Settings) -> Result<Line, LineError> {
        if text.len() > TEXT_LIMIT {
            return Err(LineError::TooLong);
        }
        let text = unquoted(text);
        let (before, rest) = split_at_mark(&text, ';').unwrap_or((&text, ""));
        let Some(query) = link::query(before) else { return Line::of_parts(before, rest, defaults) };
        let hand = link::hand(query).ok_or(LineError::EmptyLink)?;
        let mut defaults = defaults.clone();
        defaults.dialect = Some(Dialect::Bracket);
        Line::of_parts(&hand, rest, &defaults)
            .map_err(|error| LineError::Link { hand: Excerpt::of(&hand), error: error.into() })
    }

    /// Reads what stands before and after the `;`.
    fn of_parts(before: &str, rest: &str, defaults: &Settings) -> Result<Line, LineError> {
        let ((hand, way_of_hand), (rest, way_at_end)) = (ending::split(before), ending::split(rest));
        let rest = wording::plain(rest);
        let mut typed = wording::settings(&rest);
        typed.extend([way_at_end, way_of_hand].into_iter().flatten().map(|by| Typed::way(by, rest.len())));
        let column_of = |index: usize| before.chars().count() + 2 + rest[..typed[index].start].chars().count();
        let apply_own = |settings: &mut Settings| {
            apply_typed(settings, typed.iter().map(|setting| (setting.name, setting.value.as_deref())))
                .map_err(|(index, error)| LineError::Setting { error, column: column_of(index) })
        };

        let mut settings = defaults.clone();
        apply_own(&mut settings)?;
        let (tiles, suffix) = split_at_mark(hand, '|').map_or((hand, None), |(tiles, rest)| (tiles, Some(rest)));
        let mut dialect = settings.dialect.unwrap_or_default();
        if let Some(suffix) = suffix {
            let column = tiles.chars().count() + 1;
            if dialect != Dialect::Bracket && !dialect.is_default() {
                return Err(LineError::Bar { column });
            }
            suffix::apply(suffix, &mut settings).map_err(|error| LineError::Ending { error, column })?;
            // The suffix overrides the options, and the line's own settings override the suffix.
            apply_own(&mut settings)?;
        }
        settings.prevailing = settings.round().or(Some(Wind::East));
        settings.seat.get_or_insert(Wind::East);

        let mut written = parse_hand(tiles, dialect);
        if suffix.is_some() && !tiles.chars().any(|c| plain_form(c) == '[') {
            dialect = Dialect::Bracket;
            written = parse_hand(tiles, dialect).or_else(|error| written.map_err(|_| error));
        }
        let keyed = |index: usize| Some((Key::typed(typed[index].name).ok()?, column_of(index)));
        let columns: Vec<_> = (0..typed.len()).filter_map(keyed).collect();
        let situation = Situation::new(written?, settings).map_err(|error| placed(&columns, error))?;
        Ok(Line { situation, columns })
    }

    /// Points at the setting that an error is about.
    pub fn placed(&self, error: SituationError) -> LineError {
        placed(&self.columns, error)
    }

    /// The circumstances of a win.
    pub fn context(&self) -> Context {
        let given = self.settings.context();
        Context { by: given.by.or(Some(By::Discard)), ..given }
    }

    /// The hand as a win, by default on the tile that was written last.
    pub fn scored(&self) -> Result<Win, LineError> {
        if !self.is_whole() {
            return Err(HandError::Size { found: self.hand.total(), wanted: "13 or 14" }.into());
        }
        self.win_by(self.context().by, self.named.or(self.last_written)).map_err(|error| self.placed(error))
    }

    /// Whether it has 13 tiles, and does not name a 14th.
    pub fn is_waiting(&self) -> bool {
        self.with_named_tile().is_ok_and(|hand| hand.total() == Hand::FULL)
    }
}

/// The text before and after the first of this mark, in its plain or its full-width form.
fn split_at_mark(text: &str, mark: char) -> Option<(&str, &str)> {
    if text.is_ascii() { text.split_once(mark) } else { text.split_once(|c| plain_form(c) == mark) }
}

/// Blanks the quotes that a spreadsheet or a word processor puts around a line, so that columns stay true.
fn unquoted(text: &str) -> std::borrow::Cow<'_, str> {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let trimmed = text.trim_matches(|c| plain_form(c) == ' ');
    let inside = QUOTES.iter().find_map(|(open, close)| trimmed.strip_prefix(*open)?.strip_suffix(*close));
    let indent = || text.chars().take_while(|c| plain_form(*c) == ' ').count() + 1;
    inside.map_or(text.into(), |inside| (" ".repeat(indent()) + inside).into())
}
