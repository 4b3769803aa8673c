//! One question, and its answer for one line.

use super::{Line, LineError, advise, analyse, plan, score, waits};
use crate::page::{Format, Page, Report, write_json};
use crate::{Passage, fans};
use mahjong::notation::{Dialect, TEXT_LIMIT, print_hand};
use mahjong::{Hand, Named, UnknownName, picture};
use play::advice::Effort;
use play::asked::Asked;
use play::line::{Key, Settings, Situation};
use plumbing::Excerpt;
use plumbing::parallel::Cores;
use serde::Serialize;

named_enum! {
    /// What is asked. `hand` is the bare command: advice, or analysis of a short hand.
    pub enum Verb as "command" {
        Hand = "hand",
        Advise = "advise",
        Analyse = "analyse",
        Score = "score",
        Plan = "plan",
        Convert = "convert",
        Draw = "draw",
        Fans = "fans",
    }
}

impl Verb {
    /// The verb that a program asks for by name. The bare command has none.
    pub fn typed(name: &str) -> Result<Verb, UnknownName> {
        let verbs = &Verb::ALL[1..];
        let known = verbs.iter().map(|verb| (verb.name(), *verb));
        let mut known = known.chain([("advice", Verb::Advise), ("analyze", Verb::Analyse)]);
        let found = known.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, verb)| verb);
        found.ok_or_else(|| UnknownName::new("verb", name, &Vec::from_iter(verbs.iter().map(|verb| verb.name()))))
    }
}

/// What a program is told of a line that has no answer.
#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    ok: bool,
    error: String,
    column: usize,
}

impl From<&LineError> for Refusal {
    fn from(error: &LineError) -> Refusal {
        Refusal { ok: false, error: error.to_string(), column: error.column() }
    }
}

/// One question, asked of any number of lines.
#[derive(Clone, Debug)]
pub struct Question {
    /// What is asked.
    pub verb: Verb,
    /// The settings of a line that does not give its own.
    pub defaults: Settings,
    /// The dialect that `convert` prints.
    pub to: Dialect,
    /// How to answer.
    pub format: Format,
    /// Limits on the work that a line may ask for, if it comes from a stranger.
    pub caps: Option<Caps>,
    /// The cores that one line's second look may use.
    pub cores: Cores,
}

/// The highest values of the settings that make an answer slow.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each field is the setting of that name")]
pub struct Caps {
    pub minimum: u16,
    pub targets: u32,
}

impl Caps {
    /// Refuses a question that asks for more.
    pub fn check(self, line: &Situation) -> Result<(), LineError> {
        // A second look takes a hundred times as long, and most where a high minimum is far off.
        let is_deep = Asked::of(&line.settings, line.spelling).is_ok_and(|asked| asked.effort == Effort::Deep);
        let minimum = if is_deep { mahjong::score::MINIMUM } else { self.minimum };
        let asked = [
            (Key::Minimum, line.minimum().into(), minimum.into()),
            (Key::Targets, line.settings.targets.unwrap_or(0), self.targets),
        ];
        let over = asked.into_iter().find(|(_, value, most)| value > most);
        over.map_or(Ok(()), |(key, _, most)| Err(LineError::Capped { key, most }))
    }
}

#[derive(Serialize)]
struct Converted {
    hand: String,
}

impl Report for Converted {
    fn show(&self, page: &mut Page) {
        page.line(&self.hand);
    }
}

#[derive(Serialize)]
struct Drawn {
    hand: Hand,
    svg: String,
}

