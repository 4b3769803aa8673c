//! The Review screen.

use super::{Answered, Asker};
use crate::limits::matches;
use play::review::{Gathering, Whose};
use serde::Deserialize;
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
}

pub(super) fn review(ReviewQuestion { files }: ReviewQuestion, Asker { lang, cores }: Asker) -> Answered<Reviews> {
    let matches = matches(files.iter().map(|file| (&*file.name, file.text.as_bytes())), lang)?;
    let ((reviews, omissions), mut page) = (Gathering::all(matches, &Whose::Usual, cores), Reviews::new(lang));
    reviews.iter().for_each(|review| page.add(review));
    omissions.iter().for_each(|omission| page.omit(omission));
    Ok(page)
}
