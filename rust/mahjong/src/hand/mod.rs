//! A player's tiles: concealed, melded and bonus.

pub(crate) mod holding;
mod meld;
mod parts;

pub use meld::{Meld, MeldError, MeldKind, MeldParts};
pub use parts::HandParts;

use crate::tiles::Flag;
use crate::{Bag, Kind, KindSet, Seat};
use holding::Holding;
use tinyvec::ArrayVec;

named_enum! {
    /// The five shapes of a complete hand.
    #[derive(Default)]
    pub enum Form as "form" {
        #[default]
        Standard = "standard",
        SevenPairs = "seven_pairs",
        ThirteenOrphans = "thirteen_orphans",
        HonoursKnitted = "honours_knitted",
        KnittedStraight = "knitted_straight",
    }
}

/// Why a hand refuses a change or a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum HandError {
    #[error("a hand cannot hold a fifth {0}")]
    FifthTile(Kind),
    #[error("a hand cannot hold a fifth meld")]
    FifthMeld,
    #[error("there is no {0} to remove")]
    NotHeld(Kind),
    #[error("{0} is a bonus tile; use add_flower")]
    Bonus(Kind),
    #[error("{0} is not a bonus tile")]
    NotBonus(Kind),
    #[error("a hand cannot hold more than one {0}")]
    SameFlower(Kind),
    #[error("the {0} needs another {1}, which is not held")]
    Lacks(MeldKind, Kind),
    #[error("there is no exposed pung of {0} to promote")]
    NoPung(Kind),
    #[error("the hand has {found} tiles, counting three for each meld; it must have {wanted}")]
    Size { found: usize, wanted: &'static str },
    #[error("the winning tile {0} is not among the concealed tiles")]
    WinningNotHeld(Kind),
    #[error("the hand and the seen tiles have {0} between them")]
    Seen(crate::tiles::TooMany),
    #[error(transparent)]
    Meld(#[from] MeldError),
}

/// A player's tiles. It never holds a fifth tile of a kind or a fifth meld, and a refused change changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    holding: Holding,
    melded: Bag,
    melds: ArrayVec<[Meld; 4]>,
    flowers: KindSet,
}

impl Hand {
    /// The tiles of a hand between turns.
    pub const FULL: usize = 13;

    /// These concealed tiles, with any bonus tiles among them laid down as flowers.
    #[inline]
    pub fn from_bag(tiles: Bag) -> Hand {
        Hand::default().with_concealed(tiles).with_flowers(tiles.kinds())
    }

    /// The same melds and flowers with other concealed tiles, which one set must be able to supply.
    #[inline]
    pub fn with_concealed(&self, tiles: Bag) -> Hand {
        Hand { holding: Holding::new(tiles.only(KindSet::PLAYING)), ..*self }
    }

    /// The same tiles, with the bonus tiles among these kinds in place of its own.
    #[inline]
    pub fn with_flowers(self, kinds: KindSet) -> Hand {
        Hand { flowers: kinds - KindSet::PLAYING, ..self }
    }

    #[inline]
    pub(crate) const fn holding(&self) -> &Holding {
        &self.holding
    }

    /// The tiles that are in no meld.
    #[inline]
    pub const fn concealed(&self) -> Bag {
        self.holding.bag
    }

    /// The tiles of the melds.
    #[inline]
    pub const fn melded(&self) -> Bag {
        self.melded
    }

    /// The concealed and the melded tiles.
    #[inline]
    pub fn held(&self) -> Bag {
        self.concealed().plus(self.melded)
    }

    /// The tiles of a set that are neither in the hand nor among those seen.
    #[inline]
    pub fn unseen(&self, seen: Bag) -> Result<Bag, HandError> {
        if seen.is_empty() {
            return Ok(self.held().rest());
        }
        self.held().checked_plus(seen).map(Bag::rest).map_err(HandError::Seen)
    }

    /// The melds, in the order made.
    #[inline]
    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// The bonus tiles.
    #[inline]
    pub const fn flowers(&self) -> KindSet {
        self.flowers
    }

    /// How many concealed tiles there are.
    #[inline]
    pub const fn size(&self) -> usize {
        self.holding.size as usize
    }

    /// The concealed tiles, plus three for each meld.
    #[inline]
    pub fn total(&self) -> usize {
        self.size() + 3 * self.melds.len()
    }

    /// How many concealed tiles a hand with these melds has between turns.
    #[inline]
    pub fn expects(&self) -> usize {
        Self::FULL - 3 * self.melds.len()
    }

    /// Refuses a hand that is not between turns.
    #[inline]
    pub fn require_thirteen(&self) -> Result<(), HandError> {
        if self.total() == Self::FULL { Ok(()) } else { Err(HandError::Size { found: self.total(), wanted: "13" }) }
    }

    /// Refuses a hand that has not just taken a tile.
    #[inline]
    pub fn require_fourteen(&self) -> Result<(), HandError> {
        if self.total() == Self::FULL + 1 { Ok(()) } else { Err(HandError::Size { found: self.total(), wanted: "14" }) }
    }

    /// Refuses a winning tile that is not among the concealed tiles.
    #[inline]
    pub fn require_winning(&self, winning: Option<Kind>) -> Result<(), HandError> {
        winning
            .filter(|tile| !self.concealed().kinds().contains(*tile))
            .map_or(Ok(()), |tile| Err(HandError::WinningNotHeld(tile)))
    }

