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
            call.one(Analysis::of(&call.arg(0).hand()?.without(call.arg(1).kind()?)?)?.shanten())
        }),
        function("discards", "$hand, %options", |call| {
            let prepared = call.arg(1).as_object::<Box<Prepared>>().filter(|_| call.rest(2).is_empty());
            let seen =
                prepared.map_or_else(|| call.options(1, ["seen"])?[0].bag("seen"), |context| Ok(context.seen))?;
            call.list(Analysis::of(&call.arg(0).hand()?)?.discards(seen)?)
        }),
    ],
};
