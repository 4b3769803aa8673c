//! The settings that describe the rest of the table, and which of them can be true together.

use super::{Key, Laid, SituationError, TableFault};
use crate::seat::Side;
use mahjong::{Bag, Hand, Kind, KindSet, Wind};
use std::collections::BTreeMap;

named_enum! {
    /// How a hand came to have 14 tiles, if not by a draw.
    pub enum Came as "came" {
        Claim = "claim",
        Deal = "deal",
    }
}

/// Whose tile is on offer.
#[derive(Clone, Debug)]
pub enum Giver {
    /// The seat on that side.
    Side(Side),
    /// Anything else. A program may give the scorer a seat's number, so only advice refuses this.
    Other(String),
}

/// The settings that describe the rest of the table, and what advice there is for. Each list of four numbers has the
/// seat's own, and then its rivals' in order of play.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "each field is the setting of that name")]
pub struct Surroundings {
    pub seen: Option<Laid>,
    pub offer: Option<Kind>,
    pub from: Option<Giver>,
    /// `left`, `across` and `right`, in the order of [`Side`].
    pub rivals: [Option<Laid>; 3],
    pub mine: Option<Laid>,
    pub turn: Option<u8>,
    pub turns: Option<[u8; 4]>,
    pub wall: Option<u8>,
    pub walls: Option<[u8; 4]>,
    pub totals: Option<[i32; 4]>,
    /// The number of this hand, and of the game's last.
    pub hand_no: Option<(u8, u8)>,
    pub came: Option<Came>,
    pub order: Option<Vec<Wind>>,
    pub barred: Vec<Side>,
    /// What is asked of the position, as text for whoever answers: `why`, `aim` and `effort`.
    pub asks: BTreeMap<Key, String>,
}

impl Surroundings {
    /// The rivals' lists that are given.
    pub(super) fn shown_rivals(&self) -> impl Iterator<Item = (Key, &Laid)> {
        Key::RIVALS.into_iter().zip(&self.rivals).filter_map(|(key, laid)| Some((key, laid.as_ref()?)))
    }

    /// Every list of tiles that is given.
    pub fn lists(&self) -> impl Iterator<Item = (Key, &Laid)> {
        let own = [(Key::Seen, &self.seen), (Key::Mine, &self.mine)];
        own.into_iter().filter_map(|(key, laid)| Some((key, laid.as_ref()?))).chain(self.shown_rivals())
    }

    /// The side of the seat whose tile is on offer; by default the left.
    pub(super) fn giver(&self) -> Side {
        if let Some(Giver::Side(side)) = self.from { side } else { Side::default() }
    }

    /// Whether the next seat has nothing to draw, at a table with a wall for each seat.
    pub(super) fn is_next_wall_empty(&self) -> bool {
        let mover = if self.offer.is_some() { 3 - self.giver() as usize } else { 0 };
        self.walls.is_some_and(|walls| walls[(mover + 1) % 4] == 0)
    }

    /// The playing tiles that the lists put in sight, beside this hand and this tile on offer.
    pub(super) fn all_seen(&self, hand: &Hand, offer: Option<Kind>) -> Result<Bag, SituationError> {
        let (own, offer) = (hand.held().with(hand.flowers()), Laid::of(offer));
        let mut met = own;
        for (key, laid) in self.lists().chain([(Key::Offer, &offer)]) {
            let refuse = |fault| SituationError::Table(key, fault);
            if let (Key::Mine | Key::Offer, Some(bonus)) = (key, laid.flowers.first()) {
                return Err(refuse(TableFault::Bonus(bonus)));
            }
            if key != Key::Seen && laid.melds.len() + laid.face_down > 4 {
                return Err(refuse(TableFault::FifthMeld));
            }
            met = laid.tiles().try_fold(met, Bag::checked_with).map_err(|fifth| refuse(TableFault::TooMany(fifth)))?;
            let others = self.lists().filter(|(other, _)| *other != key).flat_map(|(_, laid)| &laid.melds);
            let melds = others.chain(hand.melds().iter().filter(|_| key != Key::Mine));
            let taken = melds.fold(KindSet::EMPTY, |kinds, meld| kinds | meld.kinds());
            if let Some(lost) = laid.discards.iter().find(|discard| discard.claimed && !taken.contains(discard.tile)) {
                return Err(refuse(TableFault::Unclaimed(lost.tile)));
            }
        }
        Ok(met.minus(own).only(KindSet::PLAYING))
    }
}
