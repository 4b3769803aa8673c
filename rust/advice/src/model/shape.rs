//! The networks that see the tiles. They correct the worth of a hand, and learn from the second look.
//!
//! One small network is run on each kind that the hand holds, and its outputs are added up. So what is learnt of one
//! tile holds for every tile like it, in any suit. A second takes that sum, the families of fans and the summaries.

use super::families::{self, Ease, Families};
use super::flag;
use super::net::{Activations, Net};
use super::worth::{self, Inputs};
use crate::reading::Reading;
use mahjong::tiles::{Flag, Suit};
use mahjong::{Bag, Hand, Kind, KindSet};
use serde::{Deserialize, Serialize};
use std::array::from_fn;
use table::seat::Knowledge;
use tinyvec::ArrayVec;

/// How many sums the tiles hand on.
pub const SUMS: usize = 16;
const SUM_NAMES: [&str; SUMS] = ["sum_of_tiles"; SUMS];
/// The go-rounds that a missing tile is given to come.
const SPAN: f32 = 3.0;

features! {
    /// One kind that the hand holds. *Inner* is toward the 5 of its suit, so that 1 and 9 look alike.
    struct OfKind {
        is_pair,
        is_triplet,
        is_wind,
        is_dragon,
        /// How many of the two winds that score it is.
        valued_winds,
        is_terminal,
        is_two_or_eight,
        is_three_or_seven,
        /// The copies held of its neighbours.
        inner_two,
        inner_one,
        outer_one,
        outer_two,
        is_alone,
        is_in_chow,
        /// How readily another copy comes, and a tile that makes a chow with it, and any neighbour.
        copy_ease,
        filler_ease,
        neighbour_ease,
        /// How many other suits have its rank.
        same_rank,
        /// See [`Families`].
        in_chows,
        in_flush,
        danger,
        relative_danger,
        /// Of the whole hand.
        nearest,
        melds,
    }
}

/// The two networks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShapeNets {
    /// From one kind to its part of the sums.
    pub kind: Net,
    /// From the whole hand to what is added to each output of the network for worth.
    pub hand: Net,
}

/// What the networks are told of 13 tiles.
#[derive(Clone, Debug)]
pub struct Shape {
    /// One row for each kind.
    pub kinds: ArrayVec<[[f32; OfKind::NAMES.len()]; Hand::FULL]>,
    families: [f32; families::NAMES.len()],
}

/// What is the same for every hand of one decision.
pub struct Backdrop<'a> {
    reading: &'a Reading,
    unseen: Bag,
    ease: Ease,
    winds: [Kind; 2],
}

