//! The families' sums against a list of their hands.

use super::families::{Family, weigh};
use super::sums::Copies;
use crate::lanes::Lanes;
use fastrand::Rng;
use mahjong::tiles::Flag;
use mahjong::{Bag, Group, Hand, Kind, KindSet, Meld, MeldKind};

/// Four sets, of which the first are melded, and a pair.
struct Split<'a> {
    sets: &'a [Meld],
    melded: usize,
    pair: Kind,
    own_winds: KindSet,
}

fn every_set() -> Vec<Meld> {
    let chow = |low: Kind| Meld::new(MeldKind::Chow, &[low, low.shifted(1).unwrap(), low.shifted(2).unwrap()]);
    let pungs = KindSet::PLAYING.into_iter().map(|tile| Meld::new(MeldKind::Pung, &[tile; 3]));
    KindSet::CHOW_STARTS.into_iter().map(chow).chain(pungs).map(Result::unwrap).collect()
}

impl Split<'_> {
    /// How many different threes of its chows are in one suit or in three, with these steps between their ranks.
    fn threes(&self, suits: usize, steps: &[u8]) -> usize {
        let mut lows = Vec::from_iter(self.sets.iter().filter(|set| !set.is_pung()).map(|set| set.tile()));
        lows.sort_by_key(|low| (low.rank(), *low));
        lows.dedup();
        let threes = (0..lows.len()).flat_map(|c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
        let fits = |[a, b, c]: &[Kind; 3]| {
            let found = Group::SUITS.iter().filter(|suit| [a, b, c].iter().any(|low| suit.kinds().contains(**low)));
            found.count() == suits
                && steps.iter().any(|step| [b.rank(), c.rank()] == [a.rank() + step, a.rank() + 2 * step])
        };
        threes.map(|three| three.map(|at| lows[at])).filter(fits).count()
    }

    /// How often it counts in each family.
    fn counts(&self) -> Vec<(Family, usize)> {
        let kinds = self.sets.iter().fold(KindSet::of(self.pair), |kinds, set| kinds | set.kinds());
        let pungs: KindSet = self.sets.iter().filter(|set| set.is_pung()).map(|set| set.tile()).collect();
        let within = |ranks| kinds.is_within(KindSet::of_ranks(ranks));
        let (valued, dragons) =
            ((pungs & (Flag::Dragon.kinds() | self.own_winds)).len(), (pungs & Flag::Dragon.kinds()).len());
        let voids = Group::SUITS.iter().filter(|suit| !suit.kinds().meets(kinds)).count();
        let (flushes, is_suited) = ([0, 0, 1, 3][voids], !kinds.meets(KindSet::HONOURS));
        let has_types = voids == 0 && kinds.meets(Flag::Wind.kinds()) && kinds.meets(Flag::Dragon.kinds());
        let each_has = |some: KindSet| some.contains(self.pair) && self.sets.iter().all(|set| set.kinds().meets(some));
        let (all_chows, shifted) = (is_suited && pungs.is_empty(), self.threes(3, &[1]));
        let by_chows = [
            (Family::ShiftedChows, shifted),
            (Family::ShiftedChowsInSuits, shifted * usize::from(is_suited)),
            (Family::ShiftedChowsOnly, shifted * usize::from(all_chows)),
            (Family::ShiftedChowsAndValued, shifted * valued),
            (Family::MixedStraight, self.threes(3, &[3])),
            (Family::TripleChow, self.threes(3, &[0])),
            (Family::PureShiftedChows, self.threes(1, &[1, 2])),
            (Family::PureStraight, self.threes(1, &[3])),
        ];
        if self.sets[self.melded..].windows(2).any(|two| two[0] == two[1]) {
            return by_chows.into();
        }
        let by_suits = [
            (Family::VoidedSuit, voids),
            (Family::HalfFlush, flushes),
            (Family::HalfFlushAndValued, flushes * valued.min(1)),
            (Family::FullFlush, flushes * usize::from(is_suited)),
        ];
        let others = [
            (Family::Any, true),
            (Family::NoHonours, is_suited),
            (Family::Chows, all_chows),
            (Family::Simples, within("2345678")),
            (Family::SimpleChows, all_chows && within("2345678")),
            (Family::AllTypes, has_types),
            (Family::AllTypesAndValued, has_types && valued > 0),
            (Family::Pungs, self.sets.iter().all(|set| set.is_pung())),
            (Family::PungsAndValued, self.sets.iter().all(|set| set.is_pung()) && valued > 0),
            (Family::Outside, each_has(KindSet::ORPHANS)),
            (Family::OutsideAndValued, each_has(KindSet::ORPHANS) && valued > 0),
            (Family::UpperFour, within("6789")),
            (Family::LowerFour, within("1234")),
            (Family::ThreeRanks, within("123") || within("456") || within("789")),
            (Family::Fives, each_has(KindSet::of_ranks("5"))),
            (Family::Reversible, kinds.is_within(Flag::Reversible.kinds())),
            (Family::OneValued, valued > 0),
            (Family::TwoValued, valued > 1),
            (Family::TwoDragons, dragons > 1),
            (Family::ThreeDragons, dragons > 1 && Flag::Dragon.kinds().is_within(kinds)),
            (Family::ThreeWinds, (pungs & Flag::Wind.kinds()).len() > 2),
            (Family::Orphans, kinds.is_within(KindSet::ORPHANS)),
        ];
        by_chows.into_iter().chain(by_suits).chain(others.map(|(family, holds)| (family, holds.into()))).collect()
    }
}

struct Model<'a> {
    copies: &'a [Copies],
    totals: [f64; Family::ALL.len()],
}

