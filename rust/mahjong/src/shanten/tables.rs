//! The tables behind the standard form. `build/distances.rs` computes them.
//!
//! A *goal* for one group (a suit, or the honours) is 0 to 4 sets, without or with a pair: ten goals. A holding's
//! *class* is its ten distances to them, and few classes exist. Two classes merge into the class of both holdings
//! together, by sharing each goal between them in the best way. So a hand's distance is four class lookups and
//! three merges.
//!
//! A holding's *profile* is its class and, for each goal, the ranks that bring that goal nearer (stored as one of the
//! class's *variants*). A draw helps the hand if it helps its own group toward a goal
//! that some best sharing gives to that group.

use crate::cpu::four;
use crate::hand::holding::GROUPS;
use crate::{Group, KindSet};

const SUIT_KEYS: usize = 5_usize.pow(9);
const HONOUR_KEYS: usize = 5_usize.pow(7);
/// The bits that each goal's ranks take in a word of `HELPFUL`.
const LANE: usize = 12;
/// The nine ranks in a lane.
const RANKS: u64 = 0x1ff;

macro_rules! table {
    ($file:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $file))
    };
}

static CLASS_OF_KEY: [u8; SUIT_KEYS + HONOUR_KEYS] = *table!("class_of_key.bin");
static VARIANT_OF_KEY: &[u8; 2 * (SUIT_KEYS + HONOUR_KEYS)] = table!("variant_of_key.bin");
static FIRST_VARIANT: [u32; 256] = include!(concat!(env!("OUT_DIR"), "/first_variant.rs"));
static HELPFUL: &[u8] = table!("helpful.bin");
static MERGED: [u8; 1 << 16] = *table!("merged.bin");
static BEST_SHARES: &[u8; (2 * 5) << 16] = table!("best_shares.bin");
static DISTANCES: [[u8; 10]; 256] = include!(concat!(env!("OUT_DIR"), "/distances.rs"));

/// For each choice among five goals, a mask of their lanes.
static LANES: [u64; 32] = {
    let (mut lanes, mut goals) = ([0; 32], 1);
    while goals < 32 {
        lanes[goals] = lanes[goals >> 1] << LANE | if goals & 1 == 1 { RANKS } else { 0 };
        goals += 1;
    }
    lanes
};

#[inline(always)]
fn entry<const BYTES: usize>(table: &[u8], index: usize) -> [u8; BYTES] {
    table[index * BYTES..(index + 1) * BYTES].try_into().expect("the slice has that length")
}

/// The ten distances of some tiles.
#[derive(Clone, Copy, Default)]
pub(crate) struct Class(u8);

#[inline(always)]
fn place_of(group: Group, key: u32) -> usize {
    key as usize + if group == Group::Honours { SUIT_KEYS } else { 0 }
}

/// The tiles that a holding with these keys lacks for this many sets and a pair.
#[inline(always)]
pub(crate) fn lack(keys: [u32; GROUPS], sets: usize) -> u8 {
    class_of(keys).distance(sets, true)
}

/// The class of a whole holding.
#[inline(always)]
pub(crate) fn class_of(keys: [u32; GROUPS]) -> Class {
    let [a, b, c, d] = Group::each(
        #[inline(always)]
        |group| Class::of(group, keys[group]),
    );
    a.merge(b).merge(c.merge(d))
}

impl Class {
    /// The class of one group's holding of up to 14 tiles.
    #[inline(always)]
    pub fn of(group: Group, key: u32) -> Class {
        Class(CLASS_OF_KEY[place_of(group, key)])
    }

    /// The class with this [`Self::number`]. Numbers that no class has are at no distance from any goal.
    pub const fn numbered(number: u8) -> Class {
        Class(number)
    }

    /// An index under 256, for tables by class.
    #[inline(always)]
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn merge(self, other: Class) -> Class {
        Class(MERGED[usize::from(self.0) << 8 | usize::from(other.0)])
    }

    /// The tiles lacking for this many sets, and perhaps a pair.
    #[inline(always)]
    pub const fn distance(self, sets: usize, pair: bool) -> u8 {
        DISTANCES[self.number()][5 * pair as usize + if sets < 4 { sets } else { 4 }]
    }
}

/// All that the tables know of one group's holding.
#[derive(Clone, Copy, Default)]
pub(crate) struct Profile {
    pub class: Class,
    helpful: [u64; 2],
}

