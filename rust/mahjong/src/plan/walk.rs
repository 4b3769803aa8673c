//! A walk over the complete hands near a hand, the nearest first.

use super::Goal;
use super::big_hands::Bar;
pub use super::enumerate::Enumerator;
use super::enumerate::Visitor;
use super::piece::{Piece, Stock};
use crate::hand::HandError;
use crate::score::count::Scorer;
use crate::score::{Context, Fan, FanSet};
use crate::{Bag, Form, Hand, KindSet};

/// One split of a complete hand that the walk has come to.
#[derive(Clone, Copy, Debug)]
pub struct Complete {
    /// Its concealed tiles.
    pub tiles: Bag,
    /// The tile of each pung among those.
    pub pungs: KindSet,
    /// The lowest tile of each chow among those.
    pub chows: KindSet,
    /// The pair's tile, in a form that has just one.
    pub pair: KindSet,
    /// The kinds of which the present hand holds more than this one uses.
    pub spare: KindSet,
    /// Its points, without any fan for the way it is won; 0 for a chicken hand.
    pub points: u16,
    /// How many of those points are for concealed pungs.
    pub for_concealed_pungs: u16,
    /// The fans that give those points.
    pub fans: FanSet,
}

/// Is shown the complete hands in order of how many tiles they lack.
pub trait Onlooker {
    /// The fewest tiles that a hand which it is shown may lack.
    const LEAST_LACK: u8 = 1;

    /// Whether to be shown the hands that lack this many tiles. It is asked from the fewest upward, until it says no.
    fn wants(&mut self, lack: u8) -> bool;

    /// Whether a hand that can spare these kinds is worth scoring.
    #[inline(always)]
    fn could_use(&self, _spare: KindSet) -> bool {
        true
    }

    /// Takes one of them. A hand that is far under the minimum may be left out.
    fn see(&mut self, hand: &Complete);
}

struct Walk<'a, O> {
    hand: &'a Hand,
    scorer: Scorer,
    minimum: u16,
    onlooker: &'a mut O,
}

/// Shows the onlooker the hands near one of 13 or 14.
pub fn walk<O: Onlooker>(
    hand: &Hand,
    goal: &Goal,
    enumerator: &mut Enumerator,
    onlooker: &mut O,
) -> Result<(), HandError> {
    hand.require_thirteen().or_else(|_| hand.require_fourteen())?;
    let stock = Stock::of(hand, hand.unseen(goal.seen)?);
    enumerator.big_hands = None;
    let scorer = Scorer::new(hand, &Context { by: None, ..goal.context() });
    let mut walk = Walk { hand, scorer, minimum: goal.minimum, onlooker };
    for lack in O::LEAST_LACK..=hand.expects() as u8 + 1 {
        if !walk.onlooker.wants(lack) {
            break;
        }
        enumerator.each_hand(stock, scorer.melds, 4 - hand.melds().len(), lack.min(14).into(), &mut walk);
    }
    Ok(())
}

impl<O: Onlooker> Visitor for Walk<'_, O> {
    fn bar(&self) -> Option<Bar> {
        let points = self.minimum.saturating_sub(Fan::MeldedHand.points() + Fan::LastTile.points());
        Some(Bar { scorer: self.scorer, melded: self.hand.melded(), points })
    }

    fn wants_pairs_with(&self, start: &Bag) -> bool {
        self.scorer.pairs_could_reach(self.minimum.saturating_sub(Fan::FullyConcealedHand.points()), start)
    }

    #[inline(always)]
    fn visit(&mut self, form: Form, piece: &Piece, knitting: KindSet) {
        if !self.onlooker.could_use(piece.spare) {
            return;
        }
        let (Piece { sets, pair, spare, .. }, tiles) = (*piece, piece.tiles.with(knitting));
        let (points, for_concealed_pungs, fans) =
            self.scorer.bare_points(&tiles.plus(self.hand.melded()), form, sets, pair);
        let (pungs, chows) = sets.beyond(self.scorer.melds);
        self.onlooker.see(&Complete { tiles, pungs, chows, pair, spare, points, for_concealed_pungs, fans });
    }
}
