//! Lists the complete hands that lack exactly so many tiles.
//!
//! Each group (a suit, or the honours) lists its own *pieces*: what it could hold for each share of the quota, and
//! at what cost in missing tiles. The suit tables say what the other groups must cost at least, which bounds each
//! list. A hand is one piece from each group, and a table of the costs that the remaining groups can add up to
//! steers the walk, so that it meets no dead end.

use super::big_hands::{Bar, BigHands};
use super::piece::{Piece, Stock};
use super::shelf::{Label, Quota, Shelf};
use crate::hand::holding::{GROUPS, Holding};
use crate::score::count::Sets;
use crate::shanten::tables::Class;
use crate::{Bag, Form, Group, KindSet};

/// What each group leaves the others to pay at least, for each quota of theirs.
fn least_elsewhere(held: Bag, form: Form) -> [[u8; Quota::COUNT]; GROUPS] {
    let keys = Holding::new(held).keys;
    Group::each(|group| {
        if form == Form::SevenPairs {
            let others = held.only(KindSet::PLAYING - group.kinds());
            return Quota::table(|quota| least_cost(others, form, quota) as u8);
        }
        let class = |turn: usize| {
            let other = Group::ALL[(group as usize + turn) % GROUPS];
            Class::of(other, keys[other])
        };
        let others = class(1).merge(class(2)).merge(class(3));
        Quota::table(|quota| others.distance(quota.units, quota.has_pair))
    })
}

/// The shelves that have been filled so far. Hands that differ by a discard share most of theirs, so one of these walks
/// over several such hands sooner than one for each.
pub struct Enumerator {
    shelves: Vec<Shelf>,
    /// The place of each group's present one.
    in_use: [usize; GROUPS],
    found: Vec<(usize, Piece)>,
    /// For the groups from each on, and each quota, a bit for each cost that they can add up to.
    totals: [[u32; Quota::COUNT]; GROUPS + 1],
    pub(super) big_hands: Option<BigHands>,
}

impl Default for Enumerator {
    /// With room for the shelves of a usual hand.
    fn default() -> Enumerator {
        let (shelves, found) = (Vec::with_capacity(16), Vec::with_capacity(400));
        Enumerator { shelves, in_use: [0; GROUPS], found, totals: Default::default(), big_hands: None }
    }
}

/// What the walk tells of each hand, and asks of each part of one.
pub(super) trait Visitor {
    /// Whether seven pairs that begin with these tiles are worth finishing.
    fn wants_pairs_with(&self, _start: &Bag) -> bool {
        true
    }

    /// What a hand must score. One that cannot may go unvisited.
    fn bar(&self) -> Option<Bar> {
        None
    }

    /// Takes a complete hand. Its tiles are the concealed ones, and its sets include the melds.
    fn visit(&mut self, form: Form, hand: &Piece, knitting: KindSet);
}

impl Enumerator {
    /// Visits each split of each hand that needs `sets` more sets beside the melds and lacks exactly `cost` tiles.
    pub(super) fn each_hand(
        &mut self,
        stock: Stock,
        melds: Sets,
        sets: usize,
        cost: usize,
        visitor: &mut impl Visitor,
    ) {
        let base = Piece { sets: melds, ..Piece::default() };
        if let Some(bar) = visitor.bar().filter(|bar| bar.is_worth_a_shortcut(cost)) {
            let big_hands = self.big_hands.get_or_insert_with(|| BigHands::list(stock, &bar, sets));
            big_hands.each_hand(stock, cost, |hand| visitor.visit(Form::Standard, hand, KindSet::EMPTY));
        } else {
            let quota = Quota { units: sets, has_pair: true };
            self.each_built(Form::Standard, stock, (&base, KindSet::EMPTY), quota, cost, visitor);
        }
        for knitting in KindSet::KNITTINGS.into_iter().filter(|_| sets >= 3) {
            if let Some((left, paid)) = stock.take(knitting).filter(|(_, paid)| *paid <= cost) {
                self.each_built(
                    Form::KnittedStraight,
                    left,
                    (&base, knitting),
                    Quota { units: sets - 3, has_pair: true },
                    cost - paid,
                    visitor,
                );
            }
        }
        if sets == 4 {
            self.each_built(
                Form::SevenPairs,
                stock,
                (&base, KindSet::EMPTY),
                Quota { units: 7, has_pair: false },
                cost,
                visitor,
            );
            each_of_singles(stock, cost, visitor);
        }
    }

