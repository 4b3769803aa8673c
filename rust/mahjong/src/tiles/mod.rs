//! The 42 kinds of tile, collections of them, and the seats at the table.

mod bag;
mod group;
mod kind;
mod kind_set;
mod seat;
mod table;

pub use bag::{Bag, TooMany};
pub use group::Group;
pub use kind::{Kind, NoSuchTile};
pub use kind_set::KindSet;
pub use seat::{NoSuchSeat, Seat, Wind};
pub use table::{Flag, Suit};

/// How many kinds a hand is built from: the suits and the honours.
pub const KINDS: usize = 34;
/// How many flowers and seasons there are.
pub const BONUS: usize = 8;
/// How many different tiles there are.
pub const PATTERNS: usize = KINDS + BONUS;
/// How many copies there are of each kind but the bonus tiles.
pub const PER_KIND: usize = 4;
/// How many tiles there are in a set.
pub const TILES: usize = KINDS * PER_KIND + BONUS;

/// The 144 tiles, in table order.
pub static SET: [Kind; TILES] = {
    let (mut set, mut place) = ([Kind::at_bit(1); TILES], 0);
    while place < TILES {
        let bonus = place.saturating_sub(KINDS * PER_KIND);
        set[place] = Kind::at_bit((1 + (place - bonus) / PER_KIND + bonus) as u32);
        place += 1;
    }
    set
};
