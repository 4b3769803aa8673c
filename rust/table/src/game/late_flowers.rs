//! Bonus tiles that a player did not replace at once. The sites for people let one stay in hand, and even be thrown.
//!
//! Our own tables replace every bonus tile as it comes, so this happens only in a recorded hand. Its position says
//! what became of each such tile, and the game does the same again whenever its moves are replayed.

use super::{Deed, Game, Phase, Refusal};
use mahjong::score::Replacement;
use mahjong::{Kind, KindSet, Seat};
use serde::{Deserialize, Serialize};

/// The bonus tiles of one hand that were not replaced at once.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LateFlowers {
    /// By seat, those that are still in hand when play begins.
    pub dealt: [KindSet; 4],
    /// Those that stay in hand when they are drawn.
    pub kept: KindSet,
    /// How each left its hand, in order.
    pub releases: Vec<Release>,
}

/// A kept bonus tile leaves its hand, on that seat's turn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Release {
    /// After how many moves.
    pub moves: usize,
    /// The tile.
    pub tile: Kind,
    /// Whether it is thrown, which ends the turn, rather than replaced.
    pub is_thrown: bool,
}

impl Game {
    /// Whether the seat has a bonus tile in hand, and so a playing tile too few.
    pub fn holds_flower(&self, seat: Seat) -> bool {
        !self.table.unreplaced[seat].is_empty()
    }

    /// Lets a seat replace or throw a bonus tile that it has kept, and notes that in the position.
    pub fn release(&mut self, seat: Seat, tile: Kind, is_thrown: bool) -> Result<(), Refusal> {
        if seat != self.table.board.turn {
            return Err(Refusal::NotYourTurn);
        }
        let (release, earlier_events) = (Release { moves: self.played.len(), tile, is_thrown }, self.events.len());
        self.make_release(release)?;
        self.events.drain(..earlier_events);
        if let Some(late) = self.setup.position.as_mut().and_then(|position| position.late_flowers.as_mut()) {
            late.releases.push(release);
        }
        Ok(())
    }

    /// Makes the releases that the position puts at this point of the game.
    pub(super) fn release_those_due(&mut self) {
        while self.next_release().is_some_and(|release| self.make_release(release).is_ok()) {}
    }

    fn next_release(&self) -> Option<Release> {
        let releases = &self.setup.position.as_ref()?.late_flowers.as_ref()?.releases;
        releases.get(self.releases_made).copied().filter(|release| release.moves == self.played.len())
    }

    fn make_release(&mut self, Release { tile, is_thrown, .. }: Release) -> Result<(), Refusal> {
        let (seat, table) = (self.table.board.turn, &mut self.table);
        if table.board.phase != Phase::Discard {
            return Err(Refusal::WrongPhase);
        }
        if !table.unreplaced[seat].contains(tile) {
            return Err(Refusal::TileNotHeld);
        }
        table.unreplaced[seat] = table.unreplaced[seat] - KindSet::of(tile);
        table.waits[seat] = table.waits_of(seat);
        self.releases_made += 1;
        if is_thrown {
            // No pool holds a bonus tile, so it only counts as a turn.
            table.thrown_flowers |= KindSet::of(tile);
            table.board.unlisted[seat] += 1;
            self.start_turn(seat.next(), None);
        } else {
            table.hands[seat].add_flower(tile).expect("the position has each bonus tile once");
            self.report(Deed::Flower { seat, tile });
            self.start_turn(seat, Some(Replacement::Flower));
        }
        Ok(())
    }
}
