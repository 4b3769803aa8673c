//! `mahjong fans`: the fans as a reference.

mod names;

use crate::page::{Format, Page, Report};
use mahjong::Named;
use mahjong::score::{Fan, RuleSet};
pub(crate) use names::exactly;
pub use names::nearest;
use names::{finds, searchable};
use play::line::Settings;
use serde::Serialize;
use speech::option::percent;
use speech::{Lang, Phrase};
use study::learn::{FanUsage, Usage};
use views::fan::FanView;

const CHOICES_NAMED: usize = 8;

#[derive(Serialize)]
pub(crate) struct Entry {
    n: Option<usize>,
    key: Fan,
    name: &'static str,
    chinese: &'static str,
    points: u16,
    says: &'static str,
    excludes: Vec<Fan>,
    example: &'static str,
    #[serde(flatten)]
    commonness: Option<Commonness>,
}

/// A fan's part in the wins of self-play.
#[derive(Serialize)]
struct Commonness {
    main: f64,
    counted: f64,
    goes_with: Vec<Fan>,
}

impl Commonness {
    fn of(fan: Fan) -> Commonness {
        let (usage, FanUsage { main, counted, goes_with }) = (Usage::counted(), Usage::counted().fan(fan));
        Commonness { main: usage.share(main), counted: usage.share(counted), goes_with }
    }

    fn show(&self, page: &mut Page) {
        let (format, [main, counted]) =
            (page.format, [self.main, self.counted].map(|share| percent(share.max(f64::MIN_POSITIVE))));
        let how_often =
            if self.main > 0.0 { say!(format, MainFanOf, main, counted) } else { say!(format, CountsIn, counted) };
        page.line(&format!("    {how_often}"));
        if !self.goes_with.is_empty() {
            page.paragraph(
                &format!("    {}", say!(format, GoesWith)),
                &format.text(format.lang.joined(Phrase::List, &self.goes_with)),
            );
        }
    }
}

impl Report for Entry {
    fn show(&self, page: &mut Page) {
        let (format, number) = (page.format, self.n.map_or("-".into(), |n| n.to_string()));
        let other_name = if format.fan(self.key) == self.chinese { self.name } else { self.chinese };
        page.title(&format!(
            "{number:>2}  {}  {other_name}  {}",
            format.fan(self.key),
            say!(format, Points, self.points)
        ));
        page.line(&format!("    {}\n    {}", format.lang.meaning(self.key), self.example));
        self.commonness.iter().for_each(|commonness| commonness.show(page));
        if !self.excludes.is_empty() {
            let names: Vec<_> = self.excludes.iter().map(|fan| format.fan(*fan)).collect();
            page.wrapped(&format!("    {}", say!(format, Excludes)), names.join(",\n").lines());
        }
    }
}

/// The fans with this word in a name, this number or these points; all of them for no word.
pub(crate) fn search(word: &str, rules: RuleSet) -> Vec<Entry> {
    let word = searchable(word);
    // The fan with no number is not one of the 81, so it shows only when asked for.
    let fans = if word.is_empty() { Fan::numbered() } else { Fan::ALL };
    let mut found: Vec<_> = fans.iter().copied().filter(|fan| finds(&word, *fan, rules)).collect();
    found.sort_by_key(|fan| fan.number().is_none_or(|n| word.parse() != Ok(n)));
    let entry = |key: Fan| Entry {
        n: key.number(),
        key,
        name: key.title(),
        chinese: key.chinese(),
        points: rules.points(key),
        says: key.says(),
        excludes: rules.drops(key).iter().collect(),
        example: key.example(),
        commonness: None,
    };
    found.into_iter().map(entry).collect()
}

/// The same, the commonest first, each with how common it is.
fn search_by_commonness(word: &str, rules: RuleSet) -> Vec<Entry> {
    let mut found = search(word, rules);
    found.sort_by_key(|entry| Usage::counted().rarity(entry.key));
    found.into_iter().map(|entry| Entry { commonness: Some(Commonness::of(entry.key)), ..entry }).collect()
}

/// Lists the fans that a word finds.
pub fn list_fans(word: &str, rules: RuleSet, is_by_commonness: bool, format: Format) -> Vec<u8> {
    let found = if is_by_commonness { search_by_commonness(word, rules) } else { search(word, rules) };
    found.iter().flat_map(|entry| entry.written(format)).collect()
}

/// The fans that a word finds, the commonest first.
pub fn fans_found(word: &str) -> Vec<Fan> {
    search_by_commonness(word, RuleSet::default()).iter().map(|entry| entry.key).collect()
}

/// The one fan that has this key or name, or that it is part of. The refusal lists the choices.
pub fn named(name: &str) -> Result<Fan, String> {
    let found = fans_found(name);
    match (exactly(name).filter(|fan| fan.number().is_some()), &found[..]) {
        (Some(fan), _) | (None, &[fan]) => Ok(fan),
        _ => {
            let choices = if found.is_empty() { fans_found("") } else { found };
            let keys = Vec::from_iter(choices.iter().take(CHOICES_NAMED).map(|fan| fan.name())).join(", ");
            Err(format!(
                "no one fan is called {} (use a name that 'mahjong fans' lists, such as {keys})",
                plumbing::Excerpt::of(name)
            ))
        }
    }
}

/// A fan as a page explains it.
pub fn fan_view(fan: Fan, lang: Lang) -> FanView {
    let example = play::line::read_line(fan.example(), &Settings::default()).expect("an example is a good line");
    let win = example.win(example.last_written).ok().and_then(|win| win.tally);
    FanView::of(fan, &win.expect("an example is complete"), lang)
}
