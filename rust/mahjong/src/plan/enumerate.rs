//! Lists the complete hands that lack exactly so many tiles.
//!
//! Each group (a suit, or the honours) lists its own *pieces*: what it could hold for each share of the goal, and
//! at what cost in missing tiles. The suit tables say what the other groups must cost at least, which bounds each
//! list. A hand is one piece from each group, and a table of the costs that the remaining groups can add up to
//! steers the walk, so that it meets no dead end.

use crate::decompose::split::Set;
use crate::hand::holding::{GROUPS, Holding};
use crate::score::count::Sets;
use crate::shanten::tables::Class;
use crate::{Bag, Form, Hand, KindSet};

/// A goal is a number of units (sets, or the pairs of seven pairs), plus this if it has the hand's one pair.
const PAIRED: usize = 8;
const GOALS: usize = 2 * PAIRED;
const COSTS: usize = 15;

/// Part of a complete hand, or all of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub tiles: Bag,
    pub sets: Sets,
    pub pair: KindSet,
    /// The kinds of which the hand holds more than this uses.
    pub spare: KindSet,
}

impl Piece {
    #[inline(always)]
    fn join(&self, other: &Piece, other_sets: usize) -> Piece {
        let (tiles, sets) = (self.tiles.beside(other.tiles), self.sets.join(other.sets, other_sets));
        Piece { tiles, sets, pair: self.pair | other.pair, spare: self.spare | other.spare }
    }
}

/// Tiles to build from.
#[derive(Clone, Copy)]
pub(super) struct Stock {
    /// The tiles that cost nothing.
    pub held: Bag,
    /// Those, and the ones still to be had.
    pub supply: Bag,
}

impl Stock {
    pub fn of(hand: &Hand, unseen: Bag) -> Stock {
        Stock { held: hand.concealed(), supply: hand.concealed().plus(unseen).only(KindSet::PLAYING) }
    }

    /// What is left after one of each of the kinds is used, and what that costs.
    #[inline(always)]
    fn take(self, kinds: KindSet) -> Option<(Stock, usize)> {
        let left = Stock { held: self.held.without(kinds), supply: self.supply.without(kinds) };
        kinds.is_within(self.supply.kinds()).then_some((left, (kinds - self.held.kinds()).len()))
    }

    #[inline(always)]
    fn take_copies(self, kinds: KindSet, copies: usize) -> Option<(Stock, usize)> {
        let (mut stock, mut cost) = (self, 0);
        for _ in 0..copies {
            let (left, more) = stock.take(kinds)?;
            (stock, cost) = (left, cost + more);
        }
        Some((stock, cost))
    }
}

/// One group's pieces, and for each goal the most that they may cost.
#[derive(Default)]
struct Shelf {
    /// Each piece, after its place: its goal times `COSTS`, plus its cost.
    found: Vec<(usize, Piece)>,
    /// The same pieces in order of place, and where each place starts.
    pieces: Vec<Piece>,
    starts: Vec<usize>,
    /// For each goal, a bit for each cost that has a piece.
    costs: [u32; GOALS],
    budget: [isize; GOALS],
    /// The greatest budget of a goal with more units, without and with the pair.
    onward: [isize; GOALS],
}

impl Shelf {
    fn at(&self, goal: usize, cost: usize) -> &[Piece] {
        &self.pieces[self.starts[goal * COSTS + cost]..self.starts[goal * COSTS + cost + 1]]
    }

    /// Keeps a piece if it is within budget, and tries each further unit.
    fn grow(&mut self, units: &[(Set, usize)], piece: &Piece, stock: Stock, goal: usize, cost: usize) {
        if cost as isize <= self.budget[goal] {
            self.found.push((goal * COSTS + cost, Piece { spare: stock.held.kinds(), ..*piece }));
            self.costs[goal] |= 1 << cost;
        }
        if cost as isize > self.onward[goal] {
            return;
        }
        for (index, &(set, copies)) in units.iter().enumerate() {
            let Some((left, more)) = stock.take_copies(set.kinds(), copies) else { continue };
            if (cost + more) as isize <= self.onward[goal] {
                let sets = if copies == 2 { piece.sets } else { piece.sets.with(set) };
                let tiles = piece.tiles.plus(Bag::copies(set.kinds(), copies));
                self.grow(&units[index..], &Piece { tiles, sets, ..*piece }, left, goal + 1, cost + more);
            }
        }
    }

