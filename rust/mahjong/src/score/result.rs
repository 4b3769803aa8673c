//! Who pays what for a win, and who has won a game.

use super::MINIMUM;
use crate::Seat;
use serde::Serialize;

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

/// Who is east, south, west and north after so many hands. A player is known by the seat in which they began.
pub fn seating(hands_played: usize) -> [Seat; 4] {
    const AS_ROUNDS_OPEN: [[usize; 4]; 4] = [[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 1, 0], [3, 2, 0, 1]];
    let mut players = AS_ROUNDS_OPEN[hands_played / 4 % 4].map(|player| Seat::ALL[player]);
    players.rotate_left(hands_played % 4);
    players
}

/// Each seat's place. A tie shares a place, and skips the next.
pub fn places(totals: [i32; 4]) -> [u8; 4] {
    totals.map(|own| 1 + totals.iter().filter(|other| **other > own).count() as u8)
}

/// What a tournament gives for each seat's place: 4, 2, 1 and 0, shared equally on a tie.
pub fn table_points(totals: [i32; 4]) -> [f64; 4] {
    const BY_PLACE: [f64; 4] = [4.0, 2.0, 1.0, 0.0];
    let places = places(totals);
    places.map(|place| {
        let tied = places.iter().filter(|other| **other == place).count();
        BY_PLACE[usize::from(place) - 1..][..tied].iter().sum::<f64>() / tied as f64
    })
}

/// The fewest points with which one win passes a rival, by where the winning tile comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Need {
    /// How far ahead the rival is.
    pub gap: i64,
    /// On that rival's discard.
    pub from_them: i64,
    /// On another seat's.
    pub from_others: i64,
    /// Self-drawn.
    #[serde(rename = "self")]
    pub self_drawn: i64,
}

/// What a seat needs against each rival that is not behind it, in order of play.
///
/// ```
/// # use mahjong::{Seat, score::result::needs};
/// let (_, need) = needs([0, 60, -20, -40], Seat::ALL[0]).next().unwrap();
/// assert_eq!((need.from_them, need.from_others, need.self_drawn), (15, 29, 8));
/// ```
pub fn needs(totals: [i32; 4], seat: Seat) -> impl Iterator<Item = (Seat, Need)> {
    seat.around().into_iter().skip(1).filter(move |rival| totals[*rival] >= totals[seat]).map(move |rival| {
        let gap = i64::from(totals[rival]) - i64::from(totals[seat]);
        // Any win closes the gap by four times the base, and each of its points by so many more.
        let to_pass = |per_point: i64| ((gap - 4 * i64::from(BASE)).div_euclid(per_point) + 1).max(MINIMUM.into());
        (rival, Need { gap, from_them: to_pass(2), from_others: to_pass(1), self_drawn: to_pass(4) })
    })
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

#[test]
fn a_need_is_the_first_win_that_passes_the_rival() {
    let [me, rival, other, _] = Seat::ALL;
    for gap in 0..200 {
        let passes =
            |from| (MINIMUM..).find(|points| settle(me, from, *points)[me] > gap + settle(me, from, *points)[rival]);
        let (_, need) = needs([5, 5 + gap, -9, -9], me).next().unwrap();
        let found = [Some(rival), Some(other), None].map(|from| i64::from(passes(from).unwrap()));
        assert_eq!([need.from_them, need.from_others, need.self_drawn], found);
    }
}
