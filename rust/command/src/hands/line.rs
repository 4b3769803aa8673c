//! One line of input: `HAND` or `HAND ; SETTINGS`.

use super::{SettingError, Settings};
use mahjong::hand::HandError;
use mahjong::notation::{Dialect, NotationError, TEXT_LIMIT, parse_hand, plain_form};
use mahjong::score::ScoreError;
use mahjong::{Hand, Kind, KindSet};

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
}

impl LineError {
    /// Where the caret goes, in characters from 1.
    pub(crate) fn column(&self) -> usize {
        match self {
            LineError::NotUtf8 { column } | LineError::Suffix { column } | LineError::Setting { column, .. } => *column,
            LineError::Notation(error) => error.column,
            _ => 1,
        }
    }
}

pub(crate) struct Line {
    pub hand: Hand,
    /// The concealed tile that was written last.
    pub last_written: Option<Kind>,
    pub settings: Settings,
}

impl Line {
    pub fn read(text: &str, defaults: &Settings) -> Result<Line, LineError> {
        let text = unquoted(text);
        let (hand, rest) = text.split_once([';', '；']).unwrap_or((&text, ""));
        let words = words(rest, hand.chars().count() + 2);
        let pairs: Vec<_> = words
            .iter()
            .map(|(_, word)| word.split_once('=').map_or((&**word, None), |(key, value)| (key, Some(value))))
            .collect();
        let mut settings = defaults.clone();
        let apply_own = |settings: &mut Settings| {
            settings.apply(&pairs).map_err(|(index, error)| LineError::Setting { error, column: words[index].0 })
        };
        apply_own(&mut settings)?;
        let mut tiles = hand;
        if let Some((before, suffix)) = hand.split_once(['|', '｜']) {
            let column = before.chars().count() + 1;
            if settings.dialect != Dialect::Bracket {
                return Err(LineError::Suffix { column });
            }
            let suffix: String = suffix.chars().map(plain_form).filter(|c| *c != ' ').collect();
            settings.apply_suffix(&suffix).map_err(|error| LineError::Setting { error, column })?;
            // The suffix overrides the options, and the line's own settings override the suffix.
            apply_own(&mut settings)?;
            tiles = before;
        }
        let written = parse_hand(tiles, settings.dialect)?;
        let last_written = written.loose.into_iter().rfind(|kind| KindSet::PLAYING.contains(*kind));
        Ok(Line { hand: written.hand, last_written, settings })
    }

    /// The hand and the winning tile that the settings name. A hand of 13 takes that tile.
    pub fn with_winning_tile(&self) -> Result<(Hand, Option<Kind>), HandError> {
        let added = self.settings.win.filter(|_| self.hand.total() == Hand::FULL);
        Ok((added.map_or(Ok(self.hand), |tile| self.hand.with(tile))?, self.settings.win))
    }
}

/// Blanks the quotes that a spreadsheet or a word processor puts around a line, so that columns stay true.
fn unquoted(text: &str) -> std::borrow::Cow<'_, str> {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let trimmed = text.trim_matches(|c| plain_form(c) == ' ');
    let inside = QUOTES.iter().find_map(|(open, close)| trimmed.strip_prefix(*open)?.strip_suffix(*close));
    let indent = || text.chars().take_while(|c| plain_form(*c) == ' ').count() + 1;
    inside.map_or(text.into(), |inside| (" ".repeat(indent()) + inside).into())
}

/// The settings as words, each with its column. Spaces around `=` do not split a word, and commas split words
/// everywhere but in a list of seen tiles.
fn words(text: &str, first_column: usize) -> Vec<(usize, String)> {
    let mut words: Vec<(usize, String)> = Vec::new();
    let mut after_gap = true;
    for (column, c) in (first_column..).zip(text.chars()) {
        let in_list =
            || words.last().and_then(|(_, word)| word.get(..5)).is_some_and(|key| key.eq_ignore_ascii_case("seen="));
        let c = if matches!(c, ',' | '，') && !after_gap && in_list() { ',' } else { plain_form(c) };
        let is_gap = matches!(c, ' ' | ';');
        match words.last_mut() {
            _ if is_gap => {}
            Some((_, word)) if !after_gap || c == '=' || word.ends_with('=') => word.push(c),
            _ => words.push((column, c.into())),
        }
        after_gap = is_gap;
    }
    words
}
