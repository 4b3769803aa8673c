//! Notes what the rivals really held, would win on and threw.

use crate::examples::{Count, Sighting, Truth};
use crate::waits::wins;
use evaluator::rivals::Signs;
use fastrand::Rng;
use mahjong::score::By;
use mahjong::tiles::KINDS;
use mahjong::{Hand, Kind, KindSet, Seat};
use table::game::Game;
use table::seat::Knowledge;

/// How much less each later turn counts among the next few.
const FADING: f32 = 0.72;

/// One rival at one time. Its later turns add to the truths.
struct Seen {
    rival: Seat,
    signs: Signs,
    truths: [Truth; KINDS],
    /// Each kind's share of the unseen tiles.
    shares: [f32; KINDS],
    /// How much its next turn counts.
    next: f32,
}

/// The sightings of one hand.
#[derive(Default)]
pub struct Sightings(Vec<Seen>);

/// The share that is kept of the sightings with this truth. Most kinds are nothing to a rival, and teach little.
fn kept_share(Truth { wins, wins_later, holds, throws, .. }: &Truth) -> f32 {
    let of_waits = wins.times + 0.3 * wins_later.times;
    (0.07 + of_waits + 0.05 * holds.times + 0.25 * throws.times).min(1.0)
}

impl Sightings {
    /// Notes a rival of the seat that is about to throw a tile.
    pub fn see(&mut self, game: &Game, known: &Knowledge, rival: Seat, signs: Signs) {
        let (hand, unseen) = (&game.table().hands[rival], known.unseen());
        let (held, [thrown, drawn]) =
            (hand.concealed(), [By::Discard, By::SelfDraw].map(|by| wins(game.board(), rival, hand, by)));
        let points = |kind| thrown.iter().find(|(tile, _)| *tile == kind).map(|(_, tally)| tally.basic());
        let is_ready = !thrown.is_empty() || !drawn.is_empty();
        let concealed = Hand::FULL - 3 * known.board.melds[rival].len();
        let (mut truths, mut shares) = ([Truth::default(); KINDS], [0.0; KINDS]);
        for ((kind, truth), share) in KindSet::PLAYING.into_iter().zip(&mut truths).zip(&mut shares) {
            let least = signs.least[kind.index()];
            // Behind a veil, a win may have a fan that the seat cannot see, and so be under the least that it allows.
            let excess = points(kind).zip(least).map(|(points, least)| f32::from(points.saturating_sub(least) + 1));
            *share = unseen.count(kind) as f32 / unseen.len() as f32;
            truth.wins = Count { times: f32::from(excess.is_some()), of: f32::from(least.is_some()) };
            truth.excess = Count { times: excess.unwrap_or(0.0), of: truth.wins.times };
            truth.holds = Count { times: held.count(kind) as f32, of: *share * concealed as f32 };
            truth.ready = Count { times: f32::from(is_ready), of: 1.0 };
        }
        self.0.push(Seen { rival, signs, truths, shares, next: 1.0 });
    }

    /// Notes the discard that a seat has just made.
    pub fn hear_discard(&mut self, game: &Game, seat: Seat, tile: Kind) {
        let wins = wins(game.board(), seat, &game.table().hands[seat], By::Discard);
        for Seen { truths, shares, next, .. } in self.0.iter_mut().filter(|seen| seen.rival == seat) {
            for (truth, share) in truths.iter_mut().zip(shares) {
                (truth.throws.of, truth.wins_later.of) =
                    (truth.throws.of + *next * *share, truth.wins_later.of + *next);
            }
            truths[tile.index()].throws.times += *next;
            wins.iter().for_each(|(kind, _)| truths[kind.index()].wins_later.times += *next);
            *next *= FADING;
        }
    }

    /// Some of them, once the hand has ended. Each is weighted for those that are left out.
    pub fn some<'a>(&'a self, random: &'a mut Rng) -> impl Iterator<Item = Sighting> + 'a {
        let each = self.0.iter().flat_map(|seen| KindSet::PLAYING.into_iter().map(move |kind| (seen, kind)));
        each.filter_map(|(Seen { signs, truths, .. }, kind)| {
            let (truth, share) = (truths[kind.index()], kept_share(&truths[kind.index()]));
            (random.f32() < share).then(|| Sighting { signs: signs.of_kind(kind), truth, weight: 0.2 / share })
        })
    }
}

#[test]
fn a_win_under_the_least_that_seemed_possible_has_the_least_excess() {
    let (model, mut game) = (evaluator::Model::trained(), crate::deals::ordinary("excess".into()));
    let mut sightings = Sightings::default();
    while let Some(seat) = game.next_in_first_hand() {
        let known = Knowledge::of(&game, seat);
        for (rival, mut signs) in Signs::of_rivals(&known) {
            signs.least = [Some(500); KINDS];
            sightings.see(&game, &known, rival, signs);
        }
        game.apply(seat, model.choose(&known).unwrap()).unwrap();
    }
    let truths = sightings.0.iter().flat_map(|seen| seen.truths).filter(|truth| truth.wins.times > 0.0);
    assert_eq!(truths.map(|truth| truth.excess.times).reduce(f32::max), Some(1.0));
}
