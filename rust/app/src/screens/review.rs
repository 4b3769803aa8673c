//! The Review screen.

use super::{Answered, Asker};
use crate::limits::{CAPS, LOOKS_A_STEP, matches};
use crate::message::Refusal;
use base64::Engine;
use command::Caps;
use mahjong::Seat;
use mahjong::score::MINIMUM;
use play::line::read_line;
use play::records::{Allowance, Match, Splitter, unzip};
use serde::{Deserialize, Serialize};
use speech::{Cause, Lang, Refused, say};
use std::collections::HashSet;
use study::review::{Checks, Decision, Gathering, Reviewed, Reviewer, Scrutiny, Whose, key};
use views::review::Reviews;

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RecordFile {
    name: String,
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReviewQuestion {
    files: Vec<RecordFile>,
    /// What `check` has answered, if anything.
    checks: String,
    /// To get only the reviews of the players who began in this seat.
    #[cfg_attr(test, ts(optional))]
    seat: Option<Seat>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CheckQuestion {
    files: Vec<RecordFile>,
    checks: String,
    /// The decisions that are wanted.
    keys: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Checked {
    /// Text that the page only stores, and hands back.
    checks: String,
    /// How many of those decisions are still to be checked.
    left: usize,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SentQuestion {
    line: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ZipQuestion {
    base64: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FileQuestion {
    file: RecordFile,
}

/// The records in a ZIP.
pub(super) fn unpack(ZipQuestion { base64 }: ZipQuestion, Asker { lang, .. }: Asker) -> Answered<Vec<RecordFile>> {
    let (zip, mut allowance) =
        (base64::prelude::BASE64_STANDARD.decode(base64).map_err(Refusal::impossible)?, Allowance::default());
    let files = unzip(&zip, &mut allowance).map_err(|problem| match allowance.is_exceeded {
        true => Refusal::shown(413, lang, say!(lang, Cause::Unpacked, play::game::SAVE_LIMIT)),
        false => Refusal::shown(422, lang, problem.words(lang)),
    })?;
    Ok(files.into_iter().map(|(name, text)| RecordFile { name, text: String::from_utf8_lossy(&text).into() }).collect())
}

/// The site's name for the game of which a file holds some hands, so that a folder can be sorted into games.
/// A file that cannot be reviewed is refused.
pub(super) fn session(FileQuestion { file }: FileQuestion, Asker { lang, .. }: Asker) -> Answered<Option<String>> {
    replayed(std::slice::from_ref(&file), lang)?;
    let first = Splitter::whole(&file.name, file.text.as_bytes()).into_iter().next().map(|text| text.parts());
    Ok(first.iter().flatten().find_map(|part| part.seated()?.session.clone()))
}

pub(super) fn replayed(files: &[RecordFile], lang: Lang) -> Answered<Vec<Match>> {
    matches(files.iter().map(|file| (&*file.name, file.text.as_bytes())), lang)
}

/// The same reviews, as the page that `mahjong review --html` writes.
pub(super) fn save(question: ReviewQuestion, asker: Asker) -> Answered<String> {
    Ok(command::web::review_page(&review(question, asker)?))
}

pub(super) fn review(
    ReviewQuestion { files, checks, seat }: ReviewQuestion,
    Asker { lang, cores }: Asker,
) -> Answered<Reviews> {
    let checks = Checks::read(&checks);
    let reviewer = Reviewer { scrutiny: Scrutiny::Recalled(&checks), cores };
    let (mut matches, mut page) = (replayed(&files, lang)?, Reviews::new(lang));
    matches.retain(|replayed| replayed.own_seat.zip(seat).is_none_or(|(own, wanted)| own == wanted));
    let (reviews, omissions) = Gathering::all(matches, &seat.map_or(Whose::Usual, Whose::Seat), reviewer);
    reviews.iter().for_each(|review| page.add(review));
    omissions.iter().for_each(|omission| page.omit(omission));
    Ok(page)
}

/// Gives a few more decisions their second look.
pub(super) fn check(
    CheckQuestion { files, checks, keys }: CheckQuestion,
    Asker { lang, cores }: Asker,
) -> Answered<Checked> {
    let (mut checks, mut moves) = (Checks::read(&checks), Vec::new());
    let mut wanted = HashSet::<_>::from_iter(keys.into_iter().filter(|key| !checks.has(key)));
    for replayed in replayed(&files, lang)? {
        replayed.each_step(|known, choice, _| {
            moves.extend(wanted.remove(&key(known, choice)).then(|| (known.clone().into_owned(), choice)));
        });
    }
    let left = moves.split_off(moves.len().min(LOOKS_A_STEP)).len();
    checks.add(&moves, cores);
    Ok(Checked { checks: serde_json::to_string(&checks).expect("its keys are text"), left })
}

/// One decision that somebody has sent, from its line alone.
pub(super) fn sent(SentQuestion { line }: SentQuestion, Asker { lang, cores }: Asker) -> Answered<Reviews> {
    let refusal = |words| Refusal::shown(422, lang, words);
    let situation = read_line(&line, &Default::default()).map_err(|error| refusal(error.words(lang)))?;
    Caps { minimum: MINIMUM, ..CAPS }.check(&situation).map_err(|error| refusal(error.words(lang)))?;
    let (seated, advice) = play::asked::advise(&situation, cores).map_err(|error| refusal(error.words(lang)))?;
    let made = advice.versus.filter(|_| advice.is_asked).map(|versus| versus.choice).or(advice.options[0].choice);
    let decision = made.and_then(|choice| Decision::judged_by(cores.into(), &seated.known, choice));
    let mut page = Reviews::new(lang);
    page.add(&Reviewed::of_decision(decision.ok_or_else(|| refusal(say!(lang, NoMove)))?));
    Ok(page)
}
