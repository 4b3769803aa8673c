//! One hand in play, as the referee sees it.

use super::wall::Walls;
use super::{Board, End, Refusal, TableRules, Terms, Wall, Window};
use mahjong::score::{Replacement, Tally};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, KindSet, Seat};

/// The tile that the seat on turn has just drawn.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    /// The tile.
    pub tile: Kind,
    /// What it replaced, if it came from the back.
    pub replacement: Option<Replacement>,
}

impl Drawn {
    /// The end of the wall that it came from.
    pub const fn end(self) -> End {
        if self.replacement.is_some() { End::Back } else { End::Front }
    }
}

/// The board, and all that is hidden from the seats.
#[derive(Clone, Debug)]
pub struct Table {
    /// What everybody sees.
    pub board: Board,
    /// Each seat's tiles.
    pub hands: [Hand; 4],
    /// The tile just drawn.
    pub drawn: Option<Drawn>,
    /// Who could claim the tile on offer, and the answers so far.
    pub window: Option<Window>,
    /// The bonus tiles that each seat holds and has not replaced, which only a recorded hand has.
    pub unreplaced: [KindSet; 4],
    /// The bonus tiles that stay in hand when they are drawn, and those that have been thrown.
    pub(super) kept_flowers: KindSet,
    pub(super) thrown_flowers: KindSet,
    pub(super) walls: Walls,
    /// The kinds that complete each hand as it stood after its last discard, so that most tiles need no scoring.
    pub(super) waits: [KindSet; 4],
}

impl Table {
    pub(super) fn new(board: Board, hands: [Hand; 4], walls: Walls) -> Table {
        let table = if matches!(walls, Walls::Shared(_)) { TableRules::Standard } else { TableRules::Duplicate };
        let board = Board { left: walls.left(), terms: Terms { table, ..board.terms }, ..board };
        let (unreplaced, kept_flowers, thrown_flowers, waits) = Default::default();
        let mut table =
            Table { board, hands, drawn: None, window: None, unreplaced, kept_flowers, thrown_flowers, walls, waits };
        table.waits = Seat::ALL.map(|seat| table.waits_of(seat));
        table
    }

    /// The wall from which the seat on turn draws.
    pub fn wall(&self) -> &Wall {
        self.walls.of(self.board.turn)
    }

    /// How many tiles a seat has, with a kong as three.
    pub(super) fn size_of(&self, seat: Seat) -> usize {
        self.hands[seat].total() + self.unreplaced[seat].len()
    }

    pub(super) fn waits_of(&self, seat: Seat) -> KindSet {
        Analysis::of(&self.hands[seat]).map_or(KindSet::EMPTY, |analysis| analysis.waits())
    }

    /// The seat's win on the tile that it has drawn, or that is on offer.
    pub(super) fn win(&self, seat: Seat, tile: Option<Kind>) -> Result<Tally, Refusal> {
        if tile.is_some_and(|tile| !self.waits[seat].contains(tile)) {
            return Err(Refusal::NotAWin);
        }
        self.board.win(seat, &self.hands[seat], tile)
    }
}
