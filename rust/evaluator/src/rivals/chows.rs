//! Which fan of three chows a rival is likely to be building. Most wins have one.

use mahjong::score::Fan;
use mahjong::{Kind, Meld};

/// How much likelier a fan is for each of its chows that the rival has melded.
const MELDED_CHOW: f32 = 30.0;
/// The weight of every other way to win.
const OTHER_FANS: f32 = 4.0;
/// How many kinds the three suits have.
pub(super) const SUITED: usize = 27;

/// Each way to make a fan of three chows, with the index of each chow's lowest tile.
pub const CHOW_FANS: [(Fan, [usize; 3]); 70] = {
    // Where the suit of each chow begins, and the step between their ranks.
    const MIXED: [[usize; 3]; 6] = [[0, 9, 18], [0, 18, 9], [9, 0, 18], [9, 18, 0], [18, 0, 9], [18, 9, 0]];
    const PURE: [[usize; 3]; 3] = [[0; 3], [9; 3], [18; 3]];
    let shapes: [(Fan, &[[usize; 3]], usize); 6] = [
        (Fan::MixedTripleChow, &[MIXED[0]], 0),
        (Fan::MixedShiftedChows, &MIXED, 1),
        (Fan::MixedStraight, &MIXED, 3),
        (Fan::PureShiftedChows, &PURE, 1),
        (Fan::PureShiftedChows, &PURE, 2),
        (Fan::PureStraight, &PURE, 3),
    ];
    let (mut fans, mut count, mut shape) = ([(Fan::PureStraight, [0; 3]); 70], 0, 0);
    while shape < shapes.len() {
        let (fan, suits, step) = shapes[shape];
        let (lows, mut at) = (7 - 2 * step, 0);
        while at < suits.len() * lows {
            let ([a, b, c], low) = (suits[at / lows], at % lows);
            fans[count] = (fan, [a + low, b + low + step, c + low + 2 * step]);
            (count, at) = (count + 1, at + 1);
        }
        shape += 1;
    }
    assert!(count == fans.len());
    fans
};

/// What a rival's melds and discards say of these fans.
pub(super) struct Chows {
    /// By the lowest tile of a chow, the share of the weight that needs it and has not melded it.
    pub needed: [f32; SUITED],
    /// The same, of the fans of which two chows are melded already.
    pub finishing: [f32; SUITED],
    /// The share of the weight that is on any of these fans.
    pub any: f32,
    /// Whether the melds hold a whole one.
    pub is_made: bool,
}

impl Chows {
    /// For a rival with so many melds, these of them exposed, and this likelihood that it could hold each kind.
    pub fn of(exposed: &[Meld], melds: usize, fits: &[f32]) -> Chows {
        let mut weights: [f32; SUITED] = std::array::from_fn(|low| fits[low] * fits[low + 1] * fits[low + 2]);
        let mut is_hidden = [true; SUITED];
        for low in exposed.iter().filter(|meld| !meld.is_pung()).map(|meld| Kind::index(meld.tile())) {
            (weights[low], is_hidden[low]) = (MELDED_CHOW, false);
        }
        let mut found = Chows { needed: [0.0; SUITED], finishing: [0.0; SUITED], any: 0.0, is_made: false };
        for (sort, fan @ [a, b, c]) in CHOW_FANS {
            let hidden = usize::from(is_hidden[a]) + usize::from(is_hidden[b]) + usize::from(is_hidden[c]);
            if melds + hidden <= 4 {
                let how_usual = match sort {
                    Fan::MixedShiftedChows => 0.8,
                    Fan::PureShiftedChows => 0.4,
                    _ => 1.5,
                };
                let weight = how_usual * weights[a] * weights[b] * weights[c];
                (found.any, found.is_made) = (found.any + weight, found.is_made || hidden == 0);
                for low in fan.into_iter().filter(|low| is_hidden[*low]) {
                    found.needed[low] += weight;
                    found.finishing[low] += if hidden == 1 { weight } else { 0.0 };
                }
            }
        }
        let share = 1.0 / (found.any + OTHER_FANS);
        found.any *= share;
        for row in [&mut found.needed, &mut found.finishing] {
            row.iter_mut().for_each(|weight| *weight *= share);
        }
        found
    }
}
