use crate::boundary::{Package, lengthy};
use mahjong::plan::{discards, plan};

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Plan",
    functions: &[
        lengthy("plan", "$hand, $context", |call| {
            call.one(plan(&call.arg(0).hand()?, &call.arg(1).context()?.goal()?)?)
        }),
        lengthy("discards", "$hand, $context", |call| {
            call.list(discards(&call.arg(0).hand()?, &call.arg(1).context()?.goal()?)?)
        }),
    ],
};
