//! What each screen asks. These routes are private to the page, and may change with it.

mod hand;
mod learn;
mod play;
mod progress;
mod review;
mod sheet;

use crate::Route;
use crate::message::{Refusal, Response, read};
use plumbing::parallel::Cores;
use serde::Deserialize;
use speech::Lang;

/// What every request has beside its question.
#[derive(Clone, Copy)]
struct Asker {
    lang: Lang,
    cores: Cores,
}

#[derive(Deserialize)]
struct InLanguage {
    #[serde(default)]
    lang: Lang,
}

/// Declares the routes, each with the function that answers it. The page's types follow from those functions.
macro_rules! routes {
    ($($name:literal => $answer:path,)+) => {
        pub(crate) fn route(name: &str) -> Option<Route> {
            match name {
                $($name => Some(|body, cores| {
                    let InLanguage { lang } = read(body)?;
                    Ok(Response::json(200, &$answer(read(body)?, Asker { lang, cores })?))
                }),)+
                _ => None,
            }
        }

        #[cfg(test)]
        pub(crate) fn describe(types: &mut crate::types::Types) {
            $(types.add_route($name, $answer);)+
        }
    };
}

routes! {
    "line" => hand::line,
    "draft" => hand::draft,
    "card" => hand::card,
    "fan" => hand::fan,
    "play" => play::play,
    "hint" => play::hint,
    "remark" => play::remark,
    "review" => review::review,
    "unpack" => review::unpack,
    "session" => review::session,
    "check" => review::check,
    "save" => review::save,
    "sent" => review::sent,
    "syllabus" => learn::syllabus,
    "lesson" => learn::lesson,
    "fans" => learn::fans,
    "drill" => learn::drill,
    "mistake" => learn::mistake,
    "progress" => progress::progress,
    "sheet" => sheet::sheet,
    "csv" => sheet::csv,
}

type Answered<T> = Result<T, Refusal>;
