//! A set laid on the table.

use crate::tiles::Flag;
use crate::{Bag, Kind, KindSet, Seat};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

named_enum! {
    /// The three sorts of meld.
    #[derive(Default)]
    pub enum MeldKind as "meld kind" {
        #[default]
        Chow = "chow",
        Pung = "pung",
        Kong = "kong",
    }
}

impl MeldKind {
    /// How many tiles it takes.
    #[inline]
    pub const fn size(self) -> usize {
        if matches!(self, MeldKind::Kong) { 4 } else { 3 }
    }
}

/// Why some tiles, or their story, do not make a meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum MeldError {
    #[error("a {kind} is {} tiles, not {found}", kind.size())]
    Size { kind: MeldKind, found: usize },
    #[error("the bonus tile {0} cannot be in a meld")]
    Bonus(Kind),
    #[error("a chow is three suit tiles that are consecutive, and has no honours")]
    HonoursInChow,
    #[error("a chow is three consecutive tiles of one suit")]
    NotConsecutive,
    #[error("a {0} is made of identical tiles")]
    NotIdentical(MeldKind),
    #[error("claimed_from needs a claimed_tile")]
    NoClaimedTile,
    #[error("the claimed tile {0} is not in the meld")]
    ClaimedOutside(Kind),
    #[error("a concealed meld cannot have been claimed")]
    ConcealedClaim,
    #[error("only an exposed kong can be promoted")]
    Promoted,
    #[error("only an exposed pung can be promoted to a kong")]
    CannotPromote,
}

/// A chow, pung or kong, and how it came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "MeldParts", try_from = "MeldParts")]
pub struct Meld {
    kind: MeldKind,
    tile: Kind,
    concealed: bool,
    promoted: bool,
    claimed_from: Option<Seat>,
    claimed_tile: Option<Kind>,
}

/// Everything about a meld, not yet checked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "each is a method of Meld")]
pub struct MeldParts {
    pub kind: MeldKind,
    pub tiles: Vec<Kind>,
    #[serde(default)]
    pub concealed: bool,
    pub claimed_from: Option<Seat>,
    pub claimed_tile: Option<Kind>,
    #[serde(default)]
    pub promoted: bool,
}

impl Meld {
    /// An exposed meld of these tiles, in any order.
    pub fn new(kind: MeldKind, tiles: &[Kind]) -> Result<Meld, MeldError> {
        if tiles.len() != kind.size() {
            return Err(MeldError::Size { kind, found: tiles.len() });
        }
        let kinds: KindSet = tiles.iter().copied().collect();
        if let Some(bonus) = (kinds - KindSet::PLAYING).first() {
            return Err(MeldError::Bonus(bonus));
        }
        let meld = Meld { kind, tile: kinds.lowest(), ..Meld::default() };
        match kind {
            MeldKind::Chow if kinds.meets(KindSet::HONOURS) => Err(MeldError::HonoursInChow),
            MeldKind::Chow if kinds != meld.kinds() || !KindSet::CHOW_STARTS.contains(meld.tile) => {
                Err(MeldError::NotConsecutive)
            }
            _ if kinds != meld.kinds() => Err(MeldError::NotIdentical(kind)),
            _ => Ok(meld),
        }
    }

    /// The meld of these tiles that another seat's discard finished.
    pub fn claimed(kind: MeldKind, tiles: Bag, tile: Kind, from: Seat) -> Result<Meld, MeldError> {
        let listed: ArrayVec<[Kind; 5]> = tiles.tiles().take(5).collect();
        let meld = Meld::new(kind, &listed)?;
        if meld.kinds().contains(tile) {
            Ok(meld.claiming(tile, Some(from)))
        } else {
            Err(MeldError::ClaimedOutside(tile))
        }
    }

    /// The same meld, never shown.
    #[inline]
    pub(crate) const fn concealing(self) -> Meld {
        Meld { concealed: true, ..self }
    }

