//! The hands that are played: ordinary ones, and some that lead to the positions which those seldom reach.

use crate::schedule::FIRST_WANDERS;
use fastrand::Rng;
use mahjong::score::Fan;
use mahjong::{Bag, Hand, Kind, KindSet, Named, Seat, Wind};
use plumbing::luck::number_of;
use table::game::{Board, Game, Layout, Move, Seed, Setup, Terms};
use table::seat::Knowledge;

/// The least points of a fan that counts as big, and of one that a hand is played for.
const BIG: u16 = 24;
const MAIN: u16 = 6;
/// The most tiles of such a hand that are swapped for others.
const MOST_SWAPPED: usize = 5;
const SHORT_WALLS: std::ops::Range<usize> = 8..48;
const LOW_MINIMUMS: [u16; 10] = [0, 0, 0, 0, 1, 2, 4, 4, 6, 6];
const HIGH_MINIMUMS: [u16; 7] = [12, 16, 16, 16, 24, 32, 32];

/// How a hand begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// With a plain deal, at either table.
    Ordinary,
    /// With one seat near a big hand, which is often melded in part.
    Big,
    /// With one seat that calls and throws at random for a while. That gives many melds, and dead hands.
    Erratic,
    /// With a minimum other than 8.
    OtherMinimum,
    /// With one seat that has melds picked at random, and often with another minimum.
    Melded,
    /// With one seat near a hand of any main fan, and a wall that soon runs out.
    Short,
    /// With one seat that has three or four melds, and throws at random for a while. Such a hand is otherwise ready
    /// within a turn or two, so its later turns would never be met.
    Wandering,
}

/// Of every 50 hands of a round, how many begin in each way: before [`FIRST_WANDERS`], and from then on.
const STARTS: [(Start, [usize; 2]); 7] = [
    (Start::Ordinary, [35, 34]),
    (Start::Big, [5, 5]),
    (Start::Erratic, [1, 1]),
    (Start::OtherMinimum, [3, 3]),
    (Start::Melded, [5, 4]),
    (Start::Short, [1, 1]),
    (Start::Wandering, [0, 2]),
];

/// A hand, by name.
#[derive(Clone, Debug)]
pub struct Deal {
    pub start: Start,
    pub seed: String,
}

/// The example of a fan of so many points at least, with some of its pungs laid down and some of its tiles taken away.
fn near_hand(least: u16, random: &mut Rng) -> Hand {
    // The honours and the orphans are the big hands that a table most often meets, so they come oftener.
    let big = Fan::numbered().iter().filter(|fan| fan.points() >= least).flat_map(|fan| {
        let is_common = matches!(fan, Fan::ThirteenOrphans | Fan::LittleThreeDragons | Fan::FullFlush);
        std::iter::repeat_n(fan, if is_common { 8 } else { 1 })
    });
    let example = random.choice(Vec::from_iter(big)).expect("some fans are big").example();
    let mut hand: Hand = example.split(';').next().unwrap_or(example).parse().expect("an example is a hand");
    for kind in hand.concealed().at_least(3).into_iter().filter(|_| random.f32() < 0.6) {
        hand.remove(kind).and_then(|()| hand.claim_pung(kind, None)).expect("it holds three");
    }
    for _ in 0..=random.usize(..=MOST_SWAPPED).min(hand.size() - 1) {
        let tile = random.choice(Vec::from_iter(hand.concealed().tiles())).expect("a tile is left");
        hand.remove(tile).expect("it is held");
    }
    hand
}

/// One of these numbers of melds, and nothing else.
fn melded_hand(counts: &[usize], random: &mut Rng) -> Hand {
    let (mut hand, count) = (Hand::default(), counts[random.usize(..counts.len())]);
    while hand.melds().len() < count {
        let (tile, mut more) = (random.choice(Vec::from_iter(KindSet::PLAYING)).expect("there are kinds"), hand);
        let meld = match (random.usize(..10), tile.shifted(1).zip(tile.shifted(2))) {
            (0, _) => (0..4).try_for_each(|_| more.add(tile)).and_then(|()| more.concealed_kong(tile)),
            (4.., Some((a, b))) => more.add(a).and(more.add(b)).and_then(|()| more.claim_chow(tile, [a, b], None)),
            _ => more.add(tile).and(more.add(tile)).and_then(|()| more.claim_pung(tile, None)),
        };
        hand = meld.map_or(hand, |_| more);
    }
    hand
}

/// Deals the rest of the tiles around one seat's.
pub fn layout(seat: Seat, hand: Hand, random: &mut Rng) -> Layout {
    let mut hands = [Hand::default(); 4];
    hands[seat] = hand;
    let mut wall: Vec<Kind> = Bag::FULL.minus(hands[seat].held()).only(KindSet::PLAYING).tiles().collect();
    random.shuffle(&mut wall);
    for hand in &mut hands {
        while hand.total() < Hand::FULL {
            hand.add(wall.pop().expect("the wall has enough")).expect("it is of one set");
        }
    }
    wall.extend(KindSet::ALL - KindSet::PLAYING);
    random.shuffle(&mut wall);
    Layout { hands, wall, ..Layout::default() }
}

