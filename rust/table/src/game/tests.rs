use super::*;
use mahjong::samples::{Dealer, hand, kind};
use mahjong::score::Fan;
use mahjong::{Kind, KindSet, notation};
use plumbing::parallel::Cores;

const E: Seat = Seat::ALL[0];
const S: Seat = Seat::ALL[1];
const W: Seat = Seat::ALL[2];
const N: Seat = Seat::ALL[3];

fn seeded_game(number: usize) -> Game {
    Game::new(Setup::new(Seed::new(format!("game {number}").as_bytes()).unwrap())).unwrap()
}

fn random_move(game: &Game, dealer: &mut Dealer) -> Option<(Seat, Move)> {
    let seat = game.waiting_on().nth(dealer.below(game.waiting_on().count().max(1)))?;
    let legal = game.legal(seat);
    Some((seat, legal.moves().nth(dealer.below(legal.moves().count()))?))
}

#[test]
fn random_games_keep_every_invariant_after_every_move() {
    Cores::ALL.map(&Vec::from_iter(0..3000), |&number| {
        let (mut game, mut dealer) = (seeded_game(number), Dealer::new(number as u8));
        while let Some((seat, choice)) = random_move(&game, &mut dealer) {
            assert_eq!(game.apply(seat, choice), Ok(()), "{game}");
            assert_eq!(game.broken_invariants(), [""; 0], "{game}");
            assert!(game.events().len() < 80, "events do not pile up");
        }
        assert_eq!(game.history().len(), 16);
    });
}

/// The code for a move that is not legal, worked out from the public state alone.
fn expected_refusal(game: &Game, seat: Seat, choice: Move) -> Refusal {
    let (table, held) = (game.table(), game.table().hands[seat]);
    let short_or_incomplete = |hand: Option<Hand>| match hand.is_some_and(|hand| mahjong::decompose::is_complete(&hand))
    {
        true => Refusal::TooFewPoints,
        false => Refusal::NotAWin,
    };
    match (table.window, choice) {
        (None, Move::Pass | Move::Pung | Move::Chow { .. } | Move::Kong { tile: None }) => Refusal::NoWindow,
        (None, _) if seat != table.board.turn => Refusal::NotYourTurn,
        (None, Move::Discard { .. }) => Refusal::TileNotHeld,
        (None, Move::Kong { .. }) => Refusal::NoKong,
        (None, _) => short_or_incomplete(Some(held).filter(|_| !table.board.claimed_this_turn)),
        (Some(_), Move::Discard { .. } | Move::Kong { tile: Some(_) }) => Refusal::WrongPhase,
        (Some(window), _) if window.answers[seat].is_some() => Refusal::AlreadyAnswered,
        (Some(window), Move::Win) if seat != table.board.turn && !window.may[seat].win => {
            short_or_incomplete(held.with(table.board.offered.unwrap()).ok())
        }
        (Some(_), Move::Chow { tiles }) if seat == table.board.turn.next() && game.phase() == Phase::Claim => {
            match Hand::from_bag(KindSet::PLAYING.into())
                .chow_shapes(table.board.offered.unwrap())
                .any(|shape| shape == tiles)
            {
                false => Refusal::NotAMeld,
                true if tiles.iter().any(|tile| held.concealed().count(*tile) == 0) => Refusal::TileNotHeld,
                true => Refusal::CannotClaim,
            }
        }
        _ => Refusal::CannotClaim,
    }
}

#[test]
fn each_legal_move_is_accepted_and_each_other_is_refused_with_its_code() {
    let with_tile = |tile: Kind| {
        let chows =
            [1, 2].into_iter().filter_map(move |up| Some(Move::Chow { tiles: [tile, Kind::new(tile.id() + up)?] }));
        [Move::Discard { tile }, Move::Kong { tile: Some(tile) }].into_iter().chain(chows)
    };
    let every: Vec<_> = KindSet::ALL
        .into_iter()
        .flat_map(with_tile)
        .chain([Move::Win, Move::Pass, Move::Pung, Move::Kong { tile: None }])
        .collect();
    for number in 0..6 {
        let (mut game, mut dealer) = (seeded_game(number), Dealer::new(number as u8));
        while let Some((mover, next)) = random_move(&game, &mut dealer) {
            let state = |game: &Game| (format!("{:?}", game.table), game.played.len(), game.events.clone());
            let before = state(&game);
            for (seat, &choice) in Seat::ALL.into_iter().flat_map(|seat| every.iter().map(move |choice| (seat, choice)))
            {
                if game.legal(seat).moves().any(|legal| legal == choice) {
                    assert_eq!(game.clone().apply(seat, choice), Ok(()));
                } else {
                    let expected = expected_refusal(&game, seat, choice);
                    assert_eq!(game.apply(seat, choice), Err(expected), "{seat} {choice}\n{game}");
                }
            }
            assert!(before == state(&game));
            game.apply(mover, next).unwrap();
        }
        assert_eq!(game.apply(E, Move::Pass), Err(Refusal::GameOver));
        assert_eq!(Game::from_json(&game.to_json(None)).unwrap().to_string(), game.to_string());
    }
}

