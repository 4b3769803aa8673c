//! A hand as a self-contained SVG picture.

mod faces;

use crate::hand::HandError;
use crate::tiles::Suit;
use crate::{Hand, Kind, KindSet, Named};

const PITCH: usize = 104;
const GAP: usize = 40;
const MARGIN: usize = 10;
const HEIGHT: usize = 180;
/// Units of the drawing to a pixel.
const FINENESS: usize = 2;
const STROKES: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Face,
    Back,
    /// A green back would be lost on a table.
    BackOnFelt,
    Winning,
}

/// Tiles that stand together, and what they are in words.
type Group = (Vec<(Kind, Showing)>, String);

fn names(tiles: impl IntoIterator<Item = Kind>) -> String {
    tiles.into_iter().map(Kind::name).collect::<Vec<_>>().join(", ")
}

fn groups(hand: &Hand, winning: Option<Kind>) -> Vec<Group> {
    let face_up = |tiles: crate::Bag| tiles.tiles().map(|kind| (kind, Showing::Face)).collect::<Vec<_>>();
    let concealed = hand.concealed().without(winning.into_iter().collect::<KindSet>());
    let mut groups = vec![(face_up(concealed), format!("In hand: {}.", names(concealed.tiles())))];
    groups.extend(winning.map(|kind| (vec![(kind, Showing::Winning)], format!("Winning tile: {}.", kind.name()))));
    for meld in hand.melds() {
        let mut tiles = face_up(meld.tiles());
        if meld.is_concealed() {
            (tiles[0].1, tiles[3].1) = (Showing::Back, Showing::Back);
        }
        let shown = if meld.is_concealed() { "Concealed" } else { "Melded" };
        groups.push((tiles, format!("{shown} {}: {}.", meld.kind().name(), names(meld.kinds()))));
    }
    groups.push((face_up(hand.flowers().into()), format!("Bonus tiles: {}.", names(hand.flowers()))));
    groups.retain(|(tiles, _)| !tiles.is_empty());
    groups
}

/// A tile with nothing on it.
fn blank(showing: Showing) -> String {
    let (fill, edge, border, mark) = match showing {
        Showing::Face => ("#fffdf5", "#8b8778", 2, ""),
        Showing::Back => ("#2f8060", "#1d523d", 2, ""),
        Showing::BackOnFelt => ("#e3b55b", "#8a6a2b", 3, ""),
        Showing::Winning => ("#fff3c4", "#d98a00", 6, r##"<path d="M50 152l12 16h-24z" fill="#d98a00"/>"##),
    };
    format!(
        "<rect y=\"8\" width=\"100\" height=\"136\" rx=\"12\" fill=\"#1d523d\"/>\
         <rect width=\"100\" height=\"136\" rx=\"12\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"{border}\"/>{mark}"
    )
}

/// What stands in a tile's corner for those who cannot read its face: its rank, or an honour's letter.
pub fn index(kind: Kind) -> Option<char> {
    match kind.suit() {
        Suit::Characters | Suit::Dots | Suit::Bamboo => Some(char::from(b'0' + kind.rank())),
        Suit::Wind | Suit::Dragon => KindSet::of(kind).to_string().chars().next(),
        Suit::Flower | Suit::Season => None,
    }
}

/// A face that is drawn smaller, to make room for its index.
fn indexed_face(kind: Kind) -> String {
    let Some(index) = index(kind) else { return faces::face(kind) };
    format!(
        "<g transform=\"translate(17 28) scale(.78)\">{}</g>\
         <text x=\"8\" y=\"36\" font-family=\"sans-serif\" font-size=\"40\" font-weight=\"700\" fill=\"#22252b\">{index}</text>",
        faces::face(kind)
    )
}

fn tile(x: usize, kind: Kind, showing: Showing, has_index: bool) -> String {
    let face = match showing {
        Showing::Back => String::new(),
        _ if has_index => indexed_face(kind),
        _ => faces::face(kind),
    };
    format!("<g transform=\"translate({x} {MARGIN})\">{}{face}</g>\n", blank(showing))
}

/// SVG definitions for a page to use: each tile's face under its code, and `blank` and `back`. A tile is 100 units wide.
pub fn symbols() -> String {
    let faces = KindSet::ALL.into_iter().map(|kind| (kind.code(), faces::face(kind)));
    let all = faces.chain([("blank", blank(Showing::Face)), ("back", blank(Showing::BackOnFelt))]);
    all.map(|(id, drawing)| format!("<g id=\"{id}\" {STROKES}>{drawing}</g>\n")).collect()
}

/// Draws the concealed tiles, the winning tile among them set apart and marked, each meld, and the flowers.
/// All text in the picture comes from the tile table, so none needs escaping.
pub fn to_svg(hand: &Hand, winning: Option<Kind>) -> Result<String, HandError> {
    draw(hand, winning, false)
}

/// The same, with an [`index`] in each tile's corner.
pub fn to_indexed_svg(hand: &Hand, winning: Option<Kind>) -> Result<String, HandError> {
    draw(hand, winning, true)
}

fn draw(hand: &Hand, winning: Option<Kind>, has_indices: bool) -> Result<String, HandError> {
    hand.require_winning(winning)?;
    let (groups, mut drawing, mut x) = (groups(hand, winning), String::new(), MARGIN);
    for (index, (tiles, _)) in groups.iter().enumerate() {
        x += if index == 0 { 0 } else { GAP };
        for &(kind, showing) in tiles {
            drawing += &tile(x, kind, showing, has_indices);
            x += PITCH;
        }
    }
    let (width, words) = (x + MARGIN, groups.iter().map(|(_, words)| &**words).collect::<Vec<_>>().join(" "));
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {HEIGHT}\" role=\"img\" \
         {STROKES}>\n\
         <title>Mahjong hand: {hand}</title>\n<desc>{words}</desc>\n{drawing}</svg>\n",
        width / FINENESS,
        HEIGHT / FINENESS,
    ))
}
