//! A rival's routes: what its melds and discards point to, and the tiles that each fan still needs.

use super::PATTERNS;
use super::odds::{Guess, WEIGHTS, chances};
use crate::rounded_chance;
use mahjong::score::Fan;
use mahjong::tiles::{Flag, Suit};
use mahjong::{Bag, Group, KindSet, Meld, Seat};
use serde::Serialize;
use std::collections::BTreeMap;
use table::seat::Knowledge;

const MOST_ROUTES: usize = 3;
const FEW_KINDS: usize = 7;
/// One suit and the honours.
const KINDS_OF_A_FLUSH: usize = 16;
const LEAST_CHANCE: f32 = 0.15;
/// A route wants the tiles of each of its guesses that has this part of its chance.
const LEAST_PART: f32 = 0.25;

/// The fans that are looked for. Each has its own weight for each term.
const FANS: [Fan; 18] = [
    Fan::MixedTripleChow,
    Fan::MixedShiftedChows,
    Fan::MixedStraight,
    Fan::PureShiftedChows,
    Fan::PureStraight,
    Fan::HalfFlush,
    Fan::FullFlush,
    Fan::AllPungs,
    Fan::AllTypes,
    Fan::UpperFour,
    Fan::LowerFour,
    Fan::LesserHonoursAndKnittedTiles,
    Fan::TwoDragonPungs,
    Fan::LittleThreeDragons,
    Fan::BigThreeDragons,
    Fan::BigThreeWinds,
    Fan::LittleFourWinds,
    Fan::BigFourWinds,
];

/// What is weighed of each guess, with the weight from which fitting starts. Rare fans stay near those.
const TERMS: [(&str, f32); 9] = [
    ("always", -5.0),
    ("one meld fits", 2.5),
    ("two fit", 3.0),
    ("three fit", 2.0),
    ("melds that are no part of it", -0.5),
    ("discards that it wants", -0.5),
    ("discards that it cannot use", 0.0),
    ("wanted kinds that are nearly gone", -0.7),
    ("it is made already", 3.0),
];

/// The weights from which fitting starts.
pub fn first_weights() -> Vec<f32> {
    FANS.iter().flat_map(|_| TERMS.map(|(_, weight)| weight)).collect()
}

/// A fan that a rival may be building.
#[derive(Clone, Debug, Serialize)]
pub struct RivalRoute {
    /// The fan.
    pub fan: Fan,
    /// The chance that it is the rival's main one.
    pub chance: f64,
    /// The kinds that the fan still needs; none if its melds have made it.
    pub wants: KindSet,
}

impl RivalRoute {
    /// Whether what it wants is one suit, or a few tiles. Only then does it tell a player what to keep back.
    pub fn is_narrow(&self) -> bool {
        let is_flush = matches!(self.fan, Fan::HalfFlush | Fan::FullFlush);
        !self.wants.is_empty() && self.wants.len() <= if is_flush { KINDS_OF_A_FLUSH } else { FEW_KINDS }
    }
}

/// One way for a rival to make a fan.
struct Way {
    fan: Fan,
    /// How many of its melds are part of that.
    fitting: usize,
    wants: KindSet,
}

/// What a seat sees of one rival.
pub struct Signs {
    exposed: Vec<Meld>,
    melds: usize,
    thrown: Bag,
    out_of_sight: Bag,
}

impl Signs {
    /// Reads the board.
    pub fn of(known: &Knowledge, seat: Seat) -> Signs {
        let board = &known.board;
        let thrown = board.discards_of(seat).fold(Bag::EMPTY, |tiles, thrown| tiles.with(KindSet::of(thrown.tile)));
        let out_of_sight = known.unseen().plus(known.hand.concealed());
        Signs { exposed: board.exposed_of(seat).collect(), melds: board.melds[seat].len(), thrown, out_of_sight }
    }

    fn of_chows(&self) -> impl Iterator<Item = Way> {
        PATTERNS.iter().filter_map(|(fan, chows)| {
            let hidden = chows.iter().filter(|chow| !self.exposed.iter().any(|meld| meld.kinds() == **chow));
            let (count, wants) = hidden.fold((0, KindSet::EMPTY), |(count, kinds), chow| (count + 1, kinds | *chow));
            let is_possible = self.melds + count <= 4 && wants.is_within(self.out_of_sight.kinds());
            is_possible.then_some(Way { fan: *fan, fitting: 3 - count, wants })
        })
    }

