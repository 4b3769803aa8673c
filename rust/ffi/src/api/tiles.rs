//! The functions of Tiles that are not in the table of [`super::facts`]. `_abi_ptr` is in `perl/Tiles.xs`.

use crate::abi::MJ_ABI_VERSION;
use crate::boundary::{Call, Death, Outcome, Package, constant, function};
use mahjong::tiles::{self, Flag, Suit};
use mahjong::{Kind, KindSet};
use plumbing::Excerpt;

pub const NAME: &str = "Game::Mahjong::Tiles";

pub const PACKAGE: Package = Package {
    name: NAME,
    functions: &[
        constant("KINDS", |call| call.one(tiles::KINDS)),
        constant("BONUS", |call| call.one(tiles::BONUS)),
        constant("PATTERNS", |call| call.one(tiles::PATTERNS)),
        constant("PER_KIND", |call| call.one(tiles::PER_KIND)),
        constant("TILES", |call| call.one(tiles::TILES)),
        function("set", "", |call| call.list(tiles::SET)),
        function("kinds", "", |call| call.list(KindSet::PLAYING)),
        function("patterns", "", |call| call.list(KindSet::ALL)),
        function("id_of", "$code", |call| call.one(Kind::from_code(&call.arg(0).text_within("a code", 256)?)?)),
        function("name_of", "$kind", |call| call.one(call.arg(0).kind()?.name())),
        function("chinese_name_of", "$kind", |call| call.one(call.arg(0).kind()?.chinese_name())),
        function("glyph_of", "$kind", |call| call.one(call.arg(0).kind()?.glyph())),
        function("suit_name", "$letter", suit_name),
        function("_abi_version", "", |call| call.one(MJ_ABI_VERSION)),
        function("_abi_kinds", "", |call| call.one(tiles::PATTERNS)),
    ],
};

/// Perl gives a rank to suit tiles only.
pub const fn suit_rank(kind: Kind) -> Option<u8> {
    if kind.is(Flag::Suit) { Some(kind.rank()) } else { None }
}

fn suit_name(call: &Call) -> Outcome {
    let letter = call.arg(0).text_within("a suit", 256)?;
    let suit = Suit::NUMBERED.into_iter().find(|suit| suit.letter() == Some(&letter));
    call.one(suit.ok_or_else(|| Death(format!("there is no suit {}", Excerpt::of(&letter)).into()))?.name())
}
