//! `mahjong fans`: the fans, with an example of each.

use super::page::Page;
use super::{Question, Report};
use mahjong::Named;
use mahjong::score::Fan;
use serde::Serialize;

#[derive(Serialize)]
struct Entry {
    n: Option<usize>,
    key: Fan,
    name: &'static str,
    chinese: &'static str,
    points: u16,
    says: &'static str,
    excludes: Vec<Fan>,
    example: &'static str,
}

impl Report for Entry {
    fn show(&self, page: &mut Page) {
        let number = self.n.map_or("-".into(), |n| n.to_string());
        page.title(&format!(
            "{number:>2}  {}  {}  {}",
            self.name,
            self.chinese,
            super::page::counted(self.points, "point")
        ));
        page.line(&format!("    {}\n    {}", self.says, self.example));
    }
}

/// A name as it is searched: in lower case, with one spelling of "honours" and of the gaps between words.
fn searchable(text: &str) -> String {
    text.to_lowercase()
        .replace(['_', '-'], " ")
        .replace("honour", "honor")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

impl Question {
    /// Lists the fans that have this number, or this word in a name; all of them for no word.
    pub fn fans(&self, word: &str) -> Vec<u8> {
        let (word, mut out) = (searchable(word), Vec::new());
        let matches = |fan: &&Fan| {
            let names = [fan.title(), fan.chinese()];
            fan.number().is_some_and(|n| word.parse() == Ok(n))
                || names.iter().any(|name| searchable(name).contains(&word))
        };
        // The fan with no number is not one of the 81, so it shows only when asked for.
        for &key in if word.is_empty() { Fan::numbered() } else { Fan::ALL }.iter().filter(matches) {
            let (n, name, chinese, says, example) =
                (key.number(), key.title(), key.chinese(), key.says(), key.example());
            let (points, excludes) = (self.defaults.context.rules.points(key), key.drops().iter().collect());
            self.format.write(&Entry { n, key, name, chinese, points, says, excludes, example }, &mut out);
        }
        out
    }
}
