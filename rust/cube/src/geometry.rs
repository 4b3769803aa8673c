//! Where the 54 facelets are, and so which of them each layer carries round.

pub(crate) const FACELETS: usize = 54;

/// A facelet's place in space. Faces lie at ±3, and rows and columns at -2, 0 and 2.
const fn position(facelet: usize) -> [i8; 3] {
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

/// For each axis and layer, its cycles of four facelets. A slice has three; the other two name a spare place.
pub(crate) static CYCLES: [[[[u8; 4]; 5]; 3]; 3] = {
    let (mut cycles, mut found, mut index) = ([[[[FACELETS as u8; 4]; 5]; 3]; 3], [[0; 3]; 3], 0);
    while index < 3 * FACELETS {
        let (axis, first) = (index / FACELETS, index % FACELETS);
        let layer = (position(first)[axis].signum() + 1) as usize;
        let second = turned(first, axis);
        let third = turned(second, axis);
        let fourth = turned(third, axis);
        if first < second && first < third && first < fourth {
            cycles[axis][layer][found[axis][layer]] = [first as u8, second as u8, third as u8, fourth as u8];
            found[axis][layer] += 1;
        }
        index += 1;
    }
    cycles
};
