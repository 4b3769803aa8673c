//! Counts the fans of one split. Everything here is bit masks and small tables.

use super::Fan::*;
use super::links::{Linking, linking_of, number_of};
use super::rule_set::Rulebook;
use super::tile_fans::tile_fans;
use super::{By, Context, Fan, FanSet, Replacement};
use crate::decompose::split::{Set, Split, knitting_in};
use crate::tiles::{Flag, Suit};
use crate::{Bag, Form, Group, Hand, Kind, KindSet, MeldKind, Wind};

const WINDS: KindSet = Suit::Wind.kinds();
const DRAGONS: KindSet = Suit::Dragon.kinds();
const FIVES: KindSet = KindSet::of_ranks("5");

/// By the honours that are pungs, and by whether the pair is a wind (1) or a dragon (2).
static OF_HONOUR_PUNGS: [[FanSet; 3]; 128] = {
    let (mut table, mut index) = ([[FanSet::EMPTY; 3]; 128], 0_usize);
    while index < 128 * 3 {
        let (pungs, pair) = (index / 3, index % 3);
        let of_winds: &[Fan] = match ((pungs & 15).count_ones(), pair) {
            (4, _) => &[BigFourWinds],
            (3, 1) => &[LittleFourWinds, BigThreeWinds],
            (3, _) => &[BigThreeWinds],
            _ => &[],
        };
        let of_dragons: &[Fan] = match ((pungs >> 4).count_ones(), pair) {
            (3, _) => &[BigThreeDragons, DragonPung],
            (2, 2) => &[LittleThreeDragons, TwoDragonPungs, DragonPung],
            (2, _) => &[TwoDragonPungs, DragonPung],
            (1, _) => &[DragonPung],
            _ => &[],
        };
        table[pungs][pair] = FanSet::of(of_winds).union(FanSet::of(of_dragons));
        index += 1;
    }
    table
};

/// By the number of kongs, and how many of them are concealed.
static OF_KONGS: [[FanSet; 5]; 5] = {
    let none = FanSet::EMPTY;
    [
        [none; 5],
        [FanSet::only(MeldedKong), FanSet::only(ConcealedKong), none, none, none],
        [
            FanSet::only(TwoMeldedKongs),
            FanSet::only(ConcealedAndMeldedKong),
            FanSet::only(TwoConcealedKongs),
            none,
            none,
        ],
        [FanSet::only(ThreeKongs); 5],
        [FanSet::only(FourKongs); 5],
    ]
};

static OF_CONCEALED_PUNGS: [FanSet; 5] = [
    FanSet::EMPTY,
    FanSet::EMPTY,
    FanSet::only(TwoConcealedPungs),
    FanSet::only(ThreeConcealedPungs),
    FanSet::only(FourConcealedPungs),
];

/// Up to four sets, as the scorer wants them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sets {
    /// The number of each in the table of links, a byte each.
    numbers: u32,
    pub pungs: KindSet,
    /// The lowest tile of each chow.
    pub chows: KindSet,
}

impl Sets {
    /// The chows and pungs among a split's concealed tiles.
    #[inline(always)]
    pub fn of(split: &Split) -> Sets {
        split.sets.iter().fold(Sets::default(), |sets, set| sets.with(*set))
    }

    /// These sets and some others, of which there are this many.
    #[inline(always)]
    pub fn join(self, other: Sets, count: usize) -> Sets {
        let numbers = (u64::from(self.numbers) << (8 * count)) as u32 | other.numbers;
        Sets { numbers, pungs: self.pungs | other.pungs, chows: self.chows | other.chows }
    }

    /// The tile of each pung, and the lowest of each chow, that these sets have beyond those melds.
    #[inline(always)]
    pub fn beyond(self, melds: Sets) -> (KindSet, KindSet) {
        let copies = |sets: Sets, tile| {
            let number = number_of(Set { tile, is_pung: false });
            sets.numbers.to_le_bytes().into_iter().filter(|other| *other == number).count()
        };
        let only_melded = melds.chows.into_iter().filter(|low| copies(self, *low) == copies(melds, *low));
        (self.pungs - melds.pungs, self.chows - only_melded.collect())
    }

