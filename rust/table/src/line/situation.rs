//! A hand with its settings, checked against each other.

use super::counts::Counts;
use super::{Key, Settings, SituationError};
use mahjong::hand::HandError;
use mahjong::notation::{Spelling, Written};
use mahjong::plan::Goal;
use mahjong::score::{self, By, Context, Tally};
use mahjong::{Bag, Hand, Kind, KindSet};

/// A hand, and all that is given beside it.
#[derive(Clone, Debug)]
pub struct Situation {
    /// The tiles, as they were written.
    pub hand: Hand,
    /// The winning tile that a `+`, `win` or `offer` names.
    pub named: Option<Kind>,
    /// The concealed tile that was written last.
    pub last_written: Option<Kind>,
    /// The tiles in sight, whoever shows them, but for the one on offer.
    pub seen: Bag,
    /// The settings.
    pub settings: Settings,
    /// How the hand was spelt, which holds for the tiles given beside it.
    pub spelling: Spelling,
    /// Whether the hand had a `+`, after which it has all of its tiles.
    is_marked: bool,
}

/// 14 tiles as a win.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    /// All of them.
    pub hand: Hand,
    /// The one that came last.
    pub tile: Option<Kind>,
    /// Their score, if they are complete.
    pub tally: Option<Tally>,
}

impl Situation {
    /// Reads the tiles of the settings as the hand is spelt, and refuses what cannot all be true.
    pub fn new(written: Written, mut settings: Settings) -> Result<Situation, SituationError> {
        settings.read_tiles(written.spelling)?;
        settings.check()?;
        let Written { hand, winning: marked, loose, spelling } = written;
        for (key, tile) in [(Key::Win, settings.win), (Key::Offer, settings.offer())] {
            if marked.zip(tile).is_some_and(|(marked, tile)| marked != tile) {
                return Err(SituationError::TwoWinningTiles(key));
            }
        }
        let mut situation = Situation {
            hand,
            named: marked.or(settings.win).or(settings.offer()),
            last_written: loose.into_iter().rfind(|kind| KindSet::PLAYING.contains(*kind)),
            seen: Bag::EMPTY,
            settings,
            spelling,
            is_marked: marked.is_some(),
        };
        if let Some(table) = &situation.settings.surroundings {
            situation.seen = table.all_seen(&hand, None)?;
            Counts::of(table, &hand, situation.settings.wall(), false).check()?;
        }
        Ok(situation)
    }

    /// Whether the hand has 13 or 14 tiles.
    pub fn is_whole(&self) -> bool {
        (Hand::FULL..=Hand::FULL + 1).contains(&self.hand.total())
    }

    /// The points that a win needs.
    pub fn minimum(&self) -> u16 {
        self.settings.terms().minimum
    }

    /// What the hand plays for. A robbed tile counts as a discard.
    pub fn goal(&self) -> Goal {
        let Context { prevailing, seat, rules, by, .. } = self.settings.context();
        let targets = self.settings.targets.map_or(Goal::default().targets, |count| count as usize);
        let is_self_drawn = by == Some(By::SelfDraw);
        Goal { prevailing, seat, rules, is_self_drawn, minimum: self.minimum(), seen: self.seen, targets }
    }

    /// The goal of a plan, which cannot count on robbing a kong.
    pub fn planned_goal(&self) -> Result<Goal, SituationError> {
        if self.settings.by == Some(By::Rob) { Err(SituationError::PlanToRob) } else { Ok(self.goal()) }
    }

    /// The hand with the tile that the settings name, if it has only 13.
    pub fn with_named_tile(&self) -> Result<Hand, HandError> {
        let added = self.named.filter(|_| self.hand.total() == Hand::FULL && !self.is_marked);
        added.map_or(Ok(self.hand), |tile| self.hand.with(tile))
    }

    /// The hand as a win on the tile that is named, or else on this one. With neither, it was dealt so.
    pub fn win(&self, otherwise: Option<Kind>) -> Result<Win, SituationError> {
        self.win_by(self.settings.context().by, self.named.or(otherwise))
    }

    /// The same, won in this way on this tile.
    pub fn win_by(&self, by: Option<By>, tile: Option<Kind>) -> Result<Win, SituationError> {
        let hand = self.with_named_tile()?;
        let context = Context { by, ..self.settings.context() }.with_seen(&hand, tile, self.seen)?;
        Ok(Win { hand, tile, tally: score::score(&hand, tile, &context)? })
    }
}
