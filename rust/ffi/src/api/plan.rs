use crate::boundary::{Package, lengthy};
use mahjong::plan::{discards, plan};

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Plan",
    functions: &[
        lengthy("plan", "$hand, $context", |call| {
            let situation = call.situation(1)?;
            call.one(plan(&situation.hand, &situation.planned_goal()?)?)
        }),
        lengthy("discards", "$hand, $context", |call| {
            let situation = call.situation(1)?;
            call.list(discards(&situation.hand, &situation.planned_goal()?)?)
        }),
    ],
};
