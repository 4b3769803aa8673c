//! The ways to read a complete hand as sets and a pair, and where its winning tile sits.

pub(crate) mod split;
#[cfg(test)]
mod tests;

use crate::hand::HandError;
use crate::{Bag, Form, Group, Hand, Kind, Meld, MeldKind, Named};
use serde::Serialize;
use split::{Set, Split, splits_of};
use tinyvec::ArrayVec;

named_enum! {
    /// The part of a split that holds the winning tile.
    pub enum Part as "part" {
        Set = "set",
        Pair = "pair",
        Single = "single",
    }
}

named_enum! {
    /// The shape that the winning tile finished.
    pub enum Wait as "wait" {
        Edge = "edge",
        Closed = "closed",
        TwoSided = "two_sided",
        Pair = "pair",
        Pung = "pung",
        Single = "single",
        Knit = "knit",
    }
}

/// One reading of a complete hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    /// Which of the five forms it is.
    pub form: Form,
    /// The pair, in the forms that have exactly one.
    pub pair: Option<Kind>,
    /// The kinds of the forms without sets; for seven pairs, one for each pair.
    pub singles: Bag,
    /// The concealed sets, then the melds in their order.
    pub sets: Vec<ReadSet>,
    /// Where the winning tile is.
    pub placement: Placement,
}

/// A set in a [`Reading`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ReadSet {
    /// `chow`, `pung`, `kong` or `knit`.
    pub kind: &'static str,
    /// Its tiles.
    pub tiles: Bag,
    /// Whether it is hidden from the other seats.
    pub concealed: bool,
    /// Whether it is one of the hand's melds.
    pub melded: bool,
}

/// Where the winning tile sits in a [`Reading`]. All is `None` without a winning tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Placement {
    /// The part that holds it.
    #[serde(rename = "in")]
    pub part: Option<Part>,
    /// Which of the sets, if a set holds it.
    pub index: Option<usize>,
    /// The shape that it finished.
    pub wait: Option<Wait>,
}

/// A tile can be in four sets, or in two and the pair.
type Placements = ArrayVec<[Placement; 4]>;

impl Set {
    /// The shape that this tile of the set finishes.
    pub(crate) fn wait(self, tile: Kind) -> Wait {
        match (self.tile.rank(), tile.id() - self.tile.id()) {
            _ if self.is_pung => Wait::Pung,
            (_, 1) => Wait::Closed,
            (1, 2) | (7, 0) => Wait::Edge,
            _ => Wait::TwoSided,
        }
    }
}

impl Split {
    /// The concealed sets in table order. A knitted set comes with no [`Set`].
    fn concealed_sets(&self) -> ArrayVec<[(Bag, Option<Set>); 4]> {
        let mut sets = ArrayVec::<[(Bag, Option<Set>); 4]>::new();
        if !self.knitting.is_empty() {
            sets.extend(Group::SUITS.map(|suit| (Bag::from(self.knitting & suit.kinds()), None)));
        }
        sets.extend(self.sets.iter().map(|set| (set.tiles(), Some(*set))));
        // Of sets that start alike, a pung is first and a knitted set last.
        sets.sort_by_key(|(tiles, set)| (tiles.kinds().first(), set.is_none(), set.is_some_and(|set| !set.is_pung)));
        sets
    }

    /// Each different place that the winning tile can take.
    pub(crate) fn placements(&self, winning: Kind) -> Placements {
        let place = |part, index, wait| Placement { part: Some(part), index, wait: Some(wait) };
        let sets = self.concealed_sets();
        let mut places = Placements::new();
        for (index, &(tiles, set)) in sets.iter().enumerate() {
            if tiles.kinds().contains(winning) && !sets[..index].contains(&(tiles, set)) {
                places.push(place(Part::Set, Some(index), set.map_or(Wait::Knit, |set| set.wait(winning))));
            }
        }
        if self.pair == Some(winning) {
            places.push(place(Part::Pair, None, Wait::Pair));
        }
        if places.is_empty() {
            places.push(place(
                Part::Single,
                None,
                if self.form == Form::SevenPairs { Wait::Pair } else { Wait::Single },
            ));
        }
        places
    }

    pub(crate) fn reading(&self, hand: &Hand, placement: Placement) -> Reading {
        let concealed = self.concealed_sets().into_iter().map(|(tiles, set)| {
            let kind = set.map_or("knit", |set| if set.is_pung { MeldKind::Pung } else { MeldKind::Chow }.name());
            ReadSet { kind, tiles, concealed: true, melded: false }
        });
        let melded = |meld: &Meld| ReadSet {
            kind: meld.kind().name(),
            tiles: meld.tiles(),
            concealed: meld.is_concealed(),
            melded: true,
        };
        let tiles = hand.concealed();
        let singles = match self.form {
            Form::Standard | Form::KnittedStraight => Bag::EMPTY,
            Form::SevenPairs => Bag::from(tiles.kinds()).with(tiles.at_least(4)),
            Form::ThirteenOrphans | Form::HonoursKnitted => tiles.kinds().into(),
        };
        let sets = concealed.chain(hand.melds().iter().map(melded)).collect();
        Reading { form: self.form, pair: self.pair, singles, sets, placement }
    }
}

/// Whether the hand is 14 tiles in one of the five forms.
pub fn is_complete(hand: &Hand) -> bool {
    !splits_of(hand).is_empty()
}

/// Every reading of the hand, once for each different place that the winning tile can take. A winning kind
/// that is only in a meld has no place.
///
/// ```
/// # use mahjong::decompose::decompose;
/// let hand = "111222333m 789p EE".parse()?;
/// assert_eq!(decompose(&hand, None)?.len(), 2); // three pungs, or three chows
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn decompose(hand: &Hand, winning: Option<Kind>) -> Result<Vec<Reading>, HandError> {
    let winning = winning.filter(|tile| !(hand.melded().kinds() - hand.concealed().kinds()).contains(*tile));
    hand.require_winning(winning)?;
    let mut readings = Vec::new();
    for split in splits_of(hand) {
        let placements = winning.map_or(Placements::from_iter([Placement::default()]), |tile| split.placements(tile));
        readings.extend(placements.into_iter().map(|placement| split.reading(hand, placement)));
    }
    Ok(readings)
}