    fn each_built(
        &mut self,
        form: Form,
        stock: Stock,
        base: (&Piece, KindSet),
        quota: Quota,
        cost: usize,
        visitor: &mut impl Visitor,
    ) {
        if least_cost(stock.held, form, quota) > cost {
            return;
        }
        let elsewhere = least_elsewhere(stock.held, form);
        self.totals = [[0; Quota::COUNT]; GROUPS + 1];
        self.totals[GROUPS][0] = 1;
        for (group, elsewhere) in elsewhere.iter().enumerate().rev() {
            let (label, mut budget) = (Label::new(Group::ALL[group], form, stock), [-1; Quota::COUNT]);
            quota.shares().for_each(|own| budget[own.index()] = cost as i8 - elsewhere[quota.less(own).index()] as i8);
            self.in_use[group] = self.shelves.iter().position(|shelf| shelf.label == label).unwrap_or_else(|| {
                self.shelves.push(Shelf::new(label));
                self.shelves.len() - 1
            });
            let shelf = &mut self.shelves[self.in_use[group]];
            shelf.fill(budget, &mut self.found);
            for (whole, own) in quota.shares().flat_map(|whole| whole.shares().map(move |own| (whole, own))) {
                let later = self.totals[group + 1][whole.less(own).index()];
                self.totals[group][whole.index()] |=
                    bits(shelf.costs[own.index()]).fold(0, |totals, paid| totals | later << paid);
            }
        }
        self.walk(form, 0, base, quota, cost, visitor);
    }

    fn walk(
        &self,
        form: Form,
        shelf_no: usize,
        (start, knitting): (&Piece, KindSet),
        quota: Quota,
        cost: usize,
        visitor: &mut impl Visitor,
    ) {
        let shelf = &self.shelves[self.in_use[shelf_no]];
        for own in quota.shares() {
            let sets = if form == Form::SevenPairs { 0 } else { own.units };
            for paid in bits(shelf.costs[own.index()] & ((2 << cost) - 1))
                .filter(|paid| self.totals[shelf_no + 1][quota.less(own).index()] >> (cost - paid) & 1 == 1)
            {
                let pieces = shelf.at(own, paid);
                if own == quota {
                    // The later groups are empty, so all that the hand holds of them is spare.
                    let spare = self.in_use[shelf_no + 1..]
                        .iter()
                        .fold(start.spare, |spare, later| spare | self.shelves[*later].at(Quota::NOTHING, 0)[0].spare);
                    finish(form, &Piece { spare, ..*start }, pieces, sets, knitting, visitor);
                    continue;
                }
                for piece in pieces.iter().map(|piece| start.join(piece, sets)) {
                    if form != Form::SevenPairs || visitor.wants_pairs_with(&piece.tiles) {
                        self.walk(form, shelf_no + 1, (&piece, knitting), quota.less(own), cost - paid, visitor);
                    }
                }
            }
        }
    }
}

fn finish(form: Form, start: &Piece, pieces: &[Piece], sets: usize, knitting: KindSet, visitor: &mut impl Visitor) {
    crate::cpu::fastest(
        #[inline(always)]
        || {
            for piece in pieces {
                visitor.visit(form, &start.join(piece, sets), knitting);
            }
        },
    );
}

/// The tiles that a quota lacks at least.
fn least_cost(held: Bag, form: Form, quota: Quota) -> usize {
    match form {
        Form::SevenPairs => {
            (2 * quota.units).saturating_sub(held.len().min(quota.units + (held.len() - held.odd().len()) / 2))
        }
        _ => crate::shanten::tables::lack(Holding::new(held).keys, quota.units).into(),
    }
}

fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The two forms without sets have few enough hands to try them all.
fn each_of_singles(stock: Stock, cost: usize, visitor: &mut impl Visitor) {
    let mut try_hand = |form, tiles: Bag| {
        if tiles.minus(stock.held).len() == cost && tiles.minus(stock.supply).is_empty() {
            let piece = Piece { tiles, spare: stock.held.minus(tiles).kinds(), ..Piece::default() };
            visitor.visit(form, &piece, KindSet::EMPTY);
        }
    };
    let missing = |kinds: KindSet| (kinds - stock.held.kinds()).len();
    for pair in KindSet::ORPHANS.when(missing(KindSet::ORPHANS) <= cost) {
        try_hand(Form::ThirteenOrphans, Bag::from(KindSet::ORPHANS).with(KindSet::of(pair)));
    }
    for sixteen in KindSet::KNITTINGS
        .map(|knitting| knitting | KindSet::HONOURS)
        .into_iter()
        .filter(|kinds| missing(*kinds) <= cost + 2)
    {
        for (first, second) in sixteen.into_iter().flat_map(|first| {
            sixteen.into_iter().filter(move |second| *second > first).map(move |second| (first, second))
        }) {
            try_hand(Form::HonoursKnitted, (sixteen - KindSet::of(first) - KindSet::of(second)).into());
        }
    }
}
