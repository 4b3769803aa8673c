//! What one group, a suit or the honours, could hold for each share of a hand, and at what cost in missing tiles.

use super::piece::{Piece, Stock, Units};
use crate::cpu::fastest;
use crate::decompose::split::Set;
use crate::{Bag, Form, Group, KindSet};

/// What a hand, or a group's share of it, must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Quota {
    /// Sets, or the pairs of seven pairs.
    pub units: usize,
    /// Whether the hand's one pair is part of it.
    pub has_pair: bool,
}

impl Quota {
    pub const NOTHING: Quota = Quota { units: 0, has_pair: false };
    const MOST_UNITS: usize = 7;
    pub const COUNT: usize = 2 * (Quota::MOST_UNITS + 1);

    /// Its place in a table by quota.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.units + self.has_pair as usize * (Quota::MOST_UNITS + 1)) % Quota::COUNT
    }

    pub fn table<T>(value: impl Fn(Quota) -> T) -> [T; Quota::COUNT] {
        let per_half = Quota::MOST_UNITS + 1;
        std::array::from_fn(|index| value(Quota { units: index % per_half, has_pair: index >= per_half }))
    }

    /// The quotas that can be a share of this one.
    pub fn shares(self) -> impl Iterator<Item = Quota> {
        let with_pair = move |pairs: u8| (0..self.units + 1).map(move |units| Quota { units, has_pair: pairs > 0 });
        (0..1 + u8::from(self.has_pair)).flat_map(with_pair)
    }

    /// What is left for the other groups after this share.
    #[inline(always)]
    pub const fn less(self, share: Quota) -> Quota {
        Quota { units: self.units - share.units, has_pair: self.has_pair & !share.has_pair }
    }
}

const COSTS: usize = 15;
const PLACES: usize = Quota::COUNT * COSTS;

/// For each quota, the most that its pieces may cost.
pub(super) type Budget = [i8; Quota::COUNT];

/// All that a group's pieces depend on, but for their budget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label {
    group: Group,
    /// How many alike tiles make a unit.
    copies: usize,
    stock: Stock,
}

impl Label {
    pub fn new(group: Group, form: Form, Stock { held, supply }: Stock) -> Label {
        let stock = Stock { held: held.only(group.kinds()), supply: supply.only(group.kinds()) };
        Label { group, copies: if form == Form::SevenPairs { 2 } else { 3 }, stock }
    }
}

/// One group's pieces.
pub(super) struct Shelf {
    pub label: Label,
    budget: Budget,
    /// They are in order of place, which is the quota times `COSTS`, plus the cost.
    pieces: Vec<Piece>,
    starts: [u32; PLACES + 2],
    /// For each quota, a bit for each cost that has a piece.
    pub costs: [u32; Quota::COUNT],
}

/// Finds the pieces of a shelf.
struct Grower<'a> {
    budget: Budget,
    /// The greatest budget of a quota with more units, without and with the pair.
    onward: Budget,
    /// Each piece, after its place.
    found: &'a mut Vec<(usize, Piece)>,
}

