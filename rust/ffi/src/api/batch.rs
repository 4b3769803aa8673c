//! The private class through which the command has its lines answered.

use crate::boundary::{Call, Death, Outcome, Package, function};
use mahjong::command::{Batch, Passage, Question, Settings, Style};
use serde::Serialize;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Command::Batch",
    functions: &[
        function("new", "$class, %options", new),
        function("feed", "$self, $bytes", |call| {
            passages(call, call.arg(0).object_mut::<Batch>()?.feed(&call.arg(1).bytes("the input")?))
        }),
        function("answer_one", "$self, $bytes", |call| {
            passages(call, call.this::<Batch>()?.answer_one(&call.arg(1).bytes("the input")?))
        }),
        function("fans", "$self, $word", |call| {
            call.bytes(
                &call.this::<Batch>()?.question().fans(&String::from_utf8_lossy(&call.arg(1).bytes("the word")?)),
            )
        }),
        function("answered", "$self", |call| call.one(call.this::<Batch>()?.answered())),
    ],
};

fn new(call: &Call) -> Outcome {
    let [verb, settings, to, json, colour, glyphs, jobs] =
        call.options(1, ["verb", "settings", "to", "json", "colour", "glyphs", "jobs"])?;
    let words =
        settings.list("settings")?.iter().map(|word| word.text("a setting")).collect::<Result<Vec<_>, Death>>()?;
    let mut defaults = Settings::default();
    defaults
        .apply(&words.chunks_exact(2).map(|pair| (&*pair[0], Some(&*pair[1]))).collect::<Vec<_>>())
        .map_err(|(_, error)| error)?;
    let style = Style { colour: colour.is_true(), glyphs: glyphs.is_true() };
    let question = Question { verb: verb.named()?, defaults, to: to.dialect()?, json: json.is_true(), style };
    call.construct(Batch::new(question, jobs.or(0, |jobs| jobs.whole("--jobs", 1..=1024))?))
}

/// Returns each passage as `{text, is_complaint, is_failure}`, with the text in bytes.
pub fn passages(call: &Call, passages: Vec<Passage>) -> Outcome {
    #[derive(Serialize)]
    struct Marks {
        is_complaint: bool,
        is_failure: bool,
    }
    call.each(passages, |Passage { text, is_complaint, is_failure }| {
        call.hash(Marks { is_complaint, is_failure }, &[("text", &|| call.bytes(&text))])
    })
}
