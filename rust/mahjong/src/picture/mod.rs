//! A hand as a self-contained SVG picture.

mod faces;

use crate::hand::HandError;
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

fn tile(x: usize, kind: Kind, showing: Showing) -> String {
    let (fill, edge, border, face) = match showing {
        Showing::Face => ("#fffdf5", "#8b8778", 2, faces::face(kind)),
        Showing::Back => ("#2f8060", "#1d523d", 2, String::new()),
        Showing::Winning => {
            ("#fff3c4", "#d98a00", 6, faces::face(kind) + r##"<path d="M50 152l12 16h-24z" fill="#d98a00"/>"##)
        }
    };
    format!(
        "<g transform=\"translate({x} {MARGIN})\"><rect y=\"8\" width=\"100\" height=\"136\" rx=\"12\" fill=\"#1d523d\"/>\
         <rect width=\"100\" height=\"136\" rx=\"12\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"{border}\"/>{face}</g>\n"
    )
}

/// Every tile, and a tile's back, as SVG symbols for a page to use. Their ids are the codes, and `back`.
pub fn symbols() -> String {
    let symbol = |id: &str, drawing: String| {
        format!("<symbol id=\"{id}\" viewBox=\"-2 8 104 148\"><g {STROKES}>{drawing}</g></symbol>\n")
    };
    let faces = KindSet::ALL.into_iter().map(|kind| symbol(kind.code(), tile(0, kind, Showing::Face)));
    faces.chain([symbol("back", tile(0, Kind::default(), Showing::Back))]).collect()
}

/// Draws the concealed tiles, the winning tile among them set apart and marked, each meld, and the flowers.
/// All text in the picture comes from the tile table, so none needs escaping.
pub fn to_svg(hand: &Hand, winning: Option<Kind>) -> Result<String, HandError> {
    hand.require_winning(winning)?;
    let (groups, mut drawing, mut x) = (groups(hand, winning), String::new(), MARGIN);
    for (index, (tiles, _)) in groups.iter().enumerate() {
        x += if index == 0 { 0 } else { GAP };
        for &(kind, showing) in tiles {
            drawing += &tile(x, kind, showing);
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