impl Model<'_> {
    fn weight(&self, tiles: Bag) -> f64 {
        tiles
            .kinds()
            .into_iter()
            .map(|kind| f64::from(self.copies[kind.index()].drawn[tiles.count(kind)].0[3]))
            .product()
    }

    /// What claims add to the weight of these concealed sets and this pair.
    fn for_claims(&self, sets: &[Meld], pair: Kind) -> f64 {
        let of = |kind: Kind| &self.copies[kind.index()];
        let of_set = |set: &Meld| match set.is_pung() {
            true => of(set.tile()).for_pung.0[3],
            false => set.kinds().into_iter().map(|kind| of(kind).for_chow.0[3]).fold(0.0, f32::max),
        };
        sets.iter().map(of_set).chain([of(pair).for_pair.0[3]]).map(f64::from).product()
    }

    /// Each way to add so many sets and a pair to these tiles, with its weight.
    fn each(
        &self,
        sets: &[Meld],
        more: usize,
        tiles: Bag,
        chosen: &mut Vec<Meld>,
        visit: &mut dyn FnMut(&[Meld], Kind, f64),
    ) {
        let with = |more: Bag| tiles.checked_plus(more).ok().filter(|tiles| self.weight(*tiles) > 0.0);
        for pair in KindSet::PLAYING.when(more == 0) {
            with(Bag::copies(KindSet::of(pair), 2)).into_iter().for_each(|all| visit(chosen, pair, self.weight(all)));
        }
        for (at, set) in sets.iter().enumerate().filter(|_| more > 0) {
            if let Some(tiles) = with(set.tiles()) {
                chosen.push(*set);
                self.each(&sets[at..], more - 1, tiles, chosen, visit);
                chosen.pop();
            }
        }
    }

    /// The sum over each choice of so many of these kinds.
    fn choices(&self, kinds: KindSet, count: usize, copies: usize) -> f64 {
        let Some(first) = kinds.first().map(KindSet::of).filter(|_| count > 0 && kinds.len() >= count) else {
            return f64::from(count == 0);
        };
        let weight = self.weight(Bag::copies(first, copies));
        let with_it = if weight > 0.0 { weight * self.choices(kinds - first, count - 1, copies) } else { 0.0 };
        with_it + self.choices(kinds - first, count, copies)
    }

    fn list(&mut self, hand: &Hand, own_winds: KindSet) {
        let (mut totals, melded, sets) = (self.totals, hand.melds().len(), every_set());
        self.each(&sets, 4 - melded, Bag::EMPTY, &mut hand.melds().to_vec(), &mut |sets, pair, weight| {
            for (family, count) in (Split { sets, melded, pair, own_winds }).counts() {
                totals[family as usize] += weight * self.for_claims(&sets[melded..], pair) * count as f64;
            }
        });
        for knitting in KindSet::KNITTINGS.into_iter().filter(|_| melded <= 1) {
            let add = &mut |sets: &[Meld], pair, weight: f64| {
                totals[Family::KnittedStraight as usize] += weight * self.for_claims(sets, pair)
            };
            self.each(&sets, 1 - melded, knitting.into(), &mut Vec::new(), add);
        }
        if melded == 0 {
            let singles = KindSet::KNITTINGS.map(|knitting| self.choices(knitting | KindSet::HONOURS, 14, 1));
            let orphans = |pair| self.weight(Bag::from(KindSet::ORPHANS).with(KindSet::of(pair)));
            totals[Family::SevenPairs as usize] = self.choices(KindSet::PLAYING, 7, 2);
            totals[Family::KnittedSingles as usize] = singles.iter().sum();
            totals[Family::ThirteenOrphans as usize] = KindSet::ORPHANS.into_iter().map(orphans).sum();
        }
        self.totals = totals;
    }
}

#[test]
fn each_family_has_the_weight_of_all_its_hands() {
    let (random, sets, mut times_met) = (&mut Rng::with_seed(1), every_set(), [0; Family::ALL.len()]);
    for melds in [[0; 2].as_slice(), &[1; 12], &[2; 100], &[3; 200], &[4; 50]].concat() {
        let mut hand = Hand::default();
        while hand.melds().len() < melds {
            let _ = hand.add_meld(sets[random.usize(..sets.len())]);
        }
        // The fewer the melds, the fewer the copies, so that the list stays short.
        let copies = Vec::from_iter(KindSet::PLAYING.into_iter().map(|kind| {
            let most = (0..=melds).map(|_| [1, 1, 2, 3, 4][random.usize(..5)]).max().unwrap();
            let most = most.min(4 - hand.melded().count(kind));
            let weight = |count| if count == 0 { 1.0 } else { f32::from(count <= most) * (0.2 + random.f32()) };
            let in_a_lane = |weight| Lanes(std::array::from_fn(|at| if at == 3 { weight } else { 1.0 }));
            let drawn = [0, 1, 2, 3, 4, 5].map(weight).map(in_a_lane);
            let [for_chow, for_pair, for_pung] = [(); 3].map(|()| in_a_lane(1.0 + random.f32()));
            Copies { drawn, for_chow, for_pair, for_pung }
        }));
        let own_winds = (0..2).map(|_| Flag::Wind.kinds().into_iter().nth(random.usize(..4)).unwrap()).collect();
        let mut model = Model { copies: &copies, totals: [0.0; Family::ALL.len()] };
        model.list(&hand, own_winds);
        let weights = weigh(&copies, &hand, own_winds);
        for (family, listed) in Family::ALL.iter().zip(model.totals) {
            let summed = f64::from(weights[*family].0[3]);
            assert!((summed - listed).abs() <= 1e-4 * listed, "{family:?} with {hand}: {summed}, not {listed}");
            times_met[*family as usize] += usize::from(listed > 0.0);
        }
    }
    assert!(times_met.iter().all(|times| *times > 1), "{times_met:?}");
}