impl Grower<'_> {
    /// Keeps a piece if it is within budget, and goes on from it if a larger one could be.
    #[inline(always)]
    fn take(&mut self, units: Units, piece: Piece, stock: Stock, quota: Quota, cost: usize) {
        if cost as i8 <= self.budget[quota.index()] {
            self.found.push((quota.index() * COSTS + cost, Piece { spare: stock.held.kinds(), ..piece }));
        }
        let Ok(allowance) = usize::try_from(self.onward[quota.index()] - cost as i8) else { return };
        let units = units.affordable(&stock, allowance);
        if !(units.chows | units.alike).is_empty() {
            self.grow(units, &piece, &stock, Quota { units: quota.units + 1, ..quota }, cost);
        }
    }

    /// Tries each further unit, with which the piece has this quota.
    fn grow(&mut self, mut units: Units, piece: &Piece, stock: &Stock, quota: Quota, cost: usize) {
        fastest(
            #[inline(always)]
            || {
                while let Some(tile) = units.chows.first() {
                    let chow = Set { tile, is_pung: false };
                    if let Some((left, more)) = stock.take(chow.kinds()) {
                        let (tiles, sets) = (piece.tiles.with(chow.kinds()), piece.sets.with(chow));
                        self.take(units, Piece { tiles, sets, ..*piece }, left, quota, cost + more);
                    }
                    units.chows = units.chows - KindSet::of(tile);
                }
                while let Some(tile) = units.alike.first() {
                    let (kind, pung) = (KindSet::of(tile), Set { tile, is_pung: true });
                    if let Some((left, more)) = stock.take_copies(tile, units.copies) {
                        let sets = if units.copies == 2 { piece.sets } else { piece.sets.with(pung) };
                        let tiles = piece.tiles.plus(Bag::copies(kind, units.copies));
                        self.take(units, Piece { tiles, sets, ..*piece }, left, quota, cost + more);
                    }
                    units.alike = units.alike - kind;
                }
            },
        );
    }

    #[inline(always)]
    fn begin(&mut self, Label { group, copies, stock }: Label) {
        let kinds = group.kinds();
        let units = Units { chows: (kinds & KindSet::CHOW_STARTS).when(copies == 3), alike: kinds, copies };
        self.take(units, Piece::default(), stock, Quota::NOTHING, 0);
        let just_pair = Quota { units: 0, has_pair: true };
        let most = self.budget[just_pair.index()].max(self.onward[just_pair.index()]);
        let Ok(most) = usize::try_from(most) else { return };
        let pairs = Units { chows: KindSet::EMPTY, alike: kinds, copies: 2 };
        for tile in pairs.affordable(&stock, most).alike {
            if let Some((left, cost)) = stock.take_copies(tile, 2) {
                let pair = KindSet::of(tile);
                self.take(
                    units,
                    Piece { tiles: Bag::copies(pair, 2), pair, ..Piece::default() },
                    left,
                    just_pair,
                    cost,
                );
            }
        }
    }
}

impl Shelf {
    pub fn new(label: Label) -> Shelf {
        Shelf {
            label,
            budget: [-1; Quota::COUNT],
            pieces: Vec::new(),
            starts: [0; PLACES + 2],
            costs: [0; Quota::COUNT],
        }
    }

    pub fn at(&self, quota: Quota, cost: usize) -> &[Piece] {
        let place = quota.index() * COSTS + cost;
        &self.pieces[self.starts[place] as usize..self.starts[place + 1] as usize]
    }

    /// Sees that it has every piece within this budget. `found` is only room to work in.
    pub fn fill(&mut self, budget: Budget, found: &mut Vec<(usize, Piece)>) {
        if budget.iter().zip(self.budget).all(|(wanted, had)| *wanted <= had) {
            return;
        }
        let mut onward = [-1; Quota::COUNT];
        for index in (0..Quota::COUNT).rev().filter(|index| (index + 1) % (Quota::MOST_UNITS + 1) > 0) {
            onward[index] = onward[index + 1].max(budget[index + 1]);
        }
        found.clear();
        fastest(
            #[inline(always)]
            || Grower { budget, onward, found }.begin(self.label),
        );
        self.budget = budget;
        self.sort(found);
    }

    /// A counting sort.
    fn sort(&mut self, found: &[(usize, Piece)]) {
        (self.starts, self.costs) = ([0; PLACES + 2], [0; Quota::COUNT]);
        for (place, _) in found {
            self.starts[place + 2] += 1;
            self.costs[place / COSTS] |= 1 << (place % COSTS);
        }
        let mut sum = 0;
        for start in &mut self.starts {
            sum += *start;
            *start = sum;
        }
        self.pieces.clear();
        self.pieces.resize(found.len(), Piece::default());
        for (place, piece) in found {
            self.pieces[self.starts[place + 1] as usize] = *piece;
            self.starts[place + 1] += 1;
        }
    }
}