    /// The same meld, face up.
    #[inline]
    pub(super) const fn exposing(self) -> Meld {
        Meld { concealed: false, ..self }
    }

    /// The same meld, finished with another seat's tile.
    #[inline]
    pub(super) const fn claiming(self, tile: Kind, from: Option<Seat>) -> Meld {
        Meld { claimed_tile: Some(tile), claimed_from: from, ..self }
    }

    /// The kong that an exposed pung becomes.
    pub const fn promote(self) -> Result<Meld, MeldError> {
        if matches!(self.kind, MeldKind::Pung) && !self.concealed {
            Ok(Meld { kind: MeldKind::Kong, promoted: true, ..self })
        } else {
            Err(MeldError::CannotPromote)
        }
    }

    /// Which sort it is.
    #[inline]
    pub const fn kind(self) -> MeldKind {
        self.kind
    }

    /// The lowest tile.
    #[inline]
    pub const fn tile(self) -> Kind {
        self.tile
    }

    /// The kinds in it.
    #[inline]
    pub const fn kinds(self) -> KindSet {
        KindSet::from_bits(if self.is_pung() { 1 } else { 0b111 } << self.tile.id())
    }

    /// The tiles in it.
    #[inline]
    pub fn tiles(self) -> Bag {
        Bag::copies(self.kinds(), if self.is_pung() { self.kind.size() } else { 1 })
    }

    /// Whether it is a pung or a kong.
    #[inline]
    pub const fn is_pung(self) -> bool {
        !matches!(self.kind, MeldKind::Chow)
    }

    /// Whether the other seats have not seen its tiles.
    #[inline]
    pub const fn is_concealed(self) -> bool {
        self.concealed
    }

    /// Whether it is a kong that was an exposed pung first.
    #[inline]
    pub const fn is_promoted(self) -> bool {
        self.promoted
    }

    /// Whether it holds a 1 or a 9.
    #[inline]
    pub const fn has_terminal(self) -> bool {
        self.kinds().meets(Flag::Terminal.kinds())
    }

    /// Whether it holds a terminal or an honour.
    #[inline]
    pub const fn is_outside(self) -> bool {
        self.kinds().meets(KindSet::ORPHANS)
    }

    /// The seat whose discard finished it, if that is known.
    #[inline]
    pub const fn claimed_from(self) -> Option<Seat> {
        self.claimed_from
    }

    /// The discard that finished it, if that is known.
    #[inline]
    pub const fn claimed_tile(self) -> Option<Kind> {
        self.claimed_tile
    }

    /// Whether the sort, tiles and concealment are equal, whatever the story.
    #[inline]
    pub fn is_like(self, other: Meld) -> bool {
        (self.kind, self.tile, self.concealed) == (other.kind, other.tile, other.concealed)
    }
}

impl TryFrom<MeldParts> for Meld {
    type Error = MeldError;

    fn try_from(parts: MeldParts) -> Result<Meld, MeldError> {
        let MeldParts { kind, tiles, concealed, claimed_from, claimed_tile, promoted } = parts;
        let meld = Meld { concealed, promoted, claimed_from, claimed_tile, ..Meld::new(kind, &tiles)? };
        match claimed_tile {
            None if claimed_from.is_some() => Err(MeldError::NoClaimedTile),
            Some(tile) if !meld.kinds().contains(tile) => Err(MeldError::ClaimedOutside(tile)),
            Some(_) if concealed => Err(MeldError::ConcealedClaim),
            _ if promoted && (concealed || kind != MeldKind::Kong) => Err(MeldError::Promoted),
            _ => Ok(meld),
        }
    }
}

impl From<Meld> for MeldParts {
    fn from(meld: Meld) -> MeldParts {
        let Meld { kind, concealed, promoted, claimed_from, claimed_tile, .. } = meld;
        MeldParts { kind, tiles: meld.tiles().tiles().collect(), concealed, claimed_from, claimed_tile, promoted }
    }
}
