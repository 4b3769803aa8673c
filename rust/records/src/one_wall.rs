//! The table of a hand at a site for people, which has one wall and bonus tiles.

use super::Place;
use super::log::{Action, Log, Opening, Problem, Record, SiteTable};
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use std::collections::VecDeque;
use table::game::{End, LateFlowers, Layout, Seed, Setup};

/// The wall as the sites draw it. The tiles at the back lie in stacks of two, and the second-last is on top.
#[derive(Clone)]
struct SiteWall {
    tiles: VecDeque<Kind>,
    is_stack_whole: bool,
}

impl SiteWall {
    fn take(&mut self, end: End) -> Option<Kind> {
        if end == End::Front {
            return self.tiles.pop_front();
        }
        let from_last = usize::from(self.is_stack_whole && self.tiles.len() > 1);
        self.is_stack_whole = !self.is_stack_whole;
        self.tiles.remove(self.tiles.len().checked_sub(1 + from_last)?)
    }

    /// The same tiles for the engine, which takes a replacement from the very end, if these records are to follow.
    fn for_engine(mut self, records: &[(Place, Record)]) -> Vec<Kind> {
        let (mut front, mut back) = (Vec::new(), Vec::new());
        for (.., action) in Log::actions(records) {
            match action {
                Action::Draw(_) => front.extend(self.take(End::Front)),
                Action::Replace(_) => back.extend(self.take(End::Back)),
                _ => {}
            }
        }
        front.into_iter().chain(self.tiles).chain(back.into_iter().rev()).collect()
    }
}

/// The seats' tiles while the deal's flowers are being replaced.
struct Deal {
    held: [Vec<Kind>; 4],
    laid: [KindSet; 4],
    wall: SiteWall,
}

impl Deal {
    /// Takes in a record, and says whether it was a part of the deal.
    fn follow(&mut self, record: &Record) -> Result<bool, String> {
        match *record {
            Record::Deal(seat, ref tiles) => self.held[seat].clone_from(tiles),
            Record::Action { seat, action: Action::Flower(tile), .. } => {
                let place = self.held[seat].iter().position(|own| *own == tile && !KindSet::PLAYING.contains(tile));
                self.held[seat]
                    .remove(place.ok_or_else(|| format!("seat {seat} has no flower {}", KindSet::of(tile)))?);
                self.laid[seat] |= KindSet::of(tile);
            }
            Record::Action { seat, action: Action::Replace(tile), .. } => {
                // Older records replace the deal's flowers from the front.
                let end = if self.wall.clone().take(End::Back) == Some(tile) { End::Back } else { End::Front };
                let drawn = self.wall.take(end).filter(|drawn| *drawn == tile);
                self.held[seat]
                    .push(drawn.ok_or_else(|| format!("the wall does not have {} next", KindSet::of(tile)))?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The position from which these records go on.
    fn into_position(self, records: &[(Place, Record)]) -> Result<Layout, String> {
        let (mut hands, mut dealt, east) = ([Hand::default(); 4], [KindSet::EMPTY; 4], Seat::ALL[0]);
        for seat in Seat::ALL {
            let tiles =
                Bag::from_tiles(self.held[seat].iter().copied()).map_err(|error| format!("seat {seat} has {error}"))?;
            hands[seat] = Hand::from_bag(tiles.only(KindSet::PLAYING)).with_flowers(self.laid[seat]);
            dealt[seat] = tiles.kinds() - KindSet::PLAYING;
        }
        if self.held[east].len() != Hand::FULL + 1 {
            return Err(format!("east has {} tiles, not 14", self.held[east].len()));
        }
        let kept = kept_flowers(records);
        let has_late_flowers = dealt.iter().chain([&kept]).any(|flowers| !flowers.is_empty());
        let late_flowers = has_late_flowers.then(|| Box::new(LateFlowers { dealt, kept, releases: Vec::new() }));
        Ok(Layout { hands, wall: self.wall.for_engine(records), dealer: Some(east), late_flowers, ..Layout::default() })
    }
}

/// The bonus tiles that are drawn, and are not laid down by the next action.
fn kept_flowers(records: &[(Place, Record)]) -> KindSet {
    let actions = Log::actions(records).map(|(.., action)| action);
    let kept = actions.clone().zip(actions.skip(1)).filter_map(|(action, next)| match action {
        Action::Draw(tile) | Action::Replace(tile) if next != Action::Flower(tile) => Some(tile),
        _ => None,
    });
    kept.collect::<KindSet>() - KindSet::PLAYING
}

/// The table once the deal's flowers have been replaced.
pub(super) fn opening(log: &Log, SiteTable { seated, wall }: &SiteTable) -> Result<Opening, Problem> {
    let wall = SiteWall { tiles: wall.iter().copied().collect(), is_stack_whole: true };
    let (mut deal, mut header) = (Deal { held: Default::default(), laid: Default::default(), wall }, 0);
    for (place, record) in &log.records {
        if !deal.follow(record).map_err(|cause| Problem::at(*place, cause))? {
            break;
        }
        header += 1;
    }
    let at_deal = |cause| match &log.unreadable {
        Some(problem) if header == log.records.len() => problem.clone(),
        _ => Problem::at(Place::Action { hand: seated.hand_no, number: 0 }, cause),
    };
    let setup = Setup {
        hand_no: seated.hand_no,
        totals: seated.totals,
        terms: seated.terms,
        position: Some(deal.into_position(&log.records[header..]).map_err(at_deal)?),
        ..Setup::new(Seed::new(b"record").expect("it is not empty"))
    };
    Ok(Opening { setup, header, impossible: None })
}
