//! The two routes that programs may rely on.

use crate::message::{Refusal, Response, read};
use command::{Caps, Format, Gathering, LineError, Question, Reviewed, Verb, Whose};
use mahjong::Named;
use mahjong::score::MINIMUM;
use mahjong::score::result::HANDS;
use play::parallel::Cores;
use play::records::{Match, Part, Splitter, Unread};
use serde::{Deserialize, Serialize};

/// These keep the work of one request under two seconds.
pub(crate) const CAPS: Caps = Caps { minimum: 88, targets: 100 };
const MOST_HANDS: usize = HANDS as usize;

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

pub(crate) fn ask(body: &[u8], _: Cores) -> Result<Response, Refusal> {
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
    let question = Question { to: named(to.as_deref())?, caps: Some(CAPS), ..Question::new(verb, format) };
    let answered =
        question.ask(&line, |data| Response::json(200, &Answered { ok: true, text: data.text(format), data }));
    Ok(answered.unwrap_or_else(|error| {
        let is_past_a_limit = matches!(error, LineError::TooLong | LineError::Capped { .. });
        Response::json(if is_past_a_limit { 413 } else { 422 }, &command::Refusal::from(&error))
    }))
}

/// The reviews of a saved game, a log or a record.
pub(crate) fn reviews(text: &[u8], name: &str, format: Format, cores: Cores) -> Result<Vec<Reviewed>, Refusal> {
    let too_many = || {
        Refusal::too_large(format!("a review is limited to {MOST_HANDS} hands here; the mahjong command takes more"))
    };
    let mut splitter = Splitter::new(name);
    let unread = [splitter.feed(text), splitter.feed(&[])].into_iter().flatten();
    // Damage at the end of a whole game's record is one part more.
    let parts: Vec<Part> = unread.flat_map(Unread::parts).take(MOST_HANDS + 2).collect();
    let matches: Vec<Match> = parts.iter().map(Part::replay).collect();
    let games = || matches.iter().filter_map(|replayed| replayed.game.as_ref());
    if games().map(|game| game.history().len().max(1)).sum::<usize>() > MOST_HANDS {
        return Err(too_many());
    }
    if games().any(|game| game.board().minimum() > MINIMUM) {
        return Err(Refusal::too_large(format!(
            "the minimum is limited to {MINIMUM} in a review here; the mahjong command takes more"
        )));
    }
    match matches.iter().find_map(|replayed| replayed.report.problem.as_ref()) {
        Some(problem) if games().next().is_none() => Err(Refusal::impossible(problem)),
        _ if parts.len() > MOST_HANDS + 1 => Err(too_many()),
        _ => Ok(Gathering::all(&matches, &Whose::Usual, format, cores)),
    }
}

pub(crate) fn review(body: &[u8], cores: Cores) -> Result<Response, Refusal> {
    // Botzone's logs may be text, so a body need be JSON only if it is nothing that can be reviewed.
    let is_json = || read::<serde::de::IgnoredAny>(body).is_ok();
    let reviews = reviews(body, "-", Format::default(), cores)
        .map_err(|refusal| if is_json() { refusal } else { refusal.of_malformed() })?;
    Ok(Response::json(200, &reviews))
}
