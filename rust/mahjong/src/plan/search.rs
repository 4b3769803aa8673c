//! Tries complete hands in order of the tiles that they lack, until every discard has a target.
//!
//! One search serves all the discards of a hand of 14. A target that lacks `n` of the 14 tiles lacks `n` after a
//! discard that it can spare, and `n + 1` after one that it cannot. It costs one more if it can only
//! win on a kind that it does not lack.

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

/// How much of each plan is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Whole,
    Distance,
}

pub(super) struct Search<'a> {
    detail: Detail,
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
    /// Hands of this level that may reach the minimum, kept for the rows to which they cost one more.
    promising: Vec<Bag>,
    /// Those of the level before that may cost some row two more.
    doubtful: Vec<Bag>,
    /// Whether some row may still be open after this level, and so need those.
    looks_ahead: bool,
}

impl<'a> Search<'a> {
    pub fn new(hand: &'a Hand, goal: &'a Goal, unseen: Bag, detail: Detail) -> Search<'a> {
        let (context, held) = (goal.context(), hand.concealed());
        let open = if hand.total() == Hand::FULL {
            Rows { no_discard: true, ..Rows::default() }
        } else {
            Rows { discards: held.kinds(), no_discard: false }
        };
        let (rows, scorer, promising) = (ByDiscard::default(), Scorer::new(hand, &context), Vec::new());
        Search {
            detail,
            hand,
            goal,
            context,
            scorer,
            unseen,
            rows,
            open,
            level: 0,
            promising,
            doubtful: Vec::new(),
            looks_ahead: true,
        }
    }

    /// Searches from a hand of 13 or 14. Unless it is to be thorough, it stops when the best discards are known.
    pub fn run(hand: &'a Hand, goal: &'a Goal, unseen: Bag, is_thorough: bool) -> Search<'a> {
        let mut search = Search::new(hand, goal, unseen, Detail::Whole);
        let (stock, melds, mut enumerator) = (Stock::of(hand, unseen), search.scorer.melds, Enumerator::default());
        while search.needs_hands() && usize::from(search.level) <= hand.size() + 1 {
            search.begin_level();
            enumerator.each_hand(stock, melds, 4 - hand.melds().len(), search.level.min(14).into(), &mut search);
            search.end_level(is_thorough);
        }
        search
    }

    pub fn begin_level(&mut self) {
        for tiles in std::mem::take(&mut self.doubtful) {
            self.try_with_two_drawn_again(tiles);
        }
        for tiles in std::mem::take(&mut self.promising) {
            self.try_with_each_discard_drawn_again(tiles);
            self.try_with_winning_tile_drawn_again(tiles);
        }
        self.looks_ahead = self.open.iter().any(|row| self.rows[row].lack.is_none());
        if self.detail == Detail::Distance {
            self.close_settled_rows(true);
        }
    }

    pub fn end_level(&mut self, is_thorough: bool) {
        self.close_settled_rows(is_thorough);
        self.level += 1;
    }

    pub const fn needs_hands(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether a hand that can spare these kinds could matter.
    #[inline(always)]
    pub fn could_use(&self, spare: KindSet) -> bool {
        self.looks_ahead || self.open.no_discard || self.open.discards.meets(spare)
    }

    /// Takes a complete hand that may reach the minimum.
    #[inline(always)]
    pub fn consider(&mut self, tiles: Bag, spare: KindSet) {
        let rows = Rows { discards: self.open.discards & spare, ..self.open };
        let serves_them = !rows.is_empty() && self.try_target(tiles, rows);
        if self.looks_ahead && !(serves_them && rows.discards == self.open.discards) {
            self.promising.push(tiles);
        }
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
        if self.detail == Detail::Whole {
            row.shortlist.offer(candidate, needs, self.unseen, self.goal.targets);
        }
    }

    /// Whether a target with these needs could tell the row anything new.
    fn could_inform(&self, row: Option<Kind>, needs: Bag) -> bool {
        match self.detail {
            Detail::Whole => self.goal.targets > 0 || !needs.kinds().is_within(self.rows[row].useful),
            Detail::Distance => self.rows[row].lack.is_none(),
        }
    }

    /// Says whether these rows have no further use for it.
    #[inline(never)]
    fn try_target(&mut self, tiles: Bag, rows: Rows) -> bool {
        let needs = tiles.minus(self.hand.concealed());
        if !rows.iter().any(|row| self.could_inform(row, needs)) {
            return true;
        }
        let found = self.winning(tiles, needs.kinds());
        found.inspect(|candidate| rows.iter().for_each(|row| self.record(row, *candidate, needs))).is_some()
    }

    /// The first kind that the target does not lack, and that could still come, on which it reaches the minimum.
    fn winning_on_held(&self, tiles: Bag, needs: Bag) -> Option<Candidate> {
        self.winning(tiles, (tiles.kinds() - needs.kinds()) & self.unseen.kinds())
    }

    fn try_with_winning_tile_drawn_again(&mut self, tiles: Bag) {
        let (held, needs) = (self.hand.concealed(), tiles.minus(self.hand.concealed()));
        let rows = Rows { discards: self.open.discards & held.minus(tiles).kinds(), ..self.open };
        if rows.iter().any(|row| self.could_inform(row, needs)) {
            if let Some(candidate) = self.winning_on_held(tiles, needs) {
                rows.iter().for_each(|row| self.record(row, candidate, needs));
            }
        }
    }

    /// The open discards that a target cannot spare, and that could come again.
    fn drawn_again(&self, tiles: Bag, needs: Bag) -> KindSet {
        let unspared = self.open.discards - self.hand.concealed().minus(tiles).kinds();
        let is_news = |discard: &Kind| self.could_inform(Some(*discard), needs.with(KindSet::of(*discard)));
        (unspared & self.unseen.minus(needs).kinds()).into_iter().filter(is_news).collect()
    }

    fn try_with_two_drawn_again(&mut self, tiles: Bag) {
        let needs = tiles.minus(self.hand.concealed());
        for discard in self.drawn_again(tiles, needs) {
            let needs = needs.with(KindSet::of(discard));
            if let Some(candidate) = self.winning_on_held(tiles, needs) {
                self.record(Some(discard), candidate, needs);
            }
        }
    }

    fn try_with_each_discard_drawn_again(&mut self, tiles: Bag) {
        let needs = tiles.minus(self.hand.concealed());
        let drawn_again = self.drawn_again(tiles, needs);
        let usual = (!drawn_again.is_empty()).then(|| self.winning(tiles, needs.kinds())).flatten();
        if usual.is_none() && !drawn_again.is_empty() {
            self.doubtful.push(tiles);
        }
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
        let (tiles, Piece { sets, pair, spare, .. }) = (hand.tiles.with(knitting), *hand);
        let held = tiles.plus(self.hand.melded());
        if self.could_use(spare) && self.scorer.could_reach(self.goal.minimum, &held, form, sets, pair) {
            self.consider(tiles, spare);
        }
    }
}