impl Report for Drawn {
    fn show(&self, page: &mut Page) {
        page.line(self.svg.trim_end());
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reports<'a> {
    Both(Box<advise::AdvisedAndAnalysed<'a>>),
    Advised(Box<advise::Advised>),
    Analysed(Box<analyse::Analysed<'a>>),
    Waits(waits::Waits<'a>),
    Scored(Box<score::Scoring>),
    Planned(plan::Planned<'a>),
    Drawn(Drawn),
    Converted(Converted),
    Fans(Vec<fans::Entry>),
}

/// The answer to one line. It serializes as `--json` prints it.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Answer<'a>(Reports<'a>);

impl Report for Answer<'_> {
    fn show(&self, page: &mut Page) {
        match &self.0 {
            Reports::Both(report) => report.show(page),
            Reports::Advised(report) => report.show(page),
            Reports::Analysed(report) => report.show(page),
            Reports::Waits(report) => report.show(page),
            Reports::Scored(report) => report.show(page),
            Reports::Planned(report) => report.show(page),
            Reports::Drawn(report) => report.show(page),
            Reports::Converted(report) => report.show(page),
            Reports::Fans(entries) => entries.iter().for_each(|entry| entry.show(page)),
        }
    }
}

impl Answer<'_> {
    /// What the command prints in this format.
    pub fn text(&self, format: Format) -> String {
        String::from_utf8(self.written(format)).expect("only text is written")
    }
}

#[derive(Serialize)]
struct BadLine {
    line: u64,
    error: String,
}

impl Question {
    /// The question, with the usual settings.
    pub fn new(verb: Verb, format: Format) -> Question {
        Question { verb, defaults: Settings::default(), to: Dialect::Native, format, caps: None, cores: Cores::ONE }
    }

    /// Answers one line, even an empty one.
    pub fn answer_one(&self, line: &[u8]) -> Vec<Passage> {
        let mut text = Vec::new();
        vec![
            self.answer(line, &mut text)
                .map_or_else(|error| self.complaint(1, line, &error), |()| Passage::answer(text)),
        ]
    }

    /// Whether the line holds 13 or 14 tiles.
    pub fn is_whole_hand(&self, line: &[u8]) -> bool {
        decoded(line).and_then(|text| Line::read(text, &self.defaults)).is_ok_and(|line| line.is_whole())
    }

    /// Answers a line, and lends the answer to `take`.
    pub fn ask<T>(&self, text: &str, take: impl FnOnce(&Answer) -> T) -> Result<T, LineError> {
        if self.verb == Verb::Fans {
            return Ok(take(&Answer(self.fans(text)?)));
        }
        let line = &Line::read(text, &self.defaults)?;
        Asked::of(&line.settings, line.spelling).map_err(|error| line.placed(error.into()))?;
        self.caps.map_or(Ok(()), |caps| caps.check(line))?;
        let report = match self.verb {
            Verb::Hand if line.is_whole() => {
                Reports::Both(advise::with_analysis(line, self.format, self.cores)?.into())
            }
            Verb::Advise => Reports::Advised(advise::report(line, self.format, self.cores)?.into()),
            Verb::Analyse | Verb::Hand => Reports::Analysed(analyse::report(line)?.into()),
            Verb::Score if line.is_waiting() => Reports::Waits(waits::report(line)?),
            Verb::Score => Reports::Scored(score::report(line, self.format)?.into()),
            Verb::Plan => Reports::Planned(plan::report(line)?),
            Verb::Draw => {
                let hand = line.with_named_tile()?;
                let draw = if self.format.indices { picture::to_indexed_svg } else { picture::to_svg };
                Reports::Drawn(Drawn { svg: draw(&hand, line.named)?, hand })
            }
            Verb::Convert => Reports::Converted(Converted { hand: print_hand(&line.hand, self.to) }),
            Verb::Fans => unreachable!("its line is no hand"),
        };
        Ok(take(&Answer(report)))
    }

    fn fans(&self, word: &str) -> Result<Reports<'static>, LineError> {
        if word.len() > TEXT_LIMIT {
            return Err(LineError::TooLong);
        }
        let found = fans::search(word, self.defaults.rules.unwrap_or_default());
        if found.is_empty() {
            Err(LineError::NoFan(Excerpt::of(word), crate::nearest_fans(word)))
        } else {
            Ok(Reports::Fans(found))
        }
    }

    /// Writes nothing if it fails.
    pub(super) fn answer(&self, line: &[u8], out: &mut Vec<u8>) -> Result<(), LineError> {
        self.ask(decoded(line)?, |answer| answer.write(self.format, out))
    }

    pub(super) fn complaint(&self, number: u64, line: &[u8], error: &LineError) -> Passage {
        if self.format.json {
            let mut text = Vec::new();
            write_json(&BadLine { line: number, error: error.to_string() }, &mut text);
            return Passage { text, is_complaint: false, is_failure: true };
        }
        let place = error.column() - 1;
        let pointer = plumbing::pointer(&String::from_utf8_lossy(line), place, place + 1).replace('\n', "\n  ");
        Passage::complaint(format_args!("line {number}: {error}\n  {pointer}"))
    }
}

fn decoded(line: &[u8]) -> Result<&str, LineError> {
    if line.len() > TEXT_LIMIT {
        return Err(LineError::TooLong);
    }
    let column = |valid: usize| String::from_utf8_lossy(&line[..valid]).chars().count() + 1;
    std::str::from_utf8(line).map_err(|error| LineError::NotUtf8 { column: column(error.valid_up_to()) })
}
