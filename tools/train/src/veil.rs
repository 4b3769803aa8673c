//! A table of which the latest turns are not known. A typed hand is at such a table, and so is the end of a look.

use mahjong::{Bag, Seat};
use std::borrow::Cow;
use table::game::Board;
use table::seat::Knowledge;

/// What a seat would know if it had seen nothing of its rivals since an earlier board.
pub fn veiled<'a>(known: &Knowledge, earlier: &Board) -> Knowledge<'a> {
    let (now, own) = (&known.board, known.seat);
    let own_melds = earlier.exposed_of(own).fold(Bag::EMPTY, |tiles, meld| tiles.plus(meld.tiles()));
    let seen = earlier.visible.minus(own_melds);
    let own_since = now.discards_of(own).skip(earlier.discards_of(own).count()).map(|thrown| thrown.tile);
    let seen = own_since.chain(now.offered).fold(seen, |seen, tile| seen.checked_with(tile).unwrap_or(seen));
    let (mut melds, mut flowers) = (earlier.melds, earlier.flowers);
    (melds[own], flowers[own]) = (now.melds[own], now.flowers[own]);
    let board = Board {
        discards: earlier.discards.clone(),
        unlisted: Seat::ALL.map(|seat| (now.turns_of(seat) - earlier.discards_of(seat).count()) as u8),
        // No more can be seen than really is.
        visible: seen.minus(seen.minus(known.seen())).plus(now.visible.minus(known.seen())),
        melds,
        flowers,
        ..Board::clone(now)
    };
    Knowledge { board: Cow::Owned(board), ..*known }
}

#[test]
fn a_veil_hides_the_rivals_moves_but_counts_their_turns() {
    let mut game = crate::deals::ordinary("veil".into());
    let opening = game.board().clone();
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat);
        let hidden = veiled(&known, &opening);
        assert!(known.unseen().minus(hidden.unseen()).is_empty());
        for rival in known.rivals() {
            assert_eq!(
                (hidden.board.turns_of(rival), hidden.board.melds[rival].len()),
                (known.board.turns_of(rival), 0)
            );
        }
        let choice = known.legal.moves().filter(|choice| *choice != table::game::Move::Pass).last().unwrap();
        game.apply(seat, choice).unwrap();
    }
}
