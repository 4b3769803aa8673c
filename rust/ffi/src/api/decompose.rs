use crate::boundary::{Package, function};
use mahjong::decompose::{decompose, is_complete};
use mahjong::shanten::Analysis;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Decompose",
    functions: &[
        function("is_complete", "$hand", |call| call.one(is_complete(&call.arg(0).hand()?))),
        function("waits", "$hand", |call| {
            let hand = call.arg(0).hand()?;
            hand.require_thirteen()?;
            call.list(Analysis::of(&hand)?.waits())
        }),
        function("decompose", "$hand, $winning", |call| {
            let written = call.arg(0).situated(Default::default())?;
            call.list(decompose(&written.hand, call.arg(1).winning()?.or(written.named))?)
        }),
    ],
};