impl<'a> Backdrop<'a> {
    /// Of this seat, now.
    pub fn of(known: &Knowledge, reading: &'a Reading) -> Backdrop<'a> {
        let (unseen, flows) = (known.unseen(), &reading.flows);
        let mut ease = Ease { for_chow: from_fn(|_| 0.0), for_pung: from_fn(|_| 0.0) };
        for kind in unseen.kinds() & KindSet::PLAYING {
            let (flow, chances) = (flows[kind.index()], SPAN * unseen.count(kind) as f32);
            ease.for_chow[kind.index()] = chances * (flow.drawn + flow.from_left / 2.0);
            ease.for_pung[kind.index()] = chances * (flow.drawn + flow.from_left + flow.from_others);
        }
        let winds = [known.board.prevailing.kind(), known.board.wind_of(known.seat).kind()];
        Backdrop { reading, unseen, ease, winds }
    }

    fn of_kind(&self, kind: Kind, hand: &Hand, families: &Families, nearest: f32) -> OfKind {
        let (tiles, danger) = (hand.concealed(), self.reading.flows[kind.index()].danger);
        let from_edge = if kind.is(Flag::Suit) { kind.rank().min(10 - kind.rank()) } else { 0 };
        let inward = if kind.rank() <= 5 { 1 } else { -1 };
        let neighbours = [2, 1, -1, -2].map(|steps| kind.shifted(steps * inward));
        let copies = neighbours.map(|other| other.map_or(0, |other| tiles.count(other).min(2)));
        let near = KindSet::from_iter(neighbours.into_iter().flatten());
        let with_one_more = |other| (KindSet::of(kind) | KindSet::of(other)).chow_fillers();
        let fillers = (near & tiles.kinds()).into_iter().map(with_one_more).fold(KindSet::EMPTY, KindSet::union);
        let ease_of = |kinds: KindSet| kinds.into_iter().map(|other| self.ease.for_chow[other.index()]).sum::<f32>();
        let ranks = Suit::NUMBERED.into_iter().filter_map(|suit| Kind::of(suit, kind.rank()));
        let same_rank = ranks.filter(|other| from_edge > 0 && *other != kind && tiles.kinds().contains(*other));
        let [inner_two, inner_one, outer_one, outer_two] = copies.map(|copies| [0.0, 1.0, 1.5][copies]);
        OfKind {
            is_pair: flag(tiles.count(kind) >= 2),
            is_triplet: flag(tiles.count(kind) >= 3),
            is_wind: flag(kind.is(Flag::Wind)),
            is_dragon: flag(kind.is(Flag::Dragon)),
            valued_winds: self.winds.iter().filter(|wind| **wind == kind).count() as f32,
            is_terminal: flag(from_edge == 1),
            is_two_or_eight: flag(from_edge == 2),
            is_three_or_seven: flag(from_edge == 3),
            inner_two,
            inner_one,
            outer_one,
            outer_two,
            is_alone: flag(tiles.count(kind) == 1 && !near.meets(tiles.kinds())),
            is_in_chow: flag(tiles.kinds().chow_fillers().contains(kind)),
            copy_ease: self.ease.for_pung[kind.index()] * 3.0,
            filler_ease: ease_of(fillers - tiles.kinds()) * 4.0,
            neighbour_ease: ease_of(near) * 2.0,
            same_rank: same_rank.count() as f32,
            in_chows: families.in_chows[kind.index()],
            in_flush: flag(families.flush.0.contains(kind)) * families.flush.1,
            danger: danger.sqrt() * 5.0,
            relative_danger: (danger / (self.reading.threat() + 0.002)).min(3.0) / 1.5,
            nearest,
            melds: hand.melds().len() as f32 / 2.0,
        }
    }

    /// The shape of 13 tiles that have these summaries.
    pub fn shape(&self, hand: &Hand, inputs: &Inputs) -> Shape {
        let families = Families::of(hand, self.unseen, &self.ease);
        let row = |kind| self.of_kind(kind, hand, &families, inputs.nearest).values();
        Shape { kinds: hand.concealed().kinds().into_iter().map(row).collect(), families: families.values }
    }
}

impl Shape {
    /// The groups of the second network's inputs.
    pub fn groups<'a>(&'a self, sums: &'a [f32; SUMS], inputs: &'a Inputs) -> [&'a [f32]; 4] {
        let [hand, table] = inputs.groups();
        [sums, &self.families, hand, table]
    }
}

impl ShapeNets {
    /// The features and number of outputs of each network, in the order of the fields.
    pub fn shapes() -> [(Vec<&'static str>, usize); 2] {
        [(OfKind::NAMES.to_vec(), SUMS), ([&SUM_NAMES, families::NAMES, &worth::names()].concat(), 3)]
    }

    /// Whether the weights are for today's features.
    pub fn fit(&self) -> bool {
        let mut nets = [&self.kind, &self.hand].into_iter().zip(ShapeNets::shapes());
        nets.all(|(net, (features, outputs))| net.fits(&features, outputs))
    }

    /// What to add to each output of the network for worth.
    pub fn correction(&self, shape: &Shape, inputs: &Inputs, values: &mut Activations) -> [f32; 3] {
        let mut sums = [0.0; SUMS];
        for kind in &shape.kinds {
            let part: [f32; SUMS] = self.kind.run(&[kind], values);
            sums = from_fn(|place| sums[place] + part[place]);
        }
        self.hand.run(&shape.groups(&sums, inputs), values)
    }
}
