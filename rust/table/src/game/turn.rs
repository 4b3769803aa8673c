//! A seat's own turn: its draw, and then a discard, a kong or a win.

use super::{Deed, Drawn, Game, KongSort, Legal, Move, Refusal, Secret, Table};
use mahjong::score::{Replacement, Tally};
use mahjong::{Kind, KindSet, Seat};

impl Table {
    fn own_win(&self) -> Result<Tally, Refusal> {
        self.win(self.board.turn, self.drawn.map(|drawn| drawn.tile))
    }

    pub(super) fn legal_on_turn(&self) -> Legal {
        self.board.moves_on_turn(&self.hands[self.board.turn], self.own_win().is_ok())
    }
}

impl Game {
    pub(super) fn play_turn(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        match choice {
            Move::Pass | Move::Pung | Move::Chow { .. } | Move::Kong { tile: None } => Err(Refusal::NoWindow),
            _ if seat != self.table.board.turn => Err(Refusal::NotYourTurn),
            Move::Discard { tile } => self.discard(seat, tile),
            Move::Kong { tile: Some(tile) } => self.declare_kong(seat, tile),
            Move::Win => {
                let tally = self.table.own_win()?;
                self.announce(seat, Deed::Moved(choice));
                self.end_hand(Some((seat, tally)));
                Ok(())
            }
        }
    }

    fn discard(&mut self, seat: Seat, tile: Kind) -> Result<(), Refusal> {
        let table = &mut self.table;
        table.hands[seat].remove(tile).map_err(|_| Refusal::TileNotHeld)?;
        // Throwing the tile just drawn leaves the waits as they were.
        if table.drawn.is_none_or(|drawn| drawn.tile != tile) {
            table.waits[seat] = table.waits_of(seat);
        }
        self.announce(seat, Deed::Moved(Move::Discard { tile }));
        self.offer(tile);
        Ok(())
    }

    fn declare_kong(&mut self, seat: Seat, tile: Kind) -> Result<(), Refusal> {
        if !self.table.legal_on_turn().kongs.contains(tile) {
            return Err(Refusal::NoKong);
        }
        let kong = self.table.hands[seat].declare_kong(tile).expect("the kong is legal");
        self.table.waits[seat] = self.table.waits_of(seat);
        if kong.is_concealed() {
            self.announce(seat, Deed::Kong { tile: Some(tile), how: KongSort::Concealed });
            self.start_turn(seat, Some(Replacement::Kong));
        } else {
            self.announce(seat, Deed::Kong { tile: Some(tile), how: KongSort::Promoted });
            self.offer(tile);
        }
        Ok(())
    }

    /// Gives the seat its turn and its tile, or ends the hand if the wall has none.
    pub(super) fn start_turn(&mut self, seat: Seat, replacement: Option<Replacement>) {
        self.table.board.turn = seat;
        self.table.drawn = self.draw(seat, replacement);
        if self.table.drawn.is_none() {
            self.end_hand(None);
        }
    }

    /// Adds a tile to the hand, laying down and replacing each bonus tile on the way.
    pub(super) fn draw(&mut self, seat: Seat, mut replacement: Option<Replacement>) -> Option<Drawn> {
        loop {
            let tile = self.table.walls.take(seat, replacement.is_some())?;
            let drawn = Drawn { tile, replacement };
            self.tell(None, Deed::Drew { seat, from: drawn.end() }, Secret::Drawn(tile));
            if self.table.hands[seat].add(tile).is_ok() {
                return Some(drawn);
            }
            if self.table.kept_flowers.contains(tile) {
                self.table.unreplaced[seat] |= KindSet::of(tile);
                return Some(drawn);
            }
            self.table.hands[seat].add_flower(tile).expect("a set has no fifth tile, so this is a bonus tile");
            self.report(Deed::Flower { seat, tile });
            replacement = Some(Replacement::Flower);
        }
    }
}
