//! The Learn screen.

use super::{Answered, Asker};
use crate::limits::CAPS;
use command::{fan_view, fans_found};
use mahjong::score::{By, Fan, MINIMUM, Tally};
use mahjong::{Kind, Named};
use play::line::{Settings, read_line};
use serde::{Deserialize, Serialize};
use speech::drill::{self, Asking};
use speech::{Lang, lesson, say};
use study::learn::{Course, DrillError, Lesson, Order, Return, Topic};
use views::complaint::Complaint;
use views::drill::{DrillView, LoneHand};
use views::fan::FanView;
use views::score::ScoreView;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SyllabusQuestion {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FanSearch {
    word: String,
}

/// A link to a kind of drill.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Practice {
    name: &'static str,
    kind: Topic,
    fan: Option<Fan>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LessonView {
    key: Lesson,
    title: &'static str,
    paragraphs: Vec<&'static str>,
    /// Each with its caption.
    pictures: Vec<(&'static str, Vec<Kind>)>,
    examples: Vec<(LoneHand, ScoreView)>,
    drills: Vec<Practice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Syllabus {
    lessons: Vec<LessonView>,
    drills: Vec<Practice>,
}

/// Where a player is in a run of drills.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Run {
    seed: String,
    steps: u8,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DrillQuestion {
    /// These two come from the address, and so may be anything.
    kind: String,
    fan: Option<String>,
    run: Run,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Drilled {
    drill: DrillView,
    if_right: Run,
    if_wrong: Run,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MistakeQuestion {
    line: String,
    /// How often it has come back, and how often in a row it was got right.
    met: u32,
    streak: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MetAgain {
    /// It has none if no move is clearly wrong any more, and then counts as right.
    drill: Option<DrillView>,
    if_right: Return,
    if_wrong: Return,
}

pub(super) fn mistake(
    MistakeQuestion { line, met, streak }: MistakeQuestion,
    Asker { lang, cores }: Asker,
) -> Answered<MetAgain> {
    let position = read_line(&line, &Settings::default()).ok().filter(|position| CAPS.check(position).is_ok());
    let posed =
        position.and_then(|position| views::drill::of_mistake(&position, met.wrapping_add(line.len() as u32), cores));
    let [if_right, if_wrong] = [true, false].map(|is_right| Return::after(streak, is_right));
    Ok(MetAgain { drill: posed.map(|(topic, posed)| DrillView::of(topic, &posed, lang)), if_right, if_wrong })
}

fn scored_example(line: &str) -> Tally {
    let mut settings = Settings::default();
    settings.by = Some(By::Discard);
    let situation = read_line(line, &settings).expect("an example is a good line");
    situation.win(situation.last_written).expect("an example is complete").tally.expect("an example is complete")
}

fn lesson_view(key: Lesson, lang: Lang) -> LessonView {
    let example = |(line, _): &(&str, Fan)| {
        let tally = scored_example(line);
        (LoneHand::of(tally.inputs().0, tally.inputs().1), ScoreView::of(&tally, MINIMUM, false, lang))
    };
    let mut lines = lesson::lines(lang, key);
    LessonView {
        key,
        title: lines.next().unwrap_or_default(),
        paragraphs: lines.collect(),
        pictures: key
            .pictures()
            .iter()
            .map(|picture| (speech::picture::caption(lang, *picture), picture.tiles()))
            .collect(),
        examples: key.examples().iter().map(example).collect(),
        drills: key.drills().iter().map(|&(kind, fan)| Practice { name: drill::name(lang, kind), kind, fan }).collect(),
    }
}

pub(super) fn syllabus(_: SyllabusQuestion, Asker { lang, .. }: Asker) -> Answered<Syllabus> {
    Ok(Syllabus {
        lessons: Lesson::ALL.iter().map(|key| lesson_view(*key, lang)).collect(),
        drills: Topic::ALL.iter().map(|&kind| Practice { name: drill::name(lang, kind), kind, fan: None }).collect(),
    })
}

/// The fans that a word finds, the commonest first.
pub(super) fn fans(FanSearch { word }: FanSearch, Asker { lang, .. }: Asker) -> Answered<Vec<FanView>> {
    Ok(fans_found(&word).into_iter().map(|fan| fan_view(fan, lang)).collect())
}

pub(super) fn drill(
    DrillQuestion { kind, fan, run }: DrillQuestion,
    Asker { lang, cores }: Asker,
) -> Answered<Drilled> {
    let refusal = |words| Complaint::new(lang, words, None);
    let unknown = || refusal(say!(lang, Asking::NoSuchDrill));
    let topic = Topic::with_name(kind.as_bytes()).ok_or_else(unknown)?;
    let fan = fan.map(|key| Fan::with_name(key.as_bytes()).ok_or_else(unknown)).transpose()?;
    let course = Course::new(&run.seed, run.steps);
    let posed = views::drill::find(&Order { topic, seed: run.seed, fan }, cores).map_err(|error| match error {
        DrillError::LongSeed => unknown(),
        DrillError::TooRare => refusal(say!(lang, Asking::TooRare)),
    })?;
    let [if_right, if_wrong] =
        [true, false].map(|is_right| course.after(is_right)).map(|next| Run { seed: next.seed(), steps: next.steps });
    Ok(Drilled { drill: DrillView::of(topic, &posed, lang), if_right, if_wrong })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hand_of_a_lesson_has_its_fan_and_only_one_is_short() {
        let examples = Lesson::ALL.iter().flat_map(|lesson| lesson.examples());
        assert!(examples.clone().all(|(line, fan)| scored_example(line).keys().contains(fan)));
        let short = Vec::from_iter(examples.filter(|(line, _)| !scored_example(line).minimum_met()));
        assert_eq!(short, [&Lesson::Minimum.examples()[1]]);
    }
}
