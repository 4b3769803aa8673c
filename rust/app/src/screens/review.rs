//! The Review screen.

use super::{Answered, Asker};
use crate::limits::matches;
use crate::message::Refusal;
use base64::Engine;
use play::records::{Allowance, Match, Splitter, unzip};
use serde::{Deserialize, Serialize};
use speech::{Cause, Lang, Refused, say};
use std::collections::BTreeMap;
use study::review::{Decision, Gathering, Reviewer, Scrutiny, Whose, key};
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
    /// What `look` has answered, by what it was asked.
    findings: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LookQuestion {
    files: Vec<RecordFile>,
    key: String,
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

pub(super) fn review(
    ReviewQuestion { files, findings }: ReviewQuestion,
    Asker { lang, cores }: Asker,
) -> Answered<Reviews> {
    let findings =
        findings.into_iter().filter_map(|(key, found)| Some((key, serde_json::from_str(&found).ok()?))).collect();
    let reviewer = Reviewer { scrutiny: Scrutiny::Recalled(&findings), cores };
    let ((reviews, omissions), mut page) =
        (Gathering::all(replayed(&files, lang)?, &Whose::Usual, reviewer), Reviews::new(lang));
    reviews.iter().for_each(|review| page.add(review));
    omissions.iter().for_each(|omission| page.omit(omission));
    Ok(page)
}

/// The second look at one decision, as text that the page only hands back.
pub(super) fn look(question: LookQuestion, Asker { lang, cores }: Asker) -> Answered<String> {
    let mut found = None;
    for replayed in replayed(&question.files, lang)? {
        replayed.each_step(|known, choice, _| {
            if found.is_none() && key(known, choice) == question.key {
                found = Decision::judged_by(Reviewer { scrutiny: Scrutiny::Deep, cores }, known, choice);
            }
        });
    }
    Ok(serde_json::to_string(&found.map(|decision| decision.corrections).unwrap_or_default()).expect("it has no map"))
}
