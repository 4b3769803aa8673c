//! The end of a hand, with every seat's tiles.

use mahjong::{Hand, Seat};
use table::game::{Game, HandEnd, Move};
use table::seat::Knowledge;

/// A hand as it ended, with every seat's tiles.
#[derive(Clone, Debug)]
pub struct Close {
    /// Who won, and what each seat paid.
    pub end: HandEnd,
    /// The four hands, without a winning tile that another seat gave.
    pub hands: [Hand; 4],
    /// What the reviewed seat saw last.
    pub known: Knowledge<'static>,
}

impl Close {
    /// Makes a legal move, and gives the close of the hand for this seat if that ends it.
    pub fn after(game: &mut Game, seat: Seat, (mover, choice): (Seat, Move)) -> Option<Close> {
        let (hands_before, mut board) = (game.history().len(), game.board().clone());
        game.apply(mover, choice).expect("the move is legal");
        let (end, hands) = (game.history().get(hands_before)?.clone(), *game.last_hands()?);
        let of_this_hand =
            game.events().iter().take_while(|event| !matches!(event.deed, table::game::Deed::HandEnd(_)));
        of_this_hand.for_each(|event| board.hear(&event.deed));
        Some(Close { end, hands, known: Knowledge::at(board, seat, hands[seat], None) })
    }
}
