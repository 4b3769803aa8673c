//! What one group, a suit or the honours, could hold for each share of a hand, and at what cost in missing tiles.

use super::piece::{Piece, Stock, Units};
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

/// One group's pieces, and for each quota the most that they may cost.
#[derive(Default)]
pub(super) struct Shelf {
    /// Each piece, after its place: its quota times `COSTS`, plus its cost.
    found: Vec<(usize, Piece)>,
    /// The same pieces in order of place, and where each place starts.
    pieces: Vec<Piece>,
    starts: Vec<usize>,
    /// For each quota, a bit for each cost that has a piece.
    pub costs: [u32; Quota::COUNT],
    pub budget: [isize; Quota::COUNT],
    /// The greatest budget of a quota with more units, without and with the pair.
    onward: [isize; Quota::COUNT],
}

impl Shelf {
    pub fn at(&self, quota: Quota, cost: usize) -> &[Piece] {
        &self.pieces[self.starts[quota.index() * COSTS + cost]..self.starts[quota.index() * COSTS + cost + 1]]
    }

    /// Keeps a piece if it is within budget, and tries each further unit.
    fn grow(&mut self, units: Units, piece: &Piece, stock: Stock, quota: Quota, cost: usize) {
        if cost as isize <= self.budget[quota.index()] {
            self.found.push((quota.index() * COSTS + cost, Piece { spare: stock.held.kinds(), ..*piece }));
            self.costs[quota.index()] |= 1 << cost;
        }
        let Ok(allowance) = usize::try_from(self.onward[quota.index()] - cost as isize) else { return };
        let (mut units, larger) = (units.affordable(&stock, allowance), Quota { units: quota.units + 1, ..quota });
        while let Some(tile) = units.chows.first() {
            let chow = Set { tile, is_pung: false };
            if let Some((left, more)) = stock.take(chow.kinds()) {
                let grown = Piece { tiles: piece.tiles.with(chow.kinds()), sets: piece.sets.with(chow), ..*piece };
                self.grow(units, &grown, left, larger, cost + more);
            }
            units.chows = units.chows - KindSet::of(tile);
        }
        while let Some(tile) = units.alike.first() {
            let kind = KindSet::of(tile);
            if let Some((left, more)) = stock.take_copies(tile, units.copies) {
                let sets = if units.copies == 2 { piece.sets } else { piece.sets.with(Set { tile, is_pung: true }) };
                let grown = Piece { tiles: piece.tiles.plus(Bag::copies(kind, units.copies)), sets, ..*piece };
                self.grow(units, &grown, left, larger, cost + more);
            }
            units.alike = units.alike - kind;
        }
    }

    pub fn fill(&mut self, group: Group, stock: Stock, form: Form) {
        let kinds = group.kinds();
        let stock = Stock { held: stock.held.only(kinds), ..stock };
        let units = match form {
            Form::SevenPairs => Units { chows: KindSet::EMPTY, alike: kinds, copies: 2 },
            _ => Units { chows: kinds & KindSet::CHOW_STARTS, alike: kinds, copies: 3 },
        };
        self.onward = Quota::table(|quota| {
            let larger = (quota.units + 1..Quota::MOST_UNITS + 1).map(|units| Quota { units, ..quota });
            larger.map(|larger| self.budget[larger.index()]).max().unwrap_or(-1)
        });
        self.found.clear();
        self.costs = [0; Quota::COUNT];
        self.grow(units, &Piece::default(), stock, Quota::NOTHING, 0);
        let just_pair = Quota { units: 0, has_pair: true };
        let most = self.budget[just_pair.index()].max(self.onward[just_pair.index()]);
        for tile in kinds {
            if let Some((left, cost)) = stock.take_copies(tile, 2).filter(|(_, cost)| *cost as isize <= most) {
                let pair = KindSet::of(tile);
                self.grow(
                    units,
                    &Piece { tiles: Bag::copies(pair, 2), pair, ..Piece::default() },
                    left,
                    just_pair,
                    cost,
                );
            }
        }
        self.sort();
    }

    /// A counting sort.
    fn sort(&mut self) {
        self.starts.clear();
        self.starts.resize(Quota::COUNT * COSTS + 2, 0);
        self.found.iter().for_each(|(place, _)| self.starts[place + 2] += 1);
        (2..self.starts.len()).for_each(|place| self.starts[place] += self.starts[place - 1]);
        self.pieces.resize(self.found.len(), Piece::default());
        for (place, piece) in &self.found {
            self.pieces[self.starts[place + 1]] = *piece;
            self.starts[place + 1] += 1;
        }
    }
}
