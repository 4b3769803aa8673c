//! The summed weight of all the complete hands of each family of fans. A family is a few products of [`Sums`].

use super::sums::{Allowed, Copies, Rest, Scratch, Suit, Sums, Whole, choose, of_honours};
use crate::lanes::Lanes;
use mahjong::cpu::widest;
use mahjong::score::Fan;
use mahjong::tiles::Flag;
use mahjong::{Group, Hand, KindSet};
use std::array::from_fn;
use std::ops::{Index, IndexMut};

macro_rules! families {
    ($($family:ident: $($fan:ident)*,)+) => {
        /// Complete hands that have some fans in common. A *valued* pung is one of dragons, or of a wind that scores.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Family { $($family),+ }

        impl Family {
            pub const ALL: &[Family] = &[$(Family::$family),+];

            pub const fn name(self) -> &'static str {
                match self { $(Family::$family => stringify!($family)),+ }
            }

            /// What the least of its hands scores.
            pub fn points(self) -> u16 {
                match self { $(Family::$family => 0 $(+ Fan::$fan.points())*),+ }
            }
        }
    };
}

families! {
    Any: ,
    NoHonours: NoHonours,
    VoidedSuit: OneVoidedSuit,
    Chows: AllChows,
    Simples: AllSimples,
    SimpleChows: AllSimples AllChows,
    ShiftedChows: MixedShiftedChows,
    ShiftedChowsInSuits: MixedShiftedChows NoHonours,
    ShiftedChowsOnly: MixedShiftedChows AllChows,
    ShiftedChowsAndValued: MixedShiftedChows DragonPung,
    MixedStraight: MixedStraight,
    TripleChow: MixedTripleChow,
    PureShiftedChows: PureShiftedChows,
    PureStraight: PureStraight,
    AllTypes: AllTypes,
    AllTypesAndValued: AllTypes DragonPung,
    HalfFlush: HalfFlush,
    HalfFlushAndValued: HalfFlush DragonPung,
    FullFlush: FullFlush,
    Pungs: AllPungs,
    PungsAndValued: AllPungs DragonPung,
    Outside: OutsideHand,
    OutsideAndValued: OutsideHand DragonPung,
    UpperFour: UpperFour,
    LowerFour: LowerFour,
    ThreeRanks: UpperTiles,
    Fives: AllFives,
    Reversible: ReversibleTiles,
    OneValued: DragonPung,
    TwoValued: DragonPung SeatWind,
    TwoDragons: TwoDragonPungs,
    ThreeDragons: LittleThreeDragons,
    ThreeWinds: BigThreeWinds,
    Orphans: AllTerminalsAndHonours,
    KnittedStraight: KnittedStraight,
    SevenPairs: SevenPairs,
    KnittedSingles: LesserHonoursAndKnittedTiles,
    ThirteenOrphans: ThirteenOrphans,
}

/// The weight of each family.
pub(super) struct Weights([Lanes; Family::ALL.len()]);

impl Index<Family> for Weights {
    type Output = Lanes;

    #[inline(always)]
    fn index(&self, family: Family) -> &Lanes {
        &self.0[family as usize]
    }
}

impl IndexMut<Family> for Weights {
    #[inline(always)]
    fn index_mut(&mut self, family: Family) -> &mut Lanes {
        &mut self.0[family as usize]
    }
}

const ANY: Allowed = Allowed::within(0b111_111_111);
const SIMPLES: Allowed = Allowed::within(0b011_111_110);
const TERMINALS: Allowed = Allowed::within(0b100_000_001);
const OUTSIDE: Allowed = Allowed { chows: 0b001_000_001, ..TERMINALS };
const REVERSIBLE: [Allowed; 3] = [Allowed::within(0), Allowed::within(0b110_011_111), Allowed::within(0b110_111_010)];
/// The families that have no honour, and the same rule in each suit.
const SUITED: [(Family, Allowed); 9] = [
    (Family::Chows, Allowed { pungs: 0, ..ANY }),
    (Family::Simples, SIMPLES),
    (Family::SimpleChows, Allowed { pungs: 0, ..SIMPLES }),
    (Family::UpperFour, Allowed::within(0b111_100_000)),
    (Family::LowerFour, Allowed::within(0b000_001_111)),
    (Family::ThreeRanks, Allowed::within(0b111_000_000)),
    (Family::ThreeRanks, Allowed::within(0b000_111_000)),
    (Family::ThreeRanks, Allowed::within(0b000_000_111)),
    (Family::Fives, Allowed { chows: 0b000_011_100, ..Allowed::within(0b000_010_000) }),
];
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const PURE_SHIFTS: [[usize; 3]; 8] =
    [[0, 1, 2], [1, 2, 3], [2, 3, 4], [3, 4, 5], [4, 5, 6], [0, 2, 4], [1, 3, 5], [2, 4, 6]];