fn written(hands: [&str; 4], wall: &str) -> Game {
    let position = Layout {
        hands: hands.map(hand),
        wall: notation::parse_tiles(wall, Default::default()).unwrap(),
        ..Layout::default()
    };
    Game::new(Setup { position: Some(position), ..Setup::new(Seed::new(b"written").unwrap()) }).unwrap()
}

fn play(mut game: Game, moves: &[(Seat, Move)]) -> Game {
    moves.iter().for_each(|&(seat, choice)| assert_eq!(game.apply(seat, choice), Ok(()), "{seat} {choice}"));
    game
}

fn won_with(game: &Game, fan: Fan) -> Option<Seat> {
    game.history[0].winner.filter(|_| game.history[0].fans.iter().any(|scored| scored.key == fan))
}

fn discard(tile: &str) -> Move {
    Move::Discard { tile: kind(tile) }
}

/// East throws 5p. South can chow it or win, west can pung it, and north can win.
fn contested(wall: &str) -> Game {
    let hands = ["5p 1199m 19p 19s ESWN R", "123456789s 46p GG", "55p 2468m 28p 2468s B", "123456789m 67p BB"];
    play(written(hands, wall), &[(E, discard("5p"))])
}

#[test]
fn a_win_beats_a_pung_which_beats_a_chow() {
    let chow = (S, Move::Chow { tiles: [kind("4p"), kind("6p")] });
    assert_eq!(play(contested("EEE"), &[chow, (W, Move::Pung), (N, Move::Win)]).history[0].winner, Some(N));
    assert_eq!(play(contested("EEE"), &[chow, (W, Move::Pung), (N, Move::Pass)]).table.board.turn, W);
    assert_eq!(play(contested("EEE"), &[chow, (W, Move::Pass), (N, Move::Pass)]).table.board.turn, S);
}

#[test]
fn of_two_wins_the_nearer_seat_has_it_and_only_seats_that_matter_are_waited_on() {
    let far_first = play(contested("EEE"), &[(N, Move::Win)]);
    assert!(far_first.waiting_on().eq([S]));
    assert_eq!(play(far_first, &[(S, Move::Win)]).history[0].winner, Some(S));
    assert_eq!(play(contested("EEE"), &[(S, Move::Win)]).board().hand_no, 2);
}

#[test]
fn the_last_discard_can_only_be_won_on() {
    let game = contested("");
    assert!(game.waiting_on().eq([S, N]) && game.legal(S).moves().eq([Move::Win, Move::Pass]));
    assert_eq!(won_with(&play(game.clone(), &[(S, Move::Win)]), Fan::LastTileClaim), Some(S));
    assert_eq!(play(game, &[(S, Move::Pass), (N, Move::Pass)]).history[0].by, None);
}

#[test]
fn a_promoted_kong_can_be_robbed() {
    let hands = ["pung(555p) 5p 123456789m R", "123s 777s 234m 46p GG", "19m 19p 19s ESWNRGB", "2468m 28p 2468s ESW"];
    let game = play(written(hands, "1p R"), &[(E, Move::Kong { tile: Some(kind("5p")) })]);
    assert_eq!(game.phase(), Phase::Rob);
    assert_eq!(won_with(&play(game.clone(), &[(S, Move::Win)]), Fan::RobbingTheKong), Some(S));
    assert_eq!(won_with(&play(game, &[(S, Move::Pass), (E, Move::Win)]), Fan::OutWithReplacementTile), Some(E));
}

#[test]
fn bonus_tiles_at_the_end_of_the_wall_are_replaced_until_it_is_empty() {
    let hands = ["123456789m 111p R", "258m 258p 258s ESWN", "369m 369p 369s ESWN", "147m 247p 147s ESWN"];
    assert_eq!(written(hands, "F1 F2 T1").history[0].by, None);
    let game = play(written(hands, "F1 R F2 T1"), &[(E, Move::Win)]);
    assert_eq!((won_with(&game, Fan::LastTileDraw), game.history[0].flowers), (Some(E), 3));
}

#[test]
fn a_duplicate_game_is_one_hand_of_136_tiles_with_a_wall_for_each_seat() {
    let setup = Setup { terms: Terms::BOTZONE, prevailing: Some(mahjong::Wind::West), ..seeded_game(0).setup };
    let (mut game, mut dealer) = (Game::new(setup).unwrap(), Dealer::new(1));
    assert_eq!(game.board().left, Left::Separate([20, 21, 21, 21]));
    assert_eq!(game.tiles_in_play, Bag::FULL.only(KindSet::PLAYING));
    while let Some((seat, choice)) = random_move(&game, &mut dealer) {
        game.apply(seat, choice).unwrap();
        assert_eq!(game.broken_invariants(), [""; 0], "{game}");
    }
    assert_eq!((game.history().len(), game.board().prevailing), (1, mahjong::Wind::West));
    assert!(game.to_json(None).starts_with(r#"{"format":2,"#));
    assert_eq!(Game::from_json(&game.to_json(None)).unwrap().to_string(), game.to_string());
}
