//! Tries complete hands in order of the tiles that they lack, until every discard has a target.
//!
//! One search serves all the discards of a hand of 14. A target that lacks `n` of the 14 tiles lacks `n` after a
//! discard that it can spare, and `n + 1` after one that it cannot.

use super::big_hands::Bar;
use super::enumerate::{Enumerator, Visitor};
use super::piece::{Piece, Stock};
use super::shortlist::{Candidate, Shortlist};
use super::{ByDiscard, Goal, Plan};
use crate::score::count::Scorer;
use crate::score::{Context, Luck, best_split};
use crate::{Bag, Form, Hand, Kind, KindSet};

/// Some of the rows of a search: one for each discard of a hand of 14, or the one row of a hand of 13.
#[derive(Clone, Copy, Default)]
struct Rows {
    discards: KindSet,
    no_discard: bool,
}

impl Rows {
    const fn is_empty(self) -> bool {
        self.discards.is_empty() && !self.no_discard
    }

    fn iter(self) -> impl Iterator<Item = Option<Kind>> {
        self.no_discard.then_some(None).into_iter().chain(self.discards.into_iter().map(Some))
    }
}

/// What one discard's nearest targets have shown.
#[derive(Default)]
struct Row {
    lack: Option<u8>,
    useful: KindSet,
    shortlist: Shortlist,
}

pub(super) struct Search<'a> {
    hand: &'a Hand,
    goal: &'a Goal,
    context: Context,
    scorer: Scorer,
    unseen: Bag,
    rows: ByDiscard<Row>,
    /// The rows that had no target before this level.
    open: Rows,
    /// What the hands now being tried lack.
    level: u8,
    /// Hands of this level that may reach the minimum, kept for the discards that they cannot spare.
    promising: Vec<Bag>,
}

impl<'a> Search<'a> {
    /// Searches from a hand of 13 or 14. Unless it is to be thorough, it stops when the best discards are known.
    pub fn run(hand: &'a Hand, goal: &'a Goal, unseen: Bag, is_thorough: bool) -> Search<'a> {
        let (context, held) = (goal.context(), hand.concealed());
        let open = if hand.total() == Hand::FULL {
            Rows { no_discard: true, ..Rows::default() }
        } else {
            Rows { discards: held.kinds(), no_discard: false }
        };
        let rows = ByDiscard::default();
        let scorer = Scorer::new(hand, &context);
        let mut search = Search { hand, goal, context, scorer, unseen, rows, open, level: 0, promising: Vec::new() };
        let stock = Stock::of(hand, unseen);
        let mut enumerator = Enumerator::default();
        while !search.open.is_empty() && usize::from(search.level) <= hand.size() + 1 {
            for tiles in std::mem::take(&mut search.promising) {
                search.try_with_each_discard_drawn_again(tiles);
            }
            enumerator.each_hand(stock, scorer.melds, 4 - hand.melds().len(), search.level.min(14).into(), &mut search);
            search.close_settled_rows(is_thorough);
            search.level += 1;
        }
        search
    }

    fn close_settled_rows(&mut self, is_thorough: bool) {
        let is_open = |row| self.rows[row].lack.is_none();
        let discards: KindSet = self.open.discards.into_iter().filter(|tile| is_open(Some(*tile))).collect();
        let is_enough = !is_thorough && discards != self.open.discards;
        self.open = Rows { discards: discards.when(!is_enough), no_discard: self.open.no_discard && is_open(None) };
    }

    /// The first of these winning tiles with which the target reaches the minimum.
    fn winning(&self, tiles: Bag, choices: KindSet) -> Option<Candidate> {
        let target = self.hand.with_concealed(tiles);
        choices.into_iter().find_map(|win| {
            let best = best_split(&target, Some(win), &self.context, Luck::Ignored)
                .filter(|best| best.points >= self.goal.minimum)?;
            Some(Candidate { tiles, win, leading: best.leading_fan(self.context.rules), ways: 0 })
        })
    }

    fn record(&mut self, row: Option<Kind>, candidate: Candidate, needs: Bag) {
        let row = &mut self.rows[row];
        row.lack = Some(self.level);
        row.useful |= needs.kinds();
        row.shortlist.offer(candidate, needs, self.unseen, self.goal.targets);
    }

    /// Whether a target with these needs could tell the row anything new.
    fn could_inform(&self, row: Option<Kind>, needs: Bag) -> bool {
        self.goal.targets > 0 || !needs.kinds().is_within(self.rows[row].useful)
    }

    #[inline(never)]
    fn try_target(&mut self, tiles: Bag, rows: Rows) {
        let needs = tiles.minus(self.hand.concealed());
        if rows.iter().any(|row| self.could_inform(row, needs)) {
            if let Some(candidate) = self.winning(tiles, needs.kinds()) {
                rows.iter().for_each(|row| self.record(row, candidate, needs));
            }
        }
    }

    fn try_with_each_discard_drawn_again(&mut self, tiles: Bag) {
        let (held, needs) = (self.hand.concealed(), tiles.minus(self.hand.concealed()));
        let drawn_again = (self.open.discards - held.minus(tiles).kinds()) & self.unseen.minus(needs).kinds();
        let usual = (!drawn_again.is_empty()).then(|| self.winning(tiles, needs.kinds())).flatten();
        for discard in drawn_again {
            if let Some(candidate) = usual.or_else(|| self.winning(tiles, KindSet::of(discard))) {
                self.record(Some(discard), candidate, needs.with(KindSet::of(discard)));
            }
        }
    }

    /// What was found for this discard, or for a hand of 13.
    pub fn plan(&mut self, tile: Option<Kind>) -> Plan {
        let Row { lack, useful, shortlist } = std::mem::take(&mut self.rows[tile]);
        let kept = self.hand.concealed().without(tile.into_iter().collect());
        let targets =
            shortlist.best(self.goal.targets).map(|found| found.target(self.hand, kept, &self.context)).collect();
        Plan { tile, distance: lack.map(|lack| lack - 1), useful, left: self.unseen.count_of(useful) as u8, targets }
    }
}

impl Visitor for Search<'_> {
    fn bar(&self) -> Option<Bar> {
        Some(Bar { scorer: self.scorer, melded: self.hand.melded(), points: self.goal.minimum })
    }

    fn wants_pairs_with(&self, start: &Bag) -> bool {
        self.scorer.pairs_could_reach(self.goal.minimum, start)
    }

    #[inline(always)]
    fn visit(&mut self, form: Form, hand: &Piece, knitting: KindSet) {
        let rows = Rows { discards: self.open.discards & hand.spare, ..self.open };
        let tiles = hand.tiles.with(knitting);
        if self.scorer.could_reach(self.goal.minimum, &tiles.plus(self.hand.melded()), form, hand.sets, hand.pair) {
            if rows.discards != self.open.discards {
                self.promising.push(tiles);
            }
            if !rows.is_empty() {
                self.try_target(tiles, rows);
            }
        }
    }
}
