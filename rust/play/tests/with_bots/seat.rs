use mahjong::samples::{Dealer, hand, kind};
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use play::players::Level;
use table::game::{Game, Layout, Move, Phase, Seed, Setup, TableRules, Terms};
use table::seat::*;

/// A move that melds whenever it can, so that hands are full of claims and kongs.
fn lively_move(game: &Game, dealer: &mut Dealer) -> Option<(Seat, Move)> {
    let seat = game.waiting_on().next()?;
    let moves: Vec<_> = game.legal(seat).moves().collect();
    let choice = match dealer.below(4) {
        0 => moves[dealer.below(moves.len())],
        _ if matches!(moves[0], Move::Discard { .. }) => Level::Eager.choose(&Knowledge::of(game, seat))?,
        _ => moves[0],
    };
    Some((seat, choice))
}

fn setup(number: u8, table: TableRules) -> Setup {
    Setup { terms: Terms { table, ..Terms::USUAL }, hand_no: 15, ..Setup::new(Seed::new(&[number]).unwrap()) }
}

/// Visits each decision of some lively games, at both tables.
fn each_decision(mut visit: impl FnMut(&Chronicle, Seat)) {
    for (number, table) in (0..24).zip([TableRules::Standard, TableRules::Duplicate].into_iter().cycle()) {
        let (mut chronicle, mut dealer) =
            (Chronicle::new(Game::new(setup(number, table)).unwrap()), Dealer::new(number));
        while let Some((seat, choice)) = lively_move(chronicle.game(), &mut dealer) {
            visit(&chronicle, seat);
            chronicle.apply(seat, choice).unwrap();
        }
    }
}

#[test]
fn a_seat_knows_as_much_from_its_events_as_from_the_game() {
    each_decision(|chronicle, seat| {
        let heard = Knowledge::from_events(chronicle.events_for(seat, 0)).unwrap();
        assert_eq!(heard, Knowledge::of(chronicle.game(), seat));
    });
}

#[test]
fn a_view_that_has_been_through_json_gives_the_same_knowledge() {
    each_decision(|chronicle, seat| {
        let known = Knowledge::of(chronicle.game(), seat);
        let json = serde_json::to_string(&known.view()).unwrap();
        let read = serde_json::from_str::<ReadView>(&json).unwrap().with_hand(known.hand).unwrap();
        assert_eq!(serde_json::to_string(&read.view()).unwrap(), json);
        assert_eq!(read.check(), Ok(()));
    });
}

/// Plays discards of the drawn tile, and passes, but the watcher claims whatever it can.
/// Returns its events and its views, and the length of the full stream.
fn watch(position: Layout, watcher: Seat) -> ((Vec<String>, Vec<String>), usize) {
    let setup = Setup { position: Some(position), ..setup(0, TableRules::Standard) };
    let (mut chronicle, mut views) = (Chronicle::new(Game::new(setup).unwrap()), Vec::new());
    while chronicle.game().board().left.total() > 4 {
        let seat = chronicle.game().waiting_on().next().unwrap();
        let known = Knowledge::of(chronicle.game(), seat);
        let first = known.legal.moves().find(|choice| *choice != Move::Win).unwrap();
        let choice = match known.drawn {
            _ if seat == watcher => first,
            Some(tile) => Move::Discard { tile },
            None => Move::Pass,
        };
        views.extend((seat == watcher).then(|| serde_json::to_string(&known.view()).unwrap()));
        chronicle.apply(seat, choice).unwrap();
    }
    let events = chronicle.events_for(watcher, 0).map(|heard| serde_json::to_string(&heard).unwrap());
    ((events.collect(), views), chronicle.events().len())
}

#[test]
fn hidden_tiles_change_nothing_that_a_seat_is_given() {
    let mut differing_streams = 0;
    for number in 0..200 {
        let wall = table::game::Wall::shuffled(&Seed::new(&[number]).unwrap(), 1);
        let tiles: Vec<Kind> =
            wall.remaining().iter().copied().filter(|tile| KindSet::PLAYING.contains(*tile)).collect();
        let (watcher, (own, rest)) = (Seat::ALL[usize::from(number % 4)], tiles.split_at(13));
        let (wall, hidden) = rest.split_at(50);

        let dealt = |hidden: &[Kind]| {
            let mut others = hidden.chunks(13);
            let of = |seat| if seat == watcher { own } else { others.next().unwrap() };
            let hands = Seat::ALL.map(of).map(|tiles| Hand::from_bag(Bag::from_tiles(tiles.iter().copied()).unwrap()));
            Layout { hands, wall: wall.to_vec(), ..Layout::default() }
        };
        let (one, referee) = watch(dealt(hidden), watcher);
        let (other, other_referee) = watch(dealt(&hidden[17..]), watcher);
        assert_eq!(one, other);
        differing_streams += usize::from(referee != other_referee);
    }
    assert!(differing_streams > 100, "the referee, who hears the passes, can tell the deals apart");
}

#[test]
fn only_its_owner_hears_the_tile_of_a_concealed_kong_or_of_a_draw() {
    let hands = ["1111m 2358p 2369s EN", "258m 147p 147s SWRG", "369m 469p 258s SWRG", "247m 136p 369s SWRG"];
    let position = Layout { hands: hands.map(hand), wall: vec![kind("9m"), kind("B")], ..Layout::default() };
    let setup = Setup { position: Some(position), ..Setup::new(Seed::new(b"kong").unwrap()) };
    let mut chronicle = Chronicle::new(Game::new(setup).unwrap());
    chronicle.apply(Seat::ALL[0], Move::Kong { tile: Some(kind("1m")) }).unwrap();

    let heard = |seat: usize| serde_json::to_string(&Vec::from_iter(chronicle.events_for(Seat::ALL[seat], 1))).unwrap();
    assert!(heard(0).contains("m1") && heard(0).contains("dw"));
    assert!(!heard(1).contains("tile") && heard(1).contains("concealed"));
}

#[test]
fn a_line_fills_in_what_it_is_not_told() {
    let known: Knowledge = "123m 567p 34678s 99s".parse().unwrap();
    assert_eq!((known.board.turns_of(known.seat), known.board.left.total()), (6, 144 - 52 - 24));

    let known: Knowledge = "123m 567p 34678s 99s ; offer=2s from=across turn=2".parse().unwrap();
    assert_eq!((known.board.phase, known.board.left.total()), (Phase::Claim, 144 - 52 - 8 - 1));
    assert!(known.legal.moves().eq([Move::Pass]), "a tile from across cannot be chowed");
}
