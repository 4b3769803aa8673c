//! Notes what the rivals really held, would win on, claimed and threw.

use crate::examples::{Count, Sighting, Truth};
use evaluator::rivals::{RANKS, Signs};
use fastrand::Rng;
use mahjong::score::By;
use mahjong::{Group, Hand, Kind, KindSet, Seat};
use table::game::Game;
use table::seat::Knowledge;

/// How much less each later turn counts among the next few.
const FADING: f32 = 0.72;

/// A sighting that the rival's later turns add to.
struct Open {
    place: usize,
    /// Its kinds, each with its share of the unseen tiles.
    kinds: Vec<(Kind, f32)>,
    weight: f32,
}

/// The sightings of one hand.
#[derive(Default)]
pub struct Sightings {
    pub all: Vec<Sighting>,
    open: [Vec<Open>; 4],
    /// Those of the tile just thrown: the rival, the place and the rank.
    offers: Vec<(Seat, usize, usize)>,
}

/// The points of a seat's win on a tile, flowers aside, if they are enough.
fn points(game: &Game, seat: Seat, tile: Kind, by: By) -> Option<u16> {
    let (board, hand) = (game.board(), game.table().hands[seat]);
    let hand = if by == By::SelfDraw { hand.with(tile).ok()? } else { hand };
    Some(board.tally(seat, &hand, Some(tile), by)?.basic()).filter(|points| *points >= board.terms.minimum)
}

fn waits(game: &Game, seat: Seat) -> KindSet {
    mahjong::shanten::Analysis::of(&game.table().hands[seat]).map_or(KindSet::EMPTY, |analysis| analysis.waits())
}

impl Sightings {
    /// Notes a rival of the seat that is about to throw this tile: in that tile's group, and in one other.
    pub fn see(&mut self, game: &Game, known: &Knowledge, rival: Seat, thrown: Kind, random: &mut Rng) {
        let (held, unseen, waits) = (game.table().hands[rival].concealed(), known.unseen(), waits(game, rival));
        let points = |tile, by| waits.contains(tile).then(|| points(game, rival, tile, by)).flatten();
        let is_ready = waits.into_iter().any(|tile| points(tile, By::Discard).or(points(tile, By::SelfDraw)).is_some());
        let (signs, concealed) = (Signs::of(known, rival), Hand::FULL - 3 * known.board.melds[rival].len());
        let (every_kind, first) = (Vec::from_iter(KindSet::PLAYING), Group::of(thrown) as usize);
        for group in [first, (first + random.usize(1..4)) % 4] {
            let with_share = |at: &usize| (every_kind[*at], unseen.count(every_kind[*at]) as f32 / unseen.len() as f32);
            let (kinds, mut truths) =
                (Vec::from_iter(signs.kinds(group).iter().map(with_share)), [Truth::default(); RANKS]);
            for (rank, (&(kind, share), truth)) in kinds.iter().zip(&mut truths).enumerate() {
                let least = signs.least[kind.index()];
                let excess = points(kind, By::Discard).zip(least).map(|(points, least)| f32::from(points + 1 - least));
                truth.wins = Count { times: f32::from(excess.is_some()), of: f32::from(least.is_some()) };
                truth.excess = Count { times: excess.unwrap_or(0.0), of: truth.wins.times };
                truth.holds = Count { times: held.count(kind) as f32, of: share * concealed as f32 };
                if kind == thrown {
                    truth.claims.of = 1.0;
                    self.offers.push((rival, self.all.len(), rank));
                }
            }
            self.open[rival].push(Open { place: self.all.len(), kinds, weight: 1.0 });
            self.all.push(Sighting { signs: signs.groups[group], truths, is_ready });
        }
    }

    /// Notes who has the turn after a discard.
    pub fn hear_turn(&mut self, game: &Game) {
        let (board, is_claimed) = (game.board(), game.board().discards.last().is_some_and(|last| last.is_claimed));
        for (rival, place, rank) in self.offers.drain(..) {
            self.all[place].truths[rank].claims.times = f32::from(is_claimed && board.turn == rival);
        }
    }

    /// Notes the discard that a seat has just made.
    pub fn hear_discard(&mut self, game: &Game, seat: Seat, tile: Kind) {
        let waits = waits(game, seat).into_iter().filter(|tile| points(game, seat, *tile, By::Discard).is_some());
        let wins: KindSet = waits.collect();
        for Open { place, kinds, weight } in &mut self.open[seat] {
            for (&(kind, share), Truth { throws, wins_later, .. }) in kinds.iter().zip(&mut self.all[*place].truths) {
                *throws =
                    Count { times: throws.times + *weight * f32::from(kind == tile), of: throws.of + *weight * share };
                wins_later.times += *weight * f32::from(wins.contains(kind));
                wins_later.of += *weight;
            }
            *weight *= FADING;
        }
    }
}