/// A call, more often than not, or else any move. The seat must have no win.
pub fn erratic_move(known: &Knowledge, random: &mut Rng) -> Move {
    let is_eager = random.f32() < 0.7;
    let moves = Vec::from_iter(known.legal.moves().filter(|choice| !is_eager || *choice != Move::Pass));
    random.choice(moves).expect("a seat that is waited on has more than a pass")
}

/// A plain deal, at either table.
pub fn ordinary(seed: String) -> Game {
    Deal { start: Start::Ordinary, seed }.game()
}

impl Deal {
    /// So many hands for one round of a run.
    pub fn of_round(seed: &str, round: usize, hands: usize) -> impl Iterator<Item = Deal> {
        let age = usize::from(round >= FIRST_WANDERS);
        let starts = STARTS.iter().flat_map(move |(start, counts)| std::iter::repeat_n(*start, counts[age])).cycle();
        starts
            .take(hands)
            .enumerate()
            .map(move |(number, start)| Deal { start, seed: format!("{seed} {round} {number}") })
    }

    pub fn random(&self, purpose: &str) -> Rng {
        Rng::with_seed(number_of(&format!("{} {purpose}", self.seed)))
    }

    /// The seat that does not begin like the others.
    pub fn odd_seat(&self) -> Seat {
        Seat::ALL[self.random("seat").usize(..4)]
    }

    /// Whether a seat's hand is of a kind that ordinary play seldom gives.
    pub fn is_odd(&self, seat: Seat) -> bool {
        self.start != Start::Ordinary && seat == self.odd_seat()
    }

    /// Whether a seat is as a rival would seem to be. Melds made at random mislead, unless they leave it only a wait to
    /// choose. So does a chosen hand, until it has melds to show for it.
    pub fn is_as_it_seems(&self, seat: Seat, board: &Board) -> bool {
        match self.start {
            Start::Erratic | Start::Melded | Start::Wandering => {
                let has_chosen = board.melds[seat].len() == 4 && board.turns_of(seat) > 2 + self.erratic_turns(seat);
                seat != self.odd_seat() || has_chosen
            }
            Start::Big | Start::Short => seat != self.odd_seat() || board.melds[seat].len() >= 2,
            Start::Ordinary | Start::OtherMinimum => true,
        }
    }

    /// Whether what comes of a decision is worth learning. A short wall is seen by all, so it misleads nobody.
    pub fn teaches(&self, known: &Knowledge) -> bool {
        self.start == Start::Short || known.rivals().into_iter().all(|rival| self.is_as_it_seems(rival, &known.board))
    }

    /// For how many of its turns this seat plays at random.
    pub fn erratic_turns(&self, seat: Seat) -> usize {
        let is_erratic = matches!(self.start, Start::Erratic | Start::Wandering) && seat == self.odd_seat();
        if is_erratic { self.random("turns").usize(3..=13) } else { 0 }
    }

    pub fn game(&self) -> Game {
        let random = &mut self.random("deal");
        let mut setup =
            Setup { hand_no: random.u8(1..=16), ..Setup::new(Seed::new(self.seed.as_bytes()).expect("it is short")) };
        let own = match self.start {
            Start::Big => Some(near_hand(BIG, random)),
            Start::Short => Some(near_hand(MAIN, random)),
            Start::Melded => Some(melded_hand(&[1, 2, 2, 2, 3, 3, 3, 4, 4], random)),
            Start::Wandering => Some(melded_hand(&[3, 4, 4], random)),
            _ => None,
        };
        setup.position = own.map(|own| layout(self.odd_seat(), own, random));
        match &mut setup.position {
            Some(layout) if self.start == Start::Short => {
                layout.wall.retain(|tile| KindSet::PLAYING.contains(*tile));
                layout.wall.truncate(random.usize(SHORT_WALLS));
            }
            None if random.bool() => {
                (setup.terms, setup.prevailing) = (Terms::BOTZONE, Some(Wind::ALL[random.usize(..4)]))
            }
            _ => {}
        }
        // Only melds made at random lead to the hands that a high minimum leaves dead.
        let minimums: &[u16] = match (self.start, random.usize(..10)) {
            (Start::OtherMinimum, ..6) | (Start::Melded, 0) => &LOW_MINIMUMS,
            (Start::OtherMinimum, _) | (Start::Melded, 5..) => &HIGH_MINIMUMS,
            _ => &[],
        };
        setup.terms.minimum = random.choice(minimums).map_or(setup.terms.minimum, |minimum| *minimum);
        Game::new(setup).expect("each seat has 13 tiles")
    }
}

#[test]
fn every_start_with_a_chosen_hand_is_a_table_with_all_of_its_tiles() {
    for number in 0..750 {
        let game =
            Deal { start: [Start::Big, Start::Melded, Start::Wandering][number % 3], seed: format!("big {number}") }
                .game();
        let held: usize = game.table().hands.iter().map(|hand| hand.held().len() + hand.flowers().len()).sum();
        assert_eq!(held + game.board().left.total(), mahjong::tiles::TILES);
    }
}
