//! How a game begins: its seed, its rules, and the deal that they give.

use super::wall::{Seed, Wall, WallError, Walls};
use super::{Board, Layout, Table, TableRules, Terms};
use mahjong::score::RuleSet;
use mahjong::score::result::{HANDS, TOTAL_LIMIT, seating};
use mahjong::tiles::TooMany;
use mahjong::{Bag, Hand, Kind, KindSet, Seat, Wind};

/// The tiles in each seat's own wall at the duplicate table, after the deal.
pub const OWN_WALL: usize = 21;

/// Everything that a game depends on but its moves.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The source of every wall.
    pub seed: Seed,
    /// The first hand to play, from 1 to 16.
    pub hand_no: u8,
    /// The totals before it.
    pub totals: [i32; 4],
    /// What game it is.
    pub terms: Terms,
    /// The table of the first hand, in place of a deal.
    pub position: Option<Layout>,
    /// The round's wind at the duplicate table; east by default.
    pub prevailing: Option<Wind>,
    /// Whether the players change seats between rounds, and take their totals with them.
    pub changes_seats: bool,
    /// Whether a move that only Botzone's judge allows is accepted too. A saved game does not keep this.
    pub is_judged: bool,
}

/// Why a game cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SetupError {
    #[error("hand_no must be from 1 to {HANDS}")]
    HandNumber,
    #[error("a total must be within {TOTAL_LIMIT} of zero")]
    Total,
    #[error("prevailing is an option of the duplicate table; at the standard one it follows from hand_no")]
    Prevailing,
    #[error("a position at the duplicate table needs a wall for each seat, in walls, and no bonus tile")]
    DuplicatePosition,
    #[error("the position has {0}")]
    TooMany(#[from] TooMany),
    #[error(transparent)]
    Wall(#[from] WallError),
    #[error("seat {seat} has {found} tiles; the seat on turn has 13 or 14, and the others 13")]
    Size { seat: Seat, found: usize },
    #[error("the seat on turn cannot have drawn {0}")]
    Drawn(Kind),
    #[error("claimed_this_turn needs 14 tiles, and no drawn tile")]
    Claimed,
    #[error("the bonus tile {0} cannot be in a pool")]
    BonusInPool(Kind),
}

/// The seat that is east in this hand of a game at the standard table.
pub fn dealer_of(hand_no: u8) -> Seat {
    Seat::ALL[usize::from(hand_no.saturating_sub(1)) % 4]
}

/// That hand's prevailing wind.
pub fn round_of(hand_no: u8) -> Wind {
    Seat::ALL[usize::from(hand_no.saturating_sub(1)) / 4 % 4].into()
}

impl Setup {
    /// A whole game from this seed, on the usual terms.
    pub fn new(seed: Seed) -> Setup {
        Setup {
            seed,
            hand_no: 1,
            totals: [0; 4],
            terms: Terms::USUAL,
            position: None,
            prevailing: None,
            changes_seats: false,
            is_judged: false,
        }
    }

    /// The same, under other rules if any are given.
    pub fn under(self, rules: Option<RuleSet>) -> Setup {
        Setup { terms: Terms { rules: rules.unwrap_or(self.terms.rules), ..self.terms }, ..self }
    }

    /// The player in each seat in this hand. A player is known by their seat in the first round.
    pub fn players(&self, hand_no: u8) -> [Seat; 4] {
        if self.changes_seats { seating(4 * round_of(hand_no) as usize) } else { Seat::ALL }
    }

    /// Where a player sits in this hand.
    pub fn seat_of(&self, player: Seat, hand_no: u8) -> Seat {
        Seat::ALL.into_iter().find(|seat| self.players(hand_no)[*seat] == player).expect("everybody has a seat")
    }

    /// What each seat had in one hand, by the seats that the same players have in another.
    pub fn carried(&self, values: [i32; 4], from: u8, to: u8) -> [i32; 4] {
        self.players(to).map(|player| values[self.seat_of(player, from)])
    }

    fn is_standard(&self) -> bool {
        self.terms.table == TableRules::Standard
    }

    /// Whether Botzone's judge has the last word. It has in a replayed log, which gives each seat a wall without
    /// asking for the duplicate table.
    pub(super) fn follows_the_judge(&self) -> bool {
        let has_own_walls = self.position.as_ref().is_some_and(|position| position.own_walls.is_some());
        self.is_judged || self.is_standard() && has_own_walls
    }

    pub(super) fn first_table(&self) -> Result<Table, SetupError> {
        if !(1..=HANDS).contains(&self.hand_no) {
            return Err(SetupError::HandNumber);
        }
        if !self.totals.iter().all(|total| (-TOTAL_LIMIT..=TOTAL_LIMIT).contains(total)) {
            return Err(SetupError::Total);
        }
        if self.prevailing.is_some() && self.is_standard() {
            return Err(SetupError::Prevailing);
        }
        self.position.as_ref().map_or_else(|| Ok(self.deal(self.hand_no)), |position| position.lay_out(self))
    }

    /// The board of a hand before any tile is on it.
    pub(super) fn bare_board(&self, hand_no: u8) -> Board {
        let (dealer, prevailing) = match self.terms.table {
            TableRules::Standard => (dealer_of(hand_no), round_of(hand_no)),
            TableRules::Duplicate => (Seat::ALL[0], self.prevailing.unwrap_or_default()),
        };
        let (Setup { terms, totals, .. }, discards) = (self, Vec::with_capacity(96));
        Board {
            terms: *terms,
            hand_no,
            totals: *totals,
            dealer,
            prevailing,
            turn: dealer,
            discards,
            ..Board::default()
        }
    }

    /// The table of a hand as it is dealt, before bonus tiles are replaced.
    pub(super) fn deal(&self, hand_no: u8) -> Table {
        let (board, mut wall) = (self.bare_board(hand_no), Wall::shuffled(&self.seed, hand_no.into()));
        if self.is_standard() {
            let hands = wall.deal(board.dealer).expect("a whole wall can be dealt").map(Hand::from_bag);
            return Table::new(Board { is_dealing: true, ..board }, hands, Walls::Shared(wall));
        }

        let tiles: Vec<_> = wall.remaining().iter().copied().filter(|tile| KindSet::PLAYING.contains(*tile)).collect();
        let share = |seat: Seat| tiles[seat.index() * tiles.len() / 4..][..tiles.len() / 4].split_at(Hand::FULL);
        let hand = |seat| Hand::from_bag(Bag::from_tiles(share(seat).0.iter().copied()).expect("they are of one set"));
        let wall = |seat| self.written_wall(share(seat).1).expect("they are of one set");
        Table::new(board, Seat::ALL.map(hand), Walls::Separate(Box::new(Seat::ALL.map(wall))))
    }

    pub(super) fn written_wall(&self, tiles: &[Kind]) -> Result<Wall, WallError> {
        Wall::written(tiles.to_vec(), Some(self.seed.clone()), self.hand_no.into())
    }
}
