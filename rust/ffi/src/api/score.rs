use super::decompose::winning;
use super::hand::FrozenHand;
use crate::boundary::{Call, Death, MjValue, Outcome, Package, constant, function};
use crate::classes::Freeze;
use mahjong::score::{self, Context, MINIMUM, RuleSet, Tally};
use mahjong::{Hand, Kind, KindSet};
use serde::Serialize;

pub const SCORE: Package = Package {
    name: "Game::Mahjong::Score",
    functions: &[
        constant("MINIMUM", |call| call.one(MINIMUM)),
        function("score", "$hand, $winning, $context", score),
        function("minimum_met", "$tally", |call| {
            call.one(call.arg(0).or(false, |tally| Ok(tally.object::<Tally>()?.minimum_met()))?)
        }),
        function("floor", "$hand, $context", |call| {
            call.one(score::floor(&call.arg(0).hand()?, &context(call.arg(1))?))
        }),
        function("waits", "$hand, $context", waits),
    ],
};

pub const TALLY: Package = Package {
    name: "Game::Mahjong::Tally",
    functions: &[
        function("points", "$self", |call| call.one(call.this::<Tally>()?.points())),
        function("basic", "$self", |call| call.one(call.this::<Tally>()?.basic())),
        function("flowers", "$self", |call| call.one(call.this::<Tally>()?.flowers())),
        function("minimum_met", "$self", |call| call.one(call.this::<Tally>()?.minimum_met())),
        function("split", "$self", |call| call.one(call.this::<Tally>()?.split())),
        function("fans", "$self", |call| call.one(call.this::<Tally>()?.fans())),
        function("dropped", "$self", |call| call.one(call.this::<Tally>()?.dropped())),
        function("keys_of", "$self", |call| call.list(call.this::<Tally>()?.keys())),
        function("describe", "$self", |call| call.one(call.this::<Tally>()?.to_string())),
        function("has_fan", "$self, $key", |call| {
            let (fans, key) = (call.this::<Tally>()?.fans(), super::fans::keyed(call.arg(1))?);
            call.one(fans.iter().find(|fan| fan.key == key).map_or(0, |fan| fan.times))
        }),
    ],
};

#[inline(always)]
fn context(value: &MjValue) -> Result<Context, Death> {
    const KEYS: [&str; 11] = [
        "by",
        "prevailing",
        "seat",
        "rules",
        "last_of_wall",
        "last_tile",
        "replacement",
        "flowers",
        "waits",
        "winning",
        "from",
    ];
    let Some(value) = value.defined() else { return Ok(Context::default()) };
    let [by, prevailing, seat, rules, last_of_wall, last_tile, replacement, flowers, waits, ..] =
        value.fields("the context", KEYS)?;
    Ok(Context {
        by: by.optional(MjValue::named)?,
        prevailing: prevailing.optional(MjValue::wind)?,
        seat: seat.optional(MjValue::wind)?,
        rules: rules.or(RuleSet::Wmo, MjValue::named)?,
        last_of_wall: last_of_wall.flag("last_of_wall")?,
        last_tile: last_tile.flag("last_tile")?,
        replacement: replacement.optional(MjValue::named)?,
        flowers: flowers.optional(|count| count.whole("flowers", 0..=8))?,
        waits: waits.optional(|kinds| kinds.kinds("waits").map(KindSet::from_iter))?,
    })
}

fn score(call: &Call) -> Outcome {
    let of = |hand: &Hand| call.maybe_object(score::score(hand, winning(call.arg(1))?, &context(call.arg(2))?)?);
    call.arg(0).as_object().map_or_else(|| of(&call.arg(0).hand()?), |hand| of(&hand))
}

fn waits(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Wait {
        tile: Kind,
    }
    call.each(score::waits(&call.arg(0).hand()?, &context(call.arg(1))?)?, |wait| {
        call.hash(
            Wait { tile: wait.tile },
            &[("discard", &|| call.object(wait.discard)), ("self", &|| call.object(wait.drawn))],
        )
    })
}

/// A tally is stored as what was scored.
impl Freeze for Tally {
    type Frozen = (FrozenHand, Option<Kind>, Context);

    fn freeze(&self) -> Self::Frozen {
        let (hand, winning, context) = self.inputs();
        (hand.freeze(), winning, *context)
    }

    fn thaw((hand, winning, context): Self::Frozen) -> Result<Tally, Death> {
        score::score(&Hand::thaw(hand)?, winning, &context)?
            .ok_or(Death("the frozen tally is of an incomplete hand".into()))
    }
}
