//! How far 13 tiles are from each family of fans. It is rough and quick, and sees past the hands within reach.

use super::flag;
use super::patterns::PATTERNS;
use mahjong::score::Fan;
use mahjong::shanten::Analysis;
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Bag, Group, Hand, Kind, KindSet, Meld};

/// A fan of three chows that lacks more kinds than this is too far to count.
const MOST_LACKING: usize = 4;
/// A hand with this many tiles outside a flush, or a range of ranks, has no start on it.
const MOST_STRAYS: usize = 8;

const UPPER_FOUR: KindSet = KindSet::of_ranks("6789");
const LOWER_FOUR: KindSet = KindSet::of_ranks("1234");
const OUTSIDE: KindSet = KindSet::of_ranks("123789").union(KindSet::HONOURS);
const AROUND_FIVE: KindSet = KindSet::of_ranks("34567");

features! {
    /// Each grows as the hand comes nearer.
    struct OfFamilies {
        shifted_chows,
        mixed_straight,
        triple_chow,
        pure_shifted_chows,
        pure_straight,
        any_three_chows,
        all_types,
        half_flush,
        full_flush,
        upper_or_lower,
        outside,
        all_fives,
        all_pungs,
        seven_pairs,
        knitted_straight,
        knitted_singles,
        orphans,
        /// The shanten and the accepted tiles, as if there were no minimum.
        shanten,
        accepted,
        pairs,
        has_no_pair,
    }
}

pub(super) const NAMES: &[&str] = OfFamilies::NAMES;

/// By kind: the chance that a copy comes, and can be taken, within the time that a missing tile is usually given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ease {
    pub for_chow: [f32; KINDS],
    pub for_pung: [f32; KINDS],
}

impl Ease {
    fn of_all(&self, missing: impl IntoIterator<Item = Kind>) -> f32 {
        missing.into_iter().map(|kind| self.for_chow[kind.index()]).product()
    }
}

/// What the families make of a hand.
pub(super) struct Families {
    pub values: [f32; NAMES.len()],
    /// By kind: the share of the weight of the fans of three chows that has a use for it.
    pub in_chows: [f32; KINDS],
    /// The kinds of the nearest Half Flush, and how near that is.
    pub flush: (KindSet, f32),
}

/// The summed weight of each fan of three chows, and of those that use each kind.
struct ChowFans {
    by_fan: [f32; 5],
    by_kind: [f32; KINDS],
}

impl ChowFans {
    const FANS: [Fan; 5] =
        [Fan::MixedShiftedChows, Fan::MixedStraight, Fan::MixedTripleChow, Fan::PureShiftedChows, Fan::PureStraight];

    fn of(hand: &Hand, ease: &Ease) -> ChowFans {
        let (mut found, held) = (ChowFans { by_fan: [0.0; 5], by_kind: [0.0; KINDS] }, hand.held().kinds());
        let is_near =
            |[first, second, third]: &[KindSet; 3]| ((*first | *second | *third) - held).len() <= MOST_LACKING;
        for (fan, chows) in PATTERNS.iter().filter(|(_, chows)| is_near(chows)) {
            let unmelded = chows.iter().filter(|chow| !hand.melds().iter().any(|meld| meld.kinds() == **chow));
            let (count, tiles) = unmelded.fold((0, Bag::EMPTY), |(count, tiles), chow| (count + 1, tiles.with(*chow)));
            if hand.melds().len() + count <= 4 {
                let weight = ease.of_all(tiles.minus(hand.concealed()).tiles());
                found.by_fan[ChowFans::FANS.iter().position(|each| each == fan).unwrap_or(0)] += weight;
                tiles.kinds().into_iter().for_each(|kind| found.by_kind[kind.index()] += weight);
            }
        }
        found
    }
}

/// A weight, on a scale from 0 for one that is hopeless to about 2 for one that is certain.
fn nearness(weight: f32) -> f32 {
    libm::logf(1.0 + weight * 2000.0) / 4.0
}

