//! Which tiles made each fan, and which fans were dropped. It reads the same count that gave the number.

use super::Fan::{self, *};
use super::count::{Count, Scorer, Sets};
use super::links::number_of;
use super::{Tally, count_split};
use crate::decompose::split::Set;
use crate::decompose::{Part, Placement, Reading, Wait};
use crate::tiles::Flag;
use crate::{Bag, Form, KindSet, Named, Wind};
use serde::{Serialize, Serializer, ser::SerializeStruct};
use std::fmt;
use tinyvec::ArrayVec;

/// A fan that counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Scored {
    /// The fan.
    pub key: Fan,
    /// Its English name.
    pub name: &'static str,
    /// What it is worth once.
    pub points: u16,
    /// How often it counts.
    pub times: u16,
    /// The two multiplied.
    pub total: u16,
    /// The groups of tiles that made it.
    pub sets: Vec<Bag>,
}

/// A fan that is present, but does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dropped {
    /// The fan.
    pub key: Fan,
    /// The fan that removed it; `None` if its sets were linked already.
    pub by: Option<Fan>,
}

impl Dropped {
    /// The key of the fan that removed it, or `linked`.
    pub fn cause(self) -> &'static str {
        self.by.map_or("linked", Fan::name)
    }
}

impl Serialize for Dropped {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Dropped", 2)?;
        fields.serialize_field("key", &self.key)?;
        fields.serialize_field("by", self.cause())?;
        fields.end()
    }
}

impl Tally {
    fn count(&self) -> Count {
        crate::cpu::fastest(
            #[inline(always)]
            || {
                let (scorer, split) = (Scorer::new(&self.hand, &self.context), &self.best.split);
                count_split(&scorer, &self.hand.held(), split, Sets::of(split), self.best.finish)
            },
        )
    }

    /// The split that was scored, and the winning tile's place in it.
    pub fn split(&self) -> Reading {
        let places = self.winning.map(|tile| self.best.split.placements(tile)).unwrap_or_default();
        let waits = [(EdgeWait, Wait::Edge), (ClosedWait, Wait::Closed), (SingleWait, Wait::Pair)];
        let scored = waits.into_iter().find(|(fan, _)| self.best.finish.fans.contains(*fan)).map(|(_, wait)| wait);
        let misfit = |place: &Placement| {
            (
                place.wait != scored,
                place.wait == Some(Wait::Pung),
                waits.iter().any(|(_, wait)| place.wait == Some(*wait)),
            )
        };
        self.best.split.reading(&self.hand, places.into_iter().min_by_key(misfit).unwrap_or_default())
    }

    /// The fans that count, highest first.
    pub fn fans(&self) -> Vec<Scored> {
        let (count, reading) = (self.count(), self.split());
        let scored = |fan: Fan| {
            let times = match fan {
                TileHog => count.hogs.len() as u16,
                PungOfTerminalsOrHonours => count.outside_pungs.len() as u16,
                FlowerTiles => self.flowers(),
                _ => 1 + if fan == count.linking.repeated.0 { count.linking.repeated.1.into() } else { 0 },
            };
            let points = self.context.rules.points(fan);
            Scored {
                key: fan,
                name: fan.title(),
                points,
                times,
                total: points * times,
                sets: self.tiles_of(fan, &count, &reading),
            }
        };
        self.keys().into_iter().map(scored).collect()
    }

    /// The fans that were present and do not count at all, in the rulebook's order.
    pub fn dropped(&self) -> Vec<Dropped> {
        let (count, book) = (self.count(), self.context.rules.book());
        let dropped = |key: Fan| {
            let dropper = count.standing.iter().find(|fan| book.drops(*fan).contains(key));
            let absorber = (key == PungOfTerminalsOrHonours).then_some(NineGates);
            Dropped { key, by: dropper.or(absorber) }
        };
        ((count.present | count.linking.present) - count.standing).iter().map(dropped).collect()
    }

