//! Quotes a person's text in a message, so that it stays short and stays text on a terminal.

use std::fmt::{self, Write};

/// The most characters of the input that a message quotes.
pub const LIMIT: usize = 60;

/// The start of some text, which displays in single quotes with control characters escaped.
///
/// ```
/// # use plumbing::Excerpt;
/// assert_eq!(Excerpt::of("a\0b").to_string(), r"'a\x{0}b'");
/// assert!(Excerpt::of(&"x".repeat(100)).to_string().ends_with("x...'"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    /// Keeps the first [`LIMIT`] characters.
    pub fn of(text: &str) -> Self {
        Self::of_chars(text.chars())
    }

    /// Keeps the first [`LIMIT`] characters, and reads only one more.
    pub fn of_chars(text: impl IntoIterator<Item = char>) -> Self {
        let mut text = text.into_iter();
        let mut kept = escaped(text.by_ref().take(LIMIT));
        if text.next().is_some() {
            kept.push_str("...");
        }
        Self(kept)
    }

    /// The escaped text without its quotes.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.0)
    }
}

/// The whole text, with the characters that a terminal would obey escaped.
pub fn printable(text: &str) -> String {
    escaped(text.chars())
}

fn escaped(text: impl Iterator<Item = char>) -> String {
    let mut out = String::new();
    for c in text {
        let steers_layout = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
        if c.is_control() || steers_layout || c == '\u{feff}' {
            let _ = write!(out, "\\x{{{:x}}}", u32::from(c));
        } else {
            out.push(c);
        }
    }
    out
}

/// How many terminal cells the text takes.
pub fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

/// Two lines: the text around the characters `start..end`, and carets under them.
///
/// ```
/// assert_eq!(plumbing::pointer("R U Q", 4, 5), "R U Q\n    ^");
/// ```
pub fn pointer(text: &str, start: usize, end: usize) -> String {
    let fits = text.chars().nth(LIMIT).is_none();
    let skipped = if fits { 0 } else { start.saturating_sub(LIMIT / 2) };
    let mut rest = text.chars().skip(skipped).map(|c| if c == '\t' { ' ' } else { c });
    let lead = start - skipped;
    let marked = end.saturating_sub(start).min(LIMIT.saturating_sub(lead));
    let before = if skipped > 0 { "..." } else { "" }.to_owned() + &escaped(rest.by_ref().take(lead));
    let fault = escaped(rest.by_ref().take(marked));
    let after = escaped(rest.by_ref().take(LIMIT.saturating_sub(lead + marked)));
    let more = if rest.next().is_some() { "..." } else { "" };
    format!("{before}{fault}{after}{more}\n{}{}", " ".repeat(width(&before)), "^".repeat(width(&fault).max(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pointer_into_long_text_shows_the_fault() {
        let text = format!("{}?{}", "a".repeat(500), "b".repeat(500));
        let shown = pointer(&text, 500, 501);
        let (line, carets) = shown.split_once('\n').unwrap();
        assert_eq!(line.find('?'), carets.find('^'));
        assert!(line.len() <= LIMIT + 6);
    }

    #[test]
    fn a_pointer_allows_for_wide_and_escaped_characters() {
        assert_eq!(pointer("东\x1bQ", 2, 3), "东\\x{1b}Q\n        ^");
    }
}
