use crate::boundary::{Call, MjValue, Outcome, Package, function, lengthy};
use crate::owned::Bot;
use play::players::Level;
use play::seat::Knowledge;

pub const BOT: Package = Package {
    name: "Game::Mahjong::Bot",
    functions: &[
        function("new", "$class, %options", |call| {
            let [level, seed] = call.options(1, ["level", "seed"])?;
            call.construct(Bot { level: level.level()?, seed: seed.optional(MjValue::seed)? })
        }),
        function("levels", "$class", |call| call.list(Level::ALL)),
        function("level", "$self", |call| call.one(call.this::<Bot>()?.level)),
        function("seed", "$self", |call| call.seed(call.this::<Bot>()?.seed.as_ref())),
        lengthy("choose", "$self, $rules, $seat", |call| choose(call, call.this::<Bot>()?.level)),
        lengthy("hint", "$class, $rules, $seat", |call| choose(call, Level::Advised)),
    ],
};

pub const SEARCH: Package = Package {
    name: "Game::Mahjong::Search",
    functions: &[
        function("view_of", "$rules, $seat", |call| {
            call.view(&Knowledge::of(&*call.arg(0).game()?, call.arg(1).seat()?))
        }),
        lengthy("best", "$view, $level", |call| {
            call.one(call.arg(1).level()?.choose_on(&call.arg(0).knowledge()?, crate::boundary::cores(0)))
        }),
    ],
};

fn choose(call: &Call, level: Level) -> Outcome {
    call.one(level.choose_on(&Knowledge::of(&*call.arg(1).game()?, call.arg(2).seat()?), crate::boundary::cores(0)))
}
