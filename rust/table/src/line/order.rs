//! The order in which the listed discards were made.

use super::{Key, SituationError, TableFault};
use crate::game::{Board, Thrown};
use mahjong::{Meld, MeldKind, Seat, Wind};

/// Follows the turn from the dealer. A claimed discard passes it to the seat whose next meld could have taken the tile.
fn follow_claims(board: &mut Board, by_seat: [Vec<Thrown>; 4]) {
    let mut melds = Seat::ALL.map(|seat| Vec::from_iter(board.exposed_of(seat)));
    let (mut rest, mut seat) = (by_seat.map(Vec::into_iter), board.dealer);
    while rest.iter().any(|discards| discards.len() > 0) {
        let thrown = rest[seat].next();
        board.discards.extend(thrown);
        let could_take = |claimer: Seat, meld: &Meld| {
            let fits = thrown.is_some_and(|thrown| thrown.is_claimed && meld.kinds().contains(thrown.tile));
            fits && (meld.kind() != MeldKind::Chow || claimer == seat.next())
        };
        let mut rivals = seat.around().into_iter().skip(1);
        let claimer = rivals.find(|rival| melds[*rival].first().is_some_and(|meld| could_take(*rival, meld)));
        seat = claimer.inspect(|claimer| _ = melds[*claimer].remove(0)).unwrap_or(seat.next());
    }
}

/// Lays the seats' discards on a board that has their melds. Where nothing says otherwise, `last` threw the latest.
pub(super) fn lay(
    board: &mut Board,
    by_seat: [Vec<Thrown>; 4],
    given: Option<&[Wind]>,
    last: Seat,
) -> Result<(), SituationError> {
    match given {
        Some(winds) => {
            let (mut rest, seats) = (by_seat.map(Vec::into_iter), board.dealer.around());
            let discards: Option<_> = winds.iter().map(|wind| rest[seats[*wind as usize]].next()).collect();
            let whole = discards.filter(|_| rest.iter().all(|discards| discards.len() == 0));
            board.discards = whole.ok_or(SituationError::Table(Key::Order, TableFault::Order))?;
        }
        None if by_seat.iter().flatten().any(|thrown| thrown.is_claimed) => follow_claims(board, by_seat),
        None => board.set_discards(by_seat, last),
    }
    Ok(())
}
