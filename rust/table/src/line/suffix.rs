//! What follows the first bar in the Chinese calculators' form, as in `EE1000|2`: two winds, four flags, and perhaps
//! the flowers.

use super::Settings;
use mahjong::notation::{Dialect, parse_tiles, plain_form};
use mahjong::score::{By, Replacement};
use mahjong::tiles::{BONUS, Flag};
use mahjong::{Named, Wind};
use plumbing::Excerpt;

/// Why such an ending is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SuffixError {
    #[error("the part after '|' must be two winds and four flags, as in EE1000, not {0}")]
    Situation(Excerpt),
    #[error("the flowers must be 0 to 8, or letters from a to h, not {0}")]
    Flowers(Excerpt),
}

fn flower_count(flowers: &str) -> Option<u8> {
    let lettered = || {
        let tiles = parse_tiles(flowers, Dialect::Bracket).ok()?;
        tiles.iter().all(|tile| tile.is(Flag::Bonus)).then_some(tiles.len() as u8)
    };
    flowers.parse().ok().filter(|count| usize::from(*count) <= BONUS).or_else(lettered)
}

pub(super) fn apply(suffix: &str, settings: &mut Settings) -> Result<(), SuffixError> {
    let suffix: String = suffix.chars().map(plain_form).filter(|c| *c != ' ').collect();
    let (situation, flowers) = suffix.split_once('|').unwrap_or((&suffix, ""));
    let malformed = || SuffixError::Situation(Excerpt::of(situation));
    let &[prevailing, seat, ref flags @ ..] = situation.as_bytes() else { return Err(malformed()) };
    let &[drawn, last_tile, last_of_wall, kong] = flags else { return Err(malformed()) };
    if !flags.iter().all(|flag| b"01".contains(flag)) {
        return Err(malformed());
    }
    let wind = |letter: u8| Wind::with_name(&[letter.to_ascii_uppercase()]).ok_or_else(malformed);
    let [drawn, last_tile, last_of_wall, kong] = [drawn, last_tile, last_of_wall, kong].map(|flag| flag == b'1');

    (settings.prevailing, settings.seat) = (Some(wind(prevailing)?), Some(wind(seat)?));
    let taken = if kong { By::Rob } else { By::Discard };
    settings.by = Some(if drawn { By::SelfDraw } else { taken });
    settings.replacement = (drawn && kong).then_some(Replacement::Kong);
    (settings.last_tile, settings.last_of_wall) = (last_tile, last_of_wall.then_some(true));
    if !flowers.is_empty() {
        settings.flowers = Some(flower_count(flowers).ok_or_else(|| SuffixError::Flowers(Excerpt::of(flowers)))?);
    }
    Ok(())
}
