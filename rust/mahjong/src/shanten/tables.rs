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
/// The bits that each goal's ranks take in a word of a profile.
const LANE: usize = 12;
/// The nine ranks in a lane.
const RANKS: u64 = 0x1ff;

macro_rules! table {
    ($file:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $file))
    };
}

static MERGED: [u8; 1 << 16] = *table!("merged.bin");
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

/// What is read from large tables, which is quickest.
#[cfg(any(test, not(target_family = "wasm")))]
mod stored {
    use super::{Class, Group, SUIT_KEYS, entry, place_of};

    const HONOUR_KEYS: usize = 5_usize.pow(7);

    static CLASS_OF_KEY: [u8; SUIT_KEYS + HONOUR_KEYS] = *table!("class_of_key.bin");
    static VARIANT_OF_KEY: &[u8; 2 * (SUIT_KEYS + HONOUR_KEYS)] = table!("variant_of_key.bin");
    static FIRST_VARIANT: [u32; 256] = include!(concat!(env!("OUT_DIR"), "/first_variant.rs"));
    static HELPFUL: &[u8] = table!("helpful.bin");
    static BEST_SHARES: &[u8; (2 * 5) << 16] = table!("best_shares.bin");

    #[inline(always)]
    pub fn class_at(place: usize) -> Class {
        Class(CLASS_OF_KEY[place])
    }

    /// For each goal, the ranks that bring it nearer. The goals with a pair are in the second word.
    #[inline(always)]
    pub fn helpful_ranks(group: Group, key: u32, class: Class) -> [u64; 2] {
        let variant = u16::from_le_bytes(entry(VARIANT_OF_KEY, place_of(group, key)));
        let words = u128::from_le_bytes(entry(HELPFUL, FIRST_VARIANT[class.number()] as usize + usize::from(variant)));
        [words as u64, (words >> 64) as u64]
    }

    /// A bit for each goal that some best sharing of these sets and a pair gives to the first class.
    #[inline(always)]
    pub fn best_goals(own: Class, others: Class, sets: usize) -> usize {
        u16::from_le_bytes(entry(BEST_SHARES, (4 - sets) << 16 | own.number() << 8 | others.number())).into()
    }
}

/// The same, worked out from small ones. That spares a browser 7 MB, and its advice spends little time here.
#[cfg(any(test, target_family = "wasm"))]
mod worked_out {
    use super::{Class, DISTANCES, Group, LANE, entry};

    /// Many runs of so many keys have the same classes, and share a row.
    const ROW: usize = 125;
    static ROW_OF_KEYS: &[u8] = table!("row_of_keys.bin");
    static CLASS_ROWS: &[u8] = table!("class_rows.bin");

    #[inline(always)]
    pub fn class_at(place: usize) -> Class {
        Class(CLASS_ROWS[usize::from(u16::from_le_bytes(entry(ROW_OF_KEYS, place / ROW))) * ROW + place % ROW])
    }

    /// It is right for up to 13 tiles, since the classes end at 14.
    pub fn helpful_ranks(group: Group, key: u32, class: Class) -> [u64; 2] {
        let (mut words, now) = ([0; 2], DISTANCES[class.number()]);
        let places = std::iter::successors(Some(1), |place| Some(place * 5)).take(group.kinds().len());
        for (rank, place) in places.enumerate().filter(|(_, place)| key / place % 5 < 4) {
            let drawn = DISTANCES[Class::of(group, key + place).number()];
            (0..10)
                .for_each(|goal| words[goal / 5] |= u64::from(drawn[goal] < now[goal]) << (LANE * (goal % 5) + rank));
        }
        words
    }

    pub fn best_goals(own: Class, others: Class, sets: usize) -> usize {
        let least = own.merge(others).distance(sets, true);
        let is_best =
            |&(made, pair): &(usize, bool)| own.distance(made, pair) + others.distance(sets - made, !pair) == least;
        let shares = (0..=sets).flat_map(|made| [(made, false), (made, true)]);
        shares.filter(is_best).map(|(made, pair)| 1 << (5 * usize::from(pair) + made)).sum()
    }
}

#[cfg(not(target_family = "wasm"))]
use stored::{best_goals, class_at, helpful_ranks};
#[cfg(target_family = "wasm")]
use worked_out::{best_goals, class_at, helpful_ranks};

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
        class_at(place_of(group, key))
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
        Profile { class, helpful: helpful_ranks(group, key, class) }
    }

    /// The ranks that bring this many sets, and perhaps a pair, nearer.
    #[inline(always)]
    pub fn helpful_for(self, sets: usize, pair: bool) -> u64 {
        self.helpful[usize::from(pair)] >> (LANE * sets) & RANKS
    }

    /// The ranks that help a hand whose other groups have the class `others`.
    #[inline(always)]
    fn helpful(self, others: Class, sets: usize) -> u64 {
        let goals = best_goals(self.class, others, sets.min(4));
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

#[test]
fn what_a_browser_works_out_is_what_the_tables_store() {
    let mut classes = std::collections::BTreeSet::new();
    for (group, keys) in [(Group::Dots, SUIT_KEYS), (Group::Honours, 5_usize.pow(7))] {
        let size = |key: &u32| (0..9).map(|rank| key / 5_u32.pow(rank) % 5).sum::<u32>();
        assert!((0..keys as u32).all(|key| worked_out::class_at(place_of(group, key)).0 == Class::of(group, key).0));
        for key in (0..keys as u32).filter(|key| size(key) <= 13) {
            let class = Class::of(group, key);
            assert_eq!(worked_out::helpful_ranks(group, key, class), stored::helpful_ranks(group, key, class), "{key}");
            classes.insert(class.0);
        }
    }
    let merged = Vec::from_iter(classes.iter().flat_map(|a| classes.iter().map(|b| Class(*a).merge(Class(*b)).0)));
    classes.extend(merged);
    for (own, others) in classes.iter().flat_map(|a| classes.iter().map(|b| (Class(*a), Class(*b)))) {
        (0..=4).for_each(|sets| {
            assert_eq!(worked_out::best_goals(own, others, sets), stored::best_goals(own, others, sets))
        });
    }
}
