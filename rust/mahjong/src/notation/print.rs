//! Canonical text for tiles, melds and hands.

use super::{Dialect, spelling};
use crate::tiles::Flag;
use crate::{Group, Hand, Kind, Meld, MeldKind};

/// Starts a new token.
fn separate(dialect: Dialect, out: &mut String) {
    if dialect != Dialect::Bracket && !out.is_empty() && !out.ends_with('(') {
        out.push(' ');
    }
}

/// Writes tiles that are already in table order.
fn write_tiles(tiles: impl Iterator<Item = Kind>, dialect: Dialect, out: &mut String) {
    let mut tiles = tiles.peekable();
    let stands_alone = |kind: Kind| match dialect {
        Dialect::Codes | Dialect::Botzone => true,
        Dialect::Western => !kind.is(Flag::Suit),
        _ => kind.is(Flag::Bonus),
    };
    while let Some(first) = tiles.next() {
        // mpsz runs its suits together, as in 123m456p11z.
        if dialect != Dialect::Mpsz || first.is(Flag::Bonus) {
            separate(dialect, out);
        }
        let mark = spelling::write(first, dialect, out);
        while let Some(next) = tiles.next_if(|next| !stands_alone(*next) && Group::of(*next) == Group::of(first)) {
            spelling::write(next, dialect, out);
        }
        out.push_str(mark);
    }
}

fn write_meld(meld: Meld, dialect: Dialect, out: &mut String) {
    let is_kong = meld.kind() == MeldKind::Kong;
    separate(dialect, out);
    let (open, close) = match (dialect, meld.kind()) {
        // Four tiles with no digit would read as a concealed kong.
        (Dialect::Bracket, _) if meld.is_promoted() => ("[", "5]"),
        (Dialect::Bracket, _) if is_kong && !meld.is_concealed() => ("[", "1]"),
        (Dialect::Bracket, _) => ("[", "]"),
        (_, MeldKind::Chow) => ("chow(", ")"),
        (_, MeldKind::Pung) => ("pung(", ")"),
        (_, MeldKind::Kong) => (if meld.is_concealed() { "ckong(" } else { "kong(" }, ")"),
    };
    out.push_str(open);
    write_tiles(meld.tiles().tiles(), dialect, out);
    out.push_str(close);
}

/// Any tiles, in table order.
pub fn print_tiles(tiles: impl IntoIterator<Item = Kind>, dialect: Dialect) -> String {
    let (mut sorted, mut out) = (Vec::from_iter(tiles), String::new());
    sorted.sort_unstable();
    write_tiles(sorted.into_iter(), dialect, &mut out);
    out
}

/// One meld.
pub fn print_meld(meld: Meld, dialect: Dialect) -> String {
    let mut out = String::new();
    write_meld(meld, dialect, &mut out);
    out
}

/// Concealed tiles, melds, then flowers. The bracket dialect puts its melds first.
pub fn print_hand(hand: &Hand, dialect: Dialect) -> String {
    let mut out = String::with_capacity(48);
    let (before, after) = hand.melds().split_at(if dialect == Dialect::Bracket { hand.melds().len() } else { 0 });
    before.iter().for_each(|meld| write_meld(*meld, dialect, &mut out));
    write_tiles(hand.concealed().tiles(), dialect, &mut out);
    after.iter().for_each(|meld| write_meld(*meld, dialect, &mut out));
    write_tiles(hand.flowers().into_iter(), dialect, &mut out);
    out
}
