//! A walk over the complete hands near a hand, for an onlooker who makes estimates, or for both of its exact plans.

use super::big_hands::Bar;
use super::enumerate::{Enumerator, Visitor};
use super::piece::{Piece, Stock};
use super::search::{Detail, Search};
use super::{ByDiscard, Goal, Plan};
use crate::hand::HandError;
use crate::score::count::Scorer;
use crate::score::{Context, Fan};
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
}

/// Is shown the complete hands in order of how many tiles they lack.
pub trait Onlooker {
    /// Whether to be shown the hands that lack this many tiles. It is asked from 1 upward, until it says no.
    fn wants(&mut self, lack: u8) -> bool;

    /// Takes one of them. A hand that is far under the minimum may be left out.
    fn see(&mut self, hand: &Complete);
}

/// The exact plans of a hand of 13, or of a hand of 14 after each discard.
#[derive(Clone, Debug, Default)]
pub struct Plans {
    /// For a win on a discard.
    pub on_discard: ByDiscard<Option<Plan>>,
    /// The distance to a self-drawn win.
    pub self_distance: ByDiscard<Option<u8>>,
}

struct Walk<'a, O> {
    hand: &'a Hand,
    scorer: Scorer,
    minimum: u16,
    onlooker: &'a mut O,
    is_watched: bool,
    /// Each search, with the most that its way of winning can add to a hand.
    searches: Vec<(Search<'a>, u16)>,
}

impl<'a, O: Onlooker> Walk<'a, O> {
    fn new(hand: &'a Hand, goal: &Goal, onlooker: &'a mut O) -> Result<Self, HandError> {
        hand.require_thirteen().or_else(|_| hand.require_fourteen())?;
        let scorer = Scorer::new(hand, &Context { by: None, ..goal.context() });
        Ok(Walk { hand, scorer, minimum: goal.minimum, onlooker, is_watched: true, searches: Vec::new() })
    }

    fn run(&mut self, unseen: Bag) {
        let (stock, mut enumerator) = (Stock::of(self.hand, unseen), Enumerator::default());
        for lack in 0..=self.hand.expects() as u8 + 1 {
            let is_watched = lack > 0 && (lack == 1 || self.is_watched) && self.onlooker.wants(lack);
            self.is_watched = is_watched;
            self.searches.iter_mut().for_each(|(search, _)| search.begin_level());
            if is_watched || self.searches.iter().any(|(search, _)| search.needs_hands()) {
                enumerator.each_hand(stock, self.scorer.melds, 4 - self.hand.melds().len(), lack.min(14).into(), self);
            }
            self.searches.iter_mut().for_each(|(search, _)| search.end_level(true));
        }
    }
}

/// Shows the onlooker the hands near one of 13 or 14.
pub fn walk(hand: &Hand, goal: &Goal, onlooker: &mut impl Onlooker) -> Result<(), HandError> {
    Walk::new(hand, goal, onlooker)?.run(hand.unseen(goal.seen)?);
    Ok(())
}

struct Nobody;

impl Onlooker for Nobody {
    fn wants(&mut self, _: u8) -> bool {
        false
    }

    fn see(&mut self, _: &Complete) {}
}

/// Makes the plans for both ways to win in one walk. The goal's `is_self_drawn` plays no part.
pub fn both_plans(hand: &Hand, goal: &Goal) -> Result<Plans, HandError> {
    let onlooker = &mut Nobody;
    let [thrown, drawn] = [false, true].map(|is_self_drawn| Goal { is_self_drawn, ..*goal });
    let (mut walk, unseen) = (Walk::new(hand, goal, onlooker)?, hand.unseen(goal.seen)?);
    let (for_discard, for_draw) = match (hand.is_concealed(), hand.melds().len()) {
        (true, _) => (Fan::ConcealedHand.points(), Fan::FullyConcealedHand.points()),
        (false, 4) => (Fan::MeldedHand.points(), Fan::SelfDrawn.points()),
        (false, _) => (0, Fan::SelfDrawn.points()),
    };
    walk.searches = vec![
        (Search::new(hand, &thrown, unseen, Detail::Whole), for_discard),
        (Search::new(hand, &drawn, unseen, Detail::Distance), for_draw),
    ];
    walk.run(unseen);

    let mut plans = Plans::default();
    for row in super::rows_of(hand) {
        plans.on_discard[row] = Some(walk.searches[0].0.plan(row));
        plans.self_distance[row] = walk.searches[1].0.plan(row).distance;
    }
    Ok(plans)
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
        if !self.is_watched && !self.searches.iter().any(|(search, _)| search.could_use(piece.spare)) {
            return;
        }
        let (Piece { sets, pair, spare, .. }, tiles) = (*piece, piece.tiles.with(knitting));
        let (points, for_concealed_pungs) = self.scorer.bare_points(&tiles.plus(self.hand.melded()), form, sets, pair);
        if self.is_watched {
            let (pungs, chows) = sets.beyond(self.scorer.melds);
            self.onlooker.see(&Complete { tiles, pungs, chows, pair, spare, points, for_concealed_pungs });
        }
        // The winning tile can make a chicken hand of the first sort, and nine gates of the second.
        let may_leap = points == for_concealed_pungs || points >= Fan::FullFlush.points();
        for (search, for_way) in &mut self.searches {
            if (may_leap || points + *for_way + Fan::EdgeWait.points() >= self.minimum) && search.could_use(spare) {
                search.consider(tiles, spare);
            }
        }
    }
}
