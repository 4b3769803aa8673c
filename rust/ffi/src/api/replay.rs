use crate::boundary::{Call, Death, Outcome, Package, function, lengthy};
use crate::owned::{Playback, Referee};
use mahjong::Seat;
use play::game::Move;
use play::records::{Place, Splitter};
use play::seat::{Chronicle, Knowledge};
use serde::Serialize;
use std::cell::Ref;

/// The rest of this package is Perl, which reads the file.
pub const REPLAY: Package = Package {
    name: "Game::Mahjong::Replay",
    functions: &[function("_text", "$value", |call| call.one(call.arg(0).text("a file or text")?))],
};

pub const SPLITTER: Package = Package {
    name: "Game::Mahjong::Replay::Splitter",
    functions: &[
        function("new", "$class, $name", |call| call.construct(Splitter::new(&call.arg(1).text("the name")?))),
        lengthy("feed", "$self, $bytes", |call| {
            let found = call.arg(0).object_mut::<Splitter>()?.feed(&call.arg(1).bytes("the log")?);
            call.each(found.into_iter().flat_map(Playback::each), |replay| call.object(replay()))
        }),
    ],
};

pub const MATCH: Package = Package {
    name: "Game::Mahjong::Match",
    functions: &[
        function("report", "$self", |call| call.one(&this(call)?.replayed.report)),
        function("TO_JSON", "$self", |call| call.one(&this(call)?.replayed.report)),
        function("id", "$self", |call| call.one(&this(call)?.replayed.report.id)),
        function("ok", "$self", |call| call.one(this(call)?.replayed.report.ok)),
        function("problem", "$self", |call| call.one(&this(call)?.replayed.report.problem)),
        function("players", "$self", |call| call.one(&this(call)?.replayed.players)),
        function("next_step", "$self", next_step),
        function("view_of", "$self, $seat", |call| {
            let seat = call.arg(1).seat()?;
            this(call)?.game.as_ref().map_or_else(|| call.one(()), |game| call.view(&Knowledge::of(game, seat)))
        }),
        function("rules", "$self", |call| {
            call.maybe_object(this(call)?.game.clone().map(Chronicle::new).map(Referee::new))
        }),
        lengthy("review", "$self, $seat", |call| call.list(this(call)?.replayed.slips(call.arg(1).seat()?))),
    ],
};

fn this<'a>(call: &Call<'a>) -> Result<Ref<'a, Box<Playback>>, Death> {
    call.this()
}

fn next_step(call: &Call) -> Outcome {
    #[derive(Serialize)]
    struct Step {
        seat: Seat,
        #[serde(rename = "move")]
        choice: Move,
        place: Place,
    }
    let mut playback = call.arg(0).object_mut::<Box<Playback>>()?;
    let (Some((played, place)), Some(game)) = (playback.replayed.step(playback.steps), &playback.game) else {
        return call.one(());
    };
    let step = call.hash(
        Step { seat: played.seat, choice: played.choice, place },
        &[("view", &|| call.view(&Knowledge::of(game, played.seat)))],
    );
    playback.advance();
    step
}
