//! Lines and aligned tables for people.

use mahjong::Kind;
use mahjong::notation::{Dialect, print_hand, print_tiles};
use words::width;

/// What an answer looks like.
#[derive(Clone, Copy, Debug, Default)]
pub struct Format {
    /// Whether it is JSON, rather than text for people.
    pub json: bool,
    /// Whether to use a terminal's colours.
    pub colour: bool,
    /// Whether to print Unicode tiles.
    pub glyphs: bool,
}

const BOLD: &str = "1";
const DIM: &str = "2";
const GREEN: &str = "32";

pub(crate) struct Page<'a> {
    format: Format,
    out: &'a mut Vec<u8>,
}

impl<'a> Page<'a> {
    pub fn new(format: Format, out: &'a mut Vec<u8>) -> Self {
        Self { format, out }
    }

    fn dialect(&self) -> Dialect {
        if self.format.glyphs { Dialect::Unicode } else { Dialect::Native }
    }

    pub fn hand(&self, hand: &mahjong::Hand) -> String {
        print_hand(hand, self.dialect())
    }

    pub fn tiles(&self, tiles: impl IntoIterator<Item = Kind>) -> String {
        Some(print_tiles(tiles, self.dialect())).filter(|text| !text.is_empty()).unwrap_or_else(|| "-".into())
    }

    pub fn tile(&self, tile: Kind) -> String {
        self.tiles([tile])
    }

    pub fn line(&mut self, text: &str) {
        self.painted(text, None);
    }

    pub fn title(&mut self, text: &str) {
        self.painted(text, Some(BOLD));
    }

    fn painted(&mut self, text: &str, paint: Option<&str>) {
        match paint.filter(|_| self.format.colour) {
            Some(paint) => self.out.extend(format!("\x1b[{paint}m{text}\x1b[0m").bytes()),
            None => self.out.extend(text.bytes()),
        }
        self.out.push(b'\n');
    }

    /// Writes a table whose first `best` rows stand out. A heading that starts with `>` aligns its column right.
    pub fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
        best: usize,
    ) {
        let rows: Vec<_> =
            std::iter::once(headings.map(|heading| heading.trim_start_matches('>').to_owned())).chain(rows).collect();
        let widths: [usize; N] =
            std::array::from_fn(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
        for (index, row) in rows.iter().enumerate() {
            let mut text = String::new();
            for ((cell, heading), room) in row.iter().zip(headings).zip(widths) {
                let padding = " ".repeat(room - width(cell));
                text.extend(if heading.starts_with('>') { ["  ", &padding, cell] } else { ["  ", cell, &padding] });
            }
            self.painted(text.trim_end(), if index == 0 { Some(DIM) } else { (index <= best).then_some(GREEN) });
        }
    }
}

/// A shanten in a player's words.
pub(crate) fn readiness(shanten: i8) -> String {
    match shanten {
        -1 => "complete".into(),
        0 => "ready".into(),
        _ => format!("{shanten} from ready"),
    }
}

/// A count with its noun, as in "1 tile" and "2 tiles".
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The distance to a legal win, in the same words.
pub(crate) fn distance_words(distance: Option<u8>) -> String {
    distance.map_or("no legal win".into(), |distance| readiness(distance as i8))
}