    fn fill(&mut self, group: usize, stock: Stock, form: Form) {
        let kinds = KindSet::from_ranks(group, 0x1ff) & KindSet::PLAYING;
        let stock = Stock { held: stock.held.only(kinds), ..stock };
        let alike = |copies| kinds.into_iter().map(move |tile| (Set { tile, is_pung: true }, copies));
        let chows = (kinds & KindSet::CHOW_STARTS).into_iter().map(|tile| (Set { tile, is_pung: false }, 1));
        let units: Vec<_> = if form == Form::SevenPairs { alike(2).collect() } else { chows.chain(alike(3)).collect() };
        self.onward = std::array::from_fn(|goal| {
            self.budget[goal + 1..(goal / PAIRED + 1) * PAIRED].iter().copied().max().unwrap_or(-1)
        });
        self.found.clear();
        self.costs = [0; GOALS];
        self.grow(&units, &Piece::default(), stock, 0, 0);
        for pair in kinds.into_iter().map(KindSet::of) {
            if let Some((left, cost)) = stock.take_copies(pair, 2) {
                self.grow(&units, &Piece { tiles: Bag::copies(pair, 2), pair, ..Piece::default() }, left, PAIRED, cost);
            }
        }
        self.sort();
    }

    /// A counting sort.
    fn sort(&mut self) {
        self.starts.clear();
        self.starts.resize(GOALS * COSTS + 2, 0);
        self.found.iter().for_each(|(place, _)| self.starts[place + 2] += 1);
        (2..self.starts.len()).for_each(|place| self.starts[place] += self.starts[place - 1]);
        self.pieces.resize(self.found.len(), Piece::default());
        for (place, piece) in &self.found {
            self.pieces[self.starts[place + 1]] = *piece;
            self.starts[place + 1] += 1;
        }
    }
}

/// The goals that can be a share of this one.
fn shares(goal: usize) -> impl Iterator<Item = usize> {
    (0..=goal / PAIRED).flat_map(move |paired| (0..=goal % PAIRED).map(move |units| paired * PAIRED + units))
}

/// What each group leaves the others to pay at least, for each goal of theirs.
fn least_elsewhere(held: Bag, form: Form) -> [[u8; GOALS]; GROUPS] {
    let keys = Holding::new(held).keys;
    std::array::from_fn(|group| {
        if form == Form::SevenPairs {
            let others = held.only(KindSet::PLAYING - KindSet::from_ranks(group, 0x1ff));
            return std::array::from_fn(|goal| least_cost(others, form, goal) as u8);
        }
        let class = |turn: usize| Class::of((group + turn) % GROUPS, keys[(group + turn) % GROUPS]);
        let others = class(1).merge(class(2)).merge(class(3));
        std::array::from_fn(|goal| others.distance(goal % PAIRED, goal >= PAIRED))
    })
}

/// The shelves, kept so that their memory is used again.
#[derive(Default)]
pub(super) struct Enumerator {
    shelves: [Shelf; GROUPS],
    /// For the groups from each on, and each goal, a bit for each cost that they can add up to.
    totals: [[u32; GOALS]; GROUPS + 1],
}

/// What the walk tells of each hand, and asks of each part of one.
pub(super) trait Visitor {
    /// Whether seven pairs that begin with these tiles are worth finishing.
    fn wants_pairs_with(&self, _start: &Bag) -> bool {
        true
    }

