//! Reads the mahjong values that many functions take.

use crate::boundary::{Call, Death, MjValue, Outcome, View, cores};
use crate::owned::Referee;
use command::Format;
use mahjong::notation::{Dialect, Spelling, TEXT_LIMIT, parse_hand};
use mahjong::score::result::TOTAL_LIMIT;
use mahjong::tiles::PATTERNS;
use mahjong::{Bag, Hand, Kind, Seat};
use play::game::{Game, Move, Seed};
use play::players::Level;
use play::seat::{Knowledge, ReadView};
use plumbing::parallel::Cores;
use std::borrow::Cow;
use std::cell::Ref;

impl MjValue {
    #[inline]
    pub fn kind(&self) -> Result<Kind, Death> {
        let kind = self.as_whole().and_then(|id| Kind::new(id.try_into().ok()?));
        kind.ok_or_else(|| self.not_a_kind())
    }

    #[cold]
    fn not_a_kind(&self) -> Death {
        let Death(rule) = self.wrong("a kind", format_args!("a whole number from 1 to {PATTERNS}"));
        Death(self.as_whole().map_or(rule.clone(), |number| format!("{rule}; there is no tile {number}").into()))
    }

    /// A winning tile, where 0 and undef mean none.
    #[inline]
    pub fn winning(&self) -> Result<Option<Kind>, Death> {
        if self.as_whole() == Some(0) { Ok(None) } else { self.optional(MjValue::tile) }
    }

    /// A kind, a code, or one tile in notation.
    #[inline]
    pub fn tile(&self) -> Result<Kind, Death> {
        if self.stored().is_some() && self.as_whole().is_none() { self.spelt_tile() } else { self.kind() }
    }

    fn spelt_tile(&self) -> Result<Kind, Death> {
        let tile = Spelling::default().tile(&self.notation()?);
        tile.ok_or_else(|| {
            let wanted = format!("a whole number from 1 to {PATTERNS}, a code or notation");
            Death(format!("{}; there is no tile {self}", self.wrong("a kind", wanted).0).into())
        })
    }

    pub fn tiles(&self, what: &str) -> Result<Vec<Kind>, Death> {
        self.list(what)?.iter().map(MjValue::tile).collect()
    }

    pub fn seed(&self) -> Result<Seed, Death> {
        Ok(Seed::new(&self.bytes("the seed")?)?)
    }

    /// An array reference of kinds that one set could supply. Undef is none.
    pub fn bag(&self, what: &str) -> Result<Bag, Death> {
        self.or(Bag::EMPTY, |tiles| Ok(Bag::from_tiles(tiles.tiles(what)?)?))
    }

    pub fn seat(&self) -> Result<Seat, Death> {
        Ok(Seat::ALL[self.whole("a seat", 0..=3_usize)?])
    }

    pub fn level(&self) -> Result<Level, Death> {
        self.or(Level::Eager, |level| Ok(Level::ALL[level.whole("the level", 1..=Level::ALL.len())? - 1]))
    }

    /// A number of threads, by default one for each core.
    pub fn cores(&self) -> Result<Cores, Death> {
        self.or(0, |jobs| jobs.whole("jobs", 1..=1024)).map(cores)
    }

    pub fn format(&self) -> Result<Format, Death> {
        self.read("the format")
    }

    pub fn game(&self) -> Result<Ref<'_, Game>, Death> {
        Ok(Ref::map(self.object::<Box<Referee>>()?, |referee| referee.game()))
    }

    /// What a view says that its seat knows. It may have been through JSON.
    pub fn knowledge(&self) -> Result<Knowledge<'static>, Death> {
        if self.stored().is_some() {
            return Ok(self.notation()?.parse()?);
        }
        let hand = self.field("hand").defined().ok_or_else(|| self.wrong("the view", "a hash that view_of made"))?;
        Ok(self.read::<ReadView>("the view")?.with_hand(hand.hand()?)?)
    }

    /// The move that a hash stands for. It may have come from a network, so nothing here dies.
    pub fn as_move(&self) -> Option<Move> {
        let tile = || self.field("tile").tile().ok();
        Some(match self.field("kind").stored()? {
            b"discard" => Move::Discard { tile: tile()? },
            b"kong" => Move::Kong { tile: self.field("tile").optional(MjValue::tile).ok()? },
            b"chow" => Move::Chow { tiles: self.field("tiles").tiles("").ok()?.try_into().ok()? },
            b"pung" => Move::Pung,
            b"pass" => Move::Pass,
            b"win" => Move::Win,
            _ => return None,
        })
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

    /// Returns a view, whose hand is an object.
    pub fn view(&self, known: &Knowledge) -> Outcome {
        self.hash(known.view().without_hand(), &[("hand", &|| self.object(known.hand))])
    }

    /// The dialect, where it is the only option.
    pub fn dialect(&self, from: usize) -> Result<Dialect, Death> {
        self.options(from, ["dialect"])?[0].dialect()
    }
}
