//! The page's files, which are built in.

use crate::labels::Label;
use crate::message::{POLICY, Response};
use command::{Format, Lang};
use mahjong::{Named, picture};
use std::sync::LazyLock;
use views::web::{SCRIPTS, STYLES, Vocabulary};
use views::web_files;

const INDEX: &str = "index.html";
const OWN: &[(&str, &str)] = web_files![
    "index.html",
    "app.css",
    "icon.svg",
    "app.js",
    "host.js",
    "ask.js",
    "notice.js",
    "store.js",
    "controls.js",
    "answer.js",
    "hand-input.js",
    "hand-settings.js",
    "hand-screen.js",
    "play-screen.js",
    "review-screen.js",
    "sheet-entry.js",
    "sheet-screen.js",
];

/// The page, with the tiles' pictures and the labels in it, so that it can speak even when its host cannot.
static PAGE: LazyLock<String> = LazyLock::new(|| {
    let vocabulary = |lang: &Lang| Vocabulary::new(Format { lang: *lang, ..Format::default() }, Label::TABLE);
    let words = serde_json::to_string(&Vec::from_iter(Lang::ALL.iter().map(vocabulary))).expect("its keys are strings");
    OWN[0].1.replace("/*POLICY*/", POLICY).replace("<!--TILES-->", &picture::symbols()).replace("/*WORDS*/", &words)
});

fn all() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    OWN.iter().chain(SCRIPTS).chain(STYLES)
}

/// The name of each file of the page.
pub fn file_names() -> impl Iterator<Item = &'static str> {
    all().map(|(name, _)| *name)
}

pub(crate) fn file(path: &str) -> Option<Response> {
    let wanted = if path == "/" { INDEX } else { path.strip_prefix('/')? };
    let (name, text) = all().find(|(name, _)| *name == wanted)?;
    let (content_type, text) = match name.rsplit('.').next() {
        Some("js") => ("text/javascript; charset=utf-8", *text),
        Some("css") => ("text/css; charset=utf-8", *text),
        Some("svg") => ("image/svg+xml", *text),
        _ => ("text/html; charset=utf-8", PAGE.as_str()),
    };
    Some(Response { status: 200, content_type, body: text.as_bytes().into() })
}
