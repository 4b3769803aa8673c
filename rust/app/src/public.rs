//! The two routes that programs may rely on.

use crate::message::{Refusal, Response, read};
use command::{Caps, Commentary, Format, LineError, Question, Verb};
use mahjong::Named;
use mahjong::score::MINIMUM;
use mahjong::score::result::HANDS;
use play::game::SAVE_LIMIT;
use play::parallel::Cores;
use play::records::{Allowance, Match, Part, Splitter};
use play::review::{Gathering, Omission, Reviewed, Whose};
use serde::{Deserialize, Serialize};

/// These keep the work of one request under two seconds.
pub(crate) const CAPS: Caps = Caps { minimum: 88, targets: 100 };
const MOST_HANDS: usize = HANDS as usize;
/// Damage and files that are no records count too, though they take no time.
const MOST_PARTS: usize = 2 * MOST_HANDS;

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

/// The matches of some saved games, logs or records, each after its name.
fn matches<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<Match>, Refusal> {
    let texts = files.into_iter().flat_map(|(name, text)| {
        let mut splitter = Splitter::new(name);
        [splitter.feed(text), splitter.feed(&[])].into_iter().flatten()
    });
    let mut allowance = Allowance::default();
    let parts: Vec<Part> = texts.flat_map(|text| text.parts_within(&mut allowance)).take(MOST_PARTS + 1).collect();
    if allowance.is_exceeded {
        return Err(Refusal::too_large(format!("the request unpacks past the limit of {SAVE_LIMIT} bytes (16 MiB)")));
    }
    let matches: Vec<Match> = parts.iter().map(Part::replay).collect();
    let games = || matches.iter().filter_map(|replayed| replayed.game.as_ref());
    if let Some(problem) =
        matches.iter().find_map(|first| first.report.problem.as_ref()).filter(|_| games().count() == 0)
    {
        return Err(Refusal::impossible(problem));
    }
    let hands: usize = games().map(|game| game.history().len().max(1)).sum();
    if parts.len() > MOST_PARTS || hands > MOST_HANDS {
        return Err(Refusal::too_large(format!(
            "a review is limited to {MOST_HANDS} hands here; the mahjong command takes more"
        )));
    }
    if games().any(|game| game.board().minimum() > MINIMUM) {
        return Err(Refusal::too_large(format!(
            "the minimum is limited to {MINIMUM} in a review here; the mahjong command takes more"
        )));
    }
    Ok(matches)
}

/// The reviews of those matches, and any that are left out.
pub(crate) fn reviews<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    cores: Cores,
) -> Result<(Vec<Reviewed>, Vec<Omission>), Refusal> {
    Ok(Gathering::all(matches(files)?, &Whose::Usual, cores))
}

pub(crate) fn review(body: &[u8], cores: Cores) -> Result<Response, Refusal> {
    // Botzone's logs may be text, so a body need be JSON only if it is nothing that can be reviewed.
    let is_json = || read::<serde::de::IgnoredAny>(body).is_ok();
    let (reviews, _) =
        reviews([("-", body)], cores).map_err(|refusal| if is_json() { refusal } else { refusal.of_malformed() })?;
    Ok(Response::json(
        200,
        &Vec::from_iter(reviews.iter().map(|reviewed| Commentary { reviewed, format: Format::default() })),
    ))
}
