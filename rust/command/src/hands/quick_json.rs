//! Writes the long lists of tiles in `analyse` and `score` as serde would, but several times as fast. All of the
//! text comes from the tables, so none needs escaping. The tests compare the two.

use mahjong::score::Scored;
use mahjong::shanten::Discard;
use mahjong::tiles::PATTERNS;
use mahjong::{Bag, Kind, KindSet};
use serde::Serialize;

/// Each code in quotes with a comma, padded so that it can be copied as one word.
static QUOTED: [[u8; 8]; PATTERNS] = {
    let (mut quoted, mut id) = ([[0; 8]; PATTERNS], 1);
    while let Some(kind) = Kind::new(id) {
        quoted[kind.index()] = [b'"', kind.code().as_bytes()[0], kind.code().as_bytes()[1], b'"', b',', 0, 0, 0];
        id += 1;
    }
    quoted
};
const QUOTED_BYTES: usize = 5;

/// JSON in which every value is followed by a comma, until its container closes.
pub(super) struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    /// Begins an object with the fields of this value.
    pub fn with_fields(fields: &impl Serialize, out: &'a mut Vec<u8>) -> Writer<'a> {
        serde_json::to_writer(&mut *out, fields).expect("a report has only string keys");
        out.pop();
        out.push(b',');
        Writer(out)
    }

    #[inline(always)]
    fn raw(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    #[inline(always)]
    fn close(&mut self, bracket: &str) -> &mut Self {
        self.0.truncate(self.0.len() - usize::from(self.0.ends_with(b",")));
        self.raw(bracket).raw(",")
    }

    #[inline(always)]
    fn number(&mut self, number: i32) -> &mut Self {
        match u8::try_from(number) {
            Ok(digit @ ..10) => self.0.push(b'0' + digit),
            Ok(small @ ..100) => self.0.extend_from_slice(&[b'0' + small / 10, b'0' + small % 10]),
            _ => self.0.extend_from_slice(number.to_string().as_bytes()),
        }
        self.raw(",")
    }

    #[inline(always)]
    fn code(&mut self, kind: Kind) -> &mut Self {
        let end = self.0.len() + QUOTED_BYTES;
        self.0.extend_from_slice(&QUOTED[kind.index()]);
        self.0.truncate(end);
        self
    }

    #[inline(always)]
    fn kinds(&mut self, kinds: KindSet) -> &mut Self {
        self.raw("[");
        for kind in kinds {
            self.code(kind);
        }
        self.close("]")
    }

    fn tiles(&mut self, tiles: Bag) -> &mut Self {
        self.raw("[");
        for kind in tiles.kinds() {
            for _ in 0..tiles.count(kind) {
                self.code(kind);
            }
        }
        self.close("]")
    }

    pub fn discards(&mut self, discards: &[Discard]) -> &mut Self {
        self.raw("\"discards\":[");
        for &Discard { tile, shanten, ukeire, left } in discards {
            self.raw("{\"tile\":").code(tile).raw("\"shanten\":").number(shanten.into());
            self.raw("\"ukeire\":").kinds(ukeire).raw("\"left\":").number(left.into()).close("}");
        }
        self.close("]")
    }

    pub fn fans(&mut self, fans: &[Scored]) -> &mut Self {
        self.raw("\"fans\":[");
        for Scored { key, name, points, times, total, sets } in fans {
            self.raw("{\"key\":\"").raw(key.as_str()).raw("\",\"name\":\"").raw(name).raw("\",");
            self.raw("\"points\":").number((*points).into()).raw("\"times\":").number((*times).into());
            self.raw("\"total\":").number((*total).into()).raw("\"sets\":[");
            for tiles in sets {
                self.tiles(*tiles);
            }
            self.close("]").close("}");
        }
        self.close("]")
    }

    pub fn field(&mut self, key: &str, value: &impl Serialize) -> &mut Self {
        self.raw("\"").raw(key).raw("\":");
        serde_json::to_writer(&mut *self.0, value).expect("a report has only string keys");
        self.raw(",")
    }

    /// Ends the object and its line.
    pub fn finish(&mut self) {
        self.close("}").0.pop();
        self.raw("\n");
    }
}

#[cfg(test)]
mod tests {
    use crate::hands::{Line, analyse, score};
    use crate::page::{Format, Report};
    use mahjong::samples::Dealer;

    fn assert_as_serde(report: &impl Report) {
        let mut quick = Vec::new();
        report.json(&mut quick);
        assert_eq!(String::from_utf8(quick).unwrap(), serde_json::to_string(report).unwrap() + "\n");
    }

    #[test]
    fn the_quick_json_is_what_serde_would_write() {
        let mut dealer = Dealer::new(9);
        let read = |hand: mahjong::Hand| Line::read(&format!("{hand} F1"), &Default::default()).unwrap();
        for size in [14, 14, 13, 11, 5, 2].repeat(300) {
            let (any, complete) = (read(dealer.hand(size)), read(dealer.complete_hand()));
            [&any, &complete].into_iter().for_each(|line| assert_as_serde(&analyse::report(line).unwrap()));
            assert_as_serde(&score::report(if size == 14 { &any } else { &complete }, Format::default()).unwrap());
        }
    }
}
