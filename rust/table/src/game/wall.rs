//! The wall, and the order that a seed gives it.

use super::Left;
use mahjong::tiles::{self, TILES, TooMany};
use mahjong::{Bag, Kind, Seat};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::{fmt::Write, sync::Arc};

/// How many tiles a deal takes.
pub const DEALT: usize = 53;
/// The most bytes that a seed may have.
pub const SEED_LIMIT: usize = 1 << 20;

/// Why a wall cannot be made, or cannot give a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum WallError {
    #[error("the seed must not be empty")]
    EmptySeed,
    #[error("the seed is longer than the limit of {SEED_LIMIT} bytes (1 MiB)")]
    LongSeed,
    #[error("the seed must be written in hexadecimal")]
    NotHex,
    #[error("the wall has {0}")]
    TooMany(#[from] TooMany),
    #[error("the wall is empty: there is nothing to draw")]
    Empty,
    #[error("the wall has already been dealt")]
    Dealt,
    #[error("a deal takes {DEALT} tiles, and the wall has {0}")]
    Short(usize),
    #[error("more tiles have been taken than the wall had")]
    Overdrawn,
}

/// The bytes from which every wall of a game comes. They are stored as hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(Arc<[u8]>);

impl Seed {
    /// Takes any bytes but none.
    pub fn new(bytes: &[u8]) -> Result<Seed, WallError> {
        match bytes.len() {
            0 => Err(WallError::EmptySeed),
            1..=SEED_LIMIT => Ok(Seed(bytes.into())),
            _ => Err(WallError::LongSeed),
        }
    }

    /// The bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The seed of one game of a series: this one, with the number after it. One too long for that is hashed first.
    pub fn numbered(&self, number: u64) -> Seed {
        const ROOM_FOR_A_NUMBER: usize = 32;
        let has_room = self.bytes().len() + ROOM_FOR_A_NUMBER <= SEED_LIMIT;
        let start = if has_room { self.bytes().to_vec() } else { Sha256::digest(self.bytes()).to_vec() };
        Seed([start, format!(":{number}").into()].concat().into())
    }

    /// For each place in a hand's wall, which tile of the set is there, from 1. This never changes between releases:
    /// a Fisher-Yates shuffle on the big-endian words of SHA-256(seed, `hand:HAND:COUNTER`).
    pub fn order(&self, hand: u32) -> [u8; TILES] {
        let start = Sha256::new_with_prefix(self.bytes()).chain_update(format!("hand:{hand}:"));
        let mut label = String::new();
        let mut words = (0_u32..).flat_map(|counter| {
            label.clear();
            let _ = write!(label, "{counter}");
            let digest = start.clone().chain_update(&label).finalize();
            std::array::from_fn::<_, 8, _>(|word| {
                u32::from_be_bytes(std::array::from_fn(|byte| digest[4 * word + byte]))
            })
        });
        let mut order = std::array::from_fn(|place| place as u8 + 1);
        for choices in (2..=TILES as u32).rev() {
            // A word is fair if the whole run of `choices` values that it falls in fits in 32 bits.
            let fair = words.find(|word| (word - word % choices).checked_add(choices - 1).is_some());
            order.swap(choices as usize - 1, (fair.expect("the words never end") % choices) as usize);
        }
        order
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> String {
        hex::encode(seed.bytes())
    }
}

impl TryFrom<String> for Seed {
    type Error = WallError;

    fn try_from(digits: String) -> Result<Seed, WallError> {
        Seed::new(&hex::decode(digits).map_err(|_| WallError::NotHex)?)
    }
}

/// Tiles in order, drawn from the front and replaced from the back. There is no dead wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Wall {
    /// The seed, unless the wall was written by hand without one.
    pub seed: Option<Seed>,
    /// The number of the hand.
    pub hand: u32,
    tiles: Vec<Kind>,
    front: usize,
    replaced: usize,
    is_dealt: bool,
}

/// A stored wall, which may be one that could not have come about.
#[derive(Deserialize)]
struct Unchecked {
    seed: Option<Seed>,
    hand: u32,
    tiles: Vec<Kind>,
    front: usize,
    replaced: usize,
    is_dealt: bool,
}

impl TryFrom<Unchecked> for Wall {
    type Error = WallError;

    fn try_from(Unchecked { seed, hand, tiles, front, replaced, is_dealt }: Unchecked) -> Result<Wall, WallError> {
        let is_possible = front.saturating_add(replaced) <= tiles.len() && (!is_dealt || front >= DEALT);
        let wall = Wall { front, replaced, is_dealt, ..Wall::written(tiles, seed, hand)? };
        if is_possible { Ok(wall) } else { Err(WallError::Overdrawn) }
    }
}

