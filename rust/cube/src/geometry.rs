//! Where the 54 facelets are, and so which of them each turn carries where.

use crate::Turnable;
use plumbing::Named;

pub(crate) const FACELETS: usize = 54;

/// A facelet's place in space. Faces lie at ±3, and rows and columns at -2, 0 and 2.
pub(crate) const fn position(facelet: usize) -> [i8; 3] {
    let (down, right) = ((facelet % 9 / 3) as i8 * 2 - 2, (facelet % 3) as i8 * 2 - 2);
    match facelet / 9 {
        0 => [right, 3, down],
        1 => [3, -down, -right],
        2 => [right, -down, 3],
        3 => [right, -3, -down],
        4 => [-3, -down, right],
        _ => [-right, -down, -3],
    }
}

/// Where a clockwise quarter turn about the axis takes a facelet.
const fn turned(facelet: usize, axis: usize) -> usize {
    let (from, next, last) = (position(facelet), (axis + 1) % 3, (axis + 2) % 3);
    let mut target = 0;
    loop {
        let to = position(target);
        if to[axis] == from[axis] && to[next] == from[last] && to[last] == -from[next] {
            return target;
        }
        target += 1;
    }
}

/// A value for each facelet, and spare places up to the size of four vectors.
pub(crate) type Stickers = [u8; 64];

/// For each turnable and 0 to 3 clockwise quarters, the place from which each facelet's sticker comes.
pub(crate) static SOURCES: [[Stickers; 4]; Turnable::ALL.len()] = {
    let (mut sources, mut index) = ([[[0; 64]; 4]; Turnable::ALL.len()], 0);
    while index < Turnable::ALL.len() * FACELETS {
        let (turnable, start) = (index / FACELETS, index % FACELETS);
        let motion = Turnable::ALL[turnable].motion();
        let moves = motion.layers >> (position(start)[motion.axis].signum() + 1) & 1 == 1;
        let (mut place, mut quarters) = (start, 0);
        while quarters < 4 {
            sources[turnable][if motion.follows_axis { quarters } else { (4 - quarters) % 4 }][place] = start as u8;
            place = if moves { turned(place, motion.axis) } else { place };
            quarters += 1;
        }
        index += 1;
    }
    sources
};
