//! The weight of the three chows of a fan by themselves. Beside its family's, that says how much of the way is in the
//! fan, which only a few tiles can make, and how much in the rest of the hand, which many can.

use super::sums::Copies;
use crate::lanes::Lanes;
use crate::rivals::CHOW_FANS;
use mahjong::Hand;
use mahjong::score::Fan;

/// Each sum with its least fan. The last two are the heaviest single way, and the root of the summed squares of them all.
pub(super) const SUMS: [(&str, Fan); 6] = [
    ("core_shifted", Fan::MixedShiftedChows),
    ("core_mixed", Fan::MixedStraight),
    ("core_pure_shifted", Fan::PureShiftedChows),
    ("core_pure", Fan::PureStraight),
    ("core_most", Fan::MixedShiftedChows),
    ("core_few", Fan::MixedShiftedChows),
];

/// Each tile of a melded chow has the weight of a tile that is held.
#[inline(always)]
pub(super) fn weigh(copies: &[Copies], hand: &Hand, held: f32) -> [Lanes; SUMS.len()] {
    let chows = hand.melds().iter().filter(|meld| !meld.is_pung());
    let melded = chows.fold(0_u32, |lows, meld| lows | 1 << meld.tile().index());
    let whole = Lanes::all(held * held * held);
    let mut apart = [whole; 25];
    for (low, weight) in apart.iter_mut().enumerate().filter(|(low, _)| melded >> low & 1 == 0) {
        *weight = copies[low][1] * copies[low + 1][1] * copies[low + 2][1];
    }
    let mut sums = [Lanes::ZERO; SUMS.len()];
    for (fan, lows @ [a, b, c]) in &CHOW_FANS {
        let hidden = lows.iter().filter(|low| melded >> **low & 1 == 0);
        if hand.melds().len() + hidden.clone().count() > 4 {
            continue;
        }
        let weight = if *fan == Fan::PureShiftedChows {
            let (mut needed, mut weight) = ([0; 7], Lanes::ONE);
            lows.iter().filter(|low| melded >> **low & 1 == 1).for_each(|_| weight = weight * whole);
            hidden.for_each(|low| needed[low - a..][..3].iter_mut().for_each(|count| *count += 1));
            needed.iter().zip(&copies[*a..]).fold(weight, |weight, (count, copies)| weight * copies[*count])
        } else {
            apart[*a] * apart[*b] * apart[*c]
        };
        let place = match fan {
            Fan::MixedShiftedChows => 0,
            Fan::PureShiftedChows => 2,
            Fan::PureStraight => 3,
            _ => 1,
        };
        sums[place] += weight;
        sums[4] = sums[4].max(weight);
        sums[5] += weight * weight;
    }
    sums[5] = sums[5].map(f32::sqrt);
    sums
}
