//! Notes what the rivals really held, would win on, claimed and threw.

use crate::examples::{Count, Sighting, Truth};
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
pub struct Sightings {
    all: Vec<Seen>,
    /// How many of them are from before the latest discard.
    earlier: usize,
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

/// The share that is kept of the sightings with this truth. Most kinds are nothing to a rival, and teach little.
fn kept_share(Truth { wins, wins_later, gains, holds, throws, .. }: &Truth) -> f32 {
    let of_waits = wins.times + 0.3 * wins_later.times;
    (0.07 + of_waits + 0.1 * gains.of + 8.0 * gains.times + 0.05 * holds.times + 0.25 * throws.times).min(1.0)
}

impl Sightings {
    /// Notes a rival of the seat that is about to throw this tile.
    pub fn see(&mut self, game: &Game, known: &Knowledge, rival: Seat, signs: Signs, thrown: Kind) {
        let (held, unseen, waits) = (game.table().hands[rival].concealed(), known.unseen(), waits(game, rival));
        let points = |tile, by| waits.contains(tile).then(|| points(game, rival, tile, by)).flatten();
        let is_ready = waits.into_iter().any(|tile| points(tile, By::Discard).or(points(tile, By::SelfDraw)).is_some());
        let concealed = Hand::FULL - 3 * known.board.melds[rival].len();
        let (mut truths, mut shares) = ([Truth::default(); KINDS], [0.0; KINDS]);
        for ((kind, truth), share) in KindSet::PLAYING.into_iter().zip(&mut truths).zip(&mut shares) {
            let least = signs.least[kind.index()];
            let excess = points(kind, By::Discard).zip(least).map(|(points, least)| f32::from(points + 1 - least));
            *share = unseen.count(kind) as f32 / unseen.len() as f32;
            truth.wins = Count { times: f32::from(excess.is_some()), of: f32::from(least.is_some()) };
            truth.excess = Count { times: excess.unwrap_or(0.0), of: truth.wins.times };
            truth.holds = Count { times: held.count(kind) as f32, of: *share * concealed as f32 };
            truth.gains.of = f32::from(kind == thrown);
            truth.ready = Count { times: f32::from(is_ready), of: 1.0 };
        }
        self.all.push(Seen { rival, signs, truths, shares, next: 1.0 });
    }

    /// Notes that the latest discard is no longer on offer.
    pub fn hear_turn(&mut self) {
        self.earlier = self.all.len();
    }

    /// Notes that a claim of it would take a seat's chance of a win from one figure to another.
    pub fn hear_claim(&mut self, seat: Seat, tile: Kind, [before, after]: [f32; 2]) {
        for seen in self.all[self.earlier..].iter_mut().filter(|seen| seen.rival == seat) {
            seen.truths[tile.index()].gains.times = ((after - before) / (1.0 - before)).max(0.0);
        }
    }

    /// Notes the discard that a seat has just made.
    pub fn hear_discard(&mut self, game: &Game, seat: Seat, tile: Kind) {
        let waits = waits(game, seat).into_iter().filter(|tile| points(game, seat, *tile, By::Discard).is_some());
        let wins: KindSet = waits.collect();
        for Seen { truths, shares, next, .. } in self.all.iter_mut().filter(|seen| seen.rival == seat) {
            for (truth, share) in truths.iter_mut().zip(shares) {
                (truth.throws.of, truth.wins_later.of) =
                    (truth.throws.of + *next * *share, truth.wins_later.of + *next);
            }
            truths[tile.index()].throws.times += *next;
            wins.into_iter().for_each(|kind| truths[kind.index()].wins_later.times += *next);
            *next *= FADING;
        }
    }

    /// Some of them, once the hand has ended. Each is weighted for those that are left out.
    pub fn some<'a>(&'a self, random: &'a mut Rng) -> impl Iterator<Item = Sighting> + 'a {
        let each = self.all.iter().flat_map(|seen| KindSet::PLAYING.into_iter().map(move |kind| (seen, kind)));
        each.filter_map(|(Seen { signs, truths, .. }, kind)| {
            let (truth, share) = (truths[kind.index()], kept_share(&truths[kind.index()]));
            (random.f32() < share).then(|| Sighting { signs: signs.of_kind(kind), truth, weight: 0.2 / share })
        })
    }
}
