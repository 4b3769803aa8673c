//! A seat's own turn: its draw, and then a discard, a kong or a win.

use super::{Deed, Drawn, Game, KongSort, Legal, Move, Refusal, Table};
use mahjong::score::{By, Replacement, Tally};
use mahjong::{Kind, KindSet, MeldKind, Seat};

impl Table {
    fn own_win(&self) -> Result<Tally, Refusal> {
        if self.claimed_this_turn {
            return Err(Refusal::NotAWin);
        }
        self.win(self.turn, self.drawn.map(|drawn| drawn.tile), By::SelfDraw)
    }

    fn own_kongs(&self) -> KindSet {
        let hand = &self.hands[self.turn];
        let pungs = hand.melds().iter().filter(|meld| meld.kind() == MeldKind::Pung).map(|meld| meld.tile());
        let kongs = hand.concealed().at_least(4) | pungs.collect::<KindSet>() & hand.concealed().kinds();
        kongs.when(!kongs.is_empty() && !self.claimed_this_turn && self.allows_kong(self.turn))
    }

    pub(super) fn legal_on_turn(&self) -> Legal {
        let discards = self.hands[self.turn].concealed().kinds();
        Legal { discards, kongs: self.own_kongs(), win: self.own_win().is_ok(), ..Legal::default() }
    }
}

impl Game {
    pub(super) fn play_turn(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        match choice {
            Move::Pass | Move::Pung | Move::Chow { .. } | Move::Kong { tile: None } => Err(Refusal::NoWindow),
            _ if seat != self.table.turn => Err(Refusal::NotYourTurn),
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
        table.pools[seat].push(tile);
        // Throwing the tile just drawn leaves the waits as they were.
        if table.drawn.is_none_or(|drawn| drawn.tile != tile) {
            table.waits[seat] = table.waits_of(seat);
        }
        self.announce(seat, Deed::Moved(Move::Discard { tile }));
        self.offer(tile, By::Discard);
        Ok(())
    }

    fn declare_kong(&mut self, seat: Seat, tile: Kind) -> Result<(), Refusal> {
        if !self.table.own_kongs().contains(tile) {
            return Err(Refusal::NoKong);
        }
        let kong = self.table.hands[seat].declare_kong(tile).expect("the kong is legal");
        self.table.waits[seat] = self.table.waits_of(seat);
        if kong.is_concealed() {
            self.announce(seat, Deed::Kong { tile, how: KongSort::Concealed });
            self.start_turn(seat, Some(Replacement::Kong));
        } else {
            self.announce(seat, Deed::Kong { tile, how: KongSort::Promoted });
            self.offer(tile, By::Rob);
        }
        Ok(())
    }

    /// Gives the seat its turn and its tile, or ends the hand if the wall has none.
    pub(super) fn start_turn(&mut self, seat: Seat, replacement: Option<Replacement>) {
        (self.table.turn, self.table.claimed_this_turn) = (seat, false);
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
            self.report(Deed::Drew { seat, from: drawn.end() });
            if self.table.hands[seat].add(tile).is_ok() {
                return Some(drawn);
            }
            self.table.hands[seat].add_flower(tile).expect("a set has no fifth tile, so this is a bonus tile");
            self.report(Deed::Flower { seat, tile });
            replacement = Some(Replacement::Flower);
        }
    }
}
