//! The table of a match on Botzone, where each seat has a wall of its own.

use super::log::{Action, Log, Opening, Problem, Record, spelt};
use mahjong::score::RuleSet;
use mahjong::{Bag, Hand, Kind, KindSet};
use table::game::{Layout, OWN_WALL, Seed, Setup, Terms};

/// The engine draws by itself, so each seat's wall is the log's draws, filled up with tiles that nobody saw.
pub(super) fn opening(log: &Log) -> Result<Opening, Problem> {
    let (mut wind, mut hands, mut walls) = (None, [None; 4], <[Vec<Kind>; 4]>::default());
    let (mut met, mut header, mut impossible, mut rules) = (Bag::EMPTY, 0, None, RuleSet::Botzone);
    for (index, (place, record)) in log.records.iter().enumerate() {
        let problem = |cause: String| Problem::at(*place, cause);
        let mut meet = |tile| {
            met.checked_with(tile)
                .map(|more| met = more)
                .map_err(|_| problem(format!("this is a fifth {}", spelt(tile))))
        };
        match record {
            Record::Wind(round) if index == header && wind.is_none() => wind = Some(*round),
            Record::Rules(named) if index == header => rules = *named,
            Record::Deal(seat, tiles) if index == header && hands[*seat].is_none() => {
                if tiles.len() != Hand::FULL {
                    return Err(problem(format!("seat {seat} is dealt {} tiles, not 13", tiles.len())));
                }
                tiles.iter().copied().try_for_each(meet)?;
                hands[*seat] = Bag::from_tiles(tiles.iter().copied()).ok().map(Hand::from_bag);
            }
            &Record::Action { seat, action: Action::Draw(tile), .. }
                if impossible.is_none() && walls[seat].len() < OWN_WALL =>
            {
                impossible = meet(tile).map(|()| walls[seat].push(tile)).err().map(|problem| (index, problem));
                continue;
            }
            _ => continue,
        }
        header += 1;
    }
    let (Some(wind), [Some(a), Some(b), Some(c), Some(d)]) = (wind, hands) else {
        return Err(log.ill_begun(header, "a match must begin with its wind and four deals"));
    };
    let mut unseen = met.rest().only(KindSet::PLAYING).tiles();
    walls.iter_mut().for_each(|wall| wall.extend(unseen.by_ref().take(OWN_WALL - wall.len())));
    let position = Some(Layout { hands: [a, b, c, d], own_walls: Some(walls), ..Layout::default() });
    let seed = Seed::new(b"botzone").expect("it is not empty");
    let setup =
        Setup { hand_no: 1 + 4 * wind as u8, terms: Terms { rules, ..Terms::USUAL }, position, ..Setup::new(seed) };
    Ok(Opening { setup, header, impossible })
}
