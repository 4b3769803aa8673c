//! The two routes that programs may rely on.

use crate::limits::{CAPS, MOST_LOOKS, matches};
use crate::message::{Refusal, Response, read};
use command::{Commentary, Format, Question, Verb};
use mahjong::Named;
use play::line::LineError;
use plumbing::parallel::Cores;
use serde::{Deserialize, Serialize};
use speech::Lang;
use study::review::{Gathering, Reviewer, Scrutiny, Whose};

#[derive(Deserialize)]
struct Asked {
    verb: String,
    line: String,
    lang: Option<String>,
    to: Option<String>,
}

/// A name that is left out has its default.
fn named<T: Named + Default>(name: Option<&str>) -> Result<T, Refusal> {
    name.map_or(Ok(T::default()), T::from_name).map_err(Refusal::impossible)
}

pub(crate) fn ask(body: &[u8], cores: Cores) -> Result<Response, Refusal> {
    #[derive(Serialize)]
    struct Answered<T> {
        ok: bool,
        text: String,
        data: T,
    }
    let Asked { verb, line, lang, to } = read(body)?;
    let (verb, format) = (
        Verb::typed(&verb).map_err(Refusal::impossible)?,
        Format { lang: named(lang.as_deref())?, ..Format::default() },
    );
    let question = Question { to: named(to.as_deref())?, caps: Some(CAPS), cores, ..Question::new(verb, format) };
    let answered =
        question.ask(&line, |data| Response::json(200, &Answered { ok: true, text: data.text(format), data }));
    Ok(answered.unwrap_or_else(|error| {
        let is_past_a_limit = matches!(error, LineError::TooLong | LineError::Capped { .. });
        Response::json(if is_past_a_limit { 413 } else { 422 }, &command::Refusal::from(&error))
    }))
}

pub(crate) fn review(body: &[u8], cores: Cores) -> Result<Response, Refusal> {
    // Botzone's logs may be text, so a body need be JSON only if it is nothing that can be reviewed.
    let is_json = || read::<serde::de::IgnoredAny>(body).is_ok();
    let matches =
        matches([("-", body)], Lang::En).map_err(|refusal| if is_json() { refusal } else { refusal.of_malformed() });
    let looks_left = MOST_LOOKS.into();
    let reviewer = Reviewer { scrutiny: Scrutiny::Within(&looks_left), cores };
    let (reviews, _) = Gathering::all(matches.map_err(Refusal::plain)?, &Whose::Usual, reviewer);
    let commentary = |reviewed| Commentary { reviewed, format: Format::default() };
    Ok(Response::json(200, &Vec::from_iter(reviews.iter().map(commentary))))
}