    #[inline(always)]
    pub fn with(self, set: Set) -> Sets {
        let tile = KindSet::of(set.tile);
        Sets {
            numbers: self.numbers << 8 | u32::from(number_of(set)),
            pungs: self.pungs | tile.when(set.is_pung),
            chows: self.chows | tile.when(!set.is_pung),
        }
    }
}

/// What the place of the winning tile adds to a split.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Finish {
    /// The concealed pung that another seat's tile finished, if any.
    pub claimed_pung: KindSet,
    pub fans: FanSet,
}

/// The fans of one split.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub present: FanSet,
    pub standing: FanSet,
    pub linking: &'static Linking,
    pub concealed_pungs: KindSet,
    /// The pungs that count as Pung of Terminals or Honors.
    pub outside_pungs: KindSet,
    pub hogs: KindSet,
    /// Without flowers.
    pub points: u16,
}

/// What is the same for every split: the melds and the circumstances.
#[derive(Clone, Copy)]
pub(crate) struct Scorer {
    book: &'static Rulebook,
    pub(crate) melds: Sets,
    exposed_pungs: KindSet,
    kongs: KindSet,
    kong_fans: FanSet,
    circumstances: FanSet,
    prevailing: KindSet,
    seat: KindSet,
}

impl Scorer {
    #[inline(always)]
    pub(crate) fn new(hand: &Hand, context: &Context) -> Scorer {
        let (mut melds, mut kongs, mut concealed_kongs) = (Sets::default(), KindSet::EMPTY, KindSet::EMPTY);
        for meld in hand.melds() {
            melds = melds.with(Set::from(*meld));
            kongs |= KindSet::of(meld.tile()).when(meld.kind() == MeldKind::Kong);
            concealed_kongs |= KindSet::of(meld.tile()).when(meld.is_concealed());
        }
        let exposed = hand.melds().len() - concealed_kongs.len();
        let [drawn, discarded, robbed] = [By::SelfDraw, By::Discard, By::Rob].map(|by| context.by == Some(by));
        let taken = discarded | robbed;
        let circumstances = SelfDrawn.when(drawn)
            | FullyConcealedHand.when(drawn & (exposed == 0))
            | ConcealedHand.when(taken & (exposed == 0))
            | MeldedHand.when(taken & (exposed == 4))
            | LastTileDraw.when(drawn & context.last_of_wall)
            | LastTileClaim.when(discarded & context.last_of_wall)
            | OutWithReplacementTile.when(context.replacement == Some(Replacement::Kong))
            | RobbingTheKong.when(robbed)
            | LastTile.when(context.last_tile);
        let kind_of = |wind: Option<Wind>| wind.map_or(KindSet::EMPTY, |wind| KindSet::of(wind.kind()));
        let book = context.rules.book();
        Scorer {
            book,
            melds,
            exposed_pungs: melds.pungs - concealed_kongs,
            kongs,
            kong_fans: OF_KONGS[kongs.len()][concealed_kongs.len()]
                | if kongs.len() >= 3 { book.among_many_kongs[concealed_kongs.len()] } else { FanSet::EMPTY },
            circumstances,
            prevailing: kind_of(context.prevailing),
            seat: kind_of(context.seat),
        }
    }

