//! The face of each tile, drawn with strokes and circles so that no font is needed for it.
//!
//! A face is 100 units wide and 136 high.

use crate::Kind;
use crate::tiles::Suit;

const RED: &str = "#c0231d";
const GREEN: &str = "#147a3d";
const BLUE: &str = "#1c3f94";
const INK: &str = "#22252b";

/// The numerals one to nine, each in a square of 100.
const NUMERALS: [&str; 9] = [
    "M10 52H90",
    "M24 32H76M10 74H90",
    "M20 20H80M28 50H72M10 82H90",
    "M12 22H88V82H12ZM40 22Q40 52 26 62M60 22V58H76",
    "M18 16H82M46 16L34 86M20 48H70V86M8 86H92",
    "M46 10L54 24M8 38H92M36 56L16 88M64 56L86 88",
    "M8 50L90 34M42 10V76Q42 86 54 86H86V72",
    "M38 22Q36 66 10 86M60 18Q66 66 92 86",
    "M12 34H64V78Q64 86 74 86H90V70M42 10Q42 66 12 88",
];
const MYRIAD: &str = "M10 16H90M42 16Q42 66 12 90M42 44H78Q78 90 56 88";
const WINDS: [&str; 4] = [
    "M12 22H88M46 4L22 56H84M54 36V94L42 90M30 70L14 88M72 70L88 88",
    "M12 18H88M50 4V36M16 96V36H84V94L74 92M36 44L42 56M64 44L58 56M32 60H68M30 76H70M50 60V92",
    "M8 14H92M16 38H84V90H16ZM40 14V46Q40 62 28 68M60 14V64H74",
    "M38 8V94M10 38H38M8 78L38 66M62 8V80Q62 90 72 90H92V76M88 30L62 48",
];
const DRAGONS: [(&str, &str); 3] = [
    ("M14 28H86V62H14ZM50 -6V108", RED),
    ("M28 8L18 32H90M50 2Q44 60 8 88M40 52H76Q64 84 32 96M44 62Q60 88 92 96M68 8L78 18", GREEN),
    ("M10 -6H90V108H10ZM26 10H74V92H26Z", BLUE),
];

/// Where the pips of two to nine go, as digits: a column from 0 to 4, then a row from 0 to 6.
const DOTS: [&str; 8] = [
    "21 25",
    "00 23 46",
    "01 41 05 45",
    "00 40 23 06 46",
    "10 30 13 33 16 36",
    "00 21 42 14 34 16 36",
    "10 30 12 32 14 34 16 36",
    "00 20 40 03 23 43 06 26 46",
];
const STICKS: [&str; 8] = [
    "21 25",
    "21 15 35",
    "11 31 15 35",
    "01 41 23 05 45",
    "01 21 41 05 25 45",
    "20 03 23 43 06 26 46",
    "01 41 05 45",
    "00 20 40 03 23 43 06 26 46",
];

/// The inner four sticks of the eight lean together, which tells it from the nine at any size.
const LEANING_STICKS: &str = "M30 54L50 26L70 54M30 82L50 110L70 82";

fn strokes(path: &str, colour: &str, (x, y): (u32, u32), scale: f32) -> String {
    let width = 6.5 / scale;
    format!(
        r#"<path d="{path}" transform="translate({x} {y}) scale({scale})" stroke="{colour}" stroke-width="{width:.1}"/>"#
    )
}

fn pips(layout: &str, draw: impl Fn(u32, u32, &str) -> String) -> String {
    let pip = |place: &str| {
        let [column, row] = [0, 1].map(|digit| u32::from(place.as_bytes()[digit] - b'0'));
        draw(22 + 14 * column, 26 + 14 * row, if row == 3 { RED } else { "" })
    };
    layout.split(' ').map(pip).collect()
}

fn dot(x: u32, y: u32, radius: u32, colour: &str) -> String {
    let inner = radius / 2;
    format!(
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/><circle cx="{x}" cy="{y}" r="{inner}" stroke="#fff" stroke-width="2.5"/>"##
    )
}

fn stick(x: u32, y: u32, reach: u32, colour: &str) -> String {
    let (top, bottom, left) = (y - reach, y + reach, x - 6);
    format!(
        r#"<path d="M{x} {top}V{bottom}" stroke="{colour}" stroke-width="9"/><path d="M{left} {top}h12M{left} {y}h12M{left} {bottom}h12" stroke="{colour}" stroke-width="5"/>"#
    )
}

/// A flower with five petals or a sun with eight rays, over a mark for each step of its rank.
fn emblem(rank: u32, arms: u32, colour: &str) -> String {
    let breadth = if arms == 5 { 12 } else { 4 };
    let arm = |index| {
        format!(
            r#"<ellipse cx="50" cy="32" rx="{breadth}" ry="15" fill="{colour}" transform="rotate({} 50 54)"/>"#,
            index * 360 / arms
        )
    };
    let mark = |index| format!(r#"<circle cx="{}" cy="114" r="6" fill="{INK}"/>"#, 59 - 9 * rank + 18 * index);
    (0..arms).map(arm).chain([dot(50, 54, 12, "#e2a50b")]).chain((0..rank).map(mark)).collect()
}

pub(super) fn face(kind: Kind) -> String {
    let index = usize::from(kind.rank() - 1);
    let or = |colour: &str, usual: &str| if colour.is_empty() { usual } else { colour }.to_owned();
    match (kind.suit(), index) {
        (Suit::Characters, _) => strokes(NUMERALS[index], INK, (23, 10), 0.54) + &strokes(MYRIAD, RED, (22, 70), 0.56),
        (Suit::Dots, 0) => dot(50, 68, 36, BLUE) + &dot(50, 68, 14, RED),
        (Suit::Dots, _) => {
            pips(DOTS[index - 1], |x, y, colour| dot(x, y, if index < 5 { 16 } else { 12 }, &or(colour, BLUE)))
        }
        (Suit::Bamboo, 0) => {
            stick(50, 68, 44, GREEN) + &strokes("M50 68Q60 40 82 38M50 96Q40 68 18 66", GREEN, (0, 0), 1.0)
        }
        (Suit::Bamboo, _) => {
            let reach = if index < 6 && index != 4 { 20 } else { 14 };
            let leaning = if kind.rank() == 8 { strokes(LEANING_STICKS, GREEN, (0, 0), 1.0) } else { String::new() };
            pips(STICKS[index - 1], |x, y, colour| stick(x, y, reach, &or(colour, GREEN))) + &leaning
        }
        (Suit::Wind, _) => strokes(WINDS[index], INK, (14, 32), 0.72),
        (Suit::Dragon, _) => strokes(DRAGONS[index].0, DRAGONS[index].1, (14, 32), 0.72),
        (Suit::Flower, _) => emblem(kind.rank().into(), 5, "#c8457f"),
        (Suit::Season, _) => emblem(kind.rank().into(), 8, "#dd6b10"),
    }
}
