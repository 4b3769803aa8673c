//! The summed weight of all the ways to fill one suit, without listing one.
//!
//! A complete hand's weight is a product over the kinds: 1 for the copies held, and a chance for each copy that is
//! missing. Each set that a claim could finish adds a factor. So the sum over many hands factors by suit. A suit gives a
//! small polynomial, whose coefficient `[sets][pair]` sums all its ways to hold that many sets, without or with the pair.

use crate::lanes::Lanes;
use mahjong::cpu::widest;
use mahjong::{Group, Hand, KindSet};
use tinyvec::ArrayVec;

const ZERO: Lanes = Lanes::ZERO;

/// The weights of one kind.
#[derive(Clone, Copy, Default)]
pub(super) struct Copies {
    /// By count, that of ending with so many concealed copies, by draws alone. That of five is 0.
    pub drawn: [Lanes; 6],
    /// How many times as likely a chow, a pair or a pung is, since the tile that it lacks may be claimed or won on.
    /// A chow takes the greatest of its three.
    pub for_chow: Lanes,
    pub for_pair: Lanes,
    pub for_pung: Lanes,
}

impl Copies {
    /// The weights of so many copies in chows: alone, with the pair, and with a pung.
    #[inline(always)]
    fn beyond(&self, used: usize, for_pair: Lanes, for_pung: Lanes) -> [Lanes; 3] {
        [self.drawn[used], self.drawn[used + 2] * for_pair, self.drawn[(used + 3).min(5)] * for_pung]
    }

    /// All of them, in order.
    #[inline(always)]
    pub fn each(&mut self) -> [&mut Lanes; 9] {
        let Copies { drawn: [none, one, two, three, four, five], for_chow, for_pair, for_pung } = self;
        [none, one, two, three, four, five, for_chow, for_pair, for_pung]
    }
}

/// Sums by the number of sets, which is below `N`, and by whether the pair is there.
#[derive(Clone, Copy)]
pub(super) struct Sums<const N: usize>(pub [[Lanes; 2]; N]);

/// With room for all four sets of a hand.
pub(super) type Whole = Sums<5>;
/// With room for the one set that a fan of three sets leaves.
pub(super) type Rest = Sums<2>;

/// Room for [`Suit::sums`] to work in. What it holds does not matter.
pub(super) type Scratch = [[Whole; 4]; 2];

impl<const N: usize> Sums<N> {
    /// No way at all.
    pub const NONE: Self = Sums([[ZERO; 2]; N]);

    /// So many sets that are melded already, and nothing else.
    #[inline(always)]
    pub fn melded(sets: usize) -> Self {
        let mut sums = Self::NONE;
        sums.0[sets][0] = Lanes::ONE;
        sums
    }

    /// Adds each way to join one of `first` to one of `second`.
    #[inline(never)]
    pub fn add_product(&mut self, first: &Self, second: &Self) {
        widest(
            #[inline(always)]
            || {
                for sets in 0..N {
                    let [mut bare, mut paired] = self.0[sets];
                    for own in 0..sets + 1 {
                        let (a, b) = (&first.0[own], &second.0[sets - own]);
                        bare += a[0] * b[0];
                        paired += a[0] * b[1] + a[1] * b[0];
                    }
                    self.0[sets] = [bare, paired];
                }
            },
        )
    }