    /// Counts the fans that particular sets make, beside those already found.
    #[inline(always)]
    fn with_set_fans(&self, found: FanSet, sets: Sets, pair: KindSet, claimed_pung: KindSet, hogs: KindSet) -> Count {
        const TAKING_ALL_CHOWS: FanSet = FanSet::of(&[PureTerminalChows, ThreeSuitedTerminalChows]);
        let (pungs, linking) = (sets.pungs, linking_of(sets.numbers));
        let concealed_pungs = pungs - self.exposed_pungs - claimed_pung;
        let of_honours = OF_HONOUR_PUNGS[pungs.ranks_in(Group::Honours)]
            [usize::from(pair.meets(WINDS)) | usize::from(pair.meets(DRAGONS)) << 1];
        let plain_winds = (WINDS - self.prevailing - self.seat).when(!of_honours.contains(BigThreeWinds));
        let mut outside_pungs = pungs & (Flag::Terminal.kinds() | plain_winds);
        let present = found
            | of_honours
            | self.kong_fans
            | (OF_CONCEALED_PUNGS[concealed_pungs.len()]
                - TwoConcealedPungs.when(self.kong_fans.contains(TwoConcealedKongs)))
            | PrevalentWind.when(pungs.meets(self.prevailing))
            | SeatWind.when(pungs.meets(self.seat))
            | PungOfTerminalsOrHonours.when(!outside_pungs.is_empty())
            | TileHog.when(!hogs.is_empty())
            | if found & TAKING_ALL_CHOWS == FanSet::EMPTY { linking.chosen } else { FanSet::EMPTY };
        let mut standing = self.book.standing(present);
        if found.contains(NineGates) {
            outside_pungs = outside_pungs.into_iter().skip(self.book.nine_gates_absorbs.into()).collect();
            standing = standing - PungOfTerminalsOrHonours.when(outside_pungs.is_empty());
        }
        let again = |fan: Fan, more: usize| self.book.points_of(fan) * u16::from(standing.contains(fan)) * more as u16;
        let points = self.book.points(standing)
            + again(linking.repeated.0, linking.repeated.1.into())
            + again(TileHog, hogs.len().saturating_sub(1))
            + again(PungOfTerminalsOrHonours, outside_pungs.len().saturating_sub(1));
        Count { present, standing, linking, concealed_pungs, outside_pungs, hogs, points }
    }

    /// Counts a split. `held` is all of the hand's tiles, and `sets` all of its chows and pungs.
    #[inline(always)]
    pub(super) fn count(&self, held: &Bag, form: Form, sets: Sets, pair: KindSet, finish: Finish) -> Count {
        let found =
            tile_fans(held.kinds()) | self.circumstances | finish.fans | shape_fans(held.kinds(), form, sets, pair);
        let count = self.with_set_fans(found, sets, pair, finish.claimed_pung, held.at_least(4) - self.kongs);
        let chicken = FanSet::only(ChickenHand);
        if count.points == 0 {
            Count { present: chicken, standing: chicken, points: ChickenHand.points(), ..count }
        } else {
            count
        }
    }

    /// Whether a split might reach the minimum on some winning tile. It errs only toward yes.
    #[inline(always)]
    pub(crate) fn could_reach(&self, minimum: u16, held: &Bag, form: Form, sets: Sets, pair: KindSet) -> bool {
        let count = self.count(held, form, sets, pair, Finish::default());
        let with_wait = count.points + EdgeWait.points();
        // A winning tile can also spoil one of two concealed pungs and so make a chicken hand, or make nine gates.
        let as_chicken = count.standing == FanSet::only(TwoConcealedPungs) && minimum <= ChickenHand.points();
        with_wait >= minimum || as_chicken || count.present.contains(FullFlush) && held.kinds().len() == 9
    }

    /// Whether seven pairs that include these might reach the minimum. More pairs can only spoil the fans of the
    /// kinds so far, but for one of six points (all types, or a half flush), three tile hogs, and a whole run.
    pub(crate) fn pairs_could_reach(&self, minimum: u16, start: &Bag) -> bool {
        let fans = tile_fans(start.kinds()) | self.circumstances | FanSet::only(SevenPairs);
        let fans = fans | SevenShiftedPairs.when(fans.contains(FullFlush));
        start.is_empty() || self.book.points(fans) + AllTypes.points() + 3 * TileHog.points() >= minimum
    }

    /// Whether four sets might reach the minimum with some pair and some winning tile. It errs only toward yes.
    pub(crate) fn sets_could_reach(&self, minimum: u16, held: &Bag, sets: Sets) -> bool {
        const ENDS: KindSet = KindSet::of_ranks("17");
        // Only these can become little winds or dragons, terminal chows or nine gates.
        let pair_may_matter = (sets.pungs & KindSet::HONOURS).len() >= 2
            || sets.pungs.is_empty() && sets.chows.is_within(ENDS)
            || Group::SUITS.iter().any(|suit| held.kinds().is_within(suit.kinds()));
        let for_small_fans: u16 = [AllTypes, HalfFlush, AllChows, TileHog, EdgeWait].map(Fan::points).iter().sum();
        let most_added = for_small_fans + if pair_may_matter { NineGates.points() } else { 0 };
        self.plain_points(held, Form::Standard, sets, KindSet::EMPTY) + most_added >= minimum
    }