const STRAIGHT: [usize; 3] = [0, 3, 6];

/// The ways to fill the honours.
struct Honours {
    all: Whole,
    /// With nothing in them.
    none: Whole,
    dragons: Whole,
    own_winds: Whole,
    other_winds: Whole,
    /// With one valued pung at least.
    valued: Whole,
}

/// What the families are made of.
struct Parts<'a> {
    copies: &'a [Copies],
    hand: &'a Hand,
    suits: [Suit<'a>; 3],
    /// The ways to fill each suit, and both of the others.
    any: [Whole; 3],
    others: [Whole; 3],
    honours: Honours,
}

impl Parts<'_> {
    /// The ways to fill all three suits by these rules, if the melds allow them.
    #[inline(always)]
    fn in_suits(&self, rules: [Allowed; 3], scratch: &mut Scratch) -> Option<Whole> {
        let mut sums = |suit: usize| self.suits[suit].sums(rules[suit], scratch);
        (0..3).all(|suit| self.suits[suit].allows(rules[suit])).then(|| sums(0).times(&sums(1)).times(&sums(2)))
    }

    #[inline(always)]
    fn add_by_ranks(&self, weights: &mut Weights, scratch: &mut Scratch) {
        let (honours, melded) = (&self.honours, self.hand.melded().kinds() & KindSet::HONOURS);
        for (family, allowed) in SUITED.into_iter().filter(|_| melded.is_empty()) {
            weights[family] += self.in_suits([allowed; 3], scratch).map_or(Lanes::ZERO, |sums| sums.0[4][1]);
        }
        let with_honours = [
            (Family::Pungs, Some(Family::PungsAndValued), Allowed { chows: 0, ..ANY }),
            (Family::Outside, Some(Family::OutsideAndValued), OUTSIDE),
            (Family::Orphans, None, TERMINALS),
        ];
        for (family, valued, allowed) in with_honours {
            let Some(sums) = self.in_suits([allowed; 3], scratch) else { continue };
            weights[family] = sums.complete(&honours.all);
            if let Some(family) = valued {
                weights[family] = sums.complete(&honours.valued);
            }
        }
        let white = Flag::Reversible.kinds() & KindSet::HONOURS;
        if let Some(sums) = melded.is_within(white).then(|| self.in_suits(REVERSIBLE, scratch)).flatten() {
            weights[Family::Reversible] = sums.complete(&of_honours(self.copies, self.hand, white));
        }
    }

    #[inline(always)]
    fn add_by_suits(&self, weights: &mut Weights) {
        let Parts { any, others, honours, .. } = self;
        let is_unmelded = |suit: usize| self.suits[suit % 3].melds.is_empty();
        for suit in 0..3 {
            if is_unmelded(suit) {
                weights[Family::VoidedSuit] += others[suit].complete(&honours.all);
            }
            if is_unmelded(suit + 1) && is_unmelded(suit + 2) {
                weights[Family::HalfFlush] += any[suit].complete(&honours.all);
                weights[Family::HalfFlushAndValued] += any[suit].complete(&honours.valued);
                weights[Family::FullFlush] += any[suit].complete(&honours.none);
            }
        }
    }

    #[inline(always)]
    fn add_by_honours(&self, weights: &mut Weights) {
        let Honours { all, none, dragons, own_winds, other_winds, valued } = &self.honours;
        let (suits, winds) = (self.any[0].times(&self.others[0]), own_winds.times(other_winds));
        let (with_winds, mut big_dragons) = (suits.times(&winds), dragons.with_sets(2));
        weights[Family::Any] = suits.complete(all);
        weights[Family::NoHonours] = suits.complete(none);
        weights[Family::OneValued] = suits.complete(valued);
        weights[Family::TwoValued] = suits.times(other_winds).complete(&dragons.times(own_winds).with_sets(2));
        weights[Family::TwoDragons] = with_winds.complete(&big_dragons);
        big_dragons.0[2][0] = Lanes::ZERO;
        weights[Family::ThreeDragons] = with_winds.complete(&big_dragons);
        weights[Family::ThreeWinds] = suits.times(dragons).complete(&winds.with_sets(3));

        // Each of the five types has one set or the pair.
        let [a, b, c] = [self.any[0].without_empty(), self.any[1].without_empty(), self.any[2].without_empty()];
        let three_suits = a.times(&b).times(&c);
        let four_types = three_suits.times(&winds.without_empty());
        weights[Family::AllTypes] = four_types.complete(&dragons.without_empty());
        weights[Family::AllTypesAndValued] = four_types.complete(&dragons.with_sets(1))
            + three_suits.0[3][0] * own_winds.0[1][0] * other_winds.0[0][0] * dragons.0[0][1];
    }

    /// A hand counts once for each such fan that it has.
    #[inline(always)]
    fn add_by_chows(&self, weights: &mut Weights) {
        let chows: [[[Rest; 2]; 7]; 3] = from_fn(|suit| from_fn(|low| self.suits[suit].around(&[low], &[])));
        let add = |sum: &mut Rest, [a, b, c]: [usize; 3], which: usize| {
            sum.add_product(&chows[0][a][which].times(&chows[1][b][which]), &chows[2][c][which]);
        };
        let has_pung = self.hand.melds().iter().any(|meld| meld.is_pung());
        let [mut shifted, mut only_chows, mut straight, mut triple] = [Rest::NONE; 4];
        for [a, b, c] in ORDERS {
            for low in 0..5 {
                add(&mut shifted, [low + a, low + b, low + c], 0);
                if !has_pung {
                    add(&mut only_chows, [low + a, low + b, low + c], 1);
                }
            }
            add(&mut straight, [STRAIGHT[a], STRAIGHT[b], STRAIGHT[c]], 0);
        }
        (0..7).for_each(|low| add(&mut triple, [low; 3], 0));

        let honours = self.honours.all.rest();
        weights[Family::ShiftedChows] = shifted.complete(&honours);
        weights[Family::ShiftedChowsInSuits] = shifted.complete(&self.honours.none.rest());
        weights[Family::ShiftedChowsOnly] = only_chows.0[1][1];
        weights[Family::ShiftedChowsAndValued] = shifted.complete(&self.honours.valued.rest());
        weights[Family::MixedStraight] = straight.complete(&honours);
        weights[Family::TripleChow] = triple.complete(&honours);
        for (suit, others) in self.suits.iter().zip(&self.others) {
            if self.hand.melds().len() - suit.melds.len() <= 1 {
                let beside = others.rest().times(&honours);
                for lows in PURE_SHIFTS {
                    weights[Family::PureShiftedChows] += suit.around(&lows, &[])[0].complete(&beside);
                }
                weights[Family::PureStraight] += suit.around(&STRAIGHT, &[])[0].complete(&beside);
            }
        }
    }

    #[inline(always)]
    fn add_other_forms(&self, weights: &mut Weights) {
        let (copies, melds) = (self.copies, self.hand.melds().len());
        if melds <= 1 {
            let knit = |suit: usize, low: usize| self.suits[suit].around(&[], &[low, low + 3, low + 6])[0];
            let (knits, mut sum): ([[Rest; 3]; 3], _) = (from_fn(|suit| from_fn(|low| knit(suit, low))), Rest::NONE);
            ORDERS.into_iter().for_each(|[a, b, c]| sum.add_product(&knits[0][a].times(&knits[1][b]), &knits[2][c]));
            weights[Family::KnittedStraight] = sum.complete(&self.honours.all.rest());
        }
        if melds == 0 {
            weights[Family::SevenPairs] = choose::<8>(copies, KindSet::PLAYING, 2);
            for knitting in KindSet::KNITTINGS {
                weights[Family::KnittedSingles] += choose::<15>(copies, knitting | KindSet::HONOURS, 1);
            }
            let [mut bare, mut paired] = [Lanes::ONE, Lanes::ZERO];
            for kind in KindSet::ORPHANS {
                let [_, one, two, ..] = copies[kind.index()].drawn;
                (bare, paired) = (bare * one, paired * one + bare * two);
            }
            weights[Family::ThirteenOrphans] = paired;
        }
    }
}

