//! The Review screen.

use super::{Answered, Asker};
use crate::limits::matches;
use play::records::Match;
use serde::Deserialize;
use speech::Lang;
use std::collections::BTreeMap;
use study::review::{Decision, Gathering, Reviewer, Scrutiny, Whose, key};
use views::review::Reviews;

#[derive(Deserialize)]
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
