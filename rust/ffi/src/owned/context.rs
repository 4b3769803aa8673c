//! The one list of the keys of a context, for scoring, planning and advice alike.

use crate::death::Death;
use mahjong::notation::{Dialect, parse_hand, print_meld, print_tiles};
use mahjong::plan::Goal;
use mahjong::score::{By, Context, Replacement, RuleSet};
use mahjong::tiles::TILES;
use mahjong::{Bag, Kind, KindSet, Meld, Named, Wind};
use play::seat::{Laid, Side, Sketch};
use serde::de::{self, IgnoredAny, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use words::NumberOrWord;

/// A context as it was written. What is seldom given is boxed, since a hash is read at every call.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Given {
    by: Option<By>,
    prevailing: Option<Wind>,
    seat: Option<Wind>,
    rules: Option<RuleSet>,
    last_of_wall: bool,
    last_tile: bool,
    replacement: Option<Replacement>,
    flowers: Option<UpTo<8>>,
    waits: Option<KindSet>,
    seen: Option<Box<Listed>>,
    minimum: Option<UpTo<1000>>,
    targets: Option<UpTo<100_000>>,
    offer: Option<Box<Listed>>,
    from: Option<Box<Anything>>,
    left: Option<Box<Listed>>,
    across: Option<Box<Listed>>,
    right: Option<Box<Listed>>,
    mine: Option<Box<Listed>>,
    turn: Option<UpTo<{ TILES as u32 }>>,
    wall: Option<UpTo<{ TILES as u32 }>>,
    winning: Option<Box<Anything>>,
}

/// A context that has been checked, with the parts that scoring needs at hand.
#[derive(Clone)]
pub struct Prepared {
    pub given: Given,
    pub scoring: Context,
    /// The tiles in sight, whoever shows them.
    pub seen: Bag,
}

impl Given {
    #[inline]
    pub fn scoring(&self) -> Context {
        let Given { by, prevailing, seat, last_of_wall, last_tile, replacement, waits, .. } = *self;
        let (rules, flowers) = (self.rules.unwrap_or_default(), self.flowers.map(|count| count.0 as u8));
        Context { by, prevailing, seat, rules, last_of_wall, last_tile, replacement, flowers, waits }
    }

    #[inline]
    pub fn seen(&self) -> Result<Bag, Death> {
        let mut seen = Bag::EMPTY;
        for listed in [&self.seen, &self.left, &self.across, &self.right, &self.mine].into_iter().flatten() {
            seen = listed.tiles().try_fold(seen, Bag::checked_with)?;
        }
        Ok(seen)
    }

    pub fn prepared(self) -> Result<Prepared, Death> {
        Ok(Prepared { scoring: self.scoring(), seen: self.seen()?, given: self })
    }

    pub fn goal(&self) -> Result<Goal, Death> {
        if self.by == Some(By::Rob) {
            return Err(Death("by must be discard or self, not 'rob'".into()));
        }
        let usual = Goal::default();
        Ok(Goal {
            prevailing: self.prevailing,
            seat: self.seat,
            rules: self.rules.unwrap_or_default(),
            is_self_drawn: self.by == Some(By::SelfDraw),
            minimum: self.minimum.map_or(usual.minimum, |points| points.0 as u16),
            seen: self.seen()?,
            targets: self.targets.map_or(usual.targets, |count| count.0 as usize),
        })
    }

    /// The table around a hand. Scoring ignores `from`, so only this asks that it be a side.
    pub fn sketch(&self) -> Result<Sketch, Death> {
        let loose = |listed: &Option<Box<Listed>>, key| listed.as_ref().map(|listed| listed.loose(key)).transpose();
        let offer = match loose(&self.offer, "offer")?.as_deref() {
            None => None,
            Some(&[tile]) => Some(tile),
            Some(_) => return Err(Death("offer must be one tile".into())),
        };
        Ok(Sketch {
            prevailing: self.prevailing.unwrap_or_default(),
            seat: self.seat.unwrap_or_default(),
            rules: self.rules.unwrap_or_default(),
            drawn: None,
            offer,
            from: self.from.as_ref().map(|from| Side::from_name(from.word())).transpose()?,
            rivals: [&self.left, &self.across, &self.right].map(|listed| listed.as_deref().map(Listed::laid)),
            mine: loose(&self.mine, "mine")?,
            seen: Bag::from_tiles(self.seen.iter().flat_map(|seen| seen.tiles()))?,
            turn: self.turn.map(|turn| turn.0 as u8),
            wall: self.wall.map(|wall| wall.0 as u8),
        })
    }
}

/// A value that only some functions look at.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
enum Anything {
    Word(String),
    Other(IgnoredAny),
}

impl Anything {
    fn word(&self) -> &str {
        if let Anything::Word(word) = self { word } else { "" }
    }
}

impl Serialize for Anything {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.word().serialize(serializer)
    }
}

#[derive(Clone, Copy, Serialize)]
struct UpTo<const MOST: u32>(u32);

impl<'de, const MOST: u32> Deserialize<'de> for UpTo<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(UpTo(0))
    }
}

impl<const MOST: u32> de::Visitor<'_> for UpTo<MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from 0 to {MOST}")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        let within = u32::try_from(number).ok().filter(|number| *number <= MOST);
        within.map(UpTo).ok_or_else(|| E::invalid_value(de::Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        self.visit_i64(number as i64)
    }
}

/// Tiles in order, and perhaps melds: notation, a list of kinds, or one kind.
#[derive(Clone, Default)]
struct Listed {
    loose: Vec<Kind>,
    melds: Vec<Meld>,
}

impl Listed {
    fn tiles(&self) -> impl Iterator<Item = Kind> {
        self.loose.iter().copied().chain(self.melds.iter().flat_map(|meld| meld.tiles().tiles()))
    }

    fn loose(&self, key: &str) -> Result<Vec<Kind>, Death> {
        if self.melds.is_empty() {
            Ok(self.loose.clone())
        } else {
            Err(Death(format!("{key} cannot hold a meld").into()))
        }
    }

    fn laid(&self) -> Laid {
        let (discards, flowers): (Vec<_>, Vec<_>) =
            self.loose.iter().partition(|tile| KindSet::PLAYING.contains(**tile));
        Laid { discards, melds: self.melds.clone(), flowers: flowers.into_iter().collect() }
    }
}

impl Serialize for Listed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tiles = self.loose.iter().map(|tile| print_tiles([*tile], Dialect::Native));
        let melds = self.melds.iter().map(|meld| print_meld(*meld, Dialect::Native));
        tiles.chain(melds).collect::<Vec<_>>().join(" ").serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Listed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Listed, D::Error> {
        deserializer.deserialize_any(Listed::default())
    }
}

impl<'de> de::Visitor<'de> for Listed {
    type Value = Listed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array reference of kinds, or notation")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, kinds: A) -> Result<Listed, A::Error> {
        Ok(Listed { loose: Vec::deserialize(SeqAccessDeserializer::new(kinds))?, ..self })
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Listed, E> {
        Ok(Listed { loose: vec![Kind::deserialize(de::value::I64Deserializer::new(number))?], ..self })
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Listed, E> {
        let one_kind = text.parse().ok().and_then(Kind::from_number).or_else(|| Kind::from_word(text));
        match one_kind {
            Some(kind) => Ok(Listed { loose: vec![kind], ..self }),
            None => {
                let written = parse_hand(text, Dialect::Native).map_err(E::custom)?;
                Ok(Listed { melds: written.hand.melds().to_vec(), loose: written.loose })
            }
        }
    }
}
