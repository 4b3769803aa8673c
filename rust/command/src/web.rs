//! The files of `web/` that show a review, and the self-contained page that is made of them.

use crate::fan_view;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mahjong::score::Fan;
use mahjong::{Named, picture};
use serde_json::json;
use std::collections::BTreeMap;
use views::review::Reviews;
use views::vocabulary::Vocabulary;

/// Builds files of `web/` into the program, each with its name.
#[macro_export]
macro_rules! web_files {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/", $name)))),+]
    };
}

/// The modules that show a review. They import each other as `web/NAME`, which each page maps to where it has them.
pub const SCRIPTS: &[(&str, &str)] = web_files![
    "address.js",
    "dom.js",
    "words.js",
    "tiles.js",
    "message.js",
    "fans.js",
    "figures.js",
    "options.js",
    "routes.js",
    "table/layout.js",
    "table/table.js",
    "table/closing.js",
    "review/plot.js",
    "review/course.js",
    "review/steps.js",
];
/// Their style sheets.
pub const STYLES: &[(&str, &str)] = web_files!["base.css", "table/table.css", "review/review.css"];
const STANDALONE: &[(&str, &str)] = web_files!["review/page.html", "review/page.js"];

/// JSON for a script element. With no `<` in it, no name from a log can end the element.
pub fn embedded(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("its keys are strings").replace('<', "\\u003c")
}

/// A page of these reviews, with all that it needs inside it.
pub fn review_page(reviews: &Reviews) -> String {
    let [(_, page), start] = STANDALONE else { unreachable!("there are two") };
    let inline = |(name, script): &(&str, &str)| {
        (format!("web/{name}"), format!("data:text/javascript;base64,{}", STANDARD.encode(script)))
    };
    let imports = BTreeMap::from_iter(SCRIPTS.iter().chain([start]).map(inline));
    let fans = Vec::from_iter(Fan::ALL.iter().map(|fan| fan_view(*fan, reviews.lang)));
    #[derive(serde::Serialize)]
    struct Data<'a, F> {
        vocabulary: Vocabulary,
        fans: F,
        #[serde(flatten)]
        reviews: &'a Reviews,
    }
    // The data goes in last, so that nothing in it is taken for a slot.
    page.replace("/*STYLE*/", &String::from_iter(STYLES.iter().map(|(_, style)| *style)))
        .replace("/*IMPORTS*/", &embedded(&json!({ "imports": imports })))
        .replace("<!--TILES-->", &picture::symbols())
        .replace("/*DATA*/", &embedded(&Data { vocabulary: Vocabulary::of(reviews.lang), fans, reviews }))
}
