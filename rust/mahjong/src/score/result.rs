//! Who pays what for a win, and who has won a game.

use crate::Seat;

/// What each loser pays, whatever the points.
pub const BASE: i32 = 8;
/// The hands in a game.
pub const HANDS: u8 = 16;
/// The rounds in a game, one for each wind.
pub const ROUNDS: u8 = 4;

/// The largest total, of either sign, that a game may start from.
pub const TOTAL_LIMIT: i32 = 1_000_000_000;

/// Each seat's change for a win. `from` is the seat that threw the tile or was robbed, and `None` a self-draw.
pub fn settle(winner: Seat, from: Option<Seat>, points: u16) -> [i32; 4] {
    let pays = |seat: Seat| BASE + if from.is_none_or(|from| from == seat) { i32::from(points) } else { 0 };
    let mut changes = Seat::ALL.map(|seat| if seat == winner { 0 } else { -pays(seat) });
    changes[winner] = -changes.iter().sum::<i32>();
    changes
}

/// Each seat's place. A tie shares a place, and skips the next.
pub fn places(totals: [i32; 4]) -> [u8; 4] {
    totals.map(|own| 1 + totals.iter().filter(|other| **other > own).count() as u8)
}

/// The seat that is first alone.
pub fn winner(totals: [i32; 4]) -> Option<Seat> {
    Seat::ALL.into_iter().find(|&seat| totals.iter().filter(|other| **other >= totals[seat]).count() == 1)
}

/// What a seat that fouls pays each other seat, at a table of programs.
pub const FORFEIT: i32 = 10;

/// Each seat's change when one pays the same to each of the others.
pub fn pay_each(payer: Seat, points: i32) -> [i32; 4] {
    Seat::ALL.map(|seat| if seat == payer { -3 * points } else { points })
}

/// Each seat's change for a forfeit.
pub fn forfeit(seat: Seat) -> [i32; 4] {
    pay_each(seat, FORFEIT)
}