    #[inline(always)]
    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::NONE;
        product.add_product(self, other);
        product
    }

    /// The last coefficient of the product: all the sets, and the pair.
    #[inline(always)]
    pub fn complete(&self, other: &Self) -> Lanes {
        let mut sum = ZERO;
        for own in 0..N {
            let (a, b) = (&self.0[own], &other.0[N - 1 - own]);
            sum += a[0] * b[1] + a[1] * b[0];
        }
        sum
    }

    /// Only the ways that have so many sets at least.
    #[inline(always)]
    pub fn with_sets(mut self, least: usize) -> Self {
        self.0[..least].fill([ZERO; 2]);
        self
    }

    /// Only those that have a set or the pair.
    #[inline(always)]
    pub fn without_empty(mut self) -> Self {
        self.0[0][0] = ZERO;
        self
    }

    /// Only those that have one set at most.
    #[inline(always)]
    pub fn rest(&self) -> Rest {
        Sums([self.0[0], self.0[1]])
    }

    /// Carries the ways over one more rank, which starts `CHOWS` chows and has nothing else, the pair or a pung.
    #[inline(always)]
    fn carry<const CHOWS: usize>(&self, [bare, pair, pung]: [Lanes; 3], to: &mut Self, adds: bool) {
        let mut fewer = [ZERO; 2];
        for sets in 0..N {
            let mut sum = if adds { to.0[sets] } else { [ZERO; 2] };
            if sets >= CHOWS {
                let was = self.0[sets - CHOWS];
                sum[0] += was[0] * bare + fewer[0] * pung;
                sum[1] += was[1] * bare + fewer[1] * pung + was[0] * pair;
                fewer = was;
            }
            to.0[sets] = sum;
        }
    }
}

/// The ranks, as bits, at which a family allows a chow to start, a pung, and the pair.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub chows: u16,
    pub pungs: u16,
    pub pairs: u16,
}

impl Allowed {
    /// Every set and pair that has only these ranks.
    pub const fn within(ranks: u16) -> Allowed {
        Allowed { chows: ranks & ranks >> 1 & ranks >> 2, pungs: ranks, pairs: ranks }
    }
}

/// The ways to fill some honours.
#[inline(never)]
pub(super) fn of_honours(copies: &[Copies], hand: &Hand, kinds: KindSet) -> Whole {
    let mut sums = Whole::melded((hand.melded().kinds() & kinds).len());
    widest(
        #[inline(always)]
        || {
            for kind in kinds {
                let (copies, was) = (&copies[kind.index()], sums);
                was.carry::<0>(copies.beyond(0, copies.for_pair, copies.for_pung), &mut sums, false);
            }
        },
    );
    sums
}

/// One suit, and its melds.
pub(super) struct Suit<'a> {
    copies: &'a [Copies],
    /// By its lowest rank, how many times as likely a chow is for claims. The last two ranks begin none.
    for_chows: [Lanes; 9],
    /// Whether each is a chow, and its lowest rank, from 0.
    pub melds: ArrayVec<[(bool, usize); 4]>,
}

