//! What a rival's discards and melds say of each tile: whether it would win on it, hold it, or throw it.

use super::flag;
use super::net::{Net, chance_of};
use super::patterns::Patterns;
use crate::advice::reach::{Flow, Flows};
use crate::game::Thrown;
use crate::seat::Knowledge;
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Bag, Group, Hand, Kind, KindSet, Meld, Seat};

const OF_RIVAL: usize = 14;
const OF_TILE: usize = 37;
/// How many numbers describe one rival and one tile.
pub const FEATURES: usize = OF_RIVAL + OF_TILE;

/// How much less each earlier discard says than the next.
const FADING: f32 = 0.7;

/// One rival, as a seat sees it.
pub struct Rival {
    own: [f32; OF_RIVAL],
    exposed: Vec<Meld>,
    melds: usize,
    unseen: Bag,
    visible: Bag,
    /// The honours that would score for it.
    valued: KindSet,
    thrown: KindSet,
    /// By kind: how recently it threw one, and how recently it let anybody's go by; 1 is just now.
    threw: [f32; KINDS],
    passed: [f32; KINDS],
    /// By group: the share of its discards, and of its early ones.
    shares: [f32; 4],
    early_shares: [f32; 4],
    patterns: Patterns,
}

impl Rival {
    /// Reads the board for this seat.
    pub fn of(known: &Knowledge, seat: Seat) -> Rival {
        let (board, unseen) = (&known.board, known.unseen());
        let discards: Vec<Kind> = board.discards_of(seat).map(|thrown| thrown.tile).collect();
        let (exposed, melds) = (board.exposed_of(seat).collect::<Vec<_>>(), board.melds[seat].len());
        let thrown: KindSet = discards.iter().copied().collect();
        let patterns = Patterns::of(&exposed, melds, thrown, unseen);

        let (mut threw, mut passed, mut recency) = ([0.0_f32; KINDS], [0.0_f32; KINDS], 1.0);
        for Thrown { seat: thrower, tile, .. } in board.discards.iter().rev() {
            passed[tile.index()] = passed[tile.index()].max(recency);
            if *thrower == seat {
                threw[tile.index()] = threw[tile.index()].max(recency);
                recency *= FADING;
            }
        }

        let share = |tiles: &[Kind], kinds: KindSet| {
            tiles.iter().filter(|tile| kinds.contains(**tile)).count() as f32 / (tiles.len() + 1) as f32
        };
        let (early, late) = (&discards[..discards.len().min(7)], &discards[discards.len().saturating_sub(3)..]);
        let (turns, repeats) = (board.turns_of(seat) as f32, discards.len() - thrown.len());
        let own = [
            turns / 12.0,
            turns.min(8.0) / 8.0,
            flag(melds >= 1),
            flag(melds >= 2),
            flag(melds >= 3),
            flag(melds >= 4),
            flag(exposed.len() < melds),
            f32::from(board.unlisted[seat]) / turns.max(1.0),
            share(late, Flag::Simple.kinds()),
            share(early, Flag::Simple.kinds()),
            share(&discards, KindSet::HONOURS),
            repeats as f32 / 4.0,
            patterns.any,
            flag(patterns.is_made),
        ];
        let valued = Flag::Dragon.kinds()
            | [board.prevailing, board.wind_of(seat)].into_iter().map(|wind| wind.kind()).collect();
        let [shares, early_shares] =
            [&discards[..], early].map(|tiles| Group::ALL.map(|group| share(tiles, group.kinds())));
        Rival {
            own,
            exposed,
            melds,
            unseen,
            visible: board.visible,
            valued,
            thrown,
            threw,
            passed,
            shares,
            early_shares,
            patterns,
        }
    }

    /// How many tiles it hides between turns.
    pub fn concealed(&self) -> usize {
        Hand::FULL - 3 * self.melds
    }

    /// The ways in which two unseen tiles, so many ranks away, could wait on this one: from 0 to 1.
    fn shapes(&self, tile: Kind, first: i8, second: i8) -> f32 {
        let copies = |away| tile.shifted(away).map_or(0, |kind| self.unseen.count(kind));
        (copies(first) * copies(second)) as f32 / 16.0
    }

    /// Whether any hand at all could win on the tile.
    fn could_win_on(&self, tile: Kind) -> bool {
        let in_chow =
            self.melds < 4 && self.shapes(tile, -2, -1) + self.shapes(tile, -1, 1) + self.shapes(tile, 1, 2) > 0.0;
        let as_single = self.melds == 0 || self.melds == 1 && tile.is(Flag::Suit);
        self.unseen.kinds().contains(tile) || in_chow || as_single
    }

    /// How strongly the melds point to a hand of only such sets: 0 unless each is one, and the tile fits too.
    fn theme(&self, fits: bool, is_such: impl Fn(&Meld) -> bool) -> f32 {
        flag(fits && self.exposed.iter().all(is_such)) * self.exposed.len() as f32 / 3.0
    }