    /// The points of a split, without what its winning tile would add or spoil.
    #[inline(always)]
    pub(crate) fn plain_points(&self, held: &Bag, form: Form, sets: Sets, pair: KindSet) -> u16 {
        self.count(held, form, sets, pair, Finish::default()).points
    }

    /// The same, but 0 for a chicken hand; how many of those points are for concealed pungs; and the fans.
    #[inline(always)]
    pub(crate) fn bare_points(&self, held: &Bag, form: Form, sets: Sets, pair: KindSet) -> (u16, u16, FanSet) {
        let Count { standing, points, .. } = self.count(held, form, sets, pair, Finish::default());
        let of_pungs = |fan: Fan| u16::from(standing.contains(fan)) * fan.points();
        let points = if standing.contains(ChickenHand) { 0 } else { points };
        (points, of_pungs(TwoConcealedPungs) + of_pungs(ThreeConcealedPungs) + of_pungs(FourConcealedPungs), standing)
    }

    /// What the melds make by themselves.
    pub(super) fn meld_count(&self) -> Count {
        self.with_set_fans(FanSet::EMPTY, self.melds, KindSet::EMPTY, KindSet::EMPTY, KindSet::EMPTY)
    }
}

/// The fans of the hand's shape as a whole.
#[inline(always)]
fn shape_fans(kinds: KindSet, form: Form, sets: Sets, pair: KindSet) -> FanSet {
    let Sets { pungs, chows, .. } = sets;
    let all_chows = AllChows.when(pungs.is_empty() & pair.meets(Flag::Suit.kinds()));
    match form {
        Form::Standard => {
            let each_has = |kinds, chow_starts| (pungs | pair).is_within(kinds) & chows.is_within(chow_starts);
            let all_pungs = chows.is_empty();
            all_chows
                | AllPungs.when(all_pungs)
                | AllEvenPungs.when(all_pungs & kinds.is_within(const { KindSet::of_ranks("2468") }))
                | AllFives.when(each_has(FIVES, const { KindSet::of_ranks("345") }))
                | OutsideHand.when(each_has(KindSet::ORPHANS, const { KindSet::of_ranks("17") }))
                | if chows.is_within(const { KindSet::of_ranks("17") }) & pungs.is_empty() & pair.meets(FIVES) {
                    terminal_chows(sets, pair.lowest())
                } else {
                    FanSet::EMPTY
                }
        }
        Form::KnittedStraight => all_chows | FanSet::only(KnittedStraight),
        Form::SevenPairs => {
            let in_a_row = kinds.bits() == 0x7f << kinds.lowest().id();
            FanSet::only(SevenPairs)
                | SevenShiftedPairs.when(in_a_row && const { KindSet::of_ranks("123") }.contains(kinds.lowest()))
        }
        Form::ThirteenOrphans => FanSet::only(ThirteenOrphans),
        Form::HonoursKnitted => {
            FanSet::only(LesserHonoursAndKnittedTiles)
                | GreaterHonoursAndKnittedTiles.when(KindSet::HONOURS.is_within(kinds))
                | KnittedStraight.when(knitting_in(kinds).is_some())
        }
    }
}

/// The fans of four chows, each 123 or 789, around a pair of fives.
#[cold]
fn terminal_chows(sets: Sets, five: Kind) -> FanSet {
    let own_suit = five.suit().kinds();
    let ends = KindSet::of_ranks("17");
    let numbers = sets.numbers.to_le_bytes();
    let each_twice = numbers.iter().filter(|number| **number == numbers[0]).count() == 2;
    PureTerminalChows.when(sets.chows == ends & own_suit && each_twice)
        | ThreeSuitedTerminalChows.when(sets.chows == ends - own_suit)
}
