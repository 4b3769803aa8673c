use crate::boundary::{Call, Death, MjValue, Outcome, Package, function};
use mahjong::score::RuleSet;
use mahjong::{Bag, Seat};
use play::game::{Game, Seed, View};
use play::players::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Bot {
    level: Level,
    seed: Option<Seed>,
}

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
        function("choose", "$self, $rules, $seat", |call| choose(call, call.this::<Bot>()?.level)),
        function("hint", "$class, $rules, $seat", |call| choose(call, Level::Planner)),
    ],
};

pub const SEARCH: Package = Package {
    name: "Game::Mahjong::Search",
    functions: &[
        function("view_of", "$rules, $seat", |call| view_of(call, &*call.arg(0).game()?, call.arg(1).seat()?)),
        function("best", "$view, $level", |call| call.one(call.arg(1).level()?.choose(&view(call.arg(0))?))),
    ],
};

impl MjValue {
    pub fn level(&self) -> Result<Level, Death> {
        self.or(Level::Eager, |level| Ok(Level::ALL[level.whole("the level", 1..=Level::ALL.len())? - 1]))
    }
}

fn choose(call: &Call, level: Level) -> Outcome {
    call.one(level.choose(&call.arg(1).game()?.view(call.arg(2).seat()?)))
}

pub fn view_of(call: &Call, game: &Game, seat: Seat) -> Outcome {
    call.hash(game.full_view(seat), &[("hand", &|| call.object(game.table().hands[seat]))])
}

/// Reads back the part of a view that a bot uses.
fn view(value: &MjValue) -> Result<View, Death> {
    let hand =
        value.field("hand").defined().ok_or_else(|| value.wrong("the view", "a hash that view_of made"))?.hand()?;
    let counts =
        value.field("visible").list("visible")?.iter().skip(1).map(|count| count.whole("a visible count", 0..=4));
    let counts = counts.collect::<Result<Vec<u8>, _>>()?.try_into().ok();
    Ok(View {
        hand,
        visible: counts
            .and_then(|counts| Bag::from_counts(&counts))
            .ok_or(Death("visible must be 35 counts".into()))?,
        offered: value.field("window").field("tile").optional(MjValue::kind)?,
        prevailing: value.field("prevailing").wind()?,
        seat_wind: value.field("seat_wind").wind()?,
        rules: value.field("rules").or(RuleSet::Wmo, MjValue::named)?,
        legal: value.field("legal").moves()?.into_iter().collect(),
    })
}
