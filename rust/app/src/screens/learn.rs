//! The Learn screen.

use super::{Answered, Asker};
use crate::limits::CAPS;
use command::{fan_view, fans_found};
use mahjong::Named;
use mahjong::score::Fan;
use play::line::{Settings, Situation, read_line};
use play::seat::Knowledge;
use serde::{Deserialize, Serialize};
use speech::drill::{self, Asking};
use speech::{Lang, say};
use study::learn::{Course, Drill, DrillError, Form, Lesson, Order, Return, Topic};
use views::complaint::Complaint;
use views::drill::DrillView;
use views::fan::FanView;
use views::lesson::StepView;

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
    key: &'static str,
    title: &'static str,
    /// What its practice hand is dealt near, if it has one.
    fan: Option<Fan>,
    drills: Vec<Practice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Syllabus {
    lessons: Vec<LessonView>,
    drills: Vec<Practice>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LessonQuestion {
    key: String,
}

/// Where a player is in a run of drills.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Run {
    seed: String,
    steps: u8,
    #[cfg_attr(test, ts(optional))]
    record: Option<Form>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DrillQuestion {
    /// These two come from the address, and so may be anything.
    kind: String,
    fan: Option<String>,
    run: Run,
    /// The position of a drill that has been shared, in place of the run's.
    shared: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Drilled {
    drill: DrillView,
    /// Its position, for a link.
    shared: String,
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
    is_due: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MetAgain {
    /// It has none if no move is clearly wrong any more, and then counts as right.
    drill: Option<DrillView>,
    /// A right answer counts only if the mistake was due.
    if_right: Option<Return>,
    if_wrong: Return,
}

fn within_caps(line: &str) -> Option<Situation> {
    read_line(line, &Settings::default()).ok().filter(|position| CAPS.check(position).is_ok())
}

pub(super) fn mistake(
    MistakeQuestion { line, met, streak, is_due }: MistakeQuestion,
    Asker { lang, cores }: Asker,
) -> Answered<MetAgain> {
    let posed = within_caps(&line)
        .and_then(|position| views::drill::of_mistake(&position, met.wrapping_add(line.len() as u32), cores));
    let (if_right, if_wrong) =
        ((is_due || posed.is_none()).then(|| Return::after(streak, true)), Return::after(streak, false));
    Ok(MetAgain { drill: posed.map(|(topic, posed)| DrillView::of(topic, &posed, lang)), if_right, if_wrong })
}

fn practice(kind: Topic, fan: Option<Fan>, lang: Lang) -> Practice {
    Practice { name: drill::name(lang, kind), kind, fan }
}

pub(super) fn syllabus(_: SyllabusQuestion, Asker { lang, .. }: Asker) -> Answered<Syllabus> {
    let view = |Lesson { key, title, fan, drills, .. }: &'static Lesson| LessonView {
        key,
        title: &title[lang as usize],
        fan: *fan,
        drills: drills.iter().map(|&(kind, fan)| practice(kind, fan, lang)).collect(),
    };
    Ok(Syllabus {
        lessons: Lesson::all().iter().map(view).collect(),
        drills: Topic::ALL.iter().map(|&kind| practice(kind, None, lang)).collect(),
    })
}

/// The steps of a lesson; none, if there is no such lesson.
pub(super) fn lesson(LessonQuestion { key }: LessonQuestion, Asker { lang, .. }: Asker) -> Answered<Vec<StepView>> {
    let lessons = Lesson::all().iter().filter(|lesson| lesson.key == key);
    Ok(lessons.flat_map(|lesson| lesson.steps.iter().map(move |step| StepView::of(lesson, step, lang))).collect())
}

/// The fans that a word finds, the commonest first.
pub(super) fn fans(FanSearch { word }: FanSearch, Asker { lang, .. }: Asker) -> Answered<Vec<FanView>> {
    Ok(fans_found(&word).into_iter().map(|fan| fan_view(fan, lang)).collect())
}

pub(super) fn drill(
    DrillQuestion { kind, fan, run, shared }: DrillQuestion,
    Asker { lang, cores }: Asker,
) -> Answered<Drilled> {
    let refusal = |words| Complaint::new(lang, words, None);
    let unknown = || refusal(say!(lang, Asking::NoSuchDrill));
    let topic = Topic::with_name(kind.as_bytes()).ok_or_else(unknown)?;
    let fan = fan.map(|key| Fan::with_name(key.as_bytes()).ok_or_else(unknown)).transpose()?;
    let course = Course::new(&run.seed, run.steps);
    let (posed, shared) = match shared {
        Some(line) => {
            let known: Knowledge = within_caps(&line).and(line.parse().ok()).ok_or_else(unknown)?;
            (
                Drill::of_shared(topic, fan, &known, cores)
                    .ok_or_else(|| refusal(say!(lang, Asking::NoLongerClear)))?,
                line,
            )
        }
        None => match (Order { topic, seed: run.seed, fan }).find(cores) {
            Ok((posed, game, seat)) => (posed, Knowledge::of(&game, seat).to_string()),
            Err(DrillError::LongSeed) => return Err(unknown().into()),
            Err(DrillError::TooRare) => return Err(refusal(say!(lang, Asking::TooRare)).into()),
        },
    };
    let [if_right, if_wrong] = [true, false].map(|is_right| {
        let (next, record) = (course.after(is_right), run.record.unwrap_or_default().after(posed.grade, is_right));
        Run { seed: next.seed(), steps: next.steps, record: Some(record) }
    });
    Ok(Drilled { drill: DrillView::of(topic, &posed, lang), shared, if_right, if_wrong })
}
