//! What a hand really waits on.

use mahjong::score::{By, Tally};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, KindSet, Seat};
use table::game::Board;

/// Each tile on which these 13 could win in this way, with its score.
pub fn wins(board: &Board, seat: Seat, hand: &Hand, by: By) -> Vec<(Kind, Tally)> {
    let win = |tile| {
        let hand = if by == By::SelfDraw { hand.with(tile).ok()? } else { *hand };
        Some((tile, board.tally(seat, &hand, Some(tile), by).filter(|tally| tally.basic() >= board.terms.minimum)?))
    };
    Analysis::of(hand).map_or(KindSet::EMPTY, |analysis| analysis.waits()).into_iter().filter_map(win).collect()
}
