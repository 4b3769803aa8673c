//! A rough worth for each discard, to choose among those that the plan ranks as equally near.
//!
//! It sums over the nearest hands and those a tile further: the ways to complete each, times what it would pay.
//! Unlike the plan it is an estimate. Its weights were tuned by play.

use super::enumerate::{Enumerator, Visitor};
use super::piece::{Piece, Stock};
use super::{ByDiscard, Goal};
use crate::score::Fan;
use crate::score::count::Scorer;
use crate::score::result::BASE;
use crate::{Bag, Form, Hand, Kind, KindSet};

/// The weight of needing one more particular tile. It is under the true chance, because the hands overlap.
const TILE_CHANCE: f64 = 0.012;
/// How much sooner a chow, or a pung, is finished if it may be claimed.
const CLAIMED_CHOW: f64 = 2.0;
const CLAIMED_PUNG: f64 = 3.0;
/// The weight of a hand that reaches the minimum only if it is self-drawn.
const ONLY_SELF_DRAWN: f64 = 0.3;

/// What a hand of 13 is worth, or a hand of 14 after each discard.
pub struct Prospects<'a> {
    hand: &'a Hand,
    goal: &'a Goal,
    scorer: Scorer,
    unseen: Bag,
    /// The weight of each way to complete the hands now being tried.
    chance: f64,
    worth: ByDiscard<f64>,
}

impl<'a> Prospects<'a> {
    /// `distance` is the plan's.
    pub fn of(hand: &'a Hand, goal: &'a Goal, distance: u8) -> Option<Prospects<'a>> {
        let (scorer, unseen) = (Scorer::new(hand, &goal.context()), hand.unseen(goal.seen).ok()?);
        let mut prospects = Prospects { hand, goal, scorer, unseen, chance: 1.0, worth: ByDiscard::default() };
        let mut enumerator = Enumerator::default();
        for lack in 1..=(usize::from(distance) + 2).min(14) {
            prospects.chance *= TILE_CHANCE;
            enumerator.each_hand(Stock::of(hand, unseen), scorer.melds, 4 - hand.melds().len(), lack, &mut prospects);
        }
        Some(prospects)
    }

    /// The worth after this discard, or of a hand of 13.
    pub fn worth(&self, discard: Option<Kind>) -> f64 {
        self.worth[discard]
    }

    /// How much likelier a hand becomes if its sets may be claimed, its winning tile aside.
    fn with_claims(hand: &Piece, needs: KindSet) -> f64 {
        let chows = hand
            .sets
            .chows
            .into_iter()
            .filter(|low| needs.meets(KindSet::from_bits(0b111 << low.id())))
            .map(|_| CLAIMED_CHOW);
        let pungs = (hand.sets.pungs & needs).into_iter().map(|_| CLAIMED_PUNG);
        chows.chain(pungs).skip(usize::from(!hand.pair.meets(needs))).product()
    }
}

impl Visitor for Prospects<'_> {
    #[inline(always)]
    fn visit(&mut self, form: Form, hand: &Piece, knitting: KindSet) {
        let tiles = hand.tiles.with(knitting);
        let points = self.scorer.plain_points(&tiles.plus(self.hand.melded()), form, hand.sets, hand.pair);
        let (for_concealment, for_drawing) = match self.hand.is_concealed() {
            true => (Fan::ConcealedHand.points(), Fan::FullyConcealedHand.points()),
            false => (0, Fan::SelfDrawn.points()),
        };
        if points + for_drawing < self.goal.minimum + for_concealment {
            return;
        }
        let needs = tiles.minus(self.hand.concealed());
        let ease = match points.checked_sub(self.goal.minimum) {
            None => ONLY_SELF_DRAWN,
            Some(to_spare) if to_spare < for_concealment => 1.0,
            Some(_) => Self::with_claims(hand, needs.kinds()),
        };
        let worth =
            self.chance * self.unseen.ways_to_supply(needs) as f64 * ease * f64::from(i32::from(points) + 3 * BASE);
        self.worth[None] += worth;
        hand.spare.into_iter().for_each(|tile| self.worth[Some(tile)] += worth);
    }
}
