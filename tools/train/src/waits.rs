//! What a hand really waits on, and how lucky a draw was for it.

use mahjong::score::{By, Tally, result::settle};
use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, KindSet, Seat};
use table::game::{Board, Game};

/// Each tile on which these 13 could win in this way, with its score.
pub fn wins(board: &Board, seat: Seat, hand: &Hand, by: By) -> Vec<(Kind, Tally)> {
    let win = |tile| {
        let hand = if by == By::SelfDraw { hand.with(tile).ok()? } else { *hand };
        Some((tile, board.tally(seat, &hand, Some(tile), by).filter(|tally| tally.basic() >= board.terms.minimum)?))
    };
    Analysis::of(hand).map_or(KindSet::EMPTY, |analysis| analysis.waits()).into_iter().filter_map(win).collect()
}

/// For each win on a tile that could just have been drawn, how much oftener that tile came than it should have, and each
/// seat's change. The drawer wins on it, or throws it to a rival. Every such share comes to nothing in the long run.
pub fn luck_of_draw(game: &Game, by: By) -> Vec<(f32, [i32; 4])> {
    let (table, drawer) = (game.table(), game.board().turn);
    let drawn = table.drawn.map(|drawn| drawn.tile).filter(|tile| KindSet::PLAYING.contains(*tile));
    let Some(drawn) = drawn.filter(|_| table.board.offered.is_none()) else { return Vec::new() };
    let wall = table.wall().remaining().iter().chain([&drawn]);
    let count = |kinds: KindSet| wall.clone().filter(|tile| kinds.contains(**tile)).count() as f32;
    let (mut luck, from) = (Vec::new(), Some(drawer).filter(|_| by != By::SelfDraw));
    for seat in Seat::ALL.into_iter().filter(|seat| (*seat == drawer) == from.is_none()) {
        let hand = table.hands[seat].without(drawn).ok().filter(|_| seat == drawer).unwrap_or(table.hands[seat]);
        for (tile, tally) in wins(&table.board, seat, &hand, by) {
            let share = f32::from(tile == drawn) - count(KindSet::of(tile)) / count(KindSet::PLAYING);
            luck.push((share, settle(seat, from, tally.points())));
        }
    }
    luck
}

#[test]
fn the_luck_of_a_draw_comes_to_nothing_over_the_tiles_of_the_wall() {
    use table::game::{Move, Seed, Setup};
    let mut game = Game::new(Setup::new(Seed::new(b"luck").unwrap())).unwrap();
    let (model, mut turns) = (evaluator::Model::trained(), Vec::new());
    while let Some(seat) = game.next_in_first_hand() {
        let choice = model.choose(&table::seat::Knowledge::of(&game, seat)).unwrap();
        turns.extend(matches!(choice, Move::Discard { .. } | Move::Pass).then(|| (game.clone(), seat, choice)));
        game.apply(seat, choice).unwrap();
    }
    let mut sizes = 0.0;
    for (game, seat, choice) in turns.iter().rev().take(12) {
        let places = 0..game.table().wall().remaining().len();
        let after = |place: usize| {
            let mut game = game.with_wall_reordered(|tiles| tiles.rotate_left(place % tiles.len()));
            game.apply(*seat, *choice).unwrap();
            let is_plain = game.table().drawn.is_some_and(|drawn| drawn.replacement.is_none());
            let luck = [By::SelfDraw, By::Discard].map(|by| luck_of_draw(&game, by)).concat();
            luck.iter().filter(|_| is_plain).map(|(share, changes)| share * changes[0] as f32).sum::<f32>()
        };
        let luck = Vec::from_iter(places.map(after));
        sizes += luck.iter().map(|own| own.abs()).sum::<f32>();
        assert!(luck.iter().sum::<f32>().abs() < 0.01, "{luck:?}");
    }
    assert!(sizes > 10.0, "{sizes}");
}
