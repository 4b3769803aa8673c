//! The hands that are played in training: ordinary deals, and some in which one seat starts near a big hand.

use fastrand::Rng;
use mahjong::score::Fan;
use mahjong::{Bag, Hand, Kind, KindSet, Named, Seat, Wind};
use play::game::{Game, Layout, Seed, Setup, Terms};

/// The least points of a fan that counts as big.
const BIG: u16 = 24;
/// The most tiles of such a hand that are swapped for others.
const MOST_SWAPPED: usize = 4;

fn setup(seed: &str, rng: &mut Rng) -> Setup {
    Setup { hand_no: rng.u8(1..=16), ..Setup::new(Seed::new(seed.as_bytes()).expect("it is not empty")) }
}

/// A hand at either table.
pub fn ordinary(seed: &str, rng: &mut Rng) -> Game {
    let (standard, prevailing) = (setup(seed, rng), Some(Wind::ALL[rng.usize(..4)]));
    let duplicate = Setup { terms: Terms::BOTZONE, prevailing, ..standard.clone() };
    Game::new(if rng.bool() { standard } else { duplicate }).expect("a plain setup is valid")
}

/// The example of a big fan, with some of its pungs laid down and some of its tiles taken away.
fn near_big_hand(rng: &mut Rng) -> Hand {
    // The honours and the orphans are the big hands that a table most often meets, so the biggest fans come oftener.
    let big = Fan::numbered().iter().filter(|fan| fan.points() >= BIG).flat_map(|fan| {
        let is_common = matches!(fan, Fan::ThirteenOrphans | Fan::LittleThreeDragons | Fan::LittleFourWinds);
        std::iter::repeat_n(fan, if is_common { 6 } else { 1 + usize::from(fan.points() >= 64) })
    });
    let example = rng.choice(Vec::from_iter(big)).expect("some fans are big").example();
    let mut hand: Hand = example.split(';').next().unwrap_or(example).parse().expect("an example is a hand");
    for kind in hand.concealed().at_least(3).into_iter().filter(|_| rng.f32() < 0.6) {
        hand.remove(kind).and_then(|()| hand.claim_pung(kind, None)).expect("it holds three");
    }
    for _ in 0..=rng.usize(..=MOST_SWAPPED).min(hand.size() - 1) {
        let tile = rng.choice(Vec::from_iter(hand.concealed().tiles())).expect("a tile is left");
        hand.remove(tile).expect("it is held");
    }
    hand
}

/// A hand in which this seat starts near a big one.
pub fn big_for(seat: Seat, seed: &str, rng: &mut Rng) -> Game {
    let mut hands = [Hand::default(); 4];
    hands[seat] = near_big_hand(rng);
    let mut wall: Vec<Kind> = Bag::FULL.minus(hands[seat].held()).only(KindSet::PLAYING).tiles().collect();
    rng.shuffle(&mut wall);
    for hand in &mut hands {
        while hand.total() < Hand::FULL {
            hand.add(wall.pop().expect("the wall has enough")).expect("it is of one set");
        }
    }
    wall.extend(KindSet::ALL - KindSet::PLAYING);
    rng.shuffle(&mut wall);
    Game::new(Setup { position: Some(Layout { hands, wall, ..Layout::default() }), ..setup(seed, rng) })
        .expect("each seat has 13 tiles")
}

#[test]
fn every_big_start_is_a_table_with_all_of_its_tiles() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..500 {
        let game = big_for(Seat::ALL[2], "big", rng);
        let held: usize = game.table().hands.iter().map(|hand| hand.held().len() + hand.flowers().len()).sum();
        assert_eq!(held + game.board().left.total(), mahjong::tiles::TILES);
    }
}