    /// The fans that every tile of the hand must fit.
    fn of_whole_hand(&self) -> impl Iterator<Item = Way> {
        let flushes = Group::SUITS
            .into_iter()
            .flat_map(|suit| [(Fan::FullFlush, suit.kinds()), (Fan::HalfFlush, suit.kinds() | KindSet::HONOURS)]);
        let ends = [
            (Fan::UpperFour, const { KindSet::of_ranks("6789") }),
            (Fan::LowerFour, const { KindSet::of_ranks("1234") }),
        ];
        let within =
            flushes.chain(ends).filter(|(_, kinds)| self.exposed.iter().all(|meld| meld.kinds().is_within(*kinds)));
        let pungs =
            self.exposed.iter().all(|meld| meld.is_pung()).then_some((Fan::AllPungs, self.out_of_sight.at_least(2)));
        let knitted = (self.melds == 0).then_some((Fan::LesserHonoursAndKnittedTiles, KindSet::HONOURS));

        let types = [Suit::Characters, Suit::Dots, Suit::Bamboo, Suit::Wind, Suit::Dragon].into_iter().map(Suit::kinds);
        let missing =
            Vec::from_iter(types.filter(|kinds| !self.exposed.iter().any(|meld| kinds.contains(meld.tile()))));
        let all_types =
            (missing.len() + self.exposed.len() == 5).then(|| (Fan::AllTypes, missing.into_iter().flatten().collect()));
        let way = |(fan, kinds): (Fan, KindSet)| Way {
            fan,
            fitting: self.exposed.len(),
            wants: kinds & self.out_of_sight.kinds(),
        };
        within.chain(pungs).chain(knitted).chain(all_types).map(way)
    }

    fn of_honours(&self) -> impl Iterator<Item = Way> {
        // Each fan's family, the pungs that it needs, and whether its pair is of that family too.
        let fans = [
            (Fan::TwoDragonPungs, Flag::Dragon, 2, false),
            (Fan::LittleThreeDragons, Flag::Dragon, 2, true),
            (Fan::BigThreeDragons, Flag::Dragon, 3, false),
            (Fan::BigThreeWinds, Flag::Wind, 3, false),
            (Fan::LittleFourWinds, Flag::Wind, 3, true),
            (Fan::BigFourWinds, Flag::Wind, 4, false),
        ];
        fans.into_iter().filter_map(|(fan, family, pungs, has_pair): (Fan, Flag, usize, bool)| {
            let melded = self.exposed.iter().map(|meld| meld.tile()).collect::<KindSet>() & family.kinds();
            let more = pungs.checked_sub(melded.len()).filter(|more| *more <= 1 && self.melds + more <= 4)?;
            let copies = if has_pair { 2 } else { 3 };
            let wants = (self.out_of_sight.at_least(copies) & (family.kinds() - melded)).when(more > 0 || has_pair);
            (wants.len() >= more + usize::from(has_pair)).then_some(Way { fan, fitting: melded.len(), wants })
        })
    }

    fn ways(&self) -> Vec<Way> {
        self.of_chows().chain(self.of_whole_hand()).chain(self.of_honours()).collect()
    }

    fn guesses_of(&self, ways: &[Way]) -> Vec<Guess> {
        let guess = |&Way { fan, fitting, wants }: &Way| {
            let (wanted, scarce) = (self.thrown.only(wants).len(), wants - self.out_of_sight.at_least(2));
            let values = [
                1,
                usize::from(fitting >= 1),
                usize::from(fitting >= 2),
                usize::from(fitting >= 3),
                self.melds - fitting.min(self.melds),
                wanted,
                self.thrown.len() - wanted,
                scarce.len(),
                usize::from(wants.is_empty()),
            ];
            let first = FANS.iter().position(|known| *known == fan).expect("each way's fan is listed") * TERMS.len();
            Guess { fan: Some(fan), terms: (first..).zip(values.map(|value| value as f32)).collect() }
        };
        ways.iter().map(guess).chain([Guess { fan: None, terms: Default::default() }]).collect()
    }

    /// A guess for each way, and then one for any other.
    pub fn guesses(&self) -> Vec<Guess> {
        self.guesses_of(&self.ways())
    }

    /// The likeliest routes first. With no meld and few discards there is nothing to go by.
    pub fn routes(&self) -> Vec<RivalRoute> {
        const TELLING_DISCARDS: usize = 6;
        if self.exposed.is_empty() && self.thrown.len() < TELLING_DISCARDS {
            return Vec::new();
        }
        let (ways, mut by_fan) = (self.ways(), BTreeMap::<Fan, Vec<(f32, &Way)>>::new());
        for (way, chance) in ways.iter().zip(chances(&self.guesses_of(&ways), &WEIGHTS)) {
            by_fan.entry(way.fan).or_default().push((chance, way));
        }
        let route = |(fan, ways): (Fan, Vec<(f32, &Way)>)| {
            let chance: f32 = ways.iter().map(|(chance, _)| chance).sum();
            let mut leading = ways.iter().filter(|(own, _)| *own >= LEAST_PART * chance).peekable();
            let is_telling = chance >= LEAST_CHANCE && leading.peek().is_some();
            let wants: KindSet = leading.flat_map(|(_, way)| way.wants).collect();
            // While the suit of a half flush is not known, only the honours are sure to be wanted.
            let is_open = fan == Fan::HalfFlush && wants.len() > KINDS_OF_A_FLUSH;
            let wants = if is_open { wants & KindSet::HONOURS } else { wants };
            is_telling.then(|| RivalRoute { fan, chance: rounded_chance(chance), wants })
        };
        let mut routes = Vec::from_iter(by_fan.into_iter().filter_map(route));
        routes.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        routes.truncate(MOST_ROUTES);
        routes
    }
}
