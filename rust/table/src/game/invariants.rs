//! A game's whole state, checked and printed, for tests and for debugging.

use super::{Game, Phase, Shown};
use mahjong::notation::{Dialect, print_tiles};
use mahjong::{Hand, Seat};
use std::fmt;

impl Game {
    /// What is broken; normally nothing.
    pub fn broken_invariants(&self) -> Vec<&'static str> {
        let (table, board, phase) = (&self.table, &self.table.board, self.phase());
        let is_finished = phase == Phase::Finished;
        let has_taken_a_tile = |seat| phase == Phase::Discard && seat == board.turn;
        let right_size = |seat: Seat| table.size_of(seat) == Hand::FULL + usize::from(has_taken_a_tile(seat));
        let knows_waits = |seat: Seat| has_taken_a_tile(seat) || table.waits[seat] == table.waits_of(seat);
        let shows_melds =
            |seat: Seat| table.hands[seat].melds().iter().map(|meld| Shown::from(*meld)).eq(board.melds[seat]);
        let gained = |seat: Seat| {
            self.history.iter().map(|end| self.setup.carried(end.deltas, end.hand, board.hand_no)[seat]).sum::<i32>()
        };
        let held_on_turn = table.hands[board.turn].concealed().kinds() | table.unreplaced[board.turn];
        let holds_drawn = table.drawn.is_none_or(|drawn| held_on_turn.contains(drawn.tile));
        let checks = [
            (table.every_tile() == Ok(self.tiles_in_play), "tiles have appeared or vanished"),
            (board.visible == board.count_visible(), "the visible tiles are not those of the pools and melds"),
            (is_finished || Seat::ALL.into_iter().all(right_size), "a hand has the wrong size"),
            (is_finished || Seat::ALL.into_iter().all(knows_waits), "a hand's waits are out of date"),
            (Seat::ALL.into_iter().all(shows_melds), "the board's melds are not those of the hands"),
            (board.left == table.walls.left(), "the board has miscounted the wall"),
            (holds_drawn, "the drawn tile is not in the hand"),
            (
                self.waiting_on().next().is_none() == is_finished,
                "the game waits on nobody, or on somebody after its end",
            ),
            (Seat::ALL.map(gained).iter().sum::<i32>() == 0, "the payments do not sum to zero"),
            (
                board.totals
                    == Seat::ALL.map(|seat| {
                        self.setup.carried(self.setup.totals, self.setup.hand_no, board.hand_no)[seat] + gained(seat)
                    }),
                "the totals are not those of the history",
            ),
        ];
        checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault).collect()
    }
}

/// Every seat's tiles, so not for a player's eyes.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (table, board) = (&self.table, &self.table.board);
        let (round, left) = (board.prevailing.word(), board.left.total());
        writeln!(
            f,
            "hand {}, {round} round, {} phase, seat {} on turn, {left} in the wall",
            board.hand_no,
            self.phase(),
            board.turn
        )?;
        for seat in Seat::ALL {
            let pool: Vec<_> = board.pool_of(seat).iter().map(|tile| print_tiles([*tile], Dialect::Native)).collect();
            let answer = table
                .window
                .and_then(|window| window.answers[seat])
                .map_or(String::new(), |answer| format!(" | {answer}"));
            let (wind, total) = (board.wind_of(seat).word(), board.totals[seat]);
            writeln!(f, "seat {seat} {wind:<5} {total:>5}  {} | {}{answer}", table.hands[seat], pool.join(" "))?;
        }
        Ok(())
    }
}