    /// Whether no meld is exposed.
    #[inline]
    pub fn is_concealed(&self) -> bool {
        self.melds.iter().all(|meld| meld.is_concealed())
    }

    /// The exposed pung of this kind, which a fourth tile would promote.
    #[inline]
    pub fn exposed_pung_of(&self, kind: Kind) -> Option<Meld> {
        self.melds.iter().copied().find(|meld| meld.kind() == MeldKind::Pung && meld.tile() == kind)
    }

    /// The pairs of concealed tiles that make a chow with this kind, lowest chow first.
    pub fn chow_shapes(&self, kind: Kind) -> impl Iterator<Item = [Kind; 2]> + use<> {
        let kinds = self.concealed().kinds();
        let held = move |ranks| kind.shifted(ranks).filter(|other| kinds.contains(*other));
        [(-2, -1), (-1, 1), (1, 2)].into_iter().filter_map(move |(low, high)| Some([held(low)?, held(high)?]))
    }

    /// Adds a concealed tile.
    #[inline]
    pub fn add(&mut self, kind: Kind) -> Result<(), HandError> {
        if kind.is(Flag::Bonus) {
            return Err(HandError::Bonus(kind));
        }
        if self.held().at_least(4).contains(kind) {
            return Err(HandError::FifthTile(kind));
        }
        self.holding.add(kind);
        Ok(())
    }

    /// The hand with one more concealed tile.
    #[inline]
    pub fn with(mut self, kind: Kind) -> Result<Hand, HandError> {
        self.add(kind).map(|()| self)
    }

    /// Removes a concealed tile.
    #[inline]
    pub fn remove(&mut self, kind: Kind) -> Result<(), HandError> {
        if !self.concealed().kinds().contains(kind) {
            return Err(HandError::NotHeld(kind));
        }
        self.holding.remove(kind);
        Ok(())
    }

    /// The hand with one concealed tile fewer.
    #[inline]
    pub fn without(mut self, kind: Kind) -> Result<Hand, HandError> {
        self.remove(kind).map(|()| self)
    }

    /// Lays down a bonus tile.
    pub fn add_flower(&mut self, kind: Kind) -> Result<(), HandError> {
        if !kind.is(Flag::Bonus) {
            return Err(HandError::NotBonus(kind));
        }
        if self.flowers.contains(kind) {
            return Err(HandError::SameFlower(kind));
        }
        self.flowers |= KindSet::of(kind);
        Ok(())
    }

    /// Adds a meld whose tiles come from outside the hand. Only a kong stays concealed.
    pub fn add_meld(&mut self, meld: Meld) -> Result<Meld, HandError> {
        if self.melds.len() == 4 {
            return Err(HandError::FifthMeld);
        }
        self.held().checked_plus(meld.tiles()).map_err(|surplus| HandError::FifthTile(surplus.0))?;
        let meld = if meld.is_concealed() && meld.kind() != MeldKind::Kong { meld.exposing() } else { meld };
        self.melded = self.melded.plus(meld.tiles());
        self.melds.push(meld);
        Ok(meld)
    }

    /// Makes the meld from concealed tiles, and from its claimed tile if it has one.
    pub fn lay_down(&mut self, meld: Meld) -> Result<Meld, HandError> {
        let mut after = *self;
        for kind in meld.tiles().without(meld.claimed_tile().into_iter().collect()).tiles() {
            after.remove(kind).map_err(|_| HandError::Lacks(meld.kind(), kind))?;
        }
        after.add_meld(meld)?;
        *self = after;
        Ok(meld)
    }

    /// Melds a discard with two concealed tiles as a chow.
    pub fn claim_chow(&mut self, kind: Kind, held: [Kind; 2], from: Option<Seat>) -> Result<Meld, HandError> {
        self.lay_down(Meld::new(MeldKind::Chow, &[kind, held[0], held[1]])?.claiming(kind, from))
    }

    /// Melds a discard with two concealed copies.
    pub fn claim_pung(&mut self, kind: Kind, from: Option<Seat>) -> Result<Meld, HandError> {
        self.lay_down(Meld::new(MeldKind::Pung, &[kind; 3])?.claiming(kind, from))
    }

    /// Melds a discard with three concealed copies.
    pub fn claim_kong(&mut self, kind: Kind, from: Option<Seat>) -> Result<Meld, HandError> {
        self.lay_down(Meld::new(MeldKind::Kong, &[kind; 4])?.claiming(kind, from))
    }

    /// Melds four concealed copies, face down.
    #[inline]
    pub fn concealed_kong(&mut self, kind: Kind) -> Result<Meld, HandError> {
        self.lay_down(Meld::new(MeldKind::Kong, &[kind; 4])?.concealing())
    }

    /// Makes the kong that a seat may declare on its own turn: concealed, or else promoted.
    #[inline]
    pub fn declare_kong(&mut self, kind: Kind) -> Result<Meld, HandError> {
        self.concealed_kong(kind).or_else(|_| self.promote_kong(kind))
    }

    /// Adds a concealed tile to the exposed pung of its kind.
    pub fn promote_kong(&mut self, kind: Kind) -> Result<Meld, HandError> {
        let pung = self.exposed_pung_of(kind).ok_or(HandError::NoPung(kind))?;
        let kong = pung.promote()?;
        self.remove(kind).map_err(|_| HandError::Lacks(MeldKind::Kong, kind))?;
        self.melded = self.melded.with(KindSet::of(kind));
        self.melds.iter_mut().filter(|meld| **meld == pung).for_each(|meld| *meld = kong);
        Ok(kong)
    }
}
