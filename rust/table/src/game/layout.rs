//! A table written by hand.

use super::wall::Walls;
use super::{Board, Drawn, Game, LateFlowers, Setup, SetupError, Shown, Table, TableRules, Thrown, Wall};
use mahjong::hand::HandParts;
use mahjong::score::Replacement;
use mahjong::tiles::{TILES, TooMany};
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The table of a game's first hand, in place of a deal.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Layout {
    /// Each seat's tiles. If the seat on turn has 13, it takes `drawn`, or else draws.
    #[serde(serialize_with = "write_hands", deserialize_with = "read_hands")]
    pub hands: [Hand; 4],
    /// The wall, front first.
    pub wall: Vec<Kind>,
    /// Botzone's way: a wall for each seat, in place of `wall`, and a game of this one hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_walls: Option<[Vec<Kind>; 4]>,
    /// Each seat's discards.
    pub pools: [Vec<Kind>; 4],
    /// The seat to move; by default the dealer.
    pub turn: Option<Seat>,
    /// By default, the seat that the hand's number gives.
    pub dealer: Option<Seat>,
    /// The tile that the seat on turn has just drawn.
    pub drawn: Option<Kind>,
    /// Whether the turn was reached by a chow or a pung.
    pub claimed_this_turn: bool,
    /// In a recorded hand, the bonus tiles that were not replaced at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late_flowers: Option<Box<LateFlowers>>,
    /// What went before, if more is known of it than the pools.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past: Option<Box<Past>>,
    /// Each seat that calls a false win, after how many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub false_wins: Vec<(Seat, usize)>,
}

/// The part of a hand that was played before a layout, in place of its `pools`. The fields are those of [`Board`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the board describes them")]
pub struct Past {
    pub discards: Vec<Thrown>,
    pub unlisted: [u8; 4],
    pub replacement: Option<Replacement>,
}

/// A hand is stored as notation, unless that would lose where a meld came from.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a hand, in notation or in parts")]
enum StoredHand {
    Notation(String),
    Parts(HandParts),
}

fn fits_notation(hand: &Hand) -> bool {
    hand.melds().iter().all(|meld| meld.claimed_tile().is_none() && !meld.is_promoted())
}

fn write_hands<S: Serializer>(hands: &[Hand; 4], serializer: S) -> Result<S::Ok, S::Error> {
    let stored = |hand: &Hand| {
        if fits_notation(hand) { StoredHand::Notation(hand.to_string()) } else { StoredHand::Parts(hand.into()) }
    };
    hands.each_ref().map(stored).serialize(serializer)
}

fn read_hands<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[Hand; 4], D::Error> {
    let [a, b, c, d] = <[StoredHand; 4]>::deserialize(deserializer)?.map(|stored| match stored {
        StoredHand::Notation(text) => text.parse().map_err(de::Error::custom),
        StoredHand::Parts(parts) => Hand::try_from(parts).map_err(de::Error::custom),
    });
    Ok([a?, b?, c?, d?])
}

impl Layout {
    /// The first format of saved games that can hold it.
    pub(super) fn format(&self) -> u64 {
        match self.past.is_some() || !self.false_wins.is_empty() {
            true => 3,
            false if self.hands.iter().all(fits_notation) && self.late_flowers.is_none() => 1,
            false => 2,
        }
    }

    fn board(&self, setup: &Setup) -> Result<Board, SetupError> {
        let mut board = setup.bare_board(setup.hand_no);
        board.dealer = self.dealer.unwrap_or(board.dealer);
        (board.turn, board.claimed_this_turn) = (self.turn.unwrap_or(board.dealer), self.claimed_this_turn);
        board.melds = self.hands.map(|hand| hand.melds().iter().copied().map(Shown::from).collect());
        board.flowers = self.hands.map(|hand| hand.flowers());
        let pool = |seat: Seat| self.pools[seat].iter().map(|&tile| Thrown { seat, tile, is_claimed: false }).collect();
        board.set_discards(Seat::ALL.map(pool), board.turn.previous());
        if let Some(Past { discards, unlisted, replacement }) = self.past.as_deref().cloned() {
            let unlisted = unlisted.map(|count| count.min(TILES as u8));
            (board.discards, board.unlisted, board.replacement) = (discards, unlisted, replacement);
        }
        if let Some(bonus) = board.discards.iter().find(|thrown| !KindSet::PLAYING.contains(thrown.tile)) {
            return Err(SetupError::BonusInPool(bonus.tile));
        }
        // A claimed discard is in a meld too, so these would escape the count of the tiles.
        Bag::from_tiles(board.discards.iter().map(|thrown| thrown.tile))?;
        board.visible = board.count_visible();
        Ok(board)
    }

