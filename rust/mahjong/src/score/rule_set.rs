//! The two rule sets, as data.

use super::Fan::{self, *};
use super::FanSet;
use crate::Named;

named_enum! {
    /// Whose rules apply: the World Mahjong Organization's book of 2006, or the Botzone judge's.
    #[derive(Default)]
    pub enum RuleSet as "rule set" {
        #[default]
        Wmo = "wmo",
        Botzone = "botzone",
    }
}

const FANS: usize = Fan::COUNT + 1;

/// A rule set, laid out for speed.
pub(super) struct Rulebook {
    /// For each byte of a [`FanSet`], the points of each value of it.
    points: [[u16; 256]; FANS.div_ceil(8)],
    drops: [FanSet; FANS],
    droppers: FanSet,
    /// How many pungs of terminals nine gates takes for its own.
    pub nine_gates_absorbs: u8,
    /// What is added to three or four kongs, by how many of them are concealed.
    pub among_many_kongs: [FanSet; 5],
}

static WMO: Rulebook = Rulebook {
    among_many_kongs: [
        FanSet::EMPTY,
        FanSet::of(&[ConcealedKong]),
        FanSet::of(&[TwoConcealedKongs]),
        FanSet::EMPTY,
        FanSet::EMPTY,
    ],
    ..Rulebook::new(&[], &[], 4)
};

static BOTZONE: Rulebook = Rulebook::new(
    &[(TwoConcealedKongs, 6), (ConcealedAndMeldedKong, 5)],
    &[
        (AllGreen, HalfFlush),
        (AllTerminals, DoublePung),
        // These hands are concealed by nature, so drawing the last tile is only Self-Drawn.
        (NineGates, FullyConcealedHand),
        (SevenShiftedPairs, FullyConcealedHand),
        (ThirteenOrphans, FullyConcealedHand),
        (FourConcealedPungs, FullyConcealedHand),
        (SevenPairs, FullyConcealedHand),
        (GreaterHonoursAndKnittedTiles, FullyConcealedHand),
        (LesserHonoursAndKnittedTiles, FullyConcealedHand),
    ],
    1,
);

impl Rulebook {
    /// The fan table, with other points for some fans and more drops.
    const fn new(other_points: &[(Fan, u16)], more_drops: &[(Fan, Fan)], nine_gates_absorbs: u8) -> Rulebook {
        let (points, drops) = ([[0; 256]; FANS.div_ceil(8)], [FanSet::EMPTY; FANS]);
        let among_many_kongs = [FanSet::EMPTY; 5];
        let mut book = Rulebook { points, drops, droppers: FanSet::EMPTY, nine_gates_absorbs, among_many_kongs };
        let mut index = 0;
        while index < FANS {
            let fan = Fan::ALL[index];
            let (mut points, mut drops, mut other_points, mut more_drops) =
                (fan.points(), fan.drops(), other_points, more_drops);
            while let [(changed, to), rest @ ..] = other_points {
                (points, other_points) = (if *changed as usize == index { *to } else { points }, rest);
            }
            while let [(dropper, dropped), rest @ ..] = more_drops {
                (drops, more_drops) = (drops.union(dropped.when(*dropper as usize == index)), rest);
            }
            book.drops[index] = drops;
            book.droppers = book.droppers.union(fan.when(drops.0 != 0));
            let mut byte = 0;
            while byte < 256 {
                book.points[index / 8][byte] += points * (byte >> (index % 8) & 1) as u16;
                byte += 1;
            }
            index += 1;
        }
        book
    }

    /// The points of the fans, each taken once.
    #[inline(always)]
    pub fn points(&self, fans: FanSet) -> u16 {
        self.points.iter().zip(fans.0.to_le_bytes()).map(|(points, byte)| points[usize::from(byte)]).sum()
    }

    #[inline(always)]
    pub fn points_of(&self, fan: Fan) -> u16 {
        self.points[fan as usize / 8][1 << (fan as usize % 8)]
    }

    pub fn drops(&self, fan: Fan) -> FanSet {
        self.drops[fan as usize]
    }

    /// Goes down the table, letting each fan that still stands remove those that it drops.
    #[inline(always)]
    pub fn standing(&self, present: FanSet) -> FanSet {
        let (mut standing, mut pending) = (present, (present & self.droppers).0);
        while let Some(drops) = self.drops.get(pending.trailing_zeros() as usize) {
            standing = standing - *drops;
            pending &= (pending - 1) & standing.0;
        }
        standing
    }
}

impl RuleSet {
    #[inline(always)]
    pub(super) fn book(self) -> &'static Rulebook {
        [&WMO, &BOTZONE][self as usize]
    }

    /// What a fan is worth.
    pub fn points(self, fan: Fan) -> u16 {
        self.book().points_of(fan)
    }

    /// The fans that a fan removes.
    pub fn drops(self, fan: Fan) -> FanSet {
        self.book().drops(fan)
    }

    /// The other rule set.
    pub fn other(self) -> RuleSet {
        RuleSet::ALL[1 - self as usize]
    }
}
