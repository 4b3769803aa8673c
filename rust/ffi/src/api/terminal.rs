//! What the terminal game asks in private, so that it holds no rule and no sentence of its own.

use crate::boundary::{Call, Death, Outcome, Package, cores, function, lengthy};
use crate::owned::Referee;
use command::terminal::Terminal;
use play::game::Saved;
use play::seat::Chronicle;
use std::cell::{Ref, RefMut};
use study::session::Session;

pub const SESSION: Package = Package {
    name: "Game::Mahjong::Terminal::Session",
    functions: &[
        lengthy("new", "$class, $game, $format, $is_ascii, $is_watched, %sitting", |call| {
            let mut session = Session::new(call.arg(1).game()?.clone(), call.read_options(5)?)?;
            (session.is_watched, session.cores) = (call.arg(4).is_true(), cores(0));
            call.construct(Box::new(Terminal {
                session,
                format: call.arg(2).format()?,
                is_ascii: call.arg(3).is_true(),
            }))
        }),
        lengthy("game", "$self", game),
        function("to_json", "$self", |call| call.one(this(call)?.session.to_json())),
        function("is_over", "$self", |call| call.one(this(call)?.session.is_over())),
        function("is_lost", "$self", |call| call.one(this(call)?.is_lost())),
        lengthy("let_bot_move", "$self", |call| call.one(this_mut(call)?.session.let_bot_move())),
        function("greeting", "$self, $is_resumed, $seed", |call| {
            call.one(this(call)?.greeting(call.arg(1).is_true(), &call.arg(2).shown()?))
        }),
        lengthy("take_news", "$self", |call| call.list(this_mut(call)?.take_news(cores(0)))),
        lengthy("table", "$self", |call| call.list(this(call)?.table())),
        function("prompt", "$self", |call| call.list(this(call)?.prompt())),
        function("choosable", "$self", |call| call.one(this(call)?.choosable())),
        function("pointer", "$self, $place", |call| call.one(this(call)?.pointer(call.arg(1).read("the place")?))),
        lengthy("hear", "$self, $line", |call| call.one(this_mut(call)?.hear(&call.arg(1).text("a line")?))),
        function("pause", "$self", |call| call.one(this(call)?.pause())),
        function("result", "$self", |call| call.list(this(call)?.result())),
        function("goodbye", "$self, $path", |call| {
            let path = call.arg(1).optional(|path| path.shown())?;
            call.list(this(call)?.goodbye(path.as_deref()))
        }),
    ],
};

pub const SAVE: Package =
    Package { name: "Game::Mahjong::Terminal::Save", functions: &[lengthy("_decode", "$bytes", decode)] };

fn this<'a>(call: &Call<'a>) -> Result<Ref<'a, Box<Terminal>>, Death> {
    call.this()
}

fn this_mut<'a>(call: &Call<'a>) -> Result<RefMut<'a, Box<Terminal>>, Death> {
    call.arg(0).object_mut()
}

/// The game as a Game::Mahjong::Rules, with no events waiting.
fn game(call: &Call) -> Outcome {
    let mut referee = Referee::new(Chronicle::new(this(call)?.session.game().clone()));
    referee.take();
    call.object(referee)
}

/// Returns the game, and who played it.
fn decode(call: &Call) -> Outcome {
    let saved = Saved::read(&call.arg(0).shown()?)?;
    call.object(Referee::from_saved(&saved, 0)?)?;
    call.list([saved.sitting])
}