impl Wall {
    /// The whole set, in the order that the seed gives this hand.
    pub fn shuffled(seed: &Seed, hand: u32) -> Wall {
        let tiles = seed.order(hand).map(|place| tiles::SET[usize::from(place) - 1]).to_vec();
        Wall { seed: Some(seed.clone()), hand, tiles, front: 0, replaced: 0, is_dealt: false }
    }

    /// These tiles, front first.
    pub fn written(tiles: Vec<Kind>, seed: Option<Seed>, hand: u32) -> Result<Wall, WallError> {
        Bag::from_tiles(tiles.iter().copied())?;
        Ok(Wall { seed, hand, tiles, front: 0, replaced: 0, is_dealt: false })
    }

    /// The tiles that are left, front first.
    pub fn remaining(&self) -> &[Kind] {
        &self.tiles[self.front..self.tiles.len() - self.replaced]
    }

    /// Takes the front tile.
    pub fn draw(&mut self) -> Result<Kind, WallError> {
        self.remaining().first().copied().inspect(|_| self.front += 1).ok_or(WallError::Empty)
    }

    /// Takes the back tile.
    pub fn replace(&mut self) -> Result<Kind, WallError> {
        self.remaining().last().copied().inspect(|_| self.replaced += 1).ok_or(WallError::Empty)
    }

    /// Deals three rounds of four tiles from the dealer on, then one each, then one more to the dealer.
    pub fn deal(&mut self, dealer: Seat) -> Result<[Bag; 4], WallError> {
        if self.is_dealt {
            return Err(WallError::Dealt);
        }
        let mut hands = [Bag::EMPTY; 4];
        for (place, &tile) in
            self.remaining().get(..DEALT).ok_or(WallError::Short(self.remaining().len()))?.iter().enumerate()
        {
            let seat = dealer.around()[if place < 48 { place / 4 } else { place } % 4];
            hands[seat] = hands[seat].checked_with(tile)?;
        }
        (self.front, self.is_dealt) = (self.front + DEALT, true);
        Ok(hands)
    }

    /// Whether the deal has been made.
    pub const fn is_dealt(&self) -> bool {
        self.is_dealt
    }

    /// How many tiles have been drawn from the front, beside the deal.
    pub const fn drawn(&self) -> usize {
        self.front - if self.is_dealt { DEALT } else { 0 }
    }

    /// How many tiles have been taken from the back.
    pub const fn replaced(&self) -> usize {
        self.replaced
    }
}

/// One wall for the table, or as on Botzone one for each seat, which gives its replacements from the front too.
#[derive(Clone, Debug)]
pub(super) enum Walls {
    Shared(Wall),
    Separate(Box<[Wall; 4]>),
}

impl Walls {
    pub fn of(&self, seat: Seat) -> &Wall {
        match self {
            Walls::Shared(wall) => wall,
            Walls::Separate(walls) => &walls[seat],
        }
    }

    pub fn all(&self) -> &[Wall] {
        match self {
            Walls::Shared(wall) => std::slice::from_ref(wall),
            Walls::Separate(walls) => &**walls,
        }
    }

    /// Deals the tiles that are left out again in another order, each wall keeping its length.
    pub fn reorder(&mut self, reorder: impl FnOnce(&mut [Kind])) {
        let mut left = Vec::from_iter(self.all().iter().flat_map(Wall::remaining).copied());
        reorder(&mut left);
        let walls = match self {
            Walls::Shared(wall) => std::slice::from_mut(wall),
            Walls::Separate(walls) => &mut **walls,
        };
        let places = walls.iter_mut().flat_map(|wall| {
            let end = wall.tiles.len() - wall.replaced;
            &mut wall.tiles[wall.front..end]
        });
        places.zip(left).for_each(|(place, tile)| *place = tile);
    }

    pub fn left(&self) -> Left {
        let count = |wall: &Wall| wall.remaining().len() as u8;
        match self {
            Walls::Shared(wall) => Left::Shared(count(wall)),
            Walls::Separate(walls) => Left::Separate(walls.each_ref().map(count)),
        }
    }

    pub fn take(&mut self, seat: Seat, is_replacement: bool) -> Option<Kind> {
        match self {
            Walls::Shared(wall) if is_replacement => wall.replace(),
            Walls::Shared(wall) => wall.draw(),
            Walls::Separate(walls) => walls[seat].draw(),
        }
        .ok()
    }
}
