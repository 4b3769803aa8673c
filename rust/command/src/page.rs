//! An answer as JSON, or as lines and aligned tables for people.

pub use crate::format::{Format, Names};
use plumbing::width;
use serde::Serialize;
use speech::Phrase;
use speech::analysis::Said;

/// The columns within which lines are wrapped.
const WIDTH: usize = 79;
pub(crate) const BOLD: &str = "1";
pub(crate) const DIM: &str = "2";
const GREEN: &str = "32";

/// An answer that has a form for people beside its JSON.
pub(crate) trait Report: Serialize + Sized {
    fn show(&self, page: &mut Page);

    fn write(&self, format: Format, out: &mut Vec<u8>) {
        if format.json { write_json(self, out) } else { self.show(&mut Page::new(format, out)) }
    }

    fn written(&self, format: Format) -> Vec<u8> {
        let mut text = Vec::new();
        self.write(format, &mut text);
        text
    }
}

pub(crate) fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value).expect("a report has only string keys");
    out.push(b'\n');
}

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) struct Page<'a> {
    pub format: Format,
    out: &'a mut Vec<u8>,
}

impl<'a> Page<'a> {
    pub fn new(format: Format, out: &'a mut Vec<u8>) -> Self {
        Self { format, out }
    }

    /// Joins words into lines that fit, the first after the label and the rest beneath it.
    pub fn wrapped<'w>(&mut self, label: &str, words: impl IntoIterator<Item = &'w str>) {
        self.flowed(label, words.into_iter().map(|word| format!("{word} ")));
    }

    /// The same for running text, which in Chinese may also break after punctuation.
    pub fn paragraph(&mut self, label: &str, text: &str) {
        self.flowed(label, text.split_inclusive([' ', '，', '。', '、', '；', '：']).map(String::from));
    }

    fn flowed(&mut self, label: &str, pieces: impl Iterator<Item = String>) {
        let mut line = if label.ends_with('：') { label.into() } else { format!("{label} ") };
        let indent = columns(&line);
        for piece in pieces {
            if columns(&line) + columns(piece.trim_end_matches(' ')) > WIDTH {
                self.line(std::mem::replace(&mut line, " ".repeat(indent)).trim_end());
            }
            line += &piece;
        }
        self.line(line.trim_end());
    }

    pub fn line(&mut self, text: &str) {
        self.painted(text, None);
    }

    pub fn title(&mut self, text: &str) {
        self.painted(text, Some(BOLD));
    }

    fn painted(&mut self, text: &str, paint: Option<&str>) {
        self.out.extend(paint.map_or(text.into(), |paint| painted(self.format, paint, text)).bytes());
        self.out.push(b'\n');
    }

    /// Writes a table whose first `best` rows stand out. A heading that starts with `>` aligns its column right.
    pub fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
        best: usize,
    ) {
        self.table_of(&headings, rows.into_iter().map(Vec::from).collect(), best);
    }

    /// The same, with headings that are translated.
    pub fn grid(&mut self, headings: &[(Phrase, Align)], rows: impl IntoIterator<Item = Vec<String>>, best: usize) {
        let mark = |align: &Align| if *align == Align::Right { ">" } else { "" };
        let marked: Vec<_> =
            headings.iter().map(|(phrase, align)| [mark(align), phrase.text(self.format.lang)].concat()).collect();
        self.table_of(&Vec::from_iter(marked.iter().map(String::as_str)), rows.into_iter().collect(), best);
    }

    /// A table of discards, with what each leaves and the tiles that then help.
    pub fn discards(&mut self, helpful: Said, rows: impl IntoIterator<Item = [String; 4]>, best: usize) {
        let [discard, leaves, left, helpful] = [Said::DiscardHeading, Said::LeavesHeading, Said::LeftHeading, helpful]
            .map(|said| said.text(self.format.lang));
        self.table([discard, leaves, &format!(">{left}"), helpful], rows, best);
    }

    /// A line that is set in from the margin.
    pub fn note(&mut self, text: &str) {
        self.line(&format!("  {text}"));
    }

    pub fn table_of(&mut self, headings: &[&str], mut rows: Vec<Vec<String>>, best: usize) {
        rows.insert(0, headings.iter().map(|heading| heading.strip_prefix('>').unwrap_or(heading).into()).collect());
        let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
        let widths: Vec<_> = (0..headings.len()).map(widest).collect();
        for (index, row) in rows.iter().enumerate() {
            let mut text = String::new();
            for ((cell, heading), room) in row.iter().zip(headings).zip(&widths) {
                let padding = " ".repeat(room - width(cell));
                text.extend(if heading.starts_with('>') { ["  ", &padding, cell] } else { ["  ", cell, &padding] });
            }
            self.painted(text.trim_end(), if index == 0 { Some(DIM) } else { (index <= best).then_some(GREEN) });
        }
    }
}

/// Text in a colour, if the format has colours.
pub(crate) fn painted(format: Format, paint: &str, text: &str) -> String {
    if format.colour { format!("\x1b[{paint}m{text}\x1b[0m") } else { text.into() }
}

/// How wide text is on a terminal, without its colours.
pub(crate) fn columns(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    width(parts.next().unwrap_or_default())
        + parts.map(|part| width(part.split_once('m').map_or(part, |(_, rest)| rest))).sum::<usize>()
}

/// The lines that something writes.
pub(crate) fn lines(format: Format, write: impl FnOnce(&mut Page)) -> Vec<String> {
    let mut text = Vec::new();
    write(&mut Page::new(format, &mut text));
    String::from_utf8_lossy(&text).lines().map(String::from).collect()
}

/// A count with its noun, as in "1 tile" and "2 tiles".
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
