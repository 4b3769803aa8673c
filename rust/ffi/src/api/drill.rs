use crate::boundary::{Call, Death, MjValue, Outcome, Package, cores, function, lengthy};
use command::{Format, Posed};
use mahjong::Named;
use play::learn::{Course, Order, Topic};
use serde::Serialize;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Drill",
    functions: &[
        function("kinds", "", |call| call.list(Topic::ALL)),
        lengthy("drill", "$kind, %options", |call| {
            let [seed, fan, lang] = call.options(1, ["seed", "fan", "lang"])?;
            let format = Format { lang: lang.or(Default::default(), MjValue::named)?, ..Format::default() };
            let seed = seed.optional(|seed| Ok(seed.text("the seed")?.into()))?.unwrap_or_default();
            let fan = fan.optional(|name| fan_named(&name.text_within("the fan", 256)?))?;
            call.one(Posed::new(&Order { topic: call.arg(0).named()?, seed, fan }, format, cores(0))?)
        }),
    ],
};

/// The command's part. Its text is bytes, and the run of drills is a seed and a number of steps.
pub const COMMAND: Package = Package {
    name: "Game::Mahjong::Command::Drill",
    functions: &[
        lengthy("turn", "%options", turn),
        function("tally", "$right, $asked, $format", |call| {
            call.bytes(Posed::tally(call.arg(0).read("")?, call.arg(1).read("")?, call.arg(2).format()?).as_bytes())
        }),
    ],
};

fn fan_named(name: &str) -> Result<mahjong::score::Fan, Death> {
    command::fan_named(name).map_err(|refusal| Death(refusal.into()))
}

/// Asks a drill, or hears what was typed to it. It returns where the run then stands, as if an answer that was not
/// given had been right; or nothing, for a mistake that makes no drill.
fn turn(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Turn {
        is_right: Option<bool>,
        seed: String,
        steps: u8,
    }
    let [kind, seed, steps, fan, mistake, number, typed, format] =
        call.options(0, ["kind", "seed", "steps", "fan", "mistake", "number", "typed", "format"])?;
    let (course, format) = (Course::new(&seed.text("the seed")?, steps.read("")?), format.format()?);
    let fan = fan.optional(|name| fan_named(&name.text_within("the fan", 256)?))?;
    let posed = match mistake.defined() {
        Some(line) => Posed::of_mistake(&line.text("the line")?, course.seed(), format, cores(0)),
        None => Some(Posed::new(&Order { topic: kind.named()?, seed: course.seed(), fan }, format, cores(0))?),
    };
    let Some(posed) = posed else { return call.nothing() };
    let (is_right, text) = match typed.optional(MjValue::shown)? {
        Some(typed) => posed.hear(&typed, format),
        None => (None, posed.asked(number.read("")?, format)),
    };
    let next = course.after(is_right.unwrap_or(true));
    call.hash(Turn { is_right, seed: next.seed(), steps: next.steps }, &[("text", &|| call.bytes(&text))])
}
