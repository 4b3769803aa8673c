//! Reads the mahjong values that many functions take.

use crate::boundary::{Call, Death, MjValue, Outcome, View};
use mahjong::notation::{Dialect, TEXT_LIMIT, parse_hand};
use mahjong::score::result::TOTAL_LIMIT;
use mahjong::tiles::PATTERNS;
use mahjong::{Bag, Hand, Kind, Named, Seat, Wind};
use play::game::Seed;
use std::borrow::Cow;

impl MjValue {
    #[inline]
    pub fn kind(&self) -> Result<Kind, Death> {
        let kind = self.as_whole().and_then(|id| Kind::new(id.try_into().ok()?));
        kind.ok_or_else(|| self.wrong("a kind", format_args!("a whole number from 1 to {PATTERNS}")))
    }

    pub fn kinds(&self, what: &str) -> Result<Vec<Kind>, Death> {
        self.list(what)?.iter().map(MjValue::kind).collect()
    }

    pub fn kind_or_code(&self) -> Result<Kind, Death> {
        let is_code = self.stored().is_some() && self.as_whole().is_none();
        if is_code { Ok(Kind::from_code(&self.text_within("a code", 256)?)?) } else { self.kind() }
    }

    pub fn kinds_or_codes(&self, what: &str) -> Result<Vec<Kind>, Death> {
        self.list(what)?.iter().map(MjValue::kind_or_code).collect()
    }

    pub fn seed(&self) -> Result<Seed, Death> {
        Ok(Seed::new(&self.bytes("the seed")?)?)
    }

    /// An array reference of kinds that one set could supply. Undef is none.
    pub fn bag(&self, what: &str) -> Result<Bag, Death> {
        self.or(Bag::EMPTY, |tiles| Ok(Bag::from_tiles(tiles.kinds(what)?)?))
    }

    pub fn seat(&self) -> Result<Seat, Death> {
        Ok(Seat::ALL[self.whole("a seat", 0..=3_usize)?])
    }

    /// A wind, as 0 to 3, its letter or its word.
    #[inline]
    pub fn wind(&self) -> Result<Wind, Death> {
        let numbered = || Wind::ALL.get(usize::try_from(self.as_whole()?).ok()?).copied();
        let worded = || Wind::parse(std::str::from_utf8(self.stored()?).ok()?).ok();
        self.stored()
            .and_then(Wind::with_name)
            .or_else(numbered)
            .or_else(worded)
            .ok_or_else(|| self.wrong("a wind", "0 to 3, or E, S, W or N"))
    }

    /// Four seats' points, small enough that a game cannot overflow them.
    pub fn totals(&self) -> Result<[i32; 4], Death> {
        let totals = self.list("the totals")?.iter().map(|total| total.whole("a total", -TOTAL_LIMIT..=TOTAL_LIMIT));
        totals.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| Death("the totals must be four numbers".into()))
    }

    pub fn dialect(&self) -> Result<Dialect, Death> {
        self.or(Dialect::Native, MjValue::named)
    }

    pub fn notation(&self) -> Result<Cow<'_, str>, Death> {
        self.text_within("the notation", TEXT_LIMIT)
    }

    /// A hand, as an object or in notation.
    #[inline]
    pub fn hand(&self) -> Result<Hand, Death> {
        match self.view() {
            View::Utf8(_) | View::Latin1(_) | View::Integer(_) => {
                Ok(parse_hand(&self.notation()?, Dialect::Native)?.hand)
            }
            _ => self
                .as_object()
                .map(|hand| *hand)
                .ok_or_else(|| self.wrong("a hand", "a Game::Mahjong::Hand or notation")),
        }
    }
}

impl Call<'_> {
    /// Returns a seed's bytes, or undef.
    pub fn seed(&self, seed: Option<&Seed>) -> Outcome {
        seed.map_or_else(|| self.one(()), |seed| self.bytes(seed.bytes()))
    }

    /// The dialect, where it is the only option.
    pub fn dialect(&self, from: usize) -> Result<Dialect, Death> {
        self.options(from, ["dialect"])?[0].dialect()
    }
}