impl<'a> Suit<'a> {
    #[inline(always)]
    pub fn new(copies: &'a [Copies], hand: &Hand, group: Group) -> Suit<'a> {
        let melds = hand.melds().iter().filter(|meld| Group::of(meld.tile()) == group);
        let melds = melds.map(|meld| (!meld.is_pung(), usize::from(meld.tile().rank()) - 1)).collect();
        let (copies, mut for_chows) = (&copies[9 * group as usize..][..9], [ZERO; 9]);
        for (own, three) in for_chows.iter_mut().zip(copies.windows(3)) {
            *own = three[0].for_chow.max(three[1].for_chow).max(three[2].for_chow);
        }
        Suit { copies, for_chows, melds }
    }

    pub fn allows(&self, allowed: Allowed) -> bool {
        self.melds.iter().all(|&(is_chow, rank)| (if is_chow { allowed.chows } else { allowed.pungs }) >> rank & 1 == 1)
    }

    /// The ways to fill it, if it allows that. Ways with the same concealed chow twice are left out.
    ///
    /// It goes up the ranks, and its state is whether a chow began one rank ago, and two ranks ago.
    #[inline(never)]
    pub fn sums(&self, allowed: Allowed, [states, next]: &mut Scratch) -> Whole {
        let (mut states, mut next, mut live) = (states, next, 1_u8);
        states[0] = Whole::melded(self.melds.len());
        widest(
            #[inline(always)]
            || {
                for (rank, copies) in self.copies.iter().enumerate() {
                    let [may_chow, may_pung, may_pair] = [
                        allowed.chows >> rank & 1 == 1,
                        allowed.pungs >> rank & 1 == 1,
                        allowed.pairs >> rank & 1 == 1,
                    ];
                    if live == 1 && !may_chow && !may_pair {
                        continue;
                    }
                    let for_pair = if may_pair { copies.for_pair } else { ZERO };
                    let for_pung = if may_pung { copies.for_pung } else { ZERO };
                    let mut reached = 0;
                    for state in (0..4).filter(|state| live >> state & 1 == 1) {
                        let (used, to) = ((state & 1) + (state >> 1), (state & 1) << 1);
                        let adds = reached >> to & 1 == 1;
                        states[state].carry::<0>(copies.beyond(used, for_pair, for_pung), &mut next[to], adds);
                        if may_chow {
                            let ([bare, pair, pung], for_chow) =
                                (copies.beyond(used + 1, for_pair, for_pung), self.for_chows[rank]);
                            states[state].carry::<1>(
                                [bare * for_chow, pair * for_chow, pung * for_chow],
                                &mut next[to + 1],
                                adds,
                            );
                        }
                        reached |= (1 + 2 * u8::from(may_chow)) << to;
                    }
                    std::mem::swap(&mut states, &mut next);
                    live = reached;
                }
                states[0]
            },
        )
    }

    /// The ways to fill it around chows that start at these ranks, and single tiles of those. The first result has
    /// them all, and the second only those without a concealed pung.
    #[inline(never)]
    pub fn around(&self, chows: &[usize], singles: &[usize]) -> [Rest; 2] {
        let (mut needed, mut other_melds, mut for_chows) = ([0; 9], self.melds, Lanes::ONE);
        for &low in chows {
            match other_melds.iter().position(|meld| *meld == (true, low)) {
                Some(at) => _ = other_melds.swap_remove(at),
                None => {
                    needed[low..low + 3].iter_mut().for_each(|count| *count += 1);
                    for_chows = for_chows * self.for_chows[low];
                }
            }
        }
        singles.iter().for_each(|rank| needed[*rank] += 1);
        if other_melds.len() > 1 {
            return [Rest::NONE; 2];
        }
        // Each is without the pair and with it: no set yet, one and two tiles into a chow, a chow, a pung. The ranks
        // write the two buffers in turn, since a state that stays in memory is surest to be compiled as vectors.
        let mut states = [[[ZERO; 2]; 5]; 2];
        states[0][0][0] = for_chows;
        widest(
            #[inline(always)]
            || {
                for (rank, (copies, needed)) in self.copies.iter().zip(&needed).enumerate() {
                    let more = |count: usize| copies.drawn[(needed + count).min(5)];
                    let (pair, pair_in_chow) = (more(2) * copies.for_pair, more(3) * copies.for_pair);
                    let same = |was: [Lanes; 2]| [was[0] * more(0), was[1] * more(0) + was[0] * pair];
                    let onward = |was: [Lanes; 2]| [was[0] * more(1), was[1] * more(1) + was[0] * pair_in_chow];
                    let plus = |a: [Lanes; 2], b: [Lanes; 2]| [a[0] + b[0], a[1] + b[1]];
                    let times = |was: [Lanes; 2], weight: Lanes| [was[0] * weight, was[1] * weight];
                    let [none, one, two, chow, pung] = states[rank % 2];
                    let (begun, pung) = (
                        times(onward(none), self.for_chows[rank]),
                        plus(same(pung), times(none, more(3) * copies.for_pung)),
                    );
                    states[(rank + 1) % 2] = [same(none), begun, onward(one), plus(same(chow), onward(two)), pung];
                }
                let [none, _, _, chow, pung] = &states[1];
                match other_melds.is_empty() {
                    true => [Sums([*none, [chow[0] + pung[0], chow[1] + pung[1]]]), Sums([*none, *chow])],
                    false => [Sums([[ZERO; 2], *none]); 2],
                }
            },
        )
    }
}

/// The sum over every choice of `N - 1` of these kinds, with so many copies of each.
#[inline(always)]
pub(super) fn choose<const N: usize>(copies: &[Copies], kinds: KindSet, count: usize) -> Lanes {
    let mut sums = [ZERO; N];
    sums[0] = Lanes::ONE;
    for kind in kinds {
        for chosen in (1..N).rev() {
            sums[chosen] += sums[chosen - 1] * copies[kind.index()].drawn[count];
        }
    }
    sums[N - 1]
}