/// The weights, for a hand with these melds whose own winds are these.
pub(super) fn weigh(copies: &[Copies], hand: &Hand, own_winds: KindSet) -> Weights {
    let [dragons, own_winds, other_winds] =
        [Flag::Dragon.kinds(), own_winds, Flag::Wind.kinds() - own_winds].map(|kinds| of_honours(copies, hand, kinds));
    let scoring = dragons.times(&own_winds);
    let (all, valued) = (scoring.times(&other_winds), scoring.with_sets(1).times(&other_winds));
    let none = if hand.melded().kinds().meets(KindSet::HONOURS) { Sums::NONE } else { Sums::melded(0) };
    let honours = Honours { all, none, dragons, own_winds, other_winds, valued };

    let suits = Group::SUITS.map(|group| Suit::new(copies, hand, group));
    let scratch = &mut [[Whole::NONE; 4]; 2];
    let any = suits.each_ref().map(|suit| suit.sums(ANY, scratch));
    let others = from_fn(|suit| any[(suit + 1) % 3].times(&any[(suit + 2) % 3]));
    let (parts, mut weights) =
        (Parts { copies, hand, suits, any, others, honours }, Weights([Lanes::ZERO; Family::ALL.len()]));
    widest(
        #[inline(always)]
        || {
            parts.add_by_ranks(&mut weights, scratch);
            parts.add_by_suits(&mut weights);
            parts.add_by_honours(&mut weights);
            parts.add_by_chows(&mut weights);
            parts.add_other_forms(&mut weights);
        },
    );
    weights
}
