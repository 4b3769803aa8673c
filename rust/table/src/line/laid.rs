//! What lies before one seat, as a line lists it: `1m 9p* E pung(RRR) ckong(?)`.

use mahjong::notation::{Dialect, NotationError, Spelling, print_meld, print_tiles};
use mahjong::{Kind, KindSet, Meld};

/// Follows a discard that has gone into a meld.
const CLAIMED: char = '*';
/// A rival's concealed kong.
const FACE_DOWN: &str = "ckong(?)";

/// One of a seat's discards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Discard {
    /// The tile.
    pub tile: Kind,
    /// Whether it has gone into a meld.
    #[serde(default)]
    pub claimed: bool,
}

/// What lies before a seat.
#[derive(Clone, Debug, Default)]
pub struct Laid {
    /// Its discards, oldest first.
    pub discards: Vec<Discard>,
    /// Its melds whose tiles are known.
    pub melds: Vec<Meld>,
    /// How many kongs it has face down.
    pub face_down: usize,
    /// Its bonus tiles.
    pub flowers: KindSet,
}

impl Laid {
    /// These tiles, as discards and bonus tiles.
    pub fn of(tiles: impl IntoIterator<Item = Kind>) -> Laid {
        let mut laid = Laid::default();
        tiles.into_iter().for_each(|tile| laid.add(tile, false));
        laid
    }

    /// Adds a discard or a bonus tile.
    pub fn add(&mut self, tile: Kind, claimed: bool) {
        if KindSet::PLAYING.contains(tile) {
            self.discards.push(Discard { tile, claimed });
        } else {
            self.flowers |= KindSet::of(tile);
        }
    }

    pub(super) fn read(text: &str, spelling: Spelling) -> Result<Laid, NotationError> {
        let kongs = Vec::from_iter(text.to_ascii_lowercase().match_indices(FACE_DOWN).map(|(at, _)| at));
        let mut text = text.to_owned();
        kongs.iter().rev().for_each(|at| text.replace_range(*at..at + FACE_DOWN.len(), " "));
        let mut laid = Laid { face_down: kongs.len(), ..Laid::default() };
        for piece in text.split_inclusive(CLAIMED) {
            let unmarked = piece.strip_suffix(CLAIMED).filter(|tiles| tiles.ends_with(char::is_alphanumeric));
            let written = spelling.read(unmarked.unwrap_or(piece))?;
            laid.melds.extend(written.hand.melds());
            for (count, tile) in (1..).zip(&written.loose) {
                laid.add(*tile, unmarked.is_some() && count == written.loose.len());
            }
        }
        Ok(laid)
    }

    /// Its discards that nobody claimed.
    pub fn pool(&self) -> impl Iterator<Item = Kind> {
        self.discards.iter().filter(|discard| !discard.claimed).map(|discard| discard.tile)
    }

    /// Every tile that it puts in sight. A claimed discard is counted in its meld.
    pub fn tiles(&self) -> impl Iterator<Item = Kind> {
        self.pool().chain(self.melds.iter().flat_map(|meld| meld.tiles().tiles())).chain(self.flowers)
    }

    /// Its text, which is empty if it has nothing.
    pub fn print(&self, dialect: Dialect) -> String {
        let discard = |Discard { tile, claimed }: &Discard| {
            print_tiles([*tile], dialect) + &String::from_iter(claimed.then_some(CLAIMED))
        };
        let mut parts = Vec::from_iter(self.discards.iter().map(discard));
        parts.extend(self.flowers.into_iter().map(|flower| print_tiles([flower], dialect)));
        parts.extend(self.melds.iter().map(|meld| print_meld(*meld, dialect)));
        parts.extend(std::iter::repeat_n(FACE_DOWN.into(), self.face_down));
        parts.join(" ")
    }
}
