//! The fans that depend only on which kinds a hand holds.

use super::Fan::{self, *};
use super::FanSet;
use crate::hand::holding::GROUPS;
use crate::tiles::{Flag, Suit};
use crate::{Group, KindSet};

/// Each fan of the form "only these kinds".
const ONLY: [(Fan, KindSet); 12] = [
    (AllGreen, Flag::Green.kinds()),
    (AllTerminals, Flag::Terminal.kinds()),
    (AllHonours, KindSet::HONOURS),
    (AllTerminalsAndHonours, KindSet::ORPHANS),
    (UpperTiles, KindSet::of_ranks("789")),
    (MiddleTiles, KindSet::of_ranks("456")),
    (LowerTiles, KindSet::of_ranks("123")),
    (UpperFour, KindSet::of_ranks("6789")),
    (LowerFour, KindSet::of_ranks("1234")),
    (ReversibleTiles, Flag::Reversible.kinds()),
    (AllSimples, Flag::Simple.kinds()),
    (NoHonours, Flag::Suit.kinds()),
];
const FAMILIES: [Suit; 5] = [Suit::Characters, Suit::Dots, Suit::Bamboo, Suit::Wind, Suit::Dragon];

/// For each choice of ranks in each group: a bit for each row of `ONLY` that it spoils, then one for each family
/// that it has.
static MARKS: [[u32; 512]; GROUPS] = {
    let (mut table, mut index) = ([[0; 512]; GROUPS], 0);
    while index < GROUPS * 512 {
        let (group, ranks, mut bit) = (Group::ALL[index / 512], index % 512, 0);
        while bit < ONLY.len() + FAMILIES.len() {
            let marking = if bit < ONLY.len() {
                !ONLY[bit].1.ranks_in(group)
            } else {
                FAMILIES[bit - ONLY.len()].kinds().ranks_in(group)
            };
            table[group as usize][ranks] |= ((ranks & marking != 0) as u32) << bit;
            bit += 1;
        }
        index += 1;
    }
    table
};

/// The fans that stand when these rows of `ONLY` are spoilt.
static UNSPOILT: [FanSet; 1 << ONLY.len()] = {
    let (mut table, mut spoilt) = ([FanSet::EMPTY; 1 << ONLY.len()], 0);
    while spoilt < table.len() {
        let (mut fans, mut row) = (FanSet::EMPTY, 0);
        while row < ONLY.len() {
            let needs_some_of_each = matches!(ONLY[row].0, AllTerminalsAndHonours);
            let is_one_sided = fans.contains(AllTerminals) || fans.contains(AllHonours);
            fans = fans.union(ONLY[row].0.when(spoilt >> row & 1 == 0 && !(needs_some_of_each && is_one_sided)));
            row += 1;
        }
        table[spoilt] = fans;
        spoilt += 1;
    }
    table
};

static OF_FAMILIES: [FanSet; 32] = {
    let (mut table, mut families) = ([FanSet::EMPTY; 32], 0_usize);
    while families < 32 {
        let (suits, has_honours) = ((families & 7).count_ones(), families > 7);
        let flush = if has_honours { HalfFlush } else { FullFlush }.when(suits == 1);
        table[families] = flush.union(OneVoidedSuit.when(suits == 2)).union(AllTypes.when(families == 31));
        families += 1;
    }
    table
};

#[inline(always)]
pub(super) fn tile_fans(kinds: KindSet) -> FanSet {
    let marks = Group::ALL.into_iter().fold(0, |marks, group| marks | MARKS[group][kinds.ranks_in(group)]) as usize;
    UNSPOILT[marks % UNSPOILT.len()] | OF_FAMILIES[marks >> ONLY.len() & 31]
}
