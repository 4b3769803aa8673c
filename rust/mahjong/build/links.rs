//! The fans that link sets, and the best choice of them for every four sets. See `src/score/links.rs`.

use crate::Numbering;
use std::collections::BTreeSet;

macro_rules! fans {
    ($($fan:ident $key:literal $name:literal $chinese:literal $points:literal $drops:tt $says:literal $example:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[expect(dead_code, reason = "only some fans link sets")]
        enum Fan { $($fan),* }
        const POINTS: &[u32] = &[$($points),*];
    };
}
include!("../src/score/fan_table.rs");

/// A fan, and a bit for each of the four sets that it links.
type Link = (Fan, u8);

/// A chow or pung of a suit.
#[derive(Clone, Copy)]
struct Set {
    suit: usize,
    is_pung: bool,
    rank: usize,
}

/// Number 0 is no set, or one that links to nothing. Then each suit has 7 chows and 9 pungs.
const NUMBERS: usize = 49;

fn set_of(number: usize) -> Option<Set> {
    let (suit, place) = (number.checked_sub(1)? / 16, (number - 1) % 16);
    Some(Set { suit, is_pung: place >= 7, rank: if place >= 7 { place - 6 } else { place + 1 } })
}

/// The fan that exactly these sets make.
fn fan_of(sets: &mut [Set]) -> Option<Fan> {
    use Fan::*;
    sets.sort_by_key(|set| set.rank);
    let step = sets[1].rank - sets[0].rank;
    if sets.windows(2).any(|pair| pair[1].rank - pair[0].rank != step || pair[1].is_pung != pair[0].is_pung) {
        return None;
    }
    let suits = sets.iter().map(|set| 1_u8 << set.suit).fold(0, |all, suit| all | suit).count_ones();
    let (chows, pungs) = (false, true);
    #[rustfmt::skip]
    let rules = [
        // The sort of set, how many, in how many suits, and the step between their ranks.
        (chows, 4, 1, 0, QuadrupleChow),    (chows, 4, 1, 1, FourPureShiftedChows), (chows, 4, 1, 2, FourPureShiftedChows),
        (chows, 3, 1, 0, PureTripleChow),   (chows, 3, 1, 1, PureShiftedChows),     (chows, 3, 1, 2, PureShiftedChows),
        (chows, 3, 1, 3, PureStraight),     (chows, 3, 3, 0, MixedTripleChow),      (chows, 3, 3, 1, MixedShiftedChows),
        (chows, 3, 3, 3, MixedStraight),    (chows, 2, 1, 0, PureDoubleChow),       (chows, 2, 2, 0, MixedDoubleChow),
        (chows, 2, 1, 3, ShortStraight),    (chows, 2, 1, 6, TwoTerminalChows),     (pungs, 4, 1, 1, FourPureShiftedPungs),
        (pungs, 3, 1, 1, PureShiftedPungs), (pungs, 3, 3, 0, TriplePung),           (pungs, 3, 3, 1, MixedShiftedPungs),
        (pungs, 2, 2, 0, DoublePung),
    ];
    rules
        .into_iter()
        .find(|rule| (rule.0, rule.1, rule.2, rule.3) == (sets[0].is_pung, sets.len(), suits, step))
        .map(|rule| rule.4)
}

fn links_among(numbers: [usize; 4]) -> Vec<Link> {
    let link = |members: u8| {
        let chosen = (0..4).filter(|index| members >> index & 1 == 1);
        let mut sets: Vec<_> = chosen.map(|index| set_of(numbers[index])).collect::<Option<_>>()?;
        Some((fan_of(&mut sets)?, members))
    };
    let mut links: Vec<_> = (0..16_u8).filter(|members| members.count_ones() >= 2).filter_map(link).collect();
    links.sort();
    links
}

/// The highest-scoring choice in which no two sets are linked twice. `joined` has, for each set, those that
/// earlier choices have linked it to.
fn best_choice(links: &[Link], joined: [u8; 4]) -> (u32, Vec<Link>) {
    let Some((&(fan, members), rest)) = links.split_first() else { return (0, Vec::new()) };
    let without = best_choice(rest, joined);
    let touched = || joined.into_iter().filter(|group| group & members != 0);
    if touched().any(|group| (group & members).count_ones() > 1) {
        return without;
    }
    let merged = touched().fold(0, |all, group| all | group);
    let (points, mut with) = best_choice(rest, joined.map(|group| if group & members != 0 { merged } else { group }));
    with.insert(0, (fan, members));
    let points = points + POINTS[fan as usize];
    if points >= without.0 { (points, with) } else { without }
}

pub fn write_tables() {
    let (mut linkings, mut index) = (Numbering::new(), Vec::new());
    // In this order, the place of four sorted numbers is a sum of binomial coefficients.
    for d in 0..NUMBERS {
        for (c, b, a) in (0..=d).flat_map(|c| (0..=c).flat_map(move |b| (0..=b).map(move |a| (c, b, a)))) {
            let links = links_among([a, b, c, d]);
            let present: BTreeSet<_> = links.iter().map(|(fan, _)| *fan).collect();
            index.extend((linkings.number((best_choice(&links, [1, 2, 4, 8]).1, present)) as u16).to_le_bytes());
        }
    }
    crate::write("linking_of_sets.bin", index);
    let rows = linkings
        .values
        .iter()
        .map(|(chosen, present)| format!("Linking::new(&{chosen:?}, &{:?}),", Vec::from_iter(present)));
    crate::write("linkings.rs", format!("&[{}]", rows.collect::<String>()));
}