    /// Takes a complete hand. Its tiles are the concealed ones, and its sets include the melds.
    fn visit(&mut self, form: Form, hand: &Piece, knitting: KindSet);
}

impl Enumerator {
    /// Visits each split of each hand that needs `sets` more sets beside the melds and lacks exactly `cost` tiles.
    pub fn each_hand(&mut self, stock: Stock, melds: Sets, sets: usize, cost: usize, visitor: &mut impl Visitor) {
        let base = Piece { sets: melds, ..Piece::default() };
        self.each_built(Form::Standard, stock, (&base, KindSet::EMPTY), PAIRED + sets, cost, visitor);
        for knitting in KindSet::KNITTINGS.into_iter().filter(|_| sets >= 3) {
            if let Some((left, paid)) = stock.take(knitting).filter(|(_, paid)| *paid <= cost) {
                self.each_built(
                    Form::KnittedStraight,
                    left,
                    (&base, knitting),
                    PAIRED + sets - 3,
                    cost - paid,
                    visitor,
                );
            }
        }
        if sets == 4 {
            self.each_built(Form::SevenPairs, stock, (&base, KindSet::EMPTY), 7, cost, visitor);
            each_of_singles(stock, cost, visitor);
        }
    }

    fn each_built(
        &mut self,
        form: Form,
        stock: Stock,
        base: (&Piece, KindSet),
        goal: usize,
        cost: usize,
        visitor: &mut impl Visitor,
    ) {
        if least_cost(stock.held, form, goal) > cost {
            return;
        }
        let elsewhere = least_elsewhere(stock.held, form);
        self.totals = [[0; GOALS]; GROUPS + 1];
        self.totals[GROUPS][0] = 1;
        for (group, shelf) in self.shelves.iter_mut().enumerate().rev() {
            shelf.budget = [-1; GOALS];
            shares(goal).for_each(|own| shelf.budget[own] = cost as isize - isize::from(elsewhere[group][goal - own]));
            shelf.fill(group, stock, form);
            for (whole, own) in shares(goal).flat_map(|whole| shares(whole).map(move |own| (whole, own))) {
                let later = self.totals[group + 1][whole - own];
                self.totals[group][whole] |= bits(shelf.costs[own]).fold(0, |totals, paid| totals | later << paid);
            }
        }
        self.walk(form, 0, base, goal, cost, visitor);
    }

    fn walk(
        &self,
        form: Form,
        group: usize,
        (start, knitting): (&Piece, KindSet),
        goal: usize,
        cost: usize,
        visitor: &mut impl Visitor,
    ) {
        let shelf = &self.shelves[group];
        for own in shares(goal) {
            let sets = if form == Form::SevenPairs { 0 } else { own % PAIRED };
            for paid in bits(shelf.costs[own] & ((2 << cost) - 1))
                .filter(|paid| self.totals[group + 1][goal - own] >> (cost - paid) & 1 == 1)
            {
                let pieces = shelf.at(own, paid);
                if own == goal {
                    // The later groups are empty, so all that the hand holds of them is spare.
                    let spare = self.shelves[group + 1..]
                        .iter()
                        .fold(start.spare, |spare, later| spare | later.at(0, 0)[0].spare);
                    finish(form, &Piece { spare, ..*start }, pieces, sets, knitting, visitor);
                    continue;
                }
                for piece in pieces.iter().map(|piece| start.join(piece, sets)) {
                    if form != Form::SevenPairs || visitor.wants_pairs_with(&piece.tiles) {
                        self.walk(form, group + 1, (&piece, knitting), goal - own, cost - paid, visitor);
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

/// The tiles that a goal lacks at least.
fn least_cost(held: Bag, form: Form, goal: usize) -> usize {
    match form {
        Form::SevenPairs => (2 * goal).saturating_sub(held.len().min(goal + (held.len() - held.odd().len()) / 2)),
        _ => crate::shanten::tables::lack(Holding::new(held).keys, goal % PAIRED).into(),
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
