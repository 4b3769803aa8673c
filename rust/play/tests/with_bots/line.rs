use mahjong::notation::{Dialect, parse_hand, print_meld};
use mahjong::samples::Dealer;
use mahjong::score::result::settle;
use mahjong::score::{By, MINIMUM};
use mahjong::{Hand, Kind, KindSet, Named, Seat};
use play::line::*;
use play::players::Level;
use table::game::{Game, Move, Seed, Setup, TableRules, Terms};
use table::seat::{Knowledge, Side};

fn situation(hand: &str, given: &[(Key, String)]) -> Result<Situation, SituationError> {
    let mut settings = Settings::default();
    given.iter().try_for_each(|(key, value)| settings.set(*key, value.as_str()))?;
    Situation::new(parse_hand(hand, Dialect::Native).unwrap(), settings)
}

/// A complete hand, written in one of the four ways that name its winning tile, with settings that may not hold.
fn random_win(dealer: &mut Dealer) -> (String, Vec<(Key, String)>) {
    let hand = dealer.complete_hand();
    let win = dealer.pick(hand.concealed().kinds());
    let (tile, rest) = (KindSet::of(win).to_string(), hand.without(win).unwrap());
    let (text, mut given) = match dealer.below(4) {
        0 => (hand.to_string(), vec![(Key::Win, tile.clone())]),
        1 => (rest.to_string(), vec![(Key::Win, tile.clone())]),
        2 => (rest.to_string(), vec![(Key::Offer, tile.clone())]),
        _ => (format!("{rest} + {tile}"), Vec::new()),
    };
    let mut one_of = |key, values: &[&str]| {
        given.extend(
            values
                .get(dealer.below(values.len()))
                .filter(|value| !value.is_empty())
                .map(|value| (key, value.to_string())),
        );
    };
    one_of(Key::By, &["self", "discard", "discard", "rob"]);
    one_of(Key::Prevailing, &["E", "S", "W", "N"]);
    one_of(Key::Seat, &["E", "S", "W", "N"]);
    one_of(Key::Rules, &["wmo", "botzone"]);
    one_of(Key::LastTile, &["", "", "", "1"]);
    one_of(Key::LastOfWall, &["", "", "", "", "1"]);
    one_of(Key::Wall, &["", "", "", "0", "30"]);
    one_of(Key::Turn, &["", "", "", "23"]);
    one_of(Key::Replacement, &["", "", "", "", "", "kong", "flower"]);
    one_of(Key::Flowers, &["", "", "3", "8"]);
    one_of(Key::Minimum, &["", "", "", "1", "12"]);
    one_of(Key::Waits, &["", "", "", "", &tile]);
    one_of(Key::Seen, &["", "", "", &tile, &[tile.as_str(); 3].join(" ")]);
    (text, given)
}

#[test]
fn advice_says_win_exactly_when_the_score_does_and_for_the_same_points() {
    let (mut dealer, mut counts) = (Dealer::new(18), [0; 3]);
    for _ in 0..1500 {
        let (text, given) = random_win(&mut dealer);
        let Ok(situation) = situation(&text, &given) else { continue };
        let advice = play::asked::advise(&situation, plumbing::parallel::Cores::ONE).map(|(_, advice)| advice);
        let (tally, advice) = match (situation.win(None), advice) {
            (Ok(win), Ok(advice)) => (win.tally.unwrap(), advice),
            (Err(_), Err(_)) => {
                counts[0] += 1;
                continue;
            }
            (win, advice) => panic!("{text} {given:?}: {:?} against {:?}", win.err(), advice.err()),
        };
        let [winner, giver, ..] = Seat::ALL;
        let gain = settle(winner, (tally.inputs().2.by != Some(By::SelfDraw)).then_some(giver), tally.points())[0];
        let scored = (tally.basic() >= situation.settings.minimum.unwrap_or(MINIMUM)).then_some(f64::from(gain));
        let advised = advice.options.first().filter(|best| best.choice == Some(Move::Win)).map(|best| best.value);
        assert_eq!(advised, scored, "{text} {given:?}");
        counts[1 + usize::from(scored.is_some())] += 1;
    }
    assert!(counts.iter().all(|count| *count > 50), "refused, short and winning: {counts:?}");
}

/// A decision as a person would type it: each rival in full, or not at all.
fn typed(known: &Knowledge, described: [bool; 3]) -> (String, Vec<(Key, String)>) {
    let board = &known.board;
    let mut given =
        vec![(Key::Turn, board.turns_of(known.seat).to_string()), (Key::Wall, board.left.total().to_string())];
    let sides = [Key::Left, Key::Across, Key::Right].into_iter().zip(Side::ALL).zip(described);
    for ((key, side), _) in sides.filter(|(_, is_described)| *is_described) {
        let seat = side.of(known.seat);
        let tiles = board.pool_of(seat).into_iter().map(|tile: Kind| KindSet::of(tile).to_string());
        let melds = board.exposed_of(seat).map(|meld| print_meld(meld, Dialect::Native));
        given.push((key, tiles.chain(melds).collect::<Vec<_>>().join(" ")));
    }
    (known.hand.to_string(), given)
}

#[test]
fn no_real_position_is_refused_for_its_turn_and_wall() {
    let mut dealer = Dealer::new(11);
    for (number, table) in (0..60).zip([TableRules::Standard, TableRules::Duplicate].into_iter().cycle()) {
        let mut game = Game::new(Setup {
            terms: Terms { table, ..Terms::USUAL },
            hand_no: 16,
            ..Setup::new(Seed::new(&[number]).unwrap())
        })
        .unwrap();
        while let Some(seat) = game.waiting_on().next() {
            let known = Knowledge::of(&game, seat);
            if known.hand.total() > Hand::FULL {
                let (hand, given) = typed(&known, [0; 3].map(|_| dealer.below(3) > 0));
                let refusal = situation(&hand, &given).and_then(|situation| situation.seated()).err();
                assert_eq!(refusal, None, "{hand} {given:?}");
            }
            let claim = known.legal.moves().next().filter(|_| known.legal.pass && !known.legal.win);
            game.apply(seat, claim.or(Level::Naive.choose(&known)).unwrap()).unwrap();
        }
    }
}
