//! The table and the person's tiles.

use super::Terminal;
use crate::page::{BOLD, DIM, Page, columns, lines, painted};
use mahjong::Kind;
use speech::Typed;
use views::scene::{MeldView, Place, Scene};
use views::stand::Throw;

/// The columns of a seat's name.
pub(super) const NAME_WIDTH: usize = 14;
/// The columns of a tile in the rack.
const CELL: usize = 4;

pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// The concealed tiles in the order that they are numbered: sorted, with the drawn tile last.
pub(super) fn rack(own: &Place) -> Vec<Kind> {
    own.tiles.unwrap_or_default().tiles().chain(own.drawn).collect()
}

/// A line with one cell for each tile of the rack.
fn rack_line(own: &Place, cell: impl Fn(usize, Kind) -> String) -> String {
    let gap = |place| if own.drawn.is_some() && place == own.held { "  " } else { "" };
    let cells = rack(own).into_iter().enumerate().map(|(place, tile)| format!("{}{}", gap(place), cell(place, tile)));
    format!("  {}", String::from_iter(cells).trim_end())
}

impl Terminal {
    pub(super) fn scene(&self) -> Scene {
        self.viewer().scene(&self.session.known())
    }

    fn meld(&self, MeldView { tiles, is_concealed, .. }: &MeldView) -> String {
        let tiles = &Vec::from_iter(mahjong::Bag::from_tiles(tiles.iter().copied()).unwrap_or_default().tiles());
        match (tiles.is_empty(), is_concealed) {
            (true, _) => format!("[{}]", say!(self.format, Typed::HiddenKong)),
            (false, true) => format!("[{} {}]", self.text(tiles), say!(self.format, Typed::Hidden)),
            (false, false) => format!("[{}]", self.text(tiles)),
        }
    }

    fn show_place(&self, page: &mut Page, place: &Place, is_mover: bool) {
        let label =
            format!("{} {} {:+5} ", if is_mover { '>' } else { ' ' }, padded(&place.side, NAME_WIDTH), place.total);
        let shown = Vec::from_iter(
            place.melds.iter().map(|meld| self.meld(meld)).chain(place.flowers.into_iter().map(|tile| self.text(tile))),
        );
        page.wrapped(&painted(self.format, BOLD, &label), shown.iter().map(String::as_str));
        let pool = Vec::from_iter(
            (0..).zip(&place.discards).filter(|(at, _)| !place.claimed.contains(at)).map(|(_, tile)| self.face(*tile)),
        );
        if !pool.is_empty() {
            let label = format!("    {}", say!(self.format, Typed::Threw));
            page.wrapped(&painted(self.format, DIM, &label), pool.iter().map(String::as_str));
        }
    }

    /// Under each tile, its number and how far throwing it would leave the hand from ready.
    fn show_numbers(&self, page: &mut Page, own: &Place, throws: &[Throw]) {
        let mut with_aside = |line: String, aside: String| {
            page.line(&(padded(&(line + "  "), CELL * rack(own).len() + 6) + &painted(self.format, DIM, &aside)));
        };
        let distance = |tile| throws.iter().find(|throw| throw.tile == tile)?.distance;
        let distances =
            rack_line(own, |_, tile| format!("({:>2})", distance(tile).map_or("-".into(), |far| far.to_string())));
        with_aside(rack_line(own, |place, _| format!(" {:2} ", place + 1)), say!(self.format, Typed::ToThrow));
        with_aside(
            painted(self.format, DIM, &distances),
            say!(self.format, Typed::FromReady, self.session.game().board().terms.minimum),
        );
    }

    /// The whole table, as the person sees it.
    pub fn table(&self) -> Vec<String> {
        let (scene, known, lang) = (self.scene(), self.session.known(), self.format.lang);
        let (own, [top, side, bottom]) =
            (&scene.places[0], if self.is_ascii { ["+--+", "|", "+--+"] } else { ["┌──┐", "│", "└──┘"] });
        lines(self.format, |page| {
            page.title(&say!(self.format, Typed::Heading, scene.hand_no, scene.last_hand, scene.round, scene.wall));
            page.line("");
            [1, 2, 3, 0]
                .into_iter()
                .for_each(|place| self.show_place(page, &scene.places[place], place == scene.mover));
            page.line(&rack_line(own, |_, _| top.into()));
            page.line(&rack_line(own, |_, tile| format!("{side}{}{side}", self.face(tile))));
            page.line(&rack_line(own, |_, _| bottom.into()));
            if !known.legal.discards.is_empty() {
                self.show_numbers(page, own, &Throw::all(&known, lang));
            }
            let go_round = self.session.go_round(self.session.game().history().len());
            if let Some(short) = views::game::latest_short(Some(&known), &go_round, lang) {
                page.paragraph(" ", &self.text(short));
            }
        })
    }

    /// How many tiles the arrow keys choose among: none, unless one is to be thrown.
    pub fn choosable(&self) -> usize {
        let known = self.session.known();
        if known.legal.discards.is_empty() { 0 } else { known.hand.size() }
    }

    /// A line that points at one tile of the rack.
    pub fn pointer(&self, chosen: usize) -> String {
        let mark = if self.is_ascii { " ^^ " } else { " ▲▲ " };
        rack_line(&self.scene().places[0], |place, _| if place == chosen { mark.into() } else { " ".repeat(CELL) })
    }
}
