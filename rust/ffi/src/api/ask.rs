use super::settings::set_pair;
use crate::boundary::{Call, Death, Outcome, Package, cores, lengthy, odd_pairs};
use command::{Format, Question, Refusal, Verb};
use mahjong::Named;
use play::advice::Effort;
use play::asked::Asked;
use play::line::Key;
use serde::Serialize;

pub const PACKAGE: Package =
    Package { name: "Game::Mahjong::Ask", functions: &[lengthy("ask", "$verb, $line, %options", ask)] };

/// The options that are no setting.
const OUTPUT_OPTIONS: [&str; 10] =
    ["to", "deep", "lang", "all", "indices", "names", "glyphs", "colour", "color", "json"];

fn question(call: &Call) -> Result<Question, Death> {
    let verb = Verb::typed(&call.arg(0).text_within("the verb", 256)?)?;
    let (mut question, mut has_target) =
        (Question { cores: cores(0), ..Question::new(verb, Format::default()) }, false);
    for pair in call.rest(2).chunks(2) {
        let [name, value] = pair else { return Err(odd_pairs("the options")) };
        let (format, settings) = (&mut question.format, &mut question.defaults);
        match name.stored() {
            Some(b"to") => (question.to, has_target) = (value.dialect()?, value.defined().is_some()),
            Some(b"from") if verb == Verb::Convert => settings.dialect = value.optional(|name| name.named())?,
            Some(b"names") => format.names = value.or(format.names, |names| names.named())?,
            Some(b"lang") => format.lang = value.or(format.lang, |lang| lang.named())?,
            Some(b"all") => format.all = value.read("all")?,
            Some(b"deep") => {
                settings.set(Key::Effort, if value.read("deep")? { Effort::Deep } else { Effort::Quick }.name())?
            }
            Some(b"indices") => format.indices = value.read("indices")?,
            Some(b"glyphs") => format.glyphs = value.read("glyphs")?,
            Some(b"colour" | b"color") => format.colour = value.read("colour")?,
            Some(b"json") => format.json = value.read("json")?,
            _ => set_pair(settings, name, value, "the options", &OUTPUT_OPTIONS)?,
        }
    }
    if has_target != (verb == Verb::Convert) {
        return Err(Death(format!("{} needs to, and no other verb takes it", Verb::Convert.name()).into()));
    }
    Asked::check_early(&mut question.defaults)?;
    Ok(question)
}

fn ask(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Answered {
        ok: bool,
        text: String,
    }
    let question = question(call)?;
    let line = call.arg(1).text_within("the line", mahjong::notation::TEXT_LIMIT)?;
    let answered = question.ask(&line, |answer| {
        call.hash(Answered { ok: true, text: answer.text(question.format) }, &[("data", &|| call.as_json(answer))])
    });
    answered.unwrap_or_else(|error| call.one(Refusal::from(&error)))
}
