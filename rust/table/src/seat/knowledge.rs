//! The one type that holds all that a seat may know.

use crate::game::{Board, Game, Legal, Move, Opening};
use mahjong::plan::Goal;
use mahjong::score::Tally;
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use std::borrow::Cow;

/// A seat's own tiles and moves, and the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge<'a> {
    /// Whose it is.
    pub seat: Seat,
    /// Its tiles.
    pub hand: Hand,
    /// The tile that it has just drawn.
    pub drawn: Option<Kind>,
    /// Its moves.
    pub legal: Legal,
    /// What it has answered to the tile on offer.
    pub answer: Option<Move>,
    /// What everybody sees.
    pub board: Cow<'a, Board>,
}

impl<'a> Knowledge<'a> {
    /// What this seat of a game knows.
    #[inline]
    pub fn of(game: &'a Game, seat: Seat) -> Knowledge<'a> {
        let table = game.table();
        Knowledge {
            seat,
            hand: table.hands[seat],
            drawn: table
                .drawn
                .map(|drawn| drawn.tile)
                .filter(|tile| seat == table.board.turn && KindSet::PLAYING.contains(*tile)),
            legal: game.legal(seat),
            answer: table.window.as_ref().and_then(|window| window.answers[seat]),
            board: Cow::Borrowed(&table.board),
        }
    }

    /// A seat with this hand at this board, with the moves that follow from them.
    pub fn at(board: Board, seat: Seat, hand: Hand, drawn: Option<Kind>) -> Knowledge<'a> {
        Knowledge { seat, hand, drawn, legal: board.legal(seat, &hand, drawn), answer: None, board: Cow::Owned(board) }
    }

    pub(super) fn at_opening(opening: &Opening, seat: Seat) -> Knowledge<'a> {
        let drawn = opening.drawn.filter(|_| seat == opening.board.turn);
        Knowledge::at(opening.board.clone(), seat, opening.hands[seat], drawn)
    }

    /// The same, with a board of its own.
    pub fn into_owned(self) -> Knowledge<'static> {
        Knowledge { board: Cow::Owned(self.board.into_owned()), ..self }
    }

    /// The visible tiles but for the seat's own melds.
    #[inline]
    pub fn seen(&self) -> Bag {
        self.board.visible.minus(self.hand.melded())
    }

    /// The playing tiles that could be in the wall or in another hand.
    pub fn unseen(&self) -> Bag {
        self.hand.held().plus(self.seen()).rest().only(KindSet::PLAYING)
    }

    /// The score of its hand with the tile just drawn or on offer, if that is complete, whatever the minimum.
    pub fn tally(&self) -> Option<Tally> {
        let board = &self.board;
        let is_own_offer = board.offered.is_some() && board.turn == self.seat;
        let tally = board.tally(self.seat, &self.hand, board.offered.or(self.drawn), board.way_to_win());
        tally.filter(|_| !board.claimed_this_turn && !is_own_offer)
    }

    /// The other three seats, in order of play.
    pub fn rivals(&self) -> [Seat; 3] {
        let [_, right, across, left] = self.seat.around();
        [right, across, left]
    }

    /// The goal of a legal win, with no targets listed.
    pub fn goal(&self) -> Goal {
        Goal {
            prevailing: Some(self.board.prevailing),
            seat: Some(self.board.wind_of(self.seat)),
            rules: self.board.terms.rules,
            minimum: self.board.terms.minimum,
            seen: self.seen(),
            targets: 0,
            ..Goal::default()
        }
    }

    /// The hand that a kong, pung or chow would leave; `None` for any other move, or if the tiles are not held.
    pub fn hand_after(&self, choice: Move) -> Option<Hand> {
        let (mut hand, from) = (self.hand, Some(self.board.turn));
        let meld = match (choice, self.board.offered) {
            (Move::Kong { tile: Some(tile) }, None) => hand.declare_kong(tile),
            (Move::Kong { tile: None }, Some(tile)) => hand.claim_kong(tile, from),
            (Move::Pung, Some(tile)) => hand.claim_pung(tile, from),
            (Move::Chow { tiles }, Some(tile)) => hand.claim_chow(tile, tiles, from),
            _ => return None,
        };
        meld.ok().map(|_| hand)
    }
}
