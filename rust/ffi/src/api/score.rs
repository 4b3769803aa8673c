use super::settings::from_pairs;
use crate::boundary::{Call, Death, Outcome, Package, constant, function};
use crate::owned::Prepared;
use mahjong::score::{self, Dropped, MINIMUM, Scored, Tally};
use mahjong::{Bag, Hand, Kind};
use play::asked::Asked;
use play::line::Situation;
use serde::Serialize;

pub const CONTEXT: Package = Package {
    name: "Game::Mahjong::Context",
    functions: &[
        function("new", "$class, %context", new_context),
        function("TO_JSON", "$self", |call| call.one(&call.this::<Box<Prepared>>()?.settings)),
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
            let Situation { hand, settings, .. } = call.situation(1)?;
            call.one(score::floor(&hand, &settings.context()))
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

fn new_context(call: &Call) -> Outcome {
    let mut settings = from_pairs(call.rest(1), "the options")?;
    Asked::check_early(&mut settings)?;
    settings.check()?;
    Bag::from_tiles(settings.surroundings.iter().flat_map(|table| table.lists()).flat_map(|(_, laid)| laid.tiles()))?;
    call.construct(Prepared::new(settings))
}

/// The winning kind that is given comes before a `+` in the notation, but must agree with the context.
fn tally(call: &Call) -> Result<Option<Tally>, Death> {
    let (winning, settings) = (call.arg(1).winning()?, call.arg(2).settings()?);
    if let Some(hand) = call.arg(0).as_object::<Hand>().filter(|_| settings.is_plain()) {
        return Ok(score::score(&hand, winning, &settings.context())?);
    }
    let situation = call.arg(0).situated(settings)?;
    let Situation { settings, named, .. } = &situation;
    if winning.zip(settings.win.or(settings.offer())).is_some_and(|(given, set)| given != set) {
        return Err(Death("the winning kind is one tile, and the context's win or offer is another".into()));
    }
    Ok(situation.win_by(settings.context().by, winning.or(*named))?.tally)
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
    let Situation { hand, settings, seen, .. } = call.situation(1)?;
    call.each(score::waits(&hand, &settings.context(), seen)?, |wait| {
        call.hash(
            Wait { tile: wait.tile },
            &[("discard", &|| call.object(wait.discard)), ("self", &|| call.object(wait.drawn))],
        )
    })
}
