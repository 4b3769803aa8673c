use crate::boundary::{Call, Death, MjValue, Outcome, Package, cores, function, lengthy};
use command::{Format, Posed};
use mahjong::Named;
use mahjong::score::Fan;
use study::learn::{Course, Order, Topic};

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Drill",
    functions: &[
        function("kinds", "", |call| call.list(Topic::ALL)),
        lengthy("drill", "$kind, %options", |call| {
            let [seed, fan, lang] = call.options(1, ["seed", "fan", "lang"])?;
            let format = Format { lang: lang.or(Default::default(), MjValue::named)?, ..Format::default() };
            let seed = seed.optional(|seed| Ok(seed.text("the seed")?.into()))?.unwrap_or_default();
            let fan = fan_of(fan)?;
            call.one(Posed::new(&Order { topic: call.arg(0).named()?, seed, fan }, format, cores(0))?)
        }),
    ],
};

/// The command's part: one drill, which is asked and then hears answers. Its text is bytes.
pub const COMMAND: Package = Package {
    name: "Game::Mahjong::Command::Drill",
    functions: &[
        lengthy("pose", "%options", pose),
        function("asked", "$self, $number, $format", |call| {
            call.bytes(&call.this::<Box<Posed>>()?.asked(call.arg(1).read("")?, call.arg(2).format()?))
        }),
        function("hear", "$self, $typed, $format", |call| {
            let (is_right, text) = call.this::<Box<Posed>>()?.hear(&call.arg(1).shown()?, call.arg(2).format()?);
            call.bytes(&text).and(call.list([is_right]))
        }),
        function("after", "$seed, $steps, $is_right", |call| {
            let next = Course::new(&call.arg(0).text("the seed")?, call.arg(1).read("")?).after(call.arg(2).is_true());
            call.one(next.seed()).and(call.list([next.steps]))
        }),
        function("tally", "$right, $asked, $format", |call| {
            call.bytes(Posed::tally(call.arg(0).read("")?, call.arg(1).read("")?, call.arg(2).format()?).as_bytes())
        }),
    ],
};

fn fan_of(name: &MjValue) -> Result<Option<Fan>, Death> {
    name.optional(|name| {
        command::fan_named(&name.text_within("the fan", 256)?).map_err(|refusal| Death(refusal.into()))
    })
}

/// Returns undef for a mistake that makes no drill.
fn pose(call: &Call) -> Outcome {
    let [kind, seed, fan, mistake, format] = call.options(0, ["kind", "seed", "fan", "mistake", "format"])?;
    let (seed, format) = (seed.text("the seed")?.into(), format.format()?);
    let posed = match mistake.defined() {
        Some(line) => Posed::of_mistake(&line.text("the line")?, seed, format, cores(0)),
        None => Some(Posed::new(&Order { topic: kind.named()?, seed, fan: fan_of(fan)? }, format, cores(0))?),
    };
    call.maybe_object(posed.map(Box::new))
}
