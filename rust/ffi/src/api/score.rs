use crate::boundary::{Call, Death, MjValue, Outcome, Package, constant, function};
use crate::owned::{Given, Prepared};
use mahjong::score::{self, Context, Dropped, MINIMUM, Scored, Tally};
use mahjong::{Bag, Hand, Kind};
use serde::Serialize;

pub const CONTEXT: Package = Package {
    name: "Game::Mahjong::Context",
    functions: &[
        function("new", "$class, %context", |call| {
            call.construct(Box::new(call.read_options::<Given>(1)?.prepared()?))
        }),
        function("TO_JSON", "$self", |call| call.one(&call.this::<Box<Prepared>>()?.given)),
    ],
};

pub const SCORE: Package = Package {
    name: "Game::Mahjong::Score",
    functions: &[
        constant("MINIMUM", |call| call.one(MINIMUM)),
        function("score", "$hand, $winning, $context", |call| call.maybe_object(tally(call)?)),
        function("points", "$hand, $winning, $context", |call| call.one(tally(call)?.map(|tally| tally.points()))),
        function("minimum_met", "$tally", |call| {
            call.one(call.arg(0).or(false, |tally| Ok(tally.object::<Tally>()?.minimum_met()))?)
        }),
        function("floor", "$hand, $context", |call| {
            call.one(score::floor(&call.arg(0).hand()?, &scoring(call.arg(1))?.0))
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
        function("TO_JSON", "$self", tally_fields),
        function("describe", "$self", |call| call.one(call.this::<Tally>()?.to_string())),
        function("has_fan", "$self, $key", |call| {
            let (fans, key) = (call.this::<Tally>()?.fans(), super::fans::keyed(call.arg(1))?);
            call.one(fans.iter().find(|fan| fan.key == key).map_or(0, |fan| fan.times))
        }),
    ],
};

/// The part of a context that scoring needs, and the tiles in sight.
#[inline(always)]
fn scoring(value: &MjValue) -> Result<(Context, Bag), Death> {
    if let Some(prepared) = value.as_object::<Box<Prepared>>() {
        return Ok((prepared.scoring, prepared.seen));
    }
    let given = value.context()?;
    Ok((given.scoring(), given.seen()?))
}

fn tally(call: &Call) -> Result<Option<Tally>, Death> {
    let of = |hand: &Hand| {
        let (winning, (context, seen)) = (call.arg(1).winning()?, scoring(call.arg(2))?);
        Ok(score::score(hand, winning, &context.with_seen(hand, winning, seen)?)?)
    };
    call.arg(0).as_object().map_or_else(|| of(&call.arg(0).hand()?), |hand| of(&hand))
}

fn tally_fields(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Fields {
        points: u16,
        basic: u16,
        flowers: u16,
        minimum_met: bool,
        fans: Vec<Scored>,
        dropped: Vec<Dropped>,
    }
    let tally = call.this::<Tally>()?;
    let (points, basic, flowers) = (tally.points(), tally.basic(), tally.flowers());
    call.one(Fields {
        points,
        basic,
        flowers,
        minimum_met: tally.minimum_met(),
        fans: tally.fans(),
        dropped: tally.dropped(),
    })
}

fn waits(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Wait {
        tile: Kind,
    }
    let (hand, (context, seen)) = (call.arg(0).hand()?, scoring(call.arg(1))?);
    call.each(score::waits(&hand, &context, seen)?, |wait| {
        call.hash(
            Wait { tile: wait.tile },
            &[("discard", &|| call.object(wait.discard)), ("self", &|| call.object(wait.drawn))],
        )
    })
}
