//! `code_of`, `flags_of`, `_abi_ptr` and the predicates are in `perl/Tiles.xs`, which reads the public table directly.

use crate::abi::MJ_ABI_VERSION;
use crate::boundary::{Call, Death, Outcome, Package, constant, function};
use mahjong::tiles::{self, Flag, Suit};
use mahjong::{Kind, KindSet};
use plumbing::Excerpt;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Tiles",
    functions: &[
        // First, because MJ_KIND_HANDLE says so.
        function("_kind", "$kind", |call| call.one(call.arg(0).kind()?)),
        constant("KINDS", |call| call.one(tiles::KINDS)),
        constant("BONUS", |call| call.one(tiles::BONUS)),
        constant("PATTERNS", |call| call.one(tiles::PATTERNS)),
        constant("PER_KIND", |call| call.one(tiles::PER_KIND)),
        constant("TILES", |call| call.one(tiles::TILES)),
        function("set", "", |call| call.list(tiles::SET)),
        function("kinds", "", |call| call.list(KindSet::PLAYING)),
        function("patterns", "", |call| call.list(KindSet::ALL)),
        function("id_of", "$code", |call| call.one(Kind::from_code(&call.arg(0).text_within("a code", 256)?)?)),
        function("suit_of", "$kind", |call| call.one(call.arg(0).kind()?.suit().letter())),
        function("rank_of", "$kind", |call| call.one(suit_rank(call.arg(0).kind()?))),
        function("wind_index", "$kind", |call| index_among(call, Flag::Wind)),
        function("dragon_index", "$kind", |call| index_among(call, Flag::Dragon)),
        function("bonus_index", "$kind", |call| index_among(call, Flag::Bonus)),
        function("name_of", "$kind", |call| call.one(call.arg(0).kind()?.name())),
        function("chinese_name_of", "$kind", |call| call.one(call.arg(0).kind()?.chinese_name())),
        function("glyph_of", "$kind", |call| call.one(call.arg(0).kind()?.glyph())),
        function("next_in_suit", "$kind", |call| call.one(call.arg(0).kind()?.next_in_suit())),
        function("suit_name", "$letter", suit_name),
        function("_abi_version", "", |call| call.one(MJ_ABI_VERSION)),
        function("_abi_kinds", "", |call| call.one(tiles::PATTERNS)),
    ],
};

/// Perl gives a rank to suit tiles only.
pub fn suit_rank(kind: Kind) -> Option<u8> {
    kind.is(Flag::Suit).then(|| kind.rank())
}

fn index_among(call: &Call, family: Flag) -> Outcome {
    let kind = call.arg(0).kind()?;
    call.one(kind.is(family).then(|| kind.rank() - 1))
}

fn suit_name(call: &Call) -> Outcome {
    let letter = call.arg(0).text_within("a suit", 256)?;
    let suit = Suit::NUMBERED.into_iter().find(|suit| suit.letter() == Some(&letter));
    call.one(suit.ok_or_else(|| Death(format!("there is no suit {}", Excerpt::of(&letter)).into()))?.name())
}
