//! Writes the JSON of `analyse` and `score` as serde would, but several times as fast. All of the text that is
//! copied comes from the tables, so none needs escaping. The tests compare the two.

use mahjong::notation::{Dialect, print_hand};
use mahjong::score::{Dropped, Scored};
use mahjong::shanten::{Discard, Forms};
use mahjong::tiles::PATTERNS;
use mahjong::{Bag, Hand, Kind, KindSet};
use serde::Serialize;

/// The bytes of a code in quotes, with its comma.
const QUOTED_BYTES: usize = 5;
const COPIES: usize = 4;
/// How many kinds in a row are looked up at once, and how many such runs there are.
const RUN: usize = 3;
const RUNS: usize = PATTERNS.div_ceil(RUN);

/// For each run and each choice of its kinds: their quoted codes, padded to be copied as one, and their length.
static QUOTED: [[([u8; 16], usize); 1 << RUN]; RUNS] = {
    let (mut table, mut id) = ([[([0; 16], 0); 1 << RUN]; RUNS], 1);
    while let Some(kind) = Kind::new(id) {
        let (code, mut choice) = (kind.code().as_bytes(), 0);
        while choice < 1 << RUN {
            if choice >> (kind.index() % RUN) & 1 == 1 {
                let (text, len) = &mut table[kind.index() / RUN][choice];
                [text[*len], text[*len + 1], text[*len + 2]] = [b'"', code[0], code[1]];
                [text[*len + 3], text[*len + 4]] = [b'"', b','];
                *len += QUOTED_BYTES;
            }
            choice += 1;
        }
        id += 1;
    }
    table
};

/// For each kind, its quoted code once for every copy.
static REPEATED: [[u8; QUOTED_BYTES * COPIES]; PATTERNS] = {
    let (mut table, mut byte) = ([[0; QUOTED_BYTES * COPIES]; PATTERNS], 0);
    while byte < PATTERNS * QUOTED_BYTES * COPIES {
        let (kind, place) = (byte / (QUOTED_BYTES * COPIES), byte % (QUOTED_BYTES * COPIES));
        table[kind][place] = QUOTED[kind / RUN][1 << (kind % RUN)].0[place % QUOTED_BYTES];
        byte += 1;
    }
    table
};

/// JSON in which every value is followed by a comma, until its container closes.
pub(super) struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    /// Begins an object with its `hand`.
    pub fn of_hand(hand: &Hand, out: &'a mut Vec<u8>) -> Writer<'a> {
        let mut writer = Writer(out);
        writer.raw("{\"hand\":\"").raw(&print_hand(hand, Dialect::Native)).raw("\",");
        writer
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
    fn codes(&mut self, kind: Kind, copies: usize) -> &mut Self {
        let end = self.0.len() + QUOTED_BYTES * copies;
        self.0.extend_from_slice(&REPEATED[kind.index()]);
        self.0.truncate(end);
        self
    }

    #[inline(always)]
    fn kinds(&mut self, kinds: KindSet) -> &mut Self {
        const ROOM: usize = 256 + 16;
        let start = self.raw("[").0.len();
        self.0.extend_from_slice(&[0; ROOM]);
        // Every run is copied, even if it is empty, so that no branch depends on the kinds.
        let (list, mut end) = (&mut self.0[start..][..ROOM], 0_u8);
        for (run, choices) in QUOTED.iter().enumerate() {
            let (text, len) = &choices[(kinds.bits() >> (1 + RUN * run)) as usize % choices.len()];
            list[end.into()..][..text.len()].copy_from_slice(text);
            end += *len as u8;
        }
        self.0.truncate(start + usize::from(end));
        self.close("]")
    }

    fn tiles(&mut self, tiles: Bag) -> &mut Self {
        self.raw("[");
        for kind in tiles.kinds() {
            self.codes(kind, tiles.count(kind));
        }
        self.close("]")
    }

    pub fn shanten(&mut self, shanten: i8, forms: Forms) -> &mut Self {
        let Forms { standard, seven_pairs, thirteen_orphans, honours_knitted, knitted_straight } = forms;
        self.raw("\"shanten\":").number(shanten.into()).raw("\"forms\":{\"standard\":").number(standard.into());
        self.raw("\"seven_pairs\":").number(seven_pairs.into());
        self.raw("\"thirteen_orphans\":").number(thirteen_orphans.into());
        self.raw("\"honours_knitted\":").number(honours_knitted.into());
        self.raw("\"knitted_straight\":").number(knitted_straight.into()).close("}")
    }

    pub fn discards(&mut self, discards: &[Discard]) -> &mut Self {
        self.raw("\"discards\":[");
        for &Discard { tile, shanten, ukeire, left } in discards {
            self.raw("{\"tile\":").codes(tile, 1).raw("\"shanten\":").number(shanten.into());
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

    pub fn dropped(&mut self, fans: &[Dropped]) -> &mut Self {
        self.raw("\"dropped\":[");
        for fan in fans {
            self.raw("{\"key\":\"").raw(fan.key.as_str()).raw("\",\"by\":\"").raw(fan.cause()).raw("\"},");
        }
        self.close("]")
    }

    #[inline(always)]
    pub fn field(&mut self, key: &str, value: &impl Serialize) -> &mut Self {
        self.raw("\"").raw(key).raw("\":");
        serde_json::to_writer(&mut *self.0, value).expect("a report has only string keys");
        self.raw(",")
    }

    /// The same, for a field that may be left out.
    #[inline(always)]
    pub fn any(&mut self, key: &str, value: Option<impl Serialize>) -> &mut Self {
        if let Some(value) = value { self.field(key, &value) } else { self }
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