    fn walls(&self, setup: &Setup) -> Result<Walls, SetupError> {
        let Some(walls) = &self.own_walls else { return Ok(Walls::Shared(setup.written_wall(&self.wall)?)) };
        let [a, b, c, d] = walls.each_ref().map(|tiles| setup.written_wall(tiles));
        Ok(Walls::Separate(Box::new([a?, b?, c?, d?])))
    }

    pub(super) fn lay_out(&self, setup: &Setup) -> Result<Table, SetupError> {
        let (board, mut hands) = (self.board(setup)?, self.hands);
        let (turn, late) = (board.turn, self.late_flowers.as_deref().cloned().unwrap_or_default());
        let unreplaced = late.dealt.map(|dealt| dealt - KindSet::PLAYING);
        for seat in Seat::ALL {
            let found = hands[seat].total() + unreplaced[seat].len();
            if !(Hand::FULL..=Hand::FULL + usize::from(seat == turn)).contains(&found) {
                return Err(SetupError::Size { seat, found });
            }
        }
        if self.claimed_this_turn && (self.drawn.is_some() || hands[turn].total() == Hand::FULL) {
            return Err(SetupError::Claimed);
        }

        // The table notes each hand's waits, so the drawn tile joins its hand afterwards.
        if let Some(tile) = self.drawn.filter(|_| hands[turn].total() > Hand::FULL) {
            hands[turn].remove(tile).map_err(|_| SetupError::Drawn(tile))?;
        }
        let mut table = Table { unreplaced, kept_flowers: late.kept, ..Table::new(board, hands, self.walls(setup)?) };
        if let Some(tile) = self.drawn {
            table.hands[turn].add(tile).map_err(|_| SetupError::Drawn(tile))?;
            table.drawn = Some(Drawn { tile, replacement: table.board.replacement });
        }

        let has_bonus = !table.every_tile()?.kinds().is_within(KindSet::PLAYING);
        if setup.terms.table == TableRules::Duplicate && (self.own_walls.is_none() || has_bonus) {
            return Err(SetupError::DuplicatePosition);
        }
        Ok(table)
    }
}

impl Table {
    /// The tiles of the hands, the pools and the walls.
    pub(super) fn every_tile(&self) -> Result<Bag, TooMany> {
        let pooled = self.board.discards.iter().filter(|thrown| !thrown.is_claimed).map(|thrown| thrown.tile);
        let out_of_play = self.unreplaced.into_iter().chain([self.thrown_flowers]).flatten();
        let loose = pooled.chain(out_of_play).chain(self.walls.all().iter().flat_map(Wall::remaining).copied());
        let mut held = self.hands.iter().map(|hand| hand.held().with(hand.flowers()));
        held.try_fold(Bag::from_tiles(loose)?, Bag::checked_plus)
    }
}

impl Game {
    /// Notes that a seat of a written table has called a false win, so that it can no longer win the hand.
    pub fn bar(&mut self, seat: Seat) {
        if let Some(layout) = &mut self.setup.position {
            layout.false_wins.push((seat, self.played.len()));
            self.bar_those_due();
        }
    }

    pub(super) fn bar_those_due(&mut self) {
        let called = self.setup.position.iter().flat_map(|layout| &layout.false_wins);
        for (seat, _) in called.filter(|(_, moves)| *moves == self.played.len() && self.history.is_empty()) {
            self.table.board.barred[*seat] = true;
        }
    }
}