    /// The sets of each link of this fan.
    fn linked_sets(&self, fan: Fan, count: &Count) -> Vec<Bag> {
        let melds = self.hand.melds().iter().map(|meld| (number_of(Set::from(*meld)), meld.tiles()));
        let mut sets: ArrayVec<[_; 4]> =
            self.best.split.sets.iter().map(|set| (number_of(*set), set.tiles())).chain(melds).collect();
        sets.resize(4, (0, Bag::EMPTY));
        sets.sort_unstable();
        let links = count.linking.links.iter().filter(|(linked, _)| *linked == fan);
        links
            .flat_map(|(_, members)| (0..4).filter(move |index| members >> index & 1 == 1))
            .map(|index| sets[index].1)
            .collect()
    }

    fn tiles_of(&self, fan: Fan, count: &Count, reading: &Reading) -> Vec<Bag> {
        let copies = |kinds: KindSet, copies| {
            kinds.into_iter().map(|kind| Bag::copies(KindSet::of(kind), copies)).collect::<Vec<_>>()
        };
        let pair = reading.pair.map(|kind| Bag::copies(KindSet::of(kind), 2));
        let sets = || reading.sets.iter().map(|set| set.tiles);
        let pungs = |kinds: KindSet| sets().filter(|tiles| tiles.at_least(3).meets(kinds)).collect::<Vec<_>>();
        let of_wind = |wind: Option<Wind>| pungs(wind.map(Wind::kind).into_iter().collect());
        match fan {
            _ if count.linking.chosen.contains(fan) => self.linked_sets(fan, count),
            BigFourWinds | BigThreeWinds => pungs(Flag::Wind.kinds()),
            LittleFourWinds => pungs(Flag::Wind.kinds()).into_iter().chain(pair).collect(),
            BigThreeDragons | TwoDragonPungs | DragonPung => pungs(Flag::Dragon.kinds()),
            LittleThreeDragons => pungs(Flag::Dragon.kinds()).into_iter().chain(pair).collect(),
            PrevalentWind => of_wind(self.context.prevailing),
            SeatWind => of_wind(self.context.seat),
            PungOfTerminalsOrHonours => pungs(count.outside_pungs),
            FourConcealedPungs | ThreeConcealedPungs | TwoConcealedPungs => pungs(count.concealed_pungs),
            FourKongs | ThreeKongs | TwoMeldedKongs | ConcealedAndMeldedKong | MeldedKong => {
                sets().filter(|tiles| tiles.len() == 4).collect()
            }
            TwoConcealedKongs | ConcealedKong => {
                self.hand.melds().iter().filter(|meld| meld.is_concealed()).map(|meld| meld.tiles()).collect()
            }
            TileHog => copies(count.hogs, 4),
            KnittedStraight if reading.form == Form::KnittedStraight => sets()
                .filter(|tiles| tiles.kinds().is_within(self.best.split.knitting) && tiles.kinds().len() == 3)
                .collect(),
            KnittedStraight => vec![reading.singles.only(Flag::Suit.kinds())],
            EdgeWait | ClosedWait | SingleWait if reading.placement.part == Some(Part::Pair) => {
                pair.into_iter().collect()
            }
            EdgeWait | ClosedWait => {
                reading.placement.index.map(|index| reading.sets[index].tiles).into_iter().collect()
            }
            LastTileDraw | LastTileClaim | OutWithReplacementTile | RobbingTheKong | LastTile | SelfDrawn => {
                copies(self.winning.into_iter().collect(), 1)
            }
            FlowerTiles => copies(self.hand.flowers(), 1),
            _ if reading.form == Form::SevenPairs => {
                reading.singles.tiles().flat_map(|kind| copies(KindSet::of(kind), 2)).collect()
            }
            _ if reading.sets.is_empty() => vec![self.hand.concealed()],
            _ => sets().chain(pair).collect(),
        }
    }
}

/// As in `Tile Hog x2 (4), Self-Drawn (1) = 5`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fans: Vec<_> = self.fans().iter().map(|fan| format!("{} ({})", fan.label(), fan.total)).collect();
        write!(f, "{} = {}", fans.join(", "), self.points())
    }
}

impl Scored {
    /// The name, and how often it counts if that is more than once.
    pub fn label(&self) -> String {
        if self.times == 1 { self.name.into() } else { format!("{} x{}", self.name, self.times) }
    }
}