impl Profile {
    /// The profile of a holding of up to 14 tiles.
    #[inline(always)]
    pub fn of(group: Group, key: u32) -> Profile {
        let class = Class::of(group, key);
        let variant = u16::from_le_bytes(entry(VARIANT_OF_KEY, place_of(group, key)));
        let words =
            u128::from_le_bytes(entry(HELPFUL, FIRST_VARIANT[usize::from(class.0)] as usize + usize::from(variant)));
        Profile { class, helpful: [words as u64, (words >> 64) as u64] }
    }

    /// The ranks that bring this many sets, and perhaps a pair, nearer.
    #[inline(always)]
    pub fn helpful_for(self, sets: usize, pair: bool) -> u64 {
        self.helpful[usize::from(pair)] >> (LANE * sets) & RANKS
    }

    /// The ranks that help a hand whose other groups have the class `others`.
    #[inline(always)]
    fn helpful(self, others: Class, sets: usize) -> u64 {
        let index = (4 - sets.min(4)) << 16 | usize::from(self.class.0) << 8 | usize::from(others.0);
        let goals = usize::from(u16::from_le_bytes(entry(BEST_SHARES, index)));
        let mut ranks = self.helpful[0] & LANES[goals & 31] | self.helpful[1] & LANES[goals >> 5 & 31];
        ranks |= ranks >> (3 * LANE);
        (ranks | ranks >> LANE | ranks >> (2 * LANE)) & RANKS
    }
}

/// The profiles of a hand's four groups.
#[derive(Clone, Copy)]
pub(crate) struct Profiles(pub [Profile; GROUPS]);

impl Profiles {
    #[inline(always)]
    pub fn of(keys: [u32; GROUPS]) -> Profiles {
        Profiles(Group::each(
            #[inline(always)]
            |group| Profile::of(group, keys[group]),
        ))
    }

    #[inline(always)]
    fn classes(self) -> [Class; GROUPS] {
        Group::each(
            #[inline(always)]
            |group| self.0[group].class,
        )
    }

    /// The tiles lacking for this many sets and a pair.
    #[inline(always)]
    pub fn lack(self, sets: usize) -> u8 {
        let [a, b, c, d] = self.classes();
        a.merge(b).merge(c.merge(d)).distance(sets, true)
    }

    /// What stays the same while each group in turn changes.
    #[inline(always)]
    pub fn rests(self) -> [Rest; GROUPS] {
        Group::each(
            #[inline(always)]
            |group| {
                let [_, a, b, c] = four(|step| Group::ALL[(group as usize + step) % GROUPS]);
                let class = |group: Group| self.0[group].class;
                let other = |group, x, y| Other { group, profile: self.0[group], beside: class(x).merge(class(y)) };
                let others = [other(a, b, c), other(b, a, c), other(c, a, b)];
                Rest { group, class: class(a).merge(others[0].beside), others }
            },
        )
    }

    /// The kinds whose draw lowers [`Self::lack`].
    #[inline(always)]
    pub fn helpful(self, sets: usize) -> KindSet {
        let [a, b, c, d] = self.classes();
        let (ab, cd) = (a.merge(b), c.merge(d));
        let of = |group: Group, others| KindSet::from_ranks(group, self.0[group].helpful(others, sets));
        of(Group::Characters, cd.merge(b))
            | of(Group::Dots, cd.merge(a))
            | of(Group::Bamboo, ab.merge(d))
            | of(Group::Honours, ab.merge(c))
    }
}

/// A hand without one of its groups, which can then be tried with any holding in that group's place.
pub(crate) struct Rest {
    group: Group,
    class: Class,
    others: [Other; GROUPS - 1],
}

/// One of the three groups of a [`Rest`].
struct Other {
    group: Group,
    profile: Profile,
    /// The class of the other two.
    beside: Class,
}

impl Rest {
    /// [`Profiles::lack`], with this profile for the missing group.
    #[inline(always)]
    pub fn lack(&self, own: &Profile, sets: usize) -> u8 {
        self.class.merge(own.class).distance(sets, true)
    }

    /// [`Profiles::helpful`], with this profile for the missing group.
    #[inline(always)]
    pub fn helpful(&self, own: &Profile, sets: usize) -> KindSet {
        let mut helpful = KindSet::from_ranks(self.group, own.helpful(self.class, sets));
        for Other { group, profile, beside } in &self.others {
            helpful |= KindSet::from_ranks(*group, profile.helpful(beside.merge(own.class), sets));
        }
        helpful
    }
}