    /// The network's inputs for one tile.
    pub fn features(&self, tile: Kind) -> [f32; FEATURES] {
        let (group, unseen, is_suit) = (Group::of(tile), self.unseen.count(tile), tile.is(Flag::Suit));
        let from_middle = if is_suit { tile.rank().abs_diff(5) } else { 5 };
        let around = |ranks: i8| [tile.shifted(-ranks), tile.shifted(ranks)].into_iter().flatten();
        let threw_near = |ranks| around(ranks).filter(|kind| self.thrown.contains(*kind)).count() as f32;
        let lately = |recency: &[f32; KINDS], ranks| around(ranks).map(|kind| recency[kind.index()]).sum::<f32>();
        let ranked = |kinds: KindSet, ranks: std::ops::RangeInclusive<u8>| {
            kinds.into_iter().all(|kind| kind.is(Flag::Suit) && ranks.contains(&kind.rank()))
        };
        let side = if tile.rank() > 5 { 6..=9 } else { 1..=4 };
        let is_own_family = |meld: &Meld| meld.tile().suit() == tile.suit();
        let has_own_family =
            |meld: &Meld| self.exposed.iter().filter(|other| other.tile().suit() == meld.tile().suit()).count() == 1;
        let flush_suit =
            self.exposed.iter().map(|meld| meld.tile()).chain([tile]).find(|kind| kind.is(Flag::Suit)).map(Group::of);
        let is_flush = |kind: Kind| !kind.is(Flag::Suit) || Some(Group::of(kind)) == flush_suit;

        let of_tile: [f32; OF_TILE] = [
            flag(!is_suit),
            flag(self.valued.contains(tile)),
            flag(tile.is(Flag::Dragon)),
            flag(from_middle == 4),
            flag(from_middle == 3),
            flag(from_middle == 2),
            flag(from_middle == 0),
            flag(unseen >= 1),
            flag(unseen >= 2),
            flag(unseen >= 3),
            self.visible.count(tile) as f32 / 3.0,
            flag(self.visible.count(tile) == 3),
            flag(self.thrown.contains(tile)),
            self.threw[tile.index()],
            self.passed[tile.index()],
            threw_near(1),
            threw_near(2),
            threw_near(3),
            lately(&self.threw, 1),
            lately(&self.threw, 2),
            lately(&self.passed, 3),
            self.shares[group],
            self.early_shares[group],
            self.shapes(tile, -1, 1),
            self.shapes(tile, -2, -1).max(self.shapes(tile, 1, 2)),
            self.shapes(tile, -2, -1).min(self.shapes(tile, 1, 2)),
            self.patterns.needs[tile.index()],
            self.patterns.finishes[tile.index()],
            flag(self.exposed.iter().any(|meld| meld.kinds().contains(tile))),
            self.exposed.iter().filter(|meld| is_own_family(meld)).count() as f32 / 2.0,
            self.theme(is_flush(tile), |meld| is_flush(meld.tile())),
            self.theme(true, |meld| has_own_family(meld) && !is_own_family(meld)),
            self.theme(ranked(KindSet::of(tile), side.clone()), |meld| ranked(meld.kinds(), side.clone())),
            self.theme(true, |meld| meld.is_pung()),
            self.theme(from_middle >= 2, |meld| meld.is_outside()),
            self.exposed.iter().filter(|meld| meld.tile().is(Flag::Honour)).count() as f32 / 2.0,
            self.exposed.iter().filter(|meld| meld.kinds().meets(self.valued)).count() as f32 / 2.0,
        ];
        std::array::from_fn(|index| if index < OF_RIVAL { self.own[index] } else { of_tile[index - OF_RIVAL] })
    }
}

/// What the three rivals add up to.
#[derive(Clone, Debug)]
pub struct Reading {
    /// By kind: the chance that some rival would win on it now.
    pub dangers: [f32; KINDS],
    /// How readily each kind will come.
    pub flows: Flows,
    /// For each rival, the chance that it would win on an unseen tile picked at random.
    pub threats: [f32; 3],
}

impl Reading {
    /// The network gives the log-odds of a win, and the logs of how much likelier than any unseen tile this one is
    /// to be in that hand, and to be its next discard.
    pub fn of(known: &Knowledge, net: &Net) -> Reading {
        let unseen = known.unseen();
        let per_copy = 1.0 / unseen.len().max(1) as f32;
        let mut reading = Reading { dangers: [0.0; KINDS], flows: [Flow::default(); KINDS], threats: [0.0; 3] };
        let mut in_hands = [0.0; KINDS];

        for (place, seat) in known.rivals().into_iter().enumerate() {
            let rival = Rival::of(known, seat);
            for kind in KindSet::PLAYING {
                let [wins, holds, throws] = net.run(&rival.features(kind));
                let wins = if rival.could_win_on(kind) { chance_of(wins) } else { 0.0 };
                let [holds, throws] = [holds, throws].map(|log| libm::expf(log.clamp(-4.0, 3.0)) * per_copy);
                let (danger, flow) = (&mut reading.dangers[kind.index()], &mut reading.flows[kind.index()]);
                *danger += (1.0 - *danger) * wins;
                *(if seat == known.seat.previous() { &mut flow.from_left } else { &mut flow.from_others }) += throws;
                in_hands[kind.index()] += holds * rival.concealed() as f32;
                reading.threats[place] += wins * unseen.count(kind) as f32 * per_copy;
            }
        }

        let in_wall = in_hands.map(|held| (1.0 - held).max(0.1));
        let wall: f32 = unseen.tiles().map(|kind| in_wall[kind.index()]).sum();
        reading.flows.iter_mut().zip(in_wall).for_each(|(flow, share)| flow.drawn = share / wall.max(1.0));
        reading
    }
}
