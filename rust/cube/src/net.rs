//! A cube unfolded, as a picture.

use crate::State;
use crate::state::FACES;

/// In the order of `FACES`: the column and row of each face in the net, and its usual colour.
const LAYOUT: [(usize, usize, &str); 6] =
    [(1, 0, "#ffffff"), (2, 1, "#d8261c"), (1, 1, "#14a04a"), (1, 2, "#ffd500"), (0, 1, "#ff8400"), (3, 1, "#1556c8")];
const STICKER: usize = 30;
const FACE: usize = 3 * STICKER + 6;

impl State {
    /// A self-contained SVG of the net, with white up and green in front when solved.
    pub fn to_svg(&self) -> String {
        let (width, height) = (4 * FACE + 2, 3 * FACE + 2);
        let sticker = |(facelet, letter): (usize, char)| {
            let (column, row, _) = LAYOUT[facelet / 9];
            let (x, y) = (4 + column * FACE + facelet % 3 * STICKER, 4 + row * FACE + facelet % 9 / 3 * STICKER);
            let fill = LAYOUT[FACES.find(letter).unwrap_or_default()].2;
            format!(r#"<rect x="{x}" y="{y}" width="{STICKER}" height="{STICKER}" rx="3" fill="{fill}"/>"#)
        };
        let stickers: Vec<_> = self.facelets().chars().enumerate().map(sticker).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>The net of a cube: {self}</title>\n\
             <g stroke=\"#222\" stroke-width=\"2\">\n{}\n</g>\n</svg>\n",
            stickers.join("\n")
        )
    }
}
