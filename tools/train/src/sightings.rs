//! What the rivals really held, would win on, and threw next.

use crate::examples::Sighting;
use evaluator::rivals::Signs;
use fastrand::Rng;
use mahjong::score::By;
use mahjong::{Hand, Kind, KindSet, Seat};
use table::game::Game;
use table::seat::Knowledge;

/// The share that is kept of the kinds that a rival would not win on, which are nearly all.
const SHARE_KEPT: f32 = 0.15;

/// The sightings of one hand.
#[derive(Default)]
pub struct Sightings {
    pub all: Vec<Sighting>,
    /// By rival, those that wait for its next discard: the place, the kind, and its share of the unseen tiles.
    waiting: [Vec<(usize, Kind, f32)>; 4],
}

impl Sightings {
    /// Notes a rival of the seat on turn.
    pub fn see(&mut self, game: &Game, known: &Knowledge, rival: Seat, random: &mut Rng) {
        let (board, hand, unseen) = (game.board(), &game.table().hands[rival], known.unseen());
        let points = |tile, by| {
            let hand = if by == By::SelfDraw { hand.with(tile).ok()? } else { *hand };
            Some(board.tally(rival, &hand, Some(tile), by)?.basic()).filter(|points| *points >= board.terms.minimum)
        };
        let waits = mahjong::shanten::Analysis::of(hand).map_or(KindSet::EMPTY, |analysis| analysis.waits());
        let is_ready = waits.into_iter().any(|tile| points(tile, By::Discard).or(points(tile, By::SelfDraw)).is_some());
        let (signs, concealed) = (Signs::of(known, rival), Hand::FULL - 3 * known.board.melds[rival].len());
        let held = hand.concealed();
        for kind in unseen.kinds() | known.hand.concealed().kinds() {
            let points = waits.contains(kind).then(|| points(kind, By::Discard)).flatten();
            if points.is_some() || random.f32() < SHARE_KEPT {
                let share = unseen.count(kind) as f32 / unseen.len() as f32;
                self.waiting[rival].push((self.all.len(), kind, share));
                self.all.push(Sighting {
                    signs: signs.row(kind),
                    weight: if points.is_some() { SHARE_KEPT } else { 1.0 },
                    excess: points.zip(signs.least[kind.index()]).map(|(points, least)| f32::from(points + 1 - least)),
                    held: [held.count(kind) as f32, share * concealed as f32],
                    thrown: [0.0; 2],
                    is_ready,
                });
            }
        }
    }

    /// Notes a discard.
    pub fn hear(&mut self, seat: Seat, tile: Kind) {
        for (place, kind, share) in self.waiting[seat].drain(..) {
            self.all[place].thrown = [f32::from(kind == tile), share];
        }
    }
}
