//! Seats a typed hand at a table, so that advice sees every setting that a score would.

use super::{Giver, Key, SettingError, Situation, SituationError, Win};
use crate::seat::{Knowledge, Side, Sketch};
use mahjong::decompose::is_complete;
use mahjong::hand::HandError;
use mahjong::score::{By, Tally};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, KindSet, Named};

impl Situation {
    /// What a seat with this hand knows, and the score of its hand if that is complete.
    ///
    /// A hand of 14 has just drawn, unless it is complete and `by` or `offer` says that its last tile is another's.
    pub fn seated(&self) -> Result<(Knowledge<'static>, Option<Tally>), SituationError> {
        if !self.is_whole() {
            return Err(HandError::Size { found: self.hand.total(), wanted: "13 or 14" }.into());
        }
        let (mut sketch, mut hand) = (self.sketch(), self.with_named_tile()?);
        sketch.from = self.side()?;
        if hand.total() == Hand::FULL {
            self.show_last_tiles(&mut sketch, &hand, Analysis::of(&hand)?.waits());
            return Ok((sketch.knowledge(&self.with_flowers(hand, &sketch)?)?, None));
        }

        let is_complete = is_complete(&hand);
        if self.settings.offer().is_some() && self.hand.total() > Hand::FULL && !is_complete {
            return Err(HandError::Size { found: hand.total(), wanted: "13, with a tile on offer" }.into());
        }
        let unless_said = if self.hand.total() == Hand::FULL { By::Discard } else { By::SelfDraw };
        let by = self.settings.context().by.unwrap_or(unless_said);
        let Win { tile, tally, .. } = self.win_by(Some(by), self.named.or(self.last_written))?;
        if by != By::SelfDraw && (is_complete || self.hand.total() == Hand::FULL) {
            let offer = tile.or(hand.concealed().kinds().first()).expect("14 tiles have a pair");
            hand = hand.without(offer)?;
            (sketch.offer, sketch.is_added_to_pung) = (Some(offer), by == By::Rob);
        } else {
            (sketch.drawn, sketch.replacement) = (tile, self.settings.replacement);
        }
        self.show_last_tiles(&mut sketch, &hand, tile.into_iter().collect());
        Ok((sketch.knowledge(&self.with_flowers(hand, &sketch)?)?, tally))
    }

    fn side(&self) -> Result<Option<Side>, SettingError> {
        match self.settings.surroundings.as_ref().and_then(|table| table.from.as_ref()) {
            Some(Giver::Other(word)) => Err(SettingError::Name { key: Key::From, error: Side::unknown(word) }),
            Some(Giver::Side(side)) => Ok(Some(*side)),
            None => Ok(None),
        }
    }

    /// With `last_tile`, and when a kong is robbed, three copies of the winning tile are in sight, listed or not.
    fn show_last_tiles(&self, sketch: &mut Sketch, hand: &Hand, winning: KindSet) {
        if !self.settings.last_tile && !sketch.is_added_to_pung {
            return;
        }
        let in_sight = self.seen.plus(hand.melded());
        let is_only_copy = |kind: &Kind| hand.concealed().count(*kind) == usize::from(sketch.drawn.is_some());
        for kind in winning.into_iter().filter(is_only_copy) {
            sketch.seen.extend(std::iter::repeat_n(kind, 3_usize.saturating_sub(in_sight.count(kind))));
        }
    }

    /// The hand with as many bonus tiles as `flowers` says, of those that no other seat shows.
    fn with_flowers(&self, hand: Hand, sketch: &Sketch) -> Result<Hand, SituationError> {
        let Some(count) = self.settings.flowers.map(usize::from) else { return Ok(hand) };
        let shown = sketch.rivals.iter().flatten().flat_map(|laid| laid.flowers).chain(sketch.seen.iter().copied());
        let free = KindSet::ALL - KindSet::PLAYING - shown.collect();
        if free.len() < count {
            return Err(SituationError::Flowers(free.len()));
        }
        let own_first = hand.flowers().into_iter().chain(free - hand.flowers());
        Ok(hand.with_flowers(own_first.take(count).collect()))
    }
}