/// How few of the tiles are outside these kinds, on the same scale. A meld outside them rules the hand out.
fn within(hand: &Hand, kinds: KindSet) -> f32 {
    let strays = hand.concealed().count_of(KindSet::PLAYING - kinds);
    flag(hand.melded().kinds().is_within(kinds)) * MOST_STRAYS.saturating_sub(strays) as f32 / 4.0
}

/// The weight of the readiest set or pair among these kinds.
fn best_set(hand: &Hand, kinds: KindSet, ease: &Ease) -> f32 {
    let held = hand.concealed().only(kinds);
    let pung = |kind: Kind| match held.count(kind) {
        1 => ease.for_pung[kind.index()] / 3.0,
        2 => 0.3 + ease.for_pung[kind.index()],
        _ => 1.0,
    };
    let chow = |low: Kind| {
        let [first, middle, last] = KindSet::of(low).chow_places();
        ease.of_all((first | middle | last) - held.kinds())
    };
    let sets = held.kinds().into_iter().map(pung).chain((kinds & KindSet::CHOW_STARTS).into_iter().map(chow));
    sets.fold(if hand.melded().kinds().meets(kinds) { 1.0 } else { 0.02 }, f32::max)
}

impl Families {
    pub fn of(hand: &Hand, unseen: Bag, ease: &Ease) -> Families {
        let (tiles, melds, chow_fans) = (hand.concealed(), hand.melds(), ChowFans::of(hand, ease));
        let [shifted_chows, mixed_straight, triple_chow, pure_shifted_chows, pure_straight] =
            chow_fans.by_fan.map(nearness);
        let any_chows: f32 = chow_fans.by_fan.iter().sum();

        let [characters, dots, bamboo] = Group::SUITS.map(Group::kinds);
        let types = [characters, dots, bamboo, Flag::Wind.kinds(), Flag::Dragon.kinds()];
        let by_strays = |suit: &KindSet| (within(hand, *suit | KindSet::HONOURS) * 4.0) as u8;
        let suit = [characters, dots, bamboo].into_iter().max_by_key(by_strays).unwrap_or(characters);
        let flush = (suit | KindSet::HONOURS, within(hand, suit | KindSet::HONOURS));

        let (pairs, triplets) = (tiles.at_least(2).len(), tiles.at_least(3).len());
        let beyond = |least: usize, count: usize| count.saturating_sub(least) as f32 / 3.0;
        let singles = |kinds: KindSet| (tiles.kinds() & kinds).len();
        let knitted = KindSet::KNITTINGS.into_iter().map(singles).max().unwrap_or(0);
        let (has_no_meld, analysis) = (flag(melds.is_empty()), Analysis::of(hand).ok());
        let features = OfFamilies {
            shifted_chows,
            mixed_straight,
            triple_chow,
            pure_shifted_chows,
            pure_straight,
            any_three_chows: nearness(any_chows),
            all_types: nearness(types.into_iter().map(|kinds| best_set(hand, kinds, ease)).product()),
            half_flush: flush.1,
            full_flush: within(hand, suit),
            upper_or_lower: within(hand, UPPER_FOUR).max(within(hand, LOWER_FOUR)),
            outside: within(hand, OUTSIDE),
            all_fives: within(hand, AROUND_FIVE),
            all_pungs: flag(melds.iter().copied().all(Meld::is_pung)) * beyond(2, pairs + triplets + 2 * melds.len()),
            seven_pairs: has_no_meld * beyond(1, pairs),
            knitted_straight: flag(melds.len() <= 1) * beyond(4, knitted),
            knitted_singles: has_no_meld * beyond(6, knitted + singles(KindSet::HONOURS)),
            orphans: has_no_meld * beyond(6, singles(KindSet::ORPHANS)),
            shanten: analysis.as_ref().map_or(0.0, |analysis| f32::from(analysis.shanten()) / 2.0 - 1.0),
            accepted: analysis.map_or(0.0, |analysis| (unseen.count_of(analysis.ukeire()) as f32).sqrt() / 3.0 - 1.5),
            pairs: pairs as f32 / 2.0,
            has_no_pair: flag(pairs == 0),
        };
        let in_chows = chow_fans.by_kind.map(|weight| weight / (any_chows + 1e-3));
        Families { values: features.values(), in_chows, flush }
    }
}
