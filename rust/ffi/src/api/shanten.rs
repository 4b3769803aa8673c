use crate::boundary::{Package, function};
use crate::owned::Prepared;
use mahjong::shanten::Analysis;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Shanten",
    functions: &[
        function("shanten", "$hand", |call| call.one(Analysis::of(&call.arg(0).hand()?)?.shanten())),
        function("forms", "$hand", |call| call.one(Analysis::of(&call.arg(0).hand()?)?.forms())),
        function("ukeire", "$hand", |call| call.list(Analysis::of(&call.arg(0).hand()?)?.ukeire())),
        function("after_discard", "$hand, $kind", |call| {
            call.one(Analysis::of(&call.arg(0).hand()?.without(call.arg(1).tile()?)?)?.shanten())
        }),
        function("discards", "$hand, %options", |call| {
            let (hand, seen) = if call.arg(1).as_object::<Box<Prepared>>().is_some() && call.rest(2).is_empty() {
                call.situation(1).map(|situation| (situation.hand, situation.seen))?
            } else {
                (call.arg(0).hand()?, call.options(1, ["seen"])?[0].bag("seen")?)
            };
            call.list(Analysis::of(&hand)?.discards(seen)?)
        }),
    ],
};
