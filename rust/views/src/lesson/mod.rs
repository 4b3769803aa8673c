//! A lesson, as a screen shows it: each step with what comes of every answer to it.

#[cfg(test)]
mod tests;

use crate::closing::Closing;
use crate::scene::{Naming, Scene, Viewer, bots_around};
use mahjong::{Bag, Kind};
use play::game::{Move, Seed};
use play::seat::Knowledge;
use serde::Serialize;
use speech::{Lang, Message, lesson};
use study::learn::{Answer, Lesson, Step, Task};
use study::review::Close;

/// One thing that the learner can do, and what comes of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Reply {
    /// It is done with a tile of the hand, or else with the button of a move.
    tile: Option<Kind>,
    call: Option<(&'static str, Message)>,
    /// What is wrong with it, if anything is.
    slip: Option<Message>,
    /// The table after a right move.
    scene: Option<Scene>,
    /// The score of a win, unless points have not been taught.
    closing: Option<Closing>,
}

/// One step.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct StepView {
    scene: Scene,
    words: Message,
    /// The tiles that must all be tapped, unless a move is wanted.
    taps: Option<Bag>,
    replies: Vec<Reply>,
    /// What is said once it is done.
    then: Option<Message>,
}

/// What the referee makes of a move.
fn played(known: &Knowledge, choice: Move, viewer: Viewer) -> (Scene, Option<Closing>) {
    let seed = Seed::new(b"lesson").expect("it is short");
    let mut game = play::onward::game_from(known, seed).expect("a test plays every step");
    match Close::after(&mut game, known.seat, (known.seat, choice)).map(|close| Closing::of(&close, viewer)) {
        Some(closing) => (closing.scene.clone(), Some(closing).filter(|_| known.board.terms.minimum > 0)),
        None => (viewer.scene(&Knowledge::of(&game, known.seat)), None),
    }
}

impl StepView {
    /// Shows one step of a lesson.
    pub fn of(of_lesson: &Lesson, step: &Step, lang: Lang) -> StepView {
        let (known, taps) = (step.known(), if let Task::Tap(tiles) = step.task { Some(tiles) } else { None });
        let bots = bots_around(known.seat, lang);
        let viewer = Viewer { lang, naming: Naming::BySide(&bots), numbers_hands: false };
        let reply = |answer: Answer| {
            let (choice, is_right) = (answer.as_move().expect("a step offers tiles and moves"), step.is_right(answer));
            let (scene, closing) = (is_right && taps.is_none()).then(|| played(&known, choice, viewer)).unzip();
            let slip = (!is_right).then(|| of_lesson.slip(step, answer)).flatten();
            Reply {
                tile: choice.discard(),
                call: choice.discard().is_none().then(|| (choice.word(), lang.word(choice).capitalised())),
                slip: slip.map(|slip| lesson::slip(lang, slip, choice.discard().or(known.board.offered))),
                scene,
                closing: closing.flatten(),
            }
        };
        StepView {
            scene: viewer.scene(&known),
            words: lesson::words(lang, &step.say, None),
            taps,
            replies: step.answers().into_iter().map(reply).collect(),
            then: step.then.as_ref().map(|then| lesson::words(lang, then, None)),
        }
    }
}
