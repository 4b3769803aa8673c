//! What the terminal game asks in private, so that it holds no rule of its own.

use crate::boundary::{Call, Death, Outcome, Package, cores, function, lengthy};
use crate::owned::Referee;
use command::coach;
use play::game::{Refusal, Saved};
use play::seat::Chronicle;
use play::session::Session;
use std::cell::{Ref, RefMut};
use std::collections::BTreeMap;

pub const SESSION: Package = Package {
    name: "Game::Mahjong::Terminal::Session",
    functions: &[
        lengthy("new", "$class, $game, $is_watched, %sitting", |call| {
            let mut session = Session::new(call.arg(1).game()?.clone(), call.read_options(3)?)?;
            session.is_watched = call.arg(2).is_true();
            call.construct(Box::new(session))
        }),
        lengthy("game", "$self", game),
        function("to_json", "$self", |call| call.one(this(call)?.to_json())),
        function("view", "$self", |call| call.view(&this(call)?.known())),
        function("is_over", "$self", |call| call.one(this(call)?.is_over())),
        function("calls", "$self", |call| call.list(this(call)?.calls())),
        lengthy("let_bot_move", "$self", |call| call.one(this_mut(call)?.let_bot_move())),
        function("refusal_of", "$self, $move", |call| {
            let applied = call.arg(1).as_move().ok_or(Refusal::BadMove);
            let mut session = this_mut(call)?;
            call.one(applied.and_then(|choice| session.apply(choice)).err().map(Refusal::message))
        }),
        lengthy("undo", "$self", |call| call.one(this_mut(call)?.undo())),
        function("take_news", "$self", |call| call.list(this_mut(call)?.take_news())),
        function("last_hands", "$self", |call| call.list(this(call)?.game().last_hands().into_iter().flatten())),
        lengthy("hint", "$self, $format", |call| call.list(coach::hint(&*this(call)?, call.arg(1).format()?))),
        lengthy("distances", "$self", |call| {
            let by_id =
                coach::distances(&this(call)?.known()).into_iter().map(|(kind, distance)| (kind.id(), distance));
            call.one(by_id.collect::<BTreeMap<_, _>>())
        }),
        function("fans", "$self, $format", |call| {
            call.list(coach::fans(this(call)?.game().board().rules, call.arg(1).format()?))
        }),
        lengthy("lesson", "$self, $hand_no, $format", |call| {
            let (session, hand_no) = (this(call)?, call.arg(1).read("the hand")?);
            call.list(coach::lesson(session.game(), session.seat(), hand_no, cores(0), call.arg(2).format()?))
        }),
    ],
};

pub const SAVE: Package =
    Package { name: "Game::Mahjong::Terminal::Save", functions: &[lengthy("_decode", "$bytes", decode)] };

fn this<'a>(call: &Call<'a>) -> Result<Ref<'a, Box<Session>>, Death> {
    call.this()
}

fn this_mut<'a>(call: &Call<'a>) -> Result<RefMut<'a, Box<Session>>, Death> {
    call.arg(0).object_mut()
}

/// The game as a Game::Mahjong::Rules, with no events waiting.
fn game(call: &Call) -> Outcome {
    let mut referee = Referee::new(Chronicle::new(this(call)?.game().clone()));
    referee.take();
    call.object(referee)
}

/// Returns the game, and who played it.
fn decode(call: &Call) -> Outcome {
    let saved = Saved::read(&call.arg(0).shown()?)?;
    call.object(Referee::from_saved(&saved, 0)?)?;
    call.list([saved.sitting])
}
