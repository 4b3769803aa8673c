//! Figures as they are printed.

/// A figure to the precision that is printed, so that text, JSON and Perl hold the same number.
pub fn rounded(figure: f32, places: i32) -> f64 {
    let scale = (0..places).map(|_| 10.0).product::<f64>();
    (f64::from(figure) * scale).round() / scale + 0.0
}

/// A chance to four places, which is 0 only if it is exactly that.
pub fn rounded_chance(chance: f32) -> f64 {
    if chance > 0.0 { rounded(chance, 4).max(0.0001) } else { 0.0 }
}
