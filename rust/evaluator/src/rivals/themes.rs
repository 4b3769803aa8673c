//! The fans that melds and discards point to, besides those of three chows.

use super::chows::Chows;
use super::tiles::Tiles;
use crate::net::flag;
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Group, KindSet, Meld};
use table::seat::Knowledge;

const ENDS: [KindSet; 3] = [KindSet::of_ranks("1234"), KindSet::of_ranks("456"), KindSet::of_ranks("6789")];
const NEAR_OUTSIDE: KindSet = KindSet::of_ranks("123789").union(KindSet::HONOURS);

/// The kinds that would go with all of some melds in each sort of hand. None do if there is no meld.
pub(super) struct Themes {
    pub flush: KindSet,
    pub all_types: KindSet,
    /// In the upper, middle or lower ranks alone.
    pub ranks: KindSet,
    pub outside: KindSet,
    pub simples: KindSet,
    /// The dragon that two pungs lack, or the wind that three do.
    pub last_honour: KindSet,
}

impl Themes {
    pub fn of(melds: &[Meld]) -> Themes {
        let melded = melds.iter().fold(KindSet::EMPTY, |kinds, meld| kinds | meld.kinds());
        let fitting = |sorts: &[KindSet]| {
            let fit = sorts.iter().filter(|kinds| !melds.is_empty() && melded.is_within(**kinds));
            fit.fold(KindSet::EMPTY, |all, kinds| all | *kinds)
        };
        let [winds, dragons] = [Flag::Wind.kinds(), Flag::Dragon.kinds()];
        let lacking =
            Group::SUITS.map(Group::kinds).into_iter().chain([winds, dragons]).filter(|kinds| !kinds.meets(melded));
        let last_of = |honours: KindSet| (honours - melded).when((honours - melded).len() == 1);
        Themes {
            flush: fitting(&Group::SUITS.map(|suit| suit.kinds() | KindSet::HONOURS)),
            all_types: lacking
                .clone()
                .fold(KindSet::EMPTY, KindSet::union)
                .when(!melds.is_empty() && lacking.count() + melds.len() == 5),
            ranks: fitting(&ENDS),
            outside: fitting(&[NEAR_OUTSIDE]).when(melds.iter().copied().all(Meld::is_outside)),
            simples: fitting(&[Flag::Simple.kinds()]),
            last_honour: last_of(winds) | last_of(dragons),
        }
    }

    /// Those that say more with each meld.
    pub fn growing(&self) -> [KindSet; 5] {
        [self.flush, self.all_types, self.ranks, self.outside, self.simples]
    }
}

/// By kind, how likely a rival with so many melds is to need it for a knitted hand. After them comes the same for any.
pub(super) fn knitted(tiles: &Tiles, melds: usize) -> [f32; KINDS + 1] {
    let mut needs = [0.0; KINDS + 1];
    if melds <= 1 {
        let fit = |at: usize| 1.0 - 0.55 * tiles.each[at].threw.ever.min(1.5);
        let kept = |kinds: KindSet| kinds.into_iter().map(|kind| fit(kind.index())).product::<f32>();
        let by_chance = kept(Flag::Suit.kinds()).sqrt();
        for knitting in KindSet::KNITTINGS {
            let weight = 0.03 * kept(knitting) / by_chance;
            needs[KINDS] += weight;
            knitting.into_iter().for_each(|kind| needs[kind.index()] += weight);
        }
    }
    let share = 1.0 / (1.0 + needs[KINDS]);
    needs.map(|weight| weight * share)
}

/// By kind, how plainly the seat's own melds ask for it: for three chows, and for a big hand. Its rivals will be slow to
/// throw such a tile.
pub(super) fn feared(known: &Knowledge) -> [[f32; 2]; KINDS] {
    let (mut feared, melds) = ([[0.0; 2]; KINDS], Vec::from_iter(known.board.exposed_of(known.seat)));
    if !melds.is_empty() {
        let (mut fits, Themes { flush, last_honour, .. }) = ([0.8; KINDS], Themes::of(&melds));
        known.board.discards_of(known.seat).for_each(|thrown| fits[thrown.tile.index()] = 0.25);
        for (low, share) in Chows::of(&melds, melds.len(), &fits).needed.into_iter().enumerate() {
            feared[low..low + 3].iter_mut().for_each(|[own, _]| *own += share * melds.len() as f32);
        }
        for kind in flush | last_honour {
            feared[kind.index()][1] = (melds.len() - 1) as f32 * (0.5 + flag(last_honour.contains(kind)));
        }
    }
    feared
}
