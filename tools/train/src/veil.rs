//! A table of which the latest turns are not known. A typed hand is at such a table, and so is the end of a look.

use fastrand::Rng;
use mahjong::{Bag, Named, Seat};
use std::borrow::Cow;
use table::game::{Board, Thrown};
use table::line::{Key, print_line, print_own};
use table::seat::Knowledge;

/// The share of decisions that are learnt behind a veil too.
pub const VEILED: f32 = 0.1;
/// Claims can give a seat more turns than a line with no table has room for.
const LATEST_TURN: usize = 18;

/// The table of a few turns ago, as a look has it, or as little of it as a typed hand has. The boards are those of each
/// turn so far.
pub fn veil<'a>(known: &Knowledge, boards: &[Board], random: &mut Rng) -> Knowledge<'a> {
    match random.usize(..8) {
        0..3 => veiled(known, &boards[boards.len().saturating_sub(random.usize(4..=14))]),
        3 => veiled(known, &boards[random.usize(..boards.len())]),
        4 | 5 => veiled(known, &boards[0]),
        sort => veiled(known, &showing(&boards[0], &known.board, known.rivals()[random.usize(..3)], sort == 6)),
    }
}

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

/// A seat's hand as somebody would type it, with nothing of the table but the turn and the terms.
pub fn typed_line(Knowledge { board, seat, hand, drawn, .. }: &Knowledge) -> String {
    print_line(&print_own(hand, *drawn), |key| match key {
        Key::Turn => Some(board.turns_of(*seat).min(LATEST_TURN).to_string()),
        Key::Seat => Some(board.wind_of(*seat).name().into()),
        Key::Prevailing => Some(board.prevailing.name().into()),
        Key::Minimum => Some(board.terms.minimum.to_string()),
        _ => None,
    })
}

/// The opening of a hand with one rival's present melds, and perhaps its discards, as somebody would type them.
fn showing(opening: &Board, now: &Board, rival: Seat, has_discards: bool) -> Board {
    let unmarked =
        now.discards_of(rival).filter(|_| has_discards).map(|thrown| Thrown { is_claimed: false, ..*thrown });
    let mut board = Board { discards: unmarked.collect(), ..opening.clone() };
    let melded = now.exposed_of(rival).flat_map(|meld| meld.tiles().tiles());
    let tiles = board.discards.iter().map(|thrown| thrown.tile).chain(melded);
    let others = Seat::ALL.into_iter().filter(|seat| *seat != rival).flat_map(|seat| opening.exposed_of(seat));
    let tiles = tiles.chain(others.flat_map(|meld| meld.tiles().tiles()));
    board.visible = tiles.fold(Bag::EMPTY, |seen, tile| seen.checked_with(tile).unwrap_or(seen));
    board.melds[rival] = now.melds[rival];
    board
}

#[test]
fn a_veil_hides_the_rivals_moves_but_counts_their_turns() {
    let mut game = crate::deals::ordinary("veil".into());
    let opening = game.board().clone();
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat);
        let hidden = veiled(&known, &opening);
        assert!(known.unseen().minus(hidden.unseen()).is_empty());
        if known.board.offered.is_none() {
            let typed: Knowledge = typed_line(&known).parse().unwrap();
            assert_eq!(
                (typed.hand.held(), typed.board.wind_of(typed.seat)),
                (known.hand.held(), known.board.wind_of(seat))
            );
        }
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
