//! The page's files, which are built in.

use crate::message::{IMPORT_MAP, POLICY, Response};
use command::web::{SCRIPTS, STYLES, embedded};
use command::web_files;
use mahjong::{Named, picture};
use speech::Lang;
use std::sync::LazyLock;
use views::vocabulary::Vocabulary;

const INDEX: &str = "index.html";
const OWN: &[(&str, &str)] = web_files![
    "index.html",
    "app.css",
    "hand/hand.css",
    "play/play.css",
    "sheet/sheet.css",
    "library/library.css",
    "wide.css",
    "learn/learn.css",
    "icon.svg",
    "start.js",
    "app.js",
    "host.js",
    "ask.js",
    "notice.js",
    "controls.js",
    "files.js",
    "preferences.js",
    "answer.js",
    "hand/screen.js",
    "hand/entry.js",
    "hand/keypad.js",
    "hand/tiles.js",
    "hand/settings.js",
    "play/screen.js",
    "play/start.js",
    "play/panel.js",
    "play/ending.js",
    "play/sound.js",
    "review/checks.js",
    "review/screen.js",
    "learn/screen.js",
    "learn/contents.js",
    "learn/lesson.js",
    "learn/drill.js",
    "learn/hand.js",
    "learn/mistakes.js",
    "learn/progress.js",
    "learn/runs.js",
    "sheet/screen.js",
    "sheet/change.js",
    "sheet/form.js",
    "sheet/results.js",
    "library/database.js",
    "library/library.js",
    "library/migration.js",
    "library/intake.js",
    "library/keeping.js",
    "library/merge.js",
    "library/versions.js",
    "library/transfer.js",
    "library/screen.js",
];

/// The page, with the tiles' pictures and the labels in it, so that it can speak even when its host cannot.
static PAGE: LazyLock<String> = LazyLock::new(|| {
    let words = embedded(&Vec::from_iter(Lang::ALL.iter().map(|lang| Vocabulary::of(*lang))));
    let page = OWN[0].1.replace("/*POLICY*/", &POLICY).replace("/*IMPORTS*/", IMPORT_MAP);
    page.replace("<!--TILES-->", &picture::symbols()).replace("/*WORDS*/", &words)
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
    // Indentation and comments are about a quarter of the files. Each line keeps its number.
    let lines = text.split_inclusive('\n').map(|line| line.trim_start_matches(' '));
    let is_script = name.ends_with(".js");
    Some(Response::file(
        content_type,
        lines.map(|line| if is_script && is_comment(line.trim_end()) { "\n" } else { line }).collect(),
    ))
}

/// Whether a line of a script, as Prettier lays it out, holds no code.
fn is_comment(line: &str) -> bool {
    let ends_with_its_comment = line.find("*/").is_none_or(|end| end + 2 == line.len());
    line.starts_with("//") || ["/**", "*"].iter().any(|start| line.starts_with(start)) && ends_with_its_comment
}
